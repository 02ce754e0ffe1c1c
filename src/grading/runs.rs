//! Runs a program as the assignment asks, and judges each run.

use std::rc::Rc;

use super::SizeFailure;
use super::requirements::{self, Answer, Requirements, Shortfall};
use crate::diagnosis::{Subject, TELLING_SIZE};
use crate::movelist::judge::{ListVerdict, Report, judge, judge_in_format};
use crate::movelist::read::{Cause, ListFormat, Options, Unreadable};
use crate::puzzle::DiskCount;
use crate::runner::{CallResult, FinishedRun, Returned, RunFailure};

/// A size, and how it failed if it did.
pub type SizeResult = (DiskCount, Option<SizeFailure>);

/// A run, and what is still to be judged of it.
struct SizeRun {
    disks: DiskCount,
    run: Rc<FinishedRun>,
    state: RunState,
}

enum RunState {
    /// The requirements have settled it, without its moves being read.
    Settled(Option<Shortfall>),
    /// Its output is to be read as moves.
    Moves,
    /// Its output is this many returned items, each of which must be one move.
    Items(usize),
}

pub fn judge_sizes(
    written: &Subject<'_>,
    sizes: &[DiskCount],
    requirements: Requirements,
    reading: &Options,
) -> Result<Vec<SizeResult>, RunFailure> {
    let mut runs: Vec<SizeRun> = Vec::new();
    for &disks in sizes {
        let (run, state) = run(written, disks, requirements, reading)?;
        // An interpreter reports a syntax error only when it runs the file.
        if let Some(failure) = &run.failure
            && failure.is_obstacle()
        {
            return Err(failure.clone());
        }
        runs.push(SizeRun { disks, run, state });
    }

    let outcomes = read_all(&runs, reading);
    let has_moves = outcomes.iter().flatten().any(Result::is_ok);
    Ok(runs
        .into_iter()
        .zip(outcomes)
        .map(|(run, outcome)| (run.disks, failure(run, outcome, has_moves)))
        .collect())
}

fn run(
    written: &Subject<'_>,
    disks: DiskCount,
    requirements: Requirements,
    reading: &Options,
) -> Result<(Rc<FinishedRun>, RunState), RunFailure> {
    let (run, results) = match requirements.answer {
        Some(answer) if written.program.options.call.is_some() => {
            let (run, results) = written
                .program
                .run_calls(disks, if answer == Answer::Returned { 2 } else { 1 })?;
            (Rc::new(run), results)
        }
        Some(Answer::Count) => {
            let run = written.run(disks)?;
            let printed = run.output.read()?;
            (
                run,
                vec![CallResult {
                    printed,
                    returned: Returned::Nothing,
                }],
            )
        }
        _ => (written.run(disks)?, Vec::new()),
    };
    // From here on, the run's output is only the part of it that is the answer.
    let mut state = RunState::Moves;
    match (requirements.answer, results.first()) {
        (Some(Answer::Count), Some(result)) => {
            state = RunState::Settled(requirements::against_count(result, disks))
        }
        (Some(Answer::Returned), _) => match requirements::returned_list(&results) {
            Ok(items) => {
                run.output.replace(items)?;
                state = RunState::Items(requirements::item_count(items));
            }
            Err(shortfall) => state = RunState::Settled(Some(shortfall)),
        },
        (Some(Answer::Printed), Some(CallResult { printed, returned })) => {
            run.output.replace(printed)?;
            let has_moves = |text: &[u8]| judge(text, reading, Some(disks), |_| {}).is_ok();
            if let Returned::List(text) | Returned::Other(text) = returned
                && has_moves(text)
                && !has_moves(printed)
            {
                state = RunState::Settled(Some(Shortfall::NotPrinted));
            }
        }
        _ => {}
    }
    if requirements.is_exact && matches!(state, RunState::Moves) {
        state = RunState::Settled(requirements::against_judge(&run, reading, disks)?);
    }
    Ok((run, state))
}

pub fn read(
    run: &FinishedRun,
    reading: &Options,
    format: Option<&ListFormat>,
    disks: Option<DiskCount>,
) -> Result<Report, Unreadable> {
    judge_in_format(
        run.output.reader().map_err(Cause::Io)?,
        reading,
        format,
        disks,
        |_| {},
    )
}

/// Reads each run that is not settled. The largest goes first, since its output
/// shows how to read that of the smallest.
fn read_all(runs: &[SizeRun], reading: &Options) -> Vec<Option<Result<Report, Unreadable>>> {
    let mut format: Option<ListFormat> = None;
    let mut outcomes: Vec<Option<Result<Report, Unreadable>>> = Vec::new();
    for SizeRun { disks, run, state } in runs.iter().rev() {
        if matches!(state, RunState::Settled(_)) {
            outcomes.push(None);
            continue;
        }
        let known = format.as_ref().filter(|_| *disks < TELLING_SIZE);
        let in_known_format =
            known.and_then(|known| read(run, reading, Some(known), Some(*disks)).ok());
        let outcome = in_known_format.map_or_else(|| read(run, reading, None, Some(*disks)), Ok);
        if let Ok(report) = &outcome
            && report.moves > 3
            && format.is_none()
        {
            format = Some(report.reading.format.clone());
        }
        outcomes.push(Some(outcome));
    }
    outcomes.reverse();
    outcomes
}

/// `has_moves` says that moves were read at some size.
fn failure(
    SizeRun { run, state, .. }: SizeRun,
    outcome: Option<Result<Report, Unreadable>>,
    has_moves: bool,
) -> Option<SizeFailure> {
    match (outcome, run.failure.clone(), state) {
        (Some(Ok(report)), ..) if matches!(report.verdict, ListVerdict::Illegal(..)) => {
            Some(SizeFailure::Moves(Box::new(report)))
        }
        (_, Some(failure), _) => Some(SizeFailure::Run(failure)),
        (_, _, RunState::Settled(shortfall)) => shortfall.map(SizeFailure::Unmet),
        (Some(Ok(report)), ..) if report.verdict != ListVerdict::Optimal => {
            Some(SizeFailure::Moves(Box::new(report)))
        }
        (Some(Ok(report)), _, RunState::Items(items)) if items as u64 != report.moves => {
            Some(SizeFailure::Unmet(Shortfall::NotFlat))
        }
        (
            Some(Err(Unreadable {
                cause: Cause::NoMoves,
                ..
            })),
            ..,
        ) if has_moves => Some(SizeFailure::Silence),
        (Some(Err(fault)), ..) => Some(SizeFailure::Unreadable(fault)),
        (Some(Ok(_)) | None, ..) => None,
    }
}
