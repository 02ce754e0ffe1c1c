//! What a running program reports: its calls, lines, moves and returns.

use std::fmt;

use super::{PegRole, Role};
use crate::puzzle::{DiskCount, Peg, Tower};

/// Identifies a statement of a program. Each listing knows which of its own
/// lines that is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct LineId(pub u32);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trace {
    /// The line `from` calls one of the listing's functions, which begins at
    /// `line`.
    Call {
        from: LineId,
        line: LineId,
        function: usize,
        arguments: Vec<Value>,
        job: Option<Job>,
    },
    /// A line tested for the base case, with the test's result.
    Test(LineId, bool),
    /// A line ran, and neither called, tested nor moved.
    Ran(LineId),
    /// The listing's variable with this index was given a value.
    Set(usize, Value),
    /// A line tries a move. The disk's number may be invalid, or absent if the
    /// program did not print it.
    Move {
        line: LineId,
        disk: Option<i32>,
        from: Peg,
        to: Peg,
    },
    /// The program's output is this many bytes long at the next stop.
    Printed(usize),
    Return,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    Number(i32),
    Peg(Peg),
    Text(Box<str>),
}

/// A call's arguments by role. A wrong program may ask for no disks or fewer,
/// or name a peg twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Job {
    pub count: i32,
    pegs: [Peg; 3],
}

impl Job {
    pub fn new(count: i32, peg: impl FnMut(PegRole) -> Peg) -> Job {
        Job {
            count,
            pegs: PegRole::ALL.map(peg),
        }
    }

    pub fn peg(self, role: PegRole) -> Peg {
        self.pegs[role as usize]
    }

    pub fn value(self, role: Role) -> Value {
        match role {
            Role::Count => Value::Number(self.count),
            Role::Peg(role) => Value::Peg(self.peg(role)),
        }
    }

    pub fn has_three_pegs(self) -> bool {
        Peg::ALL.iter().all(|peg| self.pegs.contains(peg))
    }

    /// The tower to be moved, if the job makes sense.
    pub fn tower(self) -> Option<Tower> {
        Tower::new(
            DiskCount::new(self.count.try_into().ok()?)?,
            self.peg(PegRole::Source),
            self.peg(PegRole::Dest),
        )
    }
}

impl From<Tower> for Job {
    fn from(tower: Tower) -> Job {
        Job {
            count: tower.disks().get().into(),
            pegs: [tower.source(), tower.dest(), tower.aux()],
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Value::Number(number) => number.fmt(formatter),
            Value::Peg(peg) => peg.fmt(formatter),
            Value::Text(text) => text.fmt(formatter),
        }
    }
}

impl Value {
    /// One that was cut short, or that shows nothing of itself, may differ unseen from another that looks the same.
    pub fn is_shown_whole(&self) -> bool {
        !matches!(self, Value::Text(text) if text.contains("...") || text.starts_with(['<', '?']))
    }
}
