//! Builds a recording from a program's traces, one trace at a time.

use std::ops::ControlFlow;

use super::{
    Annotations, CallId, CallSummary, CallTree, Ending, MAX_DEPTH, MoveError, MoveHistory,
    Recording, RefusedMove, Stop, StopKind, first_violation,
};
use crate::puzzle::{Disk, Illegal, Move, Peg, Tower};
use crate::solver::{LineId, Program, Step, Trace};

/// What must be remembered from one trace to the next.
#[derive(Debug, Default)]
pub(super) struct BuildState {
    /// The innermost call that has not returned.
    running: Option<CallId>,
    moves_tried: usize,
    bytes_printed: usize,
    /// The first illegal move, and its stop.
    refused: Option<(RefusedMove, usize)>,
    has_overflowed: bool,
    /// How many stops have been checked against their calls' jobs.
    stops_checked: usize,
}

impl Recording {
    /// A recording with no stops yet. `calls` is empty, unless the calls are
    /// known already from a log.
    pub fn new(tower: Tower, calls: CallTree, annotations: Annotations) -> Recording {
        Recording {
            tower,
            calls,
            stops: Vec::new(),
            history: MoveHistory::new(tower.start(), tower.dest()),
            assignments: Vec::new(),
            ending: Ending::Unknown,
            last_stop: 0,
            procedure: annotations.procedure,
            steps: annotations.steps,
            root: CallId(0),
            first_violation: None,
            summary: CallSummary::default(),
            state: BuildState::default(),
        }
    }

    /// One of our programs at its first call. The rest comes through
    /// [`Recording::receive`].
    pub fn start(program: &Program, tower: Tower) -> Recording {
        let procedure = program.procedure().cloned();
        let steps = Step::ALL.map(|step| Some(procedure.as_ref()?.line_of(step)));
        let mut recording =
            Recording::new(tower, CallTree::default(), Annotations { procedure, steps });
        recording.add(program.first_call(tower));
        recording
    }

    /// A whole run, made on this thread. The quiz and the exports need all of a
    /// run before they can use any.
    pub fn of(program: &Program, tower: Tower) -> Recording {
        let mut recording = Recording::start(program, tower);
        _ = program.run(tower, |trace| recording.receive(trace));
        recording
    }

    /// Adds the next trace of one of our programs. Breaks when the run is over.
    pub fn receive(&mut self, trace: Trace) -> ControlFlow<()> {
        self.add(trace);
        if self.state.running.is_none() || self.state.has_overflowed {
            self.finish(None);
            return ControlFlow::Break(());
        }
        // A stop can be checked only once the next one is known, and an illegal move is
        // shown only together with the ending. Both wait.
        let first_unsettled = match self.state.refused {
            Some((_, stop)) => stop,
            None => self.stops.len() - 1,
        };
        self.last_stop = first_unsettled.saturating_sub(1);
        self.check_stops_before(first_unsettled);
        ControlFlow::Continue(())
    }

    /// Adds a trace. Traces after a stack overflow are ignored.
    pub fn add(&mut self, trace: Trace) {
        if self.state.has_overflowed {
            return;
        }
        match (trace, self.state.running) {
            (
                Trace::Call {
                    from,
                    line,
                    function,
                    arguments,
                    job,
                },
                running,
            ) => {
                let caller = running.map(|caller| (caller, from));
                let id = self.calls.push(caller, function, arguments);
                self.calls[id.0].job = job;
                self.enter(id, line);
            }
            (Trace::Test(line, is_base), Some(id)) => {
                self.stop(id, line, StopKind::Tested { is_base })
            }
            (Trace::Ran(line), Some(id)) => self.stop(id, line, StopKind::Ran),
            (Trace::Set(variable, value), _) => self.assignments.push((variable, value)),
            (Trace::Printed(bytes), _) => self.state.bytes_printed = bytes,
            (
                Trace::Move {
                    line,
                    disk,
                    from,
                    to,
                },
                Some(id),
            ) => {
                self.try_move(id, disk, from, to);
                self.stop(id, line, StopKind::Moved);
            }
            (Trace::Return, Some(id)) => self.leave(id),
            (_, None) => {}
        }
    }

    /// Begins a call that is in the tree already. `line` is its function's
    /// first line.
    pub fn enter(&mut self, id: CallId, line: LineId) {
        if self.state.has_overflowed {
            return;
        }
        if let Some((caller, from)) = self.call(id).caller {
            self.stop(caller, from, StopKind::Calling);
        }
        if self.call(id).depth > MAX_DEPTH {
            self.state.has_overflowed = true;
            self.calls.truncate(id);
            return;
        }
        self.calls.link(id);
        self.calls[id.0].first_stop = self.stops.len();
        self.state.running = Some(id);
        self.stop(id, line, StopKind::Entered);
    }

    /// Works out how the run ended. `known` is the ending where the board
    /// cannot tell it, as after a crash.
    pub fn finish(&mut self, known: Option<Ending>) {
        self.last_stop = self.stops.len() - 1;
        if let Some((refusal, stop)) = self.state.refused {
            self.ending = Ending::Illegal(refusal);
            self.last_stop = stop;
        } else if self.state.has_overflowed {
            self.ending = Ending::Overflow;
        } else if let Some(ending) = known {
            self.ending = ending;
        } else if self.history.to_go(usize::MAX) == 0 {
            self.ending = Ending::Solved;
        } else {
            self.ending = Ending::Short;
        }
        let first_with_job = self.calls.iter().position(|call| call.job.is_some());
        self.root = CallId(first_with_job.unwrap_or(0));
        self.summary = CallSummary::of(&self.calls);
        self.check_stops_before(self.last_stop + 1);
    }

    fn leave(&mut self, id: CallId) {
        let next_stop = self.stops.len();
        self.calls[id.0].after = Some(next_stop);
        let caller = self.call(id).caller;
        self.state.running = caller.map(|(caller, _)| caller);
        match caller {
            Some((caller, line)) => self.stop(caller, line, StopKind::Resumed),
            None => self.stop(id, self.stops[next_stop - 1].line, StopKind::Finished),
        }
    }

    /// Counts a move for the call that tries it, and makes it unless an earlier
    /// move was illegal.
    fn try_move(&mut self, id: CallId, disk: Option<i32>, from: Peg, to: Peg) {
        let stop = self.stops.len();
        if self.state.refused.is_none()
            && let Err(error) = self.make_move(disk, from, to)
        {
            self.state.refused = Some((RefusedMove { from, to, error }, stop));
        }
        self.state.moves_tried += 1;
        self.calls[id.0].own_move.get_or_insert(stop);
        if let Some((owner, _)) = self.calls.owner(id) {
            self.calls[owner.0].own_move.get_or_insert(stop);
        }
    }

    fn make_move(&mut self, disk: Option<i32>, from: Peg, to: Peg) -> Result<(), MoveError> {
        let disk = match disk {
            Some(number) => {
                let disk = number.try_into().ok().and_then(Disk::new);
                disk.ok_or(MoveError::NoDisk(number))?
            }
            None => {
                let top = self.history.board(usize::MAX).top(from);
                top.ok_or(MoveError::Rule(Illegal::EmptyPeg(from)))?
            }
        };
        self.history
            .push(Move { disk, from, to })
            .map_err(MoveError::Rule)
    }

    fn stop(&mut self, call: CallId, line: LineId, kind: StopKind) {
        self.stops.push(Stop {
            call,
            line,
            kind,
            tried: self.state.moves_tried,
            assigned: self.assignments.len(),
            printed: self.state.bytes_printed,
        });
    }

    fn check_stops_before(&mut self, end: usize) {
        if self.first_violation.is_none() {
            self.first_violation = first_violation::find(self, self.state.stops_checked..end);
        }
        self.state.stops_checked = end;
    }
}
