//! Grades many submissions at once, on a pool of threads.

use std::collections::HashSet;
use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::time::Duration;
use std::{io, thread};

use super::grader::grade_entry;
use super::{Grade, SubmissionEntry, file_names};
use crate::student::lab::Assignment;
use crate::student::runner::{Language, RunFailure, Submission};

/// How often progress is reported while no submission finishes.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);

pub struct Graded<'a> {
    pub entry: &'a SubmissionEntry,
    pub grade: Grade,
}

/// Grades the entries on `jobs` threads. The results are in the entries' order,
/// without any that were cancelled.
///
/// `on_progress` is told how many more submissions are done, which may be 0.
pub fn grade_all<'a>(
    entries: &'a [SubmissionEntry],
    assignment: &Assignment,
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
            _ = results.send((index, grade(entry, assignment, is_cancelled)));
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

    // A disk may have been filled for a moment by a classmate's program, so these
    // get a turn alone.
    for (entry, result) in entries.iter().zip(&mut grades) {
        let has_met_full_disk = result
            .as_ref()
            .is_some_and(|grade| grade.facts.obstacle == Some(RunFailure::DiskFull));
        if has_met_full_disk && jobs > 1 {
            *result = grade(entry, assignment, is_cancelled);
        }
    }
    let mut class: Vec<Graded<'a>> = entries
        .iter()
        .zip(grades)
        .filter_map(|(entry, grade)| grade.map(|grade| Graded { entry, grade }))
        .collect();
    withhold_borrowed(&mut class, assignment);
    class
}

/// A program may use a module from beside it. But one that passes by itself is
/// a classmate's answer, and earns nobody else a mark. Nor does the teacher's solution.
fn withhold_borrowed(class: &mut [Graded<'_>], assignment: &Assignment) {
    let passing = class.iter().filter(|graded| graded.grade.passed() > 0);
    let answers: Vec<PathBuf> = passing.map(|graded| graded.entry.path.clone()).collect();
    for Graded { entry, grade } in class {
        let is_an_answer = |name: &&PathBuf| {
            let path = entry.path.with_file_name(name);
            let is_solution = |solution: &Path| {
                // The solution may be inside a folder that was brought in.
                solution
                    .ancestors()
                    .any(|part| same_file::is_same_file(part, &path).unwrap_or(false))
            };
            answers.iter().any(|answer| path.starts_with(answer))
                || assignment
                    .solution
                    .as_ref()
                    .is_some_and(|solution| is_solution(&solution.path))
        };
        if let Some(name) = grade.files.brought_in.iter().find(is_an_answer) {
            *grade = Grade::not_tried(RunFailure::Borrowed(file_names::decoded(name)), assignment);
        }
    }
}

fn grade(
    entry: &SubmissionEntry,
    assignment: &Assignment,
    is_cancelled: &AtomicBool,
) -> Option<Grade> {
    let work = || grade_entry(entry, assignment, is_cancelled);
    // A panic over one submission must not cost the other students their grades.
    panic::catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| {
        Some(Grade::not_tried(
            io::Error::from(io::ErrorKind::Other),
            assignment,
        ))
    })
}

impl Graded<'_> {
    /// The file that was graded, or else the path that was submitted.
    pub fn path(&self) -> PathBuf {
        match &self.grade.files.program {
            Some(program) => self.path_of(program),
            None => self.entry.path.clone(),
        }
    }

    /// The path of another of the student's files, as the teacher knows it.
    pub fn path_of(&self, file: &Path) -> PathBuf {
        match self.grade.files.origins.get(file) {
            Some(origin) => origin.clone(),
            None if self.grade.files.program.is_some() => self.entry.path.join(file),
            None => self.entry.path.with_file_name(file),
        }
    }

    /// The file or folder that `debug` would open. `None` if it would have to
    /// be unpacked first.
    pub fn path_to_debug(&self) -> Option<PathBuf> {
        let files = &self.grade.files;
        let path = if files.needs_folder {
            self.entry.path.clone()
        } else {
            self.path()
        };
        let is_plain = if files.needs_folder {
            path.is_dir()
        } else {
            path.is_file() && Language::of(&path).is_some()
        };
        (files.origins.is_empty() || is_plain).then_some(path)
    }

    /// The part of that path that tells it from the others. It is not yet safe
    /// to print.
    pub fn name(&self) -> String {
        // The entry's name is the end of its path, and so is this.
        let hidden = self
            .entry
            .path
            .iter()
            .count()
            .saturating_sub(Path::new(&self.entry.name).iter().count());
        file_names::decoded(self.path().iter().skip(hidden).collect::<PathBuf>())
    }
}

/// Takes out the files that are only parts of other programs, and returns their
/// names. Such a file is in Java or C, has no `main`, and was needed by a file
/// beside it.
pub fn remove_parts(class: &mut Vec<Graded<'_>>) -> Vec<String> {
    let mut needed: HashSet<PathBuf> = HashSet::new();
    for Graded { entry, grade } in class.iter() {
        needed.extend(
            grade
                .files
                .brought_in
                .iter()
                .map(|name| entry.path.with_file_name(name)),
        );
    }
    let has_no_main = |file: Submission| {
        file.language.is_some_and(|language| !language.is_script()) && !file.text.contains("main")
    };
    let is_part = |graded: &mut Graded<'_>| {
        needed.contains(&graded.entry.path)
            && Submission::read(&graded.entry.path).is_ok_and(has_no_main)
    };
    class
        .extract_if(.., is_part)
        .map(|part| part.name())
        .collect()
}
