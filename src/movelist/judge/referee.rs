//! Follows a list before its number of disks is known.
//!
//! It plays on the tallest tower there is. That goes just as it would with n disks until disk
//! n + 1 is touched, so the few moments that could matter are kept and sorted out at the end.

use super::size::Tally;
use super::verdict::Moment;
use crate::movelist::Attempt;
use crate::movelist::read::Entry;
use crate::puzzle::{Board, DiskCount, Illegal, Peg, Tower};

/// How many moves are kept for recognising classic bugs.
const OPENING: usize = 4096;

#[derive(Clone)]
pub struct Referee {
    pub board: Board,
    pub tally: Tally,
    pub opening: Vec<Attempt>,
    pub seen: u64,
    /// With the tally up to it.
    illegal: Option<(Moment, Tally)>,
    /// The first move of each disk, from disk 1 up.
    first_moves: Vec<Moment>,
    /// The solution begins the same way for every even number of disks, and for every odd one.
    solutions: [Solution; 2],
}

#[derive(Clone)]
struct Solution {
    /// The order in which disk 1 visits the pegs.
    circle: [Peg; 3],
    first_departure: Option<Moment>,
}

impl Solution {
    /// Move k takes the disk of k's lowest set bit between pegs that follow from k alone.
    fn has(&self, number: u64, attempt: Attempt) -> bool {
        let place = |turns: u64| self.circle[((3 - turns % 3) % 3) as usize];
        (attempt.from, attempt.to)
            == (
                place(number & (number - 1)),
                place((number | (number - 1)) + 1),
            )
    }
}

impl Referee {
    pub fn new(tower: Tower) -> Referee {
        let (source, dest, aux) = (tower.source(), tower.dest(), tower.aux());
        let solutions = [[source, aux, dest], [source, dest, aux]].map(|circle| Solution {
            circle,
            first_departure: None,
        });
        Referee {
            board: Board::stacked(DiskCount::MAX, source),
            tally: Tally::new(source),
            opening: Vec::new(),
            seen: 0,
            illegal: None,
            first_moves: Vec::new(),
            solutions,
        }
    }

    pub fn see(&mut self, entry: Entry<'_>) {
        let attempt = entry.attempt;
        self.seen += 1;
        self.tally.add(attempt);
        if self.opening.len() < OPENING {
            self.opening.push(attempt);
        }
        if self.illegal.is_some() {
            return;
        }
        let (number, board) = (self.seen, self.board);
        let moment = || moment(number, entry, board);
        match attempt.make(&mut self.board) {
            Err(_) => (self.illegal, self.tally.is_illegal) = (Some((moment(), self.tally)), true),
            Ok(disk_move) if disk_move.disk.index() == self.first_moves.len() => {
                self.first_moves.push(moment())
            }
            Ok(_) => {}
        }
        for solution in &mut self.solutions {
            if solution.first_departure.is_none() && !solution.has(number, attempt) {
                solution.first_departure = Some(moment());
            }
        }
    }

    pub fn first_illegal(&self, disks: DiskCount) -> Option<(Moment, Illegal)> {
        let too_deep = self.first_moves.get(usize::from(disks.get()));
        let moment = with_disks(
            too_deep.or(self.illegal.as_ref().map(|(moment, _)| moment))?,
            disks,
        );
        let rule = moment.attempt.make(&mut { moment.board }).err()?;
        Some((moment, rule))
    }

    /// The shortest solution is unique, so the first move off it is the first that wastes one.
    pub fn first_wasted(&self, tower: Tower) -> Option<Moment> {
        let second_peg = if tower.disks().get() % 2 == 1 {
            tower.dest()
        } else {
            tower.aux()
        };
        let solution = self
            .solutions
            .iter()
            .find(|solution| solution.circle[1] == second_peg)?;
        Some(with_disks(
            solution.first_departure.as_ref()?,
            tower.disks(),
        ))
    }

    pub fn tally_until_illegal(&self) -> Tally {
        self.illegal
            .as_ref()
            .map_or(self.tally, |&(_, tally)| tally)
    }
}

fn moment(number: u64, entry: Entry<'_>, board: Board) -> Moment {
    Moment {
        number,
        attempt: entry.attempt,
        source: entry.source(),
        board,
    }
}

fn with_disks(moment: &Moment, disks: DiskCount) -> Moment {
    Moment {
        board: moment.board.smallest(disks),
        ..moment.clone()
    }
}
