use super::playback::{Player, Timeline, Track};
use crate::puzzle::{Board, Disk, Peg};
use crate::recording::{Ending, Journey, Refusal};

/// What the board, the panels and the timeline show, whichever mode it comes from.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub journey: &'a Journey,
    pub player: &'a Player,
    pub made: usize,
    /// The number of moves that there are in all, legal or not.
    pub total: usize,
    /// Present when a recorded program makes the moves.
    pub run: Option<&'a Timeline>,
    /// Whether the moves after this one may be shown.
    pub shows_future: bool,
    /// A disk held above a peg.
    pub aloft: Option<(Disk, Peg)>,
    pub cursor: Option<Peg>,
    pub refusal: Option<Refusal>,
    /// The number of the move that will be refused.
    pub illegal_move: Option<usize>,
}

impl<'a> Scene<'a> {
    pub fn new(journey: &'a Journey, player: &'a Player, made: usize, total: usize) -> Scene<'a> {
        Scene {
            journey,
            player,
            made,
            total,
            run: None,
            shows_future: true,
            aloft: None,
            cursor: None,
            refusal: None,
            illegal_move: None,
        }
    }

    pub fn of_run(run: &'a Timeline, player: &'a Player) -> Scene<'a> {
        let scene = Scene::new(
            &run.recording().journey,
            player,
            run.made(),
            run.recording().tried(),
        );
        let illegal_move = run.refusal_at(run.last()).map(|_| run.last());
        Scene {
            run: Some(run),
            illegal_move,
            ..scene.refusing(run.refusal_at(run.position()))
        }
    }

    pub fn refusing(self, refusal: Option<Refusal>) -> Scene<'a> {
        Scene {
            refusal,
            aloft: refusal.and_then(|refusal| Some((refusal.lifted()?, refusal.to))),
            ..self
        }
    }

    pub fn board(&self) -> Board {
        self.journey.board(self.made)
    }

    /// How far along the timeline this is, and how far that goes.
    pub fn progress(&self) -> (usize, usize) {
        match self.run {
            Some(run) => (run.position(), self.total.max(run.last())),
            None => (self.made + usize::from(self.refusal.is_some()), self.total),
        }
    }

    /// There is nothing further to play.
    pub fn is_at_end(&self) -> bool {
        let (place, last) = self.progress();
        place == last || self.refusal.is_some()
    }

    /// Every disk is on the goal, and has landed there.
    pub fn is_solved(&self) -> bool {
        self.board().whole_on() == Some(self.journey.goal())
            && self.player.flight().is_none()
            && self.refusal.is_none()
            && self
                .run
                .is_none_or(|run| run.recording().ending == Ending::Solved)
    }
}
