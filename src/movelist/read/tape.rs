//! What has been read so far. It passes events on, and keeps the limits.

use super::error::{Cause, Unreadable};
use super::event::{Entry, Event};
use super::remark::Remark;
use super::token::Line;
use super::trouble;
use crate::movelist::{Attempt, Source};
use crate::puzzle::DiskCount;

pub const MOST_LINES_WITHOUT_MOVE: u64 = 10_000;

pub struct Tape<'a> {
    sink: &'a mut dyn FnMut(Event<'_>),
    most_moves: u64,
    pub moves: u64,
    last_line: u64,
    has_paused: bool,
    pub example: Option<(Source, Attempt)>,
    pub title: Option<Source>,
    crash: Option<Source>,
}

impl<'a> Tape<'a> {
    pub fn new(most_moves: u64, sink: &'a mut dyn FnMut(Event<'_>)) -> Tape<'a> {
        Tape {
            sink,
            most_moves,
            moves: 0,
            last_line: 0,
            has_paused: true,
            example: None,
            title: None,
            crash: None,
        }
    }

    #[inline(always)]
    pub fn add(&mut self, attempt: Attempt, line: u64, text: &str) -> Result<(), Unreadable> {
        if self.moves == self.most_moves {
            return Err(Cause::TooManyMoves(self.most_moves).at(Source::new(line, text)));
        }
        self.example.get_or_insert_with(|| (Source::new(line, text), attempt));
        (self.moves, self.last_line, self.has_paused) = (self.moves + 1, line, false);
        (self.sink)(Event::Move(Entry { attempt, line, text }));
        Ok(())
    }

    /// A line that is neither a move nor running commentary.
    pub fn pause(&mut self, remarks: &[Remark], line: u64) {
        self.has_paused = true;
        (self.sink)(Event::Pause);
        remarks.iter().for_each(|&remark| (self.sink)(Event::Remark(remark, line)));
    }

    /// The last line that mattered was a move.
    pub fn is_in_run(&self) -> bool {
        !self.has_paused
    }

    pub fn board(&mut self, disks: DiskCount, line: u64) {
        (self.sink)(Event::Board(disks, line));
    }

    /// Returns whether the program has crashed. The line that names the error is the one to keep.
    pub fn note_crash(&mut self, line: Line<'_>) -> bool {
        let is_named = self.crash.as_ref().is_some_and(|crash| trouble::names_error(&crash.text));
        if !is_named
            && trouble::is_crash(line.text, line.tokens)
            && (self.crash.is_none() || trouble::names_error(line.text))
        {
            self.crash = Some(Source::new(line.number, line.text));
        }
        self.crash.is_some()
    }

    /// A crash explains whatever else went wrong.
    pub fn crash_or(&mut self, fault: Option<Unreadable>) -> Option<Unreadable> {
        self.crash.take().map(|line| Cause::Crashed.at(line)).or(fault)
    }

    #[inline(always)]
    pub fn expect_move_by(&self, line: u64) -> Result<(), Unreadable> {
        match line.saturating_sub(self.last_line) {
            ..=MOST_LINES_WITHOUT_MOVE => Ok(()),
            _ => Err(Cause::TooManyLinesWithoutMove.at(Source::new(line, ""))),
        }
    }
}
