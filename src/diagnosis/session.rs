//! Keeps a program recorded for `debug`. It is run again whenever it is saved,
//! or the user asks.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant, SystemTime};
use std::{fs, thread};

use super::survey::Approach;
use super::{
    Analysis, AnalysisRequest, BoardStatus, Diagnosis, Subject, Survey, TELLING_SIZE, Trial,
    first_guess,
};
use crate::movelist::read::Options;
use crate::puzzle::DiskCount;
use crate::recording::MAX_DISKS;
use crate::runner::source::Sources;
use crate::runner::{
    GivenInput, RecordedRun, RunFailure, RunOptions, StudentFolder, Submission, with_disks,
};

/// How often the files are checked for changes.
const POLL_INTERVAL: Duration = Duration::from_millis(200);
/// The wait before the first partial analysis. A quick program is over by then,
/// and is analysed only once.
const FIRST_UPDATE: Duration = Duration::from_millis(150);

/// The time and size of each file when it was last saved.
type SavedState = Vec<(SystemTime, u64)>;

/// What a session sends to the screen.
pub enum DebugUpdate {
    /// More of the program has been recorded.
    Analysis(Box<Analysis>),
    /// The file has changed, so its diagnosis no longer holds.
    Changed,
    /// With a sentence on what else the assignment asks, if the program falls
    /// short of that.
    Diagnosis(Box<Diagnosis>, Option<String>),
}

/// What has been found out about the file as it is now. Another number of disks
/// does not change it.
#[derive(Default)]
struct Known {
    approach: Option<Approach>,
    is_diagnosed: bool,
}

pub struct DebugSession {
    /// The file or the student's folder that was named.
    pub path: PathBuf,
    /// The file to show until the program has been found by trying it.
    pub shown: Submission,
    pub options: RunOptions,
    pub reading: Options,
    /// `None` leaves it to the program.
    pub disks: Option<DiskCount>,
    /// The sizes that a fix must pass.
    pub sizes: Vec<DiskCount>,
    /// Set if the assignment asks for more than right moves.
    pub grade: Option<Box<GradeSurvey>>,
}

/// Grades a program as `grade` would. The sentence says how it falls short of
/// the assignment.
pub type GradeSurvey =
    dyn Fn(&Survey<'_>) -> Result<(Diagnosis, Option<String>), RunFailure> + Send + Sync;

impl DebugSession {
    /// An analysis of the source alone, to show before anything has run.
    pub fn opening(&self) -> Analysis {
        Analysis::new(
            &self.request(&self.options, self.disks.unwrap_or(TELLING_SIZE)),
            &RecordedRun::new(Arc::new(Sources::of_entry(&self.shown))),
        )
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
        let mut known = Known::default();
        loop {
            let is_cancelled = AtomicBool::new(false);
            let next = thread::scope(|scope| {
                if let Some(language) = self.shown.language {
                    let is_cancelled = &is_cancelled;
                    scope.spawn(move || language.prepare_recorder(is_cancelled));
                }
                scope.spawn(|| self.study(&mut known, &is_cancelled, deliver));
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
                known = Known::default();
                deliver(DebugUpdate::Changed);
            }
            if let Ok(submission) = first_guess(&self.path) {
                self.shown = submission;
            }
            deliver(DebugUpdate::Analysis(Box::new(self.opening())));
        }
    }

    fn request(&self, options: &RunOptions, disks: DiskCount) -> AnalysisRequest {
        AnalysisRequest {
            call: options.call.as_ref().map(|call| with_disks(call, disks)),
            disks,
            may_resize: true,
            options: self.reading.clone(),
        }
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

    /// Records the program, and then diagnoses it unless that has been done.
    fn study(&self, known: &mut Known, is_cancelled: &AtomicBool, deliver: &impl Fn(DebugUpdate)) {
        let trial = Trial {
            options: &self.options,
            reading: &self.reading,
            is_cancelled,
        };
        let survey = trial
            .prepare(&self.path)
            .and_then(|prepared| match known.approach.clone() {
                Some(approach) => Survey::again(prepared, &trial, approach),
                None => Survey::of(prepared, &trial),
            });
        let analysis = match &survey {
            Ok(survey) => self.record(survey, deliver),
            Err(failure) => self.failed(&self.shown, failure),
        };
        if is_cancelled.load(Ordering::Relaxed) {
            return;
        }
        let is_hanoi = !matches!(analysis.findings.stage, BoardStatus::NotHanoi);
        deliver(DebugUpdate::Analysis(Box::new(analysis)));

        known.approach = survey.as_ref().ok().map(|survey| survey.approach.clone());
        if known.is_diagnosed {
            return;
        }
        let diagnosed = match (&survey, &self.grade) {
            (Ok(survey), Some(grade)) => grade(survey),
            (Ok(survey), None) if is_hanoi => self
                .diagnose(survey, is_cancelled)
                .map(|diagnosis| (diagnosis, None)),
            _ => Ok(Default::default()),
        };
        let (diagnosis, shortfall) = diagnosed.unwrap_or_default();
        if !is_cancelled.load(Ordering::Relaxed) {
            known.is_diagnosed = true;
            deliver(DebugUpdate::Diagnosis(Box::new(diagnosis), shortfall));
        }
    }

    fn diagnose(
        &self,
        survey: &Survey<'_>,
        is_cancelled: &AtomicBool,
    ) -> Result<Diagnosis, RunFailure> {
        if !matches!(self.options.input, Some(GivenInput::Bytes(_))) {
            return Diagnosis::of(survey, &self.sizes);
        }
        // A file of input is for one size only.
        let options = RunOptions {
            input: None,
            ..self.options.clone()
        };
        let trial = Trial {
            options: &options,
            reading: &self.reading,
            is_cancelled,
        };
        Diagnosis::of(
            &Survey::of(trial.prepare(&self.path)?, &trial)?,
            &self.sizes,
        )
    }

    fn failed(&self, submission: &Submission, failure: &RunFailure) -> Analysis {
        let recorded =
            RecordedRun::failed(Arc::new(Sources::of_entry(submission)), failure.clone());
        Analysis::new(
            &self.request(&self.options, self.disks.unwrap_or(TELLING_SIZE)),
            &recorded,
        )
    }

    /// The number of disks to record with, and the form that the program takes
    /// for it.
    fn subject<'a>(&self, survey: &Survey<'a>) -> Result<(DiskCount, Subject<'a>), RunFailure> {
        let own = survey
            .approach
            .own_size
            .and_then(|own| DiskCount::new(own.try_into().ok()?));
        let own = own.filter(|_| !survey.approach.has_several_towers);
        let disks = self
            .disks
            .or(own.filter(|&own| own <= MAX_DISKS))
            .unwrap_or(TELLING_SIZE);
        let subject = match &survey.subject {
            Some(subject) if Some(disks) != own => {
                subject.in_form(subject.form.clone().with_pauses_kept())
            }
            _ => survey.written.clone()?,
        };
        Ok((disks, subject))
    }

    /// Delivers partial analyses as the run goes on, and returns the whole one.
    fn record(&self, survey: &Survey<'_>, deliver: &impl Fn(DebugUpdate)) -> Analysis {
        let built = self
            .subject(survey)
            .and_then(|(disks, subject)| Ok((disks, subject.at_size(disks)?)));
        let (disks, program) = match built {
            Ok(built) => built,
            Err(failure) => return self.failed(&survey.submission, &failure),
        };
        let mut request = self.request(&program.options, disks);
        request.options = survey.approach.reading.clone();
        request.options.any_goal |=
            !survey.approach.form.is_plain() || survey.approach.own_size.is_some();

        let mut due = Instant::now() + FIRST_UPDATE;
        let mut delivered_size = (0, 0);
        let progress = |recorded: &RecordedRun| {
            let started = Instant::now();
            let size = (recorded.log.events.len(), recorded.output.len());
            if started >= due && size != delivered_size {
                delivered_size = size;
                deliver(DebugUpdate::Analysis(Box::new(Analysis::new(
                    &request, recorded,
                ))));
                // Each analysis starts from the beginning, so they are made less often as the
                // run grows.
                due = Instant::now() + FIRST_UPDATE.max(4 * started.elapsed());
            }
            ControlFlow::Continue(())
        };
        Analysis::new(&request, &program.record(disks, progress))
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
