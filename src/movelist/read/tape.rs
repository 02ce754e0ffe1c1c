//! What has been read so far. It passes events on, and keeps the limits.

use super::boards::Picture;
use super::error::{Cause, Unreadable};
use super::remark::Remark;
use crate::movelist::{Attempt, Source};
use crate::puzzle::{Disk, DiskCount, Peg};

pub const MOST_LINES_WITHOUT_MOVE: u64 = 10_000;

#[derive(Clone, Copy)]
pub enum Event<'a> {
    Move(Entry<'a>),
    /// Text that is neither a move nor running commentary, and so may part two runs, with its line.
    Pause(&'a [Remark], u64),
}

/// A move with its place in the file.
#[derive(Clone, Copy)]
pub struct Entry<'a> {
    pub attempt: Attempt,
    line: u64,
    text: &'a str,
}

impl Entry<'_> {
    pub fn source(&self) -> Source {
        Source::new(self.line, self.text)
    }
}

pub struct Tape<'a> {
    sink: &'a mut dyn FnMut(Event<'_>),
    limit: u64,
    pub moves: u64,
    pub first: Option<(Source, Attempt)>,
    last_line: u64,
    /// The moves since the last pause.
    pub unbroken: u64,
    /// The last one printed.
    board: Picture,
}

impl<'a> Tape<'a> {
    pub fn new(limit: u64, sink: &'a mut dyn FnMut(Event<'_>)) -> Tape<'a> {
        Tape {
            sink,
            limit,
            moves: 0,
            first: None,
            last_line: 0,
            unbroken: 0,
            board: [0; 3],
        }
    }

    pub fn add(&mut self, attempt: Attempt, (line, text): (u64, &str)) -> Result<(), Unreadable> {
        if self.moves == self.limit {
            return Err(Cause::TooManyMoves(self.limit).at(Source::new(line, text)));
        }
        self.first
            .get_or_insert_with(|| (Source::new(line, text), attempt));
        (self.moves, self.last_line, self.unbroken) = (self.moves + 1, line, self.unbroken + 1);
        (self.sink)(Event::Move(Entry {
            attempt,
            line,
            text,
        }));
        Ok(())
    }

    pub fn pause(&mut self, remarks: &[Remark], line: u64) {
        self.unbroken = 0;
        (self.sink)(Event::Pause(remarks, line));
    }

    /// A board among moves gives the number of disks if a run begins with it. A whole tower
    /// elsewhere may end a run, unless every move has its board: a wrong program can pile its disks
    /// up early.
    pub fn show(&mut self, board: Picture, source: Peg, line: u64) {
        let last = std::mem::replace(&mut self.board, board);
        let is_whole = |board: Picture| board.contains(&board.iter().sum());
        if self.moves + u64::from(is_whole(board)) < 2
            || (is_whole(board) && board[source.index()] > 0)
        {
            self.pause(&[size(board)], line);
        } else if is_whole(board) && is_whole(last) && board != last {
            self.pause(&[], line);
        }
    }

    /// In a list that shows only boards, each move is the difference between two of them.
    pub fn follow(
        &mut self,
        board: Picture,
        source: Peg,
        (line, text): (u64, &str),
    ) -> Result<(), Unreadable> {
        let (mut last, all) = (
            std::mem::replace(&mut self.board, board),
            board.iter().sum(),
        );
        let start: Picture = Peg::ALL.map(|peg| if peg == source { all } else { 0 });
        let moved_since = |last: Picture| (last[0] ^ board[0]) | (last[1] ^ board[1]);
        // A run's first board may be the start, or already have the first move in it.
        if last.iter().sum::<u128>() != all
            || (board == start && moved_since(last).count_ones() > 1)
        {
            self.pause(&[size(board)], line);
            last = start;
        }
        let moved = moved_since(last);
        let holder = |picture: Picture| {
            Peg::ALL
                .into_iter()
                .find(|peg| picture[peg.index()] & moved != 0)
        };
        let disk = Disk::new(moved.trailing_zeros() as u8 + 1);
        match holder(last).zip(holder(board)) {
            _ if moved.count_ones() > 1 => Err(Cause::BoardsApart.at(Source::new(line, text))),
            Some((from, to)) => self.add(Attempt { disk, from, to }, (line, text)),
            None => self.expect_move_by(line),
        }
    }

    pub fn expect_move_by(&self, line: u64) -> Result<(), Unreadable> {
        match self.last_line + MOST_LINES_WITHOUT_MOVE {
            last if line > last => {
                Err(Cause::TooManyLinesWithoutMove.at(Source::new(last + 1, "")))
            }
            _ => Ok(()),
        }
    }
}

fn size(board: Picture) -> Remark {
    Remark::Board(DiskCount::clamped(
        board.iter().sum::<u128>().count_ones() as u8
    ))
}
