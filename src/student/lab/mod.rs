//! Runs experiments on one student's program, and remembers them.
//!
//! A [`Setup`] says how the program is started, changed and read. The [`Lab`]
//! turns that and a number of disks into a [`Run`], or under a recorder into a
//! [`Trace`]. `trial.rs` first finds the program, and how it takes its number.

mod assignment;
mod builds;
mod moves;
mod run;
mod setup;
mod trial;

use std::cell::RefCell;
use std::collections::HashMap;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

pub use assignment::{Answer, Assignment, Requirements};
use builds::Builds;
pub use moves::{Moves, Progress};
pub use run::{End, Run, Trace, WholeTrace};
pub use setup::{Blank, Change, Filling, MistakeKind, Reading, Setup, Start};
pub use trial::{Trial, first_guess};

use super::runner::{
    BuiltProgram, CallResult, ErrorMessage, FinishedRun, RecordedRun, Returned, RunFailure,
    Submission, TRIAL_DISKS,
};
use super::syntax::Sources;
use super::trace::{Analysis, AnalysisRequest, Calls, MovesFrom, Recursions};
use crate::movelist::judge::judge;
use crate::movelist::read::Options;
use crate::puzzle::DiskCount;

/// The smallest size whose output shows its format, and whose calls show their parameters' roles.
pub const TELLING_SIZE: DiskCount = DiskCount::clamped(3);
/// A recursion is always judged at every size up to this.
pub const SMALL_SIZE: DiskCount = DiskCount::clamped(4);
/// No solution has this many calls open at once.
pub const ENDLESS_DEPTH: usize = 128;
/// A program may have a tower of its own, of up to 12 disks, or a demonstration before the real run.
const SPARE_MOVES: u64 = 1 << 13;
/// The beginning of an endless output tells as much as all of it, and is far quicker to read.
const KEPT_OF_FLOOD: usize = 1 << 16;

pub struct Lab<'a> {
    pub assignment: &'a Assignment,
    pub submission: Submission,
    /// The other programs in the student's folder.
    pub other_programs: Vec<PathBuf>,
    builds: Builds<'a>,
    /// The run that showed how the program takes its number, until it has been used.
    trial_run: RefCell<Option<FinishedRun>>,
    runs: RefCell<HashMap<(Setup, DiskCount), Rc<Run>>>,
    recordings: RefCell<HashMap<(Setup, DiskCount), Rc<RecordedRun>>>,
}

impl<'a> Lab<'a> {
    /// `path` is a file, or one student's folder.
    pub fn open(
        path: &Path,
        assignment: &'a Assignment,
        is_cancelled: &'a AtomicBool,
    ) -> Result<Lab<'a>, RunFailure> {
        let trial = Trial {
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
            trial_run: RefCell::new(prepared.trial_run),
            runs: RefCell::default(),
            recordings: RefCell::default(),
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

    /// Builds several experiments at once, which is quicker in Java. Earlier
    /// edited copies are forgotten, as there may be hundreds.
    pub fn prepare(&self, experiments: &[(&Setup, DiskCount)]) -> Result<(), RunFailure> {
        self.runs
            .borrow_mut()
            .retain(|(setup, _), _| setup.changes.is_empty());
        self.recordings
            .borrow_mut()
            .retain(|(setup, _), _| setup.changes.is_empty());
        self.builds.prepare(experiments)
    }

    pub fn program(
        &self,
        setup: &Setup,
        disks: DiskCount,
    ) -> Result<Rc<BuiltProgram<'a>>, RunFailure> {
        self.builds.of(setup, disks)
    }

    /// It is an error if the setup cannot be built or started.
    pub fn run(&self, setup: &Setup, disks: DiskCount) -> Result<Rc<Run>, RunFailure> {
        let key = (setup.clone(), disks);
        if let Some(run) = self.runs.borrow().get(&key) {
            return Ok(Rc::clone(run));
        }
        let run = Rc::new(match setup.reading.from {
            MovesFrom::Output => self.plain_run(setup, disks)?,
            _ => self.recorded_run(setup, disks, &*self.recording(setup, disks)?)?,
        });
        self.runs.borrow_mut().insert(key, Rc::clone(&run));
        Ok(run)
    }

    /// `None` if the program cannot be recorded.
    pub fn trace(&self, setup: &Setup, disks: DiskCount) -> Result<Option<Trace>, RunFailure> {
        // The teacher's `--run` command may be a container, so the code is never run any other way.
        if self.assignment.options.command.is_some() {
            return Ok(None);
        }
        let recorded = unless_stopped(self.recording(setup, disks))?;
        let Some(recorded) = recorded.filter(|recorded| !recorded.log.events.is_empty()) else {
            return Ok(None);
        };
        Ok(Some(Trace {
            run: self.recorded_run(setup, disks, &recorded)?,
            analysis: Analysis::new(&self.request(setup, disks), &recorded),
            recursions: Recursions::of(&Calls::new(&recorded.log)),
            recorded,
            _made_by_lab: (),
        }))
    }

    /// How a recording of this setup is to be understood.
    pub fn request(&self, setup: &Setup, disks: DiskCount) -> AnalysisRequest {
        let mut options = self.options(setup);
        options.any_goal |= !setup.is_as_assigned();
        AnalysisRequest {
            call: None,
            disks,
            may_resize: false,
            options,
            moves_from: setup.reading.from.clone(),
        }
    }

    fn options(&self, setup: &Setup) -> Options {
        let given = &self.assignment.reading;
        Options {
            pegs: setup.reading.pegs.clone().or(given.pegs.clone()),
            any_goal: given.any_goal || setup.reading.any_goal,
            ..given.clone()
        }
    }

    /// One or two disks give too few moves to show how they are written, so a longer run is asked.
    fn longer_run(&self, setup: &Setup, disks: DiskCount) -> Result<Option<Rc<Run>>, RunFailure> {
        if disks >= TELLING_SIZE || !self.assignment.requirements.wants_moves() {
            return Ok(None);
        }
        unless_stopped(self.run(setup, TELLING_SIZE))
    }

    fn plain_run(&self, setup: &Setup, disks: DiskCount) -> Result<Run, RunFailure> {
        let program = self.program(setup, disks)?;
        let options = self.options(setup);
        let is_unedited = setup.start == Start::Assigned && setup.edits(disks).is_empty();
        let is_graded = is_unedited && self.assignment.sizes.contains(&disks);
        // The slowest way that anybody solves it takes 3^n moves. An edit must be right from the start.
        let most_moves = match setup.changes[..] {
            [] => 3_u64.pow(disks.get().into()) + SPARE_MOVES,
            _ => 2 * disks.fewest_moves() as u64 + 64,
        };
        let is_brief = !is_graded && disks <= DiskCount::clamped(9);
        let trial_run = (is_unedited && disks == TRIAL_DISKS)
            .then(|| self.trial_run.take())
            .flatten();

        let answer = self
            .assignment
            .requirements
            .answer
            .filter(|_| setup.start == Start::Assigned);
        let (finished, call_results) =
            match (answer.filter(|_| program.options.call.is_some()), trial_run) {
                (Some(answer), _) => program.run_calls(
                    disks,
                    if answer == Answer::Returned { 2 } else { 1 },
                    is_brief,
                )?,
                (None, Some(run)) => (run, Vec::new()),
                (None, None) => (
                    program.run_watched(disks, is_brief, &|output| {
                        check_length(output, most_moves, &options)
                    })?,
                    Vec::new(),
                ),
            };
        let mut output = match (answer, call_results.first()) {
            (
                Some(Answer::Returned),
                Some(CallResult {
                    returned: Returned::List(items),
                    ..
                }),
            ) => items.clone(),
            (Some(Answer::Returned), _) => Vec::new(),
            (_, Some(result)) => result.printed.clone(),
            (_, None) => finished.output.read()?,
        };
        if matches!(
            finished.failure,
            Some(RunFailure::Moves(_) | RunFailure::Output(_))
        ) {
            output.truncate(KEPT_OF_FLOOD);
        }
        let end = match finished.failure {
            None => End::Exited,
            Some(RunFailure::Time(_) | RunFailure::Moves(_)) if !is_graded => End::CutByUs,
            Some(failure) => End::Failed(failure),
        };
        let longer = self.longer_run(setup, disks)?;
        let longer = longer.as_ref().map(|run| &run.moves);
        Ok(Run {
            setup: setup.clone(),
            disks,
            moves: Moves::of_text(whole_lines(&output, &end), &options, longer, disks)
                .without_prompts(&program.sources, finished.has_read),
            text: (end != End::Exited).then(|| whole_lines(&output, &end).to_vec()),
            end,
            output,
            call_results,
            has_read: finished.has_read,
            has_other_runs: false,
            options,
        })
    }

    fn recorded_run(
        &self,
        setup: &Setup,
        disks: DiskCount,
        recorded: &RecordedRun,
    ) -> Result<Run, RunFailure> {
        let options = self.options(setup);
        let end = match &recorded.failure {
            None => End::Exited,
            Some(RunFailure::Steps) => End::CutByUs,
            Some(failure) => End::Failed(failure.clone()),
        };
        let longer = self.longer_run(setup, disks)?;
        let longer = longer.as_ref().map(|run| &run.moves);
        let texts = setup.reading.from.texts(
            &Calls::new(&recorded.log),
            whole_lines(&recorded.output, &end),
        );
        let has_other_runs = texts.len() > 1;
        let read = |text: std::borrow::Cow<'_, [u8]>| {
            (
                Moves::of_text(&text, &options, longer, disks)
                    .without_prompts(&recorded.log.sources, recorded.has_read),
                text.into_owned(),
            )
        };
        // Of several runs of the recursion, one that is wrong counts, or else the one of this size.
        let importance = |(moves, _): &(Moves, Vec<u8>)| {
            moves
                .solved()
                .map_or(2, |tower| u8::from(tower.disks() == disks))
        };
        let (moves, text) = match texts.into_iter().map(read).max_by_key(importance) {
            Some((moves, text)) if setup.reading.from != MovesFrom::Lists => (moves, text),
            _ => (
                Moves::on_lists(&recorded.log, options.tower.with_disks(disks)),
                Vec::new(),
            ),
        };
        Ok(Run {
            setup: setup.clone(),
            disks,
            end,
            output: recorded.output.clone(),
            call_results: Vec::new(),
            has_read: recorded.has_read,
            has_other_runs,
            moves,
            options,
            text: Some(text),
        })
    }

    /// A recording is broken off once it has gone far beyond what any solution takes.
    fn recording(&self, setup: &Setup, disks: DiskCount) -> Result<Rc<RecordedRun>, RunFailure> {
        let key = (setup.with_reading(Reading::default()), disks);
        if let Some(recorded) = self.recordings.borrow().get(&key) {
            return Ok(Rc::clone(recorded));
        }
        let program = self.program(setup, disks)?;
        // A program that is known to end well may have a long banner, or a deep one.
        let ends_well = self
            .runs
            .borrow()
            .get(&key)
            .is_some_and(|run| run.end == End::Exited);
        let (spare_steps, most_depth) = if ends_well {
            (20_000, usize::MAX)
        } else {
            (4000, ENDLESS_DEPTH)
        };
        let most_steps = spare_steps + 400 * disks.fewest_moves() as usize;
        let most_output = KEPT_OF_FLOOD + 4096 * disks.fewest_moves() as usize;
        let mut recorded = program.record(disks, |recorded| {
            let is_flood = !ends_well && recorded.output.len() > most_output;
            if is_flood
                || recorded.log.events.len() > most_steps
                || recorded.log.deepest > most_depth
            {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });
        if let Some(failure @ (RunFailure::Cancelled | RunFailure::DiskFull)) = recorded.failure {
            return Err(failure);
        }
        if matches!(
            recorded.failure,
            Some(RunFailure::Output(_) | RunFailure::Time(_))
        ) {
            recorded.output.truncate(KEPT_OF_FLOOD);
            for (printed, _) in &mut recorded.log.events {
                *printed = KEPT_OF_FLOOD.min(*printed);
            }
        }
        let recorded = Rc::new(recorded);
        self.recordings
            .borrow_mut()
            .insert(key, Rc::clone(&recorded));
        Ok(recorded)
    }
}

/// Stops a run that has made too many moves to be a solution.
fn check_length(output: &[u8], most_moves: u64, options: &Options) -> Result<(), RunFailure> {
    // No move is written in fewer bytes than this.
    const SHORTEST_MOVE: u64 = 3;
    let mut moves: u64 = 0;
    if output.len() as u64 > SHORTEST_MOVE * most_moves {
        // A flood is not read to its end. One of longer lines reaches the limit on output.
        const LONGEST_MOVE: usize = 200;
        let start = &output[..output.len().min(LONGEST_MOVE * (most_moves as usize + 1))];
        _ = judge(whole_lines(start, &End::CutByUs), options, None, |_| {
            moves += 1
        });
    }
    if moves > most_moves {
        Err(RunFailure::Moves(most_moves))
    } else {
        Ok(())
    }
}

/// A program that did not end by itself may have printed half a line.
fn whole_lines<'a>(output: &'a [u8], end: &End) -> &'a [u8] {
    match memchr::memrchr(b'\n', output) {
        Some(last) if *end != End::Exited => &output[..=last],
        _ => output,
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
