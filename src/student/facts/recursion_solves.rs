//! The recursion gives the shortest solution, to some other peg, at each of some sizes.

use std::rc::Rc;

use itertools::Itertools;

use super::{MovesFromRecursion, spans};
use crate::i18n::Lang;
use crate::puzzle::DiskCount;
use crate::student::lab::{Progress, Run, Setup, TELLING_SIZE};
use crate::student::runner::RunFailure;
use crate::student::trace::MovesFrom;

#[derive(Debug)]
pub struct RecursionSolves {
    setup: Setup,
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

    pub fn sentence(&self, lang: Lang) -> String {
        let mut sentence = lang.recursion_right(&spans(&self.sizes, lang));
        if self.setup.reading.from == MovesFrom::Lists {
            sentence = format!("{sentence} {}", lang.seen_on_lists());
        }
        self.setup.tell(None, sentence, lang)
    }
}
