//! What can be asked at a stop of the run, and its answer.

use crate::puzzle::{Move, Peg, Tower};
use crate::recording::{Recording, StopKind};
use crate::solver::{Job, Role, Signature, Step};
use crate::tui::app::typed;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum QuestionKind {
    NextMove,
    NextCall,
    Return,
    Count,
}

impl QuestionKind {
    pub const ALL: [QuestionKind; 4] = [
        QuestionKind::NextMove,
        QuestionKind::NextCall,
        QuestionKind::Return,
        QuestionKind::Count,
    ];
}

/// What a caller might do when control comes back to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AfterReturn {
    MovesItsDisk,
    StartsOver,
    Returns,
}

impl AfterReturn {
    /// In the order that the choices are numbered, from 1.
    pub const ALL: [AfterReturn; 3] = [
        AfterReturn::StartsOver,
        AfterReturn::MovesItsDisk,
        AfterReturn::Returns,
    ];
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
        answer: AfterReturn,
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
        let stop = recording.stops[index];
        let (Some(next), Some(call)) = (recording.stops.get(index + 1), tower_at(index)) else {
            return Vec::new();
        };
        let count = (stop.kind == StopKind::Entered && call.halves().is_some())
            .then_some(Question::Count { call });
        let ahead = match (next.kind, tower_at(index + 1)) {
            (StopKind::Moved, _) => recording
                .history
                .numbered(next.tried)
                .map(|answer| Question::NextMove { call, answer }),
            (StopKind::Entered, Some(answer)) => {
                recording.step_on(stop.line).map(|step| Question::NextCall {
                    caller: call,
                    step,
                    answer,
                })
            }
            (StopKind::Resumed, Some(caller)) => {
                let answer = if recording.step_on(next.line) == Some(Step::First) {
                    AfterReturn::MovesItsDisk
                } else {
                    AfterReturn::Returns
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

    pub fn kind(&self) -> QuestionKind {
        match self {
            Question::NextMove { .. } => QuestionKind::NextMove,
            Question::NextCall { .. } => QuestionKind::NextCall,
            Question::Return { .. } => QuestionKind::Return,
            Question::Count { .. } => QuestionKind::Count,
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
                    .zip(AfterReturn::ALL)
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

    /// Erases the last blank that was filled. `pegs_before` is how many peg
    /// blanks come before the number's.
    pub fn erase(&mut self, pegs_before: usize) {
        let is_number_last = self.number.is_some() && self.pegs.len() <= pegs_before;
        if is_number_last || self.pegs.is_empty() {
            self.number = typed::erase(self.number);
        } else {
            self.pegs.pop();
        }
    }

    /// Whether every blank that the right answer has is filled.
    pub fn fills(&self, right: &Answer) -> bool {
        self.number.is_some() == right.number.is_some() && self.pegs.len() == right.pegs.len()
    }
}
