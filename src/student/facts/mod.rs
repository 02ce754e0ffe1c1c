//! What is known of a program. Each kind of fact has a file, and a constructor
//! that takes the evidence and gives nothing if that falls short. Its fields are
//! private to it, and its sentence is made from them alone.
//!
//! A sentence names the sizes that were run, and says how the program was
//! changed for them. What was cut short proves no absence.

mod call_failed_job;
mod case_result;
mod diff;
mod endless;
mod mended;
mod origin;
mod recursion_solves;
mod remarks;
mod same_moves;
mod shortfall;
mod wrong_call;

use itertools::Itertools;

pub use call_failed_job::CallFailedJob;
pub use case_result::{CaseFailure, CaseResult};
pub use diff::DiffLine;
pub use mended::Mended;
pub use origin::{MovesFromRecursion, Origin};
pub use recursion_solves::RecursionSolves;
pub use remarks::Remark;
pub use same_moves::SameMoves;
pub use shortfall::Shortfall;

use super::runner::RunFailure;
use crate::i18n::Lang;
use crate::puzzle::DiskCount;

#[derive(Debug, Default)]
pub struct Facts {
    /// Why no case could be tried, if none could.
    pub obstacle: Option<RunFailure>,
    /// One for each of the assignment's cases.
    pub cases: Vec<CaseResult>,
    pub same_moves: Option<SameMoves>,
    /// Where the answer came from, in the program as it is written.
    pub origin: Option<Origin>,
    pub solves: Option<RecursionSolves>,
    pub failed_job: Option<CallFailedJob>,
    pub mended: Option<Mended>,
    pub remarks: Vec<Remark>,
}

/// The `recursion` field of a grade.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Recursion {
    Right,
    Wrong,
    None,
    Unknown,
}

/// How much a student is told.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Hints {
    /// Only what failed.
    None,
    /// Where to look too.
    Line,
    /// The fix too.
    #[default]
    Fix,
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

impl Hints {
    /// The name that `--hints` takes.
    pub fn name(self) -> &'static str {
        match self {
            Hints::None => "none",
            Hints::Line => "line",
            Hints::Fix => "fix",
        }
    }
}

impl Facts {
    pub fn recursion(&self) -> Recursion {
        if self.solves.is_some() {
            Recursion::Right
        } else if self.failed_job.is_some()
            || self.mended.as_ref().is_some_and(Mended::is_in_recursion)
        {
            Recursion::Wrong
        } else if matches!(self.origin, Some(Origin::NoSelfCall(_))) {
            Recursion::None
        } else {
            Recursion::Unknown
        }
    }

    /// What was seen of the recursion. A bug in it is told with the hints.
    pub fn about_recursion(&self, lang: Lang) -> Option<String> {
        match (&self.solves, self.recursion()) {
            (Some(solves), _) => Some(solves.sentence(lang)),
            (None, Recursion::Wrong) => None,
            (None, _) => self.origin.as_ref()?.sentence(lang),
        }
    }

    /// Where to look, as far as that may be given away. The diff is apart.
    pub fn where_to_look(&self, hints: Hints, lang: Lang) -> Vec<String> {
        let mut sentences: Vec<String> = Vec::new();
        // A fix says more than that a call did not move its tower.
        let is_told_better = |job: &&CallFailedJob| {
            hints == Hints::Fix
                && self.mended.is_some()
                && job.call().is_none()
                && !job.is_endless()
        };
        if hints > Hints::None {
            let job = self.failed_job.iter().filter(|job| !is_told_better(job));
            sentences.extend(job.filter_map(|job| job.sentence(lang)));
        }
        let remarks = self
            .remarks
            .iter()
            .filter(|remark| hints > Hints::None || !remark.is_a_hint());
        sentences.extend(remarks.map(|remark| remark.sentence(lang)));
        sentences.extend(
            self.mended
                .as_ref()
                .and_then(|mended| mended.sentence(hints, lang)),
        );
        sentences
    }

    /// The fix, line by line. It is empty if there is none, or if it is kept back.
    pub fn diff_lines(&self, hints: Hints) -> &[DiffLine] {
        let shown = self.mended.as_ref().filter(|_| hints == Hints::Fix);
        shown.map_or(&[], |mended| &mended.diff().lines)
    }
}

/// Ascending sizes as a short list, such as "1 to 4 and 8".
pub fn spans(sizes: &[DiskCount], lang: Lang) -> String {
    let runs = sizes.chunk_by(|one, next| one.get() + 1 == next.get());
    let words = |run: &[DiskCount]| match run {
        [first, _, .., last] => vec![lang.size_span(*first, *last)],
        _ => run.iter().map(DiskCount::to_string).collect(),
    };
    let mut parts: Vec<String> = runs.flat_map(words).collect();
    let last = parts.pop().unwrap_or_default();
    if parts.is_empty() {
        last
    } else {
        lang.one_and_other(&parts.iter().join(", "), &last)
    }
}
