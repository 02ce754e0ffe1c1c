//! Finds out what is true of a student's program, by trying it.
//!
//! Guesses choose experiments, and only facts speak:
//!
//! - A guess, in `guess/`, proposes a `Setup`: an input, a call, a number to
//!   replace, a way to read the moves, or an edit. A wrong guess costs only time.
//! - The [`Lab`] runs a setup. Nothing else can make a `Run` or a `Trace`.
//! - A fact, in `facts/`, can be made only from the runs and traces that show
//!   it, and each sentence is made from one fact. A fact cannot see a guess.
//!
//! `investigate/` chooses the next experiment and collects the [`Facts`]. A
//! [`DebugSession`] does the same for `debug` whenever the file is saved.

// Each part imports only the parts below it.
mod session;

mod investigate;

mod guess;

pub mod facts;

pub mod lab;

pub mod trace;

pub mod runner;

pub mod syntax;

pub use facts::{Facts, Hints};
pub use investigate::{investigate, with_solution};
pub use lab::Lab;
pub use session::{DebugSession, DebugUpdate, ShownRun};
