//! What can be asked at a stop of the run, and its answer.

use crate::app::typed;
use crate::puzzle::{Move, Peg, Tower};
use crate::recording::{Beat, Recording};
use crate::solver::{Job, Role, Signature, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    NextMove,
    NextCall,
    Return,
    Count,
}

impl Kind {
    pub const ALL: [Kind; 4] = [Kind::NextMove, Kind::NextCall, Kind::Return, Kind::Count];
}

/// What a caller might do when control comes back to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sequel {
    MovesItsDisk,
    StartsOver,
    Returns,
}

impl Sequel {
    /// In the order that the choices are numbered, from 1.
    pub const ALL: [Sequel; 3] = [Sequel::StartsOver, Sequel::MovesItsDisk, Sequel::Returns];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    NextMove {
        call: Tower,
        answer: Move,
    },
    NextCall {
        caller: Tower,
        step: Step,
        answer: Tower,
    },
    Return {
        from: Tower,
        caller: Tower,
        answer: Sequel,
    },
    Count {
        call: Tower,
    },
}

/// What has been typed: a number, and pegs in the order of their blanks.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Answer {
    pub number: Option<u32>,
    pub pegs: Vec<Peg>,
}

impl Question {
    /// The questions about the call that is innermost at a stop.
    pub fn at(recording: &Recording, index: usize) -> Vec<Question> {
        let tower_at = |index: usize| {
            recording
                .call(recording.stops.get(index)?.call)
                .job?
                .tower()
        };
        let (stop, Some(next), Some(call)) = (
            recording.stops[index],
            recording.stops.get(index + 1),
            tower_at(index),
        ) else {
            return Vec::new();
        };
        let count = (stop.beat == Beat::Entered && call.halves().is_some())
            .then_some(Question::Count { call });
        let ahead = match (next.beat, tower_at(index + 1)) {
            (Beat::Moved, _) => recording
                .journey
                .numbered(next.tried)
                .map(|answer| Question::NextMove { call, answer }),
            (Beat::Entered, Some(answer)) => {
                recording.step_on(stop.line).map(|step| Question::NextCall {
                    caller: call,
                    step,
                    answer,
                })
            }
            (Beat::Resumed, Some(caller)) => {
                let answer = if recording.step_on(next.line) == Some(Step::First) {
                    Sequel::MovesItsDisk
                } else {
                    Sequel::Returns
                };
                Some(Question::Return {
                    from: call,
                    caller,
                    answer,
                })
            }
            _ => None,
        };
        count.into_iter().chain(ahead).collect()
    }

    pub fn kind(&self) -> Kind {
        match self {
            Question::NextMove { .. } => Kind::NextMove,
            Question::NextCall { .. } => Kind::NextCall,
            Question::Return { .. } => Kind::Return,
            Question::Count { .. } => Kind::Count,
        }
    }

    pub fn answer(&self, signature: &Signature) -> Answer {
        let (number, pegs) = match *self {
            Question::NextMove { answer, .. } => (None, vec![answer.from, answer.to]),
            Question::NextCall { answer, .. } => {
                let peg = |role: Role| {
                    if let Role::Peg(role) = role {
                        Some(Job::from(answer).peg(role))
                    } else {
                        None
                    }
                };
                (
                    Some(answer.disks().get().into()),
                    signature.roles().filter_map(peg).collect(),
                )
            }
            Question::Return { answer, .. } => (
                (1..)
                    .zip(Sequel::ALL)
                    .find(|&(_, choice)| choice == answer)
                    .map(|(number, _)| number),
                Vec::new(),
            ),
            Question::Count { call } => (Some(call.disks().fewest_moves() as u32), Vec::new()),
        };
        Answer { number, pegs }
    }
}

impl Answer {
    pub fn is_empty(&self) -> bool {
        *self == Answer::default()
    }

    /// `pegs_before` is how many blanks come before the number's.
    pub fn erase(&mut self, pegs_before: usize) {
        if (self.number.is_some() && self.pegs.len() <= pegs_before) || self.pegs.pop().is_none() {
            self.number = typed::erase(self.number);
        }
    }

    /// Whether every blank that the right answer has is filled.
    pub fn fills(&self, right: &Answer) -> bool {
        self.number.is_some() == right.number.is_some() && self.pegs.len() == right.pegs.len()
    }
}
