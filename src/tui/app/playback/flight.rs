//! The animation of a disk, or a tower, from one peg to another.

use std::ops::RangeInclusive;
use std::time::Duration;

use crate::puzzle::{Disk, Move, Peg, Tower};
use crate::recording::{MoveHistory, RefusedMove};

/// A place that a flight starts or ends at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FlightPoint {
    On(Peg),
    Above(Peg),
}

impl FlightPoint {
    pub fn peg(self) -> Peg {
        match self {
            FlightPoint::On(peg) | FlightPoint::Above(peg) => peg,
        }
    }
}

/// One or more disks in the air. A flight is only an animation: its move has
/// been counted already, so it can be dropped at any moment.
#[derive(Clone, Debug, PartialEq)]
pub struct Flight {
    pub disks: RangeInclusive<Disk>,
    pub start: FlightPoint,
    /// A peg to pass over before going to the end, as a refused disk does.
    pub via: Option<Peg>,
    pub end: FlightPoint,
    /// How much of the duration has passed, from 0 to 1.
    pub progress: f64,
    pub duration: Duration,
}

impl Flight {
    pub fn new(disk: Disk, start: FlightPoint, end: FlightPoint, duration: Duration) -> Flight {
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
            FlightPoint::On(disk_move.from),
            FlightPoint::On(disk_move.to),
            duration,
        )
    }

    /// The flight of the move with this number, or of the illegal move that was
    /// tried in its place.
    pub fn along(
        history: &MoveHistory,
        number: usize,
        refusal: Option<RefusedMove>,
        duration: Duration,
    ) -> Option<Flight> {
        match refusal {
            Some(refusal) => Some(Flight::new(
                refusal.lifted()?,
                FlightPoint::On(refusal.from),
                FlightPoint::Above(refusal.to),
                duration,
            )),
            None => Some(Flight::of_move(history.numbered(number)?, duration)),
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

    /// The share of the distance covered. The disk is slow at both ends of its
    /// way, but never stands still.
    pub fn eased(&self) -> f64 {
        let time = self.progress;
        0.25 * time + 0.75 * time * time * (3.0 - 2.0 * time)
    }
}
