//! Reports on students' programs: a table of the class, a letter for each
//! student, and rows for gradebooks.

mod describe;
pub mod feedback;
pub mod machine;
mod mistakes;
pub mod text;

use super::ReadingFlags;
use crate::diagnosis::Hints;

/// The options that `grade` was given, which the letters and the suggested
/// `debug` commands repeat.
pub struct GradeFlags {
    pub hints: Hints,
    pub call: Option<String>,
    /// `--run` was given.
    pub has_own_command: bool,
    pub list: ReadingFlags,
}
