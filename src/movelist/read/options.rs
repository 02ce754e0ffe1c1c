//! What the user has said about how to read a list.

use super::pattern::Pattern;
use crate::puzzle::Tower;

#[derive(Clone, Debug)]
pub struct Options {
    /// The tower's pegs are what the words `source` and `dest` mean in a list.
    pub tower: Tower,
    /// The tower may end on either other peg.
    pub any_goal: bool,
    pub pattern: Option<Pattern>,
    /// The names of A, B and C.
    pub pegs: Option<[String; 3]>,
    pub max_moves: u64,
}

impl Options {
    pub fn peg_names(&self) -> &[String] {
        self.pegs.as_ref().map_or(&[], |names| names)
    }
}

/// The most moves that a replay takes, since it keeps every line and board in
/// memory.
pub const MAX_REPLAYED_MOVES: u64 = 100_000;
