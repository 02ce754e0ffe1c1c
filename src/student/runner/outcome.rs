//! What a case's call returned, and what it did to the lists that it was given.
//!
//! When `HANOI_TUI_OUTCOME` is set, a driver ends the output with this, in JSON between two marks:
//!
//! ```text
//! [RETURNED, {"POSITION": [BEFORE, AFTER], ...}]
//! ```
//!
//! It writes `?` for a result that has no structure, such as a pointer.

use std::collections::BTreeMap;

use super::Data;
use super::call_result::MARK;

/// An argument's place in a call, from 1.
pub type Position = usize;

#[derive(Clone, Debug, Default)]
pub enum Outcome {
    /// There was no call, or the program ended inside it.
    #[default]
    Unfinished,
    Unwritable,
    Returned(Data, BTreeMap<Position, GivenList>),
}

#[derive(Clone, Debug, serde::Deserialize)]
pub struct GivenList {
    pub before: Data,
    pub after: Data,
}

impl Outcome {
    /// Takes it out of a call's output.
    pub fn take_from(output: &mut Vec<u8>) -> Outcome {
        let Some((start, end)) = marks(output) else {
            return Outcome::Unfinished;
        };
        let written = serde_json::from_slice(&output[start + 1..end]);
        output.drain(start..=end);
        written.map_or(Outcome::Unwritable, |(value, lists)| {
            Outcome::Returned(value, lists)
        })
    }
}

fn marks(output: &[u8]) -> Option<(usize, usize)> {
    let mut marks = memchr::memrchr_iter(MARK, output);
    let end = marks.next()?;
    Some((marks.next()?, end))
}
