//! The verdict on a move list.

mod bugs;
mod claims;
mod referee;
mod run;
mod runs;
mod size;
mod verdict;

use std::io::Read;

pub use bugs::Mistake;
use claims::{Claim, Count};
use run::{Finding, Run};
use runs::Runs;
pub use size::Basis;
pub use verdict::Verdict;

use super::read::{self, Entry, Event, Form, Options, Reading, Unreadable};
use crate::puzzle::{DiskCount, Tower};

/// Of several runs it is about the first that is not optimal, or else the last.
#[derive(Debug)]
pub struct Report {
    pub reading: Reading,
    pub tower: Tower,
    pub basis: Basis,
    pub verdict: Verdict,
    pub bug: Option<Mistake>,
    /// The moves of earlier runs, and of this one.
    pub skipped: u64,
    pub moves: u64,
    /// The stated number of moves, if it differs from the list.
    pub wrong_count: Option<Claim<Count>>,
    /// Which run it is, from 1, and how many there are.
    pub run: (usize, usize),
}

/// Reads and judges a list in one pass. `observe` sees each move as it is read.
pub fn judge(
    input: impl Read,
    options: &Options,
    disks: Option<DiskCount>,
    observe: impl FnMut(Entry<'_>),
) -> Result<Report, Unreadable> {
    judge_in_form(input, options, None, disks, observe)
}

/// The same, for a list whose form may be known.
pub fn judge_in_form(
    input: impl Read,
    options: &Options,
    form: Option<&Form>,
    disks: Option<DiskCount>,
    mut observe: impl FnMut(Entry<'_>),
) -> Result<Report, Unreadable> {
    let mut runs = Runs::new(options.tower);
    let mut reading = read::read(input, options, form, |event| {
        runs.see(event);
        if let Event::Move(entry) = event {
            observe(entry);
        }
    })?;
    let runs = runs.finish(|run| run.judge(&reading, options, None).verdict == Verdict::Optimal);
    // Several runs have their own sizes. `--disks` is for the last, unless an earlier one is of
    // that size.
    let mut findings: Vec<Finding> = runs[..runs.len() - 1]
        .iter()
        .map(|run| run.judge(&reading, options, None))
        .collect();
    let disks = disks.filter(|&disks| {
        findings
            .iter()
            .all(|finding| finding.tower.disks() != disks)
    });
    findings.extend(runs.last().map(|run| run.judge(&reading, options, disks)));
    let index = findings
        .iter()
        .position(|finding| finding.verdict != Verdict::Optimal)
        .unwrap_or(runs.len() - 1);
    let (run, finding): (&Run, Finding) = (&runs[index], findings.swap_remove(index));

    // An illegal move counts whatever came after it.
    if let Some(fault) = reading
        .interruption
        .take_if(|_| !matches!(finding.verdict, Verdict::Illegal(..)))
    {
        return Err(fault);
    }
    let bug = run.mistake(&finding, &reading, options);
    let Finding {
        tower,
        basis,
        verdict,
        moves,
        wrong_count,
    } = finding;
    Ok(Report {
        reading,
        tower,
        basis,
        verdict,
        bug,
        skipped: run.skipped,
        moves,
        wrong_count,
        run: (index + 1, runs.len()),
    })
}
