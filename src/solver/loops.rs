//! The same moves without recursion. The listings mark their lines with the numbers used here.

use std::ops::ControlFlow;

use super::{LineId, Signature, Trace, Value};
use crate::puzzle::{Disk, Move, Peg, Tower};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loop {
    /// Disk 1 goes round, and between its moves only one other is legal.
    Iterative,
    /// The move's number gives its disk and both pegs.
    Binary,
}

#[derive(Clone, Copy)]
enum Variable {
    Ring,
    Number,
    Disk,
    Start,
    Goal,
}

impl Loop {
    pub const VARIABLES: [&str; 5] = ["ring", "k", "disk", "start", "goal"];

    pub const RING: LineId = LineId(2);
    pub const EVEN_RING: LineId = LineId(3);
    pub const NEXT_NUMBER: LineId = LineId(4);
    /// In the iterative loop this is disk 1's turn.
    pub const DISK: LineId = LineId(5);
    pub const START: LineId = LineId(6);
    pub const GOAL: LineId = LineId(7);
    pub const MOVE: LineId = LineId(8);

    /// The order of the pegs that the loop's numbers refer to.
    pub fn ring(self, tower: Tower) -> [Peg; 3] {
        match (self, tower.disks().get() % 2) {
            (Loop::Iterative, 1) | (Loop::Binary, 0) => [tower.source(), tower.dest(), tower.aux()],
            _ => [tower.source(), tower.aux(), tower.dest()],
        }
    }

    /// What counting in binary gives for move `k`, if the solution has that many.
    pub fn binary_move(tower: Tower, k: usize) -> Option<Move> {
        let disk = Disk::new(k.trailing_zeros() as u8 + 1)
            .filter(|_| k > 0 && k as u128 <= tower.disks().fewest_moves())?;
        let ((start, goal), ring) = (binary_places(k), Loop::Binary.ring(tower));
        Some(Move {
            disk,
            from: ring[start],
            to: ring[goal],
        })
    }

    pub fn run<B>(
        self,
        signature: &Signature,
        tower: Tower,
        emit: &mut impl FnMut(Trace) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let (n, ring) = (usize::from(tower.disks().get()), self.ring(tower));
        let set = |variable: Variable, value: Value| Trace::Set(variable as usize, value);
        let number =
            |variable: Variable, number: usize| set(variable, Value::Number(number as i32));
        let place = |variable: Variable, place: usize| {
            set(
                variable,
                Value::Text(format!("{place} ({})", ring[place]).into()),
            )
        };

        emit(Trace::entering(signature, LineId(0), tower.into()))?;
        emit(set(
            Variable::Ring,
            Value::Text(format!("{}, {}, {}", ring[0], ring[1], ring[2]).into()),
        ))?;
        emit(Trace::Ran(if n % 2 == 1 {
            Loop::RING
        } else {
            Loop::EVEN_RING
        }))?;
        // Each disk's place in the ring.
        let mut at: Vec<usize> = vec![0; n + 1];
        for k in 1..1usize << n {
            [number(Variable::Number, k), Trace::Ran(Loop::NEXT_NUMBER)]
                .into_iter()
                .try_for_each(&mut *emit)?;
            let (disk, start, goal) = match self {
                Loop::Iterative if k % 2 == 1 => (1, at[1], (at[1] + 1) % 3),
                Loop::Iterative => {
                    let disk = (2..=n).find(|&disk| at[disk] != at[1]).unwrap_or(n);
                    (disk, at[disk], 3 - at[1] - at[disk])
                }
                Loop::Binary => {
                    let (start, goal) = binary_places(k);
                    (k.trailing_zeros() as usize + 1, start, goal)
                }
            };
            emit(number(Variable::Disk, disk))?;
            if self == Loop::Binary {
                [
                    Trace::Ran(Loop::DISK),
                    place(Variable::Start, start),
                    Trace::Ran(Loop::START),
                ]
                .into_iter()
                .try_for_each(&mut *emit)?;
            }
            emit(place(Variable::Goal, goal))?;
            emit(Trace::Ran(if self == Loop::Iterative && disk == 1 {
                Loop::DISK
            } else {
                Loop::GOAL
            }))?;
            emit(Trace::Move {
                line: Loop::MOVE,
                disk: Some(disk as i32),
                from: ring[start],
                to: ring[goal],
            })?;
            at[disk] = goal;
        }
        emit(Trace::Return)
    }
}

fn binary_places(k: usize) -> (usize, usize) {
    ((k & (k - 1)) % 3, ((k | (k - 1)) + 1) % 3)
}
