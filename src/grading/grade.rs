//! The result of grading one program.

use std::path::PathBuf;

use super::verdict::Verdict;
use crate::diagnosis::{Blame, Fix};
use crate::movelist::judge::Report;
use crate::movelist::read::{Cause, Unreadable};
use crate::puzzle::DiskCount;
use crate::runner::{LineNumber, RunFailure};

/// How the run at one size failed.
#[derive(Debug)]
pub enum SizeFailure {
    Moves(Box<Report>),
    /// The program printed no moves at this size, though it does at others.
    Silence,
    Unreadable(Unreadable),
    Run(RunFailure),
    /// The program prints the solution for this many disks, whatever size it is
    /// given.
    FixedSize(DiskCount),
}

#[derive(Debug)]
pub struct Grade {
    /// How many sizes were asked for.
    pub total: usize,
    /// Each size that was tried, with its failure if it failed.
    pub runs: Vec<(DiskCount, Option<SizeFailure>)>,
    /// Why no size could be tried, if none could.
    pub obstacle: Option<SizeFailure>,
    pub blame: Option<Blame>,
    /// The line that the program was on when it crashed.
    pub last_line: Option<LineNumber>,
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
            SizeFailure::Run(RunFailure::NoBuild(_)) => Verdict::NoBuild,
            SizeFailure::Run(RunFailure::Crash(_) | RunFailure::Overflow | RunFailure::Memory) => {
                Verdict::Crashed
            }
            SizeFailure::Run(
                RunFailure::Time(_) | RunFailure::Output(_) | RunFailure::Files | RunFailure::Steps,
            ) => Verdict::Timeout,
            SizeFailure::Run(_) => Verdict::NotRun,
        }
    }
}

impl Grade {
    /// The smallest size that failed, and how. There is no size if the program
    /// could not be tried at all.
    pub fn failure(&self) -> Option<(Option<DiskCount>, &SizeFailure)> {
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

    pub(super) fn faults_mut(&mut self) -> impl Iterator<Item = &mut SizeFailure> {
        self.runs.iter_mut().filter_map(|(_, fault)| fault.as_mut())
    }

    pub fn passed(&self) -> usize {
        self.runs
            .iter()
            .filter(|(_, fault)| fault.is_none())
            .count()
    }

    /// The line to change, or the line of a crash. `None` for a missing base
    /// case, which is on no line.
    pub fn source_line(&self) -> Option<usize> {
        match (&self.blame, self.failure()?.1) {
            (Some(blame), _) => match blame.fix {
                Fix::AddBaseCase(_) => None,
                _ => Some(blame.line),
            },
            (None, SizeFailure::Run(failure @ (RunFailure::Crash(_) | RunFailure::NoBuild(_)))) => {
                failure.line().or(self.last_line).map(|line| line as usize)
            }
            _ => None,
        }
    }
}
