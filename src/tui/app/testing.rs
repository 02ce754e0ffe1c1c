//! Apps to test with, and ways to drive them.

use std::sync::Arc;
use std::time::Duration;

use proptest::prelude::*;

use super::keys::Key;
use super::modes::Mode;
use super::modes::lesson::Lesson;
use super::modes::practice::Practice;
use super::modes::predict::Predict;
use super::modes::replay::{ListFile, Replay};
use super::modes::watch::Watch;
use super::playback::{Player, Speed};
use super::{App, Appearance};
use crate::movelist::judge::judge;
use crate::movelist::testing::options;
pub use crate::puzzle::testing::seeded;
use crate::puzzle::testing::{board, tower};
use crate::puzzle::{Peg, Tower};
use crate::solver::{BaseCase, Procedure, Signature};

pub fn watch(disks: u8) -> App {
    watch_with(tower(disks), Player::default())
}

pub fn watch_with(tower: Tower, player: Player) -> App {
    opened(
        Mode::Watch(Box::new(Watch::of_textbook(
            &Procedure::default(),
            tower,
            player,
            1,
        ))),
        tower,
    )
}

/// Watching a teacher's own textbook; `m` leads to its predict and its lesson.
pub fn book(signature: &str, base: BaseCase, disks: u8) -> App {
    let textbook = Procedure::textbook(Arc::new(Signature::parse(signature).unwrap()), base);
    let watch = Watch::of_textbook(&textbook, tower(disks), Player::default(), 1);
    App::new(
        Mode::Watch(Box::new(watch)),
        textbook,
        tower(disks),
        Appearance::default(),
        1,
    )
    .solved()
}

fn opened(mode: Mode, tower: Tower) -> App {
    App::new(mode, Procedure::default(), tower, Appearance::default(), 1).solved()
}

pub fn practice(position: &str) -> App {
    let start = board(position);
    let tower = tower(position.len() as u8);
    opened(
        Mode::Practice(Practice::new(tower, Some(start), Player::default(), 1)),
        tower,
    )
}

pub fn predict(disks: u8) -> App {
    predict_with(disks, 1)
}

pub fn predict_with(disks: u8, seed: u64) -> App {
    opened(
        Mode::Predict(Predict::new(
            &Procedure::default(),
            tower(disks),
            Player::default(),
            seed,
        )),
        tower(disks),
    )
}

pub fn lesson(chapter: usize) -> App {
    opened(
        Mode::Lesson(Box::new(Lesson::new(
            &Procedure::default(),
            chapter - 1,
            Speed::default(),
        ))),
        tower(3),
    )
}

pub fn replay(list: &str) -> App {
    let mut attempts = Vec::new();
    let mut origin = ListFile {
        name: "moves.txt".into(),
        ..ListFile::default()
    };
    let report = judge(list.as_bytes(), &options(), None, |entry| {
        attempts.push(entry.attempt);
        origin.lines.push(entry.source());
    });
    let tower = report.unwrap().tower;
    let replay = Replay::new(tower.start(), Peg::C, &attempts, origin, Player::default());
    opened(Mode::Replay(replay), tower)
}

impl App {
    pub fn mode(&self) -> &Mode {
        &self.mode
    }

    /// Lets the solver thread finish, as the render loop does before an
    /// ordinary frame.
    pub fn finish_solving(&mut self) {
        while self.is_solving() {
            self.receive_traces(&|program, tower| program.spawn(tower, || {}));
            std::thread::yield_now();
        }
    }

    fn solved(mut self) -> App {
        self.finish_solving();
        self
    }

    pub fn looking(mut self, appearance: Appearance) -> App {
        self.appearance = appearance;
        self
    }

    /// Presses a key for each character. `←→⇞⇟⇱⇲⌫⎋` and the usual control
    /// characters are the named keys.
    pub fn keys(&mut self, keys: &str) -> &mut App {
        for key in keys.chars() {
            self.press(match key {
                '←' => Key::Left,
                '→' => Key::Right,
                '↑' => Key::Up,
                '↓' => Key::Down,
                '⇞' => Key::PageUp,
                '⇟' => Key::PageDown,
                '⇱' => Key::Home,
                '⇲' => Key::End,
                '⌫' => Key::Backspace,
                '⎋' => Key::Esc,
                '\n' => Key::Enter,
                '\t' => Key::Tab,
                other => Key::Char(other),
            });
            self.finish_solving();
        }
        self
    }

    pub fn wait(&mut self, seconds: f64) -> &mut App {
        self.advance(Duration::from_secs_f64(seconds));
        self
    }

    pub fn made(&self) -> usize {
        self.playback().unwrap().made
    }
}

/// Key presses from `keys`, each followed by a wait.
pub fn presses(keys: &str, most: usize) -> impl Strategy<Value = Vec<(String, f64)>> {
    let key = prop::sample::select(keys.chars().map(String::from).collect::<Vec<_>>());
    prop::collection::vec(
        (key, prop::sample::select(&[0.0, 0.0, 0.05, 0.3, 2.5][..])),
        0..most,
    )
}

pub const WATCH_KEYS: &str = "   ←←→→→⇞⇟⇱⇲⌫⎋\n\n\t↓gr++-1234567890[]..,,nnovzlt?";
pub const ALL_KEYS: &str = "  ←→→⇞⇟⇟⇟⇱⇲⌫⎋\n\n\t\t↓gr+-1234567890[].,novzlt?mmaabbccuyhsxwweid↑";
