//! Why a list cannot be read.

use std::io;

use crate::movelist::ListLine;

/// Why a list cannot be judged, and where.
#[derive(Debug)]
pub struct Unreadable {
    pub cause: Cause,
    pub source: Option<ListLine>,
}

#[derive(Debug)]
pub enum Cause {
    Io(io::Error),
    Binary,
    LineTooLong,
    TooManyMoves(u64),
    TooManyLinesWithoutMove,
    NoMoves,
    Crashed,
    SourceCode,
    NoSource,
    NoTarget,
    /// It looks like a move, but not like the others.
    UnlikeTheOthers,
    NotThePattern,
    UnknownPeg(String),
    BadDisk,
    /// Two boards in a row differ by more than one move.
    BoardsApart,
    // The rest are lists that could be read in two ways.
    DiskOrPeg,
    WhichNumberIsTheDisk,
    TitleOrMove,
    AmbiguousLetters,
    UngroupedNumbers,
    /// There are two different lists of moves. This is a line of the second.
    TwoLists(ListLine),
}

impl Cause {
    pub fn is_limit(&self) -> bool {
        matches!(
            self,
            Cause::LineTooLong | Cause::TooManyMoves(_) | Cause::TooManyLinesWithoutMove
        )
    }

    pub fn at(self, source: ListLine) -> Unreadable {
        Unreadable {
            cause: self,
            source: Some(source),
        }
    }
}

impl From<Cause> for Unreadable {
    fn from(cause: Cause) -> Unreadable {
        Unreadable {
            cause,
            source: None,
        }
    }
}
