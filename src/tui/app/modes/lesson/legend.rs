//! How long the monks of the legend would take.

use crate::puzzle::DiskCount;
use crate::tui::app::Action;

const MAX_DISKS: DiskCount = DiskCount::clamped(64);
const FASTEST_RATE: u64 = 1_000_000_000_000;

pub const SECONDS_IN_A_YEAR: f64 = 365.25 * 24.0 * 3600.0;
pub const LIFETIME_SECONDS: f64 = 80.0 * SECONDS_IN_A_YEAR;
pub const UNIVERSE_SECONDS: f64 = 13.8e9 * SECONDS_IN_A_YEAR;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Legend {
    pub disks: DiskCount,
    /// Moves a second.
    pub rate: u64,
}

impl Default for Legend {
    fn default() -> Legend {
        Legend {
            disks: MAX_DISKS,
            rate: 1,
        }
    }
}

impl Legend {
    pub fn seconds(self) -> f64 {
        self.disks.fewest_moves() as f64 / self.rate as f64
    }

    pub fn act(&mut self, action: Action) {
        match action {
            Action::FewerDisks => self.disks = self.disks.fewer().unwrap_or(self.disks),
            Action::MoreDisks => {
                self.disks = DiskCount::clamped(self.disks.get() + 1).min(MAX_DISKS)
            }
            Action::Faster => self.rate = (self.rate * 10).min(FASTEST_RATE),
            Action::Slower => self.rate = (self.rate / 10).max(1),
            Action::Restart => *self = Legend::default(),
            _ => {}
        }
    }
}
