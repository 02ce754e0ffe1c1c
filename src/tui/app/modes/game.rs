//! One game of practice: its moves, and how many of them are on the board.

use std::time::Duration;

use fastrand::Rng;

use crate::puzzle::{Board, Illegal, Peg, Tower};
use crate::recording::MoveHistory;
use crate::tui::app::playback::{Flight, Track};

/// The student's moves, with those that were undone kept for redo.
pub struct Game {
    pub history: MoveHistory,
    pub made: usize,
    /// The solver is finishing the game.
    pub is_solving: bool,
}

impl Game {
    pub fn new(start: Board, goal: Peg) -> Game {
        Game {
            history: MoveHistory::new(start, goal),
            made: 0,
            is_solving: false,
        }
    }

    pub fn board(&self) -> Board {
        self.history.board(self.made)
    }

    pub fn play(&mut self, from: Peg, to: Peg) -> Result<(), Illegal> {
        let disk_move = self.board().move_top(from, to)?;
        self.history.truncate(self.made);
        self.history.push(disk_move)?;
        self.made += 1;
        Ok(())
    }
}

impl Track for Game {
    fn position(&self) -> usize {
        self.made
    }

    fn last(&self) -> usize {
        let played = self.history.moves().len();
        if self.is_solving {
            played + self.history.to_go(played)
        } else {
            played
        }
    }

    fn seek(&mut self, position: usize) {
        while self.history.moves().len() < position
            && let Some(disk_move) = self
                .history
                .board(usize::MAX)
                .best_move(self.history.goal())
        {
            self.history
                .push(disk_move)
                .expect("the best move is legal");
        }
        self.made = position;
    }

    fn flight_to(&self, position: usize, duration: Duration) -> Option<Flight> {
        Flight::along(&self.history, position, None, duration)
    }
}

/// A random position. The largest disk is never on the goal, so the game is
/// never trivial.
pub fn scrambled(tower: Tower, random: &mut Rng) -> Board {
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
