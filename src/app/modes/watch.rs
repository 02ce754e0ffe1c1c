//! Watching the recursion run.

use std::time::Duration;

use super::keeping::Shelf;
use super::{Activity, requested_disks};
use crate::app::keys::Context;
use crate::app::playback::{Flight, Player, Timeline, Track};
use crate::app::{Action, Scene};
use crate::puzzle::{DiskCount, Tower};

const TOWER_FLIGHT: Duration = Duration::from_millis(1400);

pub struct Watch {
    runs: Shelf<DiskCount, Timeline>,
    player: Player,
}

impl Watch {
    pub fn new(tower: Tower, player: Player) -> Watch {
        Watch { runs: Shelf::new(tower.disks(), Timeline::new(tower)), player }
    }

    pub fn timeline(&self) -> &Timeline {
        &self.runs.current
    }

    /// Moves the cursor through the code, and flies whatever that moved.
    fn debug(&mut self, command: impl FnOnce(&mut Timeline) -> Option<Tower>) {
        let before = self.runs.current.position();
        match command(&mut self.runs.current).filter(|tower| tower.halves().is_some()) {
            Some(tower) => self.player.launch(Some(Flight::of_tower(tower, TOWER_FLIGHT))),
            None => self.player.follow(before, &self.runs.current),
        }
    }
}

impl Activity for Watch {
    fn act(&mut self, action: Action) {
        let tower = self.runs.current.tower();
        if let Some(disks) = requested_disks(action, tower.disks()) {
            self.runs.switch_to(disks, || Timeline::new(tower.with_disks(disks)));
            return self.player.launch(None);
        }
        match action {
            Action::NextLine => self.debug(|timeline| {
                timeline.next_line();
                None
            }),
            Action::PreviousLine => self.debug(|timeline| {
                timeline.previous_line();
                None
            }),
            Action::NextStep => self.debug(Timeline::next_step),
            Action::FinishCall => self.debug(Timeline::finish_call),
            _ => self.player.act(action, &mut self.runs.current),
        }
    }

    fn advance(&mut self, elapsed: Duration) {
        self.player.advance(elapsed, &mut self.runs.current);
    }

    fn pause(&mut self) {
        self.player.pause();
    }

    fn context(&self) -> Context {
        Context::Watch
    }

    fn scene(&self) -> Option<Scene<'_>> {
        Some(self.runs.current.scene(&self.player))
    }
}

impl Timeline {
    pub(super) fn scene<'a>(&'a self, player: &'a Player) -> Scene<'a> {
        Scene { recursion: Some(self), ..Scene::new(self.journey(), player, self.position(), self.last()) }
    }
}
