//! What each call of one function was given, and what came of it.

use std::collections::{BTreeMap, HashMap};

use super::calls::{CallIndex, Calls};
use crate::student::runner::{Data, GivenList, LogEvent, LoggedValue, Outcome, RecordedRun};
use crate::student::syntax::Language;

pub struct SeenCall<'a> {
    pub index: CallIndex,
    /// `None` if the recorder wrote only a part of them.
    pub arguments: Option<Vec<Data>>,
    /// With what its own calls printed.
    pub printed: &'a [u8],
    /// It is unwritable if the recorder wrote only a part of it.
    pub outcome: Outcome,
}

/// The last value of each of a call's variables.
type LastValues<'a> = HashMap<(CallIndex, &'a str), Option<&'a LoggedValue>>;

impl<'a> SeenCall<'a> {
    /// The calls that ended, in the order that they did.
    pub fn all(recorded: &'a RecordedRun, function: &str) -> Vec<SeenCall<'a>> {
        let log = &recorded.log;
        let calls = Calls::new(log);
        let changes = log.changes.iter();
        let last_values: LastValues<'_> = changes
            .map(|change| {
                (
                    (calls.places[change.event].0, &*change.name),
                    change.value.as_ref(),
                )
            })
            .collect();
        let seen = |index: CallIndex| {
            let (start, end) = (calls.spans[index].start, calls.spans[index].end?);
            let arguments = calls.arguments(index).iter();
            let call = SeenCall {
                index,
                arguments: arguments
                    .map(|value| Data::of_literal(&value.text))
                    .collect(),
                printed: recorded
                    .output
                    .get(log.events[start].0..log.events[end].0)?,
                outcome: outcome(&calls, index, &last_values).unwrap_or(Outcome::Unwritable),
            };
            Some((end, call))
        };
        let is_of_function =
            |&call: &CallIndex| log.functions[calls.tree[call].function].name == function;
        let by_end: BTreeMap<usize, SeenCall<'a>> = (0..calls.tree.len())
            .filter(is_of_function)
            .filter_map(seen)
            .collect();
        by_end.into_values().collect()
    }
}

fn outcome(calls: &Calls<'_>, call: CallIndex, last_values: &LastValues<'_>) -> Option<Outcome> {
    let language = calls.log.sources.files.first()?.language;
    let returned = match &calls.log.events[calls.spans[call].end?].1 {
        LogEvent::Return(Some(value)) => Data::of_literal(&value.text)?,
        // A script's call always has a value, unless it is a generator or an exception ended it.
        _ if language.is_script() => return None,
        _ => Data::NOTHING,
    };
    let parameters = &calls.log.functions[calls.tree[call].function].parameters;
    let mut lists = BTreeMap::new();
    for (index, (parameter, given)) in parameters.iter().zip(calls.arguments(call)).enumerate() {
        if given.identity.is_none() {
            continue;
        }
        let last = last_values
            .get(&(call, &*parameter.name))
            .map_or(Some(given), |last| *last)?;
        // Once the name is another list's, the first is out of sight. In C++ it may be a copy.
        let may_be_copy =
            matches!(language, Language::C | Language::Cpp) && last.text != given.text;
        if last.identity != given.identity || may_be_copy {
            return None;
        }
        let (before, after) = (
            Data::of_literal(&given.text)?,
            Data::of_literal(&last.text)?,
        );
        lists.insert(index + 1, GivenList { before, after });
    }
    Some(Outcome::Returned(returned, lists))
}
