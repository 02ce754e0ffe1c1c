//! Names a diagnosed mistake, so that a class's mistakes can be counted.

use super::{Blame, Fix};
use crate::i18n::Lang;
use crate::solver::{Bug, Step};

impl Blame {
    /// The classic bug that this repair undoes, if it is one.
    pub fn classic_bug(&self) -> Option<Bug> {
        Some(match (self.fix, self.is_missing) {
            (Fix::AddBaseCase(_) | Fix::NeverStops, _) => Bug::NoBaseCase,
            (Fix::BaseReturns, _) => Bug::NoReturn,
            (Fix::BaseMoves, true) | (Fix::StopAt(0), _) => Bug::BaseWithoutMove,
            (Fix::BaseMovesNothing, _) => Bug::MoveAtZero,
            (Fix::Do(Step::First), false) => Bug::FirstCall,
            (Fix::Do(Step::Third), false) => Bug::SecondCall,
            (Fix::Do(Step::Third), true) => Bug::NoSecondCall,
            (Fix::ExchangeCalls(_), _) => Bug::CallsExchanged,
            (Fix::MoveBetweenCalls, _) => Bug::MoveFirst,
            _ => return None,
        })
    }

    pub fn mistake_name(&self, lang: Lang) -> String {
        match (self.classic_bug(), self.fix) {
            (Some(bug), _) => lang.mistake(bug),
            (None, Fix::StopAt(_)) => lang.mistake_base_test(),
            (None, Fix::Do(Step::First)) => lang.mistake_no_first_call(),
            (None, Fix::FirstCall(..)) => lang.mistake_outer_call(),
            (None, _) => lang.mistake_printed_move(),
        }
    }
}
