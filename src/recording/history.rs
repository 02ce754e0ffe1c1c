//! The legal moves of a run or a game.

use std::cell::OnceCell;

use super::WalkedEdges;
use crate::puzzle::{Board, Disk, Illegal, Move, Peg};

/// A sequence of legal moves, with the board after each.
#[derive(Clone, Debug)]
pub struct MoveHistory {
    goal: Peg,
    boards: Vec<Board>,
    moves: Vec<Move>,
    /// The numbers of the moves that came no nearer to the goal, in order.
    wasted: Vec<usize>,
    /// Worked out when a panel first asks, so that no frame has to go through
    /// every move.
    index: OnceCell<Index>,
}

/// Tables that the graph and moves panels look things up in.
#[derive(Clone, Debug)]
struct Index {
    walked_edges: WalkedEdges,
    /// For each disk, the numbers of its moves.
    moves_of: Vec<Vec<usize>>,
}

impl MoveHistory {
    pub fn new(start: Board, goal: Peg) -> MoveHistory {
        MoveHistory {
            goal,
            boards: vec![start],
            moves: Vec::new(),
            wasted: Vec::new(),
            index: OnceCell::new(),
        }
    }

    pub fn push(&mut self, disk_move: Move) -> Result<(), Illegal> {
        let mut board = self.board(self.moves.len());
        let best = board.best_move(self.goal);
        board.apply(disk_move)?;
        self.index.take();
        self.boards.push(board);
        self.moves.push(disk_move);
        if best != Some(disk_move) {
            self.wasted.push(self.moves.len());
        }
        Ok(())
    }

    pub fn truncate(&mut self, made: usize) {
        self.index.take();
        self.boards.truncate(made + 1);
        self.moves.truncate(made);
        self.wasted.retain(|&number| number <= made);
    }

    pub fn goal(&self) -> Peg {
        self.goal
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The move with this number, counting from 1.
    pub fn numbered(&self, number: usize) -> Option<Move> {
        self.moves.get(number.checked_sub(1)?).copied()
    }

    /// The board after `made` moves.
    pub fn board(&self, made: usize) -> Board {
        self.boards[made.min(self.moves.len())]
    }

    /// The fewest moves left after `made` moves.
    pub fn to_go(&self, made: usize) -> usize {
        self.board(made).distance(self.goal) as usize
    }

    pub fn walked_edges(&self) -> &WalkedEdges {
        &self.index().walked_edges
    }

    /// How many of the first `made` moves are this disk's.
    pub fn moves_of(&self, disk: Disk, made: usize) -> usize {
        self.index().moves_of[disk.index()].partition_point(|&number| number <= made)
    }

    fn index(&self) -> &Index {
        self.index.get_or_init(|| {
            let mut moves_of: Vec<Vec<usize>> =
                vec![Vec::new(); self.boards[0].disks().get().into()];
            for (number, made) in (1..).zip(&self.moves) {
                moves_of[made.disk.index()].push(number);
            }
            Index {
                walked_edges: WalkedEdges::of(&self.boards),
                moves_of,
            }
        })
    }

    pub fn wasted(&self) -> &[usize] {
        &self.wasted
    }

    pub fn is_wasted(&self, number: usize) -> bool {
        self.wasted.binary_search(&number).is_ok()
    }
}
