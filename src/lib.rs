//! The Tower of Hanoi, for teaching recursion.
//!
//! This is the library behind the `hanoi-tui` program. It offers the [`puzzle`] with its rules,
//! and the recursive [`solver`].

// Each part imports only the parts below it.
mod commands;

mod export;

mod terminal;

mod view;

mod app;

mod student;

mod programs;

mod movelist;

mod listing;

mod words;

mod recording;

pub mod solver;

pub mod puzzle;

pub use commands::run;
