//! A list that shows only boards: each move is the difference between two of them.

use super::boards::{Boards, Picture, size};
use super::error::{Cause, Unreadable};
use super::form::{Form, Spread};
use super::group::SampleLine;
use super::options::Options;
use super::remark;
use super::tape::Tape;
use super::token::Line;
use crate::movelist::{Attempt, Source};
use crate::puzzle::{Disk, Peg};

pub struct Differences<'a> {
    options: &'a Options,
    boards: Boards,
    last: Option<Picture>,
}

/// Whether a sample is better read as boards than by the form that was found in it. Bare numbers on
/// lines of their own are the moves, if there is about one for each board.
pub fn suit(sample: &[SampleLine], form: Option<&Form>, options: &Options) -> bool {
    let (mut boards, mut found) = (Boards::default(), 0);
    sample.iter().for_each(|line| boards.feed(&line.tokens, options, |_| found += 1));
    match form {
        Some(form) if form.is_directed => false,
        Some(form) if form.spread == Spread::OneToALine => found > form.found + 1,
        _ => found > 0,
    }
}

impl<'a> Differences<'a> {
    pub fn new(options: &'a Options) -> Differences<'a> {
        Differences { options, boards: Boards::default(), last: None }
    }

    pub fn read(&mut self, line: Line<'_>, tape: &mut Tape<'_>) -> Result<(), Unreadable> {
        let mut found: Vec<Picture> = Vec::new();
        self.boards.feed(line.tokens, self.options, |board| found.push(board));
        if found.is_empty() && !tape.note_crash(line) {
            let mut counts = remark::remarks(line.text, line.tokens);
            counts.retain(|remark| matches!(remark, remark::Remark::Moves(_)));
            counts.into_iter().for_each(|count| tape.pause(&[count], line.number));
        }
        found.into_iter().try_for_each(|board| self.follow(board, line, tape))
    }

    fn follow(&mut self, board: Picture, line: Line<'_>, tape: &mut Tape<'_>) -> Result<(), Unreadable> {
        let start: Picture =
            Peg::ALL.map(|peg| if peg == self.options.tower.source() { board.iter().sum() } else { 0 });
        let is_restart = |last: Picture| {
            size(last) != size(board) || (board == start && moved(last, board).count_ones() > 1)
        };
        // The first board may be the start, or already have the first move in it.
        let last = self.last.replace(board).filter(|&last| !is_restart(last)).unwrap_or_else(|| {
            tape.pause(&[], line.number);
            tape.board(size(board), line.number);
            start
        });
        let moved = moved(last, board);
        let holder = |picture: Picture| Peg::ALL.into_iter().find(|peg| picture[peg.index()] & moved != 0);
        match holder(last).zip(holder(board)) {
            None => Ok(()),
            Some(_) if moved.count_ones() > 1 => {
                Err(Cause::BoardsApart.at(Source::new(line.number, line.text)))
            }
            Some((from, to)) => tape.add(
                Attempt { disk: Disk::new(moved.trailing_zeros() as u8 + 1), from, to },
                line.number,
                line.text,
            ),
        }
    }
}

fn moved(before: Picture, after: Picture) -> u128 {
    (before[0] ^ after[0]) | (before[1] ^ after[1])
}
