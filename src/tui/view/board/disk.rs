//! One disk, placed to an eighth of a cell.

use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::geometry::Geometry;
use super::raster::{Ink, Raster};
use crate::puzzle::Disk;
use crate::tui::view::big;
use crate::tui::view::canvas::{Canvas, left_block};

/// A point in eighths of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    pub x: u32,
    pub y: u32,
}

impl Point {
    pub fn of_cell(x: u16, y: u16) -> Point {
        Point {
            x: u32::from(x) * 8,
            y: u32::from(y) * 8,
        }
    }

    pub fn nearest_cell(self) -> (u16, u16) {
        (((self.x + 4) / 8) as u16, ((self.y + 4) / 8) as u16)
    }
}

pub struct Sprite {
    pub disk: Disk,
    /// The top left corner of its middle column.
    pub at: Point,
    pub in_focus: bool,
    pub is_resting: bool,
}

/// In eighths. Disks of two rows lie half a row lower, which puts a whole row in their middle for
/// the number.
pub fn sag(canvas: &Canvas<'_>, geometry: &Geometry) -> u32 {
    if geometry.thickness == 2
        && geometry.labels > geometry.base
        && canvas.palette.has_colour()
        && !canvas.appearance.ascii
    {
        4
    } else {
        0
    }
}

impl Sprite {
    /// From its top to its bottom, in eighths.
    fn span(&self, canvas: &Canvas<'_>, geometry: &Geometry) -> Range<u32> {
        // A sliver off the top keeps stacked disks apart where colour alone would not do, or look
        // flat.
        let trim = match (
            self.is_resting,
            geometry.thickness,
            canvas.palette.has_colour(),
        ) {
            (false, ..) | (true, ..4, true) => 0,
            (true, 1, false) => 1,
            (true, ..) => 2,
        };
        let top = self.at.y + sag(canvas, geometry);
        top + trim..top + u32::from(geometry.thickness) * 8
    }

    /// From its left end to its right, in eighths.
    fn reach(&self, geometry: &Geometry) -> Range<u32> {
        let half = u32::from(geometry.half_width(self.disk)) * 8;
        self.at.x - half..self.at.x + half + 8
    }

    /// The span at a point this many eighths in from an end, which is round.
    fn rounded(&self, span: &Range<u32>, inward: u32) -> Range<u32> {
        // An eighth of a row is as long as two of a column.
        let radius = span.len() as u32 / 2;
        let inward = inward / 2;
        let inset = radius - (radius.pow(2) - radius.saturating_sub(inward).pow(2)).isqrt();
        match radius {
            // One cell cannot lose both its top and its bottom.
            ..=4 if self.is_resting && inward < 4 => span.start + 2..span.end,
            ..=4 => span.clone(),
            // These share their upper and lower cells, each of which has room for only two colours.
            5..=8 if inward < 4 => span.start + 4..span.end - 4,
            5..=8 => span.clone(),
            _ => span.start + inset..span.end - inset,
        }
    }

    pub fn paint(&self, raster: &mut Raster, canvas: &Canvas<'_>, geometry: &Geometry) {
        let span = self.span(canvas, geometry);
        let reach = self.reach(geometry);
        let colour = canvas.palette.disk(self.disk, self.in_focus);
        let ink = if colour.is_none() && !self.in_focus {
            Ink::Shade
        } else {
            Ink::Solid(colour)
        };
        for x in reach.start.div_ceil(8)..reach.end / 8 {
            let middle = x * 8 + 4;
            raster.paint(
                x as u16,
                self.rounded(&span, (middle - reach.start).min(reach.end - middle)),
                ink,
            );
        }
    }

    /// What goes on after the raster: ends that lie inside a cell, and the number.
    pub fn finish(&self, canvas: &mut Canvas<'_>, geometry: &Geometry) {
        let span = self.span(canvas, geometry);
        let reach = self.reach(geometry);
        let ink = Style {
            fg: canvas.palette.disk(self.disk, self.in_focus),
            ..Style::new()
        };
        let part = reach.end % 8;
        for (x, inward, style) in [
            (reach.start / 8, 8 - part, ink.reversed()),
            (reach.end / 8, part, ink),
        ] {
            let rows = self.rounded(&span, inward / 2);
            let rows = if geometry.thickness == 1 {
                (span.start + 4) / 8..(span.end + 4) / 8
            } else {
                rows.start.div_ceil(8)..rows.end / 8
            };
            for y in rows.filter(|_| part > 0) {
                canvas.put(x as u16, y as u16, left_block(part), style);
            }
        }

        let number = self.disk.to_string();
        let style = canvas.palette.on_disk(self.disk, self.in_focus);
        let x = self.at.nearest_cell().0;
        let middle = span.start.midpoint(span.end);
        let whole_rows = span.start.div_ceil(8) as u16..(span.end / 8) as u16;
        if whole_rows.len() < big::ROWS.into() {
            canvas.write(
                Rect::new(x + 1 - number.len() as u16, (middle / 8) as u16, 2, 1),
                &number,
                style,
            );
        } else if geometry.thickness == big::ROWS {
            for (digit, left) in number
                .chars()
                .zip((x - 3 * number.len() as u16 / 2..).step_by(3))
            {
                big::outlined(digit)
                    .into_iter()
                    .zip(whole_rows.clone())
                    .for_each(|(row, y)| _ = canvas.write(Rect::new(left, y, 3, 1), row, style));
            }
        } else {
            let top = whole_rows.end - big::ROWS;
            big::write(
                canvas,
                Rect::new(
                    x - big::width(&number) / 2,
                    top,
                    big::width(&number),
                    big::ROWS,
                ),
                &number,
                style,
            );
        }
    }

    pub fn draw_in_ascii(&self, canvas: &mut Canvas<'_>, geometry: &Geometry) {
        let half = geometry.half_width(self.disk);
        let (x, top) = self.at.nearest_cell();
        let style = if canvas.palette.has_colour() {
            canvas.palette.on_disk(self.disk, self.in_focus)
        } else {
            canvas.palette.strong
        };
        let bar = format!("[{}]", "=".repeat(usize::from(2 * half - 1)));
        let number = self.disk.to_string();
        for y in top..top + geometry.thickness {
            canvas.write(Rect::new(x - half, y, 2 * half + 1, 1), &bar, style);
        }
        canvas.write(
            Rect::new(
                x + 1 - number.len() as u16,
                top + geometry.thickness / 2,
                2,
                1,
            ),
            &number,
            style,
        );
    }
}
