//! Moving the disks by hand.

use std::time::Duration;

use fastrand::Rng;

use super::game::{Game, scrambled};
use super::stores::{Attempts, KeyedStore};
use super::{Activity, requested_disks};
use crate::i18n::Lang;
use crate::puzzle::{Board, Disk, DiskCount, Illegal, Peg, Tower};
use crate::tui::app::keys::KeyContext;
use crate::tui::app::playback::{Flight, FlightPoint, Player, Track};
use crate::tui::app::scene::{Scene, StatusDetail};
use crate::tui::app::{Action, PlaybackState};

const LIFT: Duration = Duration::from_millis(160);
const DROP: Duration = Duration::from_millis(300);
const BOUNCE: Duration = Duration::from_millis(700);

/// What the caption has to say beyond the state of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    Refused(Illegal),
    Subgoal,
    BestMove,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Held {
    pub disk: Disk,
    pub from: Peg,
    pub over: Peg,
}

pub struct Practice {
    /// The tower to start again with when the number of disks changes.
    tower: Tower,
    games: KeyedStore<DiskCount, Attempts<Game>>,
    player: Player,
    held: Option<Held>,
    /// The peg that the arrow keys have chosen. It is shown only once one of
    /// them has been used.
    cursor: Option<Peg>,
    notice: Option<Notice>,
    random: Rng,
}

impl Practice {
    /// A game from `start`, or else from a random position, to the destination
    /// of `tower`.
    pub fn new(tower: Tower, start: Option<Board>, player: Player, seed: u64) -> Practice {
        let mut random = Rng::with_seed(seed);
        let start = start.unwrap_or_else(|| scrambled(tower, &mut random));
        let games = KeyedStore::new(start.disks(), Attempts::new(Game::new(start, tower.dest())));
        Practice {
            tower,
            games,
            player,
            held: None,
            cursor: None,
            notice: None,
            random,
        }
    }

    /// Whether undoing past the first move leads to another game.
    pub fn has_earlier_game(&self) -> bool {
        self.games.current.has_earlier()
    }

    pub fn held(&self) -> Option<Held> {
        self.held
    }

    pub fn notice(&self) -> Option<Notice> {
        self.notice
    }

    pub fn is_solver_playing(&self) -> bool {
        self.game().is_solving
    }

    fn disks(&self) -> DiskCount {
        self.game().board().disks()
    }

    fn game(&self) -> &Game {
        self.games.current.present()
    }

    /// Drops the held disk back where it was, with no animation.
    fn let_go(&mut self) {
        self.held = None;
        self.player.launch(None);
    }

    /// Undoes, redoes or jumps. Going past either end of a game leads to the
    /// game before or after it.
    fn travel(&mut self, action: Action) {
        self.let_go();
        let games = &mut self.games.current;
        match action {
            Action::Back if games.present().made == 0 => games.go_earlier(),
            Action::Forward if games.present().made == games.present().last() => games.go_later(),
            _ => self.player.act(action, games.present_mut()),
        }
    }

    /// Picks up the top disk of a peg, or puts the held disk down there.
    fn touch(&mut self, peg: Peg) {
        self.cursor = self.cursor.map(|_| peg);
        match (self.held.take(), self.game().board().top(peg)) {
            (Some(held), _) => self.put_down(held, peg),
            (None, Some(disk)) => {
                self.held = Some(Held {
                    disk,
                    from: peg,
                    over: peg,
                });
                self.player.launch(Some(Flight::new(
                    disk,
                    FlightPoint::On(peg),
                    FlightPoint::Above(peg),
                    LIFT,
                )));
            }
            (None, None) => self.notice = Some(Notice::Refused(Illegal::EmptyPeg(peg))),
        }
    }

    fn put_down(&mut self, held: Held, peg: Peg) {
        let landing = Flight::new(
            held.disk,
            FlightPoint::Above(held.over),
            FlightPoint::On(peg),
            DROP,
        );
        let outcome = if peg == held.from {
            Ok(())
        } else {
            self.games.current.present_mut().play(held.from, peg)
        };
        self.notice = outcome.err().map(Notice::Refused);
        self.player.launch(Some(match outcome {
            Ok(()) => landing,
            Err(_) => Flight {
                via: Some(peg),
                end: FlightPoint::On(held.from),
                duration: BOUNCE,
                ..landing
            },
        }));
    }

    fn carry_over(&mut self, peg: Peg) {
        if let Some(held) = self.held.as_mut().filter(|held| held.over != peg) {
            self.player.launch(Some(Flight::new(
                held.disk,
                FlightPoint::Above(held.over),
                FlightPoint::Above(peg),
                LIFT,
            )));
            held.over = peg;
        }
    }

    fn cursor_peg(&self) -> Peg {
        self.held
            .map(|held| held.over)
            .or(self.cursor)
            .unwrap_or(Peg::A)
    }

    fn move_cursor(&mut self, pegs_to_the_right: usize) {
        let peg = Peg::ALL[(self.cursor_peg().index() + pegs_to_the_right) % 3];
        self.cursor = Some(peg);
        self.carry_over(peg);
    }

    /// Handles the mouse button coming up. A drag ends with the disk put down,
    /// while a click leaves it in hand for the next click.
    fn release(&mut self, peg: Option<Peg>) {
        match (self.held, peg) {
            (Some(held), Some(peg)) if peg != held.from => self.touch(peg),
            (Some(held), None) => self.touch(held.from),
            _ => {}
        }
    }

    fn hand_to_solver(&mut self) {
        self.let_go();
        let Game { history, made, .. } = self.game();
        if history.to_go(*made) == 0 {
            return;
        }
        // The solver's moves would replace any that were undone, so it plays in a copy
        // of the game.
        if *made < history.moves().len() {
            let mut copy = Game {
                history: history.clone(),
                made: *made,
                is_solving: false,
            };
            copy.history.truncate(copy.made);
            self.games.current.begin(copy);
        }
        let game = self.games.current.present_mut();
        game.is_solving = true;
        self.player.play(game);
    }
}

impl Activity for Practice {
    fn act(&mut self, action: Action) {
        match action {
            Action::Faster | Action::Slower => {
                return self.player.act(action, self.games.current.present_mut());
            }
            // These follow the click that caused a notice, and must not clear it.
            Action::DragOver(peg) => return self.carry_over(peg),
            Action::Release(peg) => return self.release(peg),
            _ => {}
        }
        let took_over = self.is_solver_playing();
        self.pause();
        let notice = self.notice.take();
        if let Some(disks) = requested_disks(action, self.disks()) {
            let start = self.tower.with_disks(disks).start();
            self.games
                .switch_to(disks, || Attempts::new(Game::new(start, self.tower.dest())));
            return self.let_go();
        }
        match action {
            Action::Solve | Action::UseCursor if took_over => {}
            Action::Solve => self.hand_to_solver(),
            Action::Peg(peg) => self.touch(peg),
            Action::CursorLeft => self.move_cursor(2),
            Action::CursorRight => self.move_cursor(1),
            Action::UseCursor => {
                self.cursor = Some(self.cursor_peg());
                self.touch(self.cursor_peg());
            }
            Action::Cancel | Action::Back if self.held.is_some() => self.release(None),
            Action::Hint => {
                let again = matches!(notice, Some(Notice::Subgoal | Notice::BestMove));
                self.notice = Some(if again {
                    Notice::BestMove
                } else {
                    Notice::Subgoal
                });
            }
            Action::Scramble => {
                let start = scrambled(self.tower.with_disks(self.disks()), &mut self.random);
                self.games
                    .current
                    .begin(Game::new(start, self.tower.dest()));
                self.let_go();
            }
            Action::Forward
            | Action::Back
            | Action::First
            | Action::Last
            | Action::Restart
            | Action::Seek(_) => self.travel(action),
            _ => {}
        }
    }

    fn advance(&mut self, elapsed: Duration) {
        self.player
            .advance(elapsed, self.games.current.present_mut());
        if !self.player.is_playing() {
            self.games.current.present_mut().is_solving = false;
        }
    }

    /// Takes the game back from the solver. A disk in the air still lands,
    /// since the student may want to pick it up.
    fn pause(&mut self) {
        if self.is_solver_playing() {
            self.games.current.present_mut().is_solving = false;
            self.player.launch(self.player.flight().cloned());
        }
    }

    fn scene(&self) -> Scene<'_> {
        Scene {
            status: StatusDetail::Nothing,
            is_by_hand: true,
            ..Scene::new(Lang::mode_practice, self.playback())
        }
    }

    fn context(&self) -> KeyContext {
        KeyContext::Practice
    }

    fn playback(&self) -> Option<PlaybackState<'_>> {
        let Game { history, made, .. } = self.game();
        let total = history.moves().len().max(made + history.to_go(*made));
        Some(PlaybackState {
            aloft: self.held.map(|held| (held.disk, held.over)),
            cursor: self.cursor,
            last_move: history.moves().len(),
            ..PlaybackState::new(history, &self.player, *made, total)
        })
    }
}
