//! The recursion gives the shortest solution, to some other peg, at each of some sizes. Or it
//! passes all the teacher's own cases.

use std::rc::Rc;

use itertools::Itertools;

use super::{CaseResult, MovesFromRecursion, spans};
use crate::i18n::Lang;
use crate::puzzle::DiskCount;
use crate::student::lab::{Assignment, Progress, Run, Setup, TELLING_SIZE};
use crate::student::runner::RunFailure;
use crate::student::trace::MovesFrom;

#[derive(Debug)]
pub struct RecursionSolves {
    setup: Setup,
    /// It is empty for the teacher's own cases.
    sizes: Vec<DiskCount>,
}

impl RecursionSolves {
    /// `runs` are in ascending order. The larger ones may show no moves, or too few,
    /// as when a program refuses a size or its printing is cut. They are then not named.
    pub fn of(origin: &MovesFromRecursion, runs: &[Rc<Run>]) -> Option<RecursionSolves> {
        // A recursion that goes on for ever after the last move may be a menu's, so it gets neither praise nor blame.
        let is_sound = |run: &Rc<Run>| {
            run.setup == *origin.setup()
                && run.failure() != Some(&RunFailure::Overflow)
                && !matches!(run.progress(), Progress::WrongAfter(_))
        };
        let solved = runs.iter().map_while(|run| run.solved()).collect_vec();
        let has_one_route = solved
            .iter()
            .map(|tower| (tower.source(), tower.dest()))
            .all_equal();
        let sizes = solved.iter().map(|tower| tower.disks()).collect_vec();
        let is_enough = sizes.last() > Some(&TELLING_SIZE)
            || (sizes.len() == runs.len() && sizes.last() == Some(&TELLING_SIZE));
        (runs.iter().all(is_sound) && has_one_route && is_enough).then(|| RecursionSolves {
            setup: origin.setup().clone(),
            sizes,
        })
    }

    /// `runs` has one for each of the assignment's own cases.
    pub fn of_cases(
        origin: &MovesFromRecursion,
        runs: &[Rc<Run>],
        assignment: &Assignment,
    ) -> Option<RecursionSolves> {
        let passes = |run: &Rc<Run>| {
            run.setup == *origin.setup() && CaseResult::passes(run, assignment.requirements)
        };
        let is_whole = runs.iter().map(|run| &run.case).eq(&assignment.cases);
        (is_whole && runs.iter().all(passes)).then(|| RecursionSolves {
            setup: origin.setup().clone(),
            sizes: Vec::new(),
        })
    }

    pub fn sentence(&self, lang: Lang) -> String {
        if self.sizes.is_empty() {
            return lang.recursion_passes_cases();
        }
        let mut sentence = lang.recursion_right(&spans(&self.sizes, lang));
        if self.setup.reading.from == MovesFrom::Lists {
            sentence = format!("{sentence} {}", lang.seen_on_lists());
        }
        self.setup.tell(None, sentence, lang)
    }
}
