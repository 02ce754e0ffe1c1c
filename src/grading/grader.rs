//! Grades one submission: unpacks it, and has it investigated.

use std::path::Path;
use std::sync::atomic::AtomicBool;

use super::SubmissionEntry;
use super::grade::{Grade, GradedFiles};
use super::submissions::UnpackError;
use crate::student::lab::Assignment;
use crate::student::runner::RunFailure;
use crate::student::{Facts, Lab, investigate};

impl Grade {
    pub fn of(facts: Facts, assignment: &Assignment) -> Grade {
        Grade {
            cases: assignment.cases.clone(),
            requirements: assignment.requirements,
            facts,
            archive_error: None,
            quoted: None,
            files: GradedFiles::default(),
        }
    }

    pub fn not_tried(error: impl Into<UnpackError>, assignment: &Assignment) -> Grade {
        let mut grade = Grade::of(Facts::default(), assignment);
        match error.into() {
            UnpackError::Run(failure) => grade.facts.obstacle = Some(failure),
            UnpackError::Archive(error) => grade.archive_error = Some(error),
        }
        grade
    }
}

/// `None` if grading was cancelled.
pub fn grade_entry(
    entry: &SubmissionEntry,
    assignment: &Assignment,
    is_cancelled: &AtomicBool,
) -> Option<Grade> {
    let unpacked = match entry.unpack(assignment.options.command.is_none()) {
        Ok(unpacked) => unpacked,
        Err(error) => return Some(Grade::not_tried(error, assignment)),
    };
    let graded = match unpacked.obstacle {
        Some(error) => Ok(Grade::not_tried(error, assignment)),
        None => grade_path(&unpacked.path, assignment, is_cancelled),
    };
    let mut grade = match graded {
        Ok(grade) => grade,
        Err(RunFailure::Cancelled) => return None,
        Err(failure) => Grade::not_tried(failure, assignment),
    };
    grade.files.origins = unpacked.origins;
    grade.files.refused = unpacked.refused;
    Some(grade)
}

/// Grades a file, or one student's folder.
fn grade_path(
    path: &Path,
    assignment: &Assignment,
    is_cancelled: &AtomicBool,
) -> Result<Grade, RunFailure> {
    let lab = Lab::open(path, assignment, is_cancelled)?;
    let mut grade = Grade::of(investigate(&lab)?, assignment);
    let submission = &lab.submission;
    if let Some(line) = grade.source_line().filter(|line| line.other_file.is_none()) {
        let text = submission
            .text
            .lines()
            .nth((line.number as usize).wrapping_sub(1));
        grade.quoted = text.map(|text| text.trim().to_owned());
    }
    if let Some(folder) = &submission.folder {
        grade.files.program = Some(submission.relative_path().to_owned());
        grade.files.needs_folder = folder.has_several_sources();
    }
    grade.files.brought_in = lab.brought_in();
    grade.files.other_programs = lab.other_programs;
    Ok(grade)
}
