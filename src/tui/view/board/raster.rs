//! The board is painted in eighths of a row, and then turned into the block glyphs that come
//! nearest.

use std::ops::Range;

use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Style};

use crate::tui::view::canvas::{Canvas, lower_block};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    /// With no colour, it is the terminal's own.
    Solid(Option<Color>),
    /// What mono has in place of a faded colour.
    Shade,
}

pub struct Raster {
    area: Rect,
    inks: Vec<Ink>,
    /// For each cell, from its top down: 0 for nothing, or else a place among the inks, from 1.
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

    pub fn paint(&mut self, x: u16, eighths: Range<u32>, ink: Ink) {
        let known = self.inks.iter().position(|&known| known == ink);
        if known.is_none() {
            self.inks.push(ink);
        }
        let mark = known.map_or(self.inks.len(), |place| place + 1) as u8;
        let area = self.area;
        let eighths = eighths.start.max(u32::from(area.top()) * 8)
            ..eighths.end.min(u32::from(area.bottom()) * 8);
        for eighth in eighths.filter(|_| (area.left()..area.right()).contains(&x)) {
            let row = eighth as usize / 8 - usize::from(area.y);
            self.cells[row * usize::from(area.width) + usize::from(x - area.x)]
                [eighth as usize % 8] = mark;
        }
    }

    fn is_clear_above(&self, cell: Position) -> bool {
        let place = usize::from(cell.y - self.area.y) * usize::from(self.area.width)
            + usize::from(cell.x - self.area.x);
        place
            .checked_sub(self.area.width.into())
            .is_none_or(|above| self.cells[above][7] == 0)
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>) {
        let ink = |mark: u8| self.inks.get(usize::from(mark).wrapping_sub(1)).copied();
        for (cell, marks) in self
            .area
            .positions()
            .zip(&self.cells)
            .filter(|(_, marks)| **marks != [0; 8])
        {
            // A cell has two colours, so whatever lies between its top and its bottom goes to the
            // top.
            let lower = marks
                .iter()
                .rev()
                .take_while(|&&mark| mark == marks[7])
                .count();
            let upper = marks[(8 - lower) / 2];
            let eighths = lower as u32;
            let (symbol, style) = match (ink(upper), ink(marks[7])) {
                (_, Some(Ink::Shade)) | (Some(Ink::Shade), None) => {
                    (if marks[3] == 0 { ' ' } else { '▒' }, Style::new())
                }
                (Some(Ink::Solid(above)), Some(Ink::Solid(below)))
                    if above.is_some() && lower < 8 =>
                {
                    (
                        lower_block(eighths),
                        Style {
                            fg: below,
                            bg: above,
                            ..Style::new()
                        },
                    )
                }
                (Some(Ink::Solid(_)), Some(Ink::Solid(fg))) => ('█', Style { fg, ..Style::new() }),
                (_, Some(Ink::Solid(fg))) => (lower_block(eighths), Style { fg, ..Style::new() }),
                (Some(Ink::Solid(fg)), None)
                    if lower == 4 && (fg.is_none() || self.is_clear_above(cell)) =>
                {
                    ('▀', Style { fg, ..Style::new() })
                }
                // Reversed, since there are no other upper blocks, and many fonts leave a gap above
                // that one.
                (Some(Ink::Solid(fg)), None) => (
                    lower_block(eighths),
                    Style { fg, ..Style::new() }.reversed(),
                ),
                (None, None) => continue,
            };
            canvas.put(cell.x, cell.y, symbol, style);
        }
    }
}
