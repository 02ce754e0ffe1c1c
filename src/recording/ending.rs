//! How a run ends.

use crate::puzzle::{Disk, Illegal, Peg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Solved,
    /// The program returned before the tower was on the goal.
    Short,
    Illegal(RefusedMove),
    Overflow,
    /// A crash or a limit stopped the program.
    Cut,
    /// The program ran to its end, and has no board by which to judge it.
    Ended,
    /// The run is still being recorded.
    Unknown,
}

/// A move that was tried, and why it could not be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RefusedMove {
    pub from: Peg,
    pub to: Peg,
    pub error: MoveError,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveError {
    Rule(Illegal),
    /// The move names a disk that no tower has, such as disk 0.
    NoDisk(i32),
}

impl RefusedMove {
    /// The disk to draw above the peg that refused it. Only a disk that is too
    /// large gets that far.
    pub fn lifted(self) -> Option<Disk> {
        match self.error {
            MoveError::Rule(Illegal::LargerOnSmaller { disk, .. }) => Some(disk),
            _ => None,
        }
    }
}
