//! One disk: a plain bar with its number, placed to an eighth of a cell.

use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::geometry::Geometry;
use super::raster::Raster;
use crate::puzzle::Disk;
use crate::tui::view::big;
use crate::tui::view::canvas::{Canvas, left_block};

/// A point on the screen, in eighths of a cell.
#[derive(Clone, Copy)]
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

/// A disk at a place on the screen.
pub struct Sprite {
    pub disk: Disk,
    /// The top left corner of its middle column.
    pub at: Point,
    pub is_resting: bool,
}

/// How many eighths of a row the whole board is lowered by. Disks of two rows
/// are lowered by half a row, which puts a whole row in their middle for the
/// number.
pub fn lowering(canvas: &Canvas<'_>, geometry: &Geometry) -> u32 {
    let has_room = geometry.labels > geometry.base;
    let can_split_cells = canvas.palette.has_colour() && !canvas.appearance.ascii;
    if geometry.thickness == 2 && has_room && can_split_cells {
        4
    } else {
        0
    }
}

impl Sprite {
    /// Paints the cells that the bar fills from side to side.
    pub fn paint(&self, raster: &mut Raster, canvas: &Canvas<'_>, geometry: &Geometry) {
        let across = self.left_to_right(geometry);
        let down = self.top_to_bottom(canvas, geometry);
        for x in across.start.div_ceil(8)..across.end / 8 {
            raster.paint(x as u16, down.clone(), canvas.palette.disk(self.disk));
        }
    }

    /// Draws what the raster cannot: the ends of a bar that is between two
    /// cells, and the number.
    pub fn finish(&self, canvas: &mut Canvas<'_>, geometry: &Geometry) {
        self.draw_ends(canvas, geometry);
        self.draw_number(canvas, geometry);
    }

    pub fn draw_in_ascii(&self, canvas: &mut Canvas<'_>, geometry: &Geometry) {
        let half = geometry.half_width(self.disk);
        let (x, top) = self.at.nearest_cell();
        let style = if canvas.palette.has_colour() {
            canvas.palette.on_disk(self.disk)
        } else {
            canvas.palette.strong
        };
        let bar = format!("[{}]", "=".repeat(usize::from(2 * half - 1)));
        for y in top..top + geometry.thickness {
            canvas.write(Rect::new(x - half, y, 2 * half + 1, 1), &bar, style);
        }
        let number = self.disk.to_string();
        canvas.write(
            Rect::new(x + 1 - number.len() as u16, self.middle_row(geometry), 2, 1),
            &number,
            style,
        );
    }

    /// Marks the disk that has just moved, with a dot inside each end.
    pub fn draw_dots(&self, canvas: &mut Canvas<'_>, geometry: &Geometry) {
        let half = geometry.half_width(self.disk);
        let (x, _) = self.at.nearest_cell();
        let y = self.middle_row(geometry);
        if canvas.appearance.ascii {
            // An ASCII disk is always `[==3==]`, so its mark goes beside it.
            return canvas.put(x + half + 1, y, '*', canvas.palette.quiet);
        }
        let inset = half
            .saturating_sub(geometry.thickness + 1)
            .min(geometry.thickness / 2);
        for dot_x in [x - half + inset, x + half - inset] {
            canvas.put(dot_x, y, '•', canvas.palette.on_disk(self.disk));
        }
    }

    /// Points at the disk from both sides.
    pub fn draw_arrows(&self, canvas: &mut Canvas<'_>, geometry: &Geometry, style: Style) {
        let reach = geometry.half_width(self.disk) + 1;
        let (x, _) = self.at.nearest_cell();
        let y = self.middle_row(geometry);
        canvas.put(x.saturating_sub(reach), y, '►', style);
        canvas.put(x + reach, y, '◄', style);
    }

    /// Paints the code panel's highlight behind the disk, across these columns.
    pub fn paint_backdrop(
        &self,
        raster: &mut Raster,
        canvas: &Canvas<'_>,
        geometry: &Geometry,
        half_width: u16,
    ) {
        let Some(colour) = canvas.palette.backdrop else {
            return;
        };
        let (x, _) = self.at.nearest_cell();
        let top = self.at.y + lowering(canvas, geometry);
        for column in x.saturating_sub(half_width)..=x + half_width {
            raster.paint(
                column,
                top..top + u32::from(geometry.thickness) * 8,
                Some(colour),
            );
        }
    }

    fn middle_row(&self, geometry: &Geometry) -> u16 {
        self.at.nearest_cell().1 + geometry.thickness / 2
    }

    /// In eighths of a row.
    fn top_to_bottom(&self, canvas: &Canvas<'_>, geometry: &Geometry) -> Range<u32> {
        // A thin gap keeps stacked disks apart when they are very thick, or have no
        // colour.
        let gap = match (
            self.is_resting,
            geometry.thickness,
            canvas.palette.has_colour(),
        ) {
            (false, ..) | (true, ..4, true) => 0,
            (true, 1, false) => 1,
            (true, ..) => 2,
        };
        let top = self.at.y + lowering(canvas, geometry);
        top + gap..top + u32::from(geometry.thickness) * 8
    }

    /// In eighths of a column.
    fn left_to_right(&self, geometry: &Geometry) -> Range<u32> {
        let half = u32::from(geometry.half_width(self.disk)) * 8;
        // The blocks for part of a cell make a straight end only on a bar that fills
        // exactly one row. Any other bar keeps to whole columns, so that it
        // stays a rectangle.
        let is_one_row = geometry.thickness == 1 && self.at.y.is_multiple_of(8);
        let x = if is_one_row {
            self.at.x
        } else {
            u32::from(self.at.nearest_cell().0) * 8
        };
        x - half..x + half + 8
    }

    fn draw_ends(&self, canvas: &mut Canvas<'_>, geometry: &Geometry) {
        let across = self.left_to_right(geometry);
        let eighths = across.end % 8;
        if eighths == 0 {
            return;
        }
        let ink = canvas.palette.in_colour_of(self.disk);
        let y = self.middle_row(geometry);
        canvas.put(
            (across.start / 8) as u16,
            y,
            left_block(eighths),
            ink.reversed(),
        );
        canvas.put((across.end / 8) as u16, y, left_block(eighths), ink);
    }

    fn draw_number(&self, canvas: &mut Canvas<'_>, geometry: &Geometry) {
        let down = self.top_to_bottom(canvas, geometry);
        let number = self.disk.to_string();
        let style = canvas.palette.on_disk(self.disk);
        let (x, _) = self.at.nearest_cell();
        let whole_rows = down.start.div_ceil(8) as u16..(down.end / 8) as u16;
        // A large digit needs a row to spare, or it would touch the disk's edges.
        if whole_rows.len() < big::ROWS.into() || geometry.thickness <= big::ROWS {
            let y = (down.start.midpoint(down.end) / 8) as u16;
            canvas.write(
                Rect::new(x + 1 - number.len() as u16, y, 2, 1),
                &number,
                style,
            );
        } else {
            let width = big::width(&number);
            big::write(
                canvas,
                Rect::new(x - width / 2, whole_rows.end - big::ROWS, width, big::ROWS),
                &number,
                style,
            );
        }
    }
}
