//! What the trace of a failing run suggests about where to edit.

use std::collections::BTreeSet;

use crate::solver::PegRole;
use crate::student::lab::{End, Run, Trace};
use crate::student::runner::RunFailure;
use crate::student::syntax::LineNumber;
use crate::student::trace::Mismatch;

/// The lines are program lines.
#[derive(Default)]
pub struct Clues {
    pub has_crashed: bool,
    pub crash_line: Option<LineNumber>,
    /// The lines that ran. It is empty if that is not known.
    pub ran: BTreeSet<LineNumber>,
    pub mismatches: Vec<Mismatch>,
    /// The calls are exactly those of a right solution, whatever is printed.
    pub has_sound_calls: bool,
    /// The parameter whose peg the calls move their towers to.
    pub seen_goal: Option<String>,
}

impl Clues {
    pub fn of(run: &Run, trace: Option<&Trace>) -> Clues {
        let has_crashed = matches!(run.failure(), Some(RunFailure::Crash(_)));
        let Some(trace) = trace else {
            return Clues {
                has_crashed,
                ..Clues::default()
            };
        };
        let (recording, findings) = (&trace.analysis.recording, &trace.analysis.findings);
        let lines = || trace.recorded.log.lines();
        let working = recording
            .calls
            .iter()
            .filter(|call| call.job.is_some_and(|job| job.count > 0));
        let solver = &findings.listing.functions[findings.listing.main];
        Clues {
            has_crashed,
            crash_line: lines().next_back().filter(|_| has_crashed),
            ran: lines().filter(|_| trace.run.disks == run.disks).collect(),
            mismatches: findings.mismatches.clone(),
            has_sound_calls: working.count() as u128 == trace.run.disks.fewest_moves()
                && trace.run.end == End::Exited
                && findings
                    .mismatches
                    .iter()
                    .all(|mismatch| mismatch.due_step.is_none()),
            seen_goal: findings
                .first_job
                .map(|_| solver.peg(PegRole::Dest).to_owned()),
        }
    }
}
