//! Judges a program's recursion, and looks for a fix. `grade` and `debug` both
//! end here.

use std::path::PathBuf;

use super::facts::{self, Evidence, Fact};
use super::fix::{self, ConfirmedFix, Goal};
use super::form::{Form, Start};
use super::observation::{MovesSeen, Observation};
use super::probe::Probe;
use super::subject::{SMALL_SIZE, Subject, TELLING_SIZE, unless_stopped};
use super::survey::{Approach, Survey};
use crate::puzzle::DiskCount;
use crate::runner::source::Sources;
use crate::runner::{LineNumber, RunFailure};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Recursion {
    /// Its moves were seen, and are the shortest solution to another peg at
    /// every size.
    Right,
    /// At some size they are not, or it never ends.
    Wrong,
    /// It ran, and no function called itself.
    None,
    #[default]
    Unknown,
}

/// A line of one of the student's files.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SourceLine {
    /// The file's path in the student's folder, unless it is the one that the
    /// program starts in.
    pub other_file: Option<PathBuf>,
    pub number: LineNumber,
}

#[derive(Clone, Debug, Default)]
pub struct Diagnosis {
    pub recursion: Recursion,
    /// The sizes that the recursion, or the fix, was tried at.
    pub sizes: Vec<DiskCount>,
    pub start: Start,
    pub is_on_lists: bool,
    pub own_size: Option<u32>,
    pub has_several_towers: bool,
    /// Where that number is written.
    pub own_size_line: Option<SourceLine>,
    pub never_called: Option<String>,
    /// The smallest run whose moves are not right.
    pub first_failure: Option<Observation>,
    pub fix: Option<ConfirmedFix>,
    pub facts: Vec<Fact>,
    /// What a recording adds to a crash. Without one, a stack overflow in C is
    /// only a segmentation fault.
    pub has_overflowed: bool,
    pub crash_line: Option<SourceLine>,
}

impl Recursion {
    /// The name that scripts rely on. It is the same in every language.
    pub fn name(self) -> &'static str {
        match self {
            Recursion::Right => "right",
            Recursion::Wrong => "wrong",
            Recursion::None => "none",
            Recursion::Unknown => "unknown",
        }
    }
}

impl SourceLine {
    pub fn of(sources: &Sources, program_line: LineNumber) -> Option<SourceLine> {
        let (file, number) = sources.locate(program_line)?;
        let other_file = (file.lines_before > 0).then(|| file.name.clone());
        (number <= file.line_count).then_some(SourceLine { other_file, number })
    }
}

impl Diagnosis {
    /// For a program that has passed every size that was asked for, so that
    /// only one question is left.
    pub fn of_passing(survey: &Survey<'_>, sizes: &[DiskCount]) -> Result<Diagnosis, RunFailure> {
        let Ok(written) = &survey.written else {
            return Ok(Diagnosis::default());
        };
        let recursion = recursion_if_absent(written)?.unwrap_or(Recursion::Right);
        Ok(Diagnosis {
            recursion,
            sizes: sizes.to_vec(),
            ..Diagnosis::default()
        })
    }

    /// For an assignment that asks for no moves, so that the recursion cannot
    /// be seen to be right.
    pub fn without_moves(survey: &Survey<'_>) -> Result<Diagnosis, RunFailure> {
        let Ok(written) = &survey.written else {
            return Ok(Diagnosis::default());
        };
        let probe = Probe::of(&written.program, TELLING_SIZE, &written.reading)?;
        let has_none = probe.has_ended_well && !probe.has_recursed;
        Ok(Diagnosis {
            recursion: if has_none {
                Recursion::None
            } else {
                Recursion::Unknown
            },
            ..Diagnosis::default()
        })
    }

    pub fn of(survey: &Survey<'_>, asked: &[DiskCount]) -> Result<Diagnosis, RunFailure> {
        let Approach {
            form,
            own_size,
            has_several_towers,
            never_called,
            ..
        } = survey.approach.clone();
        let mut diagnosis = Diagnosis {
            start: form.start,
            is_on_lists: form.is_on_lists,
            own_size,
            has_several_towers,
            never_called,
            ..Diagnosis::default()
        };
        if let Some(subject) = &survey.subject {
            if let Start::Resized(line) = diagnosis.start {
                diagnosis.own_size_line = SourceLine::of(&subject.program.sources, line);
            }
            diagnosis.sizes = subject.sizes(asked);
            unless_stopped(diagnosis.examine(survey, subject))?;
        }
        Ok(diagnosis)
    }

    fn examine<'a>(
        &mut self,
        survey: &Survey<'a>,
        subject: &Subject<'a>,
    ) -> Result<(), RunFailure> {
        // With a size of its own and no way to change it, other sizes say nothing.
        if self.own_size.is_some() && self.start == Start::AsWritten {
            let is_wrong = survey.is_wrong_at_own_size(subject)?;
            let otherwise = if is_wrong {
                Recursion::Wrong
            } else {
                Recursion::Unknown
            };
            self.recursion = recursion_if_absent(subject)?.unwrap_or(otherwise);
            return Ok(());
        }
        let observations = subject.observe_all(&self.sizes)?;
        self.first_failure = observations.iter().find(|seen| !seen.is_right()).cloned();
        let mut failures = observations.iter().filter_map(|seen| seen.failure.as_ref());
        if failures.any(RunFailure::is_obstacle) {
            return Ok(());
        }
        match &self.first_failure {
            Some(_) => self.examine_failure(survey, subject, &observations),
            None => {
                // Some recursion goes on for ever after the last move. It may be a menu's, so
                // neither praise nor blame is certain.
                let overflows = observations
                    .iter()
                    .any(|seen| seen.failure == Some(RunFailure::Overflow));
                let judged = if overflows {
                    Recursion::Unknown
                } else {
                    Recursion::Right
                };
                self.recursion = recursion_if_absent(subject)?.unwrap_or(judged);
                self.fix_around_recursion(survey, subject)
            }
        }
    }

    /// The recursion is right, but the program may still crash, miscount or end
    /// on another peg.
    fn fix_around_recursion<'a>(
        &mut self,
        survey: &Survey<'a>,
        subject: &Subject<'a>,
    ) -> Result<(), RunFailure> {
        let Ok(written) = &survey.written else {
            return Ok(());
        };
        if !matches!(self.start, Start::AsWritten | Start::Called(_))
            || self.own_size.is_some()
            || !subject.form.blanks.is_empty()
        {
            return Ok(());
        }
        let seen = written.observe(TELLING_SIZE)?;
        let has_crashed = matches!(
            seen.failure,
            Some(RunFailure::Crash(_) | RunFailure::Overflow)
        );
        if has_crashed || (subject.form.is_plain() && !seen.passes) {
            let evidence = Evidence::of(written, TELLING_SIZE)?;
            self.add_crash(&evidence, written);
            self.fix = fix::search(
                &survey.submission,
                written,
                &evidence,
                &seen,
                &self.sizes,
                Goal::Passing,
            )?;
        }
        Ok(())
    }

    fn examine_failure<'a>(
        &mut self,
        survey: &Survey<'a>,
        subject: &Subject<'a>,
        observations: &[Observation],
    ) -> Result<(), RunFailure> {
        let Some(first) = self.first_failure.clone() else {
            return Ok(());
        };
        let mut failed = observations.iter().filter(|seen| !seen.is_right());
        let telling = failed
            .find(|seen| seen.disks >= TELLING_SIZE)
            .unwrap_or(&first);
        let evidence = Evidence::of(subject, telling.disks)?;
        self.add_crash(&evidence, subject);
        let has_moves = observations.iter().any(Observation::has_moves);
        let never_ends = self.has_overflowed
            || match first.failure {
                Some(RunFailure::Overflow) => true,
                Some(RunFailure::Time(_) | RunFailure::Output(_)) => {
                    first.disks <= SMALL_SIZE && evidence.ends_in_recursion
                }
                _ => false,
            };
        let is_seen_wrong = |seen: &Observation| match seen.seen {
            MovesSeen::WrongAfter(_) => true,
            MovesSeen::StopAfter(_) => seen.failure.is_none() && (has_moves || self.is_on_lists),
            MovesSeen::Right(_) | MovesSeen::Unreadable => false,
        };
        let is_wrong = never_ends || observations.iter().any(is_seen_wrong);
        let has_failed = first.failure.is_some();
        let absent = recursion_if_absent(subject)?;
        // An output that cannot be read may be right, so no edit is made only to please
        // the reader.
        let goal = if is_wrong || has_failed || evidence.has_skipped_lines() {
            Goal::RightMoves
        } else {
            Goal::ReadableMoves
        };
        self.fix = fix::search(
            &survey.submission,
            subject,
            &evidence,
            telling,
            &self.sizes,
            goal,
        )?;

        // A form of our own making may itself be the mistake, and so may our reading of
        // the output.
        let is_certain = match (&self.start, &survey.written) {
            (Start::AsWritten, _) => !evidence.has_sound_calls,
            (Start::Resized(_), Ok(written)) => {
                let plain = written.in_form(Form {
                    is_on_lists: self.is_on_lists,
                    ..Default::default()
                });
                never_ends || (!evidence.has_sound_calls && survey.is_wrong_at_own_size(&plain)?)
            }
            _ => false,
        };
        let is_wrong = match &self.fix {
            Some(fix) => is_wrong || fix.is_in_recursion,
            None => is_wrong && is_certain,
        };
        self.recursion = match absent {
            Some(absent) if !has_failed => absent,
            None if is_wrong => Recursion::Wrong,
            _ => Recursion::Unknown,
        };
        let recorded_with = telling.disks.min(SMALL_SIZE);
        let is_own_tower = self
            .own_size
            .is_none_or(|own| own == u32::from(recorded_with.get()) && !self.has_several_towers);
        let is_unexplained_guess =
            matches!(self.start, Start::Called(_) | Start::MoreInput(_)) && self.is_inconclusive();
        self.facts = facts::list(
            subject,
            &evidence,
            recorded_with,
            self.fix.is_some(),
            is_own_tower && !is_unexplained_guess,
        )?;
        Ok(())
    }

    /// Nothing came of the form that was tried, so the student is not told of
    /// it.
    pub(super) fn is_inconclusive(&self) -> bool {
        self.recursion == Recursion::Unknown && self.fix.is_none()
    }

    fn add_crash(&mut self, evidence: &Evidence, subject: &Subject<'_>) {
        self.has_overflowed = evidence.failure == Some(RunFailure::Overflow);
        self.crash_line = evidence
            .crash_line
            .and_then(|line| SourceLine::of(&subject.program.sources, line));
    }
}

/// Whether a program's moves come from a recursion. Without a recorder, its
/// text must decide.
pub fn uses_recursion(subject: &Subject<'_>) -> Result<bool, RunFailure> {
    let probe = Probe::of(&subject.program, TELLING_SIZE, &subject.reading)?;
    Ok(if probe.is_recorded {
        probe.moves_by_recursion
    } else {
        !subject.program.sources.recursion_starters().is_empty()
    })
}

/// `None` or `Unknown` for a program that does not recurse, and nothing for one
/// that does or means to.
fn recursion_if_absent(subject: &Subject<'_>) -> Result<Option<Recursion>, RunFailure> {
    if subject.program.options.call.is_none() && starts_recursion(&subject.program.sources) {
        return Ok(None);
    }
    let probe = Probe::of(
        &*subject.at_size(TELLING_SIZE)?,
        TELLING_SIZE,
        &subject.reading,
    )?;
    let is_written = !subject.program.sources.recursion_starters().is_empty();
    Ok(match probe.is_recorded {
        // It recurses only for something else, such as a power of two.
        true if probe.has_recursed && !probe.moves_by_recursion => Some(Recursion::Unknown),
        true if probe.has_recursed || probe.first_call.is_some() => None,
        true => Some(Recursion::None),
        false if is_written => None,
        false => Some(Recursion::Unknown),
    })
}

/// Whether the text plainly calls a recursion that takes pegs. That spares most
/// programs a recording.
fn starts_recursion(sources: &Sources) -> bool {
    let at_top_level = sources.files.iter().flat_map(|file| {
        let outside = (0..file.statements.len()).filter(|&statement| {
            file.function_around(statement).is_none()
                && file
                    .functions
                    .iter()
                    .all(|function| function.header != statement)
        });
        outside
            .filter(|_| file.language.is_script())
            .flat_map(|statement| file.calls_in(statement))
            .map(|name| file.word(name))
    });
    let is_compiled = sources.files.iter().any(|file| !file.language.is_script());
    let reached = sources.called_from(at_top_level.chain(is_compiled.then_some("main")));
    sources.functions().any(|(file, function)| {
        let own_calls = file
            .names_called(function)
            .filter(|&name| name == function.name);
        reached.contains(function.name.as_str())
            && function.parameters.len() >= 3
            && own_calls.count() >= 2
    })
}
