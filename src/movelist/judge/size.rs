//! How many disks a list is meant for. This counts; it does not try sizes to see which is legal.

use crate::movelist::Attempt;
use crate::puzzle::{Disk, DiskCount, Peg};

/// Where the number of disks came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Basis {
    Given,
    Stated { line: u64 },
    Board { line: u64 },
    LargestNamed,
    StatedCount,
    MoveCount,
    TakenFromSource,
}

#[derive(Clone, Copy)]
pub struct Tally {
    moves: u64,
    source: Peg,
    largest: Option<Disk>,
    /// Arrivals less departures, for each peg.
    gains: [i64; 3],
    deepest: i64,
    unnamed: bool,
    /// Then where its disks end says nothing, and its length says more.
    pub is_illegal: bool,
}

impl Tally {
    pub fn new(source: Peg) -> Tally {
        Tally {
            moves: 0,
            source,
            largest: None,
            gains: [0; 3],
            deepest: 0,
            unnamed: false,
            is_illegal: false,
        }
    }

    pub fn add(&mut self, attempt: Attempt) {
        self.moves += 1;
        self.largest = self.largest.max(attempt.disk);
        self.unnamed |= attempt.disk.is_none();
        self.gains[attempt.from.index()] -= 1;
        self.gains[attempt.to.index()] += 1;
        self.deepest = self.deepest.max(-self.gains[self.source.index()]);
    }

    pub fn largest_named(&self) -> Option<DiskCount> {
        self.largest.map(Disk::and_smaller)
    }

    fn taken(&self) -> DiskCount {
        DiskCount::clamped(u8::try_from(self.deepest).unwrap_or(u8::MAX))
    }

    /// How many disks it has taken, if they are all piled on one other peg.
    pub fn moved_whole(&self) -> Option<DiskCount> {
        let mut gains = self.gains;
        gains.sort_unstable();
        (self.deepest > 0
            && gains == [-self.deepest, 0, self.deepest]
            && self.gains[self.source.index()] < 0)
            .then(|| self.taken())
    }
}

/// `stated_count` is the number of moves that the list says it has. With no `goal`, either peg will
/// do.
pub fn assume(tally: &Tally, stated_count: Option<u64>, goal: Option<Peg>) -> (DiskCount, Basis) {
    let (taken, named, counted) = (tally.taken(), tally.largest_named(), disks_for(tally.moves));
    // A list that ends with all that it took piled on the goal is about that many disks.
    let is_whole =
        tally.moved_whole().is_some() && goal.is_none_or(|goal| tally.gains[goal.index()] > 0);
    let stated = stated_count
        .filter(|&count| count > tally.moves && !is_whole)
        .and_then(disks_for);
    match (stated, named, counted) {
        (Some(disks), ..) if named < Some(disks) => (disks, Basis::StatedCount),
        (_, Some(disks), counted)
            if (!tally.unnamed || Some(disks) >= counted.or(Some(taken)))
                && !(tally.is_illegal && counted > Some(disks)) =>
        {
            (disks, Basis::LargestNamed)
        }
        (_, _, Some(disks)) if !is_whole || taken >= disks || tally.is_illegal => {
            (disks, Basis::MoveCount)
        }
        _ => (taken, Basis::TakenFromSource),
    }
}

/// The n for which this is 2^n - 1.
fn disks_for(moves: u64) -> Option<DiskCount> {
    DiskCount::new(moves.trailing_ones() as u8)
        .filter(|_| moves.count_ones() == moves.trailing_ones())
}
