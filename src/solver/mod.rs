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

mod bugs;
mod edit;
mod loops;
mod procedure;
mod program;
mod recursion;
mod signature;
mod thread;
mod trace;

pub(crate) use bugs::Bug;
pub(crate) use edit::{Part, Place};
pub(crate) use loops::Loop;
pub(crate) use procedure::{Base, Count, Deed, Procedure, Statement, Step};
pub(crate) use program::Program;
pub use recursion::{Event, solve};
pub(crate) use signature::{LONGEST_NAME, Parameter, PegRole, Role, Signature, SignatureError};
pub use thread::Solver;
pub(crate) use trace::{Job, LineId, Trace, Value};

#[cfg(test)]
mod tests;
