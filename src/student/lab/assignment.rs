//! What a program is asked to do.

use std::sync::Arc;

use super::{Case, OwnCase, Solution};
use crate::movelist::read::Options;
use crate::puzzle::DiskCount;
use crate::student::runner::{RunOptions, TRIAL_DISKS};

#[derive(Clone)]
pub struct Assignment {
    /// Either all are towers, in ascending order, or all are the teacher's own.
    pub cases: Vec<Case>,
    pub options: RunOptions,
    pub reading: Options,
    pub requirements: Requirements,
    pub solution: Option<Arc<Solution>>,
    /// A fix may take a part of the solution, since students are to be shown their fixes.
    pub may_borrow: bool,
}

/// What it asks beyond the right moves.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Requirements {
    pub answer: Option<Answer>,
    /// The output must be an online judge's, to the letter.
    pub is_exact: bool,
    pub must_recurse: bool,
    /// A right recursion passes, whatever else is so.
    pub is_lenient: bool,
    /// A right recursion earns at least this.
    pub recursion_points: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Printed,
    Returned,
    Count,
}

impl Requirements {
    pub fn wants_moves(self) -> bool {
        self.answer != Some(Answer::Count)
    }
}

impl Assignment {
    /// The numbers of disks, if the puzzle's rules say what is right.
    pub fn sizes(&self) -> impl DoubleEndedIterator<Item = DiskCount> + Clone {
        let towers = self.cases.iter().filter(|case| case.own().is_none());
        towers.map(Case::disks)
    }

    pub fn own_cases(&self) -> impl Iterator<Item = &OwnCase> + Clone {
        self.cases.iter().filter_map(Case::own)
    }

    pub fn has_own_cases(&self) -> bool {
        self.own_cases().next().is_some()
    }

    /// The case that shows which file of a folder is the program, and how it takes its number.
    pub fn trial_case(&self) -> Case {
        let cost = |case: &OwnCase| {
            let distance = case.start.size.map(|size| size.abs_diff(TRIAL_DISKS.get()));
            let start = &case.start;
            (
                start.call.is_some(),
                start.input.is_some(),
                case.due.is_nothing(),
                distance,
            )
        };
        let own = self
            .cases
            .iter()
            .filter_map(|case| Some((cost(case.own()?), case)));
        let cheapest = own.min_by_key(|&(cost, _)| cost);
        cheapest.map_or(TRIAL_DISKS.into(), |(_, case)| case.clone())
    }
}
