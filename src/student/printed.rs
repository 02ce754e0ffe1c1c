//! The moves in a program's output, and where each one ends.

use crate::movelist::Attempt;
use crate::movelist::judge::{Report, judge};
use crate::movelist::read::{Cause, Options, Unreadable};
use crate::programs::Take;
use crate::puzzle::{Disk, Peg, Tower};

pub struct Made {
    /// The number that was printed, which may be no disk's.
    pub disk: Option<i32>,
    pub from: Peg,
    pub to: Peg,
    /// How many bytes had been printed when it was complete.
    pub end: usize,
}

pub struct Printed {
    /// Of several runs, the one that the report is about.
    pub moves: Vec<Made>,
    pub report: Option<Report>,
    pub fault: Option<Unreadable>,
    /// The program ran to its end.
    pub is_whole: bool,
    /// The end of the first line that could not be read.
    pub broken_at: Option<usize>,
}

impl Printed {
    pub fn read(take: &Take, options: &Options) -> Printed {
        let is_line_end = |byte: &u8| matches!(byte, b'\n' | b'\r');
        // A line that is still being printed could be misread.
        let is_whole = take.is_over && take.mishap.is_none();
        let length = if is_whole {
            take.output.len()
        } else {
            take.output
                .iter()
                .rposition(is_line_end)
                .map_or(0, |end| end + 1)
        };
        let output = &take.output[..length];

        let (mut moves, mut number, mut cursor): (Vec<Made>, u64, usize) = (Vec::new(), 1, 0);
        let line_end = |from: usize| {
            memchr::memchr2(b'\n', b'\r', &output[from..]).map_or(length, |end| from + end)
        };
        let mut end_of_line = line_end(0);
        let outcome = judge(output, options, None, |entry| {
            let source = entry.source();
            while number < source.line {
                cursor = length
                    .min(end_of_line + 1 + usize::from(output[end_of_line..].starts_with(b"\r\n")));
                (number, end_of_line) = (number + 1, line_end(cursor));
            }
            let found = memchr::memmem::find(&output[cursor..end_of_line], source.text.as_bytes());
            cursor = found.map_or(end_of_line, |start| cursor + start + source.text.len());
            let Attempt { disk, from, to } = entry.attempt;
            moves.push(Made {
                disk: disk.map(|disk| disk.get().into()),
                from,
                to,
                end: cursor,
            });
        });
        match outcome {
            Ok(report) => {
                let run = report.skipped as usize..(report.skipped + report.moves) as usize;
                Printed {
                    moves: moves.drain(run).collect(),
                    report: Some(report),
                    fault: None,
                    is_whole,
                    broken_at: None,
                }
            }
            Err(fault) => {
                let line = fault
                    .source
                    .as_ref()
                    .filter(|_| matches!(fault.cause, Cause::BadDisk | Cause::UnknownPeg(_)));
                let broken_at = line.and_then(|line| {
                    memchr::memchr_iter(b'\n', output).nth(line.line as usize - 1)
                });
                Printed {
                    moves,
                    report: None,
                    fault: Some(fault),
                    is_whole,
                    broken_at,
                }
            }
        }
    }

    /// The reader takes a disk 0 for the smallest. If it comes from a call with no disks, it is
    /// what it says.
    pub fn number_from_zero(&mut self, moves_at_zero: bool) {
        if moves_at_zero
            && self
                .report
                .as_ref()
                .is_some_and(|report| report.reading.form.disks_from_zero)
        {
            self.moves
                .iter_mut()
                .for_each(|made| made.disk = made.disk.map(|disk| disk - 1));
        }
    }

    /// Whether the moves leave the shortest solution, or stop short of it though the program has
    /// ended.
    pub fn is_wrong(&self, tower: Tower, has_ended: bool) -> bool {
        let mut board = tower.start();
        let is_due = |made: &Made| {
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
