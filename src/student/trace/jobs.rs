//! Compares what each call does with what its job asks of it.

use super::calls::{CallIndex, Calls, EventIndex};
use crate::puzzle::Peg;
use crate::recording::Annotations;
use crate::solver::{BaseCase, Job, LineId, PegRole, Procedure, Signature, StatementKind, Step};
use crate::student::runner::LineNumber;

/// Something that a call does, with its own line.
#[derive(Clone, Copy)]
pub struct Action {
    pub event: EventIndex,
    pub line: LineNumber,
    pub kind: ActionKind,
}

#[derive(Clone, Copy)]
pub enum ActionKind {
    Call(Job),
    Move {
        disk: Option<i32>,
        from: Peg,
        to: Peg,
    },
}

/// A call with three different pegs, its job, and its actions.
pub struct SeenCall {
    pub call: CallIndex,
    pub job: Job,
    pub actions: Vec<Action>,
}

/// A line that was seen to do something other than its call's job asks. That
/// makes it a suspect, and no more.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mismatch {
    pub line: LineNumber,
    /// For a call, the step that was due. `None` for a move.
    pub due_step: Option<Step>,
    /// The function's parameters with their roles, once those are known.
    pub signature: Option<Signature>,
}

/// The lines of a recursion that is laid out as a textbook's: a test, a call, a
/// move and a call.
pub struct TextbookLayout {
    pub base_case: BaseCase,
    pub test: Option<LineNumber>,
    steps: [Option<LineNumber>; 3],
}

impl Action {
    fn is_call(&self) -> bool {
        matches!(self.kind, ActionKind::Call(_))
    }
}

/// Whether a call is the one that this step of a job asks for. Only the pegs
/// that it will use count.
fn is_step(step: Step, job: Job, inner: Job) -> bool {
    let StatementKind::Call { count, pegs } = step.kind() else {
        return false;
    };
    let due = job.inner(count, pegs);
    let used = &PegRole::ALL[..if due.count > 0 { 3 } else { 0 }];
    inner.count == due.count && used.iter().all(|&role| inner.peg(role) == due.peg(role))
}

/// Each line that does not match, once.
pub fn mismatches(seen: &[SeenCall]) -> Vec<Mismatch> {
    let mut found: Vec<Mismatch> = Vec::new();
    for SeenCall { job, actions, .. } in seen {
        let is_only_call = actions.iter().filter(|action| action.is_call()).count() == 1;
        for (place, action) in actions.iter().enumerate() {
            let step = if actions[..place].iter().any(Action::is_call) {
                Step::Third
            } else {
                Step::First
            };
            let is_due = match action.kind {
                // With a call missing, the one that is there may be either.
                ActionKind::Call(inner) => {
                    is_step(step, *job, inner)
                        || (is_only_call && place > 0 && is_step(Step::Third, *job, inner))
                }
                ActionKind::Move { disk, from, to } => {
                    job.count > 0
                        && disk.is_none_or(|disk| disk == job.count)
                        && (from, to) == (job.peg(PegRole::Source), job.peg(PegRole::Dest))
                }
            };
            if !is_due
                && found.iter().all(|known| {
                    known.line != action.line || known.due_step.is_some() != action.is_call()
                })
            {
                found.push(Mismatch {
                    line: action.line,
                    due_step: action.is_call().then_some(step),
                    signature: None,
                });
            }
        }
    }
    found
}

impl TextbookLayout {
    /// `count` is the name of that parameter.
    pub fn of(seen: &[SeenCall], calls: &Calls<'_>, count: &str) -> Option<TextbookLayout> {
        let mut steps: [Option<LineNumber>; 3] = [None; 3];
        let mut base_case = BaseCase::One;
        for SeenCall { job, actions, .. } in seen {
            if !actions.iter().any(Action::is_call) {
                // Several moves with no call are a loop.
                if actions.len() > 1 {
                    return None;
                }
                if job.count == 0 {
                    base_case = BaseCase::Zero;
                }
                continue;
            }
            for (place, action) in actions.iter().enumerate() {
                if action.is_call() == (place == 1)
                    || *steps.get_mut(place)?.get_or_insert(action.line) != action.line
                {
                    return None;
                }
            }
        }
        let root = seen.first()?;
        let opening = calls.spans[root.call].start..root.actions.first()?.event + 1;
        let is_test = |&line: &LineNumber| {
            let words = calls.log.sources.words_on(line);
            words.contains(&count) && (words.contains(&"if") || words.contains(&"?"))
        };
        let test = calls
            .lines_of(root.call, opening)
            .map(|(_, line)| line)
            .filter(is_test)
            .last();
        Some(TextbookLayout {
            base_case,
            test,
            steps,
        })
    }

    pub fn annotations(&self) -> Annotations {
        Annotations {
            procedure: Some(Procedure::textbook(Default::default(), self.base_case)),
            steps: self.steps.map(|line| line.map(LineId)),
        }
    }
}
