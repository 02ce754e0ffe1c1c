//! Finds the event of the log that made each move.
//!
//! Usually that is the event during which the move was printed. But some
//! programs collect their moves in a list, and print them all at the end. Those
//! moves are matched to the calls in order, provided that the calls' arguments
//! agree with them.

use std::collections::HashMap;

use super::calls::{CallIndex, Calls, EventIndex};
use super::printed::PrintedMove;
use crate::puzzle::{DiskCount, Peg};
use crate::student::runner::LoggedValue;

pub fn attribute_moves(calls: &Calls<'_>, moves: &[PrintedMove]) -> Vec<EventIndex> {
    let direct: Vec<EventIndex> = moves.iter().map(|made| calls.printing(made.end)).collect();
    let were_collected = direct.windows(2).any(|two| two[0] == two[1])
        || direct.iter().any(|&event| calls.owner_at(event).is_none());
    if were_collected {
        match_collected_moves(calls, moves).unwrap_or(direct)
    } else {
        direct
    }
}

/// Whether calls with a count of 0 make moves, in a run whose first call had
/// the count that was asked for.
pub fn are_at_zero(calls: &Calls<'_>, move_events: &[EventIndex], disks: DiskCount) -> bool {
    let Some(first) = (0..calls.spans.len()).find(|&call| calls.is_recursive(call)) else {
        return false;
    };
    let is_at_zero = |parameter: usize| {
        let has =
            |call: CallIndex, count: u8| calls.arguments(call)[parameter].text.parse() == Ok(count);
        has(first, disks.get())
            && move_events
                .iter()
                .filter_map(|&event| calls.owner_at(event))
                .any(|call| has(call, 0))
            && calls.spans[first]
                .recursive_calls
                .iter()
                .all(|&inner| !has(inner, disks.get()))
    };
    (0..calls.arguments(first).len()).any(is_at_zero)
}

/// A stretch of a call between two of its recursive calls. It comes before the
/// call with index `before`, or after the last.
#[derive(Clone, Copy)]
struct Gap {
    call: CallIndex,
    before: usize,
}

/// Matches collected moves to the calls. `None` if no arrangement agrees with
/// the calls' arguments.
fn match_collected_moves(calls: &Calls<'_>, moves: &[PrintedMove]) -> Option<Vec<EventIndex>> {
    let recursive = || (0..calls.spans.len()).filter(|&call| calls.is_recursive(call));
    let is_leaf = |call: CallIndex| calls.spans[call].recursive_calls.is_empty();
    // The number of moves shows which calls move: all of them, all but the base
    // cases, or only the base cases.
    let movers = [[true, true], [true, false], [false, true]].map(|moves| {
        recursive()
            .filter(|&call| moves[usize::from(is_leaf(call))])
            .collect::<Vec<CallIndex>>()
    });
    let movers = movers
        .into_iter()
        .find(|movers| movers.len() == moves.len())?;
    // The move belongs between the two recursive calls, but a wrong program may
    // have it before or after them.
    [1, 0, 2].into_iter().find_map(|before: usize| {
        let mut missing_lines: Vec<Gap> = movers
            .iter()
            .map(|&call| Gap {
                call,
                before: before.min(calls.spans[call].recursive_calls.len()),
            })
            .collect();
        missing_lines.sort_by_key(|&gap| events(calls, gap).start);
        let of_kind = |leaves: bool| {
            missing_lines
                .iter()
                .zip(moves)
                .filter(move |(gap, _)| is_leaf(gap.call) == leaves)
        };
        let pegs = [false, true].map(|leaves| {
            peg_parameters(calls, of_kind(leaves).map(|(gap, made)| (gap.call, made)))
        });
        missing_lines
            .iter()
            .map(|&gap| {
                Some(collecting_line(
                    calls,
                    gap,
                    pegs[usize::from(is_leaf(gap.call))]?,
                ))
            })
            .collect()
    })
}

fn events(calls: &Calls<'_>, Gap { call, before }: Gap) -> std::ops::Range<EventIndex> {
    let call = &calls.spans[call];
    let last = calls.places.len();
    let start = before.checked_sub(1).map_or(call.start, |earlier| {
        calls.spans[call.recursive_calls[earlier]]
            .end
            .unwrap_or(last)
    });
    start
        ..call
            .recursive_calls
            .get(before)
            .map_or(call.end.unwrap_or(last), |&inner| calls.spans[inner].start)
}

/// Finds the source and dest parameters: two whose values always go with the
/// same pegs of these moves.
fn peg_parameters<'a>(
    calls: &Calls<'_>,
    moves: impl Iterator<Item = (CallIndex, &'a PrintedMove)> + Clone,
) -> Option<[usize; 2]> {
    let count = calls.log.functions[calls.function?].parameters.len();
    let agree = |&[from, to]: &[usize; 2]| {
        let mut pegs: HashMap<Key<'_>, Peg> = HashMap::new();
        let mut values = moves
            .clone()
            .flat_map(|(call, made)| [(call, from, made.from), (call, to, made.to)]);
        values.all(|(call, parameter, peg)| {
            *pegs
                .entry(key(&calls.arguments(call)[parameter]))
                .or_insert(peg)
                == peg
        }) && pegs.len() <= 3
    };
    // A wrong program may name one peg twice, which is tried last.
    (1..=count)
        .flat_map(|apart| (0..count).map(move |from| [from, (from + apart) % count]))
        .find(agree)
}

/// What identifies an argument as a peg: its identity if it is an object, or
/// else its text. A list stays the same peg whatever is in it.
pub type Key<'a> = Result<u64, &'a str>;

pub fn key(argument: &LoggedValue) -> Key<'_> {
    argument.identity.ok_or(argument.unquoted())
}

/// The event at which a move was collected: the line that names both pegs and
/// makes no call, or else the last line of the gap.
fn collecting_line(calls: &Calls<'_>, gap: Gap, pegs: [usize; 2]) -> EventIndex {
    let events = events(calls, gap);
    let function = &calls.log.functions[calls.tree[gap.call].function];
    let mut own = calls.lines_of(gap.call, events.clone());
    let collects = |&(_, line): &(EventIndex, u32)| {
        let words = calls.log.sources.words_on(line);
        pegs.iter()
            .all(|&peg| words.contains(&function.parameters[peg].name.as_str()))
            && !words.contains(&function.name.as_str())
    };
    own.find(collects)
        .map_or(events.end.saturating_sub(1), |(event, _)| event)
}
