//! Finds out what is true of a student's program, by trying it.
//!
//! 1. A [`Trial`] finds the program, and how it takes its number of disks.
//! 2. A [`Survey`] finds the `Form` in which its recursion can be run at any
//!    size: as it is written, with a number replaced, with more input, or by a
//!    call of ours. A program in a form is a `Subject`.
//! 3. A [`Diagnosis`] observes the subject at each size, and judges its
//!    [`Recursion`].
//! 4. If that is not right, `facts.rs` records a failing run, and `fix/` tries
//!    small edits where that points. An edit is shown only once it has been run
//!    at every size.
//!
//! An [`Analysis`] is what one recorded run means, call by call. A
//! [`DebugSession`] makes all of these for `debug` whenever the file is saved.
//! `repairs.rs` is apart from the rest: it is for the visualizer's own
//! procedure, which is data and need not be tried.

mod advice;
mod analysis;
mod attribution;
mod calls;
mod conclusion;
mod facts;
mod fix;
mod form;
mod guessed_calls;
mod jobs;
mod observation;
mod parameters;
mod peg_lists;
mod peg_names;
mod printed;
mod probe;
mod puzzle_signs;
mod repairs;
mod role_search;
mod roles;
mod session;
mod source;
mod subject;
mod survey;
mod traces;
mod trial;
mod wording;

pub use advice::{Hints, spans};
pub use analysis::{Analysis, AnalysisRequest, BoardStatus, Findings};
pub use conclusion::{Diagnosis, Recursion, SourceLine, uses_recursion};
pub use fix::{DiffLine, MistakeKind};
pub use repairs::{Blame, first_failure, repairs};
pub use session::{DebugSession, DebugUpdate};
pub use subject::{Subject, TELLING_SIZE};
pub use survey::Survey;
pub use trial::{Trial, first_guess};

#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
