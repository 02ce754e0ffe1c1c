//! Chooses the next experiment, and collects the facts.
//!
//! 1. Every size that was asked for is run, as the program is written.
//! 2. `starting.rs` finds a setup in which the recursion can be run at any size.
//! 3. If that is right at every size, the recursion is. If not, it is called by
//!    itself, so that it is not blamed for its caller.
//! 4. `mending.rs` looks for a fix, where the fault can be.
//!
//! The teacher's own cases say how the program starts, so `own_cases.rs` needs neither 2 nor 3.

mod mending;
mod own_cases;
mod starting;

use std::rc::Rc;

use itertools::Itertools;

use super::facts::{
    CallFailedJob, CaseResult, Facts, Origin, Recursion, RecursionSolves, Remark, SameMoves,
};
use super::guess::edits::Goal;
use super::lab::{
    Answer, End, Lab, Progress, Reading, Run, SMALL_SIZE, Setup, Start, TELLING_SIZE,
    unless_stopped,
};
use super::runner::{Language, RunFailure, TRIAL_DISKS};
use super::trace::{MovesFrom, puzzle_signs};
use crate::movelist::judge::ListVerdict;
use crate::puzzle::DiskCount;
use crate::recording::MAX_DISKS;
pub use own_cases::{first_failing, with_solution};
pub use starting::{Shown, to_show};

const MAX_WARNINGS: usize = 3;

/// It is an error only if the work was interrupted.
pub fn investigate(lab: &Lab<'_>) -> Result<Facts, RunFailure> {
    let mut investigation = Investigation {
        lab,
        facts: Facts::default(),
    };
    match investigation.run_as_assigned() {
        Ok(runs) if lab.assignment.has_own_cases() => {
            _ = unless_stopped(investigation.explain_own_cases(&runs))?
        }
        Ok(runs) => _ = unless_stopped(investigation.explain(&runs))?,
        Err(failure @ (RunFailure::Cancelled | RunFailure::DiskFull)) => return Err(failure),
        Err(failure) => {
            // A file with no `main` does not build, though its function may be right.
            let may_be_called = matches!(failure, RunFailure::NoBuild(_))
                && !lab.assignment.has_own_cases()
                && !lab.sources(&Setup::default()).has_main();
            investigation.facts.obstacle = Some(failure);
            if may_be_called
                && lab
                    .submission
                    .language
                    .is_some_and(|language| !language.is_script())
            {
                unless_stopped(investigation.judge_recursion(&Setup::default()))?;
            }
        }
    }
    Ok(investigation.facts)
}

struct Investigation<'l, 'a> {
    lab: &'l Lab<'a>,
    facts: Facts,
}

impl Investigation<'_, '_> {
    fn run_as_assigned(&mut self) -> Result<Vec<Rc<Run>>, RunFailure> {
        let (lab, requirements) = (self.lab, self.lab.assignment.requirements);
        let mut runs: Vec<Rc<Run>> = Vec::new();
        // An interpreter reports a syntax error only when it runs the file.
        let obstacle = |run: &Rc<Run>| {
            run.failure()
                .filter(|failure| failure.is_obstacle())
                .cloned()
        };
        for case in &lab.assignment.cases {
            runs.push(lab.run(&Setup::default(), case)?);
            // Only one call of several may fail to compile, if it is the call that the compiler refuses.
            let is_of_call = |failure: &RunFailure| {
                case.own().is_some()
                    && matches!(failure, RunFailure::NoBuild(_))
                    && failure.line().is_none()
            };
            if let Some(failure) = runs
                .last()
                .and_then(obstacle)
                .filter(|failure| !is_of_call(failure))
            {
                return Err(failure);
            }
        }
        if let Some(all) = runs
            .iter()
            .map(obstacle)
            .collect::<Option<Vec<RunFailure>>>()
        {
            return Err(all[0].clone());
        }
        // A recording cannot tell what a call printed from what it returned.
        let is_any_text_welcome = !requirements.is_exact
            && !lab.assignment.has_own_cases()
            && match requirements.answer {
                None => true,
                Some(answer) => answer == Answer::Printed && !lab.assignment.options.has_call(),
            };
        if is_any_text_welcome && !runs.iter().all(|run| CaseResult::passes(run, requirements)) {
            let setup = starting::best_reading(lab, &Setup::default(), false)?;
            for run in runs
                .iter_mut()
                .filter(|run| run.disks() <= MAX_DISKS && run.end == End::Exited)
            {
                let reread = unless_stopped(lab.run(&setup, run.disks()))?;
                *run = reread
                    .filter(|reread| reread.end == End::Exited)
                    .unwrap_or(Rc::clone(run));
            }
        }
        self.facts.cases = runs
            .iter()
            .filter_map(|run| CaseResult::of(run, requirements))
            .collect();
        Ok(runs)
    }

    fn explain(&mut self, runs: &[Rc<Run>]) -> Result<(), RunFailure> {
        let (lab, requirements) = (self.lab, self.lab.assignment.requirements);
        let (passing, failing): (Vec<Rc<Run>>, Vec<Rc<Run>>) = runs
            .iter()
            .cloned()
            .partition(|run| CaseResult::passes(run, requirements));
        let setup = &runs[0].setup;
        // A program may refuse three disks, and pass every size that it is asked for.
        let recordable = passing
            .iter()
            .map(|run| run.disks())
            .find(|disks| (3..=6).contains(&disks.get()));
        let trace = lab.trace(setup, recordable.unwrap_or(TELLING_SIZE))?;
        let whole = trace.as_ref().and_then(|trace| trace.whole());
        self.facts.origin = whole.and_then(if requirements.wants_moves() {
            Origin::of_moves
        } else {
            Origin::of_count
        });

        let Some(first_failing) = failing.first() else {
            if let (Some(Origin::Recursion(origin)), Some(trace)) = (&self.facts.origin, &trace) {
                let traced = lab.run(setup, trace.run.disks())?;
                let runs = passing
                    .into_iter()
                    .chain([traced])
                    .sorted_by_key(|run| run.disks());
                self.facts.solves =
                    RecursionSolves::of(origin, &runs.unique_by(|run| run.disks()).collect_vec());
            }
            return Ok(());
        };
        if !requirements.wants_moves() {
            let telling = failing
                .iter()
                .find(|run| run.disks() >= TELLING_SIZE)
                .unwrap_or(first_failing);
            self.facts.mended = mending::search(lab, telling, Goal::Count)?;
            return Ok(());
        }
        self.facts.same_moves = self.same_moves(first_failing, runs)?;
        self.facts
            .remarks
            .extend(whole.and_then(Remark::never_called));
        self.judge_recursion(setup)?;
        // It may be some other recursion than the puzzle's.
        let has_overflowed = first_failing.failure() == Some(&RunFailure::Overflow);
        if has_overflowed
            && self.facts.recursion() == Recursion::Unknown
            && first_failing.disks() <= SMALL_SIZE
        {
            let trace = lab.trace(&first_failing.setup, &first_failing.case)?;
            self.facts.failed_job =
                trace.and_then(|trace| CallFailedJob::of_endless(first_failing, &trace));
        }
        self.add_last_remarks(first_failing)
    }

    fn same_moves(
        &self,
        failing: &Rc<Run>,
        graded: &[Rc<Run>],
    ) -> Result<Option<SameMoves>, RunFailure> {
        let mut runs = graded.to_vec();
        for disks in [TRIAL_DISKS, TELLING_SIZE] {
            runs.extend(unless_stopped(self.lab.run(&failing.setup, disks))?);
        }
        let alike = SameMoves::alike(failing, &runs);
        let Some((one, other)) = alike
            .iter()
            .rev()
            .skip_while(|run| run.disks() > SMALL_SIZE && alike.len() > 3)
            .next_tuple()
        else {
            return Ok(None);
        };
        // A whole solution says by itself which tower it is for.
        if !failing.has_moves()
            || failing.moves.solved().is_some_and(|tower| {
                tower.disks() > DiskCount::ONE && failing.moves.has_true_numbers(tower)
            })
        {
            return Ok(SameMoves::of(failing, &runs, None));
        }
        let traces = self
            .lab
            .trace(&one.setup, one.disks())?
            .zip(self.lab.trace(&other.setup, other.disks())?);
        Ok(SameMoves::of(
            failing,
            &runs,
            traces.as_ref().map(|(one, other)| [&**one, &**other]),
        ))
    }

    /// `assigned` is the program as it is written, with the reading that suits it.
    fn judge_recursion(&mut self, assigned: &Setup) -> Result<(), RunFailure> {
        let lab = self.lab;
        let own = starting::own_start(lab, assigned)?;
        let failing = match &own {
            Some(own) => self.try_every_size(own)?,
            None => None,
        };
        if let (Some(own), None) = (&own, &failing) {
            return self.mend_around_right_moves(own);
        }
        if let Some(failing) = &failing {
            self.facts.failed_job = self.failed_job(failing)?;
        }
        let is_caller_ruled_out = match &failing {
            Some(failing) => self.facts.failed_job.is_some() || self.is_started_rightly(failing)?,
            None => false,
        };
        let called = match is_caller_ruled_out {
            true => None,
            false => starting::best_call(lab, own.as_ref().unwrap_or(assigned))?,
        };
        let failing_when_called = match &called {
            Some(called) => self.try_every_size(called)?,
            None => None,
        };
        match (failing, failing_when_called) {
            (Some(failing), _) if self.facts.solves.is_some() => self.mend(&failing, Goal::Caller),
            (None, _) if self.facts.solves.is_some() => self.mend_crash_before_recursion(assigned),
            (Some(failing), _) => self.mend(&failing, Goal::Moves),
            (None, Some(failing)) => {
                self.facts.failed_job = self.failed_job(&failing)?;
                self.mend(&failing, Goal::Moves)
            }
            (None, None) => self.mend_crash_before_recursion(assigned),
        }
    }

    /// Notes that the recursion solves every size, if it does. Otherwise returns
    /// the run with wrong moves that tells most.
    fn try_every_size(&mut self, setup: &Setup) -> Result<Option<Rc<Run>>, RunFailure> {
        let lab = self.lab;
        // Only a script can be recorded quickly enough for the larger sizes.
        let largest = match (&setup.reading.from, lab.submission.language) {
            (MovesFrom::Output, _) => DiskCount::MAX,
            (_, Some(Language::Python)) => MAX_DISKS,
            _ => SMALL_SIZE,
        };
        let larger = lab
            .assignment
            .sizes()
            .filter(|&disks| disks > SMALL_SIZE && disks <= largest);
        let sizes: Vec<DiskCount> = [3, 4, 2, 1]
            .map(DiskCount::clamped)
            .into_iter()
            .chain(larger)
            .collect();
        let mut runs: Vec<Rc<Run>> = Vec::new();
        for disks in sizes {
            let run = lab.run(setup, disks)?;
            // A wrong move that was printed is the program's own, but a crash or a full list may not be.
            let has_printed_wrong_move = setup.reading.from != MovesFrom::Lists
                && matches!(run.progress(), Progress::WrongAfter(_));
            let has_outgrown_it = disks > TELLING_SIZE
                && setup.outgrows(disks)
                && run.solved().is_none()
                && !has_printed_wrong_move;
            if has_outgrown_it {
                continue;
            }
            if run.solved().is_none() && disks <= SMALL_SIZE {
                return Ok(Some(run));
            }
            runs.push(run);
        }
        runs.sort_by_key(|run| run.disks());
        let trace = lab.trace(setup, TELLING_SIZE)?;
        if let Some(Origin::Recursion(origin)) = trace
            .as_ref()
            .and_then(|trace| Origin::of_moves(trace.whole()?))
        {
            self.facts.solves = RecursionSolves::of(&origin, &runs);
        }
        let is_explained = self.facts.solves.is_some();
        Ok(runs
            .into_iter()
            .find(|run| run.solved().is_none() && !is_explained))
    }

    /// Whether the recursion was given this run's tower, and went wrong inside it.
    fn is_started_rightly(&self, failing: &Run) -> Result<bool, RunFailure> {
        let trace = self
            .lab
            .trace(&failing.setup, failing.disks().min(SMALL_SIZE))?;
        let Some(trace) = trace.filter(|trace| trace.recursions.starts.len() == 1) else {
            return Ok(false);
        };
        let findings = &trace.analysis.findings;
        let is_endless = failing.end == End::CutByUs
            || matches!(
                failing.failure(),
                Some(RunFailure::Time(_) | RunFailure::Moves(_))
            );
        // With moves, it could be the caller that never ends. No solution needs this many calls.
        let most_calls = 3_usize.pow(u32::from(trace.run.disks().get()) + 2);
        let is_endless_inside = is_endless
            && (!failing.has_moves()
                || trace.recursions.self_calls(trace.recursions.starts[0]) > most_calls);
        let has_tower = findings
            .first_job
            .and_then(|job| job.tower())
            .is_some_and(|tower| tower.disks() == trace.run.disks());
        // The job does not show it if the caller has named one peg twice.
        let has_own_pegs = trace.first_texts().iter().all_unique();
        let is_wrong_inside = findings
            .mismatches
            .iter()
            .any(|mismatch| trace.sources().is_in_recursion(mismatch.line));
        Ok((has_tower && has_own_pegs && is_wrong_inside)
            || (is_endless_inside && trace.first_count() == Some(trace.run.disks())))
    }

    fn failed_job(&self, failing: &Run) -> Result<Option<CallFailedJob>, RunFailure> {
        if failing.disks() > SMALL_SIZE {
            return Ok(None);
        }
        let trace = self.lab.trace(&failing.setup, failing.disks())?;
        let Some(trace) = trace else {
            return Ok(None);
        };
        // A file with no `main` cannot be run as it is written.
        let written = unless_stopped(self.lab.run(&Setup::default(), TELLING_SIZE))?;
        Ok(CallFailedJob::of_tower(failing, &trace, written.as_deref()))
    }

    /// The moves are right. The goal peg, a number, the count or the ending may not be.
    fn mend_around_right_moves(&mut self, own: &Setup) -> Result<(), RunFailure> {
        let lab = self.lab;
        let sizes = [TELLING_SIZE].into_iter().chain(lab.assignment.sizes());
        for disks in
            sizes.filter(|&disks| disks <= SMALL_SIZE || own.reading.from == MovesFrom::Output)
        {
            let run = lab.run(own, disks)?;
            if mending::has_nothing_to_mend(lab, &run) {
                continue;
            }
            let report = run.moves.report();
            let has_wrong_numbers = run
                .solved()
                .is_some_and(|tower| !run.moves.has_true_numbers(tower));
            if report.is_some_and(|report| matches!(report.verdict, ListVerdict::WrongPeg(_))) {
                // Its parameters' names may say that it is the function that has the pegs the wrong way round.
                self.facts.mended = mending::search(lab, &run, Goal::NamedPegs)?;
                if self.facts.mended.is_some() {
                    self.facts.solves = None;
                    return Ok(());
                }
            }
            let goal = match report {
                Some(report) if report.wrong_count.is_some() => Goal::Count,
                _ if has_wrong_numbers => Goal::Moves,
                _ => Goal::Caller,
            };
            return self.mend(&run, goal);
        }
        Ok(())
    }

    fn mend_crash_before_recursion(&mut self, assigned: &Setup) -> Result<(), RunFailure> {
        match unless_stopped(
            self.lab
                .run(&assigned.with_reading(Reading::default()), TELLING_SIZE),
        )? {
            Some(run)
                if matches!(run.failure(), Some(RunFailure::Crash(_)))
                    && self.facts.solves.is_some() =>
            {
                self.mend(&run, Goal::Caller)
            }
            _ => Ok(()),
        }
    }

    fn mend(&mut self, failing: &Rc<Run>, goal: Goal) -> Result<(), RunFailure> {
        let lab = self.lab;
        let sources = lab.sources(&failing.setup);
        let is_puzzle =
            failing.has_moves() || puzzle_signs::is_in_text(&sources, failing.options());
        if !is_puzzle {
            return Ok(());
        }
        let trace = lab.trace(&failing.setup, failing.disks().min(SMALL_SIZE))?;
        let never_ran = trace
            .as_ref()
            .and_then(|trace| Remark::never_ran(trace.whole()?));
        // An output that cannot be read may be right, so no edit is made only to please the reader.
        let may_be_right = !failing.has_moves()
            && !self.facts.cases.iter().any(CaseResult::has_moves)
            && failing.end == End::Exited
            && !failing.output.is_empty()
            && failing.setup.reading.from != MovesFrom::Lists
            && (never_ran.is_none() || failing.output.split(|&byte| byte == b'\n').count() > 3);
        let goal = if goal == Goal::Moves && may_be_right {
            Goal::Slips
        } else {
            goal
        };
        self.facts.mended = mending::search(lab, failing, goal)?;

        // A start of our own making that led to nothing may itself be the mistake.
        let has_led_to_something = self.facts.mended.is_some() || self.facts.failed_job.is_some();
        if failing.setup.start == Start::Assigned || has_led_to_something {
            let is_told = self
                .facts
                .same_moves
                .as_ref()
                .is_some_and(|same| same.failure().is_some())
                || self
                    .facts
                    .failed_job
                    .as_ref()
                    .is_some_and(CallFailedJob::is_endless);
            let remarks = &mut self.facts.remarks;
            remarks.extend(Remark::outcome(failing).filter(|_| has_led_to_something && !is_told));
            remarks.extend(never_ran.filter(|_| matches!(goal, Goal::Moves | Goal::Slips)));
            remarks.extend(trace.as_deref().and_then(Remark::last_line));
            if self.facts.mended.is_none() && self.facts.solves.is_none() {
                remarks.extend(trace.as_deref().and_then(Remark::unused_result));
            }
        }
        Ok(())
    }

    fn add_warnings(&mut self, setup: &Setup) -> Result<(), RunFailure> {
        if self.lab.assignment.options.command.is_none() {
            let warnings = self
                .lab
                .warnings(setup)?
                .into_iter()
                .unique_by(|warning| warning.line);
            self.facts
                .remarks
                .extend(warnings.take(MAX_WARNINGS).map(Remark::warning));
        }
        Ok(())
    }

    fn add_last_remarks(&mut self, failing: &Run) -> Result<(), RunFailure> {
        let (lab, facts) = (self.lab, &mut self.facts);
        if facts.solves.is_some() && facts.mended.is_none() && failing.failure().is_none() {
            return Ok(());
        }
        // Warnings add little to a fix, and only a C compiler gives them quickly.
        if facts.mended.is_none() || lab.submission.language == Some(Language::C) {
            self.add_warnings(&failing.setup)?;
        }
        let facts = &mut self.facts;
        if facts.mended.is_none() && facts.solves.is_none() && facts.same_moves.is_none() {
            facts.remarks.extend(Remark::first_lines(
                &*lab.run(&failing.setup, TELLING_SIZE)?,
            ));
        }
        Ok(())
    }
}
