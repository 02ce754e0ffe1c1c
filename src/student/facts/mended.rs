//! A small edit after which a failing program passes.

use std::rc::Rc;

use itertools::Itertools;

use super::diff::Diff;
use super::{CaseResult, Hints, spans};
use crate::i18n::{Lang, Translated};
use crate::puzzle::DiskCount;
use crate::student::lab::{Assignment, Case, End, Lab, MistakeKind, Requirements, Run, Setup};
use crate::student::trace::MovesFrom;

#[derive(Debug)]
pub struct Mended {
    /// Without the edits.
    setup: Setup,
    cases: Vec<Case>,
    diff: Diff,
    /// Of the first statement that is changed.
    reason: Translated,
    mistake: MistakeKind,
    places: usize,
    is_in_recursion: bool,
    is_count_only: bool,
}

impl Mended {
    /// The cases that a fix must pass. Under the puzzle's rules they are all sizes up to one above
    /// the graded ones, so that it cannot fit only those.
    pub fn cases(assignment: &Assignment, setup: &Setup) -> Vec<Case> {
        let Some(largest) = assignment.sizes().next_back().map(DiskCount::get) else {
            return assignment.cases.clone();
        };
        // A recorder is slow, and a larger run may not end in time.
        let (limit, graded) = match setup.reading.from {
            MovesFrom::Output => (13, assignment.sizes().collect()),
            _ => (5, Vec::new()),
        };
        let every = (1..=(largest + 1).clamp(5, limit)).map(DiskCount::clamped);
        every
            .chain(graded)
            .sorted()
            .dedup()
            .map(Case::Tower)
            .collect()
    }

    /// Whether an edited run is held to all that `failing` was, and meets it.
    /// An edit must correct a count or a disk's number, and not hide it.
    pub fn passes(run: &Run, failing: &Run, requirements: Requirements) -> bool {
        let states_count = |run: &Run| run.moves.report().is_some_and(|report| report.states_count);
        let has_numbers = |run: &Run| run.moves.made.iter().any(|made| made.disk.is_some());
        let has_wrong_count = |run: &Run| {
            run.moves
                .report()
                .is_some_and(|report| report.wrong_count.is_some())
        };
        let hides_count =
            has_wrong_count(failing) && run.disks() >= failing.disks() && !states_count(run);
        let hides_numbers =
            has_numbers(failing) && run.disks() >= failing.disks() && !has_numbers(run);
        if requirements.wants_moves() && (hides_count || hides_numbers) {
            return false;
        }
        if run.setup.is_as_assigned() {
            return CaseResult::passes(run, requirements);
        }
        let is_solved = run
            .solved()
            .is_some_and(|tower| run.moves.has_true_numbers(tower));
        is_solved && run.end == End::Exited && !has_wrong_count(run)
    }

    /// `passing` has a run of the edited setup for each of [`Mended::cases`].
    /// If there are several changes, `without_each` has a run that lacks each one.
    pub fn of(
        lab: &Lab<'_>,
        failing: &Run,
        passing: &[Rc<Run>],
        without_each: &[Rc<Run>],
    ) -> Option<Mended> {
        let requirements = lab.assignment.requirements;
        let passes = |run: &Run| Mended::passes(run, failing, requirements);
        let edited = &passing.first()?.setup;
        let changes = &edited.changes;
        let cases = Mended::cases(lab.assignment, &failing.setup);
        let routes = passing
            .iter()
            .filter_map(|run| run.solved())
            .map(|tower| (tower.source(), tower.dest()));
        let is_needed = |change| {
            without_each
                .iter()
                .any(|run| !run.setup.changes.contains(change) && !passes(run))
        };
        let is_shown = !passes(failing)
            && *edited == failing.setup.with_changes(changes.clone())
            && passing.iter().map(|run| &run.case).eq(&cases)
            && passing
                .iter()
                .all(|run| run.setup == *edited && passes(run))
            && (requirements.is_exact || routes.clone().all_equal())
            && (changes.len() == 1 || changes.iter().all(is_needed));
        if !is_shown {
            return None;
        }

        let sources = lab.sources(edited);
        let edits = changes
            .iter()
            .flat_map(|change| change.edits.clone())
            .collect_vec();
        let first = changes.iter().min_by_key(|change| change.line)?;
        Some(Mended {
            setup: failing.setup.clone(),
            cases,
            diff: Diff::between(&sources, &sources.edited(&edits), &lab.submission)?,
            reason: first.reason.clone(),
            mistake: first.mistake,
            places: changes.iter().map(|change| change.line).unique().count(),
            is_in_recursion: changes
                .iter()
                .any(|change| sources.is_in_recursion(change.line)),
            is_count_only: !requirements.wants_moves(),
        })
    }

    pub fn diff(&self) -> &Diff {
        &self.diff
    }

    pub fn mistake(&self) -> MistakeKind {
        self.mistake
    }

    /// Whether it changes a recursive function, or one that such a function calls.
    pub fn is_in_recursion(&self) -> bool {
        self.is_in_recursion
    }

    /// The line and, if that may be given away, the reason.
    pub fn sentence(&self, hints: Hints, lang: Lang) -> Option<String> {
        let line = &self.diff.first;
        let number = line.number as usize;
        let sentence = match (hints, self.places) {
            (Hints::None, _) => return None,
            (Hints::Line, _) => lang.look_at_line(number),
            (Hints::Fix, 1) => lang.bug_is_on(number, self.reason.get(lang)),
            (Hints::Fix, places) => lang.fix_has_places(places, number, self.reason.get(lang)),
        };
        Some(line.in_its_file(sentence))
    }

    /// What the edited copy was seen to do.
    pub fn about_trial(&self, lang: Lang) -> String {
        if self.cases.iter().any(|case| case.own().is_some()) {
            return lang.fix_passes_cases();
        }
        let sizes = spans(&self.cases.iter().map(Case::disks).collect_vec(), lang);
        let sentence = if self.is_count_only {
            lang.fix_counts(&sizes)
        } else {
            lang.fix_passes(&sizes)
        };
        self.setup.tell(None, sentence, lang)
    }
}
