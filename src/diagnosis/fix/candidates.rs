//! Gathers the edits to try, likeliest first.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::place::Place;
use super::{Change, Goal, MistakeKind, arguments, lines, slips, values};
use crate::diagnosis::facts::Evidence;
use crate::runner::LineNumber;
use crate::runner::source::{Edit, Sources, StatementKind};

/// Edits are proposed for no more statements than this, the most suspect ones.
const MAX_PLACES: usize = 120;
/// The same edit in more places than this is a rewrite, and not a fix.
const MAX_REPEATS: usize = 4;

#[derive(Clone, Debug)]
pub struct Candidate {
    pub edits: Vec<Edit>,
    pub change: Change,
    pub mistake: MistakeKind,
    /// The program line of its first place.
    pub line: LineNumber,
    pub places: usize,
    pub is_in_recursion: bool,
    /// The lowest is tried first. It is a [`Likelihood`] plus a [`Suspicion`].
    pub rank: u32,
}

/// How often a kind of edit is the right one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Likelihood {
    /// Text that is hardly ever meant, wherever it is.
    Slip = 0,
    Classic = 1,
    Common = 3,
    Possible = 8,
    Rare = 16,
}

/// How far the failing run points at a statement.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Suspicion {
    SeenAtFault = 0,
    InRecursion = 4,
    StartsRecursion = 8,
    Elsewhere = 20,
    /// An edit here could only make up for a mistake in another place.
    Cleared = 40,
}

impl Candidate {
    pub fn named(self, mistake: MistakeKind) -> Candidate {
        Candidate { mistake, ..self }
    }

    /// Both candidates as one. It is described by the one that comes first in
    /// the file.
    pub fn and(self, other: Candidate) -> Candidate {
        let (first, second) = if other.line < self.line {
            (other, self)
        } else {
            (self, other)
        };
        Candidate {
            places: first.places + usize::from(first.line != second.line) * second.places,
            is_in_recursion: first.is_in_recursion || second.is_in_recursion,
            rank: first.rank.max(second.rank),
            edits: [first.edits, second.edits].concat(),
            ..first
        }
    }

    /// How much text it changes.
    fn size(&self) -> usize {
        self.edits
            .iter()
            .map(|edit| edit.span.len().max(edit.text.len()))
            .sum()
    }
}

pub fn candidates(sources: &Sources, evidence: &Evidence, goal: Goal) -> Vec<Candidate> {
    let mut found: Vec<Candidate> = Vec::new();
    for (suspicion, place) in suspects(sources, evidence).into_iter().take(MAX_PLACES) {
        found.extend(slips::propose(place, evidence));
        let others = match goal {
            Goal::ReadableMoves => Vec::new(),
            Goal::Passing if place.is_in_recursion => values::constants(place),
            Goal::Passing => [
                arguments::propose(place, evidence),
                values::constants(place),
            ]
            .concat(),
            Goal::RightMoves => [
                arguments::propose(place, evidence),
                values::propose(place),
                lines::propose(place, evidence),
            ]
            .concat(),
        };
        found.extend(others.into_iter().map(|candidate| Candidate {
            rank: candidate.rank + suspicion as u32,
            ..candidate
        }));
    }
    found.extend(repeated(&found));
    found.sort_by_key(|candidate| {
        (
            candidate.rank,
            candidate.places,
            candidate.size(),
            candidate.line,
        )
    });

    let changes_text = |edit: &Edit| sources.files[edit.file].text[edit.span.clone()] != edit.text;
    for candidate in &mut found {
        candidate.edits.retain(changes_text);
    }
    found.retain(|candidate| !candidate.edits.is_empty());
    found
        .into_iter()
        .unique_by(|candidate| candidate.edits.clone())
        .collect()
}

/// A mistake is often made twice, as in both recursive calls. These make the
/// same edit everywhere.
fn repeated(candidates: &[Candidate]) -> Vec<Candidate> {
    let key = |candidate: &&Candidate| {
        let texts: Vec<String> = candidate
            .edits
            .iter()
            .map(|edit| edit.text.clone())
            .collect();
        // The two recursive calls are due different arguments.
        let is_due_call = matches!(candidate.change, Change::DueCall { .. });
        (!is_due_call).then(|| (candidate.change.clone(), texts, candidate.is_in_recursion))
    };
    let together = |group: Vec<&Candidate>| {
        let edits = group.iter().flat_map(|candidate| &candidate.edits);
        let are_apart = edits
            .tuple_combinations()
            .all(|(one, other)| !one.overlaps(other));
        let is_repeated = (2..=MAX_REPEATS).contains(&group.len()) && are_apart;
        let all = group.into_iter().cloned().reduce(Candidate::and)?;
        is_repeated.then_some(Candidate {
            rank: all.rank + 1,
            ..all
        })
    };
    let groups = candidates.iter().into_group_map_by(key).into_values();
    // A hash map's order must not decide which fix is found.
    let in_order = |candidate: &Candidate| {
        (
            candidate.edits[0].span.start,
            format!("{:?}", candidate.edits),
        )
    };
    groups
        .filter_map(together)
        .sorted_by_cached_key(in_order)
        .collect()
}

/// The statements that may hold the bug, the most suspect first.
fn suspects<'a>(sources: &'a Sources, evidence: &Evidence) -> Vec<(Suspicion, Place<'a>)> {
    let recursive = sources
        .functions()
        .filter(|(file, function)| sources.is_recursive(file, function));
    // A function that has lost both its calls is no longer recursive, and cannot be
    // repaired by a small edit.
    let recursion: BTreeSet<&str> =
        sources.called_from(recursive.map(|(_, function)| function.name.as_str()));
    let starters = sources.recursion_starters();
    let at_fault: Vec<LineNumber> = evidence
        .mismatches
        .iter()
        .map(|mismatch| mismatch.line)
        .chain(evidence.crash_line)
        .collect();

    let mut found: Vec<(Suspicion, Place<'a>)> = Vec::new();
    for (file_index, file) in sources.files.iter().enumerate() {
        for statement in 0..file.statements.len() {
            let mut place = Place {
                sources,
                file_index,
                file,
                statement,
                is_in_recursion: false,
            };
            place.is_in_recursion = place
                .function()
                .is_some_and(|function| recursion.contains(function.name.as_str()));
            let lines = file.lines_of(statement);
            let suspicion = match place.kind() {
                StatementKind::Open | StatementKind::Close => continue,
                _ if ["#", "import", "from", "using", "package"].contains(&place.first_word()) => {
                    continue;
                }
                _ if evidence.starts_with_other_count && place.is_in_recursion => {
                    Suspicion::Cleared
                }
                _ if at_fault.iter().any(|line| lines.contains(line)) => Suspicion::SeenAtFault,
                _ if place.is_in_recursion => Suspicion::InRecursion,
                _ if !evidence.ran.is_empty() && evidence.ran.range(lines).next().is_none() => {
                    continue;
                }
                _ if file
                    .calls_in(statement)
                    .any(|name| starters.contains(file.word(name))) =>
                {
                    Suspicion::StartsRecursion
                }
                _ => Suspicion::Elsewhere,
            };
            found.push((suspicion, place));
        }
    }
    found.sort_by_key(|&(suspicion, _)| suspicion);
    found
}
