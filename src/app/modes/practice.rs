//! Moving the disks by hand.

use std::time::Duration;

use fastrand::Rng;

use super::keeping::{Shelf, Tries};
use super::{Activity, requested_disks};
use crate::app::keys::Context;
use crate::app::playback::{Flight, Player, Spot, Track};
use crate::app::{Action, Scene};
use crate::puzzle::{Board, Disk, DiskCount, Illegal, Peg, Tower};
use crate::recording::Journey;
use crate::solver::Solver;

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
    games: Shelf<DiskCount, Tries<Game>>,
    player: Player,
    held: Option<Held>,
    /// Shown once an arrow key has been used.
    cursor: Option<Peg>,
    notice: Option<Notice>,
    random: Rng,
}

/// The student's moves, with those that were undone kept for redo.
struct Game {
    journey: Journey,
    made: usize,
    /// Present while the solver is finishing the game.
    solver: Option<Solver>,
}

impl Practice {
    /// A game from `start`, or else from a random position, to the destination of `tower`.
    pub fn new(tower: Tower, start: Option<Board>, player: Player, seed: u64) -> Practice {
        let mut random = Rng::with_seed(seed);
        let start = start.unwrap_or_else(|| scrambled(tower, &mut random));
        let games = Shelf::new(start.disks(), Tries::new(Game::new(start, tower.dest())));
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
        self.game().solver.is_some()
    }

    fn disks(&self) -> DiskCount {
        self.game().board().disks()
    }

    fn game(&self) -> &Game {
        self.games.current.present()
    }

    fn let_go(&mut self) {
        self.held = None;
        self.player.launch(None);
    }

    fn travel(&mut self, action: Action) {
        self.let_go();
        let games = &mut self.games.current;
        match action {
            Action::Back if games.present().made == 0 => games.go_earlier(),
            Action::Forward if games.present().made == games.present().last() => games.go_later(),
            _ => self.player.act(action, games.present_mut()),
        }
    }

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
                    Spot::On(peg),
                    Spot::Above(peg),
                    LIFT,
                )));
            }
            (None, None) => self.notice = Some(Notice::Refused(Illegal::EmptyPeg(peg))),
        }
    }

    fn put_down(&mut self, held: Held, peg: Peg) {
        let landing = Flight::new(held.disk, Spot::Above(held.over), Spot::On(peg), DROP);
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
                end: Spot::On(held.from),
                duration: BOUNCE,
                ..landing
            },
        }));
    }

    fn carry_over(&mut self, peg: Peg) {
        if let Some(held) = self.held.as_mut().filter(|held| held.over != peg) {
            self.player.launch(Some(Flight::new(
                held.disk,
                Spot::Above(held.over),
                Spot::Above(peg),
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

    /// A drag ends with the disk put down; a click leaves it in hand for the next click.
    fn release(&mut self, peg: Option<Peg>) {
        match (self.held, peg) {
            (Some(held), Some(peg)) if peg != held.from => self.touch(peg),
            (Some(held), None) => self.touch(held.from),
            _ => {}
        }
    }

    fn hand_to_solver(&mut self) {
        self.let_go();
        let Game { journey, made, .. } = self.game();
        if journey.to_go(*made) == 0 {
            return;
        }
        // The solver's moves take the place of any that were undone, so those keep a game of their
        // own.
        if *made < journey.moves().len() {
            let mut copy = Game {
                journey: journey.clone(),
                made: *made,
                solver: None,
            };
            copy.journey.truncate(copy.made);
            self.games.current.begin(copy);
        }
        let game = self.games.current.present_mut();
        game.solver = Some(Solver::spawn_from(game.board(), self.tower.dest()));
        self.player.play(game);
    }
}

impl Activity for Practice {
    fn act(&mut self, action: Action) {
        match action {
            Action::Faster | Action::Slower => {
                return self.player.act(action, self.games.current.present_mut());
            }
            // These follow the click that caused a notice, and must not wipe it.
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
                .switch_to(disks, || Tries::new(Game::new(start, self.tower.dest())));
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
            self.games.current.present_mut().solver = None;
        }
    }

    /// The disk in the air lands, since the student may want to pick it up.
    fn pause(&mut self) {
        if self.games.current.present_mut().solver.take().is_some() {
            self.player.launch(self.player.flight().cloned());
        }
    }

    fn context(&self) -> Context {
        Context::Practice
    }

    fn scene(&self) -> Option<Scene<'_>> {
        let Game { journey, made, .. } = self.game();
        let total = journey.moves().len().max(made + journey.to_go(*made));
        Some(Scene {
            aloft: self.held.map(|held| (held.disk, held.over)),
            cursor: self.cursor,
            ..Scene::new(journey, &self.player, *made, total)
        })
    }
}

/// The largest disk is never on the goal, so the game is never a trivial one.
fn scrambled(tower: Tower, random: &mut Rng) -> Board {
    let mut pegs: Vec<Peg> = tower
        .disks()
        .iter()
        .map(|_| Peg::ALL[random.u8(..3) as usize])
        .collect();
    pegs[tower.disks().largest().index()] = if random.bool() {
        tower.source()
    } else {
        tower.aux()
    };
    Board::from_pegs(&pegs).unwrap_or(tower.start())
}

impl Game {
    fn new(start: Board, goal: Peg) -> Game {
        Game {
            journey: Journey::new(start, goal),
            made: 0,
            solver: None,
        }
    }

    fn board(&self) -> Board {
        self.journey.board(self.made)
    }

    fn play(&mut self, from: Peg, to: Peg) -> Result<(), Illegal> {
        let disk_move = self.board().move_top(from, to)?;
        self.journey.truncate(self.made);
        self.journey.push(disk_move)?;
        self.made += 1;
        Ok(())
    }
}

impl Track for Game {
    fn position(&self) -> usize {
        self.made
    }

    fn last(&self) -> usize {
        let played = self.journey.moves().len();
        played
            + self
                .solver
                .as_ref()
                .map_or(0, |_| self.journey.to_go(played))
    }

    fn seek(&mut self, position: usize) {
        while self.journey.moves().len() < position
            && let Some(disk_move) = self.solver.as_mut().and_then(Solver::next_move)
        {
            self.journey
                .push(disk_move)
                .expect("the solver makes only legal moves");
        }
        self.made = position;
    }

    fn flight_to(&self, position: usize, duration: Duration) -> Option<Flight> {
        Flight::along(&self.journey, position, None, duration)
    }
}
