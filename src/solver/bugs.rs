//! The classic bugs, each a small change to a correct procedure.

use clap::ValueEnum;

use super::{Count, Deed, PegRole, Procedure};

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Bug {
    NoBaseCase,
    NoReturn,
    BaseWithoutMove,
    MoveAtZero,
    SameN,
    FirstCall,
    SecondCall,
    CallsExchanged,
    NoSecondCall,
    MoveFirst,
    MoveLast,
}

impl Procedure {
    /// This procedure's textbook with a bug in it.
    pub fn with_bug(&self, bug: Bug) -> Procedure {
        let mut wrong = self.corrected();
        let unswapped = Deed::Call {
            count: Count::Fewer(1),
            pegs: PegRole::ALL,
        };
        match bug {
            Bug::NoBaseCase => wrong.stops_at = None,
            Bug::NoReturn => wrong.base_returns = false,
            Bug::BaseWithoutMove => (wrong.stops_at, wrong.base_move.is_present) = (Some(1), false),
            Bug::MoveAtZero => (wrong.stops_at, wrong.base_move.is_present) = (Some(0), true),
            Bug::SameN => {
                if let Deed::Call { count, .. } = &mut wrong.body[0].deed {
                    *count = Count::Fewer(0);
                }
            }
            Bug::FirstCall => wrong.body[0].deed = unswapped,
            Bug::SecondCall => wrong.body[2].deed = unswapped,
            Bug::CallsExchanged => wrong.body.swap(0, 2),
            Bug::NoSecondCall => wrong.body[2].is_present = false,
            Bug::MoveFirst => wrong.body.swap(0, 1),
            Bug::MoveLast => wrong.body.swap(1, 2),
        }
        wrong
    }
}
