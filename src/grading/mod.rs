//! Grades a class's programs.
//!
//! A [`SubmissionList`] is the programs found in the files and folders that the
//! teacher named. The [`Grader`] runs one program at several sizes, and gives
//! it a [`Grade`]: how each size went, and the diagnosis. A [`Verdict`] is the
//! grade in one word. [`grade_all`] grades a whole list on a pool of threads.
//! Nothing here writes a report.

pub mod file_names;
mod grade;
mod grader;
mod pool;
mod submission_list;
mod verdict;

pub use grade::{Grade, SizeFailure};
pub use grader::{DEFAULT_SIZES, Grader};
pub use pool::{Graded, grade_all, remove_parts};
pub use submission_list::{Search, SubmissionEntry, SubmissionList};
pub use verdict::Verdict;
