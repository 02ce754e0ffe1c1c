//! Turns a log's events and the printed moves into the stops of a recording.

use std::mem;

use super::calls::{Calls, EventIndex};
use super::printed::PrintedMove;
use super::roles::Roles;
use super::shown_source::header_line;
use crate::puzzle::Tower;
use crate::recording::{Annotations, CallId, Recording, VariableChange};
use crate::solver::{Job, LineId, Trace};
use crate::student::runner::{LineNumber, LogEvent, LoggedChange, RecordedRun};

/// `moves` are in order, each with the event that made it. The recording still
/// has to be finished.
pub fn record(
    recorded: &RecordedRun,
    mut calls: Calls<'_>,
    roles: Option<&Roles>,
    moves: Vec<(EventIndex, &PrintedMove)>,
    (tower, annotations): (Tower, Annotations),
) -> Recording {
    let mut tree = mem::take(&mut calls.tree);
    for (&call, &job) in roles.iter().flat_map(|roles| &roles.jobs) {
        tree[call].job = Some(job);
    }
    let mut recording = Recording::new(tower, tree, annotations);
    let events = &recorded.log.events;
    if events.is_empty() {
        add_unrecorded(&mut recording, recorded, &moves);
    }

    let mut later_moves = &moves[..];
    let mut changes = recorded.log.changes.iter().peekable();
    for (index, (printed, event)) in events.iter().enumerate() {
        let (call, line) = calls.places[index];
        let next = events.get(index + 1);
        let printed_after = next.map_or(recorded.output.len(), |&(printed, _)| printed);
        let own_count = later_moves
            .iter()
            .take_while(|&&(event, _)| event == index)
            .count();
        let own_moves = &later_moves[..own_count];
        later_moves = &later_moves[own_count..];

        // A plain line's stop shows what the line prints. A move's output is added with
        // the move.
        let stops_before = recording.stops.len();
        let is_plain_line = own_moves.is_empty() && matches!(event, LogEvent::Line(_));
        recording.add(Trace::Printed(if is_plain_line {
            printed_after
        } else {
            *printed
        }));
        match event {
            LogEvent::Call { function, .. } => {
                // A file's top level has no name, and no header.
                let is_named = !recorded.log.functions[*function].name.is_empty();
                let header = if is_named {
                    header_line(&recorded.log.sources, line)
                } else {
                    line
                };
                recording.enter(CallId(call), LineId(header));
            }
            // A line that calls or moves gets its stop from the call or the move.
            LogEvent::Line(_)
                if !is_plain_line || matches!(next, Some((_, LogEvent::Call { .. }))) => {}
            LogEvent::Line(_) if matches!(recorded.log.sources.words_on(line)[..], ["{" | "}"]) => {
            }
            LogEvent::Line(_) => {
                let job = roles.and_then(|roles| roles.jobs.get(&call)).copied();
                recording.add(line_trace(line, job, roles));
            }
            LogEvent::Return(_) => recording.add(Trace::Return),
        }
        for (number, (_, made)) in (1..).zip(own_moves) {
            let is_last = number == own_count;
            let printed = if is_last {
                printed_after
            } else {
                made.end.min(printed_after)
            };
            recording.add(Trace::Printed(printed));
            recording.add(move_trace(line, made));
        }
        // A change shows at its event's stop or, if the event has none, at the next
        // one.
        let stop = stops_before.max(recording.stops.len().saturating_sub(1));
        while let Some(LoggedChange { name, value, .. }) =
            changes.next_if(|change| change.event == index)
        {
            if let Some(call) = recording.calls.get_mut(call) {
                let value = value.as_ref().map(|value| value.text.clone());
                call.changes.push(VariableChange {
                    stop,
                    name: name.clone(),
                    value,
                });
            }
        }
    }

    recording.add(Trace::Printed(recorded.output.len()));
    if recorded.is_over && recorded.failure.is_none() {
        // The log has no return for the calls that were open when the program exited.
        let running = calls.places.last().map_or(0, |&(call, _)| call);
        for _ in 0..recording.calls.get(running).map_or(0, |call| call.depth) {
            recording.add(Trace::Return);
        }
    } else if recorded.is_over && events.is_empty() && !recorded.output.is_empty() {
        recording.add(Trace::Ran(LineId(0)));
    }
    recording
}

/// Without a log, there is only the whole program as one call, and the moves
/// that it printed.
fn add_unrecorded(
    recording: &mut Recording,
    recorded: &RecordedRun,
    moves: &[(EventIndex, &PrintedMove)],
) {
    let line = match &recorded.failure {
        Some(failure) if recorded.output.is_empty() => failure.line().unwrap_or(0),
        _ => 0,
    };
    recording.add(Trace::Call {
        from: LineId(0),
        line: LineId(line),
        function: 0,
        arguments: Vec::new(),
        job: None,
    });
    for (_, made) in moves {
        recording.add(Trace::Printed(made.end));
        recording.add(move_trace(0, made));
    }
}

/// The trace of a line that neither calls nor moves. It may be the test for the
/// base case.
fn line_trace(line: LineNumber, job: Option<Job>, roles: Option<&Roles>) -> Trace {
    if let Some(job) = job
        && let Some(layout) = roles.and_then(|roles| roles.layout.as_ref())
        && layout.test == Some(line)
    {
        Trace::Test(LineId(line), job.count <= layout.base_case as i32)
    } else {
        Trace::Ran(LineId(line))
    }
}

fn move_trace(line: LineNumber, made: &PrintedMove) -> Trace {
    Trace::Move {
        line: LineId(line),
        disk: made.disk,
        from: made.from,
        to: made.to,
    }
}
