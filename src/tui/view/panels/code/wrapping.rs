//! Fits a listing's lines into the width of the code pane.

use std::ops::Range;

use unicode_width::UnicodeWidthChar;

use super::Code;
use crate::i18n::cells;
use crate::listing::CodeLine;

const CONTINUATION_INDENT: u16 = 4;

/// The part of a line that is drawn on one row. A long line wraps onto several.
pub(super) struct Row {
    pub line: usize,
    pub indent: u16,
    pub bytes: Range<usize>,
    pub is_first: bool,
}

impl<'a> Code<'a> {
    /// The width at which no line of the function's body has to wrap.
    pub fn width(&self) -> u16 {
        self.listing
            .focus
            .clone()
            .skip(1)
            .map(|index| self.width_of(index, true))
            .max()
            .unwrap_or(0)
    }

    /// The rows that the function takes in this many columns.
    pub fn height(&self, columns: u16) -> u16 {
        self.rows(self.listing.focus.clone(), columns)
            .len()
            .try_into()
            .unwrap_or(u16::MAX)
    }

    /// The width of the margin: the line's number, a mark and a space.
    pub(super) fn gutter(&self) -> u16 {
        self.listing.lines.len().max(1).ilog10() as u16 + 3
    }

    /// A line's indentation. When room is tight, the function starts at the
    /// margin and four spaces become two.
    fn indent_of(&self, index: usize, is_tight: bool) -> u16 {
        let spaces = |index: usize| {
            self.listing
                .lines
                .get(index)
                .map_or(0, |line| {
                    line.text.len() - line.text.trim_start_matches(' ').len()
                })
                .min(200) as u16
        };
        let own = spaces(index);
        let outer = spaces(self.listing.focus.start);
        let is_by_fours = self
            .listing
            .focus
            .clone()
            .take(8)
            .all(|index| spaces(index) % 4 == 0);
        if is_tight {
            own.saturating_sub(outer) / if is_by_fours { 2 } else { 1 }
        } else {
            own
        }
    }

    pub(super) fn label_width(&self, line: &CodeLine) -> u16 {
        self.label(line).map_or(0, |label| cells::width(&label) + 2)
    }

    fn width_of(&self, index: usize, is_tight: bool) -> u16 {
        let line = &self.listing.lines[index];
        cells::width(line.text.trim_start()).saturating_add(
            self.gutter() + self.indent_of(index, is_tight) + self.label_width(line),
        )
    }

    /// Wraps these lines into rows.
    pub(super) fn rows(&self, lines: Range<usize>, columns: u16) -> Vec<Row> {
        let is_tight = self
            .listing
            .focus
            .clone()
            .take(100)
            .any(|index| self.width_of(index, false) > columns);
        let mut rows: Vec<Row> = Vec::new();
        for index in lines {
            let line = &self.listing.lines[index];
            let mut rest = line.text.trim_start();
            let mut indent = self.indent_of(index, is_tight).min(columns / 3);
            let mut is_first = true;
            while is_first || !rest.is_empty() {
                let room = columns.saturating_sub(
                    self.gutter() + indent + if is_first { self.label_width(line) } else { 0 },
                );
                let start = line.text.len() - rest.len();
                let length = fitting(rest, room.max(4));
                rows.push(Row {
                    line: index,
                    indent,
                    bytes: start..start + length,
                    is_first,
                });
                indent += if is_first { CONTINUATION_INDENT } else { 0 };
                rest = rest[length..].trim_start();
                is_first = false;
            }
        }
        rows
    }
}

/// How many bytes of a text fit this many columns, breaking at a space if there
/// is one.
fn fitting(text: &str, columns: u16) -> usize {
    let mut used: usize = 0;
    let overflow = text.char_indices().find(|(_, letter)| {
        used += letter.width().unwrap_or(0);
        used > columns.into()
    });
    overflow.map_or(text.len(), |(end, letter)| {
        if letter == ' ' {
            end
        } else {
            text[..end].rfind(' ').unwrap_or(end)
        }
    })
}
