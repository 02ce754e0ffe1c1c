mod boards;
mod forms;
mod invented;
mod long_lists;
mod properties;
mod runs;
mod shapes;
mod verdicts;

use itertools::Itertools;

use super::judge::{ListVerdict, Report, judge};
use super::read::{Options, Unreadable};
use super::testing::options;
use crate::puzzle::testing::{iterative_solution, tower};
use crate::puzzle::{Board, Move, Peg};

fn check(list: &str) -> Result<Report, Unreadable> {
    check_with(list, &options())
}

fn check_with(list: &str, options: &Options) -> Result<Report, Unreadable> {
    judge(list.as_bytes(), options, None, |_| {})
}

/// The verdict and the disks, or the cause and the line.
fn summary(outcome: Result<Report, Unreadable>) -> String {
    match outcome {
        Ok(report) => format!("{} {}", name_of(&report.verdict), report.tower.disks()),
        Err(fault) => format!(
            "{:?} at {}",
            fault.cause,
            fault.source.map_or(0, |source| source.line)
        ),
    }
}

/// Fills in a template for each move: `%i` is its number, `%d` the disk and
/// `%z` the disk from 0, and `%f` and `%t` are the pegs by the given names.
fn printed(moves: &[Move], template: &str, names: [&str; 3]) -> String {
    let line = |(index, disk_move): (usize, &Move)| {
        template
            .replace("%i", &(index + 1).to_string())
            .replace("%d", &disk_move.disk.to_string())
            .replace("%z", &disk_move.disk.index().to_string())
            .replace("%f", names[disk_move.from.index()])
            .replace("%t", names[disk_move.to.index()])
    };
    moves.iter().enumerate().map(line).collect()
}

fn solution(disks: u8, template: &str, names: [&str; 3]) -> String {
    printed(&iterative_solution(tower(disks)), template, names)
}

/// The start, and the board after each move. `%A` to `%C` are the stacks.
fn boards(disks: u8, moves: &[Move], format: &str) -> Vec<String> {
    let drawn = |board: &Board| {
        Peg::ALL.into_iter().fold(format.to_owned(), |text, peg| {
            text.replace(
                &format!("%{peg}"),
                &board
                    .stack(peg)
                    .map(|disk| disk.to_string())
                    .collect::<Vec<_>>()
                    .join(", "),
            )
        })
    };
    let mut board = tower(disks).start();
    [drawn(&board)]
        .into_iter()
        .chain(
            moves
                .iter()
                .map(|&made| board.apply(made).map(|()| drawn(&board)).unwrap()),
        )
        .collect()
}

/// The start, then each move with its board.
fn among_moves(moves: &[Move], template: &str, boards: &[String]) -> String {
    let lines = printed(moves, &format!("{template}\0"), LETTERS);
    boards
        .iter()
        .map(String::as_str)
        .interleave(lines.split('\0'))
        .collect()
}

const LETTERS: [&str; 3] = ["A", "B", "C"];
const DIGITS: [&str; 3] = ["1", "2", "3"];

fn name_of(verdict: &ListVerdict) -> &'static str {
    match verdict {
        ListVerdict::Optimal => "optimal",
        ListVerdict::Longer(_) => "longer",
        ListVerdict::Illegal(..) => "illegal",
        ListVerdict::Unfinished(_) => "unfinished",
        ListVerdict::WrongPeg(_) => "wrong-peg",
        ListVerdict::WrongCount => "wrong-count",
    }
}
