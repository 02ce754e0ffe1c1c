//! What reading a list gives, piece by piece.

use super::remark::Remark;
use crate::movelist::{Attempt, Source};
use crate::puzzle::DiskCount;

#[derive(Clone, Copy)]
pub enum Event<'a> {
    Move(Entry<'a>),
    /// A line that is neither a move nor running commentary, and so may lie between two runs.
    Pause,
    /// With its line.
    Remark(Remark, u64),
    /// The size of a printed board, with its line.
    Board(DiskCount, u64),
}

/// A move with its place in the file.
#[derive(Clone, Copy)]
pub struct Entry<'a> {
    pub attempt: Attempt,
    pub(super) line: u64,
    pub(super) text: &'a str,
}

impl Entry<'_> {
    pub fn source(&self) -> Source {
        Source::new(self.line, self.text)
    }
}
