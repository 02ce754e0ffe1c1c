use super::{Disk, DiskCount, Move, Peg};

/// Which peg each disk is on.
///
/// A peg holds a set of disks, and their order follows from their sizes, so a
/// board with a larger disk on a smaller one cannot be built.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pegs: [u128; 3],
    disks: DiskCount,
}

impl Board {
    /// All the disks on one peg.
    pub fn stacked(disks: DiskCount, peg: Peg) -> Board {
        let mut pegs = [0; 3];
        pegs[peg.index()] = disks.bits();
        Board { pegs, disks }
    }

    /// The board with disk 1 on the first peg given, disk 2 on the second, and
    /// so on. `None` unless there are 1 to 100 of them.
    pub fn from_pegs(places: &[Peg]) -> Option<Board> {
        let disks = DiskCount::new(u8::try_from(places.len()).ok()?)?;
        let mut pegs = [0; 3];
        for (disk, peg) in disks.iter().zip(places) {
            pegs[peg.index()] |= disk.bit();
        }
        Some(Board { pegs, disks })
    }

    /// How many disks the board has.
    pub fn disks(&self) -> DiskCount {
        self.disks
    }

    /// The peg that a disk is on, if the board has that disk.
    pub fn peg_of(&self, disk: Disk) -> Option<Peg> {
        Peg::ALL.into_iter().find(|&peg| self.holds(peg, disk))
    }

    /// The top disk of a peg, unless the peg is empty.
    pub fn top(&self, peg: Peg) -> Option<Disk> {
        Disk::smallest_in(self.pegs[peg.index()])
    }

    /// The disks on a peg, from the bottom up.
    pub fn stack(&self, peg: Peg) -> impl Iterator<Item = Disk> {
        self.disks
            .iter()
            .rev()
            .filter(move |&disk| self.holds(peg, disk))
    }

    /// The peg that holds every disk, if one does.
    pub fn whole_on(&self) -> Option<Peg> {
        Peg::ALL
            .into_iter()
            .find(|peg| self.pegs[peg.index()] == self.disks.bits())
    }

    /// Each disk with its peg, largest first.
    pub(crate) fn places(&self) -> impl Iterator<Item = (Disk, Peg)> {
        self.disks
            .iter()
            .rev()
            .filter_map(|disk| Some((disk, self.peg_of(disk)?)))
    }

    /// The same board without the disks that are larger than `disks`.
    pub(crate) fn smallest(&self, disks: DiskCount) -> Board {
        let disks = disks.min(self.disks);
        Board {
            pegs: self.pegs.map(|held| held & disks.bits()),
            disks,
        }
    }

    pub(super) fn shift(&mut self, disk_move: Move) {
        self.pegs[disk_move.from.index()] &= !disk_move.disk.bit();
        self.pegs[disk_move.to.index()] |= disk_move.disk.bit();
    }

    fn holds(&self, peg: Peg, disk: Disk) -> bool {
        self.pegs[peg.index()] & disk.bit() != 0
    }
}
