//! The run stops before each move and asks the class.

mod draw;
mod question;
mod quiz;

use std::time::Duration;

use fastrand::Rng;
pub use question::{Answer, Kind, Question, Sequel};
pub use quiz::{Outcome, Phase, Quiz};

use super::keeping::{Shelf, Tries};
use super::{Activity, requested_disks};
use crate::app::keys::Context;
use crate::app::playback::{Player, Track};
use crate::app::{Action, Scene};
use crate::puzzle::{DiskCount, Tower};
use crate::solver::Procedure;

pub struct Predict {
    quizzes: Shelf<DiskCount, Tries<Quiz>>,
    textbook: Procedure,
    player: Player,
    random: Rng,
}

impl Predict {
    pub fn new(textbook: &Procedure, tower: Tower, player: Player, seed: u64) -> Predict {
        let mut random = Rng::with_seed(seed);
        let quizzes = Shelf::new(
            tower.disks(),
            Tries::new(Quiz::new(textbook, tower, &mut random)),
        );
        Predict {
            quizzes,
            textbook: textbook.clone(),
            player,
            random,
        }
    }

    pub fn quiz(&self) -> &Quiz {
        self.quizzes.current.present()
    }
}

impl Activity for Predict {
    fn act(&mut self, action: Action) {
        let (tower, before) = (
            self.quiz().timeline.tower(),
            self.quiz().timeline.position(),
        );
        if let Some(disks) = requested_disks(action, tower.disks()) {
            self.quizzes.switch_to(disks, || {
                Tries::new(Quiz::new(
                    &self.textbook,
                    tower.with_disks(disks),
                    &mut self.random,
                ))
            });
            return self.player.launch(None);
        }
        let rounds = &mut self.quizzes.current;
        match action {
            Action::Faster | Action::Slower => {
                return self.player.act(action, &mut rounds.present_mut().timeline);
            }
            Action::Restart => rounds.begin(Quiz::new(&self.textbook, tower, &mut self.random)),
            Action::Back if rounds.present().is_at_start() => rounds.go_earlier(),
            Action::Forward if rounds.present().phase() == Phase::Summary => rounds.go_later(),
            _ => rounds.present_mut().act(action),
        }
        if rounds.present().timeline.position() != before {
            self.player.follow(before, &rounds.present().timeline);
        }
    }

    fn advance(&mut self, elapsed: Duration) {
        self.player
            .advance(elapsed, &mut self.quizzes.current.present_mut().timeline);
    }

    fn pause(&mut self) {
        self.player.pause();
    }

    fn context(&self) -> Context {
        Context::Predict
    }

    fn scene(&self) -> Option<Scene<'_>> {
        Some(Scene {
            shows_future: false,
            ..Scene::of_run(&self.quiz().timeline, &self.player)
        })
    }
}
