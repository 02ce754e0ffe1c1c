//! The teacher's solution, and what each of its calls gives.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use super::{Assignment, Due, Lab, Setup, unless_stopped};
use crate::student::runner::{Data, Outcome, RunFailure, RunOptions};
use crate::student::syntax::{Language, Sources, outer_call};
use crate::student::trace::SeenCall;

pub struct Solution {
    pub path: PathBuf,
    pub sources: Arc<Sources>,
    /// It may be in another language than the class's, and so be run in another way.
    pub options: RunOptions,
    /// It is recorded once for the class, when somebody first fails. `None` if a call of it gives
    /// more than one result, as one that numbers its lines does.
    recorded: OnceLock<Option<CallTable>>,
}

/// What is due of a call, by its function and arguments.
pub type CallTable = HashMap<(String, Vec<Data>), Due>;

impl Solution {
    pub fn new(path: PathBuf, sources: Arc<Sources>, options: RunOptions) -> Solution {
        Solution {
            path,
            sources,
            options,
            recorded: OnceLock::new(),
        }
    }

    fn record(&self, lab: &Lab<'_>) -> Result<Option<CallTable>, RunFailure> {
        let assignment = Assignment {
            options: self.options.clone(),
            ..lab.assignment.clone()
        };
        let mut table = CallTable::new();
        let Some(own_lab) = unless_stopped(Lab::open(&self.path, &assignment, lab.is_cancelled))?
        else {
            return Ok(Some(table));
        };
        for case in &assignment.cases {
            let Some(function) = own_lab.called_function(case) else {
                continue;
            };
            let Some(trace) = own_lab.trace(&Setup::default(), case)? else {
                continue;
            };
            for call in SeenCall::all(&trace.recorded, &function) {
                let (Some(arguments), Outcome::Returned(..)) = (call.arguments, &call.outcome)
                else {
                    continue;
                };
                let due = Due::of(call.printed, &call.outcome);
                let earlier = table.insert((function.clone(), arguments), due.clone());
                if earlier.is_some_and(|earlier| earlier != due) {
                    return Ok(None);
                }
            }
        }
        Ok(Some(table))
    }
}

impl Lab<'_> {
    /// What the teacher has said of calls: by her solution's recording, and by the cases that are
    /// not hidden. It is empty if a call's result is seen to depend on more than its arguments.
    pub fn call_table(&self) -> Result<CallTable, RunFailure> {
        let recorded = match &self.assignment.solution {
            Some(solution) => solution
                .recorded
                .get_or_init(|| solution.record(self).ok()?)
                .clone(),
            None => Some(CallTable::new()),
        };
        let Some(mut table) = recorded else {
            return Ok(CallTable::new());
        };
        let language = self.submission.language.unwrap_or(Language::Python);
        let entries = self
            .assignment
            .own_cases()
            .filter(|case| !case.is_hidden)
            .filter_map(|case| {
                let text = case
                    .start
                    .call
                    .as_ref()
                    .filter(|_| case.start.input.is_none())?;
                let call = outer_call(text, language)?;
                let arguments = call
                    .arguments
                    .into_iter()
                    .map(|span| Data::of_literal(&text[span]));
                Some((
                    (call.function, arguments.collect::<Option<_>>()?),
                    case.due.clone(),
                ))
            });
        table.extend(entries);
        Ok(table)
    }
}
