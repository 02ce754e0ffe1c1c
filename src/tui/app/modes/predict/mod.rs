//! Predicting: the run stops before each move and asks the class a question.
//!
//! A [`Quiz`] is one round, with one [`Question`] for each move. [`Predict`]
//! keeps every round that has been started, so that changing the disks or
//! restarting loses no score.

mod pick;
mod question;
mod quiz;

use std::time::Duration;

use fastrand::Rng;
pub use question::{AfterReturn, Answer, Question, QuestionKind};
pub use quiz::{Outcome, Phase, Quiz, Score};

use super::stores::{Attempts, KeyedStore};
use super::{Activity, requested_disks};
use crate::i18n::Lang;
use crate::puzzle::{DiskCount, Tower};
use crate::solver::Procedure;
use crate::tui::app::keys::KeyContext;
use crate::tui::app::playback::{Player, Track};
use crate::tui::app::scene::{Scene, StatusDetail};
use crate::tui::app::{Action, PlaybackState};

pub struct Predict {
    quizzes: KeyedStore<DiskCount, Attempts<Quiz>>,
    textbook: Procedure,
    player: Player,
    random: Rng,
}

impl Predict {
    pub fn new(textbook: &Procedure, tower: Tower, player: Player, seed: u64) -> Predict {
        let mut random = Rng::with_seed(seed);
        let quizzes = KeyedStore::new(
            tower.disks(),
            Attempts::new(Quiz::new(textbook, tower, &mut random)),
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
        let tower = self.quiz().timeline.tower();
        let before = self.quiz().timeline.position();
        if let Some(disks) = requested_disks(action, tower.disks()) {
            self.quizzes.switch_to(disks, || {
                Attempts::new(Quiz::new(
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

    fn scene(&self) -> Scene<'_> {
        let quiz = self.quiz();
        let mut scene = Scene::new(Lang::mode_predict, self.playback());
        scene.status = StatusDetail::Score(quiz.score(None));
        scene.code_marks.procedure = Some(&self.textbook);
        scene.is_asking = true;
        scene
    }

    fn context(&self) -> KeyContext {
        KeyContext::Predict
    }

    fn playback(&self) -> Option<PlaybackState<'_>> {
        Some(PlaybackState {
            shows_future: false,
            ..PlaybackState::of_run(&self.quiz().timeline, &self.player)
        })
    }
}
