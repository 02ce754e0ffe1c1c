//! Works out what a recorder's log means: which call made each move, and what
//! each parameter is for. `analysis.rs` lists the steps.

mod analysis;
mod attribution;
mod calls;
mod jobs;
mod moves_from;
mod peg_lists;
mod printed;
pub mod puzzle_signs;
mod recursions;
mod role_search;
mod roles;
mod seen_call;
mod shown_source;
mod stops;

pub use analysis::{Analysis, AnalysisRequest, BoardStatus, Findings, JudgedBy};
pub use calls::{CallIndex, Calls};
pub use jobs::Mismatch;
pub use moves_from::{MoveStatement, MovesFrom, Words, printed_lines};
pub use peg_lists::PegLists;
pub use recursions::Recursions;
pub use seen_call::SeenCall;

#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
