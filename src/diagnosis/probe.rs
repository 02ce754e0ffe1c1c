//! The first moments of a run under its recorder, which show how its recursion
//! is started.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use itertools::Itertools;

use super::calls::{CallIndex, Calls};
use super::parameters::{ParameterUse, uses};
use super::peg_lists::PegLists;
use super::printed::PrintedMoves;
use crate::movelist::read::Options;
use crate::puzzle::DiskCount;
use crate::recording::CallId;
use crate::runner::{BuiltProgram, LogEvent, RecordedRun, RunFailure};

/// A probe ends after this many calls, or else after this many events.
const ENOUGH_CALLS: usize = 150;
const MAX_EVENTS: usize = 5000;

#[derive(Default)]
pub struct Probe {
    /// False if there is no recorder for it.
    pub is_recorded: bool,
    pub has_read: bool,
    pub has_ended_well: bool,
    /// Some function called itself, directly or not.
    pub has_recursed: bool,
    /// Some recursion did more than work out a number: it took pegs, printed
    /// moves, or returned something else.
    pub moves_by_recursion: bool,
    /// The parameters and values of the first call of a recursive function.
    pub first_call: Option<Vec<(String, String)>>,
    /// The number of disks that that call was given.
    pub count: Option<u32>,
    /// The program starts its recursion again with another number, as one with
    /// several demonstrations does.
    pub has_several_towers: bool,
    /// The height of the tower, if the moves are made on lists and not printed.
    pub on_lists: Option<DiskCount>,
    /// The names of the functions that ran.
    pub called: BTreeSet<String>,
}

impl Probe {
    pub fn of(
        program: &BuiltProgram<'_>,
        disks: DiskCount,
        reading: &Options,
    ) -> Result<Probe, RunFailure> {
        // The teacher's `--run` command may be a container, so the code is never run
        // any other way.
        if program.options.command.is_some() {
            return Ok(Probe::default());
        }
        let recorded = program.record(disks, |recorded| {
            let events = &recorded.log.events;
            let calls = events
                .iter()
                .filter(|(_, event)| matches!(event, LogEvent::Call { .. }));
            if calls.count() > ENOUGH_CALLS || events.len() > MAX_EVENTS {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });
        if recorded.failure == Some(RunFailure::Cancelled) {
            return Err(RunFailure::Cancelled);
        }
        Ok(Probe::read(&recorded, reading))
    }

    fn read(recorded: &RecordedRun, reading: &Options) -> Probe {
        let log = &recorded.log;
        let calls = Calls::new(log);
        let is_inner = |call: CallIndex| {
            let mut callers = calls.tree.ancestors(CallId(call)).skip(1);
            callers.any(|caller| calls.tree[caller.0].function == calls.tree[call].function)
        };
        let inner: Vec<CallIndex> = (0..calls.tree.len())
            .filter(|&call| is_inner(call))
            .collect();
        let recursing: BTreeSet<usize> = inner
            .iter()
            .map(|&call| calls.tree[call].function)
            .collect();
        let declared = |call: CallIndex| {
            let name = &log.functions[calls.tree[call].function].name;
            log.sources.functions().find(|(file, function)| {
                function.name == *name && log.sources.is_recursive(file, function)
            })
        };
        // A wrong recursion may never get as far as calling itself.
        let recursive = (0..calls.tree.len()).filter(|&call| {
            recursing.contains(&calls.tree[call].function) || declared(call).is_some()
        });
        let first = recursive.min_by_key(|&call| calls.arguments(call).len() < 3);
        let first_call: Option<Vec<(String, String)>> = first.map(|call| {
            let parameters = &log.functions[calls.tree[call].function].parameters;
            let values = calls
                .arguments(call)
                .iter()
                .map(|value| value.unquoted().to_owned());
            parameters
                .iter()
                .map(|parameter| parameter.name.clone())
                .zip(values)
                .collect()
        });
        let count_name = first.and_then(declared).and_then(|(file, function)| {
            let place = uses(file, function)
                .iter()
                .position(|&used| used == ParameterUse::Count)?;
            Some(&function.parameters[place].name)
        });
        let count_of = |call: CallIndex| {
            let named = log.functions[calls.tree[call].function]
                .parameters
                .iter()
                .zip(calls.arguments(call));
            let mut numbers = named
                .filter(|(parameter, _)| count_name.is_none_or(|count| *count == parameter.name));
            numbers.find_map(|(_, value)| value.unquoted().parse::<u32>().ok())
        };
        let is_start = |&call: &CallIndex| {
            first.is_some_and(|first| calls.tree[first].function == calls.tree[call].function)
                && !is_inner(call)
        };
        let has_several_towers = !(0..calls.tree.len())
            .filter(is_start)
            .map(count_of)
            .all_equal();

        let is_arithmetic = |&call: &CallIndex| {
            let is_number = |text: &str| text.parse::<f64>().is_ok();
            let arguments = calls.arguments(call);
            arguments.len() < 3
                && arguments.iter().all(|value| is_number(&value.text))
                && calls.tree[call].returned.as_deref().is_some_and(is_number)
        };
        let printed = PrintedMoves::read(recorded, reading);
        let is_in_recursion = |end: usize| {
            let place = calls.places.get(calls.printing(end));
            place.is_some_and(|&place| calls.stack(place).any(|(call, _)| is_inner(call)))
        };
        let lists = PegLists::find(log, reading.tower).filter(|lists| printed.gives_way_to(lists));
        Probe {
            is_recorded: !log.events.is_empty(),
            has_read: recorded.has_read,
            has_ended_well: !log.events.is_empty()
                && recorded.is_over
                && recorded.failure.is_none(),
            has_recursed: !inner.is_empty(),
            moves_by_recursion: !inner.iter().all(is_arithmetic)
                || printed.moves.iter().any(|made| is_in_recursion(made.end)),
            first_call,
            count: first.and_then(count_of),
            has_several_towers,
            on_lists: lists.map(|lists| lists.disks),
            called: log
                .functions
                .iter()
                .map(|function| function.name.clone())
                .collect(),
        }
    }

    /// The number of disks that the program set out to move.
    pub fn disks(&self) -> Option<u32> {
        self.count.or(self.on_lists.map(|disks| disks.get().into()))
    }
}
