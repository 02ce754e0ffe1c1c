//! A log and its moves as the traces that any program gives.

use super::calls::{Calls, EventIndex};
use super::printed::Made;
use super::roles::Roles;
use super::source::Lines;
use crate::programs::{Argument, Event, LineNumber, Mishap, Take};
use crate::solver::{LineId, Trace, Value};

/// `moves` are in order, each with the event that made it.
pub fn of(
    take: &Take,
    calls: &Calls<'_>,
    lines: &Lines,
    roles: Option<&Roles>,
    moves: Vec<(EventIndex, &Made)>,
) -> Vec<Trace> {
    let (events, mut moves) = (&take.log.events, moves.into_iter().peekable());
    let trace_of = |line: LineNumber, made: &Made| Trace::Move {
        line: LineId(line),
        disk: made.disk,
        from: made.from,
        to: made.to,
    };
    let mut traces: Vec<Trace> = Vec::new();
    if events.is_empty() {
        // Nothing was recorded, so there is only the whole program and what it printed.
        let line = take
            .mishap
            .as_ref()
            .and_then(Mishap::line)
            .filter(|_| take.output.is_empty())
            .unwrap_or(0);
        traces.push(Trace::Call {
            from: LineId(0),
            line: LineId(line),
            function: 0,
            arguments: Vec::new(),
            job: None,
        });
        traces.extend(
            moves
                .by_ref()
                .flat_map(|(_, made)| [Trace::Printed(made.end), trace_of(0, made)]),
        );
    }
    let outline = roles.and_then(|roles| roles.outline.as_ref());
    let job_of = |call| roles.and_then(|roles| roles.jobs.get(&call)).copied();
    for (index, (printed, event)) in events.iter().enumerate() {
        let ((call, line), next) = (calls.places[index], events.get(index + 1));
        let printed_after = next.map_or(take.output.len(), |&(printed, _)| printed);
        let has_moves = moves.peek().is_some_and(|&(tie, _)| tie == index);
        traces.push(Trace::Printed(
            if has_moves || !matches!(event, Event::Line(_)) {
                *printed
            } else {
                printed_after
            },
        ));
        traces.extend(match event {
            Event::Call {
                function,
                arguments,
                ..
            } => Some(Trace::Call {
                from: LineId(calls.all[call].caller.map_or(0, |(_, line)| line)),
                line: LineId(lines.header(&take.log.functions[*function], line)),
                function: *function,
                arguments: arguments
                    .iter()
                    .map(|Argument { text, .. }| Value::Text(text.clone()))
                    .collect(),
                job: job_of(call),
            }),
            // A line that calls or moves has a stop for that.
            Event::Line(_) if has_moves || matches!(next, Some((_, Event::Call { .. }))) => None,
            Event::Line(_) if lines.code(line) == "}" || lines.code(line) == "{" => None,
            Event::Line(_) => Some(
                match job_of(call).zip(outline.filter(|outline| outline.test == Some(line))) {
                    Some((job, outline)) if outline.procedure.stops_at.is_some() => {
                        Trace::Test(LineId(line), Some(job.count) <= outline.procedure.stops_at)
                    }
                    _ => Trace::Ran(LineId(line)),
                },
            ),
            Event::Return => Some(Trace::Return),
        });
        while let Some((_, made)) = moves.next_if(|&(tie, _)| tie == index) {
            let is_last = moves.peek().is_none_or(|&(tie, _)| tie != index);
            traces.extend([
                Trace::Printed(if is_last {
                    printed_after
                } else {
                    made.end.min(printed_after)
                }),
                trace_of(line, made),
            ]);
        }
    }
    traces.push(Trace::Printed(take.output.len()));
    if take.is_over && take.mishap.is_none() {
        let open = calls
            .places
            .last()
            .map_or(1, |&place| calls.stack(place).count());
        traces.extend(std::iter::repeat_n(Trace::Return, open));
    } else if take.is_over && events.is_empty() && !take.output.is_empty() {
        traces.push(Trace::Ran(LineId(0)));
    }
    traces
}
