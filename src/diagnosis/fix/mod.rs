//! Looks for a small edit after which a wrong program passes every size.
//!
//! A `Candidate` is one such edit. `slips.rs`, `values.rs`, `arguments.rs` and
//! `lines.rs` each propose some for a `Place`, which is one statement.
//! `candidates.rs` puts them in order, and `search.rs` runs them. Proposing is
//! guesswork. Only a candidate that has been run becomes a [`ConfirmedFix`].

mod arguments;
mod candidates;
mod change;
mod diff;
mod lines;
mod place;
mod search;
mod slips;
mod values;

pub use change::{Change, MistakeKind};
pub use diff::{Diff, DiffLine};
pub use search::{Goal, search};

/// An edit that has been run, and passes every size.
#[derive(Clone, Debug)]
pub struct ConfirmedFix {
    pub diff: Diff,
    /// What is changed at the first place, and the mistake that that was.
    pub change: Change,
    pub mistake: MistakeKind,
    /// How many places are changed.
    pub places: usize,
    /// One of them is in the recursive function, or in one that it calls.
    pub is_in_recursion: bool,
}
