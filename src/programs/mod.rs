//! Builds, runs, limits and records students' programs. It never judges what they print.
//!
//! A [`Submission`] is a file as it was read. [`Built`] is a copy of it in a scratch folder, which
//! can be run for any number of disks, or recorded: then its language's recorder also writes a
//! [`Log`]. A program's input, output and log are all plain files, so nothing that it does can
//! block us.

mod built;
mod complaint;
mod family;
mod languages;
mod log;
mod mishap;
mod process;
mod scratch;
mod submission;
mod take;

pub use built::{Built, Run, Setup};
pub use complaint::Complaint;
pub use languages::Language;
pub use log::{Argument, Event, LineNumber, Log};
pub use mishap::Mishap;
pub use submission::Submission;
pub use take::Take;
