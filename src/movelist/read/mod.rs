//! Reads what students' programs print.
//!
//! Each line is parsed on its own into items. The first items settle the list's layout, and
//! from then on moves stream out in constant memory. Nothing here knows the rules of the puzzle,
//! so no reading can be chosen for making the moves legal.

mod brackets;
mod claims;
mod columns;
mod error;
mod layout;
mod lines;
mod memo;
mod naming;
mod parse;
mod reader;
mod shape;

use std::io::Read;

use brackets::Joiner;
pub use claims::Claim;
pub use error::{Cause, Unreadable};
use lines::Lines;
pub use lines::{Encoding, LONGEST_LINE, decode};
use memo::Memo;
use parse::Parser;
pub use parse::{Pattern, PatternError};
use reader::{Reader, Repeatable};

use super::{Attempt, Source};
use crate::puzzle::{DiskCount, Tower};

pub const MOST_CHECKED: u64 = 1 << 25;
pub const MOST_LINES_WITHOUT_MOVE: u64 = 10_000;

#[derive(Clone, Debug)]
pub struct Options {
    /// Its pegs are what `source` and `dest` mean in a list.
    pub tower: Tower,
    pub pattern: Option<Pattern>,
    /// The names of A, B and C.
    pub pegs: Option<[String; 3]>,
    pub most_moves: u64,
}

/// How a list was read.
#[derive(Clone, Debug)]
pub struct Reading {
    pub moves: u64,
    pub encoding: Encoding,
    /// The names of A, B and C.
    pub peg_names: [String; 3],
    pub disks_from_zero: bool,
    /// The first move, and what it was taken to mean.
    pub example: (Source, Attempt),
    /// The first line that read like a move but was taken for a title.
    pub title: Option<Source>,
    pub stated_disks: Option<Claim<DiskCount>>,
    pub stated_count: Option<Claim<u64>>,
}

impl Reading {
    /// The stated number of moves, if it differs from the list.
    pub fn wrong_count(&self) -> Option<Claim<u64>> {
        self.stated_count.filter(|claim| claim.value != self.moves)
    }
}

/// A move with its place in the file, which is decoded only if someone asks.
#[derive(Clone, Copy)]
pub struct Entry<'a> {
    pub attempt: Attempt,
    line: u64,
    text: &'a [u8],
}

impl Entry<'_> {
    pub fn source(&self) -> Source {
        Source::new(self.line, &decode(self.text).0)
    }
}

pub fn read(input: impl Read, options: &Options, sink: impl FnMut(Entry<'_>)) -> Result<Reading, Unreadable> {
    let mut lines = Lines::new(input)?;
    let mut encoding = lines.encoding;
    let parser = Parser::new(options.pattern.as_ref(), options.pegs.as_ref().map_or(&[], |names| names));
    let mut reader = Reader::new(options, &parser, sink);
    let (mut joiner, mut memo) = (Joiner::default(), Memo::new());
    while let Some((number, bytes)) = lines.next()? {
        reader.expect_move_by(number - 1)?;
        if joiner.is_idle()
            && let Some(meaning) = memo.recall(bytes)
        {
            if let Some(attempt) = meaning {
                reader.emit(Entry { attempt, line: number, text: bytes })?;
            }
            continue;
        }
        let (text, line_encoding) = decode(bytes);
        encoding = encoding.max(line_encoding);
        if !joiner.passes(&text) {
            joiner
                .push(number, &text)
                .iter()
                .try_for_each(|(number, text)| reader.line(*number, text).map(drop))?;
        } else if let Some(Repeatable { meaning, numbered }) = reader.line(number, &text)? {
            memo.remember(bytes, numbered && !bytes.contains(&0x1B), meaning);
        }
    }
    joiner.finish().iter().try_for_each(|(number, text)| reader.line(*number, text).map(drop))?;
    reader.expect_move_by(lines.count())?;
    reader.finish(encoding)
}
