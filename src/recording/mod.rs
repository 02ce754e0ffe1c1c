//! What a program did, whether it is one of ours or a student's.
//!
//! A [`Recording`] is built from a program's traces, one at a time. It has
//! three parts. The [`CallTree`] holds every call with its arguments and its
//! caller. A [`Stop`] is a moment at which a debugger would pause; the screen
//! always shows one stop. The [`MoveHistory`] holds the legal moves and the
//! board after each.
//!
//! Nothing here assumes that a run is right. Each call's [`Job`] and the
//! [`Procedure`] that was run are extra knowledge, which may be absent for a
//! student's program.

mod builder;
mod call_tree;
mod ending;
mod first_violation;
mod history;
mod summary;
mod tree_layout;
mod triangle;

use builder::BuildState;
pub use call_tree::{Call, CallId, CallTree, VariableChange};
pub use ending::{Ending, MoveError, RefusedMove};
pub use history::MoveHistory;
use itertools::Itertools;
pub use summary::CallSummary;
pub use tree_layout::{PlacedCall, TreeLayout, TreeShape};
pub use triangle::{GraphNode, WalkedEdges};

use crate::puzzle::{DiskCount, Tower};
use crate::solver::{Job, LineId, Procedure, Step, Value};

/// A call deeper than this is a stack overflow, as it is in Python.
pub const MAX_DEPTH: usize = 1000;

/// The most disks that a run is recorded and drawn with.
pub const MAX_DISKS: DiskCount = DiskCount::clamped(10);

/// What the innermost call has just done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StopKind {
    Entered,
    /// It tested for the base case.
    Tested {
        is_base: bool,
    },
    Ran,
    /// It is about to make a call.
    Calling,
    /// It made a move, or tried to.
    Moved,
    /// A call has returned to it.
    Resumed,
    /// It was the outermost call, and has returned.
    Finished,
}

/// A moment at which a debugger would pause.
#[derive(Clone, Copy, Debug)]
pub struct Stop {
    pub call: CallId,
    pub line: LineId,
    pub kind: StopKind,
    /// How many moves have been tried so far.
    pub tried: usize,
    /// How many of the recording's `assignments` have been made so far.
    pub assigned: usize,
    /// How many bytes have been printed so far.
    pub printed: usize,
}

/// What is known of a program before it runs, or from analysing its run.
#[derive(Default)]
pub struct Annotations {
    pub procedure: Option<Procedure>,
    /// The lines of the three steps.
    pub steps: [Option<LineId>; 3],
}

#[derive(Debug)]
pub struct Recording {
    pub tower: Tower,
    pub calls: CallTree,
    /// There is always a first stop. The stops go on past an illegal move, as
    /// the program does.
    pub stops: Vec<Stop>,
    /// The moves before the first illegal one.
    pub history: MoveHistory,
    /// Each value that a variable was given, in order, with the variable's
    /// index.
    pub assignments: Vec<(usize, Value)>,
    pub ending: Ending,
    /// The last stop that can be shown. The board cannot follow a run past an
    /// illegal move.
    pub last_stop: usize,
    pub procedure: Option<Procedure>,
    steps: [Option<LineId>; 3],
    /// The outermost call that has a job, or else the whole program.
    pub root: CallId,
    /// The first stop at which a call does something that is not its job.
    pub first_violation: Option<usize>,
    /// It is empty until the recording is finished.
    pub summary: CallSummary,
    state: BuildState,
}

impl Recording {
    pub fn call(&self, id: CallId) -> &Call {
        &self.calls[id.0]
    }

    /// How many moves the run has tried.
    pub fn tried(&self) -> usize {
        self.stops.last().map_or(0, |stop| stop.tried)
    }

    /// How many moves were tried before a call began, and how many by the time
    /// that it ended.
    pub fn moves_around(&self, id: CallId) -> (usize, usize) {
        let call = self.call(id);
        let before = self.stops[call.first_stop].tried;
        let after = call
            .after
            .map_or(self.tried(), |after| self.stops[after].tried);
        (before, after)
    }

    /// Whether a call has no moves left to make, once the run has tried this
    /// many.
    pub fn is_complete(&self, id: CallId, tried: usize) -> bool {
        let call = self.call(id);
        let (before, after) = self.moves_around(id);
        let is_still_running = call.after.is_none() && self.ending == Ending::Unknown;
        match call.job.and_then(Job::tower) {
            // Its later moves have not been recorded yet, so its job must say how many there are.
            Some(tower) if is_still_running => {
                (tried - before) as u128 == tower.disks().fewest_moves()
            }
            _ => tried == after,
        }
    }

    /// The call that a `Calling` stop is about to make, or that a `Resumed`
    /// stop comes back from.
    pub fn inner_at(&self, stop: usize) -> Option<CallId> {
        let neighbour = match self.stops[stop].kind {
            StopKind::Calling => self.stops.get(stop + 1)?,
            StopKind::Resumed => &self.stops[stop - 1],
            _ => return None,
        };
        Some(neighbour.call)
    }

    /// Whether this is a recursion in which every call does its job. Only then
    /// may the narration say why a move is made.
    pub fn is_sound(&self) -> bool {
        self.procedure.is_some() && self.first_violation.is_none()
    }

    /// The step that is on a line. `None` also if the line has several steps on
    /// it.
    pub fn step_on(&self, line: LineId) -> Option<Step> {
        let steps = Step::ALL.into_iter().zip(self.steps);
        let on_line = steps.filter(|&(_, own)| own == Some(line));
        on_line.map(|(step, _)| step).exactly_one().ok()
    }

    /// The tower that a call was asked to move, if it did just that in the
    /// fewest legal moves.
    pub fn moved_tower(&self, id: CallId) -> Option<Tower> {
        let (before, after) = self.moves_around(id);
        let tower = self.call(id).job?.tower()?;
        let peg_after = |made: usize| self.history.board(made).smallest(tower.disks()).whole_on();
        let is_shortest = (after - before) as u128 == tower.disks().fewest_moves();
        let is_legal = after <= self.history.moves().len();
        let has_arrived =
            peg_after(before) == Some(tower.source()) && peg_after(after) == Some(tower.dest());
        (is_shortest && is_legal && has_arrived).then_some(tower)
    }
}
