//! Judges a move list in one pass, in constant memory.
//!
//! An output may hold several solutions, one after another. Each is a
//! [`ListedRun`], and [`RunSplitter`] finds where one ends. A run has a
//! referee, which plays its moves, and its claims, which are what its text says
//! about its disks and moves. When the list ends, `size.rs` decides how many
//! disks were meant, and the run gets its [`ListVerdict`]. The [`Report`] holds
//! all of that.

mod bugs;
mod claims;
mod player;
mod run;
mod size;
mod splitter;
mod verdict;

use std::io::Read;

pub use bugs::Mistake;
use claims::{Claim, StatedCount};
use run::{ListedRun, RunResult};
pub use size::SizeBasis;
use splitter::RunSplitter;
pub use verdict::ListVerdict;

use super::read::{self, ListEvent, ListFormat, ListedMove, Options, Reading, Unreadable};
use crate::puzzle::{DiskCount, Tower};

/// The result for a list. If it has several runs, this is about the first that
/// is not optimal, or else the last.
#[derive(Debug)]
pub struct Report {
    pub reading: Reading,
    pub tower: Tower,
    pub basis: SizeBasis,
    pub verdict: ListVerdict,
    pub bug: Option<Mistake>,
    /// How many moves the earlier runs had.
    pub skipped: u64,
    /// How many moves this run has.
    pub moves: u64,
    pub states_count: bool,
    /// The stated number of moves, if it differs from the list.
    pub wrong_count: Option<Claim<StatedCount>>,
    /// Which run it is, from 1, and how many there are.
    pub run: (usize, usize),
}

/// Reads and judges a list in one pass. `observe` sees each move as it is read.
pub fn judge(
    input: impl Read,
    options: &Options,
    disks: Option<DiskCount>,
    observe: impl FnMut(ListedMove<'_>),
) -> Result<Report, Unreadable> {
    judge_in_format(input, options, None, disks, observe)
}

/// Like [`judge`], but with the list's format given if it is known from a
/// longer run of the same program.
pub fn judge_in_format(
    input: impl Read,
    options: &Options,
    format: Option<&ListFormat>,
    disks: Option<DiskCount>,
    mut observe: impl FnMut(ListedMove<'_>),
) -> Result<Report, Unreadable> {
    let mut runs = RunSplitter::new(options.tower);
    let mut reading = read::read(input, options, format, |event| {
        runs.see(event);
        if let ListEvent::Move(entry) = event {
            observe(entry);
        }
    })?;
    let runs =
        runs.finish(|run| run.judge(&reading, options, None).verdict == ListVerdict::Optimal);
    // Each of several runs has its own size. `--disks` applies to the last run,
    // unless an earlier one is of that size.
    let mut results: Vec<RunResult> = runs[..runs.len() - 1]
        .iter()
        .map(|run| run.judge(&reading, options, None))
        .collect();
    let disks = disks.filter(|&disks| results.iter().all(|result| result.tower.disks() != disks));
    results.extend(runs.last().map(|run| run.judge(&reading, options, disks)));
    let index = results
        .iter()
        .position(|result| result.verdict != ListVerdict::Optimal)
        .unwrap_or(runs.len() - 1);
    let run: &ListedRun = &runs[index];
    let result: RunResult = results.swap_remove(index);

    // An illegal move is reported even if a crash or a limit came after it. Any
    // other verdict would be a guess then.
    if !matches!(result.verdict, ListVerdict::Illegal(..))
        && let Some(fault) = reading.interruption.take()
    {
        return Err(fault);
    }
    let bug = run.mistake(&result, &reading, options);
    let RunResult {
        tower,
        basis,
        verdict,
        moves,
        states_count,
        wrong_count,
    } = result;
    Ok(Report {
        reading,
        tower,
        basis,
        verdict,
        bug,
        skipped: run.skipped,
        moves,
        states_count,
        wrong_count,
        run: (index + 1, runs.len()),
    })
}
