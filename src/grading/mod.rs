//! Grades a class's programs.
//!
//! A [`SubmissionList`] is each student's work, as found in the files, folders
//! and zips that the teacher named. The [`Grader`] runs one program at several
//! sizes, holds it to the assignment's [`Requirements`], and gives it a
//! [`Grade`]: how each size went, and the diagnosis. A [`Verdict`] is the grade
//! in one word. [`grade_all`] grades a whole list on a pool of threads. Nothing
//! here writes a report.

pub mod file_names;
mod grade;
mod grader;
mod pool;
mod requirements;
mod runs;
mod submissions;
mod verdict;

pub use grade::{Grade, SizeFailure};
pub use grader::Grader;
pub use pool::{Graded, grade_all, remove_parts};
pub use requirements::{Answer, Requirements};
pub use submissions::{
    ArchiveError, RefusedEntry, Search, Site, Student, SubmissionEntry, SubmissionList, TASK_WORDS,
};
pub use verdict::Verdict;
