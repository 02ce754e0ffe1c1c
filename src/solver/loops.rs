//! Two loops that make the same moves without recursion.
//!
//! The `LineId`s here match the `@` marks in the loops' listings, in
//! `assets/listings/`.

use std::ops::ControlFlow;

use super::{LineId, Trace, Value};
use crate::puzzle::{Disk, Move, Peg, Tower};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LoopAlgorithm {
    /// Disk 1 circles the pegs on every odd move. On every even move, only one
    /// other move is legal.
    Iterative,
    /// The bits of the move's number give its disk and both pegs.
    Binary,
}

/// The loops' variables, in the order of [`LoopAlgorithm::VARIABLES`].
#[derive(Clone, Copy)]
enum Variable {
    Ring,
    Number,
    Disk,
    Start,
    Goal,
}

impl LoopAlgorithm {
    pub const VARIABLES: [&str; 5] = ["ring", "k", "disk", "start", "goal"];

    pub const RING: LineId = LineId(2);
    pub const EVEN_RING: LineId = LineId(3);
    pub const NEXT_NUMBER: LineId = LineId(4);
    /// The line that chooses the disk. In the iterative loop it is the line for
    /// disk 1's turn.
    pub const DISK: LineId = LineId(5);
    pub const START: LineId = LineId(6);
    pub const GOAL: LineId = LineId(7);
    pub const MOVE: LineId = LineId(8);

    /// The pegs in the order that the loop numbers them, as 0, 1 and 2.
    pub fn ring(self, tower: Tower) -> [Peg; 3] {
        match (self, tower.disks().get() % 2) {
            (LoopAlgorithm::Iterative, 1) | (LoopAlgorithm::Binary, 0) => {
                [tower.source(), tower.dest(), tower.aux()]
            }
            _ => [tower.source(), tower.aux(), tower.dest()],
        }
    }

    /// Move number `k` of the solution, worked out from the bits of `k`. `None`
    /// past the last move.
    pub fn binary_move(tower: Tower, k: usize) -> Option<Move> {
        if k == 0 || k as u128 > tower.disks().fewest_moves() {
            return None;
        }
        let disk = Disk::new(k.trailing_zeros() as u8 + 1)?;
        let (start, goal) = binary_places(k);
        let ring = LoopAlgorithm::Binary.ring(tower);
        Some(Move {
            disk,
            from: ring[start],
            to: ring[goal],
        })
    }

    /// Runs the loop's function, from its first line to its return.
    pub fn run<B>(
        self,
        tower: Tower,
        emit: &mut impl FnMut(Trace) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let n = usize::from(tower.disks().get());
        let ring = self.ring(tower);
        let set_text = |variable: Variable, text: String| {
            Trace::Set(variable as usize, Value::Text(text.into()))
        };
        let set_number = |variable: Variable, number: usize| {
            Trace::Set(variable as usize, Value::Number(number as i32))
        };
        let set_position = |variable: Variable, position: usize| {
            set_text(variable, format!("{position} ({})", ring[position]))
        };

        emit(set_text(
            Variable::Ring,
            format!("{}, {}, {}", ring[0], ring[1], ring[2]),
        ))?;
        let ring_line = if n % 2 == 1 {
            LoopAlgorithm::RING
        } else {
            LoopAlgorithm::EVEN_RING
        };
        emit(Trace::Ran(ring_line))?;

        // Each disk's position in the ring, by the disk's number.
        let mut at: Vec<usize> = vec![0; n + 1];
        for k in 1..1usize << n {
            emit(set_number(Variable::Number, k))?;
            emit(Trace::Ran(LoopAlgorithm::NEXT_NUMBER))?;
            let (disk, start, goal) = match self {
                LoopAlgorithm::Iterative if k % 2 == 1 => (1, at[1], (at[1] + 1) % 3),
                LoopAlgorithm::Iterative => {
                    let disk = (2..=n).find(|&disk| at[disk] != at[1]).unwrap_or(n);
                    (disk, at[disk], 3 - at[1] - at[disk])
                }
                LoopAlgorithm::Binary => {
                    let (start, goal) = binary_places(k);
                    (k.trailing_zeros() as usize + 1, start, goal)
                }
            };
            emit(set_number(Variable::Disk, disk))?;
            if self == LoopAlgorithm::Binary {
                emit(Trace::Ran(LoopAlgorithm::DISK))?;
                emit(set_position(Variable::Start, start))?;
                emit(Trace::Ran(LoopAlgorithm::START))?;
            }
            emit(set_position(Variable::Goal, goal))?;
            let goal_line = if self == LoopAlgorithm::Iterative && disk == 1 {
                LoopAlgorithm::DISK
            } else {
                LoopAlgorithm::GOAL
            };
            emit(Trace::Ran(goal_line))?;
            emit(Trace::Move {
                line: LoopAlgorithm::MOVE,
                disk: Some(disk as i32),
                from: ring[start],
                to: ring[goal],
            })?;
            at[disk] = goal;
        }
        emit(Trace::Return)
    }
}

/// The ring positions that move number `k` leaves and reaches.
fn binary_places(k: usize) -> (usize, usize) {
    ((k & (k - 1)) % 3, ((k | (k - 1)) + 1) % 3)
}
