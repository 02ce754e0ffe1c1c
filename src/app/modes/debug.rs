//! Stepping through a student's program, while its recording comes in.

use std::sync::mpsc::Sender;
use std::time::Duration;

use super::{Activity, requested_disks};
use crate::app::keys::Context;
use crate::app::playback::{Player, Timeline, Track};
use crate::app::{Action, Panel, Scene};
use crate::puzzle::DiskCount;
use crate::recording::{Beat, Ending};
use crate::student::{Findings, Stage, Study};

pub struct Debug {
    timeline: Timeline,
    findings: Findings,
    player: Player,
    pub panel: Panel,
    /// The keys so far. Each longer recording replaces the last, and they are pressed again on it.
    script: Vec<Action>,
    disks: DiskCount,
    requests: Sender<DiskCount>,
}

impl Debug {
    /// A number of disks that is sent to `requests` runs the program again.
    pub fn new(study: Study, player: Player, requests: Sender<DiskCount>) -> Debug {
        let (disks, timeline) = (
            study.recording.tower.disks(),
            Timeline::new(study.recording),
        );
        Debug {
            timeline,
            findings: study.findings,
            player,
            panel: Panel::Code,
            script: Vec::new(),
            disks,
            requests,
        }
    }

    pub fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    pub fn findings(&self) -> &Findings {
        &self.findings
    }

    /// The output up to this stop. At the last move of a solution it is all of it.
    pub fn printed(&self) -> &[u8] {
        let (output, stop) = (&self.findings.output, self.timeline.stop());
        let is_all = self.timeline.ending() == Some(Ending::Solved) && stop.beat == Beat::Moved;
        if is_all {
            output
        } else {
            &output[..stop.printed.min(output.len())]
        }
    }

    pub fn has_board(&self) -> bool {
        matches!(self.findings.stage, Stage::Board)
    }

    /// The stop at which it first goes wrong, or else that of a bad ending.
    pub fn trouble(&self) -> Option<usize> {
        let recording = self.timeline.recording();
        let is_bad = !matches!(
            recording.ending,
            Ending::Solved | Ending::Ended | Ending::Unknown
        );
        recording
            .departure
            .filter(|_| self.findings.blame.is_some())
            .or(is_bad.then_some(recording.last_stop))
    }

    /// Whether this is a moment to show the diagnosis.
    pub fn is_at_trouble(&self) -> bool {
        self.timeline.ending().is_some() || self.trouble() == Some(self.timeline.cursor())
    }

    pub fn receive(&mut self, study: Study) {
        if self.findings.is_over {
            // Whoever was looking at the ending wants to see the new one.
            let is_at_end = self.timeline.cursor() > 0 && self.is_at_trouble();
            self.script = Vec::from_iter(is_at_end.then_some(Action::Last));
            self.player.launch(None);
        }
        (self.timeline, self.findings) = (Timeline::new(study.recording), study.findings);
        for action in self.script.clone() {
            self.step(action, &mut Player::default());
        }
    }

    fn step(&mut self, action: Action, player: &mut Player) {
        let trouble = self.trouble().filter(|_| action == Action::Diagnose);
        player.act_on_run(trouble.map_or(action, Action::GoToStop), &mut self.timeline);
    }
}

impl Activity for Debug {
    fn act(&mut self, action: Action) {
        let resized = requested_disks(action, self.disks);
        if resized.is_some() || action == Action::Restart {
            (self.disks, self.script) = (resized.unwrap_or(self.disks), Vec::new());
            self.player.act(Action::First, &mut self.timeline);
            _ = self.requests.send(self.disks);
            return;
        }
        let mut player = std::mem::take(&mut self.player);
        self.step(action, &mut player);
        self.player = player;
        match action {
            _ if self.findings.is_over => {}
            Action::PlayPause => self.script = vec![Action::Seek(self.timeline.position())],
            _ => self.script.push(action),
        }
    }

    fn advance(&mut self, elapsed: Duration) {
        self.player.advance(elapsed, &mut self.timeline);
        if self.player.is_playing() {
            self.script = vec![Action::Seek(self.timeline.position())];
        }
    }

    fn pause(&mut self) {
        self.player.pause();
    }

    fn context(&self) -> Context {
        Context::Debug
    }

    fn scene(&self) -> Option<Scene<'_>> {
        Some(Scene::of_run(&self.timeline, &self.player))
    }
}
