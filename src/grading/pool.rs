//! Grades many submissions at once, on a pool of threads.

use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::time::Duration;
use std::{io, thread};

use super::{Grade, Grader, SubmissionEntry};
use crate::runner::{RunFailure, Submission};

/// How often progress is reported while no submission finishes.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);

pub struct Graded<'a> {
    pub entry: &'a SubmissionEntry,
    pub grade: Grade,
}

/// Grades the entries on `jobs` threads. The results are in the entries' order, without any that
/// were cancelled.
///
/// `on_progress` is told how many more submissions are done, which may be 0.
pub fn grade_all<'a>(
    entries: &'a [SubmissionEntry],
    grader: &Grader,
    jobs: usize,
    is_cancelled: &AtomicBool,
    mut on_progress: impl FnMut(u64),
) -> Vec<Graded<'a>> {
    let next_index = AtomicUsize::new(0);
    let work = |results: Sender<(usize, Option<Grade>)>| {
        while !is_cancelled.load(Ordering::Relaxed) {
            let index = next_index.fetch_add(1, Ordering::Relaxed);
            let Some(entry) = entries.get(index) else {
                break;
            };
            _ = results.send((index, grade(entry, grader, is_cancelled)));
        }
    };

    let mut grades: Vec<Option<Grade>> = entries.iter().map(|_| None).collect();
    thread::scope(|scope| {
        let (sender, results) = mpsc::channel();
        for _ in 0..jobs.min(entries.len()) {
            let sender = sender.clone();
            scope.spawn(move || work(sender));
        }
        // The channel closes when the last worker ends.
        drop(sender);
        loop {
            match results.recv_timeout(PROGRESS_INTERVAL) {
                Ok((index, grade)) => {
                    grades[index] = grade;
                    on_progress(1);
                }
                Err(RecvTimeoutError::Timeout) => on_progress(0),
                Err(RecvTimeoutError::Disconnected) => break,
            }
        }
    });
    entries
        .iter()
        .zip(grades)
        .filter_map(|(entry, grade)| grade.map(|grade| Graded { entry, grade }))
        .collect()
}

fn grade(entry: &SubmissionEntry, grader: &Grader, is_cancelled: &AtomicBool) -> Option<Grade> {
    let work = || match Submission::read(&entry.path) {
        Ok(submission) => grader.grade(&submission, is_cancelled),
        Err(_) if entry.path.is_dir() => Some(grader.not_tried(RunFailure::NoProgram)),
        Err(error) => Some(grader.not_tried(error.into())),
    };
    // A panic over one submission must not cost the other students their grades.
    panic::catch_unwind(AssertUnwindSafe(work))
        .unwrap_or_else(|_| Some(grader.not_tried(io::Error::from(io::ErrorKind::Other).into())))
}
