//! What a drawing of the call tree needs to know of the whole run.

use std::collections::{HashMap, HashSet};

use super::{Call, CallId, CallTree};
use crate::solver::Value;

#[derive(Debug, Default)]
pub struct CallSummary {
    /// The call to draw at the top. It is below any call that only leads to one other.
    pub top: CallId,
    /// How many calls there are from the top down. The program itself is not one.
    pub count: usize,
    /// Those that have the arguments of an earlier call. A call that moves a tower is never among
    /// them, since remembering it would save nothing.
    pub repeats: HashSet<CallId>,
    /// Each function and parameter that is given more than one value.
    pub varying: HashSet<(usize, usize)>,
}

impl CallSummary {
    pub(super) fn of(calls: &CallTree) -> CallSummary {
        let top = top(calls);
        let mut summary = CallSummary {
            top,
            ..CallSummary::default()
        };
        let mut seen: HashSet<(usize, &[Value])> = HashSet::new();
        let mut first_arguments: HashMap<usize, &[Value]> = HashMap::new();
        let mut waiting = vec![top];
        while let Some(id) = waiting.pop() {
            let call = &calls[id.0];
            waiting.extend(call.inner.iter().rev());
            summary.count += usize::from(id.0 > 0 || call.job.is_some());
            if call.job.is_some() {
                continue;
            }
            if has_known_arguments(call) && !seen.insert((call.function, &call.arguments)) {
                summary.repeats.insert(id);
            }
            let first = first_arguments
                .entry(call.function)
                .or_insert(&call.arguments);
            let places = (0..call.arguments.len())
                .filter(|&place| first.get(place) != call.arguments.get(place));
            summary
                .varying
                .extend(places.map(|place| (call.function, place)));
        }
        summary
    }
}

fn top(calls: &CallTree) -> CallId {
    let is_outermost_job = |&id: &usize| {
        calls[id].job.is_some()
            && calls[id]
                .caller
                .is_none_or(|(caller, _)| calls.owner(caller).is_none())
    };
    let mut jobs = (0..calls.len()).filter(is_outermost_job);
    if let (Some(only), None) = (jobs.next(), jobs.next()) {
        return CallId(only);
    }
    let mut top = CallId(0);
    while let [only] = calls[top.0].inner[..]
        && (top.0 == 0 || calls[top.0].arguments.is_empty())
        && calls[only.0].function != calls[top.0].function
    {
        top = only;
    }
    top
}

fn has_known_arguments(call: &Call) -> bool {
    !call.arguments.is_empty() && call.arguments.iter().all(Value::is_shown_whole)
}
