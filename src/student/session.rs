//! Keeps a file recorded: again whenever it is saved, or somebody asks.

use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant, SystemTime};
use std::{fs, thread};

use super::{Study, Task};
use crate::programs::{Built, Mishap, Setup, Submission, Take};
use crate::puzzle::DiskCount;

const LOOK_EVERY: Duration = Duration::from_millis(200);
/// A quick program is over by then, and is studied only once.
const FIRST_NEWS: Duration = Duration::from_millis(150);

pub struct Session {
    pub submission: Submission,
    pub setup: Setup,
    /// Its text is filled in for each run.
    pub task: Task,
}

impl Session {
    /// The source alone, before anything has run.
    pub fn opening(&self) -> Study {
        Study::new(&self.task(), &Take::default())
    }

    /// Each request is a number of disks. It ends, with its program, when their sender is dropped.
    pub fn serve(mut self, requests: &Receiver<DiskCount>, deliver: &(impl Fn(Study) + Sync)) {
        let (mut saved, mut unreadable) = (saved_at(&self.submission.path), None);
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

    fn task(&self) -> Task {
        let call = self
            .setup
            .call_for(&self.submission, self.task.disks)
            .unwrap_or_default();
        Task {
            text: self.submission.text.clone() + &call,
            ..self.task.clone()
        }
    }

    fn wait(
        &self,
        requests: &Receiver<DiskCount>,
        saved: &mut Option<(SystemTime, u64)>,
    ) -> Option<DiskCount> {
        loop {
            let request = requests.recv_timeout(LOOK_EVERY);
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

    fn record(&self, failure: Option<Mishap>, is_cancelled: &AtomicBool, deliver: &impl Fn(Study)) {
        let (task, mut due, mut told) = (self.task(), Instant::now() + FIRST_NEWS, (0, 0));
        let progress = |take: &Take| {
            let (started, size) = (Instant::now(), (take.log.events.len(), take.output.len()));
            if started >= due && std::mem::replace(&mut told, size) != size {
                deliver(Study::new(&task, take));
                // Each study starts from the beginning, so they thin out as the run grows.
                due = Instant::now() + FIRST_NEWS.max(4 * started.elapsed());
            }
        };
        let built = failure.map_or_else(
            || Built::new(&self.submission, &self.setup, is_cancelled),
            Err,
        );
        let take = built.as_ref().map_or_else(
            |mishap| Take::failed(mishap.clone()),
            |built| built.record(task.disks, progress),
        );
        if !is_cancelled.load(Ordering::Relaxed) {
            deliver(Study::new(&task, &take));
        }
    }
}

fn saved_at(path: &Path) -> Option<(SystemTime, u64)> {
    fs::metadata(path)
        .ok()
        .and_then(|metadata| Some((metadata.modified().ok()?, metadata.len())))
}
