//! The first moment at which a call does something that is not its job.
//!
//! A job of n disks has one shortest way: 2^(n-1) - 1 moves for step 1, one move, and as many
//! again. So the number of moves that a call has behind it says what it must do next.

use super::{Beat, Recording};
use crate::solver::{Deed, Job, PegRole, Step};

pub fn find(recording: &Recording) -> Option<usize> {
    // A loop has no steps to be held to.
    recording.procedure.as_ref()?;
    (0..=recording.last_stop).find(|&stop| !is_due(recording, stop))
}

fn is_due(recording: &Recording, index: usize) -> bool {
    let stop = recording.stops[index];
    let Some((id, job)) = recording.owner(stop.call) else {
        return true;
    };
    let done = (stop.tried - recording.moves_around(id).0) as u128;
    let all = job.tower().map_or(0, |tower| tower.disks().fewest_moves());
    let is_last = recording.call(id).after == Some(index + 1);
    let fits = match stop.beat {
        Beat::Moved => {
            done == all / 2 + 1
                && job.tower().is_some_and(|tower| {
                    recording.journey.numbered(stop.tried) == Some(tower.own_move())
                })
        }
        Beat::Calling => recording.inner_at(index).is_some_and(|inner| {
            recording.call(inner).job.is_none_or(|inner| {
                all > 0 && inner_jobs(job, done, all / 2).any(|due| is_same(inner, due))
            })
        }),
        _ => true,
    };
    fits && (!is_last || done == all)
}

/// The calls that may come next.
fn inner_jobs(job: Job, done: u128, half: u128) -> impl Iterator<Item = Job> {
    let due = [(0, Step::First), (half + 1, Step::Third)];
    due.into_iter()
        .filter(move |&(after, _)| after == done)
        .filter_map(move |(_, step)| match step.deed() {
            Deed::Call { count, pegs } => Some(job.inner(count, pegs)),
            Deed::Move { .. } => None,
        })
}

/// One disk needs no spare peg, and no disks need no pegs at all.
fn is_same(job: Job, due: Job) -> bool {
    let needed = match due.count {
        0 => 0,
        1 => 2,
        _ => 3,
    };
    job.count == due.count
        && PegRole::ALL[..needed]
            .iter()
            .all(|&role| job.peg(role) == due.peg(role))
}
