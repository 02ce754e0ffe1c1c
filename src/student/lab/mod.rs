//! Runs experiments on one student's program, and remembers them.
//!
//! A [`Setup`] says how the program is started, changed and read. The [`Lab`]
//! turns that and a [`Case`] into a [`Run`], or under a recorder into a
//! [`Trace`]. `trial.rs` first finds the program, and how it takes its number.

mod assignment;
mod builds;
mod case;
mod difference;
mod due_tower;
mod flood;
mod moves;
mod recording;
mod run;
mod running;
mod screening;
mod setup;
mod solution;
mod trial;

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

pub use assignment::{Answer, Assignment, Requirements};
use builds::Builds;
pub use case::{Case, CaseStart, Due, OwnCase};
pub use difference::{Difference, LineDifference};
pub use moves::{Moves, Progress};
pub use run::{End, Run, Trace, WholeTrace};
pub use screening::{Batch, Effort, Screening};
pub use setup::{Blank, Change, Filling, MistakeKind, Reading, Setup, Start};
pub use solution::{CallTable, Solution};
#[cfg(test)]
pub use trial::Prepared;
pub use trial::{Trial, first_guess};

use super::runner::{BuiltProgram, ErrorMessage, FinishedRun, RecordedRun, RunFailure, Submission};
use super::syntax::{Sources, outer_call};
use super::trace::MovesFrom;
use crate::movelist::read::Options;
use crate::puzzle::DiskCount;

/// The smallest size whose output shows its format, and whose calls show their parameters' roles.
pub const TELLING_SIZE: DiskCount = DiskCount::clamped(3);
/// A recursion is always judged at every size up to this.
pub const SMALL_SIZE: DiskCount = DiskCount::clamped(4);
/// No solution has this many calls open at once.
pub const ENDLESS_DEPTH: usize = 128;
/// The beginning of an endless output tells as much as all of it, and is far quicker to read.
const KEPT_OF_FLOOD: usize = 1 << 16;

pub struct Lab<'a> {
    pub assignment: &'a Assignment,
    pub submission: Submission,
    /// The other programs in the student's folder.
    pub other_programs: Vec<PathBuf>,
    /// Its trial ran out of time before it made a move.
    pub seems_stuck: bool,
    builds: Builds<'a>,
    /// The run that showed how the program takes its number, until it has been used.
    trial_run: RefCell<Option<FinishedRun>>,
    runs: Remembered<Rc<Run>>,
    /// One recording serves for every way of reading its moves.
    recordings: Remembered<Rc<RecordedRun>>,
    traces: Remembered<Option<Rc<Trace>>>,
    /// Some run of the program as it is written has run into a limit.
    has_reached_limit: Cell<bool>,
    /// The longest that one has taken to end by itself.
    slowest_end: Cell<Duration>,
    is_cancelled: &'a AtomicBool,
}

type Remembered<T> = RefCell<HashMap<(Setup, Case), T>>;

impl<'a> Lab<'a> {
    /// `path` is a file, or one student's folder.
    pub fn open(
        path: &Path,
        assignment: &'a Assignment,
        is_cancelled: &'a AtomicBool,
    ) -> Result<Lab<'a>, RunFailure> {
        let trial = Trial {
            case: assignment.trial_case(),
            options: &assignment.options,
            reading: &assignment.reading,
            is_cancelled,
        };
        let prepared = trial.prepare(path)?;
        Ok(Lab {
            assignment,
            builds: Builds::new(
                prepared.built,
                &prepared.submission,
                &assignment.options,
                is_cancelled,
            ),
            submission: prepared.submission,
            other_programs: prepared.other_programs,
            seems_stuck: prepared.seems_stuck,
            trial_run: RefCell::new(prepared.trial_run),
            runs: RefCell::default(),
            recordings: RefCell::default(),
            traces: RefCell::default(),
            has_reached_limit: Cell::new(false),
            slowest_end: Cell::new(prepared.trial_time),
            is_cancelled,
        })
    }

    /// The student's files, without any edits.
    pub fn sources(&self, setup: &Setup) -> Arc<Sources> {
        match self.builds.unedited(&setup.start) {
            Ok(program) => Arc::clone(&program.sources),
            Err(_) => Arc::new(Sources::of_entry(&self.submission)),
        }
    }

    /// The files beside the program that it needed.
    pub fn brought_in(&self) -> Vec<PathBuf> {
        let written = self.builds.unedited(&Start::Assigned);
        written.map_or(Vec::new(), |program| program.brought_in().to_vec())
    }

    pub fn warnings(&self, setup: &Setup) -> Result<Vec<ErrorMessage>, RunFailure> {
        self.builds.unedited(&setup.start)?.warnings()
    }

    /// Forgets the edited copies and their runs, as there may be hundreds.
    pub fn forget_edited(&self) {
        fn forget<T>(remembered: &Remembered<T>) {
            remembered
                .borrow_mut()
                .retain(|(setup, _), _| setup.changes.is_empty());
        }
        forget(&self.runs);
        forget(&self.recordings);
        forget(&self.traces);
        self.builds.forget_edited();
    }

    /// Says that a setup is about to be run on all these cases.
    pub fn prepare(&self, setup: &Setup, cases: &[Case]) -> Result<(), RunFailure> {
        self.builds.prepare(setup, cases)
    }

    pub fn program(
        &self,
        setup: &Setup,
        case: impl Into<Case>,
    ) -> Result<Rc<BuiltProgram<'a>>, RunFailure> {
        self.builds.of(setup, &case.into())
    }

    /// It is an error if the setup cannot be built or started.
    pub fn run(&self, setup: &Setup, case: impl Into<Case>) -> Result<Rc<Run>, RunFailure> {
        let key = (setup.clone(), case.into());
        if let Some(run) = self.runs.borrow().get(&key) {
            return Ok(Rc::clone(run));
        }
        let run = Rc::new(match (&key.1, &setup.reading.from) {
            (case, MovesFrom::Output) => self.plain_run(setup, case)?,
            (case, _) => self.recorded_run(setup, case, &*self.recording(setup, case)?)?,
        });
        self.runs.borrow_mut().insert(key, Rc::clone(&run));
        Ok(run)
    }

    /// The experiment's run without a recorder, if that has been made and did not end in time.
    pub fn endless_run(&self, setup: &Setup, case: &Case) -> Option<Rc<Run>> {
        let key = (setup.with_reading(Reading::default()), case.clone());
        let run = Rc::clone(self.runs.borrow().get(&key)?);
        matches!(
            run.failure(),
            Some(RunFailure::Time(_) | RunFailure::Moves(_))
        )
        .then_some(run)
    }

    /// The name of the function that the teacher's own case calls.
    pub fn called_function(&self, case: &Case) -> Option<String> {
        let call = case.own()?.start.call.as_ref()?;
        Some(outer_call(call, self.submission.language?)?.function)
    }

    fn options(&self, setup: &Setup) -> Options {
        let given = &self.assignment.reading;
        Options {
            pegs: setup.reading.pegs.clone().or(given.pegs.clone()),
            any_goal: given.any_goal || setup.reading.any_goal,
            ..given.clone()
        }
    }
}

/// An experiment that cannot be built or run only shows nothing. But all must
/// stop if it is interrupted.
pub fn unless_stopped<T>(result: Result<T, RunFailure>) -> Result<Option<T>, RunFailure> {
    match result {
        Err(failure @ (RunFailure::Cancelled | RunFailure::DiskFull)) => Err(failure),
        other => Ok(other.ok()),
    }
}
