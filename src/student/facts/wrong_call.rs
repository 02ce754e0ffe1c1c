//! The first call to end with another result than the teacher's. Its own calls were right, so
//! the fault is in its own lines: that is the step of an induction.

use itertools::Itertools;

use crate::i18n::{Lang, quotable};
use crate::student::lab::{CallTable, Difference, Due, Trace};
use crate::student::runner::Outcome;
use crate::student::trace::{CallIndex, SeenCall};

const NAMED_CALLS: usize = 3;

#[derive(Debug)]
pub struct WrongCall {
    pub index: CallIndex,
    call: String,
    difference: Difference,
    /// Those of its own calls that are known to be right, each once.
    right_calls: Vec<String>,
    /// Every call that ended before it is known to be right.
    is_surely_first: bool,
    is_outermost: bool,
}

impl WrongCall {
    /// `function` is the one that the trace's case calls. Only that has a job that the teacher set.
    pub fn of(trace: &Trace, function: &str, table: &CallTable) -> Option<WrongCall> {
        let case = trace.run.case.own()?;
        let (sources, calls) = (trace.sources(), trace.calls());
        let mut named = sources.functions().filter(|(_, own)| own.name == function);
        if !named.any(|(file, own)| sources.is_recursive(file, own)) {
            return None;
        }
        let key = |call: &SeenCall<'_>| Some((function.to_owned(), call.arguments.clone()?));
        let due = |call: &SeenCall<'_>| {
            let due = table.get(&key(call)?)?;
            let is_comparable = matches!(call.outcome, Outcome::Returned(..));
            Some(due).filter(|due| is_comparable && is_part_of(due, &case.due))
        };
        let seen = SeenCall::all(&trace.recorded, function);
        let is_outermost = |call: CallIndex| trace.recursions.outermost[call].is_none();
        // Parameters that the case leaves to their defaults may mean something else to the student.
        let starts_otherwise = |call: &SeenCall<'_>| {
            is_outermost(call.index) && key(call).is_some_and(|key| !table.contains_key(&key))
        };
        if seen.iter().any(starts_otherwise) {
            return None;
        }
        let (place, wrong, difference) = seen.iter().enumerate().find_map(|(place, call)| {
            Some((
                place,
                call,
                due(call)?.difference(call.printed, &call.outcome)?,
            ))
        })?;

        let shown = |call: CallIndex| trace.analysis.findings.listing.call(&calls.tree[call]);
        let is_its_own = |call: &&SeenCall<'_>| {
            calls
                .caller(call.index)
                .is_some_and(|(caller, _)| caller == wrong.index)
        };
        let right = seen[..place].iter().filter(|call| due(call).is_some());
        Some(WrongCall {
            index: wrong.index,
            call: shown(wrong.index),
            difference,
            right_calls: right
                .clone()
                .filter(is_its_own)
                .map(|call| shown(call.index))
                .unique()
                .collect(),
            is_surely_first: right.count() == place,
            is_outermost: is_outermost(wrong.index),
        })
    }

    pub fn is_outermost(&self) -> bool {
        self.is_outermost
    }

    /// `None` if it would only repeat the case's own failure.
    pub fn sentence(&self, lang: Lang) -> Option<String> {
        if self.is_outermost && self.right_calls.is_empty() {
            return None;
        }
        let call = quotable(&self.call);
        let fault = match self.is_outermost {
            true => lang.call_itself(&call),
            false => self.difference.sentence(Some(&call), lang),
        };
        let first = match self.is_surely_first {
            true => lang.first_wrong_call(&fault),
            false => lang.first_known_wrong_call(&fault),
        };
        let named = self
            .right_calls
            .iter()
            .take(NAMED_CALLS)
            .map(|call| quotable(call))
            .collect_vec();
        Some(match named.len() {
            0 => first,
            count => format!("{first} {}", lang.own_calls_right(&named.join(", "), count)),
        })
    }
}

/// What a call prints on its own may not be what it should print inside another, as when the
/// lines are numbered. It is then no part of what the whole case prints.
fn is_part_of(part: &Due, whole: &Due) -> bool {
    match (&part.prints, &whole.prints) {
        (Some(part), Some(whole)) => whole.contains(part.trim_end()),
        (Some(part), None) => part.is_empty(),
        (None, _) => true,
    }
}
