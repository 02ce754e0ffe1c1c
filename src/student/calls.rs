//! A log as a tree of calls.

use crate::programs::{Argument, Event, LineNumber, Log};

/// The places of a call in [`Calls::all`], and of an event in the log.
pub type CallIndex = usize;
pub type EventIndex = usize;

pub struct Call<'a> {
    pub function: usize,
    pub arguments: &'a [Argument],
    /// The line that the recorder gives for the function.
    pub line: LineNumber,
    /// The calling call and line.
    pub caller: Option<(CallIndex, LineNumber)>,
    /// The nearest call of the recursive function that is this one or has it inside.
    pub owner: Option<CallIndex>,
    /// The calls of the recursive function that it makes, also through helpers.
    pub inner: Vec<CallIndex>,
    pub start: EventIndex,
    pub end: Option<EventIndex>,
}

pub struct Calls<'a> {
    pub log: &'a Log,
    pub all: Vec<Call<'a>>,
    /// The running call and line after each event.
    pub places: Vec<(CallIndex, LineNumber)>,
    /// The function that may be the one that moves a tower.
    pub function: Option<usize>,
}

impl<'a> Calls<'a> {
    pub fn new(log: &'a Log) -> Calls<'a> {
        let (mut all, mut places): (Vec<Call<'a>>, Vec<(CallIndex, LineNumber)>) =
            Default::default();
        for (index, (_, event)) in log.events.iter().enumerate() {
            let caller = places.last().copied();
            places.push(match (event, caller) {
                (
                    Event::Call {
                        line,
                        function,
                        arguments,
                    },
                    _,
                ) => {
                    let (function, line) = (*function, *line);
                    all.push(Call {
                        function,
                        arguments,
                        line,
                        caller,
                        owner: None,
                        inner: Vec::new(),
                        start: index,
                        end: None,
                    });
                    (all.len() - 1, line)
                }
                (Event::Line(line), _) => (caller.map_or(0, |(call, _)| call), *line),
                (Event::Return, _) => {
                    let call = &mut all[caller.map_or(0, |(call, _)| call)];
                    call.end = Some(index);
                    call.caller.unwrap_or_default()
                }
            });
        }
        let function = likeliest_function(&all);
        for index in 0..all.len() {
            let outer = all[index].caller.and_then(|(caller, _)| all[caller].owner);
            let is_own = Some(all[index].function) == function;
            all[index].owner = if is_own { Some(index) } else { outer };
            if let Some(outer) = outer.filter(|_| is_own) {
                all[outer].inner.push(index);
            }
        }
        Calls {
            log,
            all,
            places,
            function,
        }
    }

    /// The event after which the output grew to this length.
    pub fn printing(&self, length: usize) -> EventIndex {
        self.log
            .events
            .partition_point(|&(printed, _)| printed < length)
            .saturating_sub(1)
    }

    /// The recursive function's call that was running at an event.
    pub fn owner_at(&self, event: EventIndex) -> Option<CallIndex> {
        self.all[self.places.get(event)?.0].owner
    }

    /// A call and those that it is inside, each with its line, given the innermost one's.
    pub fn stack(
        &self,
        place: (CallIndex, LineNumber),
    ) -> impl Iterator<Item = (CallIndex, LineNumber)> {
        std::iter::successors(Some(place), |&(call, _)| self.all[call].caller)
    }

    pub fn is_recursive(&self, call: CallIndex) -> bool {
        self.all[call].owner == Some(call)
    }

    /// The recursive function's calls from this one on, as long as they are inside it.
    pub fn under(&self, root: CallIndex) -> impl Iterator<Item = CallIndex> + Clone {
        let end = self.all[root].end.unwrap_or(usize::MAX);
        (root..self.all.len())
            .take_while(move |&call| self.all[call].start < end)
            .filter(|&call| self.is_recursive(call))
    }

    /// The lines that a call itself runs between two events.
    pub fn lines_of(
        &self,
        call: CallIndex,
        events: std::ops::Range<EventIndex>,
    ) -> impl Iterator<Item = (EventIndex, LineNumber)> {
        events.filter_map(move |index| match self.log.events.get(index)? {
            (_, Event::Line(line)) if self.places[index].0 == call => Some((index, *line)),
            _ => None,
        })
    }
}

/// Of the functions that could take a count and two pegs: the one that calls itself most, or else
/// the first.
fn likeliest_function(calls: &[Call<'_>]) -> Option<usize> {
    let mut tally: Vec<Option<usize>> =
        vec![None; calls.iter().map(|call| call.function + 1).max()?];
    for call in calls.iter().filter(|call| call.arguments.len() >= 3) {
        let is_recursive = call
            .caller
            .is_some_and(|(caller, _)| calls[caller].function == call.function);
        *tally[call.function].get_or_insert(0) += usize::from(is_recursive);
    }
    (0..tally.len())
        .rev()
        .filter(|&function| tally[function].is_some())
        .max_by_key(|&function| tally[function])
}
