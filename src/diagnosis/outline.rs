//! The `Procedure` that acts as the student's calls do, if there is one.

use super::calls::{CallIndex, Calls, EventIndex};
use super::repairs::{Repair, repairs};
use super::source::SourceLines;
use crate::puzzle::Peg;
use crate::recording::Annotations;
use crate::runner::LineNumber;
use crate::solver::{
    BaseCase, CountArgument, Job, LineId, PegRole, Procedure, Statement, StatementKind, Step,
};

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

/// How much of a run can be seen.
#[derive(Clone, Copy)]
pub struct TraceLimits {
    /// From this event on, the moves could not be read.
    pub readable_until: EventIndex,
    /// Not so if it may have collected its moves, and has not come to print
    /// them.
    pub shows_moves: bool,
}

pub struct Outline {
    pub procedure: Procedure,
    pub repairs: Vec<Repair>,
    /// The line that tests the count.
    pub test: Option<LineNumber>,
    /// An example of each statement that was seen to run, and the call that ran
    /// it.
    pub base_move: Option<(CallIndex, Act)>,
    pub body: [Option<(CallIndex, Act)>; 3],
}

/// A call with three different pegs, its job, and its acts.
type Seen = (CallIndex, Job, Vec<Act>);

impl Act {
    fn is_call(&self) -> bool {
        matches!(self.what, What::Call(_))
    }

    /// In the caller's roles. The count is read both ways, since one example
    /// cannot tell `n - 1` from `2`.
    fn statement_kinds(&self, job: Job) -> [StatementKind; 2] {
        match self.what {
            What::Call(inner) => {
                let pegs = PegRole::ALL.map(|role| job.role_of(inner.peg(role)));
                [
                    CountArgument::Fewer(job.count.saturating_sub(inner.count)),
                    CountArgument::Fixed(inner.count),
                ]
                .map(|count| StatementKind::Call { count, pegs })
            }
            // A deed has no disk of its own, so a wrong disk is put down as a move that goes
            // nowhere.
            What::Move {
                disk: Some(disk), ..
            } if disk != job.count && job.count > 0 => {
                [StatementKind::Move {
                    from: PegRole::Source,
                    to: PegRole::Source,
                }; 2]
            }
            What::Move { from, to, .. } => {
                [StatementKind::Move {
                    from: job.role_of(from),
                    to: job.role_of(to),
                }; 2]
            }
        }
    }
}

impl Outline {
    /// `count` is the name of that parameter.
    pub fn of(
        seen: &[Seen],
        limits: TraceLimits,
        calls: &Calls<'_>,
        lines: &SourceLines,
        count: &str,
    ) -> Option<Outline> {
        let (root, _, first_acts) = seen.first()?;
        let has_ended = |call: CallIndex| {
            calls.spans[call]
                .end
                .is_some_and(|end| end < limits.readable_until)
        };
        let opening = calls.spans[*root].start
            ..first_acts.first().map_or(
                calls.spans[*root].end.unwrap_or(calls.places.len()),
                |act| act.event + 1,
            );
        let is_test = |&line: &LineNumber| {
            lines.has_word(line, count)
                && (lines.has_word(line, "if") || lines.code(line).contains(" ? "))
        };
        let test = calls
            .lines_of(*root, opening)
            .map(|(_, line)| line)
            .filter(is_test)
            .last();
        // A compiler drops a test that leads to nothing.
        let test =
            test.or_else(|| (calls.spans[*root].line..first_acts.first()?.line).rfind(is_test));

        // A base case that does not return shows as a move that only the calls with one
        // disk begin with.
        let falls_through = |(_, job, acts): &&Seen| {
            job.count == 1
                && acts.iter().any(Act::is_call)
                && !acts[0].is_call()
                && first_acts
                    .first()
                    .is_some_and(|first| first.line != acts[0].line)
        };
        let stops = |(call, _, acts): &&Seen| has_ended(*call) && !acts.iter().any(Act::is_call);
        let fallen = seen.iter().find(falls_through);
        let base = fallen.or(seen
            .iter()
            .filter(stops)
            .max_by_key(|(_, job, _)| job.count));
        let stops_at = base.map(|(_, job, _)| job.count);
        let general: Vec<&Seen> = seen
            .iter()
            .filter(|(_, job, _)| Some(job.count) > stops_at)
            .collect();
        // Without an inner call it may be a loop, unless it only never got as far.
        let name = &calls.log.functions[calls.tree[*root].function].name;
        if !first_acts.iter().any(Act::is_call)
            && (first_acts.len() > 1 || lines.mentions(name) < 3)
        {
            return None;
        }

        let mut procedure = Procedure::default();
        let base_move = base.and_then(|(call, job, acts)| Some((*call, *job, *acts.first()?)));
        if let Some((_, job, act)) = base_move {
            procedure.base_move.kind = act.statement_kinds(job)[0];
        }
        let is_alike = |(_, job, acts): &&Seen| match acts[..] {
            [] => base_move.is_none(),
            [only] => {
                base_move.is_some() && only.statement_kinds(*job)[0] == procedure.base_move.kind
            }
            _ => false,
        };
        if fallen.is_none()
            && !seen
                .iter()
                .filter(|(call, job, _)| Some(job.count) == stops_at && has_ended(*call))
                .all(|seen| is_alike(&seen))
        {
            return None;
        }
        // Where either textbook is one line away, the text and the disk that is printed
        // say which was meant.
        let is_zero = match (stops_at, base_move) {
            (
                Some(0),
                Some((
                    ..,
                    Act {
                        what: What::Move { disk, .. },
                        ..
                    },
                )),
            ) => disk == Some(0),
            (Some(1), None) => !test.is_some_and(|test| lines.is_gap(test + 1)),
            (_, base_move) => base_move.is_none() && stops_at.is_some(),
        };
        procedure.base_case = if is_zero {
            BaseCase::Zero
        } else {
            BaseCase::One
        };
        procedure.stops_at = stops_at;
        procedure.base_returns = fallen.is_none();
        procedure.base_move.is_present = base_move.is_some()
            || stops_at.is_none()
            || (stops_at == Some(1) && !limits.shows_moves);

        let is_complete = general.iter().any(|(call, ..)| has_ended(*call));
        let body = in_places(statements(&general, has_ended)?, is_complete)?;
        procedure.body = body.map(|(statement, _)| statement);
        procedure.body[procedure.place_of(Step::Second)].is_present |= !limits.shows_moves;
        let mut repairs = repairs(&procedure);
        // A base case that was never reached may be right, if a call goes past it or
        // the run has only begun.
        let is_endless = seen.iter().any(|(_, job, _)| job.count < 0);
        if stops_at.is_none() && (!is_endless || (test.is_some() && repairs.len() > 1)) {
            repairs.retain(|repair| repair.line != Procedure::TEST);
        }
        let base_move = base_move.map(|(call, _, act)| (call, act));
        let mut outline = Outline {
            procedure,
            repairs,
            test,
            base_move,
            body: body.map(|(_, example)| example),
        };
        outline.merge_repairs(calls);
        Some(outline)
    }

    pub fn moves_at_zero(&self) -> bool {
        self.procedure.stops_at == Some(0) && self.base_move.is_some()
    }

    pub fn example_of(&self, line: LineId) -> Option<(CallIndex, Act)> {
        match Procedure::BODY.iter().position(|&own| own == line) {
            Some(place) => self.body[place],
            None => self.base_move.filter(|_| line == Procedure::BASE_MOVE),
        }
    }

    /// The line that prints both the base case's move and step 2, if one does
    /// and both are wrong.
    pub fn shared_print(&self, calls: &Calls<'_>) -> Option<LineNumber> {
        let printing = |line: LineId| Some(calls.places[self.example_of(line)?.1.event].1);
        let own = self.procedure.line_of(Step::Second);
        let base = self.procedure.base_move.kind;
        let is_same_mistake = base != Step::Second.kind()
            && base == self.procedure.body[self.procedure.place_of(Step::Second)].kind;
        printing(own)
            .filter(|&line| is_same_mistake && printing(Procedure::BASE_MOVE) == Some(line))
    }

    fn merge_repairs(&mut self, calls: &Calls<'_>) {
        if self.shared_print(calls).is_some() {
            self.repairs
                .retain(|repair| repair.line != Procedure::BASE_MOVE);
        }
    }

    pub fn annotations(&self) -> Annotations {
        let line =
            |step: Step| self.body[self.procedure.place_of(step)].map(|(_, act)| LineId(act.line));
        Annotations {
            procedure: Some(self.procedure.clone()),
            steps: Step::ALL.map(line),
        }
    }
}

type Example = Option<(CallIndex, Act)>;

/// The one sequence of deeds that all these calls go through, as far as each
/// has got.
fn statements(
    general: &[&Seen],
    has_ended: impl Fn(CallIndex) -> bool,
) -> Option<Vec<(StatementKind, Example)>> {
    let Some((example, job, acts)) = general.iter().rev().max_by_key(|(_, _, acts)| acts.len())
    else {
        return Some(Vec::new());
    };
    if general
        .iter()
        .any(|(call, _, own)| has_ended(*call) && own.len() < acts.len())
    {
        return None;
    }
    let statement = |(place, act): (usize, &Act)| {
        let is_shared = |kind: &StatementKind| {
            general.iter().all(|(_, job, acts)| {
                acts.get(place)
                    .is_none_or(|act| act.statement_kinds(*job).contains(kind))
            })
        };
        Some((
            act.statement_kinds(*job).into_iter().find(is_shared)?,
            Some((*example, *act)),
        ))
    };
    acts.iter().enumerate().map(statement).collect()
}

/// Two calls and a move. Those that were not seen are missing if some call ran
/// to its end, and else taken to be right.
fn in_places(
    mut seen: Vec<(StatementKind, Example)>,
    is_complete: bool,
) -> Option<[(Statement, Example); 3]> {
    let is_move = |(kind, _): &(StatementKind, Example)| matches!(kind, StatementKind::Move { .. });
    let add = |place: usize, step: Step, seen: &mut Vec<(StatementKind, Example)>| {
        seen.insert(place.min(seen.len()), (step.kind(), None))
    };
    if seen.iter().all(is_move) || (seen.len() == 2 && is_move(&seen[0]) && is_complete) {
        add(
            if is_complete { 0 } else { seen.len() },
            Step::First,
            &mut seen,
        );
    }
    if !seen.iter().any(is_move) {
        add(1, Step::Second, &mut seen);
    }
    if seen.len() == 2 {
        add(2, Step::Third, &mut seen);
    }
    let body: [(StatementKind, Example); 3] = seen.try_into().ok()?;
    let statement = |(kind, example): (StatementKind, Example)| {
        (
            Statement {
                kind,
                is_present: example.is_some() || !is_complete,
            },
            example,
        )
    };
    (body.iter().filter(|&place| is_move(place)).count() == 1).then(|| body.map(statement))
}
