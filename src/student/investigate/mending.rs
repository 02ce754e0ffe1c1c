//! Runs edits, until one passes every size or the limit is reached.

use std::cmp::Reverse;
use std::rc::Rc;

use itertools::Itertools;

use crate::movelist::judge::ListVerdict;
use crate::solver::{Parameter, PegRole, Role};
use crate::student::facts::Mended;
use crate::student::guess::edits::{self, Goal};
use crate::student::lab::{End, Lab, Run, SMALL_SIZE, Setup, Trace, unless_stopped};
use crate::student::runner::{Language, RunFailure};
use crate::student::trace::MovesFrom;

/// An edit whose run had to be stopped counts as this many.
const TIMEOUT_COST: usize = 25;
const ENDLESS_RECORDING_COST: usize = 10;
/// How many of the edits that helped are followed by a second edit.
const MAX_HELPERS: usize = 2;
/// After a fix that ends on another peg, this many more edits are tried for one that ends on the goal.
const TRIES_FOR_THE_GOAL: usize = 25;

pub fn has_nothing_to_mend(lab: &Lab<'_>, run: &Run) -> bool {
    Mended::passes(run, run, lab.assignment.requirements) || run.end == End::CutByUs
}

pub fn search(lab: &Lab<'_>, failing: &Rc<Run>, goal: Goal) -> Result<Option<Mended>, RunFailure> {
    // The limit is a count and not a time, so that a busy machine gives the same grade.
    let limit = match lab.submission.language {
        None => 0,
        Some(Language::Python | Language::JavaScript) => 300,
        _ if failing.setup.reading.from != MovesFrom::Output => 60,
        Some(Language::C) => 200,
        Some(Language::Java) => 160,
        Some(Language::Cpp) => 80,
    };
    let limit = if matches!(goal, Goal::Moves | Goal::Count) {
        limit
    } else {
        limit / 4
    };
    let trace = lab.trace(&failing.setup, failing.disks.min(SMALL_SIZE))?;
    let named_goal = trace.as_ref().and_then(named_goal);
    Search {
        lab,
        failing,
        named_goal,
    }
    .after(failing, goal, limit)
}

struct Search<'l, 'a> {
    lab: &'l Lab<'a>,
    /// The run of the program without any edits.
    failing: &'l Run,
    named_goal: Option<String>,
}

/// What the first call gives for the parameter that is called `dest`, or the like.
fn named_goal(trace: &Trace) -> Option<String> {
    let (calls, start) = (trace.calls(), *trace.recursions.starts.first()?);
    let parameters = &trace.recorded.log.functions[calls.tree[start].function].parameters;
    let is_goal =
        |parameter: &Parameter| Role::named(&parameter.name) == Some(Role::Peg(PegRole::Dest));
    let place = parameters.iter().positions(is_goal).exactly_one().ok()?;
    Some(calls.arguments(start).get(place)?.unquoted().to_owned())
}

impl Search<'_, '_> {
    /// Tries one more edit than `base` has.
    fn after(
        &self,
        base: &Run,
        goal: Goal,
        mut limit: usize,
    ) -> Result<Option<Mended>, RunFailure> {
        let lab = self.lab;
        let trace = lab.trace(&base.setup, base.disks.min(SMALL_SIZE))?;
        let mut waiting =
            edits::setups(&lab.sources(&base.setup), base, trace.as_ref(), goal).into_iter();
        let may_go_on = base.setup.changes.is_empty();
        let mut helpers: Vec<Rc<Run>> = Vec::new();
        let mut to_other_peg: Option<Mended> = None;
        let mut spent: usize = 0;
        while spent < limit {
            let batch: Vec<Setup> = waiting
                .by_ref()
                .take(self.batch_size(spent).min(limit - spent))
                .collect();
            if batch.is_empty() {
                break;
            }
            lab.prepare(&batch.iter().map(|setup| (setup, base.disks)).collect_vec())?;
            let mut runs: Vec<Rc<Run>> = Vec::new();
            for setup in &batch {
                if spent < limit {
                    let run = unless_stopped(lab.run(setup, base.disks))?;
                    spent += run.as_deref().map_or(1, cost);
                    runs.extend(run);
                }
            }
            for run in runs {
                if !self.passes(&run) {
                    helpers.extend((may_go_on && progress(&run) > progress(base)).then_some(run));
                } else if self.ends_on_goal(&run) == Some(true) {
                    if let Some(mended) = self.confirm(&run.setup)? {
                        return Ok(Some(mended));
                    }
                    helpers.extend(self.first_failure(&run.setup)?.filter(|_| may_go_on));
                } else if to_other_peg.is_none() && self.ends_on_goal(&run).is_none() {
                    to_other_peg = self.confirm(&run.setup)?.filter(Mended::is_in_recursion);
                    limit = if to_other_peg.is_some() {
                        limit.min(spent + TRIES_FOR_THE_GOAL)
                    } else {
                        limit
                    };
                }
            }
            // With its moves right, what is left is another matter, which no other first edit would mend.
            let reaches_goal = |run: &Rc<Run>| {
                run.solved()
                    .is_some_and(|tower| tower.dest() == run.options().tower.dest())
            };
            if helpers.iter().any(reaches_goal) {
                limit = limit.min(spent + TRIES_FOR_THE_GOAL);
            }
        }
        if to_other_peg.is_some() {
            return Ok(to_other_peg);
        }
        helpers.sort_by_key(|run| Reverse(progress(run)));
        for helper in helpers.into_iter().take(MAX_HELPERS) {
            let rest = match helper.moves.report().map(|report| &report.verdict) {
                Some(ListVerdict::WrongCount) => vec![Goal::Count],
                Some(ListVerdict::WrongPeg(_)) if goal == Goal::Moves => {
                    vec![Goal::NamedPegs, Goal::Caller]
                }
                _ if goal == Goal::Moves && helper.solved().is_some() => vec![Goal::Caller],
                _ => vec![goal],
            };
            for goal in rest {
                if let Some(mended) = self.after(&helper, goal, self.second_limit())? {
                    return Ok(Some(mended));
                }
            }
        }
        Ok(None)
    }

    fn second_limit(&self) -> usize {
        if self
            .lab
            .submission
            .language
            .is_some_and(Language::is_script)
        {
            75
        } else {
            30
        }
    }

    fn passes(&self, run: &Run) -> bool {
        Mended::passes(run, self.failing, self.lab.assignment.requirements)
    }

    /// A program with a tower of its own may have a goal of its own. `None` if
    /// it ends on another peg than the assignment's, and nothing says which it meant.
    fn ends_on_goal(&self, run: &Run) -> Option<bool> {
        let has_own_goal = run.setup.replaced_numbers().next().is_some()
            && run.setup.reading.from != MovesFrom::Lists;
        let Some((tower, report)) = run
            .solved()
            .zip(run.moves.report())
            .filter(|_| has_own_goal)
        else {
            return Some(true);
        };
        let options = run.options();
        let names = &report.reading.peg_names;
        match self.named_goal.as_ref().filter(|goal| names.contains(goal)) {
            Some(goal) => Some(names[tower.dest().index()] == *goal),
            None if options.any_goal || tower.dest() == options.tower.dest() => Some(true),
            // An edit that solves it backwards has only made up for one mistake with another.
            None if tower.source() != options.tower.source() => Some(false),
            None => None,
        }
    }

    /// Runs an edit at every size, and leaves out any part of it that is not needed.
    fn confirm(&self, setup: &Setup) -> Result<Option<Mended>, RunFailure> {
        let sizes = Mended::sizes(self.lab.assignment, setup);
        self.lab
            .prepare(&sizes.iter().map(|&disks| (setup, disks)).collect_vec())?;
        if self.first_failure(setup)?.is_some() {
            return Ok(None);
        }
        let passing = sizes
            .iter()
            .map(|&disks| self.lab.run(setup, disks))
            .collect();
        let Some(passing): Option<Vec<Rc<Run>>> = unless_stopped(passing)? else {
            return Ok(None);
        };
        let mut without_each: Vec<Rc<Run>> = Vec::new();
        for left_out in (0..setup.changes.len()).filter(|_| setup.changes.len() > 1) {
            let mut smaller = setup.clone();
            smaller.changes.remove(left_out);
            match self.first_failure(&smaller)? {
                Some(run) => without_each.push(run),
                None => return self.confirm(&smaller),
            }
        }
        Ok(Mended::of(self.lab, self.failing, &passing, &without_each))
    }

    fn first_failure(&self, setup: &Setup) -> Result<Option<Rc<Run>>, RunFailure> {
        for disks in Mended::sizes(self.lab.assignment, setup) {
            if let Some(run) =
                unless_stopped(self.lab.run(setup, disks))?.filter(|run| !self.passes(run))
            {
                return Ok(Some(run));
            }
        }
        Ok(None)
    }

    /// Java's compiler is slow to start, so it is given several edits at once:
    /// few at first, as one of the first is most often right.
    fn batch_size(&self, spent: usize) -> usize {
        if self.lab.submission.language == Some(Language::Java) {
            (2 * spent).clamp(4, 32)
        } else {
            1
        }
    }
}

fn cost(run: &Run) -> usize {
    match (&run.end, &run.setup.reading.from) {
        (End::CutByUs, MovesFrom::Output) if run.moves.made.len() < 64 => TIMEOUT_COST,
        (End::CutByUs, MovesFrom::Statements(_) | MovesFrom::Lists) => ENDLESS_RECORDING_COST,
        _ => 1,
    }
}

fn progress(run: &Run) -> (usize, bool) {
    (
        run.progress().good_moves(),
        run.end == End::Exited && run.has_moves(),
    )
}
