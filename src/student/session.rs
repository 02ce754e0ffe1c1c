//! Keeps a program recorded for `debug`. It is run again whenever it is saved,
//! or the user asks.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant, SystemTime};
use std::{fs, thread};

use super::facts::CallFailedJob;
use super::investigate::{Shown, first_failing, to_show};
use super::lab::{Assignment, Case, Setup, Start, TELLING_SIZE, first_guess};
use super::runner::{
    Given, GivenInput, RecordedRun, RunFailure, StudentFolder, Submission, with_size,
};
use super::syntax::Sources;
use super::trace::{Analysis, AnalysisRequest, BoardStatus, JudgedBy};
use super::{Facts, Lab, investigate};
use crate::i18n::Translated;
use crate::movelist::read::MAX_REPLAYED_MOVES;
use crate::puzzle::DiskCount;

/// How often the files are checked for changes.
const POLL_INTERVAL: Duration = Duration::from_millis(200);
/// The wait before the first partial analysis. A quick program is over by then,
/// and is analysed only once.
const FIRST_UPDATE: Duration = Duration::from_millis(150);

/// A program that is known to reach a limit is not waited for again. This much of it is recorded.
const LEAST_STEPS_OF_ENDLESS: usize = 3000;
const LEAST_TIME_OF_ENDLESS: Duration = Duration::from_millis(500);

/// The time and size of each file when it was last saved.
type SavedState = Vec<(SystemTime, u64)>;

/// What a session sends to the screen.
pub enum DebugUpdate {
    /// More of the program has been recorded.
    Analysis(Box<Analysis>, ShownRun),
    /// The file has changed, so its facts no longer hold.
    Changed,
    Facts(Box<Facts>),
}

/// Which run is on the screen.
#[derive(Clone, Default)]
pub struct ShownRun {
    /// How it differs from the program as it is written, if it does.
    pub preface: Option<Translated>,
    /// The teacher's own case, if the assignment has those.
    pub case: Option<Case>,
    pub ignores_number: bool,
}

pub struct DebugSession {
    /// The file or the student's folder that was named.
    pub path: PathBuf,
    /// The file to show until the program has been found by trying it.
    pub shown: Submission,
    pub assignment: Assignment,
    /// The standard input of the run that is shown, in place of the assignment's.
    pub input: Option<Vec<u8>>,
    /// `None` leaves it to the program.
    pub disks: Option<DiskCount>,
}

impl DebugSession {
    /// An analysis of the source alone, to show before anything has run.
    pub fn opening(&self) -> Analysis {
        self.as_written(&RecordedRun::new(Arc::new(Sources::of_entry(&self.shown))))
    }

    /// Records the program again and again. A request may choose another number
    /// of disks. When their sender is dropped, this stops the program and
    /// returns.
    pub fn serve(
        mut self,
        requests: &Receiver<Option<DiskCount>>,
        deliver: &(impl Fn(DebugUpdate) + Sync),
    ) {
        let mut saved = saved_state(&self.path);
        let mut is_investigated = false;
        loop {
            let is_cancelled = AtomicBool::new(false);
            let next = thread::scope(|scope| {
                if let Some(language) = self.shown.language {
                    let is_cancelled = &is_cancelled;
                    scope.spawn(move || language.prepare_recorder(is_cancelled));
                }
                scope.spawn(|| self.study(&mut is_investigated, &is_cancelled, deliver));
                let next = self.wait(requests, &saved);
                is_cancelled.store(true, Ordering::Relaxed);
                next
            });
            let ControlFlow::Continue(chosen) = next else {
                return;
            };
            self.disks = chosen.or(self.disks);

            let now = saved_state(&self.path);
            // Running it again with the same number is how a user says that something else
            // has changed.
            if now != saved || chosen.is_none() {
                saved = now;
                is_investigated = false;
                deliver(DebugUpdate::Changed);
            }
            if let Ok(submission) = first_guess(&self.path) {
                self.shown = submission;
            }
            deliver(DebugUpdate::Analysis(
                Box::new(self.opening()),
                ShownRun::default(),
            ));
        }
    }

    /// The run that `debug` would open with.
    pub fn record_once(&self, is_cancelled: &AtomicBool) -> Result<Analysis, RunFailure> {
        let lab = Lab::open(&self.path, &self.assignment, is_cancelled)?;
        Ok(self.record(&lab, &|_| {})?.0)
    }

    /// An analysis that needs no experiments.
    fn as_written(&self, recorded: &RecordedRun) -> Analysis {
        let disks = self.disks.unwrap_or(TELLING_SIZE);
        let request = AnalysisRequest {
            call: self
                .assignment
                .options
                .calls
                .first()
                .map(|call| with_size(call, disks.get())),
            disks,
            may_resize: true,
            options: self.assignment.reading.clone(),
            moves_from: Default::default(),
            judged_by: if self.assignment.has_own_cases() {
                JudgedBy::Case(None)
            } else {
                JudgedBy::Rules
            },
        };
        Analysis::new(&request, recorded)
    }

    /// Waits for a request or a change to the files. It breaks when the screen
    /// has closed.
    fn wait(
        &self,
        requests: &Receiver<Option<DiskCount>>,
        saved: &SavedState,
    ) -> ControlFlow<(), Option<DiskCount>> {
        loop {
            match requests.recv_timeout(POLL_INTERVAL) {
                Ok(disks) => {
                    return ControlFlow::Continue(requests.try_iter().flatten().last().or(disks));
                }
                Err(RecvTimeoutError::Disconnected) => return ControlFlow::Break(()),
                Err(RecvTimeoutError::Timeout) => {}
            }
            let now = saved_state(&self.path);
            // Some editors remove a file for a moment while they save it.
            if !now.is_empty() && now != *saved {
                return ControlFlow::Continue(None);
            }
        }
    }

    /// Records the program, and then investigates it unless that has been done.
    fn study(
        &self,
        is_investigated: &mut bool,
        is_cancelled: &AtomicBool,
        deliver: &impl Fn(DebugUpdate),
    ) {
        let mut shown = self.assignment.clone();
        shown.options.allows_pauses = true;
        shown.options.input = self
            .input
            .clone()
            .map(GivenInput::Bytes)
            .or(shown.options.input);
        let lab = Lab::open(&self.path, &shown, is_cancelled);
        if let Some(lab) = lab.as_ref().ok().filter(|lab| lab.seems_stuck) {
            self.preview(lab, deliver);
        }
        let recorded = lab
            .as_ref()
            .map_err(Clone::clone)
            .and_then(|lab| self.record(lab, deliver));
        let (analysis, run) = recorded.unwrap_or_else(|failure| {
            let submission = lab.as_ref().map_or(&self.shown, |lab| &lab.submission);
            let sources = Arc::new(Sources::of_entry(submission));
            (
                self.as_written(&RecordedRun::failed(sources, failure)),
                ShownRun::default(),
            )
        });
        if is_cancelled.load(Ordering::Relaxed) {
            return;
        }
        let has_task = !matches!(analysis.findings.stage, BoardStatus::NotHanoi)
            || !shown.requirements.wants_moves()
            || shown.has_own_cases();
        let has_overflowed = analysis.findings.failure == Some(RunFailure::Overflow);
        deliver(DebugUpdate::Analysis(Box::new(analysis), run));
        // Without a task, the facts are about the one run that is shown.
        if *is_investigated && has_task {
            return;
        }

        let facts = match lab {
            Ok(lab) if !has_task && has_overflowed => self.explain_overflow(&lab),
            _ if !has_task => Ok(Facts::default()),
            Ok(lab) if self.input.is_none() => investigate(&lab),
            // A file of input is for one size only.
            _ => Lab::open(&self.path, &self.assignment, is_cancelled)
                .and_then(|lab| investigate(&lab)),
        };
        if !is_cancelled.load(Ordering::Relaxed) {
            *is_investigated = true;
            deliver(DebugUpdate::Facts(Box::new(facts.unwrap_or_default())));
        }
    }

    /// Delivers a stuck program's first steps, to be looked at while its time limit is waited for.
    fn preview(&self, lab: &Lab<'_>, deliver: &impl Fn(DebugUpdate)) {
        let (setup, disks) = (Setup::default(), self.disks.unwrap_or(TELLING_SIZE));
        let is_plain = !lab.assignment.has_own_cases() && !lab.assignment.options.has_call();
        let Some(program) = lab.program(&setup, disks).ok().filter(|_| is_plain) else {
            return;
        };
        let mut first_step: Option<Instant> = None;
        program.record(&disks.into(), |recorded| {
            let has_begun = recorded.log.steps > 0;
            if !has_begun || first_step.get_or_insert_with(Instant::now).elapsed() < FIRST_UPDATE {
                return ControlFlow::Continue(());
            }
            let analysis = Box::new(self.as_written(recorded));
            deliver(DebugUpdate::Analysis(analysis, ShownRun::default()));
            ControlFlow::Break(())
        });
    }

    fn explain_overflow(&self, lab: &Lab<'_>) -> Result<Facts, RunFailure> {
        let Shown { setup, disks, .. } = to_show(lab, self.disks)?;
        let (run, trace) = (lab.run(&setup, disks)?, lab.trace(&setup, disks)?);
        Ok(Facts {
            failed_job: trace.and_then(|trace| CallFailedJob::of_endless(&run, &trace)),
            ..Facts::default()
        })
    }

    /// The first of the teacher's own cases that fails, or else the last. `--disks` chooses by size.
    fn own_case(&self, lab: &Lab<'_>) -> Result<Option<Case>, RunFailure> {
        let cases = &lab.assignment.cases;
        if !lab.assignment.has_own_cases() {
            return Ok(None);
        }
        Ok(match self.disks {
            Some(disks) => cases
                .iter()
                .find(|case| case.size() == Some(disks.get()))
                .cloned(),
            None => first_failing(lab)?
                .map(|run| run.case.clone())
                .or(cases.last().cloned()),
        })
    }

    /// Delivers partial analyses as the run goes on, and returns the whole one.
    fn record(
        &self,
        lab: &Lab<'_>,
        deliver: &impl Fn(DebugUpdate),
    ) -> Result<(Analysis, ShownRun), RunFailure> {
        let own_case = self.own_case(lab)?;
        let Shown {
            setup,
            disks,
            has_own_tower,
            ignores_number,
        } = match own_case {
            Some(_) => Shown {
                setup: Setup::default(),
                disks: TELLING_SIZE,
                has_own_tower: false,
                ignores_number: true,
            },
            None => to_show(lab, self.disks)?,
        };
        let case = own_case.clone().unwrap_or(disks.into());
        let program = lab.program(&setup, &case)?;
        let mut request = AnalysisRequest {
            may_resize: true,
            ..lab.request(&setup, &case)
        };
        request.options.max_moves = MAX_REPLAYED_MOVES;
        request.options.any_goal |= has_own_tower;
        let preface = if let Some(own) = case.own() {
            let tower = lab.assignment.tower_of(own);
            request.call = own.start.call.clone();
            request.judged_by = JudgedBy::Case(tower);
            request.options.tower = tower.unwrap_or(request.options.tower);
            Some(Translated::new(|lang| own.start.preface(lang)))
        } else {
            let call = program.options.calls.first();
            let start = call.map_or(setup.start.clone(), |call| Start::Call(call.clone()));
            request.call = call.map(|call| with_size(call, disks.get()));
            Translated::of_some(|lang| {
                Setup {
                    start: start.clone(),
                    ..setup.clone()
                }
                .preface(Some(disks), lang)
            })
        };
        let shown = ShownRun {
            preface,
            case: own_case,
            ignores_number,
        };

        let endless = lab.endless_run(&setup, &case);
        let began = Instant::now();
        let mut due = began + FIRST_UPDATE;
        let mut delivered_size = (0, 0);
        let progress = |recorded: &RecordedRun| {
            let started = Instant::now();
            let size = (recorded.log.events.len(), recorded.output.len());
            if started >= due && size != delivered_size {
                delivered_size = size;
                let analysis = Box::new(Analysis::new(&request, recorded));
                deliver(DebugUpdate::Analysis(analysis, shown.clone()));
                // Each analysis starts from the beginning, so they are made less often as the
                // run grows.
                due = Instant::now() + FIRST_UPDATE.max(4 * started.elapsed());
            }
            let has_caught_up = endless
                .as_ref()
                .is_some_and(|run| recorded.output.len() >= run.output.len());
            if has_caught_up
                && recorded.log.steps > LEAST_STEPS_OF_ENDLESS
                && began.elapsed() > LEAST_TIME_OF_ENDLESS
            {
                return ControlFlow::Break(());
            }
            ControlFlow::Continue(())
        };
        let given = Given {
            wants_outcome: false,
            ..case.given()
        };
        let mut recorded = program.record(&given, progress);
        if let (Some(run), Some(RunFailure::Steps)) = (endless, &recorded.failure) {
            recorded.failure = run.failure().cloned();
        }
        Ok((Analysis::new(&request, &recorded), shown))
    }
}

fn saved_state(path: &Path) -> SavedState {
    let files = match StudentFolder::read(path) {
        Ok(folder) if path.is_dir() => folder.files.iter().map(|file| path.join(file)).collect(),
        _ => vec![path.to_owned()],
    };
    let state = |file: PathBuf| {
        let metadata = fs::metadata(file).ok()?;
        Some((metadata.modified().ok()?, metadata.len()))
    };
    files.into_iter().filter_map(state).collect()
}
