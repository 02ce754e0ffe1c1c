//! Reports on students' programs: a table of the class, a letter for each
//! student, and rows for scripts and Gradescope.

mod describe;
pub mod feedback;
pub mod gradescope;
pub mod machine;
pub mod mistakes;
pub mod text;

use super::pasteable::ReadingFlags;
use crate::grading::{Graded, SubmissionEntry};
use crate::i18n::printable;
use crate::student::Hints;

/// The options that `grade` was given, which the reports and the suggested
/// `debug` commands follow.
pub struct GradeFlags {
    /// The one call that every size makes.
    pub call: Option<String>,
    /// The options with which `debug` starts a program as `grade` did. `None` if the reader has
    /// not got what they name.
    pub start_options: Option<String>,
    /// `--run` was given.
    pub has_own_command: bool,
    pub list: ReadingFlags,
    pub hints: Hints,
    pub points: Option<f64>,
}

/// What the teacher knows a submission by. It is safe to print.
pub fn row_name(graded: &Graded<'_>) -> String {
    student_name(graded.entry).unwrap_or_else(|| printable(&graded.name()))
}

/// The same, without the file that was chosen in a student's folder.
pub fn entry_name(entry: &SubmissionEntry) -> String {
    student_name(entry).unwrap_or_else(|| printable(&entry.name))
}

fn student_name(entry: &SubmissionEntry) -> Option<String> {
    let student = entry.student.as_ref()?;
    let id = student.id.as_ref()?;
    Some(printable(&match &student.name {
        Some(name) if name != id => format!("{name} ({id})"),
        _ => id.clone(),
    }))
}

/// Points as people are shown them, with two decimals at most.
pub fn rounded(points: f64) -> f64 {
    (points * 100.0).round() / 100.0
}
