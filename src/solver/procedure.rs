//! The recursion as data, so that it can be listed, edited and run whether it is right or wrong.

use std::ops::ControlFlow;
use std::sync::Arc;

use clap::ValueEnum;

use super::PegRole::{self, Aux, Dest, Source};
use super::{Job, LineId, Role, Signature, Trace};

/// Where a textbook stops.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum Base {
    #[value(name = "0")]
    Zero = 0,
    #[default]
    #[value(name = "1")]
    One = 1,
}

/// The three steps of a call that is not the base case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    First = 1,
    Second = 2,
    Third = 3,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Procedure {
    pub signature: Arc<Signature>,
    /// The textbook that it started from.
    pub book: Base,
    /// The count that the base case tests for, if there is a base case.
    pub stops_at: Option<i32>,
    pub base_move: Statement,
    /// Whether the base case ends the call, by a `return` or an `else`.
    pub base_returns: bool,
    /// Two calls and a move, in any order.
    pub body: [Statement; 3],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Statement {
    pub deed: Deed,
    /// One that is left out keeps its place, so that it can be put back.
    pub is_present: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    /// `pegs` are what it passes as the source, the dest and the aux.
    Call {
        count: Count,
        pegs: [PegRole; 3],
    },
    Move {
        from: PegRole,
        to: PegRole,
    },
}

/// What a call passes as the number of disks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    /// This many fewer than the caller's.
    Fewer(i32),
    Fixed(i32),
}

impl Count {
    pub fn of(self, n: i32) -> i32 {
        match self {
            Count::Fewer(fewer) => n - fewer,
            Count::Fixed(count) => count,
        }
    }
}

impl Job {
    /// The job of a call that this one makes with these arguments.
    pub fn inner(self, count: Count, pegs: [PegRole; 3]) -> Job {
        Job::new(count.of(self.count), |role| self.peg(pegs[role as usize]))
    }
}

impl Step {
    pub const ALL: [Step; 3] = [Step::First, Step::Second, Step::Third];

    pub fn deed(self) -> Deed {
        match self {
            Step::First => Deed::Call {
                count: Count::Fewer(1),
                pegs: [Source, Aux, Dest],
            },
            Step::Second => Deed::Move {
                from: Source,
                to: Dest,
            },
            Step::Third => Deed::Call {
                count: Count::Fewer(1),
                pegs: [Aux, Dest, Source],
            },
        }
    }
}

impl Deed {
    /// What a call passes for a role, in the caller's names.
    pub fn argument(self, role: Role, names: &Signature) -> String {
        match (self, role) {
            (
                Deed::Call {
                    count: Count::Fewer(0),
                    ..
                },
                Role::Count,
            )
            | (Deed::Move { .. }, _) => names.name_of(role).to_owned(),
            (
                Deed::Call {
                    count: Count::Fewer(more @ ..0),
                    ..
                },
                Role::Count,
            ) => {
                format!("{} + {}", names.count(), -more)
            }
            (
                Deed::Call {
                    count: Count::Fewer(fewer),
                    ..
                },
                Role::Count,
            ) => {
                format!("{} - {fewer}", names.count())
            }
            (
                Deed::Call {
                    count: Count::Fixed(count),
                    ..
                },
                Role::Count,
            ) => count.to_string(),
            (Deed::Call { pegs, .. }, Role::Peg(role)) => names.peg(pegs[role as usize]).to_owned(),
        }
    }
}

impl Default for Procedure {
    fn default() -> Procedure {
        Procedure::textbook(Arc::default(), Base::default())
    }
}

impl Procedure {
    pub const HEADER: LineId = LineId(1);
    pub const TEST: LineId = LineId(2);
    pub const BASE_MOVE: LineId = LineId(3);
    pub const BASE_RETURN: LineId = LineId(4);
    pub const BODY: [LineId; 3] = [LineId(5), LineId(6), LineId(7)];

    pub fn textbook(signature: Arc<Signature>, book: Base) -> Procedure {
        Procedure {
            signature,
            book,
            stops_at: Some(book as i32),
            base_move: Statement {
                deed: Step::Second.deed(),
                is_present: book == Base::One,
            },
            base_returns: true,
            body: Step::ALL.map(|step| Statement {
                deed: step.deed(),
                is_present: true,
            }),
        }
    }

    /// The correct procedure that this one started from.
    pub fn corrected(&self) -> Procedure {
        Procedure::textbook(Arc::clone(&self.signature), self.book)
    }

    /// Where a step is in the body. The earlier call is step 1, wherever the move is.
    pub fn place_of(&self, step: Step) -> usize {
        let own_move = self
            .body
            .iter()
            .position(|statement| matches!(statement.deed, Deed::Move { .. }));
        match (step, own_move.unwrap_or(1)) {
            (Step::First, own_move) => usize::from(own_move == 0),
            (Step::Second, own_move) => own_move,
            (Step::Third, own_move) => 2 - usize::from(own_move == 2),
        }
    }

    pub fn line_of(&self, step: Step) -> LineId {
        Procedure::BODY[self.place_of(step)]
    }

    pub fn step_on(&self, line: LineId) -> Option<Step> {
        Step::ALL
            .into_iter()
            .find(|&step| self.line_of(step) == line)
    }

    /// Runs the call that line `from` makes. A wrong procedure may never end by itself: `emit` must
    /// stop it.
    pub fn run<B>(
        &self,
        from: LineId,
        job: Job,
        emit: &mut impl FnMut(Trace) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        emit(Trace::entering(&self.signature, from, job))?;
        let is_base = self.stops_at == Some(job.count);
        if self.stops_at.is_some() {
            emit(Trace::Test(Procedure::TEST, is_base))?;
        }
        if is_base {
            let disk = if self.book == Base::One { 1 } else { job.count };
            self.perform(self.base_move, Procedure::BASE_MOVE, disk, job, emit)?;
        }
        if !(is_base && self.base_returns) {
            for (statement, line) in self.body.into_iter().zip(Procedure::BODY) {
                self.perform(statement, line, job.count, job, emit)?;
            }
        } else if self.book == Base::Zero {
            // That book writes `return`, where the other has an `else`, which is not a statement.
            emit(Trace::Ran(Procedure::BASE_RETURN))?;
        }
        emit(Trace::Return)
    }

    fn perform<B>(
        &self,
        statement: Statement,
        line: LineId,
        disk: i32,
        job: Job,
        emit: &mut impl FnMut(Trace) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        match statement.deed {
            _ if !statement.is_present => ControlFlow::Continue(()),
            Deed::Move { from, to } => emit(Trace::Move {
                line,
                disk: Some(disk),
                from: job.peg(from),
                to: job.peg(to),
            }),
            Deed::Call { count, pegs } => self.run(line, job.inner(count, pegs), emit),
        }
    }
}

impl Trace {
    pub(super) fn entering(signature: &Signature, from: LineId, job: Job) -> Trace {
        let arguments = signature.roles().map(|role| job.value(role)).collect();
        Trace::Call {
            from,
            line: Procedure::HEADER,
            function: 0,
            arguments,
            job: Some(job),
        }
    }
}
