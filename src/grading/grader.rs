//! Runs one program at each size, judges its moves, and looks for the cause of
//! a failure.

use std::path::Path;
use std::rc::Rc;
use std::sync::atomic::AtomicBool;

use super::grade::{Grade, GradedFiles, SizeFailure};
use super::verdict::Verdict;
use crate::diagnosis::{Diagnosis, Subject, Survey, TELLING_SIZE, Trial};
use crate::movelist::judge::{ListVerdict, Report, judge_in_format};
use crate::movelist::read::{Cause, ListFormat, Options, Unreadable};
use crate::puzzle::DiskCount;
use crate::runner::{FinishedRun, RunFailure, RunOptions};

pub const DEFAULT_SIZES: [DiskCount; 5] = [
    DiskCount::clamped(1),
    DiskCount::clamped(2),
    DiskCount::clamped(3),
    DiskCount::clamped(4),
    DiskCount::clamped(8),
];
/// A program that always moves more disks than this is not run to its end,
/// unless that size was asked for.
const MAX_OWN_SIZE: DiskCount = DiskCount::clamped(12);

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
            at_own_size: None,
            diagnosis: Diagnosis::default(),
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
        match self.try_grading(path, &trial) {
            Ok(grade) => Some(grade),
            Err(RunFailure::Cancelled) => None,
            Err(failure) => Some(self.not_tried(failure)),
        }
    }

    fn try_grading(&self, path: &Path, trial: &Trial<'_>) -> Result<Grade, RunFailure> {
        let mut prepared = trial.prepare(path)?;
        let other_programs = std::mem::take(&mut prepared.other_programs);
        let survey = Survey::of(prepared, trial)?;

        let tried = survey
            .written
            .clone()
            .and_then(|written| match survey.approach.own_size {
                Some(own) => self.run_own_size(&written, own),
                None => self.run_each_size(&written),
            });
        let mut grade = match tried {
            Err(RunFailure::Cancelled) => return Err(RunFailure::Cancelled),
            Err(failure) => self.not_tried(failure),
            Ok(grade) => grade,
        };
        grade.add_diagnosis(match grade.verdict() {
            Verdict::Optimal => Diagnosis::of_passing(&survey, &self.sizes)?,
            Verdict::NotRun => Diagnosis::default(),
            _ => Diagnosis::of(&survey, &self.sizes)?,
        });

        let submission = &survey.submission;
        let line = grade.source_line().filter(|line| line.other_file.is_none());
        grade.quoted = line.and_then(|line| {
            Some(
                submission
                    .text
                    .lines()
                    .nth((line.number as usize).checked_sub(1)?)?
                    .trim()
                    .to_owned(),
            )
        });
        grade.files.other_programs = other_programs;
        if let Some(folder) = &submission.folder {
            grade.files.program = Some(submission.relative_path().to_owned());
            grade.files.needs_folder = folder.has_several_sources();
        }
        if let Ok(written) = &survey.written {
            grade.files.brought_in = written.program.brought_in().to_vec();
        }
        Ok(grade)
    }

    fn run_each_size(&self, written: &Subject<'_>) -> Result<Grade, RunFailure> {
        let mut runs: Vec<(DiskCount, Rc<FinishedRun>)> = Vec::new();
        for &disks in &self.sizes {
            let run = written.run(disks)?;
            // An interpreter reports these only when it runs the file, but they are true of
            // every size.
            if let Some(failure @ (RunFailure::NoBuild(_) | RunFailure::Python2(_))) = &run.failure
            {
                return Err(failure.clone());
            }
            runs.push((disks, run));
        }
        Ok(self.tried(self.judge_all(&runs, &written.reading)))
    }

    /// Judges a program that ignores its input by the one tower that it has.
    fn run_own_size(&self, written: &Subject<'_>, own: u32) -> Result<Grade, RunFailure> {
        let mut grade = self.tried(
            self.sizes
                .iter()
                .map(|&disks| (disks, Some(SizeFailure::FixedSize(own))))
                .collect(),
        );
        let disks = u8::try_from(own).ok().and_then(DiskCount::new);
        let Some(disks) =
            disks.filter(|disks| *disks <= MAX_OWN_SIZE || self.sizes.contains(disks))
        else {
            return Ok(grade);
        };

        let run = written.run(disks)?;
        // It may go to either peg, and may go on to solve other towers.
        let any_goal = Options {
            any_goal: true,
            ..written.reading.clone()
        };
        let is_solved = run.failure.is_none()
            && self
                .judge(&run, &any_goal, None, None)
                .is_ok_and(|report| report.verdict == ListVerdict::Optimal);
        let runs = [(disks, run)];
        let fault = |reading: &Options| {
            self.judge_all(&runs, reading)
                .pop()
                .and_then(|(_, fault)| fault)
        };
        if let Some(asked) = grade.runs.iter_mut().find(|(asked, _)| *asked == disks) {
            asked.1 = fault(&written.reading);
        }
        if !is_solved {
            grade.at_own_size = fault(&any_goal).map(|fault| (disks, fault));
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
        runs: &[(DiskCount, Rc<FinishedRun>)],
        reading: &Options,
    ) -> Vec<(DiskCount, Option<SizeFailure>)> {
        let mut format: Option<ListFormat> = None;
        let mut outcomes: Vec<Result<Report, Unreadable>> = Vec::new();
        for (disks, run) in runs.iter().rev() {
            let read = |format: Option<&ListFormat>| self.judge(run, reading, format, Some(*disks));
            let in_known_format = match &format {
                Some(format) if *disks < TELLING_SIZE => read(Some(format)).ok(),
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
}
