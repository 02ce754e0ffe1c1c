//! Runs under a recorder.

use std::ops::ControlFlow;
use std::rc::Rc;

use super::flood::whole_lines;
use super::{
    Case, ENDLESS_DEPTH, End, KEPT_OF_FLOOD, Lab, Moves, Reading, Run, Setup, Trace, unless_stopped,
};
use crate::student::runner::{Enough, Given, Language, RecordedRun, RunFailure};
use crate::student::trace::{Analysis, AnalysisRequest, Calls, JudgedBy, MovesFrom, Recursions};

impl Lab<'_> {
    /// `None` if the program cannot be recorded.
    pub fn trace(
        &self,
        setup: &Setup,
        case: impl Into<Case>,
    ) -> Result<Option<Rc<Trace>>, RunFailure> {
        let key = (setup.clone(), case.into());
        if let Some(trace) = self.traces.borrow().get(&key) {
            return Ok(trace.clone());
        }
        let trace = self.analysed(setup, &key.1, || self.recording(setup, &key.1))?;
        self.traces.borrow_mut().insert(key, trace.clone());
        Ok(trace)
    }

    /// A trace of the program as it is written, which ends once a function has called itself.
    pub fn trace_to_self_call(&self, case: &Case) -> Result<Option<Rc<Trace>>, RunFailure> {
        let setup = &Setup::default();
        self.analysed(setup, case, || {
            let enough = Enough {
                self_call: true,
                ..self.enough(setup, case)
            };
            self.record(setup, case, enough)
        })
    }

    fn analysed(
        &self,
        setup: &Setup,
        case: &Case,
        record: impl FnOnce() -> Result<Rc<RecordedRun>, RunFailure>,
    ) -> Result<Option<Rc<Trace>>, RunFailure> {
        // The teacher's `--run` command may be a container, so the code is never run any other way.
        if self.assignment.options.command.is_some() {
            return Ok(None);
        }
        let recorded = unless_stopped(record())?;
        let Some(recorded) = recorded.filter(|recorded| !recorded.log.events.is_empty()) else {
            return Ok(None);
        };
        Ok(Some(Rc::new(Trace {
            run: self.recorded_run(setup, case, &recorded)?,
            analysis: Analysis::new(&self.request(setup, case), &recorded),
            recursions: Recursions::of(&Calls::new(&recorded.log)),
            recorded,
            _made_by_lab: (),
        })))
    }

    /// How a recording of this setup is to be understood.
    pub fn request(&self, setup: &Setup, case: &Case) -> AnalysisRequest {
        let mut options = self.options(setup);
        options.any_goal |= !setup.is_as_assigned();
        AnalysisRequest {
            call: None,
            disks: case.disks(),
            may_resize: false,
            options,
            moves_from: setup.reading.from.clone(),
            judged_by: case.own().map_or(JudgedBy::Rules, |_| JudgedBy::Case(None)),
        }
    }

    pub(super) fn recorded_run(
        &self,
        setup: &Setup,
        case: &Case,
        recorded: &RecordedRun,
    ) -> Result<Run, RunFailure> {
        let options = self.options(setup);
        let end = match &recorded.failure {
            None => End::Exited,
            Some(RunFailure::Steps) => End::CutByUs,
            Some(RunFailure::Time(_)) if self.given(setup, case).time.is_some() => End::CutByUs,
            Some(failure) => End::Failed(failure.clone()),
        };
        let &Case::Tower(disks) = case else {
            return Ok(self.without_moves(setup, case, end, recorded.output.clone()));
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
            has_read: recorded.has_read,
            has_other_runs,
            moves,
            text: Some(text),
            ..self.without_moves(setup, case, end, recorded.output.clone())
        })
    }

    pub(super) fn recording(
        &self,
        setup: &Setup,
        case: &Case,
    ) -> Result<Rc<RecordedRun>, RunFailure> {
        let key = (setup.with_reading(Reading::default()), case.clone());
        if let Some(recorded) = self.recordings.borrow().get(&key) {
            return Ok(Rc::clone(recorded));
        }
        let recorded = self.record(&key.0, case, self.enough(&key.0, case))?;
        self.recordings
            .borrow_mut()
            .insert(key, Rc::clone(&recorded));
        Ok(recorded)
    }

    /// A recording is broken off once it has gone far beyond what any solution takes.
    fn enough(&self, setup: &Setup, case: &Case) -> Enough {
        // A program that is known to end well may have a long banner, or a deep one.
        let runs = self.runs.borrow();
        let ends_well = runs
            .get(&(setup.clone(), case.clone()))
            .is_some_and(|run| run.end == End::Exited);
        let moves = case.disks().fewest_moves() as usize;
        let steps = match (case, self.submission.language) {
            (Case::Tower(_), _) if ends_well => 20_000 + 400 * moves,
            (Case::Tower(_), _) => 4000 + 400 * moves,
            // A debugger takes about a millisecond for a step.
            (Case::Own(_), Some(Language::Python)) => 50_000,
            (Case::Own(_), _) => 3000,
        };
        let mut enough = Enough {
            steps,
            ..Enough::default()
        };
        if !ends_well {
            enough.depth = ENDLESS_DEPTH;
            enough.printed = KEPT_OF_FLOOD + 4096 * moves;
        }
        enough
    }

    fn record(
        &self,
        setup: &Setup,
        case: &Case,
        enough: Enough,
    ) -> Result<Rc<RecordedRun>, RunFailure> {
        let program = self.program(setup, case)?;
        // Its control run has the time that a run without a recorder would.
        let Given {
            time, busy_time, ..
        } = self.given(setup, case);
        let given = Given {
            wants_outcome: false,
            time,
            busy_time,
            enough,
            ..case.given()
        };
        let mut recorded = program.record(&given, |_| ControlFlow::Continue(()));
        let kept = match recorded.failure {
            Some(failure @ (RunFailure::Cancelled | RunFailure::DiskFull)) => return Err(failure),
            Some(RunFailure::Output(_) | RunFailure::Time(_)) => KEPT_OF_FLOOD,
            // The program ran on for a moment, and how far depends on the machine.
            Some(RunFailure::Steps) if recorded.log.has_enough() => {
                recorded.log.printed.min(enough.printed)
            }
            Some(RunFailure::Steps) => enough.printed,
            _ => usize::MAX,
        };
        recorded.output.truncate(kept);
        for (printed, _) in &mut recorded.log.events {
            *printed = kept.min(*printed);
        }
        Ok(Rc::new(recorded))
    }
}
