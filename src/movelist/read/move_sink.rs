//! Receives the moves and pauses that the reader finds. It passes them on, and
//! enforces the limits.

use super::boards::PrintedBoard;
use super::error::{Cause, Unreadable};
use super::remark::Remark;
use crate::movelist::{Attempt, ListLine};
use crate::puzzle::{Disk, DiskCount, Peg};

pub const MAX_LINES_WITHOUT_MOVE: u64 = 10_000;

#[derive(Clone, Copy)]
pub enum ListEvent<'a> {
    Move(ListedMove<'a>),
    /// Text that is neither a move nor regular commentary, and so may separate
    /// two runs. It has its remarks and its line.
    Pause(&'a [Remark], u64),
}

/// A move with its place in the file.
#[derive(Clone, Copy)]
pub struct ListedMove<'a> {
    pub attempt: Attempt,
    line: u64,
    text: &'a str,
}

impl ListedMove<'_> {
    pub fn source(&self) -> ListLine {
        ListLine::new(self.line, self.text)
    }
}

pub struct MoveSink<'a> {
    sink: &'a mut dyn FnMut(ListEvent<'_>),
    limit: u64,
    pub moves: u64,
    pub first: Option<(ListLine, Attempt)>,
    last_line: u64,
    /// How many moves there have been since the last pause.
    pub unbroken: u64,
    /// The last board that was printed.
    board: PrintedBoard,
}

impl<'a> MoveSink<'a> {
    pub fn new(limit: u64, sink: &'a mut dyn FnMut(ListEvent<'_>)) -> MoveSink<'a> {
        MoveSink {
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
            return Err(Cause::TooManyMoves(self.limit).at(ListLine::new(line, text)));
        }
        self.first
            .get_or_insert_with(|| (ListLine::new(line, text), attempt));
        self.moves += 1;
        self.last_line = line;
        self.unbroken += 1;
        (self.sink)(ListEvent::Move(ListedMove {
            attempt,
            line,
            text,
        }));
        Ok(())
    }

    pub fn pause(&mut self, remarks: &[Remark], line: u64) {
        self.unbroken = 0;
        (self.sink)(ListEvent::Pause(remarks, line));
    }

    /// Takes a board that is printed among moves. A board at the start of a run
    /// gives the number of disks. A whole tower on another peg may end a
    /// run, but only if the board before it was a whole tower too: a wrong
    /// program can pile its disks up in the middle of a run.
    pub fn show(&mut self, board: PrintedBoard, source: Peg, line: u64) {
        let last = std::mem::replace(&mut self.board, board);
        let is_whole = |board: PrintedBoard| board.contains(&board.iter().sum());
        if self.moves + u64::from(is_whole(board)) < 2
            || (is_whole(board) && board[source.index()] > 0)
        {
            self.pause(&[size(board)], line);
        } else if is_whole(board) && is_whole(last) && board != last {
            self.pause(&[], line);
        }
    }

    /// Takes a board of a list that has only boards. The move is the difference
    /// from the board before.
    pub fn follow(
        &mut self,
        board: PrintedBoard,
        source: Peg,
        (line, text): (u64, &str),
    ) -> Result<(), Unreadable> {
        let mut last = std::mem::replace(&mut self.board, board);
        let all = board.iter().sum();
        let start: PrintedBoard = Peg::ALL.map(|peg| if peg == source { all } else { 0 });
        let moved_since = |last: PrintedBoard| (last[0] ^ board[0]) | (last[1] ^ board[1]);
        // This board begins a new run. It may be the starting position, or have the
        // first move in it already.
        if last.iter().sum::<u128>() != all
            || (board == start && moved_since(last).count_ones() > 1)
        {
            self.pause(&[size(board)], line);
            last = start;
        }
        let moved = moved_since(last);
        let holder = |picture: PrintedBoard| {
            Peg::ALL
                .into_iter()
                .find(|peg| picture[peg.index()] & moved != 0)
        };
        let disk = Disk::new(moved.trailing_zeros() as u8 + 1);
        match holder(last).zip(holder(board)) {
            _ if moved.count_ones() > 1 => Err(Cause::BoardsApart.at(ListLine::new(line, text))),
            Some((from, to)) => self.add(Attempt { disk, from, to }, (line, text)),
            None => self.expect_move_by(line),
        }
    }

    pub fn expect_move_by(&self, line: u64) -> Result<(), Unreadable> {
        match self.last_line + MAX_LINES_WITHOUT_MOVE {
            last if line > last => {
                Err(Cause::TooManyLinesWithoutMove.at(ListLine::new(last + 1, "")))
            }
            _ => Ok(()),
        }
    }
}

fn size(board: PrintedBoard) -> Remark {
    Remark::Board(DiskCount::clamped(
        board.iter().sum::<u128>().count_ones() as u8
    ))
}
