use super::read::{MAX_CHECKED_MOVES, Options};
use crate::puzzle::testing::tower;

/// What `check` uses when it is given no options.
pub fn options() -> Options {
    Options {
        tower: tower(1),
        any_goal: false,
        pattern: None,
        pegs: None,
        max_moves: MAX_CHECKED_MOVES,
    }
}
