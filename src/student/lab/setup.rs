//! All that decides a run, but for its case.

use std::ops::Range;

use itertools::Itertools;

use crate::i18n::{Lang, Translated, quotable};
use crate::puzzle::DiskCount;
use crate::solver::Bug;
use crate::student::runner::with_size;
use crate::student::syntax::{Edit, LineNumber, SourceLine};
use crate::student::trace::MovesFrom;

/// The default is the program as it is written, started and read as the assignment says.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Setup {
    pub start: Start,
    /// The places in the text that are filled in for each run.
    pub blanks: Vec<Blank>,
    /// The edits of a possible fix.
    pub changes: Vec<Change>,
    pub reading: Reading,
}

/// How the program is set going. The texts have `{n}` for the number of disks.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub enum Start {
    #[default]
    Assigned,
    Input(String),
    Call(String),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Blank {
    pub file: usize,
    pub span: Range<usize>,
    pub line: SourceLine,
    pub filling: Filling,
    /// The number of disks that is written there.
    pub own_size: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Filling {
    Size,
    /// The items of a list such as `[3, 2, 1]`.
    LargestFirst,
    SmallestFirst,
    /// The length of a pause, which becomes 0.
    NoPause,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Reading {
    pub from: MovesFrom,
    /// The program's own names for A, B and C.
    pub pegs: Option<[String; 3]>,
    /// Those names do not say which peg is the goal.
    pub any_goal: bool,
}

/// An edit of one statement.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Change {
    pub edits: Vec<Edit>,
    /// A program line.
    pub line: LineNumber,
    /// It describes the edit, or states a rule of the language. It follows "Line 7:".
    pub reason: Translated,
    pub mistake: MistakeKind,
}

/// The heading under which a class's mistakes are counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MistakeKind {
    Classic(Bug),
    NoFirstCall,
    BaseTest,
    CallArguments,
    OuterCall,
    Count,
    Wording,
    /// The idea is right, and the language does something else.
    Slip,
    Other,
}

impl Setup {
    /// Whether it starts and is read as an assignment could, so that it can be held to one.
    pub fn is_as_assigned(&self) -> bool {
        self.start == Start::Assigned
            && self.replaced_numbers().next().is_none()
            && self.reading.from != MovesFrom::Lists
    }

    pub fn with_reading(&self, reading: Reading) -> Setup {
        Setup {
            reading,
            ..self.clone()
        }
    }

    pub fn with_changes(&self, changes: Vec<Change>) -> Setup {
        Setup {
            changes,
            ..self.clone()
        }
    }

    pub fn with_pauses_kept(mut self) -> Setup {
        self.blanks
            .retain(|blank| blank.filling != Filling::NoPause);
        self
    }

    pub fn replaced_numbers(&self) -> impl Iterator<Item = &Blank> {
        self.blanks
            .iter()
            .filter(|blank| blank.filling != Filling::NoPause)
    }

    /// Whether we have made the program's tower taller than it was. Its arrays
    /// may be too short for that, so a failure may be our doing.
    pub fn outgrows(&self, disks: DiskCount) -> bool {
        self.replaced_numbers()
            .any(|blank| u32::from(disks.get()) > blank.own_size)
    }

    pub fn edits(&self, disks: DiskCount) -> Vec<Edit> {
        let filled = self.blanks.iter().map(|blank| blank.filled(disks));
        filled
            .chain(self.changes.iter().flat_map(|change| change.edits.clone()))
            .collect()
    }

    /// How it differs from the program as it is written, as in "Called as f(3)".
    /// `disks` is the size, if there is only one.
    pub fn preface(&self, disks: Option<DiskCount>, lang: Lang) -> Option<String> {
        let filled = |text: &str| {
            quotable(&disks.map_or_else(
                || text.replace("{n}", "n"),
                |disks| with_size(text, disks.get()),
            ))
        };
        let lines = || {
            self.replaced_numbers()
                .map(|blank| &blank.line)
                .unique()
                .map(SourceLine::shown)
        };
        let parts = [
            match &self.start {
                Start::Assigned => None,
                Start::Input(input) => {
                    Some(lang.given_the_input(&filled(&input.lines().join(" / "))))
                }
                Start::Call(call) => Some(lang.called_as(&filled(call))),
            },
            lines().next().map(|_| {
                let size = disks.map_or_else(|| lang.each_size(), |disks| disks.to_string());
                lang.with_size_changed(&lines().join(", "), lines().count(), &size)
            }),
            self.blanks
                .iter()
                .any(|blank| blank.filling == Filling::NoPause)
                .then(|| lang.without_pauses()),
        ];
        let preface = parts.into_iter().flatten().join("; ");
        (!preface.is_empty()).then_some(preface)
    }

    /// A sentence about runs of this setup, after its preface.
    pub fn tell(&self, disks: Option<DiskCount>, sentence: String, lang: Lang) -> String {
        match (self.preface(disks, lang), disks) {
            (Some(preface), _) => format!("{preface}: {sentence}"),
            (None, Some(disks)) => lang.with_disks(disks, &sentence),
            (None, None) => sentence,
        }
    }
}

impl Blank {
    fn filled(&self, disks: DiskCount) -> Edit {
        let text = match self.filling {
            Filling::Size => disks.to_string(),
            Filling::LargestFirst => (1..=disks.get()).rev().join(", "),
            Filling::SmallestFirst => (1..=disks.get()).join(", "),
            Filling::NoPause => "0".to_owned(),
        };
        Edit {
            file: self.file,
            span: self.span.clone(),
            text,
        }
    }
}

impl MistakeKind {
    /// The heading that it has where there may be no disks or moves.
    pub fn in_any_exercise(self) -> MistakeKind {
        match self {
            MistakeKind::Classic(Bug::NoBaseCase | Bug::NoReturn) => self,
            MistakeKind::Classic(Bug::BaseWithoutMove | Bug::MoveAtZero) => MistakeKind::BaseTest,
            MistakeKind::Classic(_) | MistakeKind::OuterCall | MistakeKind::Count => {
                MistakeKind::Other
            }
            _ => self,
        }
    }

    pub fn name(self, lang: Lang) -> String {
        match self {
            MistakeKind::Classic(bug) => lang.mistake(bug),
            MistakeKind::NoFirstCall => lang.mistake_no_first_call(),
            MistakeKind::BaseTest => lang.mistake_base_test(),
            MistakeKind::CallArguments => lang.mistake_call_arguments(),
            MistakeKind::OuterCall => lang.mistake_outer_call(),
            MistakeKind::Count => lang.mistake_wrong_count(),
            MistakeKind::Wording => lang.mistake_wording(),
            MistakeKind::Slip => lang.mistake_slip(),
            MistakeKind::Other => lang.mistake_other(),
        }
    }
}
