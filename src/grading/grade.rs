//! The result of grading one program.

use std::collections::BTreeMap;
use std::path::PathBuf;

use super::requirements::{Requirements, Shortfall};
use super::submissions::{ArchiveError, RefusedEntry};
use super::verdict::Verdict;
use crate::diagnosis::{Diagnosis, SourceLine};
use crate::movelist::judge::Report;
use crate::movelist::read::{Cause, Unreadable};
use crate::puzzle::DiskCount;
use crate::runner::{ErrorMessage, RunFailure};

/// How the run at one size failed.
#[derive(Debug)]
pub enum SizeFailure {
    Moves(Box<Report>),
    /// The program printed no moves at this size, though it does at others.
    Silence,
    Unreadable(Unreadable),
    Run(RunFailure),
    /// The program sets out to move this many disks, whatever size it is given.
    FixedSize(u32),
    Unmet(Shortfall),
    Archive(ArchiveError),
}

#[derive(Debug)]
pub struct Grade {
    /// How many sizes were asked for.
    pub total: usize,
    /// Each size that was tried, with its failure if it failed.
    pub runs: Vec<(DiskCount, Option<SizeFailure>)>,
    /// Why no size could be tried, if none could.
    pub obstacle: Option<SizeFailure>,
    /// How a program that ignores its input fails with the one tower that it
    /// has.
    pub at_own_size: Option<(DiskCount, SizeFailure)>,
    /// It passes only because its recursion is right.
    pub is_excused: bool,
    pub requirements: Requirements,
    pub diagnosis: Diagnosis,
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

impl SizeFailure {
    pub fn verdict(&self) -> Verdict {
        match self {
            SizeFailure::Moves(report) => Verdict::from(&report.verdict),
            SizeFailure::Silence => Verdict::Unfinished,
            SizeFailure::Unreadable(Unreadable {
                cause: Cause::Crashed,
                ..
            }) => Verdict::Crashed,
            SizeFailure::Unreadable(_) => Verdict::Unreadable,
            SizeFailure::FixedSize(_) => Verdict::FixedSize,
            SizeFailure::Unmet(Shortfall::Count(..)) => Verdict::WrongCount,
            SizeFailure::Unmet(Shortfall::NotRecursive) => Verdict::NotRecursive,
            SizeFailure::Unmet(_) => Verdict::WrongFormat,
            SizeFailure::Run(RunFailure::NoBuild(_)) => Verdict::NoBuild,
            SizeFailure::Run(
                RunFailure::Crash(_) | RunFailure::Overflow | RunFailure::Memory(_),
            ) => Verdict::Crashed,
            SizeFailure::Run(
                RunFailure::Time(_) | RunFailure::Output(_) | RunFailure::Files | RunFailure::Steps,
            ) => Verdict::Timeout,
            SizeFailure::Run(_) | SizeFailure::Archive(_) => Verdict::NotRun,
        }
    }
}

impl Grade {
    /// The smallest size that failed, or else the program's own, and how. There
    /// is no size if the program could not be tried at all.
    pub fn failure(&self) -> Option<(Option<DiskCount>, &SizeFailure)> {
        if let Some((disks, fault)) = &self.at_own_size {
            return Some((Some(*disks), fault));
        }
        let failed = self
            .runs
            .iter()
            .find_map(|(disks, fault)| Some((Some(*disks), fault.as_ref()?)));
        failed.or(self.obstacle.as_ref().map(|fault| (None, fault)))
    }

    pub fn verdict(&self) -> Verdict {
        self.failure()
            .map_or(Verdict::Optimal, |(_, fault)| fault.verdict())
    }

    pub(super) fn add_diagnosis(&mut self, diagnosis: Diagnosis) {
        let own = self.at_own_size.iter_mut().map(|(_, fault)| fault);
        for fault in self
            .runs
            .iter_mut()
            .filter_map(|(_, fault)| fault.as_mut())
            .chain(own)
        {
            let is_unexplained = matches!(
                fault,
                SizeFailure::Run(
                    RunFailure::Crash(ErrorMessage { line: None, .. }) | RunFailure::Memory(_)
                )
            );
            if is_unexplained && diagnosis.has_overflowed {
                *fault = SizeFailure::Run(RunFailure::Overflow);
            }
        }
        self.diagnosis = diagnosis;
    }

    /// Lets every size pass.
    pub(super) fn excuse(&mut self, sizes: &[DiskCount]) {
        self.is_excused = self.failure().is_some();
        self.runs = sizes.iter().map(|&disks| (disks, None)).collect();
        self.obstacle = None;
        self.at_own_size = None;
        self.diagnosis.fix = None;
    }

    /// Its share of the assignment's points. `None` if somebody must look at
    /// it.
    pub fn points(&self, most: f64) -> Option<f64> {
        self.verdict()
            .is_judged()
            .then(|| most * self.passed() as f64 / self.total as f64)
    }

    pub fn passed(&self) -> usize {
        self.runs
            .iter()
            .filter(|(_, fault)| fault.is_none())
            .count()
    }

    /// The first line of the fix, or else the line that the compiler or a crash
    /// names.
    pub fn source_line(&self) -> Option<SourceLine> {
        if let Some(fix) = &self.diagnosis.fix {
            return Some(fix.diff.first.clone());
        }
        let SizeFailure::Run(failure @ (RunFailure::Crash(_) | RunFailure::NoBuild(_))) =
            self.failure()?.1
        else {
            return None;
        };
        let named = failure.line().map(|number| SourceLine {
            other_file: None,
            number,
        });
        named.or(self.diagnosis.crash_line.clone())
    }
}
