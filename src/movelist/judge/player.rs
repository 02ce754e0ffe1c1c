//! Plays a list's moves before its number of disks is known.
//!
//! The moves are played on a tower of 100 disks. That goes exactly as it would
//! with n disks, until disk n + 1 is touched. So only a few moves can be the
//! first mistake for some n. Those are kept, and the right one is picked when n
//! is known.

use super::size::MoveCounts;
use super::verdict::MoveOnBoard;
use crate::movelist::Attempt;
use crate::movelist::read::ListedMove;
use crate::puzzle::{Board, DiskCount, Illegal, Peg, Tower};

/// How many of the first moves are kept, for recognising classic bugs.
const OPENING: usize = 4096;

#[derive(Clone)]
pub struct ListPlayer {
    pub board: Board,
    pub counts: MoveCounts,
    pub opening: Vec<Attempt>,
    pub seen: u64,
    /// The first illegal move, and the tally up to it.
    illegal: Option<(MoveOnBoard, MoveCounts)>,
    /// The first move of each disk, from disk 1 up.
    first_moves: Vec<MoveOnBoard>,
    /// The two possible solutions. One begins every solution for an even number
    /// of disks, and the other every solution for an odd number.
    solutions: [Solution; 2],
}

#[derive(Clone)]
struct Solution {
    /// The order in which disk 1 visits the pegs.
    circle: [Peg; 3],
    first_difference: Option<MoveOnBoard>,
}

impl Solution {
    /// Whether move `number` of this solution has these pegs. They follow from
    /// the bits of the number alone.
    fn has(&self, number: u64, attempt: Attempt) -> bool {
        let place = |turns: u64| self.circle[((3 - turns % 3) % 3) as usize];
        (attempt.from, attempt.to)
            == (
                place(number & (number - 1)),
                place((number | (number - 1)) + 1),
            )
    }
}

impl ListPlayer {
    pub fn new(tower: Tower) -> ListPlayer {
        let source = tower.source();
        let dest = tower.dest();
        let aux = tower.aux();
        let solutions = [[source, aux, dest], [source, dest, aux]].map(|circle| Solution {
            circle,
            first_difference: None,
        });
        ListPlayer {
            board: Board::stacked(DiskCount::MAX, source),
            counts: MoveCounts::new(source),
            opening: Vec::new(),
            seen: 0,
            illegal: None,
            first_moves: Vec::new(),
            solutions,
        }
    }

    pub fn see(&mut self, entry: ListedMove<'_>) {
        let attempt = entry.attempt;
        self.seen += 1;
        self.counts.add(attempt);
        if self.opening.len() < OPENING {
            self.opening.push(attempt);
        }
        if self.illegal.is_some() {
            return;
        }
        let number = self.seen;
        let board = self.board;
        let moment = || moment(number, entry, board);
        match attempt.make(&mut self.board) {
            Err(_) => {
                self.illegal = Some((moment(), self.counts));
                self.counts.is_illegal = true;
            }
            Ok(disk_move) if disk_move.disk.index() == self.first_moves.len() => {
                self.first_moves.push(moment())
            }
            Ok(_) => {}
        }
        for solution in &mut self.solutions {
            if solution.first_difference.is_none() && !solution.has(number, attempt) {
                solution.first_difference = Some(moment());
            }
        }
    }

    /// The first move that is illegal with this many disks. Touching a disk
    /// below them is one.
    pub fn first_illegal(&self, disks: DiskCount) -> Option<(MoveOnBoard, Illegal)> {
        let too_deep = self.first_moves.get(usize::from(disks.get()));
        let moment = with_disks(
            too_deep.or(self.illegal.as_ref().map(|(moment, _)| moment))?,
            disks,
        );
        let rule = moment.attempt.make(&mut { moment.board }).err()?;
        Some((moment, rule))
    }

    /// The first move that wastes one. The shortest solution is unique, so it
    /// is the first move that differs from that.
    pub fn first_wasted(&self, tower: Tower) -> Option<MoveOnBoard> {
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
            solution.first_difference.as_ref()?,
            tower.disks(),
        ))
    }

    pub fn counts_until_illegal(&self) -> MoveCounts {
        self.illegal
            .as_ref()
            .map_or(self.counts, |&(_, counts)| counts)
    }
}

fn moment(number: u64, entry: ListedMove<'_>, board: Board) -> MoveOnBoard {
    MoveOnBoard {
        number,
        attempt: entry.attempt,
        source: entry.source(),
        board,
    }
}

fn with_disks(moment: &MoveOnBoard, disks: DiskCount) -> MoveOnBoard {
    MoveOnBoard {
        board: moment.board.smallest(disks),
        ..moment.clone()
    }
}
