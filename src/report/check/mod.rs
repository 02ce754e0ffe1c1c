//! Reports on move lists. A [`Checked`] is one file with its result.

pub mod explain;
pub mod machine;
mod picture;
mod replay_command;
pub mod text;

use std::path::PathBuf;

use super::ReadingFlags;
use crate::grading::{Verdict, file_names};
use crate::movelist::judge::{ListVerdict, Report};
use crate::movelist::read::Unreadable;
use crate::puzzle::DiskCount;

/// The options that `check` was given, which a suggested `replay` command must
/// repeat.
pub struct CheckFlags {
    pub disks: Option<DiskCount>,
    pub list: ReadingFlags,
}

pub struct Checked {
    pub path: PathBuf,
    pub outcome: Result<Report, Unreadable>,
    /// The list's letters seem to have been turned into question marks on the
    /// way here.
    pub is_garbled: bool,
}

impl Checked {
    pub fn verdict(&self) -> Verdict {
        match &self.outcome {
            Ok(report) => Verdict::from(&report.verdict),
            Err(_) => Verdict::Unreadable,
        }
    }

    /// The file's name. It is not yet safe to print.
    fn name(&self) -> String {
        file_names::decoded(&self.path)
    }

    /// The line of the file that the verdict is about.
    fn line(&self) -> Option<u64> {
        match &self.outcome {
            Ok(report) if report.verdict == ListVerdict::WrongCount => {
                report.wrong_count.map(|claim| claim.line)
            }
            Ok(report) => report.verdict.moment().map(|moment| moment.source.line),
            Err(fault) => fault.source.as_ref().map(|source| source.line),
        }
    }
}
