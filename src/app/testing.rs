//! Apps to test with, and ways to drive them.

use std::time::Duration;

use proptest::prelude::*;

use super::keys::Key;
use super::modes::Mode;
use super::modes::lesson::Lesson;
use super::modes::practice::Practice;
use super::modes::predict::Predict;
use super::modes::replay::{Origin, Replay};
use super::modes::watch::Watch;
use super::playback::{Player, Speed};
use super::{App, Look};
use crate::movelist::judge::judge;
use crate::movelist::testing::options;
pub use crate::puzzle::testing::seeded;
use crate::puzzle::testing::{board, tower};
use crate::puzzle::{Peg, Tower};

pub fn watch(disks: u8) -> App {
    watch_with(tower(disks), Player::default())
}

pub fn watch_with(tower: Tower, player: Player) -> App {
    App::new(Mode::Watch(Watch::new(tower, player)), tower, Look::default(), 1)
}

pub fn practice(position: &str) -> App {
    let (start, tower) = (board(position), tower(position.len() as u8));
    App::new(
        Mode::Practice(Practice::new(tower, Some(start), Player::default(), 1)),
        tower,
        Look::default(),
        1,
    )
}

pub fn predict(disks: u8) -> App {
    App::new(Mode::Predict(Predict::new(tower(disks), Player::default())), tower(disks), Look::default(), 1)
}

pub fn lesson(chapter: usize) -> App {
    App::new(Mode::Lesson(Box::new(Lesson::new(chapter - 1, Speed::default()))), tower(3), Look::default(), 1)
}

pub fn replay(list: &str) -> App {
    let (mut attempts, mut origin) = (Vec::new(), Origin { name: "moves.txt".into(), ..Origin::default() });
    let report = judge(list.as_bytes(), &options(), None, |entry| {
        attempts.push(entry.attempt);
        origin.lines.push(entry.source());
    });
    let tower = report.unwrap().tower;
    let replay = Replay::new(tower.start(), Peg::C, &attempts, origin, Player::default());
    App::new(Mode::Replay(replay), tower, Look::default(), 1)
}

impl App {
    pub fn looking(mut self, look: Look) -> App {
        self.look = look;
        self
    }

    /// Presses a key for each character. `←→⇞⇟⇱⇲⌫⎋` and the usual control characters are the named keys.
    pub fn keys(&mut self, keys: &str) -> &mut App {
        for key in keys.chars() {
            self.press(match key {
                '←' => Key::Left,
                '→' => Key::Right,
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
        }
        self
    }

    pub fn wait(&mut self, seconds: f64) -> &mut App {
        self.advance(Duration::from_secs_f64(seconds));
        self
    }

    pub fn made(&self) -> usize {
        self.scene().unwrap().made
    }
}

/// Key presses from `keys`, each followed by a wait.
pub fn presses(keys: &str, most: usize) -> impl Strategy<Value = Vec<(String, f64)>> {
    let key = prop::sample::select(keys.chars().map(String::from).collect::<Vec<_>>());
    prop::collection::vec((key, prop::sample::select(&[0.0, 0.0, 0.05, 0.3, 2.5][..])), 0..most)
}

pub const WATCH_KEYS: &str = "   ←←→→→⇞⇟⇱⇲⌫⎋\n\n\t↓gr++-1234567890[]..,,nnovzlt?";
pub const ALL_KEYS: &str = "  ←→→⇞⇟⇟⇟⇱⇲⌫⎋\n\n\t\t↓gr+-1234567890[].,novzlt?mmaabbccuyhsx";
