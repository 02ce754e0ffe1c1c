//! Works out how many disks a list is meant for, by counting. Sizes are never
//! tried to see which makes the moves legal.

use crate::movelist::Attempt;
use crate::puzzle::{Disk, DiskCount, Peg};

/// Where the number of disks came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SizeBasis {
    Given,
    Stated { line: u64 },
    Board { line: u64 },
    LargestNamed,
    StatedCount,
    MoveCount,
    TakenFromSource,
}

/// Counts of a list's moves, which need no board.
#[derive(Clone, Copy)]
pub struct MoveCounts {
    moves: u64,
    source: Peg,
    largest: Option<Disk>,
    /// For each peg, the disks that have arrived less those that have left.
    gains: [i64; 3],
    /// The most disks that have been off the source peg at one time.
    deepest: i64,
    /// Some move did not name its disk.
    unnamed: bool,
    /// The list has an illegal move. Where its disks end up then means nothing,
    /// so its length is trusted more.
    pub is_illegal: bool,
}

impl MoveCounts {
    pub fn new(source: Peg) -> MoveCounts {
        MoveCounts {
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

    /// How many disks the list has taken off the source, if they are now all on
    /// one other peg.
    pub fn moved_whole(&self) -> Option<DiskCount> {
        let mut gains = self.gains;
        gains.sort_unstable();
        (self.deepest > 0
            && gains == [-self.deepest, 0, self.deepest]
            && self.gains[self.source.index()] < 0)
            .then(|| self.taken())
    }
}

/// The likeliest number of disks. `stated_count` is the number of moves that
/// the list says it has. With no `goal`, either peg will do.
pub fn assume(
    counts: &MoveCounts,
    stated_count: Option<u64>,
    goal: Option<Peg>,
) -> (DiskCount, SizeBasis) {
    let taken = counts.taken();
    let named = counts.largest_named();
    let counted = disks_for(counts.moves);
    // A list that ends with all the disks that it moved on the goal is about that
    // many disks.
    let is_whole =
        counts.moved_whole().is_some() && goal.is_none_or(|goal| counts.gains[goal.index()] > 0);
    let stated = stated_count
        .filter(|&count| count > counts.moves && !is_whole)
        .and_then(disks_for);
    match (stated, named, counted) {
        (Some(disks), ..) if named < Some(disks) => (disks, SizeBasis::StatedCount),
        (_, Some(disks), counted)
            if (!counts.unnamed || Some(disks) >= counted.or(Some(taken)))
                && !(counts.is_illegal && counted > Some(disks)) =>
        {
            (disks, SizeBasis::LargestNamed)
        }
        (_, _, Some(disks)) if !is_whole || taken >= disks || counts.is_illegal => {
            (disks, SizeBasis::MoveCount)
        }
        _ => (taken, SizeBasis::TakenFromSource),
    }
}

/// The n for which this many moves is 2^n - 1, if there is one.
fn disks_for(moves: u64) -> Option<DiskCount> {
    if moves.count_ones() != moves.trailing_ones() {
        return None;
    }
    DiskCount::new(moves.trailing_ones() as u8)
}
