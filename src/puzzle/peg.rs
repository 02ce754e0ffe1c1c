use std::fmt;

/// One of the three pegs, from left to right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Peg {
    /// The left peg.
    A,
    /// The middle peg.
    B,
    /// The right peg.
    C,
}

impl Peg {
    /// Every peg, from left to right.
    pub const ALL: [Peg; 3] = [Peg::A, Peg::B, Peg::C];

    /// The peg with this letter, in either case.
    pub fn from_letter(letter: char) -> Option<Peg> {
        Peg::ALL
            .into_iter()
            .find(|peg| peg.letter().eq_ignore_ascii_case(&letter))
    }

    /// `'A'`, `'B'` or `'C'`.
    pub const fn letter(self) -> char {
        match self {
            Peg::A => 'A',
            Peg::B => 'B',
            Peg::C => 'C',
        }
    }

    pub(crate) const fn index(self) -> usize {
        self as usize
    }

    /// The peg that is neither this one nor `other`; this one again if they are
    /// the same.
    pub(crate) const fn third(self, other: Peg) -> Peg {
        Peg::ALL[(6 - self.index() - other.index()) % 3]
    }
}

impl fmt::Display for Peg {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(formatter)
    }
}
