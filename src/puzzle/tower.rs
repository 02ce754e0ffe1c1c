use super::{Board, DiskCount, Move, Peg};

/// A tower to be moved: the arguments of `hanoi(n, source, dest, aux)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tower {
    disks: DiskCount,
    source: Peg,
    dest: Peg,
}

impl Tower {
    /// The task of moving `disks` from `source` to `dest`, unless those are the
    /// same peg.
    pub fn new(disks: DiskCount, source: Peg, dest: Peg) -> Option<Tower> {
        (source != dest).then_some(Tower {
            disks,
            source,
            dest,
        })
    }

    /// The usual task: from A to C.
    pub const fn standard(disks: DiskCount) -> Tower {
        Tower {
            disks,
            source: Peg::A,
            dest: Peg::C,
        }
    }

    /// How many disks it has.
    pub const fn disks(self) -> DiskCount {
        self.disks
    }

    /// Where it starts.
    pub const fn source(self) -> Peg {
        self.source
    }

    /// Where it must end.
    pub const fn dest(self) -> Peg {
        self.dest
    }

    /// The remaining peg.
    pub const fn aux(self) -> Peg {
        self.source.third(self.dest)
    }

    /// The board before the first move.
    pub fn start(self) -> Board {
        Board::stacked(self.disks, self.source)
    }

    /// Like [`Tower::new`], for pegs that are already known to differ.
    pub(crate) fn between(disks: DiskCount, source: Peg, dest: Peg) -> Tower {
        debug_assert_ne!(source, dest);
        Tower {
            disks,
            source,
            dest,
        }
    }

    pub(crate) const fn with_disks(self, disks: DiskCount) -> Tower {
        Tower { disks, ..self }
    }

    /// The smaller towers of steps 1 and 3, unless this is a single disk.
    pub(crate) fn halves(self) -> Option<(Tower, Tower)> {
        let disks = self.disks.fewer()?;
        Some((
            Tower {
                disks,
                dest: self.aux(),
                ..self
            },
            Tower {
                disks,
                source: self.aux(),
                ..self
            },
        ))
    }

    /// Step 2: the only move of the largest disk.
    pub(crate) const fn own_move(self) -> Move {
        Move {
            disk: self.disks.largest(),
            from: self.source,
            to: self.dest,
        }
    }
}
