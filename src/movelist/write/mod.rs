//! Writes the shortest solution, or any part of it, in each output format.
//!
//! The solution repeats itself: every call with the same disks and pegs prints
//! the same text. So small calls are formatted once, as blocks, and then
//! copied.

mod counter;

use std::io::{self, BufWriter, Write};
use std::ops::Range;

use counter::Counter;

use crate::i18n::Lang;
use crate::puzzle::{DiskCount, Move, Peg, Tower};
use crate::solver::Signature;

/// The largest size of a block. It is also the size of a write: half a pipe's
/// capacity, so that the reader drains one half while the other fills.
const BLOCK_BYTES: usize = 32 << 10;

impl Format {
    pub const ALL: [Format; 5] = [
        Format::Text,
        Format::Judge,
        Format::Csv,
        Format::Jsonl,
        Format::Trace,
    ];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Format {
    /// A sentence for each move
    #[default]
    Text,
    /// The count, then a pair of peg numbers a line, as online judges expect
    Judge,
    /// move,disk,from,to
    Csv,
    /// A JSON object for each move
    Jsonl,
    /// The calls, indented, with their moves
    Trace,
}

/// Writes the moves in `range`, counted from 0. The time taken does not depend
/// on where it starts.
pub fn write_moves(
    out: impl Write,
    tower: Tower,
    range: Range<u128>,
    format: Format,
    lang: Lang,
) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(BLOCK_BYTES, out);
    match format {
        Format::Judge => writeln!(out, "{}", tower.disks().fewest_moves())?,
        Format::Csv => writeln!(out, "move,disk,from,to")?,
        Format::Text | Format::Jsonl | Format::Trace => {}
    }
    SolutionWriter::new(tower, range, format, lang).write_call(&mut out, tower, 0)?;
    out.flush()
}

/// A table with a value for every combination of disks, source and dest.
struct PerCall<T>(Vec<T>);

impl<T: Clone + Default> PerCall<T> {
    fn new(disks: DiskCount) -> PerCall<T> {
        PerCall(vec![T::default(); usize::from(disks.get()) * 9])
    }

    fn at(&mut self, tower: Tower) -> &mut T {
        &mut self.0[tower.disks().largest().index() * 9
            + tower.source().index() * 3
            + tower.dest().index()]
    }
}

struct SolutionWriter {
    range: Range<u128>,
    format: Format,
    lang: Lang,
    disks: DiskCount,
    /// The line for each call's own move. If the format numbers its lines, this
    /// is the part after the number.
    lines: PerCall<Vec<u8>>,
    /// All the text of each small call. Numbered lines never repeat, so those
    /// formats have no blocks.
    blocks: PerCall<Vec<u8>>,
    largest_block: u8,
    number: Option<Counter>,
}

impl SolutionWriter {
    fn new(tower: Tower, range: Range<u128>, format: Format, lang: Lang) -> SolutionWriter {
        let disks = tower.disks();
        let number = match format {
            Format::Csv => Some(Counter::new("", range.start)),
            Format::Jsonl => Some(Counter::new("{\"move\":", range.start)),
            Format::Text | Format::Judge | Format::Trace => None,
        };
        let lines = PerCall::new(disks);
        let blocks = PerCall::new(disks);
        let mut writer = SolutionWriter {
            range,
            format,
            lang,
            disks,
            lines,
            blocks,
            largest_block: 0,
            number,
        };
        if writer.number.is_none() {
            let smallest = tower.with_disks(DiskCount::ONE);
            let bytes_per_move = writer.heading(smallest).len() + writer.line(smallest).len();
            writer.largest_block = (BLOCK_BYTES / bytes_per_move).ilog2() as u8;
        }
        writer
    }

    /// Writes the part of a call that is in range. `before` is how many moves
    /// come before the call.
    fn write_call(&mut self, out: &mut impl Write, tower: Tower, before: u128) -> io::Result<()> {
        let end = before + tower.disks().fewest_moves();
        if self.range.end.min(end) <= self.range.start.max(before) {
            return Ok(());
        }
        if self.range.start <= before && end <= self.range.end {
            return self.write_whole(out, tower);
        }
        out.write_all(self.heading(tower).as_bytes())?;
        // Only a call of several moves can be partly in range.
        let Some((first, third)) = tower.halves() else {
            return Ok(());
        };
        let own = before + first.disks().fewest_moves();
        self.write_call(out, first, before)?;
        if self.range.contains(&own) {
            self.write_own_move(out, tower)?;
        }
        self.write_call(out, third, own + 1)
    }

    fn write_whole(&mut self, out: &mut impl Write, tower: Tower) -> io::Result<()> {
        if tower.disks().get() > self.largest_block {
            return self.write_steps(out, tower);
        }
        if self.blocks.at(tower).is_empty() {
            let mut block: Vec<u8> = Vec::new();
            self.write_steps(&mut block, tower)?;
            *self.blocks.at(tower) = block;
        }
        out.write_all(self.blocks.at(tower))
    }

    fn write_steps(&mut self, out: &mut impl Write, tower: Tower) -> io::Result<()> {
        if self.format == Format::Trace {
            out.write_all(self.heading(tower).as_bytes())?;
        }
        let Some((first, third)) = tower.halves() else {
            return self.write_own_move(out, tower);
        };
        self.write_whole(out, first)?;
        self.write_own_move(out, tower)?;
        self.write_whole(out, third)
    }

    fn write_own_move(&mut self, out: &mut impl Write, tower: Tower) -> io::Result<()> {
        if let Some(number) = &mut self.number {
            out.write_all(number.next_text())?;
        }
        if self.lines.at(tower).is_empty() {
            *self.lines.at(tower) = self.line(tower).into_bytes();
        }
        out.write_all(self.lines.at(tower))
    }

    fn indent(&self, tower: Tower) -> String {
        "  ".repeat(usize::from(self.disks.get() - tower.disks().get()))
    }

    fn heading(&self, tower: Tower) -> String {
        match self.format {
            Format::Trace => format!(
                "{}{}\n",
                self.indent(tower),
                Signature::default().call_for(tower)
            ),
            _ => String::new(),
        }
    }

    fn line(&self, tower: Tower) -> String {
        let Move { disk, from, to } = tower.own_move();
        let digit = |peg: Peg| peg.index() + 1;
        match self.format {
            Format::Text => format!("{}\n", self.lang.solve_line(disk, from, to)),
            Format::Trace => format!(
                "{}  {}\n",
                self.indent(tower),
                self.lang.solve_line(disk, from, to)
            ),
            Format::Judge => format!("{} {}\n", digit(from), digit(to)),
            Format::Csv => format!(",{disk},{from},{to}\n"),
            Format::Jsonl => format!(",\"disk\":{disk},\"from\":\"{from}\",\"to\":\"{to}\"}}\n"),
        }
    }
}
