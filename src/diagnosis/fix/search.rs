//! Runs the candidates, until one passes every size or the limit is reached.

use std::cmp::Reverse;
use std::rc::Rc;

use itertools::Itertools;

use super::candidates::{Candidate, candidates};
use super::{ConfirmedFix, Diff};
use crate::diagnosis::facts::Evidence;
use crate::diagnosis::observation::{MovesSeen, Observation};
use crate::diagnosis::puzzle_signs::solutions;
use crate::diagnosis::subject::{SMALL_SIZE, Subject, unless_stopped};
use crate::puzzle::DiskCount;
use crate::runner::source::{Edit, Function, SourceFile, Sources};
use crate::runner::{BuiltProgram, Language, RunFailure, Submission};

/// A candidate that runs out of time counts as this many.
const TIMEOUT_COST: usize = 25;
/// A candidate that never ends under a recorder counts as this many.
const ENDLESS_RECORDING_COST: usize = 10;
/// How many of the edits that helped are followed by a second edit.
const MAX_HELPERS: usize = 2;

/// What is lacking, which says what kinds of edit may be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// The moves are wrong, or the program fails before it has made them.
    RightMoves,
    /// No moves can be read. They may be right all the same.
    ReadableMoves,
    /// The moves are right. The goal peg, the count or the ending is not.
    Passing,
}

/// `seen` is a run that fails, and `evidence` is from its recording.
pub fn search(
    submission: &Submission,
    subject: &Subject<'_>,
    evidence: &Evidence,
    seen: &Observation,
    sizes: &[DiskCount],
    goal: Goal,
) -> Result<Option<ConfirmedFix>, RunFailure> {
    if runs_several_solutions(&subject.program.sources, evidence) {
        return Ok(None);
    }
    let limit = candidate_limit(subject) / if goal == Goal::RightMoves { 1 } else { 4 };
    let search = Search {
        sizes,
        keeps_count: seen.has_wrong_count && goal == Goal::Passing,
    };
    let Some((candidate, fixed)) = search.run(subject, evidence, seen, goal, limit, true)? else {
        return Ok(None);
    };
    let Some(diff) = Diff::between(&subject.program.sources, &fixed.program.sources, submission)
    else {
        return Ok(None);
    };
    let Candidate {
        change,
        mistake,
        places,
        is_in_recursion,
        ..
    } = candidate;
    Ok(Some(ConfirmedFix {
        diff,
        change,
        mistake,
        places,
        is_in_recursion,
    }))
}

/// Such a program also passes if an edit only silences the wrong solution, so a
/// run can confirm no fix.
fn runs_several_solutions(sources: &Sources, evidence: &Evidence) -> bool {
    let has_run = |(file, function): &(&SourceFile, &Function)| {
        let mut lines = function
            .body
            .clone()
            .flat_map(|statement| file.lines_of(statement));
        lines.any(|line| evidence.ran.contains(&line))
    };
    solutions(sources).filter(has_run).count() > 1
}

/// How many first edits are tried. Each second edit gets a quarter as many. The
/// limit is not a time, so that a busy machine gives the same grade.
fn candidate_limit(subject: &Subject<'_>) -> usize {
    match subject.program.language {
        Some(Language::Python | Language::JavaScript) => 300,
        _ if subject.form.is_on_lists => 60,
        Some(Language::C) => 200,
        Some(Language::Java) => 160,
        Some(Language::Cpp) => 80,
        None => 0,
    }
}

struct Search<'s> {
    sizes: &'s [DiskCount],
    /// The program states a wrong count. An edit must correct that, and not
    /// hide it.
    keeps_count: bool,
}

/// A candidate, and the program with that edit made.
type Fixed<'a> = (Candidate, Subject<'a>);

impl Search<'_> {
    fn run<'a>(
        &self,
        subject: &Subject<'a>,
        evidence: &Evidence,
        seen: &Observation,
        goal: Goal,
        limit: usize,
        may_go_on: bool,
    ) -> Result<Option<Fixed<'a>>, RunFailure> {
        let disks = seen.disks.min(SMALL_SIZE);
        let blanks = subject.form.edits(disks);
        let is_clear = |candidate: &Candidate| {
            candidate
                .edits
                .iter()
                .cartesian_product(&blanks)
                .all(|(edit, blank)| !edit.overlaps(blank))
        };
        let mut waiting = candidates(&subject.program.sources, evidence, goal)
            .into_iter()
            .filter(is_clear);
        let mut helpers: Vec<(Observation, Candidate)> = Vec::new();
        let mut spent: usize = 0;

        while spent < limit {
            let batch: Vec<Candidate> = waiting
                .by_ref()
                .take(batch_size(subject, spent).min(limit - spent))
                .collect();
            if batch.is_empty() {
                break;
            }
            let ways: Vec<Vec<Edit>> = batch
                .iter()
                .map(|candidate| [&candidate.edits[..], &blanks].concat())
                .collect();
            for (candidate, copy) in batch
                .into_iter()
                .zip(subject.program.edited_in_each_way(&ways)?)
            {
                spent += 1;
                let Some(copy) = copy.filter(|_| spent <= limit) else {
                    continue;
                };
                let Some(now) = unless_stopped(subject.observe_candidate(&copy, disks))? else {
                    continue;
                };
                spent += match now.failure {
                    Some(RunFailure::Time(_)) => TIMEOUT_COST,
                    Some(RunFailure::Steps | RunFailure::Output(_) | RunFailure::Memory(_))
                        if subject.form.is_on_lists =>
                    {
                        ENDLESS_RECORDING_COST
                    }
                    _ => 0,
                };
                if passes(subject, &now) {
                    let fixed = edited(subject, &candidate, Some(copy))?;
                    if self.confirms(&fixed)? {
                        return Ok(Some((candidate, fixed)));
                    }
                } else if may_go_on && disks == seen.disks && progress(&now) > progress(seen) {
                    // With its moves right, what is left is another matter, which no other first
                    // edit would mend.
                    if now.is_right()
                        && let Some(found) = self.go_on(subject, candidate.clone(), &now, limit)?
                    {
                        return Ok(Some(found));
                    }
                    helpers.extend((!now.is_right()).then_some((now, candidate)));
                }
            }
        }

        helpers.sort_by_key(|(now, _)| Reverse(progress(now)));
        for (now, candidate) in helpers.into_iter().take(MAX_HELPERS) {
            if let Some(found) = self.go_on(subject, candidate, &now, limit)? {
                return Ok(Some(found));
            }
        }
        Ok(None)
    }

    /// Looks for a second edit, after a first that helped.
    fn go_on<'a>(
        &self,
        subject: &Subject<'a>,
        first: Candidate,
        seen: &Observation,
        limit: usize,
    ) -> Result<Option<Fixed<'a>>, RunFailure> {
        let helped = edited(subject, &first, None)?;
        let evidence = Evidence::of(&helped, seen.disks)?;
        let goal = if seen.is_right() {
            Goal::Passing
        } else {
            Goal::RightMoves
        };
        let search = Search {
            keeps_count: self.keeps_count || (seen.has_wrong_count && seen.is_right()),
            ..*self
        };
        let found = search.run(&helped, &evidence, seen, goal, limit / 4, false)?;
        Ok(found.map(|(second, fixed)| (first.and(second), fixed)))
    }

    /// Whether it passes every size, and ends on the same peg each time.
    fn confirms(&self, fixed: &Subject<'_>) -> Result<bool, RunFailure> {
        let Some(observations) = unless_stopped(fixed.observe_all(self.sizes))? else {
            return Ok(false);
        };
        let route = |seen: &Observation| match seen.seen {
            MovesSeen::Right(tower) if passes(fixed, seen) => Some((tower.source(), tower.dest())),
            _ => None,
        };
        if !matches!(
            observations.iter().map(route).all_equal_value(),
            Ok(Some(_))
        ) {
            return Ok(false);
        }
        if !self.keeps_count {
            return Ok(true);
        }
        let output = fixed.at_size(SMALL_SIZE)?.run(SMALL_SIZE)?.output.read()?;
        Ok(String::from_utf8_lossy(&output).contains(&SMALL_SIZE.fewest_moves().to_string()))
    }
}

/// Java's compiler is slow to start, so it is given several candidates at once:
/// few at first, as one of the first is most often right.
fn batch_size(subject: &Subject<'_>, spent: usize) -> usize {
    if subject.program.language == Some(Language::Java) {
        (2 * spent).clamp(4, 48)
    } else {
        1
    }
}

/// A program that an assignment cannot run as it is cannot be held to the
/// assignment's goal either.
fn passes(subject: &Subject<'_>, seen: &Observation) -> bool {
    let is_sound = seen.is_right() && seen.failure.is_none() && !seen.has_wrong_count;
    is_sound && (seen.passes || !subject.form.is_plain())
}

fn progress(seen: &Observation) -> (usize, bool) {
    (
        seen.seen.good_moves(),
        seen.failure.is_none() && seen.has_moves(),
    )
}

/// The subject with a candidate's edits made. `built` is that with its blanks
/// filled in, if it is at hand.
fn edited<'a>(
    subject: &Subject<'a>,
    candidate: &Candidate,
    built: Option<BuiltProgram<'a>>,
) -> Result<Subject<'a>, RunFailure> {
    let program = match built {
        Some(built) if subject.form.blanks.is_empty() => built,
        _ => subject.program.edited(&candidate.edits)?,
    };
    Ok(Subject::new(
        Rc::new(program),
        subject.form.after(&candidate.edits),
        subject.reading.clone(),
    ))
}
