//! What one run shows of a recursion: whether its moves are a shortest
//! solution, between any two pegs.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::peg_lists::PegLists;
use crate::movelist::Attempt;
use crate::movelist::judge::{ListVerdict, judge_in_format};
use crate::movelist::read::{Cause, ListFormat, Options};
use crate::puzzle::{Disk, DiskCount, Peg, Tower};
use crate::runner::{FinishedRun, RecordedRun, RunFailure};

/// Of a longer list, only this many moves are kept to compare.
const MAX_KEPT_MOVES: usize = 1 << 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MovesSeen {
    /// They are the shortest solution for this tower.
    Right(Tower),
    /// This many are right, and the next is not.
    WrongAfter(usize),
    /// This many are right, and there are no more.
    StopAfter(usize),
    /// There may be moves, but they cannot be read.
    Unreadable,
}

#[derive(Clone, Debug)]
pub struct Observation {
    pub disks: DiskCount,
    pub seen: MovesSeen,
    pub failure: Option<RunFailure>,
    /// `check` would call it optimal, and it ended well.
    pub passes: bool,
    pub has_wrong_count: bool,
    pub moves: Vec<Attempt>,
    pub format: Option<ListFormat>,
}

impl Observation {
    /// `format` is that of a longer run, if one is known.
    pub fn of_output(
        run: &FinishedRun,
        reading: &Options,
        format: Option<&ListFormat>,
        disks: DiskCount,
    ) -> Result<Observation, RunFailure> {
        let mut moves: Vec<Attempt> = Vec::new();
        let judged = judge_in_format(
            run.output.reader()?,
            reading,
            format,
            Some(disks),
            |listed| {
                if moves.len() < MAX_KEPT_MOVES {
                    moves.push(listed.attempt);
                }
            },
        );
        let solved = judged
            .as_ref()
            .ok()
            .and_then(|report| match report.verdict {
                ListVerdict::Optimal | ListVerdict::WrongCount
                    if report.moves as u128 == report.tower.disks().fewest_moves() =>
                {
                    Some(report.tower)
                }
                _ => None,
            });
        let compared = compare(&moves, reading.tower.with_disks(disks));
        let seen = match (&judged, solved) {
            (_, Some(tower)) if tower.disks() == disks => MovesSeen::Right(tower),
            (Ok(_), _) if moves.len() < MAX_KEPT_MOVES => compared,
            (Ok(_), _) if matches!(compared, MovesSeen::WrongAfter(_)) => compared,
            (Err(fault), _) if fault.cause.is_limit() => compared,
            (Err(fault), _) if matches!(fault.cause, Cause::NoMoves | Cause::Crashed) => compared,
            // It has gone on to a disk that no tower has.
            (Err(fault), _) if matches!(fault.cause, Cause::BadDisk) && !moves.is_empty() => {
                MovesSeen::WrongAfter(compared.good_moves())
            }
            _ => MovesSeen::Unreadable,
        };
        let report = judged.ok();
        let is_optimal = report
            .as_ref()
            .is_some_and(|report| report.verdict == ListVerdict::Optimal);
        Ok(Observation {
            disks,
            seen,
            failure: run.failure.clone(),
            passes: is_optimal && run.failure.is_none(),
            has_wrong_count: report
                .as_ref()
                .is_some_and(|report| report.wrong_count.is_some()),
            moves,
            format: report.map(|report| report.reading.format),
        })
    }

    pub fn of_lists(recorded: &RecordedRun, tower: Tower) -> Observation {
        let lists =
            PegLists::find(&recorded.log, tower).filter(|lists| lists.disks == tower.disks());
        let moves: Vec<Attempt> = lists
            .iter()
            .flat_map(|lists| &lists.moves)
            .map(|made| Attempt {
                disk: Disk::new(made.disk as u8),
                from: made.from,
                to: made.to,
            })
            .collect();
        Observation {
            disks: tower.disks(),
            seen: lists.map_or(MovesSeen::Unreadable, |_| compare(&moves, tower)),
            failure: recorded.failure.clone(),
            passes: false,
            has_wrong_count: false,
            moves,
            format: None,
        }
    }

    pub fn is_right(&self) -> bool {
        matches!(self.seen, MovesSeen::Right(_))
    }

    pub fn has_moves(&self) -> bool {
        self.seen != MovesSeen::Unreadable && !self.moves.is_empty()
    }
}

impl MovesSeen {
    pub fn good_moves(self) -> usize {
        match self {
            MovesSeen::Right(tower) => tower.disks().fewest_moves() as usize,
            MovesSeen::WrongAfter(good) | MovesSeen::StopAfter(good) => good,
            MovesSeen::Unreadable => 0,
        }
    }
}

/// Compares moves with the solution that they follow the longest. The one for
/// `asked` wins a tie.
pub fn compare(moves: &[Attempt], asked: Tower) -> MovesSeen {
    let routes = Peg::ALL.into_iter().cartesian_product(Peg::ALL);
    let towers = routes.filter_map(|(source, dest)| Tower::new(asked.disks(), source, dest));
    let followed = towers
        .chain([asked])
        .map(|tower| (good_moves(moves, tower), tower));
    let (good, tower) = followed.max_by_key(|&(good, _)| good).unwrap_or((0, asked));
    if good < moves.len() {
        MovesSeen::WrongAfter(good)
    } else if good as u128 == tower.disks().fewest_moves() {
        MovesSeen::Right(tower)
    } else {
        MovesSeen::StopAfter(good)
    }
}

/// The disks may be numbered in any way, as long as each keeps a number of its
/// own.
fn good_moves(moves: &[Attempt], tower: Tower) -> usize {
    let mut board = tower.start();
    let mut numbers: BTreeMap<Disk, Disk> = BTreeMap::new();
    let is_due = |made: &&Attempt| {
        let Some(due) = board.best_move(tower.dest()) else {
            return false;
        };
        let keeps_number = made
            .disk
            .is_none_or(|number| *numbers.entry(due.disk).or_insert(number) == number);
        keeps_number
            && numbers.values().all_unique()
            && (due.from, due.to) == (made.from, made.to)
            && board.apply(due).is_ok()
    };
    moves.iter().take_while(is_due).count()
}
