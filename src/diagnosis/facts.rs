//! What a recording of a failing run shows. It says where to look for a fix,
//! and is all that can be said without one.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::conclusion::SourceLine;
use super::jobs::Mismatch;
use super::subject::{SMALL_SIZE, Subject, record_briefly};
use super::{Analysis, AnalysisRequest};
use crate::i18n::encoding::decode;
use crate::puzzle::{DiskCount, Tower};
use crate::recording::Recording;
use crate::runner::source::{SourceFile, Sources, StatementKind};
use crate::runner::{ErrorMessage, Language, LineNumber, LogEvent, RecordedRun, RunFailure};

const QUOTED_LINES: usize = 3;
const MAX_WARNINGS: usize = 3;

#[derive(Clone, Debug)]
pub enum Fact {
    /// The first call to end without having moved its tower, in a run with this
    /// many disks.
    FailedJob {
        disks: DiskCount,
        call: String,
        tower: Tower,
    },
    NeverRan(DiskCount, Vec<SourceLine>),
    UnusedResult(SourceLine),
    Warning(ErrorMessage),
    FirstLines(DiskCount, Vec<String>),
}

/// The lines are program lines.
#[derive(Default)]
pub struct Evidence {
    pub failure: Option<RunFailure>,
    pub crash_line: Option<LineNumber>,
    pub ends_in_recursion: bool,
    /// The lines that ran. It is empty if there is no recorder.
    pub ran: BTreeSet<LineNumber>,
    pub mismatches: Vec<Mismatch>,
    /// The recursion is started with another number of disks than the program
    /// was given.
    pub starts_with_other_count: bool,
    /// The calls are exactly those of a right solution, whatever is printed.
    pub has_sound_calls: bool,
    /// The recursion's lines that would make a call, and never ran.
    pub never_ran: Vec<LineNumber>,
    unused_results: Vec<LineNumber>,
    failed_job: Option<Fact>,
    first_lines: Vec<String>,
}

impl Evidence {
    pub fn of(subject: &Subject<'_>, disks: DiskCount) -> Result<Evidence, RunFailure> {
        let disks = disks.min(SMALL_SIZE);
        // The teacher's `--run` command may be a container, so the code is never run
        // any other way.
        if subject.program.options.command.is_some() {
            return Ok(Evidence::default());
        }
        let recorded = record_briefly(&*subject.at_size(disks)?, disks)?;
        let mut options = subject.reading.clone();
        options.any_goal |= !subject.form.is_plain();
        let request = AnalysisRequest {
            call: None,
            disks,
            may_resize: false,
            options,
        };
        let Analysis {
            recording,
            findings,
        } = Analysis::new(&request, &recorded);
        let sources = &recorded.log.sources;
        let line_of = |(_, event): &(usize, LogEvent)| match event {
            LogEvent::Line(line) => Some(*line),
            _ => None,
        };
        let ran: BTreeSet<LineNumber> = recorded.log.events.iter().filter_map(line_of).collect();
        let last_line = recorded.log.events.iter().rev().find_map(line_of);
        let in_recursion = recursion_lines(sources, |_, _| true);
        let is_whole =
            recorded.failure.is_none() && !ran.is_disjoint(&in_recursion.iter().copied().collect());
        let has_not_run = |file: &SourceFile, statement: usize| {
            let is_simple = file.statements[statement].kind == StatementKind::Simple;
            let is_guard = file
                .words(statement)
                .any(|word| ["raise", "throw"].contains(&word));
            is_whole
                && is_simple
                && !is_guard
                && file.calls_in(statement).next().is_some()
                && ran.range(file.lines_of(statement)).next().is_none()
        };
        let calls_with_jobs = recording
            .calls
            .iter()
            .filter(|call| call.job.is_some_and(|job| job.count > 0));
        let output = decode(&recorded.output);
        Ok(Evidence {
            crash_line: last_line
                .filter(|_| matches!(recorded.failure, Some(RunFailure::Crash(_)))),
            ends_in_recursion: last_line.is_some_and(|line| in_recursion.contains(&line)),
            has_sound_calls: calls_with_jobs.count() as u128 == disks.fewest_moves()
                && recorded.failure.is_none()
                && findings
                    .mismatches
                    .iter()
                    .all(|mismatch| mismatch.due_step.is_none()),
            never_ran: recursion_lines(sources, has_not_run),
            unused_results: unused_results(&recorded, &recording),
            failed_job: findings.failed_job.map(|(call, tower)| Fact::FailedJob {
                disks,
                call: findings.listing.call(recording.call(call)),
                tower,
            }),
            first_lines: output
                .lines()
                .filter(|line| !line.trim().is_empty())
                .take(QUOTED_LINES)
                .map(str::to_owned)
                .collect(),
            mismatches: findings.mismatches,
            starts_with_other_count: recording
                .call(recording.root)
                .job
                .is_some_and(|job| job.count != i32::from(disks.get())),
            failure: recorded.failure.clone(),
            ran,
        })
    }

    pub fn has_skipped_lines(&self) -> bool {
        !self.never_ran.is_empty() && self.first_lines.len() < QUOTED_LINES
    }
}

/// The first line of each statement of a recursive function that passes a test.
fn recursion_lines(
    sources: &Sources,
    test: impl Fn(&SourceFile, usize) -> bool,
) -> Vec<LineNumber> {
    let mut lines: Vec<LineNumber> = Vec::new();
    for (file, function) in sources
        .functions()
        .filter(|(file, function)| sources.is_recursive(file, function))
    {
        let statements = function
            .body
            .clone()
            .filter(|&statement| test(file, statement));
        lines.extend(statements.map(|statement| *file.lines_of(statement).start()));
    }
    lines.dedup();
    lines
}

/// The lines that are nothing but a recursive call, which was seen to return a
/// value.
fn unused_results(recorded: &RecordedRun, recording: &Recording) -> Vec<LineNumber> {
    let with_value = recording.calls.iter().filter(|call| {
        call.value()
            .is_some_and(|value| !["0", "[]", "null"].contains(&value))
    });
    let callers: BTreeSet<LineNumber> = with_value
        .filter_map(|call| Some(call.caller?.1.0))
        .collect();
    recursion_lines(&recorded.log.sources, |file, statement| {
        let own_name = file
            .function_around(statement)
            .map(|function| function.name.as_str());
        let is_bare = file
            .bare_call(statement)
            .is_some_and(|name| Some(file.word(name)) == own_name);
        is_bare && callers.contains(file.lines_of(statement).start())
    })
}

/// The facts worth telling. `is_known_run` is false if the student could not
/// repeat the run: it was of a size that the program never has, or was started
/// in a way that the student is not told of.
pub fn list(
    subject: &Subject<'_>,
    evidence: &Evidence,
    disks: DiskCount,
    has_fix: bool,
    is_known_run: bool,
) -> Result<Vec<Fact>, RunFailure> {
    let place = |&line: &LineNumber| SourceLine::of(&subject.program.sources, line);
    let mut facts: Vec<Fact> = Vec::new();
    facts.extend(
        evidence
            .failed_job
            .clone()
            .filter(|_| !has_fix && is_known_run),
    );
    if !evidence.never_ran.is_empty() && is_known_run {
        facts.push(Fact::NeverRan(
            disks,
            evidence.never_ran.iter().filter_map(place).collect(),
        ));
    }
    // javac is slow, and its warnings add little to a fix.
    let wants_warnings = !has_fix || subject.program.language != Some(Language::Java);
    if wants_warnings && subject.program.options.command.is_none() {
        facts.extend(
            subject
                .program
                .warnings()?
                .into_iter()
                .unique_by(|warning| warning.line)
                .take(MAX_WARNINGS)
                .map(Fact::Warning),
        );
    }
    if !has_fix {
        facts.extend(
            evidence
                .unused_results
                .first()
                .and_then(place)
                .map(Fact::UnusedResult),
        );
        if !evidence.first_lines.is_empty() && is_known_run {
            facts.push(Fact::FirstLines(disks, evidence.first_lines.clone()));
        }
    }
    Ok(facts)
}
