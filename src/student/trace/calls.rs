//! Builds the call tree from a recorder's log, and finds each call's events in
//! that log.

use std::collections::BTreeMap;
use std::iter;
use std::ops::Range;

use crate::recording::{CallId, CallTree};
use crate::solver::{LineId, Value};
use crate::student::runner::{LineNumber, Log, LogEvent, LoggedValue};

/// A function that moves a tower needs a count and two pegs.
const LEAST_ARGUMENTS: usize = 3;

/// A call's index in the tree.
pub type CallIndex = usize;
/// An event's index in the log.
pub type EventIndex = usize;

pub struct Calls<'a> {
    pub log: &'a Log,
    /// The run's one call tree. The recording takes it over when the analysis
    /// is done.
    pub tree: CallTree,
    /// Where each call of the tree is in the log.
    pub spans: Vec<CallSpan>,
    /// The running call and line after each event.
    pub places: Vec<(CallIndex, LineNumber)>,
    /// The function that seems to be the one that moves a tower. It is called
    /// the recursive function here.
    pub function: Option<usize>,
}

pub struct CallSpan {
    pub start: EventIndex,
    pub end: Option<EventIndex>,

    /// The call itself if it is of the recursive function, or else the nearest
    /// caller that is.
    pub owner: Option<CallIndex>,
    /// The calls of the recursive function that it makes, directly or through
    /// helpers.
    pub recursive_calls: Vec<CallIndex>,
}

impl<'a> Calls<'a> {
    pub fn new(log: &'a Log) -> Calls<'a> {
        let mut calls = Calls {
            log,
            tree: CallTree::default(),
            spans: Vec::new(),
            places: Vec::new(),
            function: None,
        };
        for (_, event) in &log.events {
            calls.add(event);
        }
        calls.function = likeliest_function(&calls.tree, LEAST_ARGUMENTS);
        calls.find_owners();
        calls
    }

    fn add(&mut self, event: &LogEvent) {
        let index = self.places.len();
        let running = self.places.last().copied();
        let running_call = running.map_or(0, |(call, _)| call);
        let place = match *event {
            LogEvent::Call {
                line,
                function,
                ref arguments,
            } => {
                let caller = running.map(|(call, line)| (CallId(call), LineId(line)));
                let values = arguments
                    .iter()
                    .map(|argument| Value::Text(argument.text.clone()))
                    .collect();
                let id = self.tree.push(caller, function, values);
                self.spans.push(CallSpan {
                    start: index,
                    end: None,
                    owner: None,
                    recursive_calls: Vec::new(),
                });
                (id.0, line)
            }
            LogEvent::Line(line) => (running_call, line),
            LogEvent::Return(ref value) => {
                self.tree[running_call].returned = value.as_ref().map(|value| value.text.clone());
                self.spans[running_call].end = Some(index);
                self.caller(running_call).unwrap_or_default()
            }
        };
        self.places.push(place);
    }

    fn find_owners(&mut self) {
        for call in 0..self.tree.len() {
            let outer = self
                .caller(call)
                .and_then(|(caller, _)| self.spans[caller].owner);
            if Some(self.tree[call].function) != self.function {
                self.spans[call].owner = outer;
                continue;
            }
            self.spans[call].owner = Some(call);
            if let Some(outer) = outer {
                self.spans[outer].recursive_calls.push(call);
            }
        }
    }

    /// The call that made this one, and the line that it was on.
    pub fn caller(&self, call: CallIndex) -> Option<(CallIndex, LineNumber)> {
        self.tree[call]
            .caller
            .map(|(caller, line)| (caller.0, line.0))
    }

    /// A call's arguments as they were logged, with their identities.
    pub fn arguments(&self, call: CallIndex) -> &'a [LoggedValue] {
        match &self.log.events[self.spans[call].start] {
            (_, LogEvent::Call { arguments, .. }) => arguments,
            _ => &[],
        }
    }

    /// The event during which the output grew to this length.
    pub fn printing(&self, length: usize) -> EventIndex {
        self.log
            .events
            .partition_point(|&(printed, _)| printed < length)
            .saturating_sub(1)
    }

    /// The call of the recursive function that was running at an event.
    pub fn owner_at(&self, event: EventIndex) -> Option<CallIndex> {
        self.spans[self.places.get(event)?.0].owner
    }

    /// The call stack from this call and line outwards.
    pub fn stack(
        &self,
        place: (CallIndex, LineNumber),
    ) -> impl Iterator<Item = (CallIndex, LineNumber)> {
        iter::successors(Some(place), |&(call, _)| self.caller(call))
    }

    /// Whether a call is of the recursive function.
    pub fn is_recursive(&self, call: CallIndex) -> bool {
        self.spans[call].owner == Some(call)
    }

    /// `root`, and every call of the recursive function that is made while it
    /// runs.
    pub fn under(&self, root: CallIndex) -> impl Iterator<Item = CallIndex> + Clone {
        let end = self.spans[root].end.unwrap_or(usize::MAX);
        (root..self.spans.len())
            .take_while(move |&call| self.spans[call].start < end)
            .filter(|&call| self.is_recursive(call))
    }

    /// The lines that a call itself runs during these events.
    pub fn lines_of(
        &self,
        call: CallIndex,
        events: Range<EventIndex>,
    ) -> impl Iterator<Item = (EventIndex, LineNumber)> {
        events.filter_map(move |index| match self.log.events.get(index)? {
            (_, LogEvent::Line(line)) if self.places[index].0 == call => Some((index, *line)),
            _ => None,
        })
    }
}

/// Among the functions that take at least this many arguments, the one
/// that calls itself most often. The first wins a tie.
pub fn likeliest_function(calls: &CallTree, least_arguments: usize) -> Option<usize> {
    let mut self_calls: BTreeMap<usize, usize> = BTreeMap::new();
    for call in calls
        .iter()
        .filter(|call| call.arguments.len() >= least_arguments)
    {
        let is_self_call = call
            .caller
            .is_some_and(|(caller, _)| calls[caller.0].function == call.function);
        *self_calls.entry(call.function).or_default() += usize::from(is_self_call);
    }
    let most = self_calls.into_iter().rev().max_by_key(|&(_, count)| count);
    most.map(|(function, _)| function)
}
