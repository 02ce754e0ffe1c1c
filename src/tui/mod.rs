//! The full-screen interface, in three layers. Each uses only those below it.
//!
//! [`terminal`] owns the real terminal and runs the render loop. [`view`] draws
//! the app into a buffer of cells. [`app`] is the state, which keys and time
//! change. Only `terminal` does any input or output, so the other two are
//! tested without one.

pub mod terminal;

pub mod view;

pub mod app;
