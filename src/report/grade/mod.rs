//! Reports on students' programs: a table of the class, a letter for each
//! student, and rows for scripts and Gradescope.

mod describe;
pub mod feedback;
pub mod gradescope;
pub mod machine;
mod mistakes;
pub mod text;

use super::pasteable::ReadingFlags;
use crate::diagnosis::Hints;
use crate::grading::{Graded, Student};
use crate::i18n::printable;

/// The options that `grade` was given, which the reports and the suggested
/// `debug` commands follow.
pub struct GradeFlags {
    pub call: Option<String>,
    /// As it was typed, with `\n` for each line end.
    pub stdin: Option<String>,
    /// `--run` was given.
    pub has_own_command: bool,
    pub list: ReadingFlags,
    pub hints: Hints,
    pub points: Option<f64>,
}

/// What the teacher knows a submission by. It is safe to print.
pub fn row_name(graded: &Graded<'_>) -> String {
    printable(&match &graded.entry.student {
        Some(Student {
            name: Some(name),
            id: Some(id),
            ..
        }) if name != id => format!("{name} ({id})"),
        Some(Student { id: Some(id), .. }) => id.clone(),
        _ => graded.name(),
    })
}
