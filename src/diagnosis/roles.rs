//! Finds which parameter is the count and which are the pegs, from what the
//! calls do.

use std::collections::HashMap;

use super::AnalysisRequest;
use super::calls::{CallIndex, Calls, EventIndex};
use super::outline::{Outline, TraceLimits};
use super::printed::{PrintedMove, PrintedMoves};
use super::role_search::{Guess, RoleSearch};
use super::source::SourceLines;
use crate::solver::{Job, PegRole, Role, Signature};

/// How good a guess is. The lowest wins, comparing the fields in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    cost: usize,
    is_unusual: bool,
    has_other_count: bool,
    has_no_outline: bool,
}

pub struct Roles {
    pub signature: Signature,
    /// The outermost call of the recursive function.
    pub root: CallIndex,
    /// The job of each call under the root that has one.
    pub jobs: HashMap<CallIndex, Job>,
    /// Absent for a recursion of another shape than a textbook's.
    pub outline: Option<Outline>,
}

impl Roles {
    pub fn first_job(&self) -> Job {
        self.jobs[&self.root]
    }

    pub fn find(
        calls: &Calls<'_>,
        printed: &PrintedMoves,
        move_events: &[EventIndex],
        lines: &SourceLines,
        task: &AnalysisRequest,
    ) -> Option<Roles> {
        let root = root(calls, move_events)?;
        let mut moves: HashMap<CallIndex, Vec<(EventIndex, &PrintedMove)>> = HashMap::new();
        for (&event, made) in move_events.iter().zip(&printed.moves) {
            moves
                .entry(calls.owner_at(event)?)
                .or_default()
                .push((event, made));
        }
        let readable_until = printed
            .broken_at
            .map_or(usize::MAX, |length| calls.printing(length));
        let limits = TraceLimits {
            readable_until,
            shows_moves: printed.is_whole || !printed.moves.is_empty(),
        };
        let search = RoleSearch {
            calls,
            root,
            moves,
            move_events,
            printed,
            limits,
            lines,
            task,
        };
        let names = printed
            .report
            .as_ref()
            .map(|report| &report.reading.peg_names);
        let mut judged: Vec<(Rank, Guess<'_>, Option<Outline>)> = Vec::new();
        for guess in search.guesses(names) {
            let Some((cost, outline)) = search.judge(&guess) else {
                continue;
            };
            let rank = Rank {
                cost,
                is_unusual: !guess.is_usual,
                has_other_count: search.count(guess.count, root) != Some(task.disks.get().into()),
                has_no_outline: outline.is_none(),
            };
            judged.push((rank, guess, outline));
        }
        judged.sort_by_key(|&(rank, ..)| rank);
        let mut judged = judged.into_iter();
        let (rank, guess, outline) = judged.next()?;
        let is_right = outline
            .as_ref()
            .is_none_or(|outline| outline.repairs.is_empty());
        if !is_right && judged.next().is_some_and(|(next, ..)| next == rank) {
            return None;
        }

        let mut signature = calls.log.functions[calls.function?].clone();
        let roles = [Role::Count].into_iter().chain(PegRole::ALL.map(Role::Peg));
        for (&parameter, role) in [guess.count].iter().chain(&guess.pegs).zip(roles) {
            signature.parameters[parameter].role = Some(role);
        }
        let middle = search.middle_place(&guess);
        let jobs = search
            .workers(middle)
            .filter_map(|call| Some((call, search.job(&guess, call)?)))
            .collect();
        Some(Roles {
            signature,
            root,
            jobs,
            outline,
        })
    }
}

/// The outermost call that has every move inside it.
fn root(calls: &Calls<'_>, move_events: &[EventIndex]) -> Option<CallIndex> {
    let outermost = |&event: &EventIndex| {
        calls
            .stack(*calls.places.get(event)?)
            .filter(|&(call, _)| calls.is_recursive(call))
            .last()
    };
    match (
        move_events.first().map(outermost),
        move_events.last().map(outermost),
    ) {
        (Some(first), Some(last)) => {
            Some(first?.0).filter(|&first| last.is_some_and(|(last, _)| last == first))
        }
        _ => (0..calls.spans.len()).find(|&call| calls.is_recursive(call)),
    }
}
