//! The recursion, and the thread that streams it.
//!
//! ```
//! use hanoi_tui::puzzle::{DiskCount, Peg, Tower};
//! use hanoi_tui::solver::{Event, Solver};
//!
//! let tower = Tower::standard(DiskCount::new(3).unwrap());
//! let mut board = tower.start();
//! for event in Solver::spawn(tower) {
//!     if let Event::Move(disk_move) = event {
//!         board.apply(disk_move).unwrap();
//!     }
//! }
//! assert_eq!(board.whole_on(), Some(Peg::C));
//! ```

mod recursion;
mod thread;

pub use recursion::{Event, solve};
pub use thread::Solver;
