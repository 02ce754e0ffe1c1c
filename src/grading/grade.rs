//! The result of grading one program. It is worked out from the facts, and changes none of them.

use std::collections::BTreeMap;
use std::path::PathBuf;

use super::submissions::{ArchiveError, RefusedEntry};
use super::verdict::Verdict;
use crate::movelist::read::Cause;
use crate::student::Facts;
use crate::student::facts::{
    CaseFailure, CaseResult, Origin, Recursion, Remark, SameMoves, Shortfall,
};
use crate::student::lab::{Case, Requirements};
use crate::student::runner::RunFailure;
use crate::student::syntax::SourceLine;

/// Why a case does not pass.
#[derive(Clone, Copy)]
pub enum SizeFailure<'a> {
    Case(&'a CaseFailure),
    /// It has no moves, though it printed nothing or its other sizes could be read.
    NoMoves {
        is_silent: bool,
    },
    SameMoves(&'a SameMoves),
    NotRecursive,
    /// A recursion is required, and the trace does not settle whether there is one.
    OriginUnseen,
    /// No case could be tried.
    NotStarted(&'a RunFailure),
    Archive(ArchiveError),
}

#[derive(Debug)]
pub struct Grade {
    /// The cases that were asked for.
    pub cases: Vec<Case>,
    pub requirements: Requirements,
    pub facts: Facts,
    /// Why her files could not be had, if they could not.
    pub archive_error: Option<ArchiveError>,
    /// The text of [`Grade::source_line`].
    pub quoted: Option<String>,
    pub files: GradedFiles,
}

/// Which files the grade is about, besides the path that was submitted.
#[derive(Debug, Default)]
pub struct GradedFiles {
    /// The program's path inside the student's folder, if a folder was
    /// submitted.
    pub program: Option<PathBuf>,
    /// That folder has other source files, so the program cannot be run without
    /// it.
    pub needs_folder: bool,
    /// The other programs in that folder, which were not graded.
    pub other_programs: Vec<PathBuf>,
    /// The files beside a single file that it needed.
    pub brought_in: Vec<PathBuf>,
    /// If the files had to be unpacked or renamed, where each came from.
    pub origins: BTreeMap<PathBuf, PathBuf>,
    pub refused: Vec<RefusedEntry>,
}

impl SizeFailure<'_> {
    pub fn verdict(self) -> Verdict {
        match self {
            SizeFailure::Case(CaseFailure::Moves(report, _)) => Verdict::from(&report.verdict),
            SizeFailure::Case(CaseFailure::Unreadable(fault))
                if matches!(fault.cause, Cause::Crashed) =>
            {
                Verdict::Crashed
            }
            SizeFailure::Case(CaseFailure::Unreadable(_)) => Verdict::Unreadable,
            SizeFailure::Case(CaseFailure::Unmet(Shortfall::Count(..))) => Verdict::WrongCount,
            SizeFailure::Case(CaseFailure::Differs(_)) => Verdict::WrongAnswer,
            SizeFailure::Case(CaseFailure::Unmet(_)) => Verdict::WrongFormat,
            SizeFailure::Case(CaseFailure::Run(failure)) | SizeFailure::NotStarted(failure) => {
                Verdict::from(failure)
            }
            SizeFailure::NoMoves { .. } => Verdict::Unfinished,
            SizeFailure::SameMoves(_) => Verdict::FixedSize,
            SizeFailure::NotRecursive => Verdict::NotRecursive,
            SizeFailure::OriginUnseen | SizeFailure::Archive(_) => Verdict::NotRun,
        }
    }
}

impl Grade {
    /// Each case, with its failure if it does not pass.
    pub fn outcomes(&self) -> impl Iterator<Item = (&Case, Option<SizeFailure<'_>>)> {
        self.cases.iter().map(|case| {
            (
                case,
                self.failure_at(case).filter(|_| !self.is_lenient_pass()),
            )
        })
    }

    pub fn has_own_cases(&self) -> bool {
        self.cases.iter().any(|case| case.own().is_some())
    }

    /// It passes only because its recursion is right.
    pub fn is_excused(&self) -> bool {
        self.is_lenient_pass()
            && self
                .cases
                .iter()
                .any(|case| self.failure_at(case).is_some())
    }

    /// The first case that failed, or else the program's own tower, and how. A hidden case comes
    /// after the others. There is no case if the program could not be tried at all.
    pub fn failure(&self) -> Option<(Option<Case>, SizeFailure<'_>)> {
        let failures = self
            .outcomes()
            .filter_map(|(case, failure)| Some((case, failure?)));
        // With cases of one's own, a wrong answer says more than a missing recursion does.
        let is_about_origin = |failure: SizeFailure<'_>| {
            matches!(
                failure,
                SizeFailure::NotRecursive | SizeFailure::OriginUnseen
            )
        };
        let (case, failure) = failures.min_by_key(|&(case, failure)| {
            (
                case.own().is_some() && is_about_origin(failure),
                case.is_hidden(),
            )
        })?;
        Some(match failure {
            SizeFailure::NotStarted(_) | SizeFailure::Archive(_) => (None, failure),
            SizeFailure::SameMoves(same) => match same.failure() {
                Some((own, failure)) => (Some(own.into()), SizeFailure::Case(failure)),
                None => (Some(case.clone()), failure),
            },
            _ => (Some(case.clone()), failure),
        })
    }

    /// Its failure is one that the student may not be told of.
    pub fn fails_in_hiding(&self) -> bool {
        matches!(self.failure(), Some((Some(case), SizeFailure::Case(_))) if case.is_hidden())
    }

    pub fn verdict(&self) -> Verdict {
        match self.failure() {
            Some((_, failure)) => failure.verdict(),
            None if self.has_own_cases() => Verdict::Correct,
            None => Verdict::Optimal,
        }
    }

    /// Its share of the assignment's points. `None` if somebody must look at it.
    pub fn points(&self, most: f64) -> Option<f64> {
        let is_unseen = self
            .outcomes()
            .any(|(_, failure)| matches!(failure, Some(SizeFailure::OriginUnseen)));
        let share = (self.verdict().is_judged() && !is_unseen).then(|| self.share(most));
        self.points_for_recursion(most).or(share)
    }

    pub fn share(&self, most: f64) -> f64 {
        most * self.passed() as f64 / self.cases.len() as f64
    }

    /// What a right recursion earns, if that is more than its share.
    pub fn points_for_recursion(&self, most: f64) -> Option<f64> {
        let least = self.requirements.recursion_points?;
        (self.facts.recursion() == Recursion::Right && least > self.share(most)).then_some(least)
    }

    pub fn passed(&self) -> usize {
        self.outcomes()
            .filter(|(_, failure)| failure.is_none())
            .count()
    }

    /// The first line of the fix, or else the line that the compiler or a crash names.
    pub fn source_line(&self) -> Option<SourceLine> {
        let (_, failure) = self.failure()?;
        if let Some(mended) = &self.facts.mended {
            return Some(mended.diff().first.clone());
        }
        let (SizeFailure::Case(CaseFailure::Run(failure)) | SizeFailure::NotStarted(failure)) =
            failure
        else {
            return None;
        };
        let line = failure
            .line()
            .filter(|_| matches!(failure, RunFailure::Crash(_) | RunFailure::NoBuild(_)));
        let named = line.map(|number| SourceLine {
            other_file: None,
            number,
        });
        named.or_else(|| {
            self.facts
                .remarks
                .iter()
                .find_map(Remark::crash_line)
                .cloned()
        })
    }

    fn is_lenient_pass(&self) -> bool {
        self.requirements.is_lenient && self.facts.recursion() == Recursion::Right
    }

    fn failure_at(&self, asked: &Case) -> Option<SizeFailure<'_>> {
        let (facts, disks) = (&self.facts, asked.disks());
        let Some(case) = facts.cases.iter().find(|case| case.case() == asked) else {
            let obstacle = facts.obstacle.as_ref().unwrap_or(&RunFailure::Cancelled);
            return Some(
                self.archive_error
                    .map_or(SizeFailure::NotStarted(obstacle), SizeFailure::Archive),
            );
        };
        let Some(failure) = case.failure() else {
            return match facts.origin {
                _ if !self.requirements.must_recurse => None,
                Some(Origin::Recursion(_)) => None,
                Some(Origin::Elsewhere(_) | Origin::NoSelfCall(_)) => {
                    Some(SizeFailure::NotRecursive)
                }
                None => Some(SizeFailure::OriginUnseen),
            };
        };
        let is_unstarted =
            facts.cases.iter().all(CaseResult::is_silent) && facts.recursion() != Recursion::Right;
        let could_be_read = facts.cases.iter().any(CaseResult::has_moves);
        Some(match &facts.same_moves {
            Some(same) if same.sizes().contains(&disks) && same.own_size() != Some(disks) => {
                SizeFailure::SameMoves(same)
            }
            _ if failure.has_no_moves() && (could_be_read || is_unstarted) => {
                SizeFailure::NoMoves {
                    is_silent: case.is_silent(),
                }
            }
            _ => SizeFailure::Case(failure),
        })
    }
}
