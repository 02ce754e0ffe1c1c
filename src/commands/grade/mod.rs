//! `hanoi-tui grade`

mod account;
mod feedback;
mod interrupt;
mod machine;
mod mistakes;
mod roll;
mod text;

use std::io::{self, IsTerminal, Write};
use std::num::NonZero;
use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use interrupt::Interrupt;
use roll::{Entry, Roll};

use super::cli::{self, GradeFormat};
use super::output::Output;
use super::progress::Progress;
use super::{Failure, lists};
use crate::movelist::judge::Verdict;
use crate::movelist::read::MOST_CHECKED;
use crate::programs::{Mishap, Setup, Submission};
use crate::student::{Exam, Grade};
use crate::words::Lang;

struct Graded<'a> {
    entry: &'a Entry,
    grade: Grade,
}

impl Graded<'_> {
    fn status(&self) -> u8 {
        match self.grade.verdict() {
            Grade::NOT_RUN | Verdict::UNREADABLE => 2,
            _ => u8::from(self.grade.failure().is_some()),
        }
    }
}

pub fn run(arguments: &cli::Grade, lang: Lang) -> Result<ExitCode, Failure> {
    let mut sizes = arguments.sizes.clone();
    sizes.sort();
    sizes.dedup();
    let command = arguments.run.clone().map(|command| command.0);
    let setup = Setup {
        call: arguments.call.clone(),
        command,
        input: None,
        timeout: arguments.timeout,
        allows_pauses: false,
    };
    let exam = Exam {
        sizes,
        setup,
        options: lists::options(&arguments.list, MOST_CHECKED, lang)?,
    };
    let roll = Roll::of(arguments, lang)?;
    if arguments.format == GradeFormat::Gradescope && roll.entries.len() > 1 {
        return Err(Failure::Usage(
            lang.gradescope_takes_one(roll.entries.len()),
        ));
    }
    let paths: Vec<PathBuf> = roll
        .entries
        .iter()
        .map(|entry| entry.path.clone())
        .collect();
    let mut out = Output::open(&arguments.destination, &paths, lang)?;
    arguments
        .feedback
        .as_deref()
        .map(|folder| feedback::prepare(folder, lang))
        .transpose()?;

    let interrupt = Interrupt::catch()?;
    let jobs = arguments
        .jobs
        .or(thread::available_parallelism().ok())
        .map_or(1, NonZero::get);
    let class = grade_all(&roll.entries, &exam, jobs, &interrupt.is_raised, lang);
    let written = match arguments.format {
        GradeFormat::Text => text::write(&mut out, &class, arguments, lang),
        GradeFormat::Json => machine::write_json(&mut out, &class, lang),
        GradeFormat::Csv => out
            .begin_csv()
            .and_then(|()| machine::write_csv(&mut out, &class, lang)),
        GradeFormat::Gradescope => {
            machine::write_gradescope(&mut out, class.first(), &exam.sizes, lang)
        }
    };
    let status = out.finish_with(
        written,
        interrupt
            .status()
            .or(class.iter().map(Graded::status).max())
            .unwrap_or(0),
    );
    let left = roll.entries.len() - class.len();
    for note in roll
        .note(lang)
        .into_iter()
        .chain((left > 0).then(|| lang.grade_interrupted(left)))
    {
        _ = writeln!(io::stderr(), "{note}");
    }
    arguments
        .feedback
        .as_deref()
        .map(|folder| feedback::write(folder, &class, arguments, lang))
        .transpose()?;
    status
}

/// In the order of the entries, without those that an interrupt cut short.
fn grade_all<'a>(
    entries: &'a [Entry],
    exam: &Exam,
    jobs: usize,
    is_cancelled: &AtomicBool,
    lang: Lang,
) -> Vec<Graded<'a>> {
    let (next, (sender, results)) = (AtomicUsize::new(0), mpsc::channel());
    let mut progress = io::stderr()
        .is_terminal()
        .then(|| Progress::new(lang.grading(), Some(entries.len() as u64)));
    let mut grades: Vec<Option<Grade>> = entries.iter().map(|_| None).collect();
    thread::scope(|scope| {
        for sender in vec![sender; jobs.min(entries.len())] {
            let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            let indices = indices.take_while(|&index| {
                index < entries.len() && !is_cancelled.load(Ordering::Relaxed)
            });
            scope.spawn(move || {
                indices.for_each(|index| {
                    _ = sender.send((index, grade(&entries[index], exam, is_cancelled)))
                })
            });
        }
        loop {
            let done = match results.recv_timeout(Duration::from_millis(100)) {
                Ok((index, grade)) => {
                    grades[index] = grade;
                    1
                }
                Err(RecvTimeoutError::Timeout) => 0,
                Err(RecvTimeoutError::Disconnected) => break,
            };
            progress
                .iter_mut()
                .for_each(|progress| progress.advance(done));
        }
    });
    entries
        .iter()
        .zip(grades)
        .filter_map(|(entry, grade)| {
            Some(Graded {
                entry,
                grade: grade?,
            })
        })
        .collect()
}

fn grade(entry: &Entry, exam: &Exam, is_cancelled: &AtomicBool) -> Option<Grade> {
    let work = || match Submission::read(&entry.path) {
        Ok(submission) => exam.grade(&submission, is_cancelled),
        Err(_) if entry.path.is_dir() => Some(exam.not_tried(Mishap::NoProgram)),
        Err(error) => Some(exam.not_tried(error.into())),
    };
    // Not even a bug of ours may cost the others their grades.
    panic::catch_unwind(AssertUnwindSafe(work))
        .unwrap_or_else(|_| Some(exam.not_tried(io::Error::from(io::ErrorKind::Other).into())))
}
