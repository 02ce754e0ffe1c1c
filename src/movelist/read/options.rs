use super::pattern::Pattern;
use crate::puzzle::Tower;

#[derive(Clone, Debug)]
pub struct Options {
    /// Its pegs are what `source` and `dest` mean in a list.
    pub tower: Tower,
    /// The tower may end on either other peg.
    pub any_goal: bool,
    pub pattern: Option<Pattern>,
    /// The names of A, B and C.
    pub pegs: Option<[String; 3]>,
    pub most_moves: u64,
}

impl Options {
    pub fn peg_names(&self) -> &[String] {
        self.pegs.as_ref().map_or(&[], |names| names)
    }
}
