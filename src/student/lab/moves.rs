//! The moves of one run, and how far they follow a shortest solution.

use std::collections::BTreeMap;
use std::sync::Arc;

use itertools::Itertools;

use crate::movelist::Attempt;
use crate::movelist::judge::{ListVerdict, Report, judge_in_format};
use crate::movelist::read::{Cause, Options, Unreadable};
use crate::puzzle::{Disk, DiskCount, Peg, Tower};
use crate::student::runner::Log;
use crate::student::syntax::Sources;
use crate::student::trace::{PegLists, Words};

/// Of a longer list, only this many moves are kept to compare.
const MAX_KEPT: usize = 1 << 12;
/// A program that asks nothing gives no more examples of a move than this.
const MAX_EXAMPLES: usize = 2;
/// A menu of all six moves may begin with this many of a solution's.
const MAX_CHANCE_MOVES: usize = 3;
const SAMPLED_MOVES: usize = 32;

pub struct Moves {
    /// It is empty if what was printed cannot be trusted to be moves.
    pub made: Vec<Attempt>,
    /// What `check` would say. For moves on lists, it is that there are none.
    pub judged: Result<Arc<Report>, Arc<Unreadable>>,
    /// How each of the lines ends that the first moves were read from.
    line_ends: Vec<String>,
}

/// How moves compare with the shortest solution for some size, between any two pegs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Right(Tower),
    /// This many are right, and the next is not.
    WrongAfter(usize),
    /// This many are right, and there are no more.
    StopAfter(usize),
}

impl Moves {
    /// `longer` are the same program's moves for a larger tower, which show how it writes them.
    pub(super) fn of_text(
        text: &[u8],
        options: &Options,
        longer: Option<&Moves>,
        disks: DiskCount,
    ) -> Moves {
        // A few moves among four pegs may look like moves among three.
        if let Some(Err(fault)) = longer.map(|longer| &longer.judged)
            && let Cause::UnknownPeg(name) = &fault.cause
            && Words::Whole
                .find(text, 0..text.len())
                .into_iter()
                .any(|word| &text[word] == name.as_bytes())
        {
            return Moves::unread(Cause::UnknownPeg(name.clone()));
        }
        let telling = longer
            .and_then(Moves::report)
            .filter(|report| report.moves > 3);
        let format = telling.map(|report| &report.reading.format);
        let mut made: Vec<Attempt> = Vec::new();
        let mut numbers: Vec<u64> = Vec::new();
        let judged = judge_in_format(text, options, format, Some(disks), |listed| {
            if numbers.len() < SAMPLED_MOVES {
                numbers.push(listed.source().line);
            }
            if made.len() < MAX_KEPT {
                made.push(listed.attempt);
            }
        });
        match &judged {
            Err(_) if format.is_some() => return Moves::of_text(text, options, None, disks),
            // The moves before a limit, a crash, or a disk that no tower has, are still moves.
            Err(fault)
                if fault.cause.is_limit()
                    || matches!(fault.cause, Cause::Crashed | Cause::BadDisk) => {}
            Err(_) => made.clear(),
            Ok(_) => {}
        }
        Moves {
            made,
            judged: judged.map(Arc::new).map_err(Arc::new),
            line_ends: (1..=numbers.last().copied().unwrap_or(0))
                .zip(text.split(|&byte| byte == b'\n'))
                .filter(|(number, _)| numbers.contains(number))
                .map(|(_, line)| end_of(line))
                .unique()
                .collect(),
        }
    }

    pub(super) fn unread(cause: Cause) -> Moves {
        Moves {
            made: Vec::new(),
            judged: Err(Arc::new(cause.into())),
            line_ends: Vec::new(),
        }
    }

    /// A prompt such as "Which peg (1-3)?", or a game's instructions, may look
    /// like moves. Such lines stand word for word in the source, outside any
    /// recursion, and are not the beginning of a solution.
    pub(super) fn without_prompts(self, sources: &Sources, has_read: bool) -> Moves {
        let is_quoted = |end: &String| {
            sources.files.iter().any(|file| {
                let mut texts = file
                    .tokens
                    .iter()
                    .filter(|token| file.text_of(token).contains(end));
                texts.any(|text| !sources.is_in_recursion(file.lines_before + text.line))
            })
        };
        // A program that reads nothing and prints many such lines has a list of moves written out.
        let are_prompts = !self.line_ends.is_empty()
            && (has_read || self.line_ends.len() <= MAX_EXAMPLES)
            && self.line_ends.iter().all(is_quoted)
            && self.soundness() <= (false, MAX_CHANCE_MOVES);
        if are_prompts {
            Moves::unread(Cause::NoMoves)
        } else {
            self
        }
    }

    pub(super) fn on_lists(log: &Log, tower: Tower) -> Moves {
        let moves = PegLists::find(log, tower)
            .into_iter()
            .flat_map(|lists| lists.moves);
        let made = moves.map(|made| Attempt {
            disk: Disk::new(made.disk as u8),
            from: made.from,
            to: made.to,
        });
        Moves {
            made: made.collect(),
            ..Moves::unread(Cause::NoMoves)
        }
    }

    pub fn report(&self) -> Option<&Report> {
        self.judged.as_deref().ok()
    }

    pub fn progress(&self, disks: DiskCount) -> Progress {
        let is_solution = |report: &&Report| {
            matches!(
                report.verdict,
                ListVerdict::Optimal | ListVerdict::WrongCount | ListVerdict::WrongPeg(_)
            ) && report.tower.disks() == disks
                && u128::from(report.moves) == disks.fewest_moves()
        };
        // The judge has seen all of a long list, and has told a demonstration from the real run.
        if let Some(report) = self.report().filter(is_solution) {
            let dest = if let ListVerdict::WrongPeg(peg) = report.verdict {
                peg
            } else {
                report.tower.dest()
            };
            return Progress::Right(Tower::between(disks, report.tower.source(), dest));
        }
        let routes = Peg::ALL.into_iter().cartesian_product(Peg::ALL);
        let towers = routes.filter_map(|(source, dest)| Tower::new(disks, source, dest));
        let followed = towers.map(|tower| (self.following(tower), tower));
        let (good, tower) = followed
            .max_by_key(|&(good, _)| good)
            .unwrap_or((0, Tower::standard(disks)));
        if good < self.made.len()
            || matches!(
                self.judged.as_ref().map_err(|fault| &fault.cause),
                Err(Cause::BadDisk)
            )
        {
            Progress::WrongAfter(good)
        } else if good as u128 == disks.fewest_moves() {
            Progress::Right(tower)
        } else {
            Progress::StopAfter(good)
        }
    }

    /// The tower that they solve, whatever its size.
    pub fn solved(&self) -> Option<Tower> {
        let count = self
            .report()
            .map_or(self.made.len() as u64, |report| report.moves);
        match self.progress(DiskCount::new((count + 1).ilog2() as u8)?) {
            Progress::Right(tower) => Some(tower),
            _ => None,
        }
    }

    /// How many moves follow the solution of some tower. Two readings of one run are compared by this.
    pub fn soundness(&self) -> (bool, usize) {
        let sizes = (1..=13).map(DiskCount::clamped);
        let good = sizes.map(|disks| self.progress(disks).good_moves()).max();
        (self.solved().is_some(), good.unwrap_or(0))
    }

    /// Whether the disks are numbered from the smallest up, where they are numbered at all.
    pub fn has_true_numbers(&self, tower: Tower) -> bool {
        let mut board = tower.start();
        let is_judged_so = self
            .report()
            .is_some_and(|report| report.verdict == ListVerdict::Optimal);
        is_judged_so || self.made.iter().all(|made| made.make(&mut board).is_ok())
    }

    /// How many moves are those of this tower's solution. The disks may be
    /// numbered in any way, as long as each keeps a number of its own.
    pub fn following(&self, tower: Tower) -> usize {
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
        self.made.iter().take_while(is_due).count()
    }
}

impl Progress {
    pub fn good_moves(self) -> usize {
        match self {
            Progress::Right(tower) => tower.disks().fewest_moves() as usize,
            Progress::WrongAfter(good) | Progress::StopAfter(good) => good,
        }
    }
}

/// A line may begin with an earlier prompt, so only its end is one statement's.
fn end_of(line: &[u8]) -> String {
    const LENGTH: usize = 24;
    let line = String::from_utf8_lossy(line.trim_ascii());
    line.chars().tail(LENGTH).collect()
}
