//! The programs that solve the puzzle, and the thread that streams what they
//! do.
//!
//! [`solve`] is the recursion as a textbook writes it. [`Solver`] runs it on a
//! thread of its own, and yields an [`Event`] for each call, move and return.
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

// The visualizer must also show, edit and break the recursion, so it runs the
// same algorithm from data. A `Procedure` is that data: a signature, a base
// case and three statements. A `Program` is a procedure or one of the two
// loops. A running program reports each thing that it does as a `Trace`. A
// `Job` is one call's arguments by role: how many disks, and which peg is
// which.
mod bugs;
mod edit;
mod loops;
mod procedure;
mod program;
mod recursion;
mod role;
mod signature;
mod thread;
mod trace;

pub(crate) use bugs::Bug;
pub(crate) use edit::{EditPart, EditPlace};
pub(crate) use loops::LoopAlgorithm;
pub(crate) use procedure::{BaseCase, CountArgument, Procedure, Statement, StatementKind, Step};
pub(crate) use program::Program;
pub use recursion::{Event, solve};
pub(crate) use role::{PegRole, Role};
pub(crate) use signature::{MAX_NAME_LENGTH, Parameter, Signature, SignatureError};
pub use thread::Solver;
pub(crate) use trace::{Job, LineId, Trace, Value};

#[cfg(test)]
mod tests;
