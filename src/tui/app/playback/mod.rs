//! Where the class is in a run, and how it gets from one move to the next.
//!
//! A [`Track`] is anything with numbered positions: a run, a game or a
//! student's list. A [`Timeline`] is the track of a recorded run, and a
//! [`SolverRun`] is a timeline that the solver thread is filling. A [`Player`]
//! moves along a track as keys are pressed and time passes. A [`Flight`] is the
//! animation of one move. [`PlaybackState`] is what the view reads of all this.

mod flight;
mod player;
mod solver_run;
mod speed;
mod state;
mod through_code;
mod timeline;

pub use flight::{Flight, FlightPoint};
pub use player::{Player, Track};
pub use solver_run::{Bookmark, SolverRun, StartSolver};
pub use speed::Speed;
pub use state::PlaybackState;
pub use timeline::{OpenCall, Timeline, Variable};
