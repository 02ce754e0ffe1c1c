//! The recursion as data, so that it can be listed, edited and run whether it
//! is right or wrong.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::PegRole::{self, Aux, Dest, Source};
use super::{Job, LineId, Role, Signature, Trace};

/// The number of disks at which a textbook's recursion stops.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum BaseCase {
    Zero = 0,
    #[default]
    One = 1,
}

/// The three steps of a call that is not the base case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    First = 1,
    Second = 2,
    Third = 3,
}

/// A recursive function in a textbook's shape, perhaps with mistakes in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Procedure {
    pub signature: Arc<Signature>,
    /// The base case of the correct procedure that this one was made from.
    pub base_case: BaseCase,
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
    pub kind: StatementKind,
    /// A statement that is left out keeps its position, so that the editor can
    /// put it back.
    pub is_present: bool,
}

/// What a statement does, in terms of the caller's own parameters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StatementKind {
    /// `pegs` are what it passes as the source, the dest and the aux.
    Call {
        count: CountArgument,
        pegs: [PegRole; 3],
    },
    Move {
        from: PegRole,
        to: PegRole,
    },
}

/// What a call passes as the number of disks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CountArgument {
    /// `n - 1` is `Fewer(1)`, and plain `n` is `Fewer(0)`.
    Fewer(i32),
    Fixed(i32),
}

impl CountArgument {
    pub fn of(self, n: i32) -> i32 {
        match self {
            CountArgument::Fewer(fewer) => n - fewer,
            CountArgument::Fixed(count) => count,
        }
    }
}

impl Job {
    /// The job of a call that this one makes with these arguments.
    pub fn inner(self, count: CountArgument, pegs: [PegRole; 3]) -> Job {
        Job::new(count.of(self.count), |role| self.peg(pegs[role as usize]))
    }
}

impl Step {
    pub const ALL: [Step; 3] = [Step::First, Step::Second, Step::Third];

    /// The statement that a correct procedure has for this step.
    pub fn kind(self) -> StatementKind {
        match self {
            Step::First => StatementKind::Call {
                count: CountArgument::Fewer(1),
                pegs: [Source, Aux, Dest],
            },
            Step::Second => StatementKind::Move {
                from: Source,
                to: Dest,
            },
            Step::Third => StatementKind::Call {
                count: CountArgument::Fewer(1),
                pegs: [Aux, Dest, Source],
            },
        }
    }
}

impl StatementKind {
    /// The text of a call's argument for a role, such as `n - 1` or `aux`.
    pub fn argument(self, role: Role, names: &Signature) -> String {
        match (self, role) {
            (
                StatementKind::Call {
                    count: CountArgument::Fewer(0),
                    ..
                },
                Role::Count,
            )
            | (StatementKind::Move { .. }, _) => names.name_of(role).to_owned(),
            (
                StatementKind::Call {
                    count: CountArgument::Fewer(more @ ..0),
                    ..
                },
                Role::Count,
            ) => {
                format!("{} + {}", names.count(), -more)
            }
            (
                StatementKind::Call {
                    count: CountArgument::Fewer(fewer),
                    ..
                },
                Role::Count,
            ) => {
                format!("{} - {fewer}", names.count())
            }
            (
                StatementKind::Call {
                    count: CountArgument::Fixed(count),
                    ..
                },
                Role::Count,
            ) => count.to_string(),
            (StatementKind::Call { pegs, .. }, Role::Peg(role)) => {
                names.peg(pegs[role as usize]).to_owned()
            }
        }
    }
}

impl Default for Procedure {
    fn default() -> Procedure {
        Procedure::textbook(Arc::default(), BaseCase::default())
    }
}

impl Procedure {
    pub const HEADER: LineId = LineId(1);
    pub const TEST: LineId = LineId(2);
    pub const BASE_MOVE: LineId = LineId(3);
    pub const BASE_RETURN: LineId = LineId(4);
    pub const BODY: [LineId; 3] = [LineId(5), LineId(6), LineId(7)];

    pub fn textbook(signature: Arc<Signature>, base_case: BaseCase) -> Procedure {
        Procedure {
            signature,
            base_case,
            stops_at: Some(base_case as i32),
            base_move: Statement {
                kind: Step::Second.kind(),
                is_present: base_case == BaseCase::One,
            },
            base_returns: true,
            body: Step::ALL.map(|step| Statement {
                kind: step.kind(),
                is_present: true,
            }),
        }
    }

    /// The correct procedure that this one started from.
    pub fn corrected(&self) -> Procedure {
        Procedure::textbook(Arc::clone(&self.signature), self.base_case)
    }

    /// The index of a step in the body. The earlier call counts as step 1,
    /// wherever the move is.
    pub fn place_of(&self, step: Step) -> usize {
        let own_move = self
            .body
            .iter()
            .position(|statement| matches!(statement.kind, StatementKind::Move { .. }));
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

    /// Runs the body of a call that has been entered, up to and including its
    /// return.
    ///
    /// A wrong procedure may never end by itself, so `emit` must stop it.
    pub fn run<B>(
        &self,
        job: Job,
        emit: &mut impl FnMut(Trace) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let is_base = self.stops_at == Some(job.count);
        if self.stops_at.is_some() {
            emit(Trace::Test(Procedure::TEST, is_base))?;
        }
        if is_base {
            let disk = if self.base_case == BaseCase::One {
                1
            } else {
                job.count
            };
            self.perform(self.base_move, Procedure::BASE_MOVE, disk, job, emit)?;
        }
        let returns_early = is_base && self.base_returns;
        if !returns_early {
            for (statement, line) in self.body.into_iter().zip(Procedure::BODY) {
                self.perform(statement, line, job.count, job, emit)?;
            }
        } else if self.base_case == BaseCase::Zero {
            // A base case of 0 is listed with a `return` statement, which gets a stop. A
            // base case of 1 is listed with an `else`, which does not.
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
        match statement.kind {
            _ if !statement.is_present => ControlFlow::Continue(()),
            StatementKind::Move { from, to } => emit(Trace::Move {
                line,
                disk: Some(disk),
                from: job.peg(from),
                to: job.peg(to),
            }),
            StatementKind::Call { count, pegs } => {
                let inner = job.inner(count, pegs);
                emit(Trace::entering(&self.signature, line, inner))?;
                self.run(inner, emit)
            }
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
