//! Lines in Braille dots, two across and four down in each cell.
//!
//! ratatui's own canvas has no way to keep two kinds of line apart under
//! `--ascii`.

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::tui::view::canvas::Canvas;

pub type Dot = (u16, u16);

pub struct Dots {
    area: Rect,
    cells: Vec<u8>,
}

impl Dots {
    pub fn new(area: Rect) -> Dots {
        Dots {
            area,
            cells: vec![0; area.area() as usize],
        }
    }

    pub fn line(&mut self, (x, y): Dot, (end_x, end_y): Dot) {
        let steps = i32::from(x.abs_diff(end_x).max(y.abs_diff(end_y)).max(1));
        for step in 0..=steps {
            let along = |from: u16, to: u16| {
                ((2 * (i32::from(from) * (steps - step) + i32::from(to) * step) + steps)
                    / (2 * steps)) as u16
            };
            self.set((along(x, end_x), along(y, end_y)));
        }
    }

    fn set(&mut self, (x, y): Dot) {
        const BITS: [[u8; 2]; 4] = [[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]];
        if x / 2 < self.area.width && y / 4 < self.area.height {
            self.cells[usize::from(y / 4) * usize::from(self.area.width) + usize::from(x / 2)] |=
                BITS[usize::from(y % 4)][usize::from(x % 2)];
        }
    }

    /// Under `--ascii`, every cell that has dots is drawn as `plain`.
    pub fn draw(&self, canvas: &mut Canvas<'_>, plain: char, style: Style) {
        for (cell, &bits) in self
            .area
            .positions()
            .zip(&self.cells)
            .filter(|(_, bits)| **bits != 0)
        {
            let braille = char::from_u32(0x2800 + u32::from(bits)).unwrap_or(plain);
            let symbol = if canvas.appearance.ascii {
                plain
            } else {
                braille
            };
            canvas.put(cell.x, cell.y, symbol, style);
        }
    }
}
