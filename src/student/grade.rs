//! A program's verdict over several sizes, and the reason for it.

use std::sync::atomic::AtomicBool;

use super::{MOST_DISKS, Study, Task};
use crate::movelist::judge::{Report, Verdict, judge_in_form};
use crate::movelist::read::{Cause, Form, Options, Unreadable};
use crate::programs::{Built, Complaint, LineNumber, Mishap, Run, Setup, Submission};
use crate::puzzle::DiskCount;
use crate::recording::{Blame, Fix};

/// With fewer disks the output cannot show its form, nor the calls their roles.
const TELLING: DiskCount = DiskCount::clamped(3);

/// What every submission is put through.
pub struct Exam {
    /// From the smallest.
    pub sizes: Vec<DiskCount>,
    pub setup: Setup,
    pub options: Options,
}

/// How one run failed.
#[derive(Debug)]
pub enum Fault {
    Moves(Box<Report>),
    /// It printed no moves, though it does with other sizes.
    Silence,
    Unreadable(Unreadable),
    Mishap(Mishap),
    /// It prints the solution for this many disks, whatever is asked.
    FixedSize(DiskCount),
}

#[derive(Debug)]
pub struct Grade {
    /// How many sizes were asked for, and each that was tried.
    pub total: usize,
    pub runs: Vec<(DiskCount, Option<Fault>)>,
    /// Why none could be.
    pub obstacle: Option<Fault>,
    pub blame: Option<Blame>,
    /// The line that it was on when it crashed.
    pub last_line: Option<LineNumber>,
    /// The text of [`Grade::source_line`].
    pub quoted: Option<String>,
}

impl Fault {
    /// The name that scripts and gradebooks rely on, the same in every language.
    pub fn verdict(&self) -> &'static str {
        match self {
            Fault::Moves(report) => report.verdict.name(),
            Fault::Silence => "unfinished",
            Fault::Unreadable(Unreadable {
                cause: Cause::Crashed,
                ..
            }) => "crashed",
            Fault::Unreadable(_) => Verdict::UNREADABLE,
            Fault::FixedSize(_) => "fixed-size",
            Fault::Mishap(Mishap::NoBuild(_)) => "no-build",
            Fault::Mishap(Mishap::Crash(_) | Mishap::Overflow | Mishap::Memory) => "crashed",
            Fault::Mishap(Mishap::Time(_) | Mishap::Output(_) | Mishap::Steps) => "timeout",
            Fault::Mishap(_) => Grade::NOT_RUN,
        }
    }
}

impl Grade {
    pub const NOT_RUN: &str = "not-run";

    /// The smallest size that failed, unless none was tried.
    pub fn failure(&self) -> Option<(Option<DiskCount>, &Fault)> {
        let failed = self
            .runs
            .iter()
            .find_map(|(disks, fault)| Some((Some(*disks), fault.as_ref()?)));
        failed.or(self.obstacle.as_ref().map(|fault| (None, fault)))
    }

    pub fn verdict(&self) -> &'static str {
        self.failure()
            .map_or(Verdict::Optimal.name(), |(_, fault)| fault.verdict())
    }

    pub fn passed(&self) -> usize {
        self.runs
            .iter()
            .filter(|(_, fault)| fault.is_none())
            .count()
    }

    /// The line to change. A base case that is not there has none.
    pub fn source_line(&self) -> Option<usize> {
        match (&self.blame, self.failure()?.1) {
            (Some(blame), _) => {
                Some(blame.line).filter(|_| !matches!(blame.fix, Fix::AddBaseCase(_)))
            }
            (None, Fault::Mishap(mishap @ (Mishap::Crash(_) | Mishap::NoBuild(_)))) => {
                mishap.line().or(self.last_line).map(|line| line as usize)
            }
            _ => None,
        }
    }
}

impl Exam {
    pub fn not_tried(&self, mishap: Mishap) -> Grade {
        Grade {
            obstacle: Some(Fault::Mishap(mishap)),
            ..self.tried(Vec::new())
        }
    }

    fn tried(&self, runs: Vec<(DiskCount, Option<Fault>)>) -> Grade {
        Grade {
            total: self.sizes.len(),
            runs,
            obstacle: None,
            blame: None,
            last_line: None,
            quoted: None,
        }
    }

    /// Nothing if it was cancelled.
    pub fn grade(&self, submission: &Submission, is_cancelled: &AtomicBool) -> Option<Grade> {
        let mut grade = match self.try_grading(submission, is_cancelled) {
            Err(Mishap::Cancelled) => return None,
            outcome => outcome.unwrap_or_else(|mishap| self.not_tried(mishap)),
        };
        grade.quoted = grade.source_line().and_then(|line| {
            Some(
                submission
                    .text
                    .lines()
                    .nth(line.checked_sub(1)?)?
                    .trim()
                    .to_owned(),
            )
        });
        Some(grade)
    }

    fn try_grading(
        &self,
        submission: &Submission,
        is_cancelled: &AtomicBool,
    ) -> Result<Grade, Mishap> {
        let built = Built::new(submission, &self.setup, is_cancelled)?;
        let mut runs: Vec<(DiskCount, Run)> = Vec::new();
        for &disks in &self.sizes {
            match built.run(disks)? {
                Run {
                    mishap: Some(mishap @ Mishap::NoBuild(_)),
                    ..
                } => return Err(mishap),
                run => runs.push((disks, run)),
            }
        }
        let mut grade = self.tried(self.judge_all(&runs));
        if grade.failure().is_some() {
            match self.fixed_size(&built, &runs) {
                Some(own) => grade
                    .runs
                    .iter_mut()
                    .filter_map(|(_, fault)| fault.as_mut())
                    .for_each(|fault| *fault = Fault::FixedSize(own)),
                // Code that is run by the teacher's own command is never run any other way.
                None if self.setup.command.is_some() => {}
                None => self.diagnose(&mut grade, &built, submission)?,
            }
        }
        Ok(grade)
    }

    fn judge(
        &self,
        run: &Run,
        options: &Options,
        form: Option<&Form>,
        disks: Option<DiskCount>,
    ) -> Result<Report, Unreadable> {
        judge_in_form(
            run.open_output().map_err(Cause::Io)?,
            options,
            form,
            disks,
            |_| {},
        )
    }

    /// The largest first, since it settles how to read the smallest.
    fn judge_all(&self, runs: &[(DiskCount, Run)]) -> Vec<(DiskCount, Option<Fault>)> {
        let (mut form, mut outcomes): (Option<Form>, Vec<Result<Report, Unreadable>>) =
            (None, Vec::new());
        for (disks, run) in runs.iter().rev() {
            let read = |form: Option<&Form>| self.judge(run, &self.options, form, Some(*disks));
            let outcome = form
                .as_ref()
                .filter(|_| *disks < TELLING)
                .and_then(|form| read(Some(form)).ok())
                .map_or_else(|| read(None), Ok);
            if let Some(report) = outcome
                .as_ref()
                .ok()
                .filter(|report| report.moves > 3 && form.is_none())
            {
                form = Some(report.reading.form.clone());
            }
            outcomes.push(outcome);
        }
        let has_moves = outcomes.iter().any(Result::is_ok);
        let fault =
            |outcome: Result<Report, Unreadable>, run: &Run| match (outcome, run.mishap.clone()) {
                (Ok(report), _) if matches!(report.verdict, Verdict::Illegal(..)) => {
                    Some(Fault::Moves(Box::new(report)))
                }
                (_, Some(mishap)) => Some(Fault::Mishap(mishap)),
                (Ok(report), None) => {
                    (report.verdict != Verdict::Optimal).then(|| Fault::Moves(Box::new(report)))
                }
                (
                    Err(Unreadable {
                        cause: Cause::NoMoves,
                        ..
                    }),
                    None,
                ) if has_moves => Some(Fault::Silence),
                (Err(fault), None) => Some(Fault::Unreadable(fault)),
            };
        runs.iter()
            .zip(outcomes.into_iter().rev())
            .map(|((disks, run), outcome)| (*disks, fault(outcome, run)))
            .collect()
    }

    fn fixed_size(&self, built: &Built<'_>, runs: &[(DiskCount, Run)]) -> Option<DiskCount> {
        let options = Options {
            any_goal: true,
            ..self.options.clone()
        };
        let solved = |run: &Run| {
            let report = self.judge(run, &options, None, None).ok()?;
            (report.verdict == Verdict::Optimal && run.mishap.is_none())
                .then_some(report.tower.disks())
        };
        let ((first, run), others) = runs.split_first()?;
        let own = solved(run)?;
        let is_fixed = match others {
            // One size cannot tell, so another is tried.
            [] => {
                own != *first
                    && solved(&built.run(first.fewer().unwrap_or(TELLING)).ok()?) == Some(own)
            }
            _ => others.iter().all(|(_, run)| solved(run) == Some(own)),
        };
        is_fixed.then_some(own)
    }

    fn diagnose(
        &self,
        grade: &mut Grade,
        built: &Built<'_>,
        submission: &Submission,
    ) -> Result<(), Mishap> {
        // An endless loop would only take its time again.
        let can_tell = |(disks, fault): &&(DiskCount, Option<Fault>)| {
            *disks <= MOST_DISKS
                && fault.as_ref().is_some_and(|fault| {
                    fault.verdict() != "timeout" && fault.verdict() != "wrong-count"
                })
        };
        let mut failed = grade.runs.iter().filter(can_tell).map(|&(disks, _)| disks);
        let Some(disks) = failed
            .clone()
            .find(|&disks| disks >= TELLING)
            .or(failed.next_back())
        else {
            return Ok(());
        };
        let text =
            submission.text.clone() + &self.setup.call_for(submission, disks).unwrap_or_default();
        let task = Task {
            name: String::new(),
            text,
            disks,
            may_resize: false,
            options: self.options.clone(),
        };
        let Study {
            recording,
            findings,
        } = Study::new(&task, &built.record(disks, |_| {}));
        let is_unexplained = |fault: &&mut Fault| {
            matches!(
                fault,
                Fault::Mishap(Mishap::Crash(Complaint { line: None, .. }) | Mishap::Memory)
            )
        };
        match findings.mishap {
            Some(Mishap::Cancelled) => return Err(Mishap::Cancelled),
            // Without a recording, a stack overflow in C is only a segmentation fault.
            Some(Mishap::Overflow) => {
                let faults = grade
                    .runs
                    .iter_mut()
                    .filter_map(|(_, fault)| fault.as_mut());
                faults
                    .filter(is_unexplained)
                    .for_each(|fault| *fault = Fault::Mishap(Mishap::Overflow));
            }
            Some(Mishap::Crash(_)) => {
                grade.last_line = recording
                    .stops
                    .last()
                    .map(|stop| stop.line.0)
                    .filter(|&line| line > 0)
            }
            _ => {}
        }
        // A line past the end is the teacher's own call.
        grade.blame = findings.blame.filter(|blame| {
            blame.line <= submission.text.lines().count()
                || !matches!(blame.fix, Fix::FirstCall(..))
        });
        Ok(())
    }
}
