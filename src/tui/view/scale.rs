//! Converts between positions on a timeline and columns of the screen.

use ratatui::layout::Rect;

/// Spreads the positions 0 to `last` evenly over a row.
#[derive(Clone, Copy)]
pub struct Scale {
    left: u16,
    span: usize,
    last: usize,
}

impl Scale {
    pub fn new(area: Rect, last: usize) -> Scale {
        Scale {
            left: area.x,
            span: usize::from(area.width.saturating_sub(1)).max(1),
            last: last.max(1),
        }
    }

    pub fn column_of(self, place: usize) -> u16 {
        self.left + ((place.min(self.last) * self.span + self.last / 2) / self.last) as u16
    }

    pub fn place_at(self, column: u16) -> usize {
        ((usize::from(column.saturating_sub(self.left)) * self.last + self.span / 2) / self.span)
            .min(self.last)
    }
}
