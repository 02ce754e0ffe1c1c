//! The moves in a program's output, and where each one ends.

use super::AnalysisRequest;
use super::calls::Calls;
use super::peg_lists::{ListMove, PegLists};
use crate::movelist::judge::{ListVerdict, Report, judge};
use crate::movelist::read::{Cause, Unreadable};
use crate::movelist::{Attempt, ListLine};
use crate::puzzle::{Disk, Peg, Tower};
use crate::student::runner::RecordedRun;

pub struct PrintedMove {
    /// The disk's number as it was printed, which may not be a valid one.
    pub disk: Option<i32>,
    pub from: Peg,
    pub to: Peg,
    /// The length of the output at the end of the move's text.
    pub end: usize,
}

pub struct PrintedMoves {
    /// If the output has several solutions, these are the moves of the one that
    /// `report` is about.
    pub moves: Vec<PrintedMove>,
    pub report: Option<Report>,
    pub fault: Option<Unreadable>,
    /// The program ran to its end.
    pub is_whole: bool,
    /// The end of the first line that could not be read.
    pub broken_at: Option<usize>,
    /// The tower that the program has on three lists, if the moves are those
    /// made on them.
    pub tower_on_lists: Option<Tower>,
    /// The identities of those lists, for A, B and C.
    pub lists: [Option<u64>; 3],
}

impl PrintedMoves {
    pub fn read(recorded: &RecordedRun, calls: &Calls<'_>, task: &AnalysisRequest) -> PrintedMoves {
        let is_whole = recorded.is_over && recorded.failure.is_none();
        // Unless the program has ended, its last line may be half printed, and is left
        // out.
        let length = if is_whole {
            recorded.output.len()
        } else {
            memchr::memrchr2(b'\n', b'\r', &recorded.output).map_or(0, |end| end + 1)
        };
        let options = &task.options;
        // Of several runs of the recursion, the last that solves this size is shown, or else the first.
        let texts = task.moves_from.texts(calls, &recorded.output[..length]);
        let solves = |text: &[u8]| {
            judge(text, options, Some(task.disks), |_| {})
                .is_ok_and(|report| report.verdict == ListVerdict::Optimal)
        };
        let output: &[u8] = texts[1..]
            .iter()
            .rfind(|text| solves(text))
            .unwrap_or(&texts[0]);
        let mut moves: Vec<PrintedMove> = Vec::new();
        let mut cursor = OutputCursor::new(output);
        let outcome = judge(output, options, None, |listed| {
            let Attempt { disk, from, to } = listed.attempt;
            moves.push(PrintedMove {
                disk: disk.map(|disk| disk.get().into()),
                from,
                to,
                end: cursor.pass(&listed.source()),
            });
        });
        match outcome {
            Ok(report) => {
                let run = report.skipped as usize..(report.skipped + report.moves) as usize;
                PrintedMoves {
                    moves: moves.drain(run).collect(),
                    report: Some(report),
                    fault: None,
                    is_whole,
                    broken_at: None,
                    tower_on_lists: None,
                    lists: [None; 3],
                }
            }
            Err(fault) => {
                let broken_at = match (&fault.cause, &fault.source) {
                    (Cause::BadDisk | Cause::UnknownPeg(_), Some(line)) => {
                        memchr::memchr_iter(b'\n', output).nth(line.line as usize - 1)
                    }
                    _ => None,
                };
                PrintedMoves {
                    moves,
                    report: None,
                    fault: Some(fault),
                    is_whole,
                    broken_at,
                    tower_on_lists: None,
                    lists: [None; 3],
                }
            }
        }
    }

    /// Whether the moves on a program's lists are to be followed, and not its
    /// output. Printed moves come first, unless they are only some of its
    /// boards.
    pub fn gives_way_to(&self, lists: &PegLists) -> bool {
        let is_worded = self
            .report
            .as_ref()
            .is_some_and(|report| !report.reading.format.patterns.is_empty());
        self.moves.is_empty() || (!is_worded && lists.moves.len() > self.moves.len())
    }

    /// Puts the moves on lists in place of any printed ones, and returns the
    /// event of each.
    pub fn take_from(&mut self, lists: &PegLists) -> Vec<usize> {
        let as_printed = |made: &ListMove| PrintedMove {
            disk: Some(made.disk),
            from: made.from,
            to: made.to,
            end: 0,
        };
        self.moves = lists.moves.iter().map(as_printed).collect();
        (self.report, self.fault, self.broken_at) = (None, None, None);
        self.lists = lists.identities;
        let towers = Peg::ALL
            .into_iter()
            .filter_map(|goal| Tower::new(lists.disks, lists.source, goal));
        self.tower_on_lists = towers.max_by_key(|&tower| !self.is_wrong(tower, false));
        lists.moves.iter().map(|made| made.event).collect()
    }

    /// Undoes the reader's guess that a list with a disk 0 counts its disks
    /// from 0. If calls with no disks made those moves, disk 0 is the
    /// student's bug.
    pub fn number_from_zero(&mut self, moves_at_zero: bool) {
        if moves_at_zero
            && self
                .report
                .as_ref()
                .is_some_and(|report| report.reading.format.disks_from_zero)
        {
            for made in self.moves.iter_mut() {
                made.disk = made.disk.map(|disk| disk - 1);
            }
        }
    }

    /// Whether the moves leave the shortest solution, or stop short of it
    /// although the program has ended.
    pub fn is_wrong(&self, tower: Tower, has_ended: bool) -> bool {
        let mut board = tower.start();
        let is_due = |made: &PrintedMove| {
            let due = board.best_move(tower.dest()).filter(|due| {
                let is_that_disk =
                    |disk: i32| u8::try_from(disk).ok().and_then(Disk::new) == Some(due.disk);
                (due.from, due.to) == (made.from, made.to) && made.disk.is_none_or(is_that_disk)
            });
            due.is_some_and(|due| board.apply(due).is_ok())
        };
        !self.moves.iter().all(is_due) || (has_ended && board.whole_on() != Some(tower.dest()))
    }
}

/// Finds each move's text in the raw output, since the reader gives only its
/// line.
struct OutputCursor<'a> {
    output: &'a [u8],
    position: usize,
    line: u64,
    line_end: usize,
}

impl<'a> OutputCursor<'a> {
    fn new(output: &'a [u8]) -> OutputCursor<'a> {
        let mut cursor = OutputCursor {
            output,
            position: 0,
            line: 1,
            line_end: 0,
        };
        cursor.find_line_end();
        cursor
    }

    /// Moves past this text, or to the end of its line if the bytes differ, and
    /// returns the new position.
    fn pass(&mut self, source: &ListLine) -> usize {
        while self.line < source.line {
            let break_length = if self.output[self.line_end..].starts_with(b"\r\n") {
                2
            } else {
                1
            };
            self.position = self.output.len().min(self.line_end + break_length);
            self.line += 1;
            self.find_line_end();
        }
        let rest_of_line = &self.output[self.position..self.line_end];
        self.position = match memchr::memmem::find(rest_of_line, source.text.as_bytes()) {
            Some(start) => self.position + start + source.text.len(),
            None => self.line_end,
        };
        self.position
    }

    fn find_line_end(&mut self) {
        let length = memchr::memchr2(b'\n', b'\r', &self.output[self.position..]);
        self.line_end = length.map_or(self.output.len(), |length| self.position + length);
    }
}
