//! The classic bugs, each a small change to a correct procedure.

use super::{CountArgument, PegRole, Procedure, StatementKind};

/// A mistake that students often make.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
    /// The correct version of this procedure, with one bug put into it.
    pub fn with_bug(&self, bug: Bug) -> Procedure {
        let mut wrong = self.corrected();
        let unswapped = StatementKind::Call {
            count: CountArgument::Fewer(1),
            pegs: PegRole::ALL,
        };
        match bug {
            Bug::NoBaseCase => wrong.stops_at = None,
            Bug::NoReturn => wrong.base_returns = false,
            Bug::BaseWithoutMove => {
                wrong.stops_at = Some(1);
                wrong.base_move.is_present = false;
            }
            Bug::MoveAtZero => {
                wrong.stops_at = Some(0);
                wrong.base_move.is_present = true;
            }
            Bug::SameN => {
                if let StatementKind::Call { count, .. } = &mut wrong.body[0].kind {
                    *count = CountArgument::Fewer(0);
                }
            }
            Bug::FirstCall => wrong.body[0].kind = unswapped,
            Bug::SecondCall => wrong.body[2].kind = unswapped,
            Bug::CallsExchanged => wrong.body.swap(0, 2),
            Bug::NoSecondCall => wrong.body[2].is_present = false,
            Bug::MoveFirst => wrong.body.swap(0, 1),
            Bug::MoveLast => wrong.body.swap(1, 2),
        }
        wrong
    }
}

impl Bug {
    pub const ALL: [Bug; 11] = [
        Bug::NoBaseCase,
        Bug::NoReturn,
        Bug::BaseWithoutMove,
        Bug::MoveAtZero,
        Bug::SameN,
        Bug::FirstCall,
        Bug::SecondCall,
        Bug::CallsExchanged,
        Bug::NoSecondCall,
        Bug::MoveFirst,
        Bug::MoveLast,
    ];

    /// The name that `--bug` takes.
    pub fn name(self) -> &'static str {
        match self {
            Bug::NoBaseCase => "no-base-case",
            Bug::NoReturn => "no-return",
            Bug::BaseWithoutMove => "base-without-move",
            Bug::MoveAtZero => "move-at-zero",
            Bug::SameN => "same-n",
            Bug::FirstCall => "first-call",
            Bug::SecondCall => "second-call",
            Bug::CallsExchanged => "calls-exchanged",
            Bug::NoSecondCall => "no-second-call",
            Bug::MoveFirst => "move-first",
            Bug::MoveLast => "move-last",
        }
    }
}
