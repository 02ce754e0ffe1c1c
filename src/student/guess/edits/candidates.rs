//! Gathers the edits to try, likeliest first.

use std::collections::HashSet;

use itertools::Itertools;

use super::Goal;
use super::clues::Clues;
use super::place::Place;
use crate::solver::Bug;
use crate::student::lab::{Change, MistakeKind};
use crate::student::syntax::{Edit, LineNumber, Sources, StatementKind};

/// Edits are proposed for no more statements than this, the most suspect ones.
const MAX_PLACES: usize = 120;
/// The same edit in more places than this is a rewrite, and not a fix.
const MAX_REPEATS: usize = 4;

#[derive(Clone, Debug)]
pub struct Candidate {
    /// One for each statement that it changes.
    pub changes: Vec<Change>,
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
}

impl Candidate {
    pub fn named(mut self, mistake: MistakeKind) -> Candidate {
        self.changes[0].mistake = mistake;
        self
    }

    pub fn and(self, other: Candidate) -> Candidate {
        Candidate {
            changes: [self.changes, other.changes].concat(),
            rank: self.rank.max(other.rank),
        }
    }

    pub fn edits(&self) -> impl Iterator<Item = &Edit> + Clone {
        self.changes.iter().flat_map(|change| &change.edits)
    }

    /// How much text it changes.
    fn size(&self) -> usize {
        self.edits()
            .map(|edit| edit.span.len().max(edit.text.len()))
            .sum()
    }
}

pub fn candidates(sources: &Sources, clues: &Clues, goal: Goal) -> Vec<Candidate> {
    let mut found: Vec<Candidate> = Vec::new();
    let kinds = goal.kinds();
    for (suspicion, place) in suspects(sources, clues, goal).into_iter().take(MAX_PLACES) {
        for mut candidate in kinds.iter().flat_map(|propose| propose(place)) {
            if candidate.rank != Likelihood::Slip as u32 {
                candidate.rank += suspicion as u32;
            }
            found.push(candidate);
        }
    }
    // The classic bugs are those of the puzzle's own recursion.
    for change in found
        .iter_mut()
        .flat_map(|candidate| &mut candidate.changes)
        .filter(|_| clues.has_own_case)
    {
        change.mistake = change.mistake.in_any_exercise();
    }
    let mut found = in_order(found, sources);
    found.extend(repeated(&found, sources));
    in_order(found, sources)
}

/// Sorts them, and drops those that change nothing or are there twice.
fn in_order(mut candidates: Vec<Candidate>, sources: &Sources) -> Vec<Candidate> {
    let changes_text = |edit: &Edit| sources.files[edit.file].text[edit.span.clone()] != edit.text;
    for candidate in &mut candidates {
        candidate
            .changes
            .iter_mut()
            .for_each(|change| change.edits.retain(changes_text));
        candidate.changes.retain(|change| !change.edits.is_empty());
    }
    candidates.retain(|candidate| !candidate.changes.is_empty());
    candidates.sort_by_key(|one| (one.rank, one.changes.len(), one.size(), one.changes[0].line));
    candidates
        .into_iter()
        .unique_by(|one| one.edits().cloned().collect_vec())
        .collect()
}

/// A mistake is often made twice, as in both recursive calls. These make the
/// same edit everywhere.
fn repeated(candidates: &[Candidate], sources: &Sources) -> Vec<Candidate> {
    let starters = sources.recursion_starters();
    let key = |candidate: &Candidate| {
        let change = &candidate.changes[0];
        // The two recursive calls are due different arguments.
        let is_due_call = matches!(
            change.mistake,
            MistakeKind::Classic(Bug::FirstCall | Bug::SecondCall)
        );
        // A peg that is wrong in both moves may be right in the calls between them.
        let is_in_call = sources
            .words_on(change.line)
            .iter()
            .any(|word| starters.contains(word));
        (!is_due_call).then(|| {
            (
                change.reason.clone(),
                sources.is_in_recursion(change.line),
                is_in_call,
            )
        })
    };
    let groups = candidates
        .iter()
        .into_group_map_by(|candidate| key(candidate));
    let together = |key| {
        let group: &Vec<&Candidate> = &groups[&key];
        let edits = group.iter().flat_map(|candidate| candidate.edits());
        let is_repeated = (2..=MAX_REPEATS).contains(&group.len())
            && edits
                .tuple_combinations()
                .all(|(one, other)| !one.overlaps(other));
        let all = group.iter().copied().cloned().reduce(Candidate::and)?;
        is_repeated.then_some(Candidate {
            rank: all.rank + 1,
            ..all
        })
    };
    candidates
        .iter()
        .map(key)
        .unique()
        .filter_map(together)
        .collect()
}

/// The statements that may hold the bug, the most suspect first.
fn suspects<'a>(sources: &'a Sources, clues: &'a Clues, goal: Goal) -> Vec<(Suspicion, Place<'a>)> {
    let starters = sources.recursion_starters();
    let at_fault: Vec<LineNumber> = clues
        .mismatches
        .iter()
        .map(|mismatch| mismatch.line)
        .chain(clues.crash_line)
        .chain(clues.at_fault.iter().copied())
        .collect();
    let lines_of_solution: HashSet<Vec<&str>> = clues
        .solution
        .iter()
        .flat_map(|solution| places(solution, clues))
        .map(|place| place.file.words(place.statement).collect())
        .collect();
    let is_as_in_solution = |place: Place<'_>| {
        lines_of_solution.contains(&place.file.words(place.statement).collect_vec())
    };
    let suspicion = |place: Place<'a>| {
        let lines = place.file.lines_of(place.statement);
        let is_import = ["import", "from", "using", "package"].contains(&place.first_word())
            || place.first_word().starts_with('#');
        let has_not_run = !clues.ran.is_empty()
            && place.function().is_some()
            && clues.ran.range(lines.clone()).next().is_none();
        let starts_recursion = place
            .file
            .calls_in(place.statement)
            .any(|name| starters.contains(place.file.word(name)));
        Some(match place.kind() {
            StatementKind::Open | StatementKind::Close => return None,
            _ if is_import || (goal == Goal::Caller && place.is_in_recursion) => return None,
            _ if is_as_in_solution(place) => Suspicion::StartsRecursion,
            _ if at_fault.iter().any(|line| lines.contains(line)) => Suspicion::SeenAtFault,
            _ if place.is_in_recursion => Suspicion::InRecursion,
            // Another of the teacher's cases may reach it.
            _ if has_not_run && clues.has_own_case => Suspicion::Elsewhere,
            _ if has_not_run => return None,
            _ if starts_recursion || goal == Goal::Count || clues.has_own_case => {
                Suspicion::StartsRecursion
            }
            _ => Suspicion::Elsewhere,
        })
    };
    let mut found = places(sources, clues)
        .filter_map(|place| Some((suspicion(place)?, place)))
        .collect_vec();
    found.sort_by_key(|&(suspicion, _)| suspicion);
    found
}

/// Every statement of every file.
pub fn places<'a>(sources: &'a Sources, clues: &'a Clues) -> impl Iterator<Item = Place<'a>> {
    let recursion = sources.recursion_and_helpers();
    let files = sources.files.iter().enumerate();
    let statements = files.flat_map(|(index, file)| {
        (0..file.statements.len()).map(move |statement| (index, file, statement))
    });
    statements.map(move |(file_index, file, statement)| {
        let mut place = Place {
            sources,
            clues,
            file_index,
            file,
            statement,
            is_in_recursion: false,
        };
        place.is_in_recursion = place
            .function()
            .is_some_and(|function| recursion.contains(function.name.as_str()));
        place
    })
}
