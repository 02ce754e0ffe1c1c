//! A recorded run, and the stop in it that is on screen.

use std::borrow::Cow;
use std::iter;
use std::ops::ControlFlow;
use std::time::Duration;

use super::{Flight, Track};
use crate::listing::Listing;
use crate::puzzle::Tower;
use crate::recording::{CallId, Ending, Recording, RefusedMove, Stop, StopKind};
use crate::solver::{Job, LineId, Step, Trace, Value};

/// On the way to a stack overflow, playback shows every call until the stack is
/// this much deeper than the tower needs. After that it skips ahead, doubling
/// the depth each time.
const CALLS_PAST_THE_BASE: usize = 6;

/// A call on the stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OpenCall {
    pub id: CallId,
    pub job: Option<Job>,
    /// The line that the call is on, and which of the three steps that line is.
    pub line: LineId,
    pub step: Option<Step>,
    /// How many moves the call has tried so far, including those of its inner
    /// calls.
    pub done: usize,
    /// The call has no moves left to make.
    pub is_complete: bool,
}

impl OpenCall {
    pub fn tower(&self) -> Option<Tower> {
        self.job?.tower()
    }
}

pub struct Variable<'a> {
    pub name: &'a str,
    pub value: Cow<'a, str>,
    /// The step that led to this stop gave it its value.
    pub has_changed: bool,
}

/// A recording and a cursor into its stops. The board, the running line, the
/// stack and the narration are all worked out from the cursor.
#[derive(Debug)]
pub struct Timeline {
    recording: Recording,
    /// The stops that playback and the arrow keys go by. Position 0 is the
    /// start, and position k is usually move k.
    marks: Vec<usize>,
    cursor: usize,
    /// A waiting call whose variables are shown, and the stop at which it was chosen.
    selected: Option<(CallId, usize)>,
}

impl Timeline {
    pub fn new(recording: Recording) -> Timeline {
        Timeline {
            marks: marks(&recording),
            recording,
            cursor: 0,
            selected: None,
        }
    }

    /// Adds traces from the solver thread. The cursor stays where it is.
    pub fn extend(&mut self, mut traces: impl Iterator<Item = Trace>) {
        let first_new = self.recording.last_stop + 1;
        match traces.try_for_each(|trace| self.recording.receive(trace)) {
            ControlFlow::Continue(()) => self.marks.extend(move_stops(&self.recording, first_new)),
            ControlFlow::Break(()) => self.marks = marks(&self.recording),
        }
    }

    /// Makes playback stop at each call and return too, so that the class sees
    /// the stack grow and unwind.
    pub fn mark_every_call(&mut self) {
        let is_marked = |&stop: &usize| {
            !matches!(
                self.recording.stops[stop].kind,
                StopKind::Tested { .. } | StopKind::Ran | StopKind::Calling
            )
        };
        self.marks = (0..=self.recording.last_stop).filter(is_marked).collect();
    }

    /// Makes playback go line by line, for a program that has no moves to go
    /// by.
    pub fn mark_every_stop(&mut self) {
        self.marks = (0..=self.recording.last_stop).collect();
    }

    /// The waiting call whose variables are shown. Any step leaves it.
    pub fn selected_call(&self) -> Option<CallId> {
        self.selected
            .filter(|&(_, stop)| stop == self.cursor)
            .map(|(id, _)| id)
    }

    /// `None`, or the running call, goes back to that.
    pub fn select(&mut self, id: Option<CallId>) {
        let is_waiting = |id: &CallId| self.stack().skip(1).any(|open| open.id == *id);
        self.selected = id.filter(is_waiting).map(|id| (id, self.cursor));
    }

    /// Selects the call that is this many further out, or further in.
    pub fn select_outwards(&mut self, steps: isize) {
        let open: Vec<CallId> = self.stack().map(|open| open.id).collect();
        let place = open
            .iter()
            .position(|&id| Some(id) == self.selected_call())
            .unwrap_or(0);
        self.select(
            open.get(place.saturating_add_signed(steps))
                .or(open.last())
                .copied(),
        );
    }

    /// The selected or running call's variables, beginning with its parameters.
    pub fn variables<'a>(&'a self, listing: &'a Listing) -> Vec<Variable<'a>> {
        let stop = self.stop();
        let call = self
            .recording
            .call(self.selected_call().unwrap_or(stop.call));
        let parameters = listing.functions[call.function]
            .parameters
            .iter()
            .zip(&call.arguments);
        let mut variables: Vec<Variable<'a>> = parameters
            .map(|(parameter, value)| Variable {
                name: &parameter.name,
                value: value.to_string().into(),
                has_changed: false,
            })
            .collect();
        for change in call
            .changes
            .iter()
            .take_while(|change| change.stop <= self.cursor)
        {
            let place = variables
                .iter()
                .position(|known| *known.name == *change.name);
            let has_changed = change.stop == self.cursor && stop.kind != StopKind::Entered;
            let variable = change.value.as_deref().map(|value| Variable {
                name: &change.name,
                value: value.into(),
                has_changed,
            });
            match place {
                Some(place) => _ = variables.splice(place..=place, variable),
                None => variables.extend(variable),
            }
        }
        variables
    }

    pub fn recording(&self) -> &Recording {
        &self.recording
    }

    pub fn tower(&self) -> Tower {
        self.recording.tower
    }

    pub fn cursor(&self) -> usize {
        self.cursor
    }

    pub fn stop(&self) -> Stop {
        self.recording.stops[self.cursor]
    }

    /// How many legal moves have been made at the cursor.
    pub fn made(&self) -> usize {
        self.stop().tried.min(self.recording.history.moves().len())
    }

    /// The ending, once playback has reached it.
    pub fn ending(&self) -> Option<Ending> {
        (self.position() == self.last() && !self.is_growing()).then_some(self.recording.ending)
    }

    /// The illegal move, if that is what leads to this position.
    pub fn refusal_at(&self, position: usize) -> Option<RefusedMove> {
        match self.recording.ending {
            Ending::Illegal(refusal) if position == self.last() => Some(refusal),
            _ => None,
        }
    }

    /// The open calls, innermost first.
    pub fn stack(&self) -> impl Iterator<Item = OpenCall> {
        let recording = &self.recording;
        let stop = self.stop();
        let innermost = (stop.kind != StopKind::Finished).then_some((stop.call, stop.line));
        iter::successors(innermost, |&(id, _)| recording.call(id).caller).map(move |(id, line)| {
            let (before, _) = recording.moves_around(id);
            let job = recording.call(id).job;
            let step = recording.step_on(line);
            OpenCall {
                id,
                job,
                line,
                step,
                done: stop.tried - before,
                is_complete: recording.is_complete(id, stop.tried),
            }
        })
    }

    /// The open calls that have a job, innermost first. Helpers are left out.
    pub fn jobs(&self) -> impl Iterator<Item = OpenCall> {
        self.stack().filter(|call| call.job.is_some())
    }

    pub fn innermost(&self) -> Option<OpenCall> {
        self.stack().next()
    }

    /// What one of the listing's variables holds now.
    pub fn value_of(&self, variable: usize) -> Option<&Value> {
        let assignments = &self.recording.assignments[..self.stop().assigned];
        assignments
            .iter()
            .rfind(|(assigned, _)| *assigned == variable)
            .map(|(_, value)| value)
    }

    pub fn go_to_stop(&mut self, stop: usize) {
        self.cursor = stop.min(self.recording.last_stop);
    }

    /// Moves the cursor to the next stop, and returns whether there was one.
    pub fn next_line(&mut self) -> bool {
        let more = self.cursor < self.recording.last_stop;
        self.cursor += usize::from(more);
        more
    }

    pub fn previous_line(&mut self) {
        self.cursor = self.cursor.saturating_sub(1);
    }

    /// Runs one of the three steps as a block: the next statement that moves
    /// any disk, in the innermost call that has moves left to make. If the
    /// statement was a call that did its job, returns the tower that it
    /// moved.
    pub fn next_step(&mut self) -> Option<Tower> {
        if self.recording.tried() == 0 && self.recording.procedure.is_none() {
            self.step_over();
            return None;
        }
        self.go_to_stop(
            self.cursor
                .max(self.recording.call(self.recording.root).first_stop),
        );
        let has_moves_left = |call: &OpenCall| !call.is_complete;
        let with_job = self.jobs().find(has_moves_left);
        let call = with_job.or(self.stack().find(has_moves_left));
        let tried = self.stop().tried;
        self.run_until(|stop| call.is_some_and(|call| call.id == stop.call) && stop.tried > tried);
        if self.stop().kind != StopKind::Resumed {
            return None;
        }
        self.recording
            .moved_tower(self.recording.inner_at(self.cursor)?)
    }

    /// Runs until the innermost call has returned. If all of the call's moves
    /// were made just now, returns its tower.
    pub fn finish_call(&mut self) -> Option<Tower> {
        let call = self.innermost()?;
        self.go_to_stop(self.recording.call(call.id).after.unwrap_or(usize::MAX));
        if call.done > 0 {
            return None;
        }
        self.recording.moved_tower(call.id)
    }

    /// Goes to the next stop, or past the whole call if a call is about to be
    /// made.
    fn step_over(&mut self) {
        let after_call = match self.recording.inner_at(self.cursor) {
            Some(inner) if self.stop().kind == StopKind::Calling => {
                self.recording.call(inner).after
            }
            _ => None,
        };
        self.go_to_stop(after_call.unwrap_or(self.cursor + 1));
    }

    fn run_until(&mut self, arrived: impl Fn(Stop) -> bool) {
        while self.next_line() && !arrived(self.stop()) {}
    }
}

impl Track for Timeline {
    fn position(&self) -> usize {
        self.marks.partition_point(|&mark| mark <= self.cursor) - 1
    }

    fn last(&self) -> usize {
        self.marks.len() - 1
    }

    fn seek(&mut self, position: usize) {
        self.cursor = self.marks[position];
    }

    fn flight_to(&self, position: usize, duration: Duration) -> Option<Flight> {
        let stop = self
            .marks
            .get(position)
            .map(|&mark| self.recording.stops[mark])
            .filter(|stop| stop.kind == StopKind::Moved)?;
        Flight::along(
            &self.recording.history,
            stop.tried,
            self.refusal_at(position),
            duration,
        )
    }

    fn is_growing(&self) -> bool {
        self.recording.ending == Ending::Unknown
    }
}

/// The stops that playback goes by: the start, each move, and the way to any
/// ending but a solution.
fn marks(recording: &Recording) -> Vec<usize> {
    let mut marks: Vec<usize> = vec![0];
    marks.extend(move_stops(recording, 0));
    let last_move = marks[marks.len() - 1];
    if recording.ending == Ending::Overflow {
        let slow_depth = usize::from(recording.tower.disks().get()) + CALLS_PAST_THE_BASE;
        for call in recording.calls.iter() {
            let is_shown = call.depth <= slow_depth || call.depth.is_power_of_two();
            if is_shown && call.after.is_none() && call.first_stop > last_move {
                marks.push(call.first_stop);
            }
        }
    }
    // A program that stops before its first move is played call by call.
    if last_move == 0 && matches!(recording.ending, Ending::Ended | Ending::Cut) {
        marks.extend(recording.calls.iter().skip(1).map(|call| call.first_stop));
    }
    let needs_own_mark = !matches!(recording.ending, Ending::Solved | Ending::Unknown);
    if needs_own_mark && marks[marks.len() - 1] < recording.last_stop {
        marks.push(recording.last_stop);
    }
    marks
}

/// The stops from `first` on at which a move is tried.
fn move_stops(recording: &Recording, first: usize) -> impl Iterator<Item = usize> {
    (first..=recording.last_stop).filter(|&stop| recording.stops[stop].kind == StopKind::Moved)
}

#[cfg(test)]
mod tests;
