//! Builds, runs, limits and records students' programs. It never judges what they print.
//!
//! A [`Submission`] is a student's file as it was read. A [`BuiltProgram`] is a compiled copy of it
//! in a scratch folder, which can be run for any number of disks. It can also be run under its
//! language's *recorder*, a small program that writes every call and line to a [`Log`]; the result
//! is a [`RecordedRun`]. A [`RunFailure`] says why a run did not reach its end.
//!
//! A program's input, output and log are all plain files, and not pipes, so nothing that it does
//! can block us.

mod built;
mod error_message;
mod failure;
mod languages;
mod log;
mod options;
mod process;
mod process_group;
mod process_tree;
mod record;
mod scratch;
mod submission;

pub use built::{BuiltProgram, FinishedRun};
pub use error_message::ErrorMessage;
pub use failure::RunFailure;
pub use languages::Language;
pub use log::{Argument, LineNumber, Log, LogEvent};
pub use options::RunOptions;
pub use record::RecordedRun;
pub use submission::Submission;
