//! Finds out how to run a submission, by trying it: which file of a folder is
//! the program, and how it takes its number of disks.
//!
//! `grade` and `debug` both start here, so they always run the same program in
//! the same way.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use super::flood::FloodWatch;
use super::screening::time_to_start;
use super::{Case, KEPT_OF_FLOOD, OwnCase, Setup};
use crate::movelist::judge::{ListVerdict, judge};
use crate::movelist::read::{Cause, Options};
use crate::student::runner::folder::{FileRole, is_named_main};
use crate::student::runner::{
    BuiltProgram, FinishedRun, Given, InputStyle, Outcome, RunFailure, RunOptions, StudentFolder,
    Submission, TRIAL_DISKS,
};

/// No more of a folder's files than this are built and tried.
const MAX_TRIED_FILES: usize = 8;

/// The program that was found, and how it came through its trial.
pub struct Prepared<'a> {
    pub submission: Submission,
    pub built: Result<BuiltProgram<'a>, RunFailure>,
    /// The trial's run, if it ended well. It need not be
    /// repeated.
    pub trial_run: Option<FinishedRun>,
    /// How long that took.
    pub trial_time: Duration,
    /// It ran out of time before it made a move.
    pub seems_stuck: bool,
    /// The other programs in the student's folder.
    pub other_programs: Vec<PathBuf>,
    outcome: Success,
    pub(super) reads_input: bool,
}

/// How a trial went, from worst to best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Success {
    NoMoves,
    Failed,
    FailedAfterMoves,
    Moves,
    Solved,
}

pub struct Trial<'a> {
    pub case: Case,
    pub options: &'a RunOptions,
    pub reading: &'a Options,
    pub is_cancelled: &'a AtomicBool,
}

/// One way of running a program, with its result.
struct Attempt {
    start: usize,
    style: InputStyle,
    outcome: Success,
    run: FinishedRun,
    time: Duration,
}

/// The file at a path or, for a folder, its likeliest program. This runs
/// nothing.
pub fn first_guess(path: &Path) -> Result<Submission, RunFailure> {
    if !path.is_dir() {
        return Ok(Submission::read(path)?);
    }
    let folder = Arc::new(StudentFolder::read(path)?);
    let likeliest = *folder
        .possible_programs(false)
        .first()
        .ok_or(RunFailure::NoProgram)?;
    Ok(Submission::in_folder(&folder, likeliest)?)
}

impl<'a> Trial<'a> {
    /// `path` is a file, or one student's folder.
    pub fn prepare(&self, path: &Path) -> Result<Prepared<'a>, RunFailure> {
        if path.is_dir() {
            self.prepare_folder(Arc::new(StudentFolder::read(path)?))
        } else {
            self.prepare_file(Submission::read(path)?)
        }
    }

    fn prepare_folder(&self, folder: Arc<StudentFolder>) -> Result<Prepared<'a>, RunFailure> {
        let possible = folder.possible_programs(self.options.command.is_some());
        let with_role = |role: FileRole| {
            possible
                .iter()
                .copied()
                .filter(move |path| FileRole::of(path) == role)
        };
        // Tests, old copies and build products count only in a folder that has nothing
        // else.
        let role = FileRole::of(possible.first().ok_or(RunFailure::NoProgram)?);
        let mut best = self.best_of(&folder, with_role(role))?;

        // But a student may call the program itself `test.py`. It is then the only file
        // that reads a number and solves it.
        if best.outcome == Success::NoMoves
            && role == FileRole::Work
            && with_role(FileRole::Test).next().is_some()
        {
            let test = self.best_of(&folder, with_role(FileRole::Test))?;
            if test.outcome == Success::Solved && test.reads_input {
                best = test;
            }
        }
        Ok(best)
    }

    fn best_of<'p>(
        &self,
        folder: &Arc<StudentFolder>,
        paths: impl Iterator<Item = &'p Path>,
    ) -> Result<Prepared<'a>, RunFailure> {
        let mut best: Option<Prepared<'a>> = None;
        let mut programs: Vec<PathBuf> = Vec::new();
        for (index, path) in paths.enumerate() {
            if index >= MAX_TRIED_FILES {
                programs.push(path.to_owned());
                continue;
            }
            let tried = self.prepare_file(Submission::in_folder(folder, path)?)?;
            // A file that prints no moves is a module. One that fails without reading
            // anything may be one too.
            if tried.outcome > Success::Failed
                || (tried.outcome == Success::Failed && (tried.reads_input || is_named_main(path)))
            {
                programs.push(path.to_owned());
            }
            if best.as_ref().is_none_or(|best| tried.rank() > best.rank()) {
                best = Some(tried);
            }
        }
        let mut best = best.ok_or(RunFailure::NoProgram)?;
        programs.retain(|path| path != best.submission.relative_path());
        best.other_programs = programs;
        Ok(best)
    }

    fn prepare_file(&self, submission: Submission) -> Result<Prepared<'a>, RunFailure> {
        let built = BuiltProgram::new(&submission, self.options, self.is_cancelled);
        let mut program = match built {
            Ok(program) => program,
            Err(failure @ (RunFailure::Cancelled | RunFailure::DiskFull)) => return Err(failure),
            Err(failure) => {
                return Ok(Prepared {
                    submission,
                    built: Err(failure),
                    trial_run: None,
                    trial_time: Duration::ZERO,
                    seems_stuck: false,
                    other_programs: Vec::new(),
                    outcome: Success::Failed,
                    reads_input: false,
                });
            }
        };
        let mut best = self.best_input(&mut program, 0)?;
        for start in 1..program.starts() {
            if best.outcome < Success::Solved {
                let attempt = self.best_input(&mut program, start)?;
                if attempt.outcome > best.outcome {
                    best = attempt;
                }
            }
        }
        program.choose(best.start, best.style);
        Ok(Prepared {
            submission,
            built: Ok(program),
            other_programs: Vec::new(),
            outcome: best.outcome,
            reads_input: best.run.has_read,
            seems_stuck: best.outcome == Success::Failed
                && matches!(best.run.failure, Some(RunFailure::Time(_))),
            trial_time: if best.run.failure.is_none() {
                best.time
            } else {
                Duration::ZERO
            },
            trial_run: best.run.failure.is_none().then_some(best.run),
        })
    }

    /// Tries each way of giving the number, until one works. If none does, the
    /// one that got furthest is kept.
    fn best_input(
        &self,
        program: &mut BuiltProgram<'_>,
        start: usize,
    ) -> Result<Attempt, RunFailure> {
        let mut best = self.attempt(program, start, InputStyle::Alone, None)?;
        let cannot_start = best
            .run
            .failure
            .as_ref()
            .is_some_and(RunFailure::is_obstacle);
        if cannot_start || self.options.input.is_some() || self.case.given().input.is_some() {
            return Ok(best);
        }
        // The teacher's own command says itself where the number goes.
        let takes_argument = self.options.command.is_none();
        if !best.run.has_read {
            // What follows the number cannot matter, and even a solution may be for a
            // default size.
            if !takes_argument {
                return Ok(best);
            }
            let attempt = self.attempt(program, start, InputStyle::Argument, None)?;
            // A real crash with the argument says more than a usage message without it.
            return Ok(
                if attempt.outcome >= best.outcome
                    || (best.outcome == Success::Failed && attempt.run.failure.is_none())
                {
                    attempt
                } else {
                    best
                },
            );
        }
        for style in [
            InputStyle::BlankLines,
            InputStyle::Argument,
            InputStyle::KeptOpen,
        ] {
            if best.outcome == Success::Solved {
                break;
            }
            if style == InputStyle::Argument && !takes_argument {
                continue;
            }
            // It has read its number, so an argument would not end its loop. More input may.
            let has_hung = matches!(best.run.failure, Some(RunFailure::Time(_)));
            if has_hung && style == InputStyle::Argument {
                continue;
            }
            let busy_time = has_hung.then(|| 2 * time_to_start(program.language));
            let attempt = self.attempt(program, start, style, busy_time)?;
            if attempt.is_better_than(&best) {
                best = attempt;
            }
        }
        Ok(best)
    }

    fn attempt(
        &self,
        program: &mut BuiltProgram<'_>,
        start: usize,
        style: InputStyle,
        busy_time: Option<Duration>,
    ) -> Result<Attempt, RunFailure> {
        program.choose(start, style);
        let started = Instant::now();
        let given = Given {
            busy_time,
            ..self.case.given()
        };
        let mut flood = FloodWatch::new(&Setup::default(), &self.case, self.reading);
        let run = program.trial_run(&given, &mut |output| flood.check(output))?;
        let time = started.elapsed();
        let outcome = match self.case.own() {
            Some(case) => Success::of_case(&run, case)?,
            None => self.outcome_by_rules(&run, style)?,
        };
        Ok(Attempt {
            start,
            style,
            outcome,
            run,
            time,
        })
    }

    fn outcome_by_rules(
        &self,
        run: &FinishedRun,
        style: InputStyle,
    ) -> Result<Success, RunFailure> {
        let reading = Options {
            any_goal: true,
            ..self.reading.clone()
        };
        let is_flood = matches!(
            run.failure,
            Some(RunFailure::Moves(_) | RunFailure::Output(_) | RunFailure::Time(_))
        );
        let length = if is_flood {
            KEPT_OF_FLOOD as u64
        } else {
            u64::MAX
        };
        let judged = judge(
            run.output.reader()?.take(length),
            &reading,
            Some(TRIAL_DISKS),
            |_| {},
        );
        let has_moves = !judged.as_ref().is_err_and(|fault| {
            matches!(
                fault.cause,
                Cause::NoMoves | Cause::Crashed | Cause::TooManyLinesWithoutMove
            )
        });
        Ok(match (judged.map(|report| report.verdict), &run.failure) {
            (_, Some(_)) if has_moves => Success::FailedAfterMoves,
            (_, Some(_)) => Success::Failed,
            (Ok(ListVerdict::Optimal), None) => Success::Solved,
            // It asked for more before its solution was whole, so it was cut short and did not end.
            (Ok(ListVerdict::Unfinished(_)), None) if style == InputStyle::KeptOpen => {
                Success::NoMoves
            }
            (_, None) if has_moves => Success::Moves,
            (_, None) => Success::NoMoves,
        })
    }
}

impl Success {
    /// Any output stands for moves here.
    fn of_case(run: &FinishedRun, case: &OwnCase) -> Result<Success, RunFailure> {
        let is_silent = run.output.length()? == 0;
        Ok(match &run.failure {
            Some(_) if is_silent => Success::Failed,
            Some(_) => Success::FailedAfterMoves,
            None if is_silent => Success::NoMoves,
            None => {
                let mut printed = run.output.read()?;
                let outcome = Outcome::take_from(&mut printed);
                case.due
                    .difference(&printed, &outcome)
                    .map_or(Success::Solved, |_| Success::Moves)
            }
        })
    }
}

impl Attempt {
    /// Of two runs that crash, the one that printed more was stopped later, and
    /// so by its own bug and not by its input.
    fn is_better_than(&self, other: &Attempt) -> bool {
        let printed = |attempt: &Attempt| attempt.run.output.length().unwrap_or(0);
        let has_crashed = |attempt: &Attempt| {
            matches!(
                attempt.run.failure,
                Some(RunFailure::Crash(_) | RunFailure::Overflow)
            )
        };
        // How much a program prints before its stack overflows varies from run to run. So when
        // both fail alike, more output counts as progress only if they ran out of input.
        let lacks_input =
            matches!(&self.run.failure, Some(RunFailure::Crash(error)) if error.is_end_of_input());
        let is_later_crash = self.outcome == other.outcome
            && (lacks_input || self.run.failure != other.run.failure)
            && has_crashed(self)
            && has_crashed(other)
            && printed(self) > printed(other);
        self.outcome > other.outcome || is_later_crash
    }
}

impl Prepared<'_> {
    /// A file that solves the puzzle is the program. Failing that, it is the
    /// one that looks most meant to be run.
    fn rank(&self) -> impl Ord + use<> {
        let does_something = self.outcome > Success::NoMoves;
        (
            self.outcome == Success::Solved,
            does_something && is_named_main(&self.submission.path),
            does_something && self.reads_input,
            self.outcome,
        )
    }
}

#[test]
fn an_overflow_that_comes_later_does_not_choose_the_input() {
    use crate::student::trace::testing::{has_tools_for, take};

    // It prints more when it has an argument, as a stack may by chance.
    let text = "import sys\ninput()\nprint('.' * len(sys.argv))\ndef f(): f()\nf()\n";
    if has_tools_for("a.py") {
        assert_eq!(take("a.py", text, 2, None).output.trim_ascii(), b".");
    }
}
