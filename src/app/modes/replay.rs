//! Playing a student's move list, up to its first illegal move.

use std::time::Duration;

use super::Activity;
use crate::app::keys::Context;
use crate::app::playback::{Flight, Player, Track};
use crate::app::{Action, Scene};
use crate::movelist::{Attempt, Source};
use crate::puzzle::{Board, Peg};
use crate::recording::{Breach, Journey, Refusal};

/// Every line and board of a replay is kept in memory.
pub const MOST_REPLAYED: u64 = 100_000;

/// Where a replayed list came from.
#[derive(Default)]
pub struct Origin {
    pub name: String,
    /// The student's line for each move.
    pub lines: Vec<Source>,
    /// The number of moves that the list claims to have, if that is wrong.
    pub wrong_count: Option<u64>,
}

pub struct Replay {
    list: List,
    player: Player,
    origin: Origin,
}

/// The legal moves and then, as one more position, the illegal one.
struct List {
    journey: Journey,
    refusal: Option<Refusal>,
    listed: usize,
    position: usize,
}

impl Replay {
    pub fn new(
        start: Board,
        goal: Peg,
        attempts: &[Attempt],
        origin: Origin,
        player: Player,
    ) -> Replay {
        let mut journey = Journey::new(start, goal);
        let mut board = start;
        let refusal = attempts.iter().find_map(|attempt| {
            let rule = attempt
                .make(&mut board)
                .and_then(|disk_move| journey.push(disk_move))
                .err()?;
            Some(Refusal {
                from: attempt.from,
                to: attempt.to,
                breach: Breach::Rule(rule),
            })
        });
        Replay {
            list: List {
                journey,
                refusal,
                listed: attempts.len(),
                position: 0,
            },
            player,
            origin,
        }
    }

    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    /// The student's line for the move, or the attempt, on screen.
    pub fn current_line(&self) -> Option<&Source> {
        self.origin.lines.get(self.list.position.checked_sub(1)?)
    }
}

impl List {
    fn refusal_at(&self, position: usize) -> Option<Refusal> {
        self.refusal.filter(|_| position == self.last())
    }
}

impl Track for List {
    fn position(&self) -> usize {
        self.position
    }

    fn last(&self) -> usize {
        self.journey.moves().len() + usize::from(self.refusal.is_some())
    }

    fn seek(&mut self, position: usize) {
        self.position = position;
    }

    fn flight_to(&self, position: usize, duration: Duration) -> Option<Flight> {
        Flight::along(&self.journey, position, self.refusal_at(position), duration)
    }
}

impl Activity for Replay {
    fn act(&mut self, action: Action) {
        self.player.act(action, &mut self.list);
    }

    fn advance(&mut self, elapsed: Duration) {
        self.player.advance(elapsed, &mut self.list);
    }

    fn pause(&mut self) {
        self.player.pause();
    }

    fn context(&self) -> Context {
        Context::Replay
    }

    fn scene(&self) -> Option<Scene<'_>> {
        let List {
            journey,
            listed,
            position,
            ..
        } = &self.list;
        let refusal = self.list.refusal_at(*position);
        let made = journey.moves().len().min(*position);
        let illegal_move = self.list.refusal.map(|_| self.list.last());
        Some(Scene {
            illegal_move,
            ..Scene::new(journey, &self.player, made, *listed).refusing(refusal)
        })
    }
}
