use std::fmt;

/// A disk, numbered by size: disk 1 is the smallest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Disk(u8);

impl Disk {
    /// Disk 1.
    pub const SMALLEST: Disk = Disk(1);

    /// The disk with this number, from 1 to 100.
    pub fn new(number: u8) -> Option<Disk> {
        DiskCount::new(number).map(DiskCount::largest)
    }

    /// Its number.
    pub const fn get(self) -> u8 {
        self.0
    }

    /// This disk and all the smaller ones.
    pub(crate) const fn and_smaller(self) -> DiskCount {
        DiskCount(self.0)
    }

    /// The disk's index in a table that starts with disk 1.
    pub(crate) const fn index(self) -> usize {
        self.0 as usize - 1
    }

    pub(super) const fn bit(self) -> u128 {
        1 << self.index()
    }

    pub(super) fn smallest_in(bits: u128) -> Option<Disk> {
        (bits != 0).then(|| Disk(bits.trailing_zeros() as u8 + 1))
    }
}

/// How many disks there are, from 1 to 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct DiskCount(u8);

impl DiskCount {
    /// A single disk.
    pub const ONE: DiskCount = DiskCount(1);
    /// The most that a board holds.
    pub const MAX: DiskCount = DiskCount(100);

    /// That many disks, if it is from 1 to 100.
    pub const fn new(count: u8) -> Option<DiskCount> {
        if count >= 1 && count <= Self::MAX.0 {
            Some(DiskCount(count))
        } else {
            None
        }
    }

    /// The count as a number.
    pub const fn get(self) -> u8 {
        self.0
    }

    /// The disk at the bottom of a tower of this many.
    pub const fn largest(self) -> Disk {
        Disk(self.0)
    }

    /// One disk fewer, unless this is the only one.
    pub const fn fewer(self) -> Option<DiskCount> {
        DiskCount::new(self.0 - 1)
    }

    /// 2^n - 1: the fewest moves that take a tower of this many to another peg.
    pub const fn fewest_moves(self) -> u128 {
        (1 << self.0) - 1
    }

    /// The disks, smallest first.
    pub fn iter(self) -> impl DoubleEndedIterator<Item = Disk> + ExactSizeIterator {
        (1..=self.0).map(Disk)
    }

    /// That many disks, or the nearest count that a board can hold.
    pub(crate) const fn clamped(count: u8) -> DiskCount {
        match DiskCount::new(count) {
            Some(disks) => disks,
            None if count == 0 => DiskCount::ONE,
            None => DiskCount::MAX,
        }
    }

    pub(super) const fn bits(self) -> u128 {
        (1 << self.0) - 1
    }
}

impl fmt::Display for Disk {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl fmt::Display for DiskCount {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}
