//! Compares one of our own `Procedure`s, as a teacher has edited it, with the
//! two correct ones, and finds the fewest lines to change.

use crate::puzzle::{DiskCount, Tower};
use crate::recording::{Ending, Recording};
use crate::solver::{LineId, Procedure, Program, Signature, Step};

/// A procedure that solves every tower up to this size counts as right.
const PROVING_DISKS: DiskCount = DiskCount::clamped(5);

/// One change to one line of a procedure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Repair {
    pub line: LineId,
    pub fix: Fix,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fix {
    /// The base case is missing. It should stop at this count.
    AddBaseCase(i32),
    StopAt(i32),
    BaseMoves,
    BaseMovesNothing,
    BaseReturns,
    /// The line should be this step, as the textbook has it.
    Do(Step),
    MoveBetweenCalls,
    /// The two calls should change places. This is the line of the other call.
    ExchangeCalls(LineId),
}

/// A repair in the terms of the program on screen: with its line numbers and
/// its names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Blame {
    /// How many lines need changing, of which this is the first.
    pub bugs: usize,
    pub line: usize,
    /// A `LineId` inside it holds a line's number in the listing.
    pub fix: Fix,

    pub names: Signature,
    /// The call that the fix is about, as it should be written.
    pub call: String,
}

impl Blame {
    /// `number_of` gives a statement's line number in the listing. `None` if
    /// there is nothing to repair.
    pub fn new(
        repairs: &[Repair],
        names: &Signature,
        number_of: impl Fn(LineId) -> usize,
    ) -> Option<Blame> {
        let Repair { line, fix } = *repairs.first()?;
        let fix = match fix {
            Fix::ExchangeCalls(other) => Fix::ExchangeCalls(LineId(number_of(other) as u32)),
            _ => fix,
        };
        let call = names.call_of(fix.step().kind());
        Some(Blame {
            bugs: repairs.len(),
            line: number_of(line),
            fix,

            names: names.clone(),
            call,
        })
    }
}

impl Fix {
    /// The step that belongs on the line, if the fix is about a call.
    pub fn step(self) -> Step {
        if let Fix::Do(step) = self {
            step
        } else {
            Step::First
        }
    }
}

/// The repairs that turn a procedure into the nearer of the two correct ones,
/// from the first line down.
pub fn repairs(procedure: &Procedure) -> Vec<Repair> {
    let ways = [procedure.corrected(), procedure.other_textbook()]
        .map(|right| differences(procedure, &right));
    ways.into_iter().min_by_key(Vec::len).unwrap_or_default()
}

fn differences(wrong: &Procedure, right: &Procedure) -> Vec<Repair> {
    let mut repairs: Vec<Repair> = Vec::new();
    let mut add = |is_needed: bool, line: LineId, fix: Fix| {
        if is_needed {
            repairs.push(Repair { line, fix });
        }
    };

    let has_base = wrong.stops_at.is_some();
    let count = right.base_case as i32;
    add(
        wrong.stops_at != right.stops_at,
        Procedure::TEST,
        if has_base {
            Fix::StopAt(count)
        } else {
            Fix::AddBaseCase(count)
        },
    );
    let base_fix = if right.base_move.is_present {
        Fix::BaseMoves
    } else {
        Fix::BaseMovesNothing
    };
    add(
        has_base && !wrong.base_move.does_as(right.base_move),
        Procedure::BASE_MOVE,
        base_fix,
    );
    add(
        has_base && !wrong.base_returns,
        Procedure::BASE_RETURN,
        Fix::BaseReturns,
    );

    let does = |step: Step, other: Step| {
        wrong.body[wrong.place_of(step)] == right.body[right.place_of(other)]
    };
    let are_exchanged = does(Step::First, Step::Third) && does(Step::Third, Step::First);
    add(
        are_exchanged,
        wrong.line_of(Step::First),
        Fix::ExchangeCalls(wrong.line_of(Step::Third)),
    );
    add(
        wrong.place_of(Step::Second) != 1,
        wrong.line_of(Step::Second),
        Fix::MoveBetweenCalls,
    );
    for step in Step::ALL
        .into_iter()
        .filter(|&step| step == Step::Second || !are_exchanged)
    {
        add(!does(step, step), wrong.line_of(step), Fix::Do(step));
    }
    repairs.sort_by_key(|repair| repair.line);
    repairs
}

/// The smallest tower that a procedure does not solve.
pub fn first_failure(procedure: &Procedure) -> Option<DiskCount> {
    let program = Program::Recursion(procedure.clone());
    let mut sizes = PROVING_DISKS.iter().map(|disk| disk.and_smaller());
    sizes.find(|&disks| Recording::of(&program, Tower::standard(disks)).ending != Ending::Solved)
}
