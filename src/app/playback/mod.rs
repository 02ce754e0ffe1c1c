//! Where the class is in a run, and how it gets from one move to the next.

mod flight;
mod journey;
mod player;
mod speed;
mod timeline;

pub use flight::{Flight, Spot};
pub use journey::Journey;
pub use player::{Player, Track};
pub use speed::Speed;
pub use timeline::{Beat, OpenCall, Step, Timeline};
