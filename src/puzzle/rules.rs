use thiserror::Error;

use super::{Board, Disk, Peg};

/// One disk going from one peg to another. A [`Board`] decides whether it is
/// legal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// The disk that moves.
    pub disk: Disk,
    /// The peg that it leaves.
    pub from: Peg,
    /// The peg that it lands on.
    pub to: Peg,
}

/// The rule that a move breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum Illegal {
    /// The move starts and ends on this peg.
    #[error("the move starts and ends on peg {0}")]
    SamePeg(Peg),
    /// There is nothing to take from this peg.
    #[error("peg {0} is empty")]
    EmptyPeg(Peg),
    /// The board does not have this disk.
    #[error("there is no disk {0}")]
    NoSuchDisk(Disk),
    /// The disk is not on the peg that the move leaves.
    #[error("disk {disk} is on peg {actual}")]
    Elsewhere {
        /// The disk named.
        disk: Disk,
        /// Where it really is.
        actual: Peg,
    },
    /// Other disks lie on the disk.
    #[error("disk {disk} is under disk {top}")]
    Covered {
        /// The disk named.
        disk: Disk,
        /// The top disk of its peg.
        top: Disk,
    },
    /// The disk would land on a smaller one.
    #[error("disk {disk} is larger than disk {onto}")]
    LargerOnSmaller {
        /// The disk that moves.
        disk: Disk,
        /// The disk that it would land on.
        onto: Disk,
    },
}

impl Board {
    /// Makes a move, or leaves the board as it is and says which rule the move
    /// breaks.
    pub fn apply(&mut self, disk_move: Move) -> Result<(), Illegal> {
        let Move { disk, from, to } = disk_move;
        if from == to {
            return Err(Illegal::SamePeg(from));
        }
        let top = self.top(from);
        if top != Some(disk) {
            return Err(match (self.peg_of(disk), top) {
                (None, _) => Illegal::NoSuchDisk(disk),
                (Some(actual), Some(top)) if actual == from => Illegal::Covered { disk, top },
                (Some(actual), _) => Illegal::Elsewhere { disk, actual },
            });
        }
        if let Some(onto) = self.top(to).filter(|&onto| onto < disk) {
            return Err(Illegal::LargerOnSmaller { disk, onto });
        }
        self.shift(disk_move);
        Ok(())
    }

    /// Moves whichever disk is on top of `from`, and returns the move made.
    pub fn move_top(&mut self, from: Peg, to: Peg) -> Result<Move, Illegal> {
        let disk = self.top(from).ok_or(Illegal::EmptyPeg(from))?;
        let disk_move = Move { disk, from, to };
        self.apply(disk_move).map(|()| disk_move)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::Peg::{A, B, C};
    use crate::puzzle::testing::{board, disk, disk_move};

    #[test]
    fn each_broken_rule_is_named_and_changes_nothing() {
        let start = board("CAA");
        let cases = [
            (disk_move(2, A, A), Illegal::SamePeg(A)),
            (disk_move(4, A, B), Illegal::NoSuchDisk(disk(4))),
            (
                disk_move(1, A, B),
                Illegal::Elsewhere {
                    disk: disk(1),
                    actual: C,
                },
            ),
            (
                disk_move(3, A, B),
                Illegal::Covered {
                    disk: disk(3),
                    top: disk(2),
                },
            ),
            (
                disk_move(2, A, C),
                Illegal::LargerOnSmaller {
                    disk: disk(2),
                    onto: disk(1),
                },
            ),
        ];
        for (attempt, rule) in cases {
            let mut tried = start;
            assert_eq!(tried.apply(attempt), Err(rule));
            assert_eq!(tried, start);
        }
        assert_eq!(board("CAA").move_top(B, A), Err(Illegal::EmptyPeg(B)));
    }

    #[test]
    fn a_legal_move_moves_one_disk() {
        let mut moved = board("CAA");
        assert_eq!(moved.move_top(A, B), Ok(disk_move(2, A, B)));
        assert_eq!(moved, board("CBA"));
    }
}
