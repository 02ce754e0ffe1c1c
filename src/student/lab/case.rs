//! A way to start the program, and what must come of it.

use std::collections::BTreeMap;
use std::sync::Arc;

use itertools::Itertools;

use super::TELLING_SIZE;
use crate::i18n::encoding::decode;
use crate::i18n::{Lang, quotable};
use crate::puzzle::DiskCount;
use crate::student::runner::{Data, Enough, Given, Outcome, Position};

/// A case may print this much more than what is due. An endless recursion that prints
/// should reach the end of its stack first.
const SPARE_OUTPUT: u64 = 4 << 20;
/// Nothing is known of what a solution will print.
const SOLUTION_OUTPUT: u64 = 256 << 20;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Case {
    /// The puzzle's rules say what must come of this many disks.
    Tower(DiskCount),
    /// The teacher says.
    Own(Arc<OwnCase>),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct OwnCase {
    pub start: CaseStart,
    pub due: Due,
    pub is_hidden: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct CaseStart {
    pub call: Option<String>,
    /// Each line has its line end.
    pub input: Option<String>,
    /// The size that it was made for. With no call or input, that is all the program is given.
    pub size: Option<u8>,
}

/// What is `None` is not compared.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Due {
    pub prints: Option<String>,
    pub returns: Option<Data>,
    /// What the call leaves in the lists that it is given.
    pub leaves: BTreeMap<Position, Data>,
}

/// What is due may be megabytes, and the start tells one case from another.
impl std::hash::Hash for OwnCase {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.start.hash(state);
    }
}

impl From<DiskCount> for Case {
    fn from(disks: DiskCount) -> Case {
        Case::Tower(disks)
    }
}

impl From<&Case> for Case {
    fn from(case: &Case) -> Case {
        case.clone()
    }
}

impl From<OwnCase> for Case {
    fn from(case: OwnCase) -> Case {
        Case::Own(Arc::new(case))
    }
}

impl Case {
    pub fn own(&self) -> Option<&OwnCase> {
        match self {
            Case::Tower(_) => None,
            Case::Own(case) => Some(case),
        }
    }

    /// The tower that its moves are read against. The teacher's own case is not judged by any,
    /// and has the usual one.
    pub fn disks(&self) -> DiskCount {
        match self {
            Case::Tower(disks) => *disks,
            Case::Own(_) => TELLING_SIZE,
        }
    }

    pub fn size(&self) -> Option<u8> {
        match self {
            Case::Tower(disks) => Some(disks.get()),
            Case::Own(case) => case.start.size,
        }
    }

    pub fn is_hidden(&self) -> bool {
        self.own().is_some_and(|case| case.is_hidden)
    }

    /// As the teacher wrote it. It is not yet safe to print.
    pub fn written(&self) -> String {
        match self {
            Case::Tower(disks) => disks.to_string(),
            Case::Own(case) => case.start.written(),
        }
    }

    /// A sentence about a run of this case, after a preface that names it.
    pub fn tell(&self, sentence: &str, lang: Lang) -> String {
        match self {
            Case::Tower(disks) => lang.with_disks(*disks, sentence),
            Case::Own(case) => format!("{}: {sentence}", case.start.preface(lang)),
        }
    }

    pub fn given(&self) -> Given {
        let Case::Own(case) = self else {
            return self.disks().into();
        };
        let CaseStart { call, input, size } = case.start.clone();
        let most_output = match case.due.length() {
            Some(length) => SPARE_OUTPUT + length,
            None if case.due.is_unknown() => SOLUTION_OUTPUT,
            None => 4 * SPARE_OUTPUT,
        };
        Given {
            size: size.unwrap_or(0),
            // A call has its arguments, so it is not given the size again.
            input: input.or(call.as_ref().map(|_| String::new())),
            wants_outcome: call.is_some(),
            call,
            most_output,
            time: None,
            busy_time: None,
            marked_calls: 0,
            enough: Enough::default(),
        }
    }
}

impl CaseStart {
    pub fn written(&self) -> String {
        let input = self.input.as_ref().map(|text| text.lines().join("\\n"));
        match (&self.call, input) {
            (Some(call), Some(input)) => format!("{call} < {input}"),
            (Some(call), None) => call.clone(),
            (None, Some(input)) => input,
            (None, None) => self.size.iter().join(""),
        }
    }

    /// As in "Called as f(3)".
    pub fn preface(&self, lang: Lang) -> String {
        let call = self.call.iter().map(|call| lang.called_as(&quotable(call)));
        let input = self.input.iter().map(|text| match text.trim() {
            "" => lang.given_no_input(),
            text => lang.given_the_input(&quotable(&text.lines().join(" / "))),
        });
        match call.chain(input).join("; ") {
            both if both.is_empty() => lang.given_the_number(self.size.unwrap_or(0)),
            both => both,
        }
    }
}

impl Due {
    /// What a solution gave. Only the lists that it changed count.
    pub fn of(printed: &[u8], outcome: &Outcome) -> Due {
        let mut due = Due {
            prints: Some(decode(printed).replace("\r\n", "\n")),
            ..Due::default()
        };
        if let Outcome::Returned(value, lists) = outcome {
            let changed = lists.iter().filter(|(_, list)| list.before != list.after);
            due.returns = Some(value.clone());
            due.leaves = changed
                .map(|(&at, list)| (at, list.after.clone()))
                .collect();
        }
        due
    }

    /// The most bytes that an output which meets it needs, with its call's outcome. `None` if it
    /// may print anything.
    pub fn length(&self) -> Option<u64> {
        let values = self.returns.iter().chain(self.leaves.values());
        // Each line may have space at its end, and each list is written before and after.
        Some(3 * self.prints.as_ref()?.len() as u64 + 4 * values.map(Data::length).sum::<u64>())
    }

    pub fn is_unknown(&self) -> bool {
        *self == Due::default()
    }

    /// Whether a program that does nothing would meet it.
    pub fn is_nothing(&self) -> bool {
        self.prints
            .as_ref()
            .is_none_or(|text| text.trim().is_empty())
            && self
                .returns
                .as_ref()
                .is_none_or(|value| *value == Data::NOTHING)
            && self.leaves.is_empty()
    }
}
