//! The keys that go through a run by its code, not by its moves.

use std::time::Duration;

use super::{Flight, Player, Timeline, Track};
use crate::tui::app::Action;

const TOWER_FLIGHT: Duration = Duration::from_millis(1400);

impl Player {
    /// Handles the keys that step through code, and animates any disks that the
    /// step moved.
    pub fn act_on_run(&mut self, action: Action, timeline: &mut Timeline) {
        let before = timeline.position();
        let mut moved = None;
        match action {
            Action::NextLine => _ = timeline.next_line(),
            Action::PreviousLine => timeline.previous_line(),
            Action::GoToStop(stop) => timeline.go_to_stop(stop),
            Action::MarkEveryCall => return timeline.mark_every_call(),
            Action::NextStep => moved = timeline.next_step(),
            Action::FinishCall => moved = timeline.finish_call(),
            _ => return self.act(action, timeline),
        }
        self.following_calls = !matches!(action, Action::GoToStop(_));
        match moved.filter(|tower| tower.halves().is_some()) {
            Some(tower) => self.launch(Some(Flight::of_tower(tower, TOWER_FLIGHT))),
            None => self.follow(before, timeline),
        }
    }

    /// Goes to the moment when the run first went wrong, if it did.
    pub fn show_first_violation(&mut self, timeline: &mut Timeline) {
        if let Some(stop) = timeline.recording().first_violation {
            self.act_on_run(Action::GoToStop(stop), timeline);
        }
    }
}
