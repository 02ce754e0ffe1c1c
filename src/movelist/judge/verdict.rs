use crate::movelist::{Attempt, Source};
use crate::puzzle::{Board, Illegal, Peg};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Optimal,
    /// With the first move that wastes one.
    Longer(Moment),
    Illegal(Moment, Illegal),
    /// With the board where the list ends.
    Unfinished(Board),
    WrongPeg(Peg),
    WrongCount,
}

/// A move, and the board just before it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moment {
    pub number: u64,
    pub attempt: Attempt,
    pub source: Source,
    pub board: Board,
}

impl Verdict {
    pub const UNREADABLE: &str = "unreadable";

    /// The name that scripts and gradebooks rely on, the same in every language.
    pub fn name(&self) -> &'static str {
        match self {
            Verdict::Optimal => "optimal",
            Verdict::Longer(_) => "longer",
            Verdict::Illegal(..) => "illegal",
            Verdict::Unfinished(_) => "unfinished",
            Verdict::WrongPeg(_) => "wrong-peg",
            Verdict::WrongCount => "wrong-count",
        }
    }

    pub fn moment(&self) -> Option<&Moment> {
        match self {
            Verdict::Longer(moment) | Verdict::Illegal(moment, _) => Some(moment),
            _ => None,
        }
    }
}
