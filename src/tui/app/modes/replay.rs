//! Playing a student's move list, up to its first illegal move.

use std::time::Duration;

use super::Activity;
use crate::i18n::Lang;
use crate::movelist::{Attempt, ListLine};
use crate::puzzle::{Board, Peg};
use crate::recording::{MoveError, MoveHistory, RefusedMove};
use crate::tui::app::keys::KeyContext;
use crate::tui::app::playback::{Flight, Player, Track};
use crate::tui::app::scene::Scene;
use crate::tui::app::{Action, PlaybackState};

/// Where a replayed list came from.
#[derive(Default)]
pub struct ListFile {
    pub name: String,
    /// The student's line for each move.
    pub lines: Vec<ListLine>,
    /// The number of moves that the list claims to have, if that is wrong.
    pub wrong_count: Option<u64>,
}

pub struct Replay {
    list: List,
    player: Player,
    origin: ListFile,
}

/// A list as a track: its legal moves and then, as one more position, the
/// illegal one.
struct List {
    history: MoveHistory,
    refusal: Option<RefusedMove>,
    listed: usize,
    position: usize,
}

impl Replay {
    pub fn new(
        start: Board,
        goal: Peg,
        attempts: &[Attempt],
        origin: ListFile,
        player: Player,
    ) -> Replay {
        let mut history = MoveHistory::new(start, goal);
        let mut board = start;
        let refusal = attempts.iter().find_map(|attempt| {
            let rule = attempt
                .make(&mut board)
                .and_then(|disk_move| history.push(disk_move))
                .err()?;
            Some(RefusedMove {
                from: attempt.from,
                to: attempt.to,
                error: MoveError::Rule(rule),
            })
        });
        Replay {
            list: List {
                history,
                refusal,
                listed: attempts.len(),
                position: 0,
            },
            player,
            origin,
        }
    }

    pub fn origin(&self) -> &ListFile {
        &self.origin
    }

    /// The student's line for the move, or the attempt, on screen.
    pub fn current_line(&self) -> Option<&ListLine> {
        self.origin.lines.get(self.list.position.checked_sub(1)?)
    }
}

impl List {
    fn refusal_at(&self, position: usize) -> Option<RefusedMove> {
        if position == self.last() {
            self.refusal
        } else {
            None
        }
    }
}

impl Track for List {
    fn position(&self) -> usize {
        self.position
    }

    fn last(&self) -> usize {
        self.history.moves().len() + usize::from(self.refusal.is_some())
    }

    fn seek(&mut self, position: usize) {
        self.position = position;
    }

    fn flight_to(&self, position: usize, duration: Duration) -> Option<Flight> {
        Flight::along(&self.history, position, self.refusal_at(position), duration)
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

    fn scene(&self) -> Scene<'_> {
        Scene {
            list_lines: &self.origin.lines,
            ..Scene::new(Lang::mode_replay, self.playback())
        }
    }

    fn context(&self) -> KeyContext {
        KeyContext::Replay
    }

    fn playback(&self) -> Option<PlaybackState<'_>> {
        let List {
            history,
            listed,
            position,
            ..
        } = &self.list;
        let refusal = self.list.refusal_at(*position);
        let made = history.moves().len().min(*position);
        let illegal_move = self.list.refusal.map(|_| self.list.last());
        Some(PlaybackState {
            illegal_move,
            ..PlaybackState::new(history, &self.player, made, *listed).refusing(refusal)
        })
    }
}
