//! The puzzle and its rules.
//!
//! A [`Board`] says which [`Peg`] each [`Disk`] is on. A [`Move`] takes one
//! disk to another peg, and the board refuses it if it is [`Illegal`]. A
//! [`Tower`] is a task: move this many disks from this peg to that one.
//!
//! ```
//! use hanoi_tui::puzzle::{Board, DiskCount, Illegal, Peg};
//!
//! let mut board = Board::stacked(DiskCount::new(3).unwrap(), Peg::A);
//! board.move_top(Peg::A, Peg::C).unwrap();
//!
//! let refused = board.move_top(Peg::A, Peg::C);
//! assert!(matches!(refused, Err(Illegal::LargerOnSmaller { .. })));
//! assert_eq!(board.distance(Peg::C), 6);
//! ```

mod board;
mod disk;
mod distance;
mod peg;
mod rules;
mod tower;

pub use board::Board;
pub use disk::{Disk, DiskCount};
pub use peg::Peg;
pub use rules::{Illegal, Move};
pub use tower::Tower;

#[cfg(test)]
pub(crate) mod testing;
