//! Grades a class's programs.
//!
//! A [`SubmissionList`] is each student's work, as found in the files, folders
//! and zips that the teacher named. Each program is investigated, and its
//! [`Grade`] says what the facts come to under the assignment. A [`Verdict`] is
//! the grade in one word. [`grade_all`] grades a whole list on a pool of threads.
//! Nothing here writes a report.

pub mod file_names;
mod grade;
mod grader;
mod pool;
mod submissions;
mod verdict;

pub use grade::{Grade, SizeFailure};
pub use pool::{Graded, grade_all, remove_parts};
pub use submissions::{
    ArchiveError, RefusedEntry, Search, Site, Student, SubmissionEntry, SubmissionList, TASK_WORDS,
};
pub use verdict::Verdict;
