//! The experiments for an assignment with the teacher's own cases.

use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use itertools::Itertools;

use super::{Investigation, mending};
use crate::i18n::Lang;
use crate::student::facts::{
    CallFailedJob, CaseFailure, CaseResult, Origin, RecursionSolves, Remark,
};
use crate::student::guess::edits::Goal;
use crate::student::lab::{Assignment, Case, Due, Lab, OwnCase, Run, Setup, Solution, Trace};
use crate::student::runner::{Outcome, RunFailure, RunOptions};

/// Why a solution cannot say what is right.
pub enum SolutionFault {
    NotStarted(RunFailure),
    Fails(Case, CaseFailure),
    Unwritable(Case),
    GivesNothing,
}

/// The assignment with what its solution gives for each case that has no result yet. The solution
/// must pass the others.
pub fn with_solution(
    mut assignment: Assignment,
    path: &Path,
    options: RunOptions,
    is_cancelled: &AtomicBool,
) -> Result<Assignment, SolutionFault> {
    let for_solution = Assignment {
        options: options.clone(),
        ..assignment.clone()
    };
    let lab = Lab::open(path, &for_solution, is_cancelled).map_err(SolutionFault::NotStarted)?;
    for case in &mut assignment.cases {
        let run = lab
            .run(&Setup::default(), &*case)
            .map_err(SolutionFault::NotStarted)?;
        if let Some(failure) = CaseFailure::of(&run, for_solution.requirements) {
            return Err(SolutionFault::Fails(case.clone(), failure));
        }
        let Some(own) = case.own().filter(|own| own.due.is_unknown()) else {
            continue;
        };
        match (&own.start.call, &run.outcome) {
            (Some(_), Outcome::Unwritable) => return Err(SolutionFault::Unwritable(case.clone())),
            (Some(_), Outcome::Unfinished) => {
                let failure = CaseFailure::Differs(crate::student::lab::Difference::Unfinished);
                return Err(SolutionFault::Fails(case.clone(), failure));
            }
            _ => {}
        }
        *case = OwnCase {
            due: Due::of(&run.output, &run.outcome),
            ..own.clone()
        }
        .into();
    }
    if assignment.own_cases().all(|case| case.due.is_nothing()) {
        return Err(SolutionFault::GivesNothing);
    }
    let sources = lab.sources(&Setup::default());
    assignment.solution = Some(Arc::new(Solution::new(path.to_owned(), sources, options)));
    Ok(assignment)
}

impl SolutionFault {
    pub fn sentence(&self, lang: Lang) -> String {
        match self {
            SolutionFault::NotStarted(failure) => failure.sentence(None, lang),
            SolutionFault::Fails(case, failure) => {
                case.tell(&failure.brief_sentence(lang).unwrap_or_default(), lang)
            }
            SolutionFault::Unwritable(case) => case.tell(&lang.solution_unwritable(), lang),
            SolutionFault::GivesNothing => lang.solution_gives_nothing(),
        }
    }
}

/// The run whose failure is told: the first that fails, with the hidden ones last.
pub fn first_failing(lab: &Lab<'_>) -> Result<Option<Rc<Run>>, RunFailure> {
    for case in lab
        .assignment
        .cases
        .iter()
        .sorted_by_key(|case| case.is_hidden())
    {
        let run = lab.run(&Setup::default(), case)?;
        if !CaseResult::passes(&run, lab.assignment.requirements) {
            return Ok(Some(run));
        }
    }
    Ok(None)
}

impl Investigation<'_, '_> {
    pub(super) fn explain_own_cases(&mut self, runs: &[Rc<Run>]) -> Result<(), RunFailure> {
        let lab = self.lab;
        let Some(failing) = first_failing(lab)? else {
            self.facts.origin = self.origin(None)?;
            if let Some(Origin::Recursion(origin)) = &self.facts.origin {
                self.facts.solves = RecursionSolves::of_cases(origin, runs, lab.assignment);
            }
            return Ok(());
        };
        let trace = lab.trace(&failing.setup, &failing.case)?;
        self.facts.origin = self.origin(trace.as_ref())?;
        if let Some(trace) = &trace {
            self.facts.failed_job = CallFailedJob::of_endless(&failing, trace);
            if let (None, Some(function)) =
                (&self.facts.failed_job, lab.called_function(&failing.case))
            {
                self.facts.failed_job =
                    CallFailedJob::of_result(&failing, trace, &function, &lab.call_table()?);
            }
            self.facts.remarks.extend(Remark::last_line(trace));
        }
        if !matches!(failing.failure(), Some(RunFailure::NoBuild(_))) {
            let blamed = self.facts.failed_job.as_ref().and_then(CallFailedJob::call);
            self.facts.mended = mending::search_from(lab, &failing, Goal::Result, blamed)?;
        }
        if self.facts.mended.is_none() {
            self.facts
                .remarks
                .extend(trace.as_deref().and_then(Remark::unused_result));
            self.add_warnings(&failing.setup)?;
        }
        Ok(())
    }

    /// Watches the cases until a function calls itself. The last ones are usually the largest.
    fn origin(&self, known: Option<&Rc<Trace>>) -> Result<Option<Origin>, RunFailure> {
        let (lab, assignment) = (self.lab, self.lab.assignment);
        let is_written = !lab
            .sources(&Setup::default())
            .recursion_starters()
            .is_empty();
        // A recording is slow, so where no mark depends on it one is enough.
        let most = if is_written || assignment.requirements.must_recurse {
            usize::MAX
        } else {
            1
        };
        let mut traces = Vec::from_iter(known.cloned());
        for case in assignment.cases.iter().rev() {
            if traces.len() >= most || traces.iter().any(|trace| trace.recursions.has_self_call()) {
                break;
            }
            if traces.iter().all(|trace| trace.run.case != *case) {
                traces.extend(lab.trace_to_self_call(case)?);
            }
        }
        Ok(Origin::of_cases(&traces, assignment))
    }
}
