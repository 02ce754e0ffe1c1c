//! From a program's traces to a recording.

use std::ops::ControlFlow;

use super::{
    Beat, Breach, Call, CallId, DEEPEST, Ending, Journey, Notes, Recording, Refusal, Stop,
    departure,
};
use crate::puzzle::{Disk, Illegal, Move, Peg, Tower};
use crate::solver::{LineId, Trace};

impl Recording {
    /// The traces begin with a call.
    pub fn new(tower: Tower, traces: impl IntoIterator<Item = Trace>, notes: Notes) -> Recording {
        let (calls, stops, assignments) = Default::default();
        let journey = Journey::new(tower.start(), tower.dest());
        let recording = Recording {
            tower,
            calls,
            stops,
            journey,
            assignments,
            ending: Ending::Short,
            last_stop: 0,
            procedure: notes.procedure,
            steps: notes.steps,
            trunk: CallId(0),
            departure: None,
        };
        let mut builder = Builder {
            recording,
            open: None,
            tried: 0,
            printed: 0,
            refused: None,
        };
        let overflowed = traces
            .into_iter()
            .try_for_each(|trace| builder.add(trace))
            .is_break();
        builder.finish(if overflowed {
            Some(Ending::Overflow)
        } else {
            notes.ending
        })
    }
}

struct Builder {
    recording: Recording,
    open: Option<CallId>,
    tried: usize,
    printed: usize,
    /// The first illegal move, and its stop.
    refused: Option<(Refusal, usize)>,
}

impl Builder {
    /// Breaks at a stack overflow.
    fn add(&mut self, trace: Trace) -> ControlFlow<()> {
        let next_stop = self.recording.stops.len();
        match (trace, self.open) {
            (
                Trace::Call {
                    from,
                    line,
                    function,
                    arguments,
                    job,
                },
                caller,
            ) => {
                let id = CallId(self.recording.calls.len());
                let depth = caller.map_or(0, |caller| self.recording.call(caller).depth) + 1;
                if let Some(caller) = caller {
                    self.stop(caller, from, Beat::Calling);
                    if depth > DEEPEST {
                        return ControlFlow::Break(());
                    }
                    let calling = &mut self.recording.calls[caller.0];
                    let is_helper =
                        calling.job.is_some() && job.is_none() && calling.function != function;
                    calling.inner.extend((!is_helper).then_some(id));
                }
                let (caller, first_stop) = (
                    caller.map(|caller| (caller, from)),
                    self.recording.stops.len(),
                );
                let call = Call {
                    function,
                    arguments,
                    job,
                    caller,
                    inner: Vec::new(),
                    depth,
                    height: 1,
                    first_stop,
                    after: None,
                    own_move: None,
                };
                self.recording.calls.push(call);
                self.open = Some(id);
                self.stop(id, line, Beat::Entered);
            }
            (Trace::Test(line, is_base), Some(id)) => self.stop(id, line, Beat::Tested { is_base }),
            (Trace::Ran(line), Some(id)) => self.stop(id, line, Beat::Ran),
            (Trace::Set(variable, value), _) => self.recording.assignments.push((variable, value)),
            (Trace::Printed(bytes), _) => self.printed = bytes,
            (
                Trace::Move {
                    line,
                    disk,
                    from,
                    to,
                },
                Some(id),
            ) => {
                if self.refused.is_none() {
                    self.refused = self
                        .make(disk, from, to)
                        .err()
                        .map(|breach| (Refusal { from, to, breach }, next_stop));
                }
                self.tried += 1;
                for id in [id, self.recording.owner(id).map_or(id, |(owner, _)| owner)] {
                    self.recording.calls[id.0].own_move.get_or_insert(next_stop);
                }
                self.stop(id, line, Beat::Moved);
            }
            (Trace::Return, Some(id)) => {
                self.recording.calls[id.0].after = Some(next_stop);
                let caller = self.recording.call(id).caller;
                self.open = caller.map(|(caller, _)| caller);
                match caller {
                    Some((caller, line)) => self.stop(caller, line, Beat::Resumed),
                    None => self.stop(id, self.recording.stops[next_stop - 1].line, Beat::Finished),
                }
            }
            (_, None) => {}
        }
        ControlFlow::Continue(())
    }

    fn make(&mut self, disk: Option<i32>, from: Peg, to: Peg) -> Result<(), Breach> {
        let journey = &mut self.recording.journey;
        let disk = match disk {
            Some(number) => number
                .try_into()
                .ok()
                .and_then(Disk::new)
                .ok_or(Breach::NoDisk(number))?,
            None => journey
                .board(usize::MAX)
                .top(from)
                .ok_or(Breach::Rule(Illegal::EmptyPeg(from)))?,
        };
        journey.push(Move { disk, from, to }).map_err(Breach::Rule)
    }

    fn stop(&mut self, call: CallId, line: LineId, beat: Beat) {
        let assigned = self.recording.assignments.len();
        self.recording.stops.push(Stop {
            call,
            line,
            beat,
            tried: self.tried,
            assigned,
            printed: self.printed,
        });
    }

    fn finish(self, ending: Option<Ending>) -> Recording {
        let mut recording = self.recording;
        for index in (0..recording.calls.len()).rev() {
            let tallest = recording.calls[index]
                .inner
                .iter()
                .map(|&inner| recording.call(inner).height)
                .max();
            recording.calls[index].height = tallest.unwrap_or(0) + 1;
        }
        let (is_solved, last) = (
            recording.journey.to_go(usize::MAX) == 0,
            recording.stops.len() - 1,
        );
        (recording.ending, recording.last_stop) = match self.refused {
            Some((refusal, stop)) => (Ending::Illegal(refusal), stop),
            None => (
                ending.unwrap_or(if is_solved {
                    Ending::Solved
                } else {
                    Ending::Short
                }),
                last,
            ),
        };
        recording.trunk = CallId(
            recording
                .calls
                .iter()
                .position(|call| call.job.is_some())
                .unwrap_or(0),
        );
        recording.departure = departure::find(&recording);
        recording
    }
}
