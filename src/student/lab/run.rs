//! What the lab saw. Only the lab can make these.

use std::rc::Rc;

use super::{Case, Moves, Progress, Setup};
use crate::movelist::read::Options;
use crate::puzzle::{DiskCount, Tower};
use crate::student::runner::{CallResult, LoggedValue, Outcome, RecordedRun, RunFailure};
use crate::student::syntax::Sources;
use crate::student::trace::{Analysis, Calls, Recursions};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum End {
    Exited,
    /// It crashed, or reached one of the assignment's limits.
    Failed(RunFailure),
    /// We stopped it early, so what it did not do proves nothing.
    CutByUs,
}

/// One run of a setup, on one case.
pub struct Run {
    pub setup: Setup,
    pub case: Case,
    pub end: End,
    /// All that it printed or, if the assignment wants a returned list, that list.
    pub output: Vec<u8>,
    /// What each call gave, if the assignment says how the answer must come.
    pub call_results: Vec<CallResult>,
    /// What came of the call, if the teacher's own case makes one.
    pub outcome: Outcome,
    pub has_read: bool,
    pub moves: Moves,
    /// The recursion was started more than once, and `moves` are those of one start.
    pub has_other_runs: bool,
    pub(super) options: Options,
    /// The part of the output that was read as moves, if not all of it.
    pub(super) text: Option<Vec<u8>>,
}

/// A run under its recorder.
pub struct Trace {
    pub run: Run,
    pub recorded: Rc<RecordedRun>,
    pub analysis: Analysis,
    pub recursions: Recursions,
    pub(super) _made_by_lab: (),
}

/// A trace of a program that came to its own end. Only this can show that
/// something did not happen.
#[derive(Clone, Copy)]
pub struct WholeTrace<'a>(&'a Trace);

impl Run {
    pub fn disks(&self) -> DiskCount {
        self.case.disks()
    }

    /// The options that its output was read with.
    pub fn options(&self) -> &Options {
        &self.options
    }

    pub fn failure(&self) -> Option<&RunFailure> {
        match &self.end {
            End::Failed(failure) => Some(failure),
            End::Exited | End::CutByUs => None,
        }
    }

    pub fn progress(&self) -> Progress {
        self.moves.progress(self.disks())
    }

    /// The tower that its moves solve, if that is of its own size.
    pub fn solved(&self) -> Option<Tower> {
        match self.progress() {
            Progress::Right(tower) => Some(tower),
            _ => None,
        }
    }

    pub fn has_moves(&self) -> bool {
        !self.moves.made.is_empty()
    }

    /// Its moves, judged as those for another size and either goal.
    pub fn moves_for(&self, disks: DiskCount) -> Moves {
        let options = Options {
            any_goal: true,
            ..self.options.clone()
        };
        Moves::of_text(
            self.text.as_ref().unwrap_or(&self.output),
            &options,
            None,
            disks,
        )
    }
}

impl Trace {
    pub fn whole(&self) -> Option<WholeTrace<'_>> {
        matches!(
            self.run.end,
            End::Exited | End::Failed(RunFailure::Crash(_))
        )
        .then_some(WholeTrace(self))
    }

    pub fn sources(&self) -> &Sources {
        &self.recorded.log.sources
    }

    pub fn calls(&self) -> Calls<'_> {
        Calls::new(&self.recorded.log)
    }

    /// The arguments of each call that sets the recursion going.
    pub fn first_arguments(&self) -> Vec<&[LoggedValue]> {
        let calls = self.calls();
        self.recursions
            .starts
            .iter()
            .map(|&start| calls.arguments(start))
            .collect()
    }

    /// Those arguments as text, to compare with another trace's.
    pub fn first_texts(&self) -> Vec<&str> {
        self.first_arguments()
            .into_iter()
            .flatten()
            .map(|value| &*value.text)
            .collect()
    }

    /// The number of disks that the recursion was started with, where the calls show which argument that is.
    pub fn first_count(&self) -> Option<DiskCount> {
        let first = *self.first_arguments().first()?;
        let mut numbers = first
            .iter()
            .filter_map(|value| value.text.parse::<i32>().ok());
        let only_number = numbers
            .next()
            .filter(|_| numbers.next().is_none() && first.len() >= 3);
        let count = self
            .analysis
            .findings
            .first_job
            .map(|job| job.count)
            .or(only_number)?;
        DiskCount::new(count.try_into().ok()?)
    }
}

impl<'a> std::ops::Deref for WholeTrace<'a> {
    type Target = Trace;

    fn deref(&self) -> &'a Trace {
        self.0
    }
}
