//! How a list writes its moves, settled once from its first lines and then held to.

use super::naming::{self, Naming};
use super::parse::item::{Item, Record};
use super::parse::token::Label;
use super::shape::{Meaning, Named, Shape};
use super::{Cause, Unreadable};
use crate::movelist::{Attempt, Source};
use crate::puzzle::{Disk, Tower};

pub struct ListForm {
    pub shape: Shape,
    pub naming: Naming,
    pub disks_from_zero: bool,
    /// Every move says `1 disk`, which counts the disks and does not name one.
    ones_are_counts: bool,
}

impl ListForm {
    pub fn infer(
        sample: &[(Item, Source)],
        given: Option<Naming>,
        tower: Tower,
    ) -> Result<ListForm, Unreadable> {
        let records: Vec<(&Record, &Source)> = sample
            .iter()
            .filter_map(
                |(item, source)| if let Item::Record(record) = item { Some((record, source)) } else { None },
            )
            .collect();
        let shape = Shape::infer(sample, &records)?;
        let mut moves: Vec<(Named, &Record, &Source)> = Vec::new();
        for &(record, source) in &records {
            if let Ok(Meaning::Move(named)) = shape.read(record, moves.is_empty()) {
                moves.push((named, record, source));
            }
        }
        let labels: Vec<Label> = moves.iter().flat_map(|(named, ..)| [named.from, named.to]).collect();
        let naming = match given {
            Some(naming) => naming,
            None => Naming::choose(&labels, tower)
                .map_err(|cause| Unreadable { cause, source: moves.first().map(|found| found.2.clone()) })?,
        };
        Ok(ListForm {
            naming,
            disks_from_zero: moves.iter().any(|(named, ..)| named.disk == Some(0)),
            ones_are_counts: moves.len() > 1
                && moves.iter().all(|(named, record, _)| record.disk_may_be_a_count && named.disk == Some(1)),
            shape,
        })
    }

    pub fn read(&self, record: &Record, is_first: bool) -> Result<Meaning<Attempt>, Cause> {
        let named = match self.shape.read(record, is_first)? {
            Meaning::Move(named) => named,
            Meaning::Title => return Ok(Meaning::Title),
            Meaning::Nothing => return Ok(Meaning::Nothing),
        };
        let peg = |label: Label| self.naming.peg(label).ok_or_else(|| Cause::UnknownPeg(naming::name(label)));
        let disk = |number: u64| {
            let number = number.saturating_add(self.disks_from_zero.into());
            u8::try_from(number).ok().and_then(Disk::new).ok_or(Cause::BadDisk)
        };
        let (from, to) = (peg(named.from)?, peg(named.to)?);
        let is_count = self.ones_are_counts && named.disk == Some(1);
        Ok(Meaning::Move(Attempt { disk: named.disk.filter(|_| !is_count).map(disk).transpose()?, from, to }))
    }
}
