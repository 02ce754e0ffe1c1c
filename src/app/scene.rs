use super::playback::{Journey, Player, Timeline};
use crate::puzzle::{Board, Disk, Illegal, Peg};

/// What the board, the panels and the timeline show, whichever mode it comes from.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub journey: &'a Journey,
    pub player: &'a Player,
    pub made: usize,
    /// The number of moves that the timeline spans.
    pub total: usize,
    /// Present when the recursion makes the moves.
    pub recursion: Option<&'a Timeline>,
    /// Whether the moves after this one may be shown.
    pub shows_future: bool,
    /// A disk held above a peg.
    pub aloft: Option<(Disk, Peg)>,
    pub cursor: Option<Peg>,
    pub refusal: Option<Refusal>,
}

/// A move that was tried, and the rule that stopped it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Refusal {
    pub from: Peg,
    pub to: Peg,
    pub rule: Illegal,
}

impl<'a> Scene<'a> {
    pub fn new(journey: &'a Journey, player: &'a Player, made: usize, total: usize) -> Scene<'a> {
        Scene {
            journey,
            player,
            made,
            total,
            recursion: None,
            shows_future: true,
            aloft: None,
            cursor: None,
            refusal: None,
        }
    }

    pub fn board(&self) -> Board {
        self.journey.board(self.made)
    }

    /// There is no further move to play.
    pub fn is_at_end(&self) -> bool {
        self.made == self.total || self.refusal.is_some()
    }

    /// Every disk is on the goal, and has landed there.
    pub fn is_solved(&self) -> bool {
        self.board().whole_on() == Some(self.journey.goal())
            && self.player.flight().is_none()
            && self.refusal.is_none()
    }
}
