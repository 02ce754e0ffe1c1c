//! Builds, runs, limits and records students' programs. It never judges what
//! they print.
//!
//! A [`Submission`] is the file that a program starts in. It stands alone, or
//! is in a [`StudentFolder`]. A [`BuiltProgram`] is a compiled copy of it in a
//! scratch folder, which can be run for any number of disks. An [`InputStyle`]
//! is the way that it is given that number. It can also be run under its
//! language's *recorder*, a small program that writes every call and line to
//! a [`Log`]; the result is a [`RecordedRun`]. A [`RunFailure`] says why a run
//! did not reach its end.
//!
//! Nothing is guessed from a program's text. It is built and run as it is, and
//! changed only in answer to what the real tool then says, such as that a file
//! is missing.
//!
//! An edited copy can be built too, to try a fix or another size.
//!
//! A program's input, output and log are plain files wherever possible, so that
//! nothing it does can block us. [`confinement`] keeps it from everything else.

mod built;
mod call_result;
pub mod confinement;
mod data;
mod drafts;
mod edited;
mod error_message;
mod failure;
mod files;
pub mod folder;
mod given;
mod input;
mod languages;
mod limits;
mod log;
mod neighbours;
mod options;
mod outcome;
mod output_file;
mod own_command;
mod process;
mod process_group;
mod process_tree;
mod record;
mod running;
mod scratch;
mod submission;
#[cfg(test)]
#[path = "../../../tests/support/tools.rs"]
pub mod testing;
mod tools;
mod value;
mod workspace;

pub use super::syntax::{Language, LineNumber};
pub use built::{BuiltProgram, Ended, FinishedRun, TRIAL_DISKS, TRIAL_TIME};
pub use call_result::{CallResult, Returned};
pub use data::Data;
pub use drafts::{Drafted, Drafts};
pub use error_message::ErrorMessage;
pub use failure::RunFailure;
pub use folder::StudentFolder;
pub use given::{Given, with_size};
pub use input::InputStyle;
pub use languages::remove_shared_builds;
pub use log::{Enough, Log, LogEvent, LoggedChange};
pub use options::{GivenInput, RunOptions};
pub use outcome::{GivenList, Outcome, Position};
pub use output_file::OutputFile;
pub use record::{NotRecorded, RecordedRun};
pub use running::while_paused;
pub use submission::{MAX_SOURCE_BYTES, Submission};
pub use value::{LoggedValue, NumberList};
