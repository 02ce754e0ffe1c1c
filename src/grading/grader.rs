//! Runs one program at each size, judges its moves, and looks for the cause of
//! a failure.

use std::path::Path;
use std::sync::atomic::AtomicBool;

use super::grade::{Grade, GradedFiles, SizeFailure};
use super::verdict::Verdict;
use crate::diagnosis::{Analysis, AnalysisRequest, Fix, Prepared, Trial};
use crate::movelist::judge::{ListVerdict, Report, judge_in_format};
use crate::movelist::read::{Cause, ListFormat, Options, Unreadable};
use crate::puzzle::DiskCount;
use crate::recording::MAX_DISKS;
use crate::runner::{
    BuiltProgram, ErrorMessage, FinishedRun, RunFailure, RunOptions, Submission, TRIAL_DISKS,
};

/// The smallest size whose output shows its format, and whose calls show their
/// parameters' roles.
const SMALLEST_TELLING_SIZE: DiskCount = DiskCount::clamped(3);

/// The sizes and options that every submission is graded with.
pub struct Grader {
    /// In ascending order.
    pub sizes: Vec<DiskCount>,
    pub setup: RunOptions,
    pub options: Options,
}

impl Grader {
    pub fn not_tried(&self, failure: RunFailure) -> Grade {
        Grade {
            obstacle: Some(SizeFailure::Run(failure)),
            ..self.tried(Vec::new())
        }
    }

    fn tried(&self, runs: Vec<(DiskCount, Option<SizeFailure>)>) -> Grade {
        Grade {
            total: self.sizes.len(),
            runs,
            obstacle: None,
            blame: None,
            last_line: None,
            quoted: None,
            files: GradedFiles::default(),
        }
    }

    /// Grades a file, or one student's folder. `None` if grading was cancelled.
    pub fn grade(&self, path: &Path, is_cancelled: &AtomicBool) -> Option<Grade> {
        let trial = Trial {
            options: &self.setup,
            reading: &self.options,
            is_cancelled,
        };
        let mut prepared = match trial.prepare(path) {
            Ok(prepared) => prepared,
            Err(RunFailure::Cancelled) => return None,
            Err(failure) => return Some(self.not_tried(failure)),
        };
        let mut grade = match self.try_grading(&mut prepared) {
            Ok(grade) => grade,
            Err(RunFailure::Cancelled) => return None,
            Err(failure) => self.not_tried(failure),
        };
        let Prepared {
            submission,
            built,
            other_programs,
            ..
        } = prepared;
        grade.quoted = grade.source_line().and_then(|line| {
            Some(
                submission
                    .text
                    .lines()
                    .nth(line.checked_sub(1)?)?
                    .trim()
                    .to_owned(),
            )
        });
        grade.files.other_programs = other_programs;
        if let Some(folder) = &submission.folder {
            grade.files.program = Some(submission.relative_path().to_owned());
            grade.files.needs_folder = folder.has_several_sources();
        }
        if let Ok(built) = built {
            grade.files.brought_in = built.brought_in().to_vec();
        }
        Some(grade)
    }

    fn try_grading(&self, prepared: &mut Prepared<'_>) -> Result<Grade, RunFailure> {
        let built = prepared.built.as_ref().map_err(RunFailure::clone)?;
        let mut runs: Vec<(DiskCount, FinishedRun)> = Vec::new();
        for &disks in &self.sizes {
            let done_already = if disks == TRIAL_DISKS {
                prepared.trial_run.take()
            } else {
                None
            };
            let run = match done_already {
                Some(run) => run,
                None => built.run(disks)?,
            };
            // An interpreter reports these only when it runs the file, but they are true of
            // every size.
            if let Some(failure @ (RunFailure::NoBuild(_) | RunFailure::Python2(_))) = run.failure {
                return Err(failure);
            }
            runs.push((disks, run));
        }
        let mut grade = self.tried(self.judge_all(&runs));
        if grade.failure().is_some() {
            match self.fixed_size(built, &runs) {
                Some(own) => {
                    for fault in grade.faults_mut() {
                        *fault = SizeFailure::FixedSize(own);
                    }
                }
                // The teacher's `--run` command may be a container, so the code is never run any
                // other way.
                None if self.setup.command.is_some() => {}
                None => self.diagnose(&mut grade, built, &prepared.submission)?,
            }
        }
        Ok(grade)
    }

    fn judge(
        &self,
        run: &FinishedRun,
        options: &Options,
        format: Option<&ListFormat>,
        disks: Option<DiskCount>,
    ) -> Result<Report, Unreadable> {
        judge_in_format(
            run.open_output().map_err(Cause::Io)?,
            options,
            format,
            disks,
            |_| {},
        )
    }

    /// Judges every run. The largest goes first, since its output shows how to
    /// read that of the smallest.
    fn judge_all(
        &self,
        runs: &[(DiskCount, FinishedRun)],
    ) -> Vec<(DiskCount, Option<SizeFailure>)> {
        let mut format: Option<ListFormat> = None;
        let mut outcomes: Vec<Result<Report, Unreadable>> = Vec::new();
        for (disks, run) in runs.iter().rev() {
            let read =
                |format: Option<&ListFormat>| self.judge(run, &self.options, format, Some(*disks));
            let in_known_format = match &format {
                Some(format) if *disks < SMALLEST_TELLING_SIZE => read(Some(format)).ok(),
                _ => None,
            };
            let outcome = in_known_format.map_or_else(|| read(None), Ok);
            if let Some(report) = outcome
                .as_ref()
                .ok()
                .filter(|report| report.moves > 3 && format.is_none())
            {
                format = Some(report.reading.format.clone());
            }
            outcomes.push(outcome);
        }
        let has_moves = outcomes.iter().any(Result::is_ok);
        let fault = |outcome: Result<Report, Unreadable>, run: &FinishedRun| match (
            outcome,
            run.failure.clone(),
        ) {
            (Ok(report), _) if matches!(report.verdict, ListVerdict::Illegal(..)) => {
                Some(SizeFailure::Moves(Box::new(report)))
            }
            (_, Some(failure)) => Some(SizeFailure::Run(failure)),
            (Ok(report), None) => (report.verdict != ListVerdict::Optimal)
                .then(|| SizeFailure::Moves(Box::new(report))),
            (
                Err(Unreadable {
                    cause: Cause::NoMoves,
                    ..
                }),
                None,
            ) if has_moves => Some(SizeFailure::Silence),
            (Err(fault), None) => Some(SizeFailure::Unreadable(fault)),
        };
        runs.iter()
            .zip(outcomes.into_iter().rev())
            .map(|((disks, run), outcome)| (*disks, fault(outcome, run)))
            .collect()
    }

    /// The number of disks that the program solves, if it solves the same
    /// number at every size.
    fn fixed_size(
        &self,
        built: &BuiltProgram<'_>,
        runs: &[(DiskCount, FinishedRun)],
    ) -> Option<DiskCount> {
        let options = Options {
            any_goal: true,
            ..self.options.clone()
        };
        let solved = |run: &FinishedRun| {
            let report = self.judge(run, &options, None, None).ok()?;
            (report.verdict == ListVerdict::Optimal && run.failure.is_none())
                .then_some(report.tower.disks())
        };
        let ((first, run), others) = runs.split_first()?;
        let own = solved(run)?;
        let is_fixed = match others {
            // With only one size asked for, a second must be run to tell.
            [] => {
                own != *first
                    && solved(
                        &built
                            .run(first.fewer().unwrap_or(SMALLEST_TELLING_SIZE))
                            .ok()?,
                    ) == Some(own)
            }
            _ => others.iter().all(|(_, run)| solved(run) == Some(own)),
        };
        is_fixed.then_some(own)
    }

    /// Records one failing size, and adds what that shows to the grade.
    fn diagnose(
        &self,
        grade: &mut Grade,
        built: &BuiltProgram<'_>,
        submission: &Submission,
    ) -> Result<(), RunFailure> {
        // A run that timed out is not recorded, since it would only time out again. A
        // wrong count has no line to blame.
        let can_tell = |(disks, fault): &&(DiskCount, Option<SizeFailure>)| {
            *disks <= MAX_DISKS
                && fault.as_ref().is_some_and(|fault| {
                    !matches!(fault.verdict(), Verdict::Timeout | Verdict::WrongCount)
                })
        };
        let mut failed = grade.runs.iter().filter(can_tell).map(|&(disks, _)| disks);
        let Some(disks) = failed
            .clone()
            .find(|&disks| disks >= SMALLEST_TELLING_SIZE)
            .or(failed.next_back())
        else {
            return Ok(());
        };
        let task = AnalysisRequest {
            call: None,
            disks,
            may_resize: false,
            options: self.options.clone(),
        };
        let Analysis {
            recording,
            findings,
        } = Analysis::new(
            &task,
            &built.record(disks, |_| std::ops::ControlFlow::Continue(())),
        );
        let is_unexplained = |fault: &&mut SizeFailure| {
            matches!(
                fault,
                SizeFailure::Run(
                    RunFailure::Crash(ErrorMessage { line: None, .. }) | RunFailure::Memory
                )
            )
        };
        match findings.failure {
            Some(RunFailure::Cancelled) => return Err(RunFailure::Cancelled),
            // Without a recording, a stack overflow in C is only a segmentation fault.
            Some(RunFailure::Overflow) => {
                for fault in grade.faults_mut().filter(is_unexplained) {
                    *fault = SizeFailure::Run(RunFailure::Overflow);
                }
            }
            Some(RunFailure::Crash(_)) => {
                grade.last_line = recording
                    .stops
                    .last()
                    .map(|stop| stop.line.0)
                    .filter(|&line| line > 0)
            }
            _ => {}
        }
        // A line past the end of the file is the teacher's `--call`, which is not the
        // student's mistake.
        grade.blame = findings.blame.filter(|blame| {
            blame.line <= submission.text.lines().count()
                || !matches!(blame.fix, Fix::FirstCall(..))
        });
        Ok(())
    }
}
