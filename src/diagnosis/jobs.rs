//! Compares what each call does with what its job asks of it.

use super::calls::{CallIndex, Calls, EventIndex};
use super::source::SourceLines;
use crate::puzzle::Peg;
use crate::recording::Annotations;
use crate::runner::LineNumber;
use crate::solver::{BaseCase, Job, LineId, PegRole, Procedure, Signature, StatementKind, Step};

/// Something that a call does, with its own line.
#[derive(Clone, Copy)]
pub struct Act {
    pub event: EventIndex,
    pub line: LineNumber,
    pub what: What,
}

#[derive(Clone, Copy)]
pub enum What {
    Call(Job),
    Move {
        disk: Option<i32>,
        from: Peg,
        to: Peg,
    },
}

/// A call with three different pegs, its job, and its acts.
pub struct SeenCall {
    pub call: CallIndex,
    pub job: Job,
    pub acts: Vec<Act>,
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

impl Act {
    fn is_call(&self) -> bool {
        matches!(self.what, What::Call(_))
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
    for SeenCall { job, acts, .. } in seen {
        let is_only_call = acts.iter().filter(|act| act.is_call()).count() == 1;
        for (place, act) in acts.iter().enumerate() {
            let step = if acts[..place].iter().any(Act::is_call) {
                Step::Third
            } else {
                Step::First
            };
            let is_due = match act.what {
                // With a call missing, the one that is there may be either.
                What::Call(inner) => {
                    is_step(step, *job, inner)
                        || (is_only_call && place > 0 && is_step(Step::Third, *job, inner))
                }
                What::Move { disk, from, to } => {
                    job.count > 0
                        && disk.is_none_or(|disk| disk == job.count)
                        && (from, to) == (job.peg(PegRole::Source), job.peg(PegRole::Dest))
                }
            };
            if !is_due
                && found.iter().all(|known| {
                    known.line != act.line || known.due_step.is_some() != act.is_call()
                })
            {
                found.push(Mismatch {
                    line: act.line,
                    due_step: act.is_call().then_some(step),
                    signature: None,
                });
            }
        }
    }
    found
}

impl TextbookLayout {
    /// `count` is the name of that parameter.
    pub fn of(
        seen: &[SeenCall],
        calls: &Calls<'_>,
        lines: &SourceLines,
        count: &str,
    ) -> Option<TextbookLayout> {
        let mut steps: [Option<LineNumber>; 3] = [None; 3];
        let mut base_case = BaseCase::One;
        for SeenCall { job, acts, .. } in seen {
            if !acts.iter().any(Act::is_call) {
                // Several moves with no call are a loop.
                if acts.len() > 1 {
                    return None;
                }
                if job.count == 0 {
                    base_case = BaseCase::Zero;
                }
                continue;
            }
            for (place, act) in acts.iter().enumerate() {
                if act.is_call() == (place == 1)
                    || *steps.get_mut(place)?.get_or_insert(act.line) != act.line
                {
                    return None;
                }
            }
        }
        let root = seen.first()?;
        let opening = calls.spans[root.call].start..root.acts.first()?.event + 1;
        let is_test = |&line: &LineNumber| {
            lines.has_word(line, count)
                && (lines.has_word(line, "if") || lines.code(line).contains(" ? "))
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
