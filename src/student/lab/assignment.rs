//! What a program is asked to do.

use crate::movelist::read::Options;
use crate::puzzle::DiskCount;
use crate::student::runner::RunOptions;

#[derive(Clone)]
pub struct Assignment {
    /// In ascending order.
    pub sizes: Vec<DiskCount>,
    pub options: RunOptions,
    pub reading: Options,
    pub requirements: Requirements,
}

/// What it asks beyond the right moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Requirements {
    pub answer: Option<Answer>,
    /// The output must be an online judge's, to the letter.
    pub is_exact: bool,
    pub must_recurse: bool,
    /// A right recursion passes, whatever else is so.
    pub is_lenient: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Printed,
    Returned,
    Count,
}

impl Requirements {
    pub fn wants_moves(self) -> bool {
        self.answer != Some(Answer::Count)
    }
}
