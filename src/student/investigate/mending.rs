//! Tries edits, until one passes every case or the effort is spent.
//!
//! An edit that gets further than the program did is a *lead*, and may be followed by another.

use std::rc::Rc;

use itertools::Itertools;

use crate::movelist::judge::ListVerdict;
use crate::solver::{Parameter, PegRole, Role};
use crate::student::facts::Mended;
use crate::student::guess::edits::{self, Evidence, Goal};
use crate::student::lab::{
    Batch, Case, Effort, End, Lab, Run, SMALL_SIZE, Screening, Setup, Trace, unless_stopped,
};
use crate::student::runner::RunFailure;
use crate::student::trace::CallIndex;

/// What a whole search may take.
const EFFORT: Effort = 3600;
/// What the first batch of edits may take. One of the first is most often right.
const FIRST_BATCH: Effort = 80;
const LARGEST_BATCH: Effort = 800;
/// After a fix that ends on another peg, this much goes on looking for one that ends on the goal.
const EFFORT_FOR_THE_GOAL: Effort = 150;
/// More edits than this are a rewrite, and not a fix.
const MAX_EDITS: usize = 3;

pub fn has_nothing_to_mend(lab: &Lab<'_>, run: &Run) -> bool {
    Mended::passes(run, run, lab.assignment.requirements) || run.end == End::CutByUs
}

pub fn search(lab: &Lab<'_>, failing: &Rc<Run>, goal: Goal) -> Result<Option<Mended>, RunFailure> {
    search_from(lab, failing, goal, None)
}

/// `blamed` is a call of the failing run, whose own lines are tried first.
pub fn search_from(
    lab: &Lab<'_>,
    failing: &Rc<Run>,
    goal: Goal,
    blamed: Option<CallIndex>,
) -> Result<Option<Mended>, RunFailure> {
    if lab.submission.language.is_none() {
        return Ok(None);
    }
    let has_hung = matches!(
        failing.failure(),
        Some(RunFailure::Time(_) | RunFailure::Memory(_))
    ) || (failing.end == End::CutByUs && failing.output.is_empty());
    let mut search = Search {
        lab,
        screening: Screening::new(lab),
        failing,
        blamed,
        named_goal: clue_trace(lab, failing)?.as_deref().and_then(named_goal),
        leads: Vec::new(),
        to_other_peg: None,
        limit: match goal {
            // Most edits of a program that hangs will hang too.
            _ if has_hung => {
                (EFFORT / 2).min(lab.assignment.options.timeout.as_millis() as Effort / 2)
            }
            Goal::Moves | Goal::Count | Goal::Result => EFFORT,
            Goal::Slips | Goal::Caller | Goal::NamedPegs => EFFORT / 2,
        },
    };
    let passed = search.passed_by(&failing.setup, failing)?;
    search.leads.push(Lead {
        run: Rc::clone(failing),
        passed,
        edits: 0,
        goal,
    });
    search.follow_leads()
}

/// A failing run to edit further.
struct Lead {
    run: Rc<Run>,
    /// How many other cases its setup is known to pass.
    passed: usize,
    edits: usize,
    goal: Goal,
}

struct Search<'l, 'a> {
    lab: &'l Lab<'a>,
    screening: Screening<'l, 'a>,
    /// The run of the program without any edits.
    failing: &'l Run,
    blamed: Option<CallIndex>,
    named_goal: Option<String>,
    leads: Vec<Lead>,
    /// A fix to fall back on.
    to_other_peg: Option<Mended>,
    limit: Effort,
}

/// Where an edited program's own tower ends.
#[derive(PartialEq, Eq)]
enum TowerEnd {
    OnGoal,
    /// On another peg than the assignment's, and nothing says which it meant.
    OnOtherPeg,
    Wrong,
}

impl Lead {
    fn progress(&self) -> (usize, usize, bool) {
        let run = &self.run;
        match run.case.own() {
            Some(case) => (
                self.passed,
                case.due.likeness(&run.output, &run.outcome),
                run.end == End::Exited,
            ),
            None => (
                0,
                run.progress().good_moves(),
                run.end == End::Exited && run.has_moves(),
            ),
        }
    }

    /// With its moves right, what is left is another matter, which no other first edit would mend.
    fn reaches_goal(&self) -> bool {
        let goal = self.run.options().tower.dest();
        self.run.solved().is_some_and(|tower| tower.dest() == goal)
    }

    /// What is lacking after an edit.
    fn next_goals(&self, run: &Run) -> Vec<Goal> {
        match run.moves.report().map(|report| &report.verdict) {
            Some(ListVerdict::WrongCount) => vec![Goal::Count],
            Some(ListVerdict::WrongPeg(_)) if self.goal == Goal::Moves => {
                vec![Goal::NamedPegs, Goal::Caller]
            }
            _ if self.goal == Goal::Moves && run.solved().is_some() => vec![Goal::Caller],
            _ => vec![self.goal],
        }
    }
}

impl Search<'_, '_> {
    fn follow_leads(mut self) -> Result<Option<Mended>, RunFailure> {
        while self.screening.spent() < self.limit && self.to_other_peg.is_none() {
            // Of equal leads, the first was the likeliest edit.
            let best = self
                .leads
                .iter()
                .map(|lead| std::cmp::Reverse(lead.progress()))
                .position_min();
            let Some(best) = best else {
                break;
            };
            let lead = self.leads.remove(best);
            if let Some(mended) = self.follow(&lead)? {
                return Ok(Some(mended));
            }
        }
        Ok(self.to_other_peg)
    }

    /// Tries one more edit than the lead has. Once there are other leads, it leaves effort for them.
    fn follow(&mut self, lead: &Lead) -> Result<Option<Mended>, RunFailure> {
        let setups = self.proposals(lead)?;
        let left = self.limit.saturating_sub(self.screening.spent());
        let share = if lead.edits == 0 {
            left * 3 / 5
        } else {
            left / 2
        };
        let mut fair_end = self.screening.spent() + share;
        let (mut rest, mut batch_effort) = (&setups[..], FIRST_BATCH);
        while !rest.is_empty() {
            let has_others = !self.leads.is_empty() || self.to_other_peg.is_some();
            let end = if has_others { fair_end } else { self.limit };
            let Some(left) = end
                .checked_sub(self.screening.spent())
                .filter(|&left| left > 0)
            else {
                break;
            };
            let size = self.screening.batch_size(&lead.run, batch_effort.min(left));
            let (batch, later) = rest.split_at(size.min(rest.len()));
            if let Some(mended) = self.try_batch(lead, batch)? {
                return Ok(Some(mended));
            }
            if self.to_other_peg.is_some() || self.leads.iter().any(Lead::reaches_goal) {
                fair_end = fair_end.min(self.screening.spent() + EFFORT_FOR_THE_GOAL);
            }
            (rest, batch_effort) = (later, LARGEST_BATCH.min(4 * batch_effort));
        }
        Ok(None)
    }

    fn proposals(&self, lead: &Lead) -> Result<Vec<Setup>, RunFailure> {
        let (lab, run) = (self.lab, &lead.run);
        // Under the puzzle's rules a trace says what each call is due. Otherwise it is not worth its time again.
        let is_worth_recording = lead.edits == 0 || run.case.own().is_none();
        if lead.edits > 0 && is_worth_recording {
            self.screening.pay_for_recording();
        }
        let trace = if is_worth_recording {
            clue_trace(lab, run)?
        } else {
            None
        };
        let solution = lab
            .assignment
            .solution
            .as_ref()
            .filter(|_| lab.assignment.may_borrow);
        let evidence = Evidence {
            failing: run,
            trace: trace.as_deref(),
            blamed: self.blamed,
            solution: solution.map(|solution| &solution.sources),
        };
        Ok(edits::setups(
            &lab.sources(&run.setup),
            &evidence,
            lead.goal,
        ))
    }

    fn try_batch(&mut self, lead: &Lead, setups: &[Setup]) -> Result<Option<Mended>, RunFailure> {
        let batch = self.screening.batch(&lead.run, setups)?;
        let tried = self.screen(&batch, &lead.run, setups.len())?;
        drop(batch);
        for (setup, tried) in setups.iter().zip(tried) {
            let (failure, passed) = match tried {
                Tried { run: None, .. } => continue,
                Tried {
                    run: Some(run),
                    passed,
                    has_failed: true,
                } => (Some(run), passed),
                Tried {
                    run: Some(run),
                    passed,
                    ..
                } => match self.tower_end(&run) {
                    TowerEnd::OnGoal if self.screening.spent() < 2 * self.limit => {
                        match self.confirm(setup)? {
                            Some(mended) => return Ok(Some(mended)),
                            None => (self.first_failure(setup)?, passed),
                        }
                    }
                    TowerEnd::OnOtherPeg if self.to_other_peg.is_none() => {
                        self.to_other_peg = self.confirm(setup)?.filter(Mended::is_in_recursion);
                        continue;
                    }
                    _ => continue,
                },
            };
            if let Some(run) = failure {
                self.add_lead(lead, run, passed);
            }
        }
        Ok(None)
    }

    /// Runs a batch on the base's case. Those that pass the teacher's own go on to her others.
    fn screen(
        &self,
        batch: &Batch<'_, '_, '_>,
        base: &Run,
        count: usize,
    ) -> Result<Vec<Tried>, RunFailure> {
        let others = self
            .lab
            .assignment
            .cases
            .iter()
            .filter(|case| case.own().is_some() && **case != base.case);
        let mut tried: Vec<Tried> = (0..count).map(|_| Tried::default()).collect();
        let mut hopeful: Vec<usize> = (0..count).collect();
        for case in [&base.case].into_iter().chain(others) {
            let is_first = *case == base.case;
            let runs = batch.run(
                &hopeful,
                case,
                if is_first { self.limit } else { Effort::MAX },
            )?;
            hopeful.clear();
            for (index, run) in runs {
                let tried = &mut tried[index];
                let has_passed = self.passes(&run);
                // A larger case may only need more time than a draft is given.
                let may_be_slow = !is_first && run.end == End::CutByUs && run.output.is_empty();
                if !tried.has_failed {
                    tried.has_failed = !has_passed && !may_be_slow;
                    tried.run = Some(Rc::clone(&run));
                }
                tried.passed += usize::from(has_passed);
                hopeful.extend((tried.passed > 0 && run.end != End::CutByUs).then_some(index));
            }
        }
        Ok(tried)
    }

    fn add_lead(&mut self, earlier: &Lead, run: Rc<Run>, passed: usize) {
        let most_edits = if run.case.own().is_some() {
            MAX_EDITS
        } else {
            2
        };
        let is_other_case = run.case != earlier.run.case;
        for goal in earlier.next_goals(&run) {
            // An edit that fails the same case is taken to pass what the program did.
            let passed = if is_other_case {
                passed
            } else {
                earlier.passed
            };
            let lead = Lead {
                run: Rc::clone(&run),
                passed,
                edits: earlier.edits + 1,
                goal,
            };
            let has_helped =
                lead.progress() > earlier.progress() || (is_other_case && run.case.own().is_none());
            if has_helped && lead.edits < most_edits {
                self.leads.push(lead);
            }
        }
    }

    /// How many of the teacher's own cases the unedited program passes.
    fn passed_by(&self, setup: &Setup, failing: &Run) -> Result<usize, RunFailure> {
        let cases = self
            .lab
            .assignment
            .cases
            .iter()
            .filter(|_| failing.case.own().is_some());
        let runs: Vec<Rc<Run>> = cases.map(|case| self.lab.run(setup, case)).try_collect()?;
        Ok(runs.iter().filter(|run| self.passes(run)).count())
    }

    fn passes(&self, run: &Run) -> bool {
        Mended::passes(run, self.failing, self.lab.assignment.requirements)
    }

    /// A program with a tower of its own may have a goal of its own.
    fn tower_end(&self, run: &Run) -> TowerEnd {
        let has_own_goal = run.setup.replaced_numbers().next().is_some();
        let Some((tower, report)) = run
            .solved()
            .zip(run.moves.report())
            .filter(|_| has_own_goal)
        else {
            return TowerEnd::OnGoal;
        };
        let options = run.options();
        let names = &report.reading.peg_names;
        match self.named_goal.as_ref().filter(|goal| names.contains(goal)) {
            Some(goal) if names[tower.dest().index()] == *goal => TowerEnd::OnGoal,
            Some(_) => TowerEnd::Wrong,
            None if options.any_goal || tower.dest() == options.tower.dest() => TowerEnd::OnGoal,
            // An edit that solves it backwards has only made up for one mistake with another.
            None if tower.source() != options.tower.source() => TowerEnd::Wrong,
            None => TowerEnd::OnOtherPeg,
        }
    }

    /// Builds and runs an edit in the ordinary way on every case, and leaves out any part of it
    /// that is not needed.
    fn confirm(&self, setup: &Setup) -> Result<Option<Mended>, RunFailure> {
        let cases: Vec<Case> = Mended::cases(self.lab.assignment, setup);
        self.screening.pay_for_build();
        self.lab.prepare(setup, &cases)?;
        if self.first_failure(setup)?.is_some() {
            return Ok(None);
        }
        let passing = cases.iter().map(|case| self.lab.run(setup, case)).collect();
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
        for case in Mended::cases(self.lab.assignment, setup) {
            let run = unless_stopped(self.lab.run(setup, case))?;
            if let Some(run) = run.filter(|run| !self.passes(run)) {
                self.screening.pay_for_waiting(&run);
                return Ok(Some(run));
            }
        }
        Ok(None)
    }
}

/// How one edit did as a draft.
#[derive(Default)]
struct Tried {
    /// Its first failing run, or else its last. It has none if it does not compile.
    run: Option<Rc<Run>>,
    has_failed: bool,
    passed: usize,
}

/// A trace of a failing run, or of a smaller tower than its own.
fn clue_trace(lab: &Lab<'_>, run: &Run) -> Result<Option<Rc<Trace>>, RunFailure> {
    match run.case {
        Case::Tower(disks) => lab.trace(&run.setup, disks.min(SMALL_SIZE)),
        Case::Own(_) => lab.trace(&run.setup, &run.case),
    }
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
