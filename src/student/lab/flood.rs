//! Stops a run that has made far too many moves to be a solution, so that its time limit is not waited for.

use std::io::Read;

use super::{Case, End, Setup};
use crate::movelist::judge::judge;
use crate::movelist::read::Options;
use crate::student::runner::{OutputFile, RunFailure};

/// A program may have a tower of its own, of up to 12 disks, or a demonstration before the real run.
const SPARE_MOVES: u64 = 1 << 13;
/// No move is written in fewer bytes than this.
const SHORTEST_MOVE: u64 = 3;
/// A flood is not read to its end. One of longer lines reaches the limit on output.
const LONGEST_MOVE: u64 = 200;
/// A run that has printed less than this is about to end anyway.
const FIRST_LOOK_BYTES: u64 = 4 << 10;

pub struct FloodWatch<'a> {
    /// The teacher's own cases have no moves to count.
    most_moves: Option<u64>,
    options: &'a Options,
    /// The length of the output when it was last read.
    seen: u64,
}

impl<'a> FloodWatch<'a> {
    pub fn new(setup: &Setup, case: &Case, options: &'a Options) -> FloodWatch<'a> {
        let most_moves = match (case, &setup.changes[..]) {
            (Case::Own(_), _) => None,
            // The slowest way that anybody solves it takes 3^n moves.
            (Case::Tower(disks), []) => Some(3_u64.pow(disks.get().into()) + SPARE_MOVES),
            // An edit must be right from the start.
            (Case::Tower(disks), _) => Some(2 * disks.fewest_moves() as u64 + 64),
        };
        FloodWatch {
            most_moves,
            options,
            seen: 0,
        }
    }

    /// Counts the moves each time that the output has doubled.
    pub fn check(&mut self, output: &OutputFile) -> Result<(), RunFailure> {
        let Some(most_moves) = self.most_moves else {
            return Ok(());
        };
        let most_read = LONGEST_MOVE * (most_moves + 1);
        let length = output.length()?;
        let has_grown = length >= FIRST_LOOK_BYTES.max(2 * self.seen);
        if !has_grown || self.seen >= most_read || length <= SHORTEST_MOVE * most_moves {
            return Ok(());
        }
        self.seen = length;
        let mut start: Vec<u8> = Vec::new();
        output.reader()?.take(most_read).read_to_end(&mut start)?;
        let mut moves: u64 = 0;
        let lines = whole_lines(&start, &End::CutByUs);
        _ = judge(lines, self.options, None, |_| moves += 1);
        if moves > most_moves {
            return Err(RunFailure::Moves(most_moves));
        }
        Ok(())
    }
}

/// A program that did not end by itself may have printed half a line.
pub fn whole_lines<'a>(output: &'a [u8], end: &End) -> &'a [u8] {
    match memchr::memrchr(b'\n', output) {
        Some(last) if *end != End::Exited => &output[..=last],
        _ => output,
    }
}
