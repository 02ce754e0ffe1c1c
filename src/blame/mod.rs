//! Says which line of the visualizer's own procedure is wrong. That procedure is
//! data, so unlike a student's program it need not be tried.

mod repairs;
#[cfg(test)]
mod tests;
mod wording;

pub use repairs::{Blame, first_failure, repairs};
