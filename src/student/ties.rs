//! Which event made each move.
//!
//! Mostly it is the one that was running when the move was printed. If the moves come out in a
//! heap, they were collected first; then they are dealt out to the calls, provided that the calls'
//! arguments agree.

use std::collections::HashMap;

use super::calls::{CallIndex, Calls, EventIndex};
use super::printed::Made;
use super::source::Lines;
use crate::programs::Argument;
use crate::puzzle::{DiskCount, Peg};

pub fn tie(calls: &Calls<'_>, moves: &[Made], lines: &Lines) -> Vec<EventIndex> {
    let direct: Vec<EventIndex> = moves.iter().map(|made| calls.printing(made.end)).collect();
    let is_heap = direct.windows(2).any(|two| two[0] == two[1])
        || direct.iter().any(|&event| calls.owner_at(event).is_none());
    is_heap
        .then(|| dealt(calls, moves, lines))
        .flatten()
        .unwrap_or(direct)
}

/// Whether calls with no disks make moves, in a run whose first call had the number that was asked
/// for.
pub fn are_at_zero(calls: &Calls<'_>, ties: &[EventIndex], disks: DiskCount) -> bool {
    let Some(first) = (0..calls.all.len()).find(|&call| calls.is_recursive(call)) else {
        return false;
    };
    let is_at_zero = |parameter: usize| {
        let has = |call: CallIndex, count: u8| {
            calls.all[call].arguments[parameter].text.parse() == Ok(count)
        };
        has(first, disks.get())
            && ties
                .iter()
                .filter_map(|&tie| calls.owner_at(tie))
                .any(|call| has(call, 0))
            && calls.all[first]
                .inner
                .iter()
                .all(|&inner| !has(inner, disks.get()))
    };
    (0..calls.all[first].arguments.len()).any(is_at_zero)
}

/// A stretch of a call in which it makes no inner call: before the one with this index, or after
/// the last.
#[derive(Clone, Copy)]
struct Gap {
    call: CallIndex,
    before: usize,
}

fn dealt(calls: &Calls<'_>, moves: &[Made], lines: &Lines) -> Option<Vec<EventIndex>> {
    let recursive = || (0..calls.all.len()).filter(|&call| calls.is_recursive(call));
    let is_leaf = |call: CallIndex| calls.all[call].inner.is_empty();
    // Which calls move: all of them, all but the base cases, or only the base cases.
    let movers = [[true, true], [true, false], [false, true]].map(|moves| {
        recursive()
            .filter(|&call| moves[usize::from(is_leaf(call))])
            .collect::<Vec<CallIndex>>()
    });
    let movers = movers
        .into_iter()
        .find(|movers| movers.len() == moves.len())?;
    // Between the calls, or wrongly before or after them.
    [1, 0, 2].into_iter().find_map(|before: usize| {
        let mut gaps: Vec<Gap> = movers
            .iter()
            .map(|&call| Gap {
                call,
                before: before.min(calls.all[call].inner.len()),
            })
            .collect();
        gaps.sort_by_key(|&gap| events(calls, gap).start);
        let of_kind = |leaves: bool| {
            gaps.iter()
                .zip(moves)
                .filter(move |(gap, _)| is_leaf(gap.call) == leaves)
        };
        let pegs = [false, true].map(|leaves| {
            peg_parameters(calls, of_kind(leaves).map(|(gap, made)| (gap.call, made)))
        });
        gaps.iter()
            .map(|&gap| {
                Some(collecting_line(
                    calls,
                    gap,
                    pegs[usize::from(is_leaf(gap.call))]?,
                    lines,
                ))
            })
            .collect()
    })
}

fn events(calls: &Calls<'_>, Gap { call, before }: Gap) -> std::ops::Range<EventIndex> {
    let (call, last) = (&calls.all[call], calls.places.len());
    let start = before.checked_sub(1).map_or(call.start, |earlier| {
        calls.all[call.inner[earlier]].end.unwrap_or(last)
    });
    start
        ..call
            .inner
            .get(before)
            .map_or(call.end.unwrap_or(last), |&inner| calls.all[inner].start)
}

/// Two parameters of which each value always goes with one peg, as the move's source and its dest.
fn peg_parameters<'a>(
    calls: &Calls<'_>,
    moves: impl Iterator<Item = (CallIndex, &'a Made)> + Clone,
) -> Option<[usize; 2]> {
    let count = calls.log.functions[calls.function?].parameters.len();
    let agree = |&[from, to]: &[usize; 2]| {
        let mut pegs: HashMap<Key<'_>, Peg> = HashMap::new();
        let mut values = moves
            .clone()
            .flat_map(|(call, made)| [(call, from, made.from), (call, to, made.to)]);
        values.all(|(call, parameter, peg)| {
            *pegs
                .entry(key(&calls.all[call].arguments[parameter]))
                .or_insert(peg)
                == peg
        }) && pegs.len() <= 3
    };
    // A wrong program may name one peg twice, which is tried last.
    (1..=count)
        .flat_map(|apart| (0..count).map(move |from| [from, (from + apart) % count]))
        .find(agree)
}

/// What tells one argument from another: a list stays the same peg whatever is in it.
pub type Key<'a> = Result<u64, &'a str>;

pub fn key(argument: &Argument) -> Key<'_> {
    argument.identity.ok_or(&argument.text)
}

/// The line that names both pegs and makes no call, or else the last that has run.
fn collecting_line(calls: &Calls<'_>, gap: Gap, pegs: [usize; 2], lines: &Lines) -> EventIndex {
    let (events, function) = (
        events(calls, gap),
        &calls.log.functions[calls.all[gap.call].function],
    );
    let mut own = calls.lines_of(gap.call, events.clone());
    let collects = |&(_, line): &(EventIndex, u32)| {
        pegs.iter()
            .all(|&peg| lines.has_word(line, &function.parameters[peg].name))
            && !lines.has_word(line, &function.name)
    };
    own.find(collects)
        .map_or(events.end.saturating_sub(1), |(event, _)| event)
}
