//! Grades one submission: runs it as the assignment asks, and has the cause of
//! a failure looked for.

use std::path::Path;
use std::sync::atomic::AtomicBool;

use super::grade::{Grade, GradedFiles, SizeFailure};
use super::requirements::{Answer, Requirements, Shortfall};
use super::runs::{self, SizeResult, judge_sizes};
use super::submissions::UnpackError;
use super::{SubmissionEntry, Verdict};
use crate::diagnosis::{Diagnosis, Recursion, Subject, Survey, Trial, uses_recursion};
use crate::movelist::judge::ListVerdict;
use crate::movelist::read::Options;
use crate::puzzle::DiskCount;
use crate::runner::{RunFailure, RunOptions};

/// A program that always moves more disks than this is not run to its end,
/// unless that size was asked for.
const MAX_OWN_SIZE: DiskCount = DiskCount::clamped(12);

/// The assignment that every submission is graded by.
pub struct Grader {
    /// In ascending order.
    pub sizes: Vec<DiskCount>,
    pub setup: RunOptions,
    pub options: Options,
    pub requirements: Requirements,
}

impl Grader {
    pub fn not_tried(&self, failure: RunFailure) -> Grade {
        Grade {
            obstacle: Some(SizeFailure::Run(failure)),
            ..self.tried(Vec::new())
        }
    }

    fn not_unpacked(&self, error: UnpackError) -> Grade {
        match error {
            UnpackError::Run(failure) => self.not_tried(failure),
            UnpackError::Archive(error) => Grade {
                obstacle: Some(SizeFailure::Archive(error)),
                ..self.tried(Vec::new())
            },
        }
    }

    fn tried(&self, runs: Vec<SizeResult>) -> Grade {
        Grade {
            total: self.sizes.len(),
            runs,
            obstacle: None,
            at_own_size: None,
            is_excused: false,
            requirements: self.requirements,
            diagnosis: Diagnosis::default(),
            quoted: None,
            files: GradedFiles::default(),
        }
    }

    /// `None` if grading was cancelled.
    pub fn grade(&self, entry: &SubmissionEntry, is_cancelled: &AtomicBool) -> Option<Grade> {
        let unpacked = match entry.unpack(self.setup.command.is_none()) {
            Ok(unpacked) => unpacked,
            Err(error) => return Some(self.not_unpacked(error)),
        };
        let trial = Trial {
            options: &self.setup,
            reading: &self.options,
            is_cancelled,
        };
        let graded = match unpacked.obstacle {
            Some(error) => Ok(self.not_unpacked(error)),
            None => self.grade_path(&unpacked.path, &trial),
        };
        let mut grade = match graded {
            Ok(grade) => grade,
            Err(RunFailure::Cancelled) => return None,
            Err(failure) => self.not_tried(failure),
        };
        grade.files.origins = unpacked.origins;
        grade.files.refused = unpacked.refused;
        Some(grade)
    }

    /// Grades a file, or one student's folder.
    fn grade_path(&self, path: &Path, trial: &Trial<'_>) -> Result<Grade, RunFailure> {
        let mut prepared = trial.prepare(path)?;
        let other_programs = std::mem::take(&mut prepared.other_programs);
        let survey = if self.wants_moves() {
            Survey::of(prepared, trial)?
        } else {
            Survey::new(prepared, trial)
        };
        let mut grade = self.grade_survey(&survey)?;

        let submission = &survey.submission;
        if let Some(line) = grade.source_line().filter(|line| line.other_file.is_none()) {
            let text = submission
                .text
                .lines()
                .nth((line.number as usize).wrapping_sub(1));
            grade.quoted = text.map(|text| text.trim().to_owned());
        }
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

    fn wants_moves(&self) -> bool {
        self.requirements.answer != Some(Answer::Count)
    }

    pub fn grade_survey(&self, survey: &Survey<'_>) -> Result<Grade, RunFailure> {
        let mut grade = match survey
            .written
            .clone()
            .and_then(|written| self.run(&written, survey))
        {
            Ok(grade) => grade,
            Err(RunFailure::Cancelled) => return Err(RunFailure::Cancelled),
            Err(failure) => self.not_tried(failure),
        };
        grade.add_diagnosis(match grade.verdict() {
            Verdict::NotRun => Diagnosis::default(),
            _ if !self.wants_moves() => Diagnosis::without_moves(survey)?,
            Verdict::Optimal if survey.approach.own_size.is_none() => {
                Diagnosis::of_passing(survey, &self.sizes)?
            }
            _ => Diagnosis::of(survey, &self.sizes)?,
        });

        if self.requirements.is_lenient && grade.diagnosis.recursion == Recursion::Right {
            grade.excuse(&self.sizes);
        } else if let Ok(written) = &survey.written
            && self.requirements.must_recurse
            && grade.passed() > 0
        {
            let uses_it = if self.wants_moves() {
                uses_recursion(written)?
            } else {
                grade.diagnosis.recursion != Recursion::None
            };
            if !uses_it {
                for (_, failure) in &mut grade.runs {
                    failure.get_or_insert(SizeFailure::Unmet(Shortfall::NotRecursive));
                }
            }
        }
        Ok(grade)
    }

    fn run(&self, written: &Subject<'_>, survey: &Survey<'_>) -> Result<Grade, RunFailure> {
        match survey.approach.own_size {
            Some(first) if survey.approach.has_several_towers => Ok(self.of_fixed_size(first)),
            Some(own) => self.run_own_size(written, own),
            None => Ok(self.tried(judge_sizes(
                written,
                &self.sizes,
                self.requirements,
                &written.reading,
            )?)),
        }
    }

    fn of_fixed_size(&self, own: u32) -> Grade {
        self.tried(
            self.sizes
                .iter()
                .map(|&disks| (disks, Some(SizeFailure::FixedSize(own))))
                .collect(),
        )
    }

    /// Judges a program that ignores its input by the one tower that it has.
    fn run_own_size(&self, written: &Subject<'_>, own: u32) -> Result<Grade, RunFailure> {
        let mut grade = self.of_fixed_size(own);
        let disks = u8::try_from(own).ok().and_then(DiskCount::new);
        let Some(disks) =
            disks.filter(|disks| *disks <= MAX_OWN_SIZE || self.sizes.contains(disks))
        else {
            return Ok(grade);
        };
        let failure = |requirements: Requirements, reading: &Options| {
            judge_sizes(written, &[disks], requirements, reading)
                .map(|mut results| results.remove(0).1)
        };
        if let Some(asked) = grade.runs.iter_mut().find(|(asked, _)| *asked == disks) {
            asked.1 = failure(self.requirements, &written.reading)?;
        }

        // It may go to either peg, and may solve other towers too.
        let any_goal = Options {
            any_goal: true,
            ..written.reading.clone()
        };
        let run = written.run(disks)?;
        let is_solved = run.failure.is_none()
            && runs::read(&run, &any_goal, None, None)
                .is_ok_and(|report| report.verdict == ListVerdict::Optimal);
        if !is_solved {
            grade.at_own_size =
                failure(Requirements::default(), &any_goal)?.map(|failure| (disks, failure));
        }
        Ok(grade)
    }
}
