//! Whether what is due of the teacher's own cases is moves on three pegs.

use itertools::Itertools;

use super::{Assignment, OwnCase};
use crate::movelist::judge::{ListVerdict, judge};
use crate::movelist::read::{Cause, Options};
use crate::puzzle::{DiskCount, Peg, Tower};
use crate::recording::MAX_DISKS;
use crate::student::runner::Data;

/// A longer result is for more disks than the board has.
const MOST_BYTES: usize = 1 << 20;

impl Assignment {
    /// The tower that a case's due moves carry to another peg. One move is any two numbers, so
    /// some case must move more disks. And no case may break a rule, or use a fourth peg.
    pub fn tower_of(&self, case: &OwnCase) -> Option<Tower> {
        let towers = self.own_cases().filter_map(|case| self.read_tower(case));
        let towers: Vec<Tower> = towers.collect::<Option<_>>()?;
        let is_puzzle = towers.iter().any(|tower| tower.disks() > DiskCount::ONE);
        self.read_tower(case)?
            .filter(|tower| is_puzzle && tower.disks() <= MAX_DISKS)
    }

    /// `None` if it has no moves, and `Some(None)` if its moves carry no tower.
    fn read_tower(&self, case: &OwnCase) -> Option<Option<Tower>> {
        let items = case
            .due
            .returns
            .iter()
            .flat_map(|value| value.0.as_array())
            .flatten();
        let returned = items.map(|item| {
            item.as_str()
                .map_or_else(|| Data(item.clone()).to_string(), str::to_owned)
        });
        let text = case.due.prints.iter().cloned().chain(returned).join("\n");
        if text.len() > MOST_BYTES {
            return None;
        }
        let routes = Peg::ALL.into_iter().cartesian_product(Peg::ALL);
        for tower in routes.filter_map(|(source, dest)| Tower::new(DiskCount::ONE, source, dest)) {
            let options = Options {
                tower,
                any_goal: false,
                ..self.reading.clone()
            };
            match judge(text.as_bytes(), &options, None, |_| {}) {
                Ok(report)
                    if matches!(
                        report.verdict,
                        ListVerdict::Optimal | ListVerdict::Longer(_)
                    ) =>
                {
                    return Some(Some(report.tower));
                }
                Err(fault) if matches!(fault.cause, Cause::NoMoves) => return None,
                _ => {}
            }
        }
        Some(None)
    }
}
