//! What a running program tells of itself.

use std::fmt;

use super::{PegRole, Role};
use crate::puzzle::{DiskCount, Peg, Tower};

/// A statement of a program. A listing knows which of its lines that is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct LineId(pub u32);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trace {
    /// The line `from` calls one of the listing's functions, which begins at `line`.
    Call {
        from: LineId,
        line: LineId,
        function: usize,
        arguments: Vec<Value>,
        job: Option<Job>,
    },
    /// A line asked whether this is the base case, with the answer.
    Test(LineId, bool),
    /// A line ran, and did nothing else of note.
    Ran(LineId),
    /// One of the listing's variables gets a value.
    Set(usize, Value),
    /// A line tries a move. Its disk may be one that no tower has, or be left unsaid.
    Move {
        line: LineId,
        disk: Option<i32>,
        from: Peg,
        to: Peg,
    },
    /// By the next stop, the program has printed this many bytes.
    Printed(usize),
    Return,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Number(i32),
    Peg(Peg),
    Text(Box<str>),
}

/// A call's arguments by role. A wrong program may ask for no disks or fewer, or name a peg twice.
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

    /// What a peg is to a job that has three.
    pub fn role_of(self, peg: Peg) -> PegRole {
        PegRole::ALL
            .into_iter()
            .find(|&role| self.peg(role) == peg)
            .unwrap_or(PegRole::Aux)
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
