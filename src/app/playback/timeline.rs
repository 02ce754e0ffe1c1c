use std::iter;
use std::time::Duration;

use super::{Flight, Track};
use crate::puzzle::Tower;
use crate::recording::{Beat, Call, CallId, Ending, Recording, Refusal, Stop};
use crate::solver::{Job, LineId, Step, Value};

/// On the way to a stack overflow, calls are played one by one until this many more than the tower
/// needs.
const CALLS_PAST_THE_BASE: usize = 6;

/// A call on the stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OpenCall {
    pub id: CallId,
    pub job: Option<Job>,
    /// The line that it is on, and which step that is.
    pub line: LineId,
    pub step: Option<Step>,
    /// How many of its own moves, and its inner calls' moves, have been tried.
    pub done: usize,
    /// It has no move left to try.
    pub is_complete: bool,
}

impl OpenCall {
    pub fn tower(&self) -> Option<Tower> {
        self.job?.tower()
    }
}

/// A recording and a cursor into its stops: the only record of where the class is.
#[derive(Debug)]
pub struct Timeline {
    recording: Recording,
    /// The stops that playback goes by: the start, each move or else each call, and the way to a
    /// bad ending.
    marks: Vec<usize>,
    cursor: usize,
}

impl Timeline {
    pub fn new(recording: Recording) -> Timeline {
        let reachable = &recording.stops[..=recording.last_stop];
        let moves = (0..reachable.len()).filter(|&stop| reachable[stop].beat == Beat::Moved);
        let mut marks: Vec<usize> = iter::once(0).chain(moves).collect();
        let last_move = marks[marks.len() - 1];
        if recording.ending == Ending::Overflow {
            let slow = usize::from(recording.tower.disks().get()) + CALLS_PAST_THE_BASE;
            let is_played = |call: &&Call| {
                call.after.is_none() && (call.depth <= slow || call.depth.is_power_of_two())
            };
            marks.extend(
                recording
                    .calls
                    .iter()
                    .filter(is_played)
                    .map(|call| call.first_stop)
                    .filter(|&stop| stop > last_move),
            );
        }
        if last_move == 0 && matches!(recording.ending, Ending::Ended | Ending::Cut) {
            marks.extend(recording.calls.iter().skip(1).map(|call| call.first_stop));
        }
        let is_told = !matches!(recording.ending, Ending::Solved | Ending::Unknown);
        if is_told && marks[marks.len() - 1] < recording.last_stop {
            marks.push(recording.last_stop);
        }
        Timeline {
            recording,
            marks,
            cursor: 0,
        }
    }

    /// So that playback shows the stack grow and unwind.
    pub fn mark_every_call(&mut self) {
        let is_marked = |&stop: &usize| {
            !matches!(
                self.recording.stops[stop].beat,
                Beat::Tested { .. } | Beat::Ran | Beat::Calling
            )
        };
        self.marks = (0..=self.recording.last_stop).filter(is_marked).collect();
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

    /// The legal moves so far.
    pub fn made(&self) -> usize {
        self.stop().tried.min(self.recording.journey.moves().len())
    }

    /// The ending, once playback has reached it.
    pub fn ending(&self) -> Option<Ending> {
        (self.position() == self.last() && !self.is_growing()).then_some(self.recording.ending)
    }

    /// The illegal move, if that is what leads to this position.
    pub fn refusal_at(&self, position: usize) -> Option<Refusal> {
        match self.recording.ending {
            Ending::Illegal(refusal) if position == self.last() => Some(refusal),
            _ => None,
        }
    }

    /// The open calls, innermost first.
    pub fn stack(&self) -> impl Iterator<Item = OpenCall> {
        let (recording, stop) = (&self.recording, self.stop());
        let innermost = (stop.beat != Beat::Finished).then_some((stop.call, stop.line));
        iter::successors(innermost, |&(id, _)| recording.call(id).caller).map(move |(id, line)| {
            let (before, after) = recording.moves_around(id);
            let (job, step) = (recording.call(id).job, recording.step_on(line));
            OpenCall {
                id,
                job,
                line,
                step,
                done: stop.tried - before,
                is_complete: stop.tried == after,
            }
        })
    }

    /// The open calls that are not helpers, innermost first.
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

    /// Returns whether there was a next line.
    pub fn next_line(&mut self) -> bool {
        let more = self.cursor < self.recording.last_stop;
        self.cursor += usize::from(more);
        more
    }

    pub fn previous_line(&mut self) {
        self.cursor = self.cursor.saturating_sub(1);
    }

    /// Runs the next statement that moves anything, in the innermost call that has moves left to
    /// make. Returns the tower that it moved, if it was a call that did its job.
    pub fn next_step(&mut self) -> Option<Tower> {
        if self.recording.ending == Ending::Ended {
            self.step_over();
            return None;
        }
        self.go_to_stop(
            self.cursor
                .max(self.recording.call(self.recording.trunk).first_stop),
        );
        let has_moves_left = |call: &OpenCall| !call.is_complete;
        let (call, tried) = (
            self.jobs()
                .find(has_moves_left)
                .or(self.stack().find(has_moves_left)),
            self.stop().tried,
        );
        self.run_until(|stop| call.is_some_and(|call| call.id == stop.call) && stop.tried > tried);
        let inner = self
            .recording
            .inner_at(self.cursor)
            .filter(|_| self.stop().beat == Beat::Resumed)?;
        self.recording.moved_tower(inner)
    }

    /// Runs until the innermost call has returned. Returns its tower if all of it moved just now.
    pub fn finish_call(&mut self) -> Option<Tower> {
        let call = self.innermost()?;
        self.go_to_stop(self.recording.call(call.id).after.unwrap_or(usize::MAX));
        self.recording
            .moved_tower(call.id)
            .filter(|_| call.done == 0)
    }

    fn step_over(&mut self) {
        let inner = self
            .recording
            .inner_at(self.cursor)
            .filter(|_| self.stop().beat == Beat::Calling);
        self.go_to_stop(
            inner
                .and_then(|inner| self.recording.call(inner).after)
                .unwrap_or(self.cursor + 1),
        );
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
            .filter(|stop| stop.beat == Beat::Moved)?;
        Flight::along(
            &self.recording.journey,
            stop.tried,
            self.refusal_at(position),
            duration,
        )
    }

    fn is_growing(&self) -> bool {
        self.recording.ending == Ending::Unknown
    }
}

#[cfg(test)]
mod tests;
