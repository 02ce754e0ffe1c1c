//! The verdict on a list that could be read.

use crate::movelist::{Attempt, ListLine};
use crate::puzzle::{Board, Illegal, Peg};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ListVerdict {
    Optimal,
    /// Solved, but with wasted moves. This is the first of them.
    Longer(MoveOnBoard),
    Illegal(MoveOnBoard, Illegal),
    /// The list stops at this board.
    Unfinished(Board),
    WrongPeg(Peg),
    WrongCount,
}

/// A move, and the board just before it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveOnBoard {
    pub number: u64,
    pub attempt: Attempt,
    pub source: ListLine,
    pub board: Board,
}

impl ListVerdict {
    pub fn moment(&self) -> Option<&MoveOnBoard> {
        match self {
            ListVerdict::Longer(moment) | ListVerdict::Illegal(moment, _) => Some(moment),
            _ => None,
        }
    }
}
