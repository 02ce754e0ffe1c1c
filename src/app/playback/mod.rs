//! Where the class is in a run, and how it gets from one move to the next.

mod flight;
mod player;
mod speed;
mod through_code;
mod timeline;

pub use flight::{Flight, Spot};
pub use player::{Player, Track};
pub use speed::Speed;
pub use timeline::{OpenCall, Timeline};
