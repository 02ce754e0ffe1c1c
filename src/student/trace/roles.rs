//! Finds which parameter is the count and which are the pegs, from what the
//! calls do.

use std::collections::HashMap;

use super::AnalysisRequest;
use super::calls::{CallIndex, Calls, EventIndex};
use super::jobs::{Mismatch, TextbookLayout};
use super::printed::{PrintedMove, PrintedMoves};
use super::role_search::{Fit, Guess, RoleSearch};
use crate::solver::{Job, PegRole, Role, Signature};

/// How good a guess is. The lowest wins, comparing the fields in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    cost: usize,
    is_unusual: bool,
    has_other_count: bool,
    has_no_layout: bool,
    /// How many parameters have names that suggest another role.
    misnamed: usize,
}

pub struct Roles {
    pub signature: Signature,
    /// The outermost call of the recursive function.
    pub root: CallIndex,
    /// The job of each call under the root that has one.
    pub jobs: HashMap<CallIndex, Job>,
    /// Absent for a recursion of another shape than a textbook's.
    pub layout: Option<TextbookLayout>,
    pub mismatches: Vec<Mismatch>,
    /// The first call to end without having made the moves of its job.
    pub failed_call: Option<CallIndex>,
}

impl Roles {
    pub fn first_job(&self) -> Job {
        self.jobs[&self.root]
    }

    pub fn find(
        calls: &Calls<'_>,
        printed: &PrintedMoves,
        move_events: &[EventIndex],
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

        let search = RoleSearch {
            calls,
            root,
            moves,
            move_events,
            printed,
            readable_until,
            task,
        };
        let names = printed
            .report
            .as_ref()
            .map(|report| &report.reading.peg_names);
        let mut signature = calls.log.functions[calls.function?].clone();
        let mut judged: Vec<(Rank, Guess<'_>, Fit)> = Vec::new();
        for guess in search.guesses(names) {
            let Some(fit) = search.judge(&guess) else {
                continue;
            };
            let is_misnamed = |&(parameter, role): &(usize, Role)| {
                Role::named(&signature.parameters[parameter].name)
                    .is_some_and(|named| named != role)
            };
            let rank = Rank {
                cost: fit.cost,
                is_unusual: !guess.is_usual,
                has_other_count: search.count(guess.count, root) != Some(task.disks.get().into()),
                has_no_layout: fit.layout.is_none(),
                misnamed: roles_of(&guess).filter(is_misnamed).count(),
            };
            judged.push((rank, guess, fit));
        }
        judged.sort_by_key(|&(rank, ..)| rank);
        let mut judged = judged.into_iter();
        let (
            rank,
            guess,
            Fit {
                mut mismatches,
                mut layout,
                ..
            },
        ) = judged.next()?;
        if !mismatches.is_empty() && judged.next().is_some_and(|(next, ..)| next == rank) {
            return None;
        }
        for (parameter, role) in roles_of(&guess) {
            signature.parameters[parameter].role = Some(role);
        }
        for mismatch in &mut mismatches {
            mismatch.signature = Some(signature.clone());
        }
        let middle = search.middle_place(&guess);
        let jobs: HashMap<CallIndex, Job> = search
            .workers(middle)
            .filter_map(|call| Some((call, search.job(&guess, call)?)))
            .collect();
        let shows_moves = printed.fault.is_none() || printed.broken_at.is_some();
        let ended = jobs.keys().filter_map(|&call| {
            Some((
                calls.spans[call].end.filter(|&end| end < readable_until)?,
                call,
            ))
        });
        let failed = ended.filter(|&(_, call)| {
            shows_moves && jobs[&call].tower().is_some() && !search.does_its_job(&guess, call)
        });
        let failed_call = failed.min().map(|(_, call)| call);
        // What a test decided is inferred from the count, which holds only in a sound
        // run.
        if let Some(layout) = layout
            .as_mut()
            .filter(|_| failed_call.is_some() || !mismatches.is_empty() || printed.moves.is_empty())
        {
            layout.test = None;
        }
        Some(Roles {
            signature,
            root,
            jobs,
            layout,
            mismatches,
            failed_call,
        })
    }
}

/// Each parameter that a guess gives a role, with that role.
fn roles_of(guess: &Guess<'_>) -> impl Iterator<Item = (usize, Role)> {
    let pegs = guess.pegs.iter().copied().zip(PegRole::ALL.map(Role::Peg));
    [(guess.count, Role::Count)].into_iter().chain(pegs)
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
