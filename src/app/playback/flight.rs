use std::ops::RangeInclusive;
use std::time::Duration;

use crate::puzzle::{Disk, Move, Peg, Tower};
use crate::recording::{Journey, Refusal};

/// A place that a flight starts or ends at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    On(Peg),
    Above(Peg),
}

impl Spot {
    pub fn peg(self) -> Peg {
        match self {
            Spot::On(peg) | Spot::Above(peg) => peg,
        }
    }
}

/// Disks on their way. It is only a picture: the move has been counted already, so a flight can
/// be dropped at any moment.
#[derive(Clone, Debug, PartialEq)]
pub struct Flight {
    pub disks: RangeInclusive<Disk>,
    pub start: Spot,
    /// A peg to pass over before going to the end, as a refused disk does.
    pub via: Option<Peg>,
    pub end: Spot,
    /// From 0 to 1, in time.
    pub progress: f64,
    pub duration: Duration,
}

impl Flight {
    pub fn new(disk: Disk, start: Spot, end: Spot, duration: Duration) -> Flight {
        Flight {
            disks: disk..=disk,
            start,
            via: None,
            end,
            progress: 0.0,
            duration,
        }
    }

    pub fn of_move(disk_move: Move, duration: Duration) -> Flight {
        Flight::new(
            disk_move.disk,
            Spot::On(disk_move.from),
            Spot::On(disk_move.to),
            duration,
        )
    }

    /// The flight of a journey's move with this number, or of the move that was refused in its
    /// place.
    pub fn along(
        journey: &Journey,
        number: usize,
        refusal: Option<Refusal>,
        duration: Duration,
    ) -> Option<Flight> {
        match refusal {
            Some(refusal) => Some(Flight::new(
                refusal.lifted()?,
                Spot::On(refusal.from),
                Spot::Above(refusal.to),
                duration,
            )),
            None => Some(Flight::of_move(journey.numbered(number)?, duration)),
        }
    }

    pub fn of_tower(tower: Tower, duration: Duration) -> Flight {
        let disks = Disk::SMALLEST..=tower.disks().largest();
        Flight {
            disks,
            ..Flight::of_move(tower.own_move(), duration)
        }
    }

    pub fn reversed(self) -> Flight {
        Flight {
            start: self.end,
            end: self.start,
            ..self
        }
    }

    /// The flight some time later, unless it has arrived.
    pub fn after(self, elapsed: Duration) -> Option<Flight> {
        let progress = self.progress + elapsed.div_duration_f64(self.duration);
        (progress < 1.0).then_some(Flight { progress, ..self })
    }

    /// The share of the distance covered. Slow at both ends, but never so slow as to stand still.
    pub fn eased(&self) -> f64 {
        let time = self.progress;
        0.25 * time + 0.75 * time * time * (3.0 - 2.0 * time)
    }
}
