//! What the trace of a failing run suggests about where to edit.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::solver::PegRole;
use crate::student::lab::{End, LineDifference, OwnCase, Run, Trace};
use crate::student::runner::RunFailure;
use crate::student::syntax::{LineNumber, Sources};
use crate::student::trace::{CallIndex, Mismatch};

/// What a search knows, when it asks for more edits.
#[derive(Clone, Copy)]
pub struct Evidence<'a> {
    pub failing: &'a Run,
    pub trace: Option<&'a Trace>,
    /// The call of that trace that is known to go wrong.
    pub blamed: Option<CallIndex>,
    /// The teacher's, if a fix may borrow from it.
    pub solution: Option<&'a Arc<Sources>>,
}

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
    /// It fails one of the teacher's own cases, so the fault may be anywhere.
    pub has_own_case: bool,
    /// The first line that it printed wrongly, and what is due there.
    pub wrong_line: Option<(String, String)>,
    /// The lines that the blamed call ran, or else those that led to the first wrong output.
    pub at_fault: BTreeSet<LineNumber>,
    pub solution: Option<Arc<Sources>>,
}

impl Clues {
    pub fn of(evidence: &Evidence<'_>) -> Clues {
        let Evidence {
            failing: run,
            trace,
            ..
        } = *evidence;
        let has_crashed = matches!(run.failure(), Some(RunFailure::Crash(_)));
        if let Some(case) = run.case.own() {
            return Clues {
                has_crashed,
                ..Clues::of_own_case(evidence, case)
            };
        }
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
            ran: lines()
                .filter(|_| trace.run.disks() == run.disks())
                .collect(),
            mismatches: findings.mismatches.clone(),
            has_sound_calls: working.count() as u128 == trace.run.disks().fewest_moves()
                && trace.run.end == End::Exited
                && findings
                    .mismatches
                    .iter()
                    .all(|mismatch| mismatch.due_step.is_none()),
            seen_goal: findings
                .first_job
                .map(|_| solver.peg(PegRole::Dest).to_owned()),
            ..Clues::default()
        }
    }

    fn of_own_case(evidence: &Evidence<'_>, case: &OwnCase) -> Clues {
        let run = evidence.failing;
        let line = case
            .due
            .prints
            .as_ref()
            .and_then(|due| LineDifference::between(due, &run.output));
        let mut clues = Clues {
            has_own_case: true,
            wrong_line: line.clone().and_then(|line| line.came.zip(line.due)),
            solution: evidence.solution.cloned(),
            ..Clues::default()
        };
        let Some(trace) = evidence.trace else {
            return clues;
        };
        let (calls, log) = (trace.calls(), &trace.recorded.log);
        if let Some(call) = evidence.blamed {
            let lines = calls.lines_of(
                call,
                calls.spans[call].start..calls.spans[call].end.unwrap_or(log.events.len()),
            );
            clues.at_fault.extend(lines.map(|(_, line)| line));
        }
        if let Some(line) = line.filter(|_| evidence.blamed.is_none()) {
            let earlier = trace
                .run
                .output
                .split_inclusive(|&byte| byte == b'\n')
                .take(line.number - 1);
            let printing =
                calls.printing(earlier.map(<[u8]>::len).sum::<usize>() + line.shared_length() + 1);
            let stack = calls
                .places
                .get(printing)
                .into_iter()
                .flat_map(|&place| calls.stack(place));
            clues.at_fault.extend(stack.map(|(_, line)| line));
        }
        if trace.whole().is_some() {
            clues.ran = log.lines().collect();
            clues.crash_line = log.lines().next_back().filter(|_| run.end != End::Exited);
        }
        clues
    }
}
