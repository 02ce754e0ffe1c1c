//! Keeps a program recorded for `debug`. It is run again whenever it is saved,
//! or the user asks.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant, SystemTime};
use std::{fs, thread};

use super::{Analysis, AnalysisRequest, Prepared, Trial, first_guess};
use crate::movelist::read::Options;
use crate::puzzle::DiskCount;
use crate::runner::source::Sources;
use crate::runner::{RecordedRun, RunOptions, StudentFolder, Submission, with_disks};

/// How often the files are checked for changes.
const POLL_INTERVAL: Duration = Duration::from_millis(200);
/// The wait before the first partial analysis. A quick program is over by then,
/// and is analysed only once.
const FIRST_UPDATE: Duration = Duration::from_millis(150);

/// The time and size of each file when it was last saved.
type SavedState = Vec<(SystemTime, u64)>;

pub struct DebugSession {
    /// The file or the student's folder that was named.
    pub path: PathBuf,
    /// The file to show until the program has been found by trying it.
    pub shown: Submission,
    pub options: RunOptions,
    pub reading: Options,
    pub disks: DiskCount,
}

impl DebugSession {
    /// An analysis of the source alone, to show before anything has run.
    pub fn opening(&self) -> Analysis {
        Analysis::new(
            &self.request(),
            &RecordedRun::new(Arc::new(Sources::of_entry(&self.shown))),
        )
    }

    /// Records the program again and again. Each request is a number of disks.
    /// When their sender is dropped, this stops the program and returns.
    pub fn serve(mut self, requests: &Receiver<DiskCount>, deliver: &(impl Fn(Analysis) + Sync)) {
        let mut saved = saved_state(&self.path);
        loop {
            let is_cancelled = AtomicBool::new(false);
            let next = thread::scope(|scope| {
                scope.spawn(|| self.record(&is_cancelled, deliver));
                let next = self.wait(requests, &mut saved);
                is_cancelled.store(true, Ordering::Relaxed);
                next
            });
            let Some(disks) = next else { return };
            self.disks = disks;
            if let Ok(submission) = first_guess(&self.path) {
                self.shown = submission;
            }
            deliver(self.opening());
        }
    }

    fn request(&self) -> AnalysisRequest {
        AnalysisRequest {
            call: self
                .options
                .call
                .as_ref()
                .map(|call| with_disks(call, self.disks)),
            disks: self.disks,
            may_resize: true,
            options: self.reading.clone(),
        }
    }

    /// Waits for a request or a change to the files, and returns the number of
    /// disks to run with next. `None` means stop.
    fn wait(&self, requests: &Receiver<DiskCount>, saved: &mut SavedState) -> Option<DiskCount> {
        loop {
            let request = requests.recv_timeout(POLL_INTERVAL);
            let now = saved_state(&self.path);
            // Some editors remove a file for a moment while they save it.
            let has_changed = !now.is_empty() && now != *saved;
            if has_changed {
                *saved = now;
            }
            match request {
                Ok(disks) => return Some(requests.try_iter().last().unwrap_or(disks)),
                Err(RecvTimeoutError::Disconnected) => return None,
                Err(RecvTimeoutError::Timeout) if has_changed => return Some(self.disks),
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
    }

    fn record(&self, is_cancelled: &AtomicBool, deliver: &impl Fn(Analysis)) {
        let trial = Trial {
            options: &self.options,
            reading: &self.reading,
            is_cancelled,
        };
        let request = self.request();
        let (submission, built) = match trial.prepare(&self.path) {
            Ok(Prepared {
                submission, built, ..
            }) => (submission, built),
            Err(failure) => (self.shown.clone(), Err(failure)),
        };
        let mut due = Instant::now() + FIRST_UPDATE;
        let mut delivered_size = (0, 0);
        let progress = |recorded: &RecordedRun| {
            let started = Instant::now();
            let size = (recorded.log.events.len(), recorded.output.len());
            if started >= due && size != delivered_size {
                delivered_size = size;
                deliver(Analysis::new(&request, recorded));
                // Each analysis starts from the beginning, so they are made less often as the
                // run grows.
                due = Instant::now() + FIRST_UPDATE.max(4 * started.elapsed());
            }
            ControlFlow::Continue(())
        };
        let recorded = match &built {
            Ok(program) => program.record(self.disks, progress),
            Err(failure) => {
                RecordedRun::failed(Arc::new(Sources::of_entry(&submission)), failure.clone())
            }
        };
        if !is_cancelled.load(Ordering::Relaxed) {
            deliver(Analysis::new(&request, &recorded));
        }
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
