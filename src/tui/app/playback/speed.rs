use std::fmt;

/// The playback speed, in moves a second.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Speed(f64);

/// The speeds that `+` and `-` go through.
const NOTCHES: [f64; 14] = [
    0.1, 0.2, 0.5, 1.0, 2.0, 3.0, 5.0, 10.0, 20.0, 50.0, 100.0, 200.0, 500.0, 1000.0,
];

impl Speed {
    pub const SLOWEST: Speed = Speed(NOTCHES[0]);
    pub const FASTEST: Speed = Speed(NOTCHES[NOTCHES.len() - 1]);

    pub fn new(moves_per_second: f64) -> Option<Speed> {
        (Speed::SLOWEST.0..=Speed::FASTEST.0)
            .contains(&moves_per_second)
            .then_some(Speed(moves_per_second))
    }

    pub fn get(self) -> f64 {
        self.0
    }

    pub fn faster(self) -> Speed {
        NOTCHES
            .into_iter()
            .find(|&notch| notch > self.0)
            .map_or(self, Speed)
    }

    pub fn slower(self) -> Speed {
        NOTCHES
            .into_iter()
            .rfind(|&notch| notch < self.0)
            .map_or(self, Speed)
    }
}

impl Default for Speed {
    fn default() -> Speed {
        Speed(1.0)
    }
}

impl fmt::Display for Speed {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        ((self.0 * 100.0).round() / 100.0).fmt(formatter)
    }
}
