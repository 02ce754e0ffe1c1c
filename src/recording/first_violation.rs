//! Finds the first moment at which a call does something that is not its job.
//!
//! A job of n disks has only one shortest solution: 2^(n-1) - 1 moves for step
//! 1, one move for step 2, and 2^(n-1) - 1 moves for step 3. So the number of
//! moves that a call has made so far says what it must do next.

use std::ops::Range;

use super::{Recording, StopKind};
use crate::solver::{Job, PegRole, StatementKind, Step};

/// The first of these stops at which a call goes wrong.
pub fn find(recording: &Recording, mut stops: Range<usize>) -> Option<usize> {
    // A loop has no calls to check.
    recording.procedure.as_ref()?;
    stops.find(|&stop| !is_right(recording, stop))
}

fn is_right(recording: &Recording, index: usize) -> bool {
    let stop = recording.stops[index];
    let Some((id, job)) = recording.calls.owner(stop.call) else {
        return true;
    };
    let (moves_before, _) = recording.moves_around(id);
    let done = (stop.tried - moves_before) as u128;
    let needed = job.tower().map_or(0, |tower| tower.disks().fewest_moves());

    let is_about_to_return = recording.call(id).after == Some(index + 1);
    if is_about_to_return && done != needed {
        return false;
    }
    match stop.kind {
        StopKind::Moved => {
            let made = recording.history.numbered(stop.tried);
            done == needed / 2 + 1
                && job
                    .tower()
                    .is_some_and(|tower| made == Some(tower.own_move()))
        }
        StopKind::Calling => {
            let Some(inner) = recording.inner_at(index) else {
                return false;
            };
            // A helper has no job, and may be called at any time.
            let Some(inner_job) = recording.call(inner).job else {
                return true;
            };
            due_call(job, done, needed).is_some_and(|due| is_same(inner_job, due))
        }
        _ => true,
    }
}

/// The recursive call that is due after `done` of the `needed` moves, if one
/// is.
fn due_call(job: Job, done: u128, needed: u128) -> Option<Job> {
    let step = match done {
        _ if needed == 0 => return None,
        0 => Step::First,
        _ if done == needed / 2 + 1 => Step::Third,
        _ => return None,
    };
    match step.kind() {
        StatementKind::Call { count, pegs } => Some(job.inner(count, pegs)),
        StatementKind::Move { .. } => None,
    }
}

/// Compares only the pegs that matter. One disk needs no spare peg, and no
/// disks need no pegs.
fn is_same(job: Job, due: Job) -> bool {
    let pegs_used = match due.count {
        0 => 0,
        1 => 2,
        _ => 3,
    };
    let roles = &PegRole::ALL[..pegs_used];
    job.count == due.count && roles.iter().all(|&role| job.peg(role) == due.peg(role))
}
