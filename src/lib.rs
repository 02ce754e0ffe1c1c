//! The Tower of Hanoi, for teaching recursion.
//!
//! This is the library behind the `hanoi-tui` program. It offers the [`puzzle`]
//! with its rules, and the recursive [`solver`].

// Each part imports only the parts below it.
mod cli;

mod tui;

mod export;

mod report;

mod grading;

mod student;

mod blame;

mod movelist;

mod listing;

mod i18n;

mod recording;

pub mod solver;

pub mod puzzle;

pub use cli::run;
