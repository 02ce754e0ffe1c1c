//! Shorthand, and reference answers that share no code with the solver.

use std::collections::{HashMap, VecDeque};

use proptest::test_runner::{Config, RngSeed};

use super::{Board, Disk, DiskCount, Move, Peg, Tower};

/// Property tests try the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1883),
        failure_persistence: None,
        max_shrink_iters: 64,
        ..Config::default()
    }
}

pub fn disk(number: u8) -> Disk {
    Disk::new(number).unwrap()
}

pub fn count(disks: u8) -> DiskCount {
    DiskCount::new(disks).unwrap()
}

pub fn tower(disks: u8) -> Tower {
    Tower::standard(count(disks))
}

pub fn disk_move(number: u8, from: Peg, to: Peg) -> Move {
    Move {
        disk: disk(number),
        from,
        to,
    }
}

pub fn board(letters: &str) -> Board {
    let pegs: Vec<Peg> = letters
        .chars()
        .map(|letter| Peg::from_letter(letter).unwrap())
        .collect();
    Board::from_pegs(&pegs).unwrap()
}

pub fn every_route(disks: u8) -> Vec<Tower> {
    let pairs = Peg::ALL
        .into_iter()
        .flat_map(|from| Peg::ALL.map(|to| (from, to)));
    pairs
        .filter_map(|(from, to)| Tower::new(count(disks), from, to))
        .collect()
}

pub fn neighbours(position: Board) -> Vec<Board> {
    let moved = |route: Tower| {
        let mut next = position;
        next.move_top(route.source(), route.dest())
            .ok()
            .map(|_| next)
    };
    every_route(1).into_iter().filter_map(moved).collect()
}

pub fn searched_distances(disks: u8, goal: Peg) -> HashMap<Board, u128> {
    let solved = Board::stacked(count(disks), goal);
    let mut distances = HashMap::from([(solved, 0)]);
    let mut queue = VecDeque::from([solved]);
    while let Some(position) = queue.pop_front() {
        for next in neighbours(position) {
            if !distances.contains_key(&next) {
                distances.insert(next, distances[&position] + 1);
                queue.push_back(next);
            }
        }
    }
    distances
}

/// The solution without recursion: disk 1 goes round in a circle, and between
/// its moves only one other move is legal.
pub fn iterative_solution(tower: Tower) -> Vec<Move> {
    let source = tower.source();
    let dest = tower.dest();
    let aux = tower.aux();
    let circle = if tower.disks().get() % 2 == 1 {
        [source, dest, aux]
    } else {
        [source, aux, dest]
    };
    let mut position = tower.start();
    let mut moves = Vec::new();
    for turn in 0.. {
        let left = circle[turn % 3];
        let reached = circle[(turn + 1) % 3];
        let other = circle[(turn + 2) % 3];
        moves.push(position.move_top(left, reached).unwrap());
        if position.whole_on() == Some(dest) {
            break;
        }
        moves.push(
            position
                .move_top(left, other)
                .or_else(|_| position.move_top(other, left))
                .unwrap(),
        );
    }
    moves
}
