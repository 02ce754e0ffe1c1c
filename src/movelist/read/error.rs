use std::io;

use crate::movelist::Source;

/// Why a list cannot be judged, and where.
#[derive(Debug)]
pub struct Unreadable {
    pub cause: Cause,
    pub source: Option<Source>,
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
    // Lists with two readings
    DiskOrPeg,
    WhichNumberIsTheDisk,
    TitleOrMove,
    AmbiguousLetters,
    UngroupedNumbers,
    /// With a line of the other list.
    TwoLists(Source),
}

impl Cause {
    pub fn is_limit(&self) -> bool {
        matches!(
            self,
            Cause::LineTooLong | Cause::TooManyMoves(_) | Cause::TooManyLinesWithoutMove
        )
    }

    pub fn at(self, source: Source) -> Unreadable {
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
