//! One question before each move, worked out from the open calls.

use crate::app::playback::{Beat, Step, Timeline, Track};
use crate::app::typed;
use crate::puzzle::{Move, Peg, Tower};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    NextMove,
    NextCall,
    Return,
    Count,
}

impl Kind {
    pub const ALL: [Kind; 4] = [Kind::NextMove, Kind::NextCall, Kind::Return, Kind::Count];

    /// Calls come only before the odd moves, and returns only before the even ones.
    fn before_move(number: usize) -> Kind {
        match number % 16 {
            1 if number == 1 => Kind::NextMove,
            1 | 5 | 9 => Kind::Count,
            3 | 7 | 13 | 15 => Kind::NextCall,
            0 | 2 | 8 | 10 | 12 => Kind::Return,
            _ => Kind::NextMove,
        }
    }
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
    NextMove { answer: Move },
    NextCall { caller: Tower, step: Step, answer: Tower },
    Return { from: Tower, caller: Tower, answer: Sequel },
    Count { call: Tower },
}

/// What has been typed: a number, then peg letters.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Answer {
    pub number: Option<u32>,
    pub pegs: Vec<Peg>,
}

impl Question {
    /// Takes the timeline to the line where the question before move `number` is asked.
    pub fn ask(number: usize, timeline: &mut Timeline) -> Question {
        timeline.seek(number - 1);
        let kind = Kind::before_move(number);
        loop {
            if let Some(question) = Question::here(kind, number, timeline) {
                return question;
            }
            assert!(timeline.next_line(), "no {kind:?} question before move {number}");
        }
    }

    fn here(kind: Kind, number: usize, timeline: &Timeline) -> Option<Question> {
        let mut stack = timeline.stack();
        let call = stack.next()?;
        match (kind, timeline.beat()) {
            (Kind::NextMove, _) => Some(Question::NextMove { answer: timeline.journey().numbered(number)? }),
            (Kind::NextCall, Beat::Calling(step)) => {
                let (first, third) = call.tower.halves()?;
                Some(Question::NextCall {
                    caller: call.tower,
                    step,
                    answer: if step == Step::First { first } else { third },
                })
            }
            (Kind::Count, Beat::Entered) => Some(Question::Count { call: call.tower }),
            (Kind::Return, _) if call.is_complete() => {
                let caller = stack.next()?;
                let answer = if caller.is_complete() { Sequel::Returns } else { Sequel::MovesItsDisk };
                // Of a long chain of returns, sometimes the first is asked and sometimes the last.
                let wanted = answer == Sequel::MovesItsDisk || !number.is_multiple_of(16);
                wanted.then_some(Question::Return { from: call.tower, caller: caller.tower, answer })
            }
            _ => None,
        }
    }

    pub fn kind(&self) -> Kind {
        match self {
            Question::NextMove { .. } => Kind::NextMove,
            Question::NextCall { .. } => Kind::NextCall,
            Question::Return { .. } => Kind::Return,
            Question::Count { .. } => Kind::Count,
        }
    }

    pub fn answer(&self) -> Answer {
        let (number, pegs) = match *self {
            Question::NextMove { answer } => (None, vec![answer.from, answer.to]),
            Question::NextCall { answer, .. } => {
                (Some(answer.disks().get().into()), vec![answer.source(), answer.dest(), answer.aux()])
            }
            Question::Return { answer, .. } => (
                (1..).zip(Sequel::ALL).find(|&(_, choice)| choice == answer).map(|(number, _)| number),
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

    pub fn erase(&mut self) {
        if self.pegs.pop().is_none() {
            self.number = typed::erase(self.number);
        }
    }

    /// Whether every blank that the right answer has is filled.
    pub fn fills(&self, right: &Answer) -> bool {
        self.number.is_some() == right.number.is_some() && self.pegs.len() == right.pegs.len()
    }
}
