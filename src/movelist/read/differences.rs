//! A list that shows only boards: each move is the difference between two of them.

use super::boards::Boards;
use super::error::{Cause, Unreadable};
use super::event::Event;
use super::group::SampleLine;
use super::options::Options;
use super::remark;
use super::tape::Tape;
use super::token::Line;
use crate::movelist::{Attempt, Source};
use crate::puzzle::Board;

pub struct Differences<'a> {
    options: &'a Options,
    boards: Boards,
    last: Option<Board>,
}

/// Whether a sample is better read as boards than as the bare `moves` that were found in it.
pub fn suit(sample: &[SampleLine], moves: usize, options: &Options) -> bool {
    let (mut boards, mut found) = (Boards::default(), 0);
    sample.iter().for_each(|line| boards.feed(&line.tokens, options, |_| found += 1));
    found > moves + 1 || (found > 0 && moves == 0)
}

impl<'a> Differences<'a> {
    pub fn new(options: &'a Options) -> Differences<'a> {
        Differences { options, boards: Boards::default(), last: None }
    }

    pub fn read(&mut self, line: Line<'_>, tape: &mut Tape<impl FnMut(Event<'_>)>) -> Result<(), Unreadable> {
        let mut found: Vec<Board> = Vec::new();
        self.boards.feed(line.tokens, self.options, |board| found.push(board));
        if found.is_empty() && !tape.note_crash(line) {
            let mut counts = remark::remarks(line.text, line.tokens);
            counts.retain(|remark| matches!(remark, remark::Remark::Moves(_)));
            counts.into_iter().for_each(|count| tape.pause(&[count], line.number));
        }
        found.into_iter().try_for_each(|board| self.follow(board, line, tape))
    }

    fn follow(
        &mut self,
        board: Board,
        line: Line<'_>,
        tape: &mut Tape<impl FnMut(Event<'_>)>,
    ) -> Result<(), Unreadable> {
        let start = Board::stacked(board.disks(), self.options.tower.source());
        let is_restart = |last: &Board| {
            last.disks() != board.disks() || (board == start && moved(last, &board).count() > 1)
        };
        // The first board may be the start, or already have the first move in it.
        let last = self.last.replace(board).filter(|last| !is_restart(last)).unwrap_or_else(|| {
            tape.pause(&[], line.number);
            tape.board(board.disks(), line.number);
            start
        });
        let mut moves = moved(&last, &board);
        match (moves.next(), moves.next()) {
            (None, _) => Ok(()),
            (Some(attempt), None) => tape.add(attempt, line.number, line.text),
            _ => Err(Cause::BoardsApart.at(Source::new(line.number, line.text))),
        }
    }
}

fn moved(before: &Board, after: &Board) -> impl Iterator<Item = Attempt> {
    let places = before.places().zip(after.places()).filter(|(one, other)| one != other);
    places.map(|((disk, from), (_, to))| Attempt { disk: Some(disk), from, to })
}
