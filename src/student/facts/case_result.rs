//! How the program did on one case, started as the assignment starts it.
//! Verdicts come from these.

use std::sync::Arc;

use super::shortfall::{self, Shortfall};
use crate::i18n::{Lang, quotable};
use crate::movelist::Attempt;
use crate::movelist::judge::{ListVerdict, Report, judge};
use crate::movelist::read::{Cause, Unreadable};
use crate::puzzle::{Board, Move, Peg, Tower};
use crate::student::lab::{Answer, Case, Difference, End, Moves, Requirements, Run};
use crate::student::runner::{CallResult, Returned, RunFailure};

#[derive(Debug)]
pub struct CaseResult {
    case: Case,
    failure: Option<CaseFailure>,
    has_moves: bool,
    is_silent: bool,
    /// What the output had to be read from, besides the pegs.
    has_disk_numbers: bool,
    has_count: bool,
}

#[derive(Debug)]
pub enum CaseFailure {
    /// With the move that leaves the solution, if that is before the one that the report names.
    Moves(Arc<Report>, Option<Departure>),
    Unreadable(Arc<Unreadable>),
    Run(RunFailure),
    Unmet(Shortfall),
    /// It is not what the teacher's own case says.
    Differs(Difference),
}

/// The first move that is not the shortest solution's, though it may be legal.
#[derive(Debug)]
pub struct Departure {
    number: usize,
    made: Attempt,
    due: Move,
    /// As it is before that move.
    board: Board,
}

impl CaseResult {
    /// `None` for a run that we cut short, or that no assignment could make.
    pub fn of(run: &Run, requirements: Requirements) -> Option<CaseResult> {
        if !run.setup.is_as_assigned() || run.end == End::CutByUs {
            return None;
        }
        let report = run.moves.report();
        Some(CaseResult {
            case: run.case.clone(),
            failure: CaseFailure::of(run, requirements),
            has_moves: report.is_some(),
            is_silent: run.output.trim_ascii().is_empty(),
            has_disk_numbers: run.moves.made.iter().all(|made| made.disk.is_some()),
            has_count: report.is_some_and(|report| report.states_count),
        })
    }

    pub fn passes(run: &Run, requirements: Requirements) -> bool {
        CaseResult::of(run, requirements).is_some_and(|result| result.failure.is_none())
    }

    pub fn case(&self) -> &Case {
        &self.case
    }

    pub fn failure(&self) -> Option<&CaseFailure> {
        self.failure.as_ref()
    }

    pub fn has_moves(&self) -> bool {
        self.has_moves
    }

    /// It printed nothing at all.
    pub fn is_silent(&self) -> bool {
        self.is_silent
    }

    /// What of the output was checked, for a pass.
    pub fn what_was_read(&self, lang: Lang) -> String {
        match (self.has_disk_numbers, self.has_count) {
            (true, true) => lang.read_pegs_disks_count(),
            (true, false) => lang.read_pegs_disks(),
            (false, true) => lang.read_pegs_count(),
            (false, false) => lang.read_pegs(),
        }
    }
}

/// An illegal move comes first, then a crash or a limit, then the rest.
fn failure_by_rules(run: &Run, requirements: Requirements) -> Option<CaseFailure> {
    let shortfall = shortfall(run, requirements);
    let in_moves = || CaseFailure::in_moves(&run.moves);
    let is_illegal = run
        .moves
        .report()
        .is_some_and(|report| matches!(report.verdict, ListVerdict::Illegal(..)));
    let reads_moves = requirements.wants_moves() && !requirements.is_exact && shortfall.is_none();
    if reads_moves && is_illegal {
        return in_moves();
    }
    if let Some(failure) = run.failure() {
        return Some(CaseFailure::Run(failure.clone()));
    }
    if !reads_moves {
        return shortfall.map(CaseFailure::Unmet);
    }
    let is_flat = requirements.answer != Some(Answer::Returned)
        || run
            .moves
            .report()
            .is_some_and(|report| report.moves == shortfall::item_count(&run.output) as u64);
    in_moves().or((!is_flat).then_some(CaseFailure::Unmet(Shortfall::NotFlat)))
}

fn shortfall(run: &Run, requirements: Requirements) -> Option<Shortfall> {
    let first = run.call_results.first();
    match requirements.answer {
        Some(Answer::Count) => {
            let returned = first.map_or(&Returned::Nothing, |result| &result.returned);
            return shortfall::against_count(&run.output, returned, run.disks());
        }
        Some(Answer::Returned) => return shortfall::against_returned_list(&run.call_results),
        Some(Answer::Printed) => {
            if let Some(CallResult {
                returned: Returned::List(text) | Returned::Other(text),
                ..
            }) = first
                && run.moves.report().is_none()
                && judge(&text[..], run.options(), Some(run.disks()), |_| {}).is_ok()
            {
                return Some(Shortfall::NotPrinted);
            }
        }
        None => {}
    }
    requirements
        .is_exact
        .then(|| shortfall::against_judge(&run.output, run.options(), run.disks()))?
}

impl CaseFailure {
    /// `None` if the run meets its case.
    pub fn of(run: &Run, requirements: Requirements) -> Option<CaseFailure> {
        match (run.case.own(), run.failure()) {
            (None, _) => failure_by_rules(run, requirements),
            (Some(_), Some(failure)) => Some(CaseFailure::Run(failure.clone())),
            (Some(case), None) => case
                .due
                .difference(&run.output, &run.outcome)
                .map(CaseFailure::Differs),
        }
    }

    /// `None` for a failure in the moves, which takes a board to tell.
    pub fn brief_sentence(&self, lang: Lang) -> Option<String> {
        match self {
            CaseFailure::Moves(..) | CaseFailure::Unreadable(_) => None,
            CaseFailure::Run(failure) => Some(failure.sentence(None, lang)),
            CaseFailure::Unmet(shortfall) => Some(shortfall.sentence(lang)),
            CaseFailure::Differs(difference) => Some(difference.sentence(None, lang)),
        }
    }

    /// `None` if they are the shortest solution.
    pub(super) fn in_moves(moves: &Moves) -> Option<CaseFailure> {
        match &moves.judged {
            Ok(report) if report.verdict == ListVerdict::Optimal => None,
            Ok(report) => Some(CaseFailure::Moves(
                Arc::clone(report),
                Departure::of(moves, report),
            )),
            Err(fault) => Some(CaseFailure::Unreadable(Arc::clone(fault))),
        }
    }

    pub fn has_no_moves(&self) -> bool {
        matches!(self, CaseFailure::Unreadable(fault) if matches!(fault.cause, Cause::NoMoves))
    }
}

impl Departure {
    fn of(moves: &Moves, report: &Report) -> Option<Departure> {
        let ListVerdict::Illegal(illegal, _) = &report.verdict else {
            return None;
        };
        // A solution to the other peg leaves this one at its first move, though no move of it is a mistake.
        let tower = report.tower;
        let other = Tower::between(tower.disks(), tower.source(), tower.aux());
        let good = moves.following(tower);
        if report.skipped > 0
            || good as u64 + 1 >= illegal.number
            || moves.following(other) > good + 1
        {
            return None;
        }
        let mut board = tower.start();
        for made in &moves.made[..good] {
            board.move_top(made.from, made.to).ok()?;
        }
        let (made, due) = (*moves.made.get(good)?, board.best_move(tower.dest())?);
        ((made.from, made.to) != (due.from, due.to)).then_some(Departure {
            number: good + 1,
            made,
            due,
            board,
        })
    }

    pub fn number(&self) -> usize {
        self.number
    }

    pub fn board(&self) -> Board {
        self.board
    }

    /// `names` are the student's own for A, B and C.
    pub fn sentence(&self, names: &[String; 3], lang: Lang) -> String {
        let route = |from: Peg, to: Peg| {
            format!(
                "{} -> {}",
                quotable(&names[from.index()]),
                quotable(&names[to.index()])
            )
        };
        lang.move_leaves_solution(
            self.number,
            &route(self.made.from, self.made.to),
            &route(self.due.from, self.due.to),
        )
    }
}
