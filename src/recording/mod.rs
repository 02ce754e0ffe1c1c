//! What a program did: its calls, the places where a debugger would stop, its moves and its ending.
//!
//! Nothing here takes a run to be right. What is known beyond the bare run, such as each call's
//! [`Job`] and the [`Procedure`] that was run, is an annotation that may be absent.

mod builder;
mod departure;
mod diagnosis;
mod journey;
mod triangle;

pub use diagnosis::{Blame, Fix, Repair, first_failure, repairs};
pub use journey::Journey;
pub use triangle::{Node, Trail};

use crate::puzzle::{Disk, Illegal, Peg, Tower};
use crate::solver::{Job, LineId, Procedure, Program, Step, Value};

/// A call on top of this many is a stack overflow, as it is in Python.
pub const DEEPEST: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CallId(pub usize);

#[derive(Debug)]
pub struct Call {
    /// Which of the listing's functions it is.
    pub function: usize,
    pub arguments: Vec<Value>,
    pub job: Option<Job>,
    /// The calling call and line.
    pub caller: Option<(CallId, LineId)>,
    /// The calls under it in the tree, which leaves out the helpers of a call with a job.
    pub inner: Vec<CallId>,
    /// The calls on the stack while it runs, itself included.
    pub depth: usize,
    /// The levels of its part of the tree.
    pub height: usize,
    pub first_stop: usize,
    /// The first stop after it has returned, if it does.
    pub after: Option<usize>,
    /// The stop of the first move that it tries itself, or through a helper.
    pub own_move: Option<usize>,
}

/// What the innermost call has just done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Beat {
    Entered,
    /// It asked whether it is the base case.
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

#[derive(Clone, Copy, Debug)]
pub struct Stop {
    pub call: CallId,
    pub line: LineId,
    pub beat: Beat,
    /// How many moves have been tried.
    pub tried: usize,
    /// How many times a variable has been set.
    pub assigned: usize,
    /// How many bytes have been printed.
    pub printed: usize,
}

/// A move that was tried, and what stopped it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Refusal {
    pub from: Peg,
    pub to: Peg,
    pub breach: Breach,
}

impl Refusal {
    /// Only a disk that is too large gets as far as the peg that refuses it.
    pub fn lifted(self) -> Option<Disk> {
        if let Breach::Rule(Illegal::LargerOnSmaller { disk, .. }) = self.breach {
            Some(disk)
        } else {
            None
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Breach {
    Rule(Illegal),
    /// No tower has a disk with this number.
    NoDisk(i32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Solved,
    /// It returned with the tower not on the goal.
    Short,
    Illegal(Refusal),
    Overflow,
    /// A crash or a limit cut it short.
    Cut,
    /// It ran to its end, and there is no board to hold it to.
    Ended,
    /// It is still being recorded.
    Unknown,
}

/// What is known of a run beyond its traces.
#[derive(Default)]
pub struct Notes {
    pub procedure: Option<Procedure>,
    /// The lines of the three steps.
    pub steps: [Option<LineId>; 3],
    /// How it ended, if the board cannot tell.
    pub ending: Option<Ending>,
}

#[derive(Debug)]
pub struct Recording {
    pub tower: Tower,
    pub calls: Vec<Call>,
    /// Never empty. They go on past an illegal move, as the program does.
    pub stops: Vec<Stop>,
    /// The moves before the first illegal one.
    pub journey: Journey,
    pub assignments: Vec<(usize, Value)>,
    pub ending: Ending,
    /// The last stop that the board can follow.
    pub last_stop: usize,
    pub procedure: Option<Procedure>,
    steps: [Option<LineId>; 3],
    /// The outermost call with a job, or else the whole program.
    pub trunk: CallId,
    /// The first stop at which a call does something that is not its job.
    pub departure: Option<usize>,
}

impl Recording {
    /// Takes the run from the solver thread, which is never slow.
    pub fn of(program: &Program, tower: Tower) -> Recording {
        let procedure = program.procedure().cloned();
        let steps = Step::ALL.map(|step| Some(procedure.as_ref()?.line_of(step)));
        Recording::new(
            tower,
            program.spawn(tower),
            Notes {
                procedure,
                steps,
                ending: None,
            },
        )
    }

    pub fn call(&self, id: CallId) -> &Call {
        &self.calls[id.0]
    }

    /// How many moves the whole run tries.
    pub fn tried(&self) -> usize {
        self.stops.last().map_or(0, |stop| stop.tried)
    }

    /// How many moves were tried before a call, and how many by the time that it ends.
    pub fn moves_around(&self, id: CallId) -> (usize, usize) {
        let call = self.call(id);
        (
            self.stops[call.first_stop].tried,
            call.after
                .map_or(self.tried(), |after| self.stops[after].tried),
        )
    }

    /// The call that a `Calling` stop is about to make, or that a `Resumed` one comes back from.
    pub fn inner_at(&self, stop: usize) -> Option<CallId> {
        let neighbour = match self.stops[stop].beat {
            Beat::Calling => self.stops.get(stop + 1)?,
            Beat::Resumed => &self.stops[stop - 1],
            _ => return None,
        };
        Some(neighbour.call)
    }

    /// Whether it is a recursion in which every call does its job, so that reasons can be given.
    pub fn is_sound(&self) -> bool {
        self.procedure.is_some() && self.departure.is_none()
    }

    /// Nothing for a line that has several steps on it.
    pub fn step_on(&self, line: LineId) -> Option<Step> {
        let mut steps = Step::ALL
            .into_iter()
            .zip(self.steps)
            .filter(|&(_, own)| own == Some(line));
        steps
            .next()
            .filter(|_| steps.next().is_none())
            .map(|(step, _)| step)
    }

    /// The call itself if it has a job, or else the one that it is helping.
    pub fn owner(&self, id: CallId) -> Option<(CallId, Job)> {
        let mut callers = std::iter::successors(Some(id), |&id| Some(self.call(id).caller?.0));
        callers.find_map(|id| Some((id, self.call(id).job?)))
    }

    /// The tower that a call was asked to move, if it did just that by legal moves.
    pub fn moved_tower(&self, id: CallId) -> Option<Tower> {
        let ((before, after), tower) = (self.moves_around(id), self.call(id).job?.tower()?);
        let place = |made: usize| self.journey.board(made).smallest(tower.disks()).whole_on();
        let is_shortest = (after - before) as u128 == tower.disks().fewest_moves()
            && after <= self.journey.moves().len();
        (is_shortest && place(before) == Some(tower.source()) && place(after) == Some(tower.dest()))
            .then_some(tower)
    }
}

#[cfg(test)]
mod tests;
