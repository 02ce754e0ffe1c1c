//! Move lists as text: writing the solution, reading what programs print, and
//! judging it.
//!
//! [`write`] prints the solution in each format. [`read`] turns any program's
//! output into [`Attempt`]s, which are moves that may be illegal. [`judge`]
//! plays the attempts, and gives a verdict. A [`ListLine`] is the line that a
//! move came from, for quoting.

pub mod judge;
pub mod read;
mod reasons;
pub mod write;

use crate::puzzle::{Board, Disk, Illegal, Move, Peg};

/// A move as a list gives it: perhaps without its disk, and perhaps illegal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub disk: Option<Disk>,
    pub from: Peg,
    pub to: Peg,
}

impl Attempt {
    pub fn make(self, board: &mut Board) -> Result<Move, Illegal> {
        let Attempt { disk, from, to } = self;
        match disk {
            Some(disk) => board
                .apply(Move { disk, from, to })
                .map(|()| Move { disk, from, to }),
            None => board.move_top(from, to),
        }
    }
}

/// A line of a file, or the part of it that holds one move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListLine {
    pub line: u64,
    /// The text is shortened if it is long, but is not yet safe to print.
    pub text: String,
}

impl ListLine {
    const MAX_LENGTH: usize = 200;

    pub fn new(line: u64, text: &str) -> ListLine {
        let text = text.trim();
        let text = match text.char_indices().nth(ListLine::MAX_LENGTH) {
            Some((end, _)) => format!("{}...", &text[..end]),
            None => text.to_owned(),
        };
        ListLine { line, text }
    }
}

#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
