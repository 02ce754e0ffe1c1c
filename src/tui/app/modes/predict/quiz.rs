//! One round of questions, with its score.

use std::sync::Arc;

use fastrand::Rng;

use super::pick;
use super::question::{AfterReturn, Answer, Question, QuestionKind};
use crate::puzzle::{Peg, Tower};
use crate::recording::Recording;
use crate::solver::{Procedure, Program, Role, Signature};
use crate::tui::app::playback::{Timeline, Track};
use crate::tui::app::{Action, typed};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Right,
    Wrong,
    Revealed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// `nudged` is set once the class has been reminded to fill every blank.
    Asking {
        question: Question,
        nudged: bool,
    },
    Answered {
        question: Question,
        outcome: Outcome,
    },
    Summary,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub right: usize,
    /// Right and wrong answers; revealed ones are not counted.
    pub answered: usize,
    pub revealed: usize,
}

pub struct Quiz {
    pub(super) timeline: Timeline,
    signature: Arc<Signature>,
    /// One question before each move, with the stop that it is asked at.
    questions: Vec<(usize, Question)>,
    /// The number of the move that the current question comes before. It is one
    /// past the last move during the summary.
    number: usize,
    phase: Phase,
    typed: Answer,
    /// The result of each question. Only the first try counts.
    results: Vec<Option<(QuestionKind, Outcome)>>,
}

impl Quiz {
    pub fn new(textbook: &Procedure, tower: Tower, random: &mut Rng) -> Quiz {
        let timeline = Timeline::new(Recording::of(&Program::Recursion(textbook.clone()), tower));
        let signature = Arc::clone(&textbook.signature);
        let questions = pick::questions(timeline.recording(), random);
        let results = vec![None; questions.len()];
        let mut quiz = Quiz {
            timeline,
            signature,
            questions,
            number: 1,
            phase: Phase::Summary,
            typed: Answer::default(),
            results,
        };
        quiz.go_to(1);
        quiz
    }

    pub(super) fn is_at_start(&self) -> bool {
        self.number == 1 && matches!(self.phase, Phase::Asking { .. })
    }

    pub(super) fn act(&mut self, action: Action) {
        match (action, self.phase) {
            (Action::Forward, Phase::Asking { question, nudged }) => self.settle(question, nudged),
            (Action::Peg(peg), Phase::Asking { question, .. }) => self.type_peg(question, peg),
            (Action::Digit(digit), Phase::Asking { question, .. }) => {
                self.type_digit(question, digit)
            }
            (Action::Erase, Phase::Asking { .. }) if !self.typed.is_empty() => {
                self.typed.erase(self.pegs_before_count())
            }
            (Action::Cancel, Phase::Asking { .. }) => self.go_to(self.number),
            (Action::Forward, _) => self.go_to(self.number + 1),
            (Action::Back | Action::Erase, Phase::Answered { .. }) => self.go_to(self.number),
            (Action::Back | Action::Erase, _) => self.go_to(self.number - 1),
            (Action::First, _) => self.go_to(1),
            (Action::Last, _) => self.go_to(usize::MAX),
            (Action::Seek(made), _) => self.go_to(made.saturating_add(1)),
            _ => {}
        }
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn typed(&self) -> &Answer {
        &self.typed
    }

    pub fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    /// The score for one kind of question, or for all.
    pub fn score(&self, only: Option<QuestionKind>) -> Score {
        let mut score = Score::default();
        for &(_, outcome) in self
            .results
            .iter()
            .flatten()
            .filter(|(kind, _)| only.is_none_or(|only| only == *kind))
        {
            score.right += usize::from(outcome == Outcome::Right);
            score.answered += usize::from(outcome != Outcome::Revealed);
            score.revealed += usize::from(outcome == Outcome::Revealed);
        }
        score
    }

    fn go_to(&mut self, number: usize) {
        let last = self.timeline.last();
        self.number = number.clamp(1, last + 1);
        self.typed = Answer::default();
        self.phase = if self.number > last {
            self.timeline.seek(last);
            Phase::Summary
        } else {
            let (stop, question) = self.questions[self.number - 1];
            self.timeline.go_to_stop(stop);
            Phase::Asking {
                question,
                nudged: false,
            }
        };
    }

    /// Marks the typed answer. An answer with blanks gets one reminder. A
    /// clicker cannot fill them, so the next press reveals the answer.
    fn settle(&mut self, question: Question, nudged: bool) {
        let right = question.answer(&self.signature);
        let outcome = if self.typed.is_empty() || (nudged && !self.typed.fills(&right)) {
            Outcome::Revealed
        } else if !self.typed.fills(&right) {
            self.phase = Phase::Asking {
                question,
                nudged: true,
            };
            return;
        } else if self.typed == right {
            Outcome::Right
        } else {
            Outcome::Wrong
        };
        self.results[self.number - 1].get_or_insert((question.kind(), outcome));
        self.phase = Phase::Answered { question, outcome };
        // The run goes on just far enough to show the answer.
        match question.kind() {
            QuestionKind::NextMove => self.timeline.seek(self.number),
            QuestionKind::NextCall | QuestionKind::Return => _ = self.timeline.next_line(),
            QuestionKind::Count => {}
        }
    }

    fn type_peg(&mut self, question: Question, peg: Peg) {
        if self.typed.pegs.len() < question.answer(&self.signature).pegs.len() {
            self.typed.pegs.push(peg);
        }
    }

    fn pegs_before_count(&self) -> usize {
        self.signature
            .roles()
            .take_while(|&role| role != Role::Count)
            .count()
    }

    /// A digit fills the next blank: as the number, or as a peg with 1, 2, 3
    /// for A, B, C.
    fn type_digit(&mut self, question: Question, digit: u8) {
        let choice = usize::from(digit).checked_sub(1);
        match question.kind() {
            QuestionKind::Count => self.typed.number = typed::append(self.typed.number, digit),
            QuestionKind::Return
                if choice.is_some_and(|choice| choice < AfterReturn::ALL.len()) =>
            {
                self.typed.number = Some(digit.into());
            }
            QuestionKind::Return => {}
            QuestionKind::NextCall
                if self.typed.number.is_none()
                    && (self.typed.pegs.len() >= self.pegs_before_count() || digit > 3) =>
            {
                self.typed.number = Some(digit.into())
            }
            QuestionKind::NextCall | QuestionKind::NextMove => {
                if let Some(&peg) = choice.and_then(|choice| Peg::ALL.get(choice)) {
                    self.type_peg(question, peg);
                }
            }
        }
    }
}
