//! Keeps a file recorded for `debug`. It is run again whenever it is saved, or the user asks.

use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant, SystemTime};
use std::{fs, thread};

use super::{Analysis, AnalysisRequest};
use crate::puzzle::DiskCount;
use crate::runner::{BuiltProgram, RecordedRun, RunFailure, RunOptions, Submission};

/// How often the file is checked for changes.
const POLL_INTERVAL: Duration = Duration::from_millis(200);
/// The wait before the first partial analysis. A quick program is over by then, and is analysed
/// only once.
const FIRST_UPDATE: Duration = Duration::from_millis(150);

pub struct DebugSession {
    pub submission: Submission,
    pub setup: RunOptions,
    /// The task's `text` is filled in for each run.
    pub task: AnalysisRequest,
}

impl DebugSession {
    /// An analysis of the source alone, to show before anything has run.
    pub fn opening(&self) -> Analysis {
        Analysis::new(&self.task(), &RecordedRun::default())
    }

    /// Records the program again and again. Each request is a number of disks. When their sender is
    /// dropped, this stops the program and returns.
    pub fn serve(mut self, requests: &Receiver<DiskCount>, deliver: &(impl Fn(Analysis) + Sync)) {
        let mut saved = saved_at(&self.submission.path);
        let mut unreadable = None;
        loop {
            let is_cancelled = AtomicBool::new(false);
            let next = thread::scope(|scope| {
                scope.spawn(|| self.record(unreadable.take(), &is_cancelled, deliver));
                let next = self.wait(requests, &mut saved);
                is_cancelled.store(true, Ordering::Relaxed);
                next
            });
            let Some(disks) = next else { return };
            self.task.disks = disks;
            match Submission::read(&self.submission.path) {
                Ok(submission) => self.submission = submission,
                Err(error) => unreadable = Some(error.into()),
            }
            deliver(self.opening());
        }
    }

    fn task(&self) -> AnalysisRequest {
        let call = self
            .setup
            .call_for(&self.submission, self.task.disks)
            .unwrap_or_default();
        AnalysisRequest {
            text: self.submission.text.clone() + &call,
            ..self.task.clone()
        }
    }

    /// Waits for a request or a change to the file, and returns the number of disks to run with
    /// next. `None` means stop.
    fn wait(
        &self,
        requests: &Receiver<DiskCount>,
        saved: &mut Option<(SystemTime, u64)>,
    ) -> Option<DiskCount> {
        loop {
            let request = requests.recv_timeout(POLL_INTERVAL);
            // Some editors remove a file for a moment while they save it.
            let now = saved_at(&self.submission.path).or(*saved);
            match (request, std::mem::replace(saved, now) != now) {
                (Ok(disks), _) => return Some(requests.try_iter().last().unwrap_or(disks)),
                (Err(RecvTimeoutError::Disconnected), _) => return None,
                (Err(RecvTimeoutError::Timeout), true) => return Some(self.task.disks),
                (Err(RecvTimeoutError::Timeout), false) => {}
            }
        }
    }

    fn record(
        &self,
        failure: Option<RunFailure>,
        is_cancelled: &AtomicBool,
        deliver: &impl Fn(Analysis),
    ) {
        let task = self.task();
        let mut due = Instant::now() + FIRST_UPDATE;
        let mut told = (0, 0);
        let progress = |recorded: &RecordedRun| {
            let started = Instant::now();
            let size = (recorded.log.events.len(), recorded.output.len());
            if started >= due && std::mem::replace(&mut told, size) != size {
                deliver(Analysis::new(&task, recorded));
                // Each analysis starts from the beginning, so they are made less often as the run
                // grows.
                due = Instant::now() + FIRST_UPDATE.max(4 * started.elapsed());
            }
        };
        let built = failure.map_or_else(
            || BuiltProgram::new(&self.submission, &self.setup, is_cancelled),
            Err,
        );
        let recorded = built.as_ref().map_or_else(
            |failure| RecordedRun::failed(failure.clone()),
            |built| built.record(task.disks, progress),
        );
        if !is_cancelled.load(Ordering::Relaxed) {
            deliver(Analysis::new(&task, &recorded));
        }
    }
}

fn saved_at(path: &Path) -> Option<(SystemTime, u64)> {
    fs::metadata(path)
        .ok()
        .and_then(|metadata| Some((metadata.modified().ok()?, metadata.len())))
}
