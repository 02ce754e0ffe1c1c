use std::iter;
use std::time::Duration;

use super::{Flight, Journey, Track};
use crate::puzzle::Tower;
use crate::solver::{Event, Solver};

/// How many moves are kept ready past the cursor, for the panel that lists what is coming.
const LOOKAHEAD: usize = 64;

/// The three steps of a call with more than one disk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    First = 1,
    Second = 2,
    Third = 3,
}

/// What the innermost call has just done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Beat {
    Entered,
    /// It asked whether `n == 1`.
    Tested,
    /// It is about to call itself for this step.
    Calling(Step),
    Moved,
    /// The call for this step has returned to it.
    Resumed(Step),
    /// The outermost call has returned.
    Finished,
}

/// A call on the stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OpenCall {
    pub tower: Tower,
    /// The step that it is on: none in a base case, or before step 1.
    pub step: Option<Step>,
    /// How many of its own moves, and its inner calls' moves, have been made.
    pub done: usize,
}

impl OpenCall {
    pub fn is_complete(&self) -> bool {
        self.done as u128 == self.tower.disks().fewest_moves()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct CallId(usize);

#[derive(Debug)]
struct Call {
    tower: Tower,
    caller: Option<(CallId, Step)>,
    moves_before: usize,
}

/// A place where a debugger would stop.
#[derive(Clone, Copy, Debug)]
struct Stop {
    call: CallId,
    beat: Beat,
    made: usize,
}

/// The solver's events so far, and a cursor into them: the only record of where the class is.
#[derive(Debug)]
pub struct Timeline {
    tower: Tower,
    solver: Solver,
    calls: Vec<Call>,
    /// The innermost call that is open after the newest event.
    receiving: Option<CallId>,
    stops: Vec<Stop>,
    journey: Journey,
    cursor: usize,
}

impl Timeline {
    pub fn new(tower: Tower) -> Timeline {
        let mut timeline = Timeline {
            tower,
            solver: Solver::spawn(tower),
            calls: Vec::new(),
            receiving: None,
            stops: Vec::new(),
            journey: Journey::new(tower.start(), tower.dest()),
            cursor: 0,
        };
        timeline.receive_past(0);
        timeline
    }

    pub fn tower(&self) -> Tower {
        self.tower
    }

    pub fn journey(&self) -> &Journey {
        &self.journey
    }

    pub fn beat(&self) -> Beat {
        self.stops[self.cursor].beat
    }

    pub fn is_at_start(&self) -> bool {
        self.cursor == 0
    }

    /// The open calls, innermost first.
    pub fn stack(&self) -> impl Iterator<Item = OpenCall> {
        self.open_calls().map(|(_, call)| call)
    }

    pub fn innermost(&self) -> Option<OpenCall> {
        self.stack().next()
    }

    /// Returns whether there was a next line.
    pub fn next_line(&mut self) -> bool {
        let more = self.cursor + 1 < self.stops.len();
        self.cursor += usize::from(more);
        self.receive_past(self.position());
        more
    }

    pub fn previous_line(&mut self) {
        self.cursor = self.cursor.saturating_sub(1);
    }

    /// Runs the next of the three steps of the innermost call that has moves left to make.
    /// Returns the tower that the step moved, if it was a call.
    pub fn next_step(&mut self) -> Option<Tower> {
        let Some((id, call)) = self.open_calls().find(|(_, call)| !call.is_complete()) else {
            while self.next_line() {}
            return None;
        };
        let (beat, moved) = match call.tower.halves() {
            Some((first, _)) if call.done == 0 => (Beat::Resumed(Step::First), Some(first)),
            Some((_, third)) if call.done as u128 > third.disks().fewest_moves() => {
                (Beat::Resumed(Step::Third), Some(third))
            }
            _ => (Beat::Moved, None),
        };
        self.run_until(|stop| stop.call == id && stop.beat == beat);
        moved
    }

    /// Runs until the innermost call has returned. Returns its tower if all of it moved just now.
    pub fn finish_call(&mut self) -> Option<Tower> {
        let (id, call) = self.open_calls().next()?;
        let caller = self.calls[id.0].caller.map(|(caller, _)| caller);
        self.run_until(|stop| Some(stop.call) == caller);
        (call.done == 0).then_some(call.tower)
    }

    fn run_until(&mut self, arrived: impl Fn(Stop) -> bool) {
        while self.next_line() && !arrived(self.stops[self.cursor]) {}
    }

    fn open_calls(&self) -> impl Iterator<Item = (CallId, OpenCall)> {
        let stop = self.stops[self.cursor];
        let innermost = match stop.beat {
            Beat::Finished => None,
            Beat::Calling(step) | Beat::Resumed(step) => Some((stop.call, Some(step))),
            Beat::Moved if self.calls[stop.call.0].tower.halves().is_some() => {
                Some((stop.call, Some(Step::Second)))
            }
            Beat::Entered | Beat::Tested | Beat::Moved => Some((stop.call, None)),
        };
        let caller =
            |(id, _): &(CallId, Option<Step>)| self.calls[id.0].caller.map(|(id, step)| (id, Some(step)));
        iter::successors(innermost, caller).map(move |(id, step)| {
            let call = &self.calls[id.0];
            (id, OpenCall { tower: call.tower, step, done: stop.made - call.moves_before })
        })
    }

    fn receive_past(&mut self, made: usize) {
        while self.journey.moves().len() < made + LOOKAHEAD
            && let Some(event) = self.solver.next()
        {
            self.record(event);
        }
    }

    fn record(&mut self, event: Event) {
        let moves_before = self.journey.moves().len();
        match (event, self.receiving) {
            (Event::Call(tower), caller) => {
                let caller = caller.map(|id| {
                    let has_moved = moves_before > self.calls[id.0].moves_before;
                    (id, if has_moved { Step::Third } else { Step::First })
                });
                if let Some((id, step)) = caller {
                    self.add_stop(id, Beat::Calling(step));
                }
                let id = CallId(self.calls.len());
                self.calls.push(Call { tower, caller, moves_before });
                self.receiving = Some(id);
                self.add_stop(id, Beat::Entered);
                self.add_stop(id, Beat::Tested);
            }
            (Event::Move(step), Some(id)) => {
                self.journey.push(step).expect("the solver makes only legal moves");
                self.add_stop(id, Beat::Moved);
            }
            (Event::Return, Some(id)) => {
                let caller = self.calls[id.0].caller;
                self.receiving = caller.map(|(caller, _)| caller);
                match caller {
                    Some((caller, step)) => self.add_stop(caller, Beat::Resumed(step)),
                    None => self.add_stop(id, Beat::Finished),
                }
            }
            (Event::Move(_) | Event::Return, None) => unreachable!("the solver begins with a call"),
        }
    }

    fn add_stop(&mut self, call: CallId, beat: Beat) {
        self.stops.push(Stop { call, beat, made: self.journey.moves().len() });
    }
}

impl Track for Timeline {
    fn position(&self) -> usize {
        self.stops[self.cursor].made
    }

    fn last(&self) -> usize {
        self.tower.disks().fewest_moves() as usize
    }

    /// The first stop with that many moves made is the move itself, so its call is innermost.
    fn seek(&mut self, position: usize) {
        self.receive_past(position);
        self.cursor = self.stops.partition_point(|stop| stop.made < position);
    }

    fn flight_to(&self, position: usize, duration: Duration) -> Option<Flight> {
        self.journey.flight(position, duration)
    }
}

#[cfg(test)]
mod tests;
