//! Runs without a recorder.

use std::rc::Rc;
use std::time::{Duration, Instant};

use super::flood::{FloodWatch, whole_lines};
use super::screening::time_to_start;
use super::{
    Answer, Case, End, KEPT_OF_FLOOD, Lab, Moves, Run, Setup, Start, TELLING_SIZE, unless_stopped,
};
use crate::movelist::read::Cause;
use crate::puzzle::DiskCount;
use crate::student::runner::{CallResult, Ended, Given, Outcome, Returned, RunFailure, TRIAL_TIME};

const SMALL_TOWER: DiskCount = DiskCount::clamped(9);
/// An edit must be right from the start, so it may print only this much more than is due.
const SPARE_OUTPUT_OF_EDIT: u64 = 16 << 10;
/// A move may be printed with its board.
const LONGEST_MOVE_OF_EDIT: u64 = 1 << 10;

impl Lab<'_> {
    pub(super) fn plain_run(&self, setup: &Setup, case: &Case) -> Result<Run, RunFailure> {
        let program = match self.program(setup, case) {
            // Another of the teacher's cases may call a function that the student has written.
            Err(failure @ RunFailure::NoBuild(_))
                if case.own().is_some() && self.is_graded(setup, case) =>
            {
                return Ok(self.without_moves(setup, case, End::Failed(failure), Vec::new()));
            }
            program => program?,
        };
        let given = self.given(setup, case);
        let is_trial = is_unedited(setup, case)
            && given.marked_calls == 0
            && *case == self.assignment.trial_case();
        let started = Instant::now();
        let finished = match is_trial.then(|| self.trial_run.take()).flatten() {
            Some(run) => run,
            None if given.marked_calls == 0 => {
                let options = self.options(setup);
                let mut flood = FloodWatch::new(setup, case, &options);
                program.run_watched(&given, &mut |output| flood.check(output))?
            }
            None => program.run(&given)?,
        };
        match finished.failure {
            Some(ref failure) if failure.may_be_endless() && self.is_graded(setup, case) => {
                self.has_reached_limit.set(true)
            }
            None => self
                .slowest_end
                .set(self.slowest_end.get().max(started.elapsed())),
            _ => {}
        }
        self.builds.busy_time.set(self.busy_time(case));
        let longer = self.longer_run(setup, case.disks())?;
        Ok(self.finished(setup, case, finished.read()?, longer.as_deref()))
    }

    fn is_graded(&self, setup: &Setup, case: &Case) -> bool {
        is_unedited(setup, case) && self.assignment.cases.contains(case)
    }

    /// A small tower takes no time to compute. So once one has run into a limit, another that
    /// computes for far longer than any that ended is not waited for. The teacher's own cases may
    /// really need the time.
    pub(super) fn busy_time(&self, case: &Case) -> Option<Duration> {
        let is_small_tower = matches!(case, Case::Tower(disks) if *disks <= SMALL_TOWER);
        let limit = time_to_start(self.submission.language) + 4 * self.slowest_end.get();
        (is_small_tower && self.has_reached_limit.get())
            .then(|| Duration::from_millis(100 * limit.as_millis().div_ceil(100) as u64))
    }

    fn answer(&self, setup: &Setup) -> Option<Answer> {
        self.assignment
            .requirements
            .answer
            .filter(|_| setup.start == Start::Assigned)
    }

    pub(super) fn given(&self, setup: &Setup, case: &Case) -> Given {
        let mut given = Given {
            busy_time: self.busy_time(case),
            ..case.given()
        };
        if !self.is_graded(setup, case) && case.disks() <= SMALL_TOWER {
            given.time = Some(TRIAL_TIME);
        }
        let due_length = match case {
            Case::Tower(disks) => Some(LONGEST_MOVE_OF_EDIT * disks.fewest_moves() as u64),
            // The call's lists are written again after it.
            Case::Own(own) => own
                .due
                .length()
                .map(|length| length + 8 * case.written().len() as u64),
        };
        if let Some(length) = due_length.filter(|_| !setup.changes.is_empty()) {
            given.most_output = given.most_output.min(SPARE_OUTPUT_OF_EDIT + length);
        }
        given.marked_calls = match self
            .answer(setup)
            .filter(|_| self.assignment.options.has_call())
        {
            Some(Answer::Returned) => 2,
            Some(_) => 1,
            None => 0,
        };
        given
    }

    /// One or two disks give too few moves to show how they are written, so a longer run is asked.
    pub(super) fn longer_run(
        &self,
        setup: &Setup,
        disks: DiskCount,
    ) -> Result<Option<Rc<Run>>, RunFailure> {
        if disks >= TELLING_SIZE || !self.assignment.requirements.wants_moves() {
            return Ok(None);
        }
        unless_stopped(self.run(setup, TELLING_SIZE))
    }

    /// Reads what a program has printed.
    pub(super) fn finished(
        &self,
        setup: &Setup,
        case: &Case,
        ended: Ended,
        longer: Option<&Run>,
    ) -> Run {
        let Ended {
            mut output,
            failure,
            has_read,
        } = ended;
        let given = self.given(setup, case);
        let outcome = if given.wants_outcome {
            Outcome::take_from(&mut output)
        } else {
            Outcome::Unfinished
        };
        let call_results = CallResult::all_in(&output, given.marked_calls);
        match (self.answer(setup), call_results.first()) {
            (
                Some(Answer::Returned),
                Some(CallResult {
                    returned: Returned::List(items),
                    ..
                }),
            ) => output = items.clone(),
            (Some(Answer::Returned), _) => output.clear(),
            (_, Some(result)) => output = result.printed.clone(),
            (_, None) => {}
        }
        let is_flood = matches!(failure, Some(RunFailure::Moves(_) | RunFailure::Output(_)));
        if is_flood {
            output.truncate(KEPT_OF_FLOOD);
        }
        let end = match failure {
            None => End::Exited,
            Some(RunFailure::Output(_)) if !setup.changes.is_empty() => End::CutByUs,
            Some(RunFailure::Time(_) | RunFailure::Moves(_)) if !self.is_graded(setup, case) => {
                End::CutByUs
            }
            Some(failure) => End::Failed(failure),
        };
        let mut run = Run {
            outcome,
            call_results,
            has_read,
            ..self.without_moves(setup, case, end, output)
        };
        if let Case::Tower(disks) = case {
            let text = whole_lines(&run.output, &run.end);
            run.moves = Moves::of_text(text, &run.options, longer.map(|run| &run.moves), *disks)
                .without_prompts(&self.sources(setup), has_read);
            run.text = (run.end != End::Exited).then(|| text.to_vec());
        }
        run
    }

    pub(super) fn without_moves(
        &self,
        setup: &Setup,
        case: &Case,
        end: End,
        output: Vec<u8>,
    ) -> Run {
        Run {
            setup: setup.clone(),
            case: case.clone(),
            end,
            output,
            call_results: Vec::new(),
            outcome: Outcome::Unfinished,
            has_read: false,
            moves: Moves::unread(Cause::NoMoves),
            has_other_runs: false,
            options: self.options(setup),
            text: None,
        }
    }
}

fn is_unedited(setup: &Setup, case: &Case) -> bool {
    setup.start == Start::Assigned && setup.edits(case.disks()).is_empty()
}
