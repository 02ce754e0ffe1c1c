//! A grid that the board is painted on in eighths of a row, and that is then
//! drawn with the nearest block characters.

use std::ops::Range;

use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Style};

use crate::tui::view::canvas::{Canvas, lower_block};

/// A colour to paint with. `None` is the terminal's own text colour.
pub type Ink = Option<Color>;

pub struct Raster {
    area: Rect,
    inks: Vec<Ink>,
    /// The eight slices of each cell, from the top down. A slice is 0 if it is
    /// empty, and otherwise one more than the index of its ink.
    cells: Vec<[u8; 8]>,
}

impl Raster {
    pub fn new(area: Rect) -> Raster {
        Raster {
            area,
            inks: Vec::new(),
            cells: vec![[0; 8]; area.area() as usize],
        }
    }

    /// Paints part of one column. `eighths` are counted from the top of the
    /// screen.
    pub fn paint(&mut self, x: u16, eighths: Range<u32>, ink: Ink) {
        if !(self.area.left()..self.area.right()).contains(&x) {
            return;
        }
        let index = self
            .inks
            .iter()
            .position(|&known| known == ink)
            .unwrap_or_else(|| {
                self.inks.push(ink);
                self.inks.len() - 1
            });
        let top = eighths.start.max(u32::from(self.area.top()) * 8);
        let bottom = eighths.end.min(u32::from(self.area.bottom()) * 8);
        for eighth in top..bottom {
            let cell = self.index_of(Position::new(x, (eighth / 8) as u16));
            self.cells[cell][eighth as usize % 8] = index as u8 + 1;
        }
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>) {
        let ink = |slice: u8| self.inks.get(usize::from(slice).wrapping_sub(1)).copied();
        let plain = |fg: Ink| Style { fg, ..Style::new() };
        for (cell, slices) in self
            .area
            .positions()
            .zip(&self.cells)
            .filter(|(_, slices)| **slices != [0; 8])
        {
            // A cell can show two colours. The lowest ink keeps its height, and the ink
            // above it gets the rest.
            let lower = slices
                .iter()
                .rev()
                .take_while(|&&slice| slice == slices[7])
                .count();
            let upper = slices[(8 - lower) / 2];
            let block = lower_block(lower as u32);
            let (symbol, style) = match (ink(upper), ink(slices[7])) {
                (Some(above @ Some(_)), Some(below)) if lower < 8 => (
                    block,
                    Style {
                        bg: above,
                        ..plain(below)
                    },
                ),
                (Some(_), Some(below)) => ('█', plain(below)),
                (None, Some(below)) => (block, plain(below)),
                (Some(above), None)
                    if lower == 4 && (above.is_none() || self.is_clear_above(cell)) =>
                {
                    ('▀', plain(above))
                }
                // Unicode has no other upper blocks, and many fonts leave a gap above `▀`. A
                // reversed lower block has neither fault.
                (Some(above), None) => (block, plain(above).reversed()),
                (None, None) => continue,
            };
            canvas.put(cell.x, cell.y, symbol, style);
        }
    }

    fn index_of(&self, cell: Position) -> usize {
        usize::from(cell.y - self.area.y) * usize::from(self.area.width)
            + usize::from(cell.x - self.area.x)
    }

    fn is_clear_above(&self, cell: Position) -> bool {
        let above = self.index_of(cell).checked_sub(self.area.width.into());
        above.is_none_or(|above| self.cells[above][7] == 0)
    }
}
