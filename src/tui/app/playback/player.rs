//! Moves along a track as keys are pressed and time passes.

use std::time::Duration;

use super::{Flight, Speed};
use crate::tui::app::Action;

/// Numbered positions that a [`Player`] can move along.
pub trait Track {
    fn position(&self) -> usize;
    fn last(&self) -> usize;
    /// Goes to a position that is not past the last.
    fn seek(&mut self, position: usize);
    /// The flight that leads to `position` from the one before.
    fn flight_to(&self, position: usize, duration: Duration) -> Option<Flight>;
    /// Whether more positions are still to come, because the run is being
    /// recorded.
    fn is_growing(&self) -> bool {
        false
    }
}

/// Above this speed a flight would last under three frames, and so is skipped.
const FASTEST_FLYING: f64 = 20.0;
/// The share of a move's time that its disk is in the air. The short rest helps
/// the eye to tell moves apart.
const FLYING_SHARE: f64 = 0.92;
/// The progress after which a disk has clearly left its peg.
const UNDER_WAY: f64 = 0.4;
const MAX_FLIGHT_SECONDS: f64 = 4.0;
/// How long the solved board stays up before a loop starts again.
const LOOP_REST: Duration = Duration::from_secs(2);

/// Plays a track against the time that it is given.
#[derive(Clone, Debug, Default)]
pub struct Player {
    speed: Speed,
    looping: bool,
    playing: bool,
    flight: Option<Flight>,
    frozen: bool,
    /// The last step was through the code, and not by moves.
    pub(super) following_calls: bool,
    /// How many moves are due by the clock but not yet made. The next is made
    /// when this reaches 1.
    owed: f64,
    /// How long the solved board has been shown, when looping.
    rested: Duration,
}

impl Player {
    pub fn new(speed: Speed, looping: bool) -> Player {
        Player {
            speed,
            looping,
            ..Player::default()
        }
    }

    pub fn speed(&self) -> Speed {
        self.speed
    }

    pub fn is_playing(&self) -> bool {
        self.playing
    }

    /// Whether playback is paused with a disk in the air.
    pub fn is_frozen(&self) -> bool {
        self.frozen
    }

    /// Whether the class is looking at calls, so that the board should show
    /// which disks are the current call's.
    pub fn is_following_calls(&self) -> bool {
        self.following_calls
    }

    pub fn flight(&self) -> Option<&Flight> {
        self.flight.as_ref()
    }

    /// Handles the playback keys, which are the same on every track.
    pub fn act(&mut self, action: Action, track: &mut impl Track) {
        let goes_by_moves = matches!(
            action,
            Action::PlayPause
                | Action::Forward
                | Action::Back
                | Action::First
                | Action::Restart
                | Action::Last
                | Action::Seek(_)
        );
        if goes_by_moves {
            self.following_calls = false;
        }
        match action {
            Action::PlayPause if self.playing => self.pause(),
            Action::PlayPause => self.play(track),
            Action::Forward => self.fly_to(track.position() + 1, track),
            Action::Back => self.fly_to(track.position().saturating_sub(1), track),
            Action::First | Action::Restart => self.jump(0, track),
            Action::Last => self.jump(track.last(), track),
            Action::Seek(position) => self.jump(position, track),
            Action::Faster => self.set_speed(self.speed.faster()),
            Action::Slower => self.set_speed(self.speed.slower()),
            _ => {}
        }
    }

    pub fn play(&mut self, track: &mut impl Track) {
        if track.position() == track.last() && !self.frozen && !track.is_growing() {
            self.jump(0, track);
        }
        self.playing = true;
        self.frozen = false;
        self.rested = Duration::ZERO;
        // The next move is due when the disk in the air has landed, or else now.
        self.owed = 1.0;
        self.keep_time_with_flight();
        self.advance(Duration::ZERO, track);
    }

    /// Stops playback, and holds a flying disk still in the air. A disk that
    /// has hardly left its peg lands at once, so that the picture agrees
    /// with the move count.
    pub fn pause(&mut self) {
        self.flight
            .take_if(|flight| self.playing && flight.progress < UNDER_WAY);
        self.frozen = self.flight.is_some() && (self.frozen || self.playing);
        self.playing = false;
    }

    /// Stops playback and shows this flight in place of any other.
    pub fn launch(&mut self, flight: Option<Flight>) {
        self.flight = flight;
        self.playing = false;
        self.frozen = false;
    }

    /// Stops playback, and animates the way from `before` to the track's
    /// position if that is a single move.
    pub fn follow(&mut self, before: usize, track: &impl Track) {
        let now = track.position();
        let duration = self.keyed_flight();
        self.launch(if now == before + 1 {
            track.flight_to(now, duration)
        } else if now + 1 == before {
            track.flight_to(before, duration).map(Flight::reversed)
        } else {
            None
        });
    }

    pub fn advance(&mut self, elapsed: Duration, track: &mut impl Track) {
        let was_flying = self.flight.is_some();
        if !self.frozen {
            self.flight = self.flight.take().and_then(|flight| flight.after(elapsed));
        }
        if !self.playing {
            return;
        }
        if track.position() < track.last() {
            self.make_due_moves(elapsed, track);
        } else if !was_flying && !track.is_growing() {
            self.rested += elapsed;
        }
        if track.position() == track.last() && self.flight.is_none() && !track.is_growing() {
            self.playing = self.looping;
            if self.rested >= LOOP_REST {
                track.seek(0);
                self.owed = 0.0;
                self.rested = Duration::ZERO;
            }
        }
    }

    /// How long until the picture changes by itself, if it ever will.
    pub fn next_change(&self, at_end: bool) -> Option<Duration> {
        if self.flight.is_some() && !self.frozen {
            Some(Duration::ZERO)
        } else if !self.playing {
            None
        } else if at_end {
            Some(LOOP_REST.saturating_sub(self.rested))
        } else {
            Some(Duration::from_secs_f64(
                (1.0 - self.owed).max(0.0) / self.speed.get(),
            ))
        }
    }

    fn make_due_moves(&mut self, elapsed: Duration, track: &mut impl Track) {
        self.owed += elapsed.as_secs_f64() * self.speed.get();
        if self.owed < 1.0 {
            return;
        }
        let due = (self.owed as usize).min(track.last() - track.position());
        self.owed -= due as f64;
        track.seek(track.position() + due);
        self.flight = None;
        if self.speed.get() <= FASTEST_FLYING {
            // The move was due a moment ago, so its flight starts that far in.
            let late = Duration::from_secs_f64(self.owed / self.speed.get());
            let flight = track.flight_to(track.position(), self.played_flight());
            self.flight = flight.and_then(|flight| flight.after(late));
        }
    }

    fn fly_to(&mut self, position: usize, track: &mut impl Track) {
        let before = track.position();
        track.seek(position.min(track.last()));
        self.follow(before, track);
    }

    fn jump(&mut self, position: usize, track: &mut impl Track) {
        track.seek(position.min(track.last()));
        self.launch(None);
    }

    fn set_speed(&mut self, speed: Speed) {
        self.speed = speed;
        if self.playing {
            self.keep_time_with_flight();
        }
    }

    /// Fits the flight in progress to the current speed, so that the next move
    /// is due just after it lands.
    fn keep_time_with_flight(&mut self) {
        let duration = self.played_flight();
        if let Some(flight) = &mut self.flight {
            flight.duration = duration;
            self.owed = flight.progress * duration.as_secs_f64() * self.speed.get();
        }
    }

    /// The duration of a flight during playback.
    fn played_flight(&self) -> Duration {
        Duration::from_secs_f64((FLYING_SHARE / self.speed.get()).min(MAX_FLIGHT_SECONDS))
    }

    /// The duration of a flight that a key starts: brisk, but slow enough to
    /// follow at any speed.
    fn keyed_flight(&self) -> Duration {
        Duration::from_secs_f64((0.6 / self.speed.get()).clamp(0.25, 1.5))
    }
}
