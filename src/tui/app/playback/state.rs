//! What the board, the panels and the timeline bar need to know about the
//! moves.

use std::ops::RangeInclusive;

use super::{Player, Timeline, Track};
use crate::puzzle::{Board, Disk, Peg};
use crate::recording::{Ending, MoveHistory, RefusedMove};

/// The moves of a run, a game or a list, and how far they have been played.
#[derive(Clone, Copy)]
pub struct PlaybackState<'a> {
    /// Under the teacher's own rules, a move that brings the end no nearer may be needed.
    pub has_own_rules: bool,
    pub history: &'a MoveHistory,
    pub player: &'a Player,
    /// How many legal moves have been made.
    pub made: usize,
    /// The highest move that `g` can go to.
    pub last_move: usize,
    /// How many moves there are in all, legal or not.
    pub total: usize,
    /// Present when a recorded program makes the moves.
    pub run: Option<&'a Timeline>,
    /// Whether the moves after this one may be shown.
    pub shows_future: bool,
    /// A disk that is held above a peg, by the student or because that peg
    /// refused it.
    pub aloft: Option<(Disk, Peg)>,
    pub cursor: Option<Peg>,
    /// The illegal move, while it is on screen.
    pub refusal: Option<RefusedMove>,
    /// The position of the illegal move, if there is one ahead or on screen.
    pub illegal_move: Option<usize>,
}

impl<'a> PlaybackState<'a> {
    pub fn new(
        history: &'a MoveHistory,
        player: &'a Player,
        made: usize,
        total: usize,
    ) -> PlaybackState<'a> {
        PlaybackState {
            history,
            player,
            made,
            total,
            last_move: total,
            has_own_rules: false,
            run: None,
            shows_future: true,
            aloft: None,
            cursor: None,
            refusal: None,
            illegal_move: None,
        }
    }

    pub fn of_run(run: &'a Timeline, player: &'a Player) -> PlaybackState<'a> {
        let recording = run.recording();
        let state = PlaybackState::new(&recording.history, player, run.made(), recording.tried());
        PlaybackState {
            run: Some(run),
            last_move: recording.stops[recording.last_stop].tried,
            illegal_move: run.refusal_at(run.last()).map(|_| run.last()),
            ..state.refusing(run.refusal_at(run.position()))
        }
    }

    pub fn refusing(self, refusal: Option<RefusedMove>) -> PlaybackState<'a> {
        PlaybackState {
            refusal,
            aloft: refusal.and_then(|refusal| Some((refusal.lifted()?, refusal.to))),
            ..self
        }
    }

    pub fn board(&self) -> Board {
        self.history.board(self.made)
    }

    /// The disks that are flying, or held above a peg.
    pub fn airborne(&self) -> Option<RangeInclusive<Disk>> {
        match (self.player.flight(), self.aloft) {
            (Some(flight), _) => Some(flight.disks.clone()),
            (None, Some((disk, _))) => Some(disk..=disk),
            (None, None) => None,
        }
    }

    /// The current position on the timeline bar, and the bar's last position.
    pub fn progress(&self) -> (usize, usize) {
        match self.run {
            Some(run) => (run.position(), self.total.max(run.last())),
            None => (self.made + usize::from(self.refusal.is_some()), self.total),
        }
    }

    /// Whether there is nothing further to play.
    pub fn is_at_end(&self) -> bool {
        let (place, last) = self.progress();
        place == last || self.refusal.is_some()
    }

    /// Whether playing would begin again, and not go on or wait for more of the run.
    pub fn would_restart(&self) -> bool {
        self.is_at_end() && !self.player.is_frozen() && !self.run.is_some_and(Timeline::is_growing)
    }

    /// Whether every disk has landed on the goal.
    pub fn is_solved(&self) -> bool {
        self.board().whole_on() == Some(self.history.goal())
            && self.player.flight().is_none()
            && self.refusal.is_none()
            && self
                .run
                .is_none_or(|run| run.recording().ending == Ending::Solved)
    }
}
