//! A built program together with its form, which can be observed at any size.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::rc::Rc;

use super::form::{Form, Start};
use super::observation::{MovesSeen, Observation, compare};
use crate::movelist::judge::judge;
use crate::movelist::read::{ListFormat, Options};
use crate::puzzle::DiskCount;
use crate::recording::MAX_DISKS;
use crate::runner::source::Edit;
use crate::runner::{BuiltProgram, FinishedRun, Language, RecordedRun, RunFailure};

/// The smallest size whose output shows its format, and whose calls show their
/// parameters' roles.
pub const TELLING_SIZE: DiskCount = DiskCount::clamped(3);
/// Every size up to this is tried, whatever the teacher's are. Such a run gets
/// only a trial's time.
pub const SMALL_SIZE: DiskCount = DiskCount::clamped(4);
/// No solution for a small size has this many calls open at once, not even one
/// that recurses for each move.
const MAX_CANDIDATE_DEPTH: usize = 64;

#[derive(Clone)]
pub struct Subject<'a> {
    /// Its blanks are not filled in.
    pub program: Rc<BuiltProgram<'a>>,
    pub form: Form,
    pub reading: Options,
    /// The runs of `program` that have been made already.
    runs: Rc<RefCell<BTreeMap<DiskCount, Rc<FinishedRun>>>>,
}

impl<'a> Subject<'a> {
    pub fn new(program: Rc<BuiltProgram<'a>>, form: Form, reading: Options) -> Subject<'a> {
        Subject {
            program,
            form,
            reading,
            runs: Rc::default(),
        }
    }

    pub fn in_form(&self, form: Form) -> Subject<'a> {
        Subject {
            form,
            ..self.clone()
        }
    }

    pub fn remember(&self, disks: DiskCount, run: FinishedRun) {
        self.runs.borrow_mut().insert(disks, Rc::new(run));
    }

    /// Runs the program as it is written, unless that has been done.
    pub fn run(&self, disks: DiskCount) -> Result<Rc<FinishedRun>, RunFailure> {
        if !self.runs.borrow().contains_key(&disks) {
            self.remember(disks, self.program.run(disks)?);
        }
        Ok(Rc::clone(&self.runs.borrow()[&disks]))
    }

    /// The sizes that its recursion is judged at, in ascending order.
    pub fn sizes(&self, asked: &[DiskCount]) -> Vec<DiskCount> {
        // Lists are seen only under a recorder, which is slow for a compiled language.
        let largest = match self.form.is_on_lists {
            false => DiskCount::MAX,
            true if self.program.language.is_some_and(Language::is_script) => MAX_DISKS,
            true => SMALL_SIZE,
        };
        let small = SMALL_SIZE.iter().map(|disk| disk.and_smaller());
        small
            .chain(
                asked
                    .iter()
                    .copied()
                    .filter(|&disks| disks > SMALL_SIZE && disks <= largest),
            )
            .collect()
    }

    /// The program with its blanks filled in.
    pub fn at_size(&self, disks: DiskCount) -> Result<Rc<BuiltProgram<'a>>, RunFailure> {
        if self.form.blanks.is_empty() {
            return Ok(Rc::clone(&self.program));
        }
        self.program.edited(&self.form.edits(disks)).map(Rc::new)
    }

    pub fn observe(&self, disks: DiskCount) -> Result<Observation, RunFailure> {
        self.observe_copy(&*self.at_size(disks)?, disks, None)
    }

    /// Observes each size up to the first whose moves are not right. The
    /// results are in ascending order.
    pub fn observe_all(&self, sizes: &[DiskCount]) -> Result<Vec<Observation>, RunFailure> {
        let copies: Vec<Option<Rc<BuiltProgram<'a>>>> =
            if matches!(self.form.start, Start::Resized(_)) {
                let ways: Vec<Vec<Edit>> =
                    sizes.iter().map(|&disks| self.form.edits(disks)).collect();
                self.program
                    .edited_in_each_way(&ways)?
                    .into_iter()
                    .map(|copy| copy.map(Rc::new))
                    .collect()
            } else {
                vec![Some(self.at_size(TELLING_SIZE)?); sizes.len()]
            };
        let observe = |index: usize, format: Option<&ListFormat>| match &copies[index] {
            Some(copy) => self.observe_copy(copy, sizes[index], format),
            None => Err(RunFailure::NoProgram),
        };
        let telling = observe(sizes.partition_point(|&disks| disks < TELLING_SIZE), None)?;
        let mut observations: Vec<Observation> = Vec::new();
        for (index, &disks) in sizes.iter().enumerate() {
            if observations.last().is_some_and(|last| !last.is_right()) {
                break;
            }
            observations.push(match disks.cmp(&TELLING_SIZE) {
                std::cmp::Ordering::Less => observe(index, telling.format.as_ref())?,
                std::cmp::Ordering::Equal => telling.clone(),
                std::cmp::Ordering::Greater => observe(index, None)?,
            });
        }
        // What a longer run shows is needed to understand a shorter one.
        if observations
            .last()
            .is_some_and(|last| last.disks < TELLING_SIZE)
        {
            observations.push(telling);
        }
        Ok(observations)
    }

    /// Observes an edited copy at a small size. It matters only whether the
    /// edit helps, so an endless recursion is not recorded until it overflows.
    /// That would take many seconds for each edit.
    pub fn observe_candidate(
        &self,
        copy: &BuiltProgram<'a>,
        disks: DiskCount,
    ) -> Result<Observation, RunFailure> {
        if !self.form.is_on_lists {
            return self.observe_copy(copy, disks, None);
        }
        let recorded = record_to_depth(copy, disks, MAX_CANDIDATE_DEPTH)?;
        let tower = self.reading.tower.with_disks(disks);
        Ok(Observation::of_lists(&recorded, tower))
    }

    /// Observes this program or a copy of it, whose blanks are filled in.
    pub fn observe_copy(
        &self,
        copy: &BuiltProgram<'a>,
        disks: DiskCount,
        format: Option<&ListFormat>,
    ) -> Result<Observation, RunFailure> {
        let tower = self.reading.tower.with_disks(disks);
        if self.form.is_on_lists {
            return Ok(Observation::of_lists(&record_briefly(copy, disks)?, tower));
        }
        let has_wrong_move = |output: &[u8]| {
            let whole_lines = memchr::memrchr(b'\n', output).map_or(output.len(), |end| end + 1);
            let mut moves = Vec::new();
            _ = judge(&output[..whole_lines], &self.reading, None, |listed| {
                moves.push(listed.attempt)
            });
            // An output may begin with a demonstration, after which the moves start again.
            matches!(compare(&moves, tower), MovesSeen::WrongAfter(good) if moves.len() > good + 64)
        };
        let is_as_written = std::ptr::eq(copy, &*self.program);
        let known = self
            .runs
            .borrow()
            .get(&disks)
            .filter(|_| is_as_written)
            .cloned();
        let run = match known {
            Some(run) => run,
            None if disks <= SMALL_SIZE => Rc::new(copy.run_briefly(disks, &has_wrong_move)?),
            None => Rc::new(copy.run(disks)?),
        };
        if is_as_written && run.failure.is_none() {
            self.runs.borrow_mut().insert(disks, Rc::clone(&run));
        }
        let observation = Observation::of_output(&run, &self.reading, format, disks)?;
        if format.is_some() && !observation.has_moves() {
            return Observation::of_output(&run, &self.reading, None, disks);
        }
        Ok(observation)
    }
}

/// Records a run, and breaks it off once it has taken far more steps than any
/// solution does.
pub fn record_briefly(
    program: &BuiltProgram<'_>,
    disks: DiskCount,
) -> Result<RecordedRun, RunFailure> {
    record_to_depth(program, disks, usize::MAX)
}

/// As [`record_briefly`], but it also breaks off a run that goes deeper than
/// this.
fn record_to_depth(
    program: &BuiltProgram<'_>,
    disks: DiskCount,
    max_depth: usize,
) -> Result<RecordedRun, RunFailure> {
    let most_steps = 6000 + 400 * disks.fewest_moves() as usize;
    let recorded = program.record(disks, |recorded| {
        if recorded.log.events.len() > most_steps || recorded.log.deepest > max_depth {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    });
    match recorded.failure {
        Some(failure @ (RunFailure::Cancelled | RunFailure::DiskFull)) => Err(failure),
        _ => Ok(recorded),
    }
}

/// An experiment that cannot be built or run only shows nothing. But grading
/// must stop if it is interrupted.
pub fn unless_stopped<T>(result: Result<T, RunFailure>) -> Result<Option<T>, RunFailure> {
    match result {
        Err(failure @ (RunFailure::Cancelled | RunFailure::DiskFull)) => Err(failure),
        other => Ok(other.ok()),
    }
}
