//! The result of grading one program. It is worked out from the facts, and changes none of them.

use std::collections::BTreeMap;
use std::path::PathBuf;

use super::submissions::{ArchiveError, RefusedEntry};
use super::verdict::Verdict;
use crate::movelist::read::Cause;
use crate::puzzle::DiskCount;
use crate::student::Facts;
use crate::student::facts::{
    CaseFailure, CaseResult, Origin, Recursion, Remark, SameMoves, Shortfall,
};
use crate::student::lab::Requirements;
use crate::student::runner::RunFailure;
use crate::student::syntax::SourceLine;

/// Why a size does not pass.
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
    /// No size could be tried.
    NotStarted(&'a RunFailure),
    Archive(ArchiveError),
}

#[derive(Debug)]
pub struct Grade {
    /// The sizes that were asked for.
    pub sizes: Vec<DiskCount>,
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
    /// Each size, with its failure if it does not pass.
    pub fn outcomes(&self) -> impl Iterator<Item = (DiskCount, Option<SizeFailure<'_>>)> {
        self.sizes.iter().map(|&disks| {
            (
                disks,
                self.failure_at(disks).filter(|_| !self.is_lenient_pass()),
            )
        })
    }

    /// It passes only because its recursion is right.
    pub fn is_excused(&self) -> bool {
        self.is_lenient_pass()
            && self
                .sizes
                .iter()
                .any(|&disks| self.failure_at(disks).is_some())
    }

    /// The smallest size that failed, or else the program's own, and how. There
    /// is no size if the program could not be tried at all.
    pub fn failure(&self) -> Option<(Option<DiskCount>, SizeFailure<'_>)> {
        let (disks, failure) = self
            .outcomes()
            .find_map(|(disks, failure)| Some((disks, failure?)))?;
        Some(match failure {
            SizeFailure::NotStarted(_) | SizeFailure::Archive(_) => (None, failure),
            SizeFailure::SameMoves(same) => match same.failure() {
                Some((own, failure)) => (Some(own), SizeFailure::Case(failure)),
                None => (Some(disks), failure),
            },
            _ => (Some(disks), failure),
        })
    }

    pub fn verdict(&self) -> Verdict {
        self.failure()
            .map_or(Verdict::Optimal, |(_, failure)| failure.verdict())
    }

    /// Its share of the assignment's points. `None` if somebody must look at it.
    pub fn points(&self, most: f64) -> Option<f64> {
        let is_unseen = self
            .outcomes()
            .any(|(_, failure)| matches!(failure, Some(SizeFailure::OriginUnseen)));
        (self.verdict().is_judged() && !is_unseen)
            .then(|| most * self.passed() as f64 / self.sizes.len() as f64)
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

    fn failure_at(&self, disks: DiskCount) -> Option<SizeFailure<'_>> {
        let facts = &self.facts;
        let Some(case) = facts.cases.iter().find(|case| case.disks() == disks) else {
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
