//! The program makes the same moves when it is given different numbers.

use std::rc::Rc;

use itertools::Itertools;

use super::{CaseFailure, spans};
use crate::i18n::Lang;
use crate::movelist::judge::ListVerdict;
use crate::puzzle::DiskCount;
use crate::student::lab::{End, Run, Trace};
use crate::student::runner::RunFailure;

#[derive(Debug)]
pub struct SameMoves {
    sizes: Vec<DiskCount>,
    /// The tower that those moves are for.
    own: Option<DiskCount>,
    /// How they fail with that tower.
    failure: Option<CaseFailure>,
    /// The runs did not end, so only their first moves are known.
    is_partial: bool,
}

impl SameMoves {
    /// The runs among `others` that make the moves of `failing`, with that one.
    pub fn alike<'a>(failing: &'a Rc<Run>, others: &'a [Rc<Run>]) -> Vec<&'a Rc<Run>> {
        let is_alike = |run: &&Rc<Run>| {
            let (own, other) = (&failing.moves.made, &run.moves.made);
            let shared = own.len().min(other.len());
            let were_stopped = shared > 0 && was_stopped(failing) && was_stopped(run);
            run.setup == failing.setup
                && (own == other || (were_stopped && own[..shared] == other[..shared]))
        };
        let alike = others
            .iter()
            .chain([failing])
            .filter(is_alike)
            .unique_by(|run| run.disks());
        alike.sorted_by_key(|run| run.disks()).collect()
    }

    /// `traces` are of two of the runs that are alike. A bug can give the same
    /// moves too, as an early `return` does, so they must show the same first call.
    pub fn of(
        failing: &Rc<Run>,
        others: &[Rc<Run>],
        traces: Option<[&Trace; 2]>,
    ) -> Option<SameMoves> {
        let sizes: Vec<DiskCount> = SameMoves::alike(failing, others)
            .iter()
            .map(|run| run.disks())
            .collect();
        if sizes.len() < 2 || !failing.has_moves() {
            return None;
        }
        let solved = failing
            .moves
            .solved()
            .filter(|&tower| failing.moves.has_true_numbers(tower))
            .map(|tower| tower.disks());
        let count = failing.moves.made.len() + 1;
        let by_count = DiskCount::new(count.ilog2() as u8).filter(|_| count.is_power_of_two());
        let report = failing.moves.report();
        let has_other_moves = failing.has_other_runs
            || report.is_some_and(|report| report.skipped > 0 || report.run.1 > 1);
        let own = match traces.filter(|[one, _]| !one.recursions.starts.is_empty()) {
            _ if has_other_moves => None,
            _ if solved > Some(DiskCount::ONE) => solved,
            Some([one, other]) if one.first_texts() == other.first_texts() => one
                .first_count()
                .filter(|_| one.recursions.starts.len() == 1),
            None if by_count > Some(DiskCount::ONE) || (solved.is_some() && !failing.has_read) => {
                by_count
            }
            _ => return None,
        };
        Some(SameMoves {
            sizes,
            own,
            failure: own.and_then(|own| failure_with(failing, own)),
            is_partial: was_stopped(failing),
        })
    }

    pub fn sizes(&self) -> &[DiskCount] {
        &self.sizes
    }

    pub fn own_size(&self) -> Option<DiskCount> {
        self.own
    }

    /// How the program fails with its own tower, if it does.
    pub fn failure(&self) -> Option<(DiskCount, &CaseFailure)> {
        self.own.zip(self.failure.as_ref())
    }

    pub fn sentence(&self, lang: Lang) -> String {
        let sizes = spans(&self.sizes, lang);
        let same = if self.is_partial {
            lang.same_first_moves(&sizes)
        } else {
            lang.same_moves(&sizes)
        };
        match self.own {
            Some(own) => format!("{same} {}", lang.moves_are_for(own)),
            None => same,
        }
    }
}

fn was_stopped(run: &Run) -> bool {
    matches!(
        run.end,
        End::CutByUs
            | End::Failed(RunFailure::Time(_) | RunFailure::Moves(_) | RunFailure::Output(_))
    )
}

fn failure_with(run: &Run, own: DiskCount) -> Option<CaseFailure> {
    let moves = run.moves_for(own);
    let is_illegal = moves
        .report()
        .is_some_and(|report| matches!(report.verdict, ListVerdict::Illegal(..)));
    // It may start on any peg that it likes.
    let is_solved = moves
        .solved()
        .is_some_and(|tower| moves.has_true_numbers(tower));
    let has_wrong_count = moves
        .report()
        .is_some_and(|report| report.verdict == ListVerdict::WrongCount);
    match run.failure() {
        _ if is_illegal && !is_solved => CaseFailure::in_moves(&moves),
        _ if was_stopped(run) => None,
        Some(failure) => Some(CaseFailure::Run(failure.clone())),
        None if is_solved && !has_wrong_count => None,
        None => CaseFailure::in_moves(&moves),
    }
}
