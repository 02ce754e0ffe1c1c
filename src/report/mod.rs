//! What `check` and `grade` write: text for people, and JSON, CSV and
//! Gradescope's format for programs.
//!
//! [`check`] reports on move lists, and [`grade`] on programs. `rows.rs` has
//! the tables that both use. `pasteable.rs` builds the `replay` and `debug`
//! commands that a report suggests. Nothing here runs or judges anything, and
//! everything writes to a `Write` or returns text.

pub mod check;
pub mod grade;
pub mod gradebook;
pub mod pasteable;
mod rows;

pub use pasteable::{Goal, ReadingFlags};
