//! Where pegs and disks go in a given area.

use ratatui::layout::{Rect, Size};

use crate::puzzle::{Disk, DiskCount, Peg};
use crate::tui::view::big;

const THICKEST: u16 = 4;

/// The smallest board: one row to fly in, one for each disk, and one for the
/// base with its labels.
pub fn min_size(disks: DiskCount) -> Size {
    let n = u16::from(disks.get());
    Size::new((3 * (2 * n + 1) + 2).max(26), n + 2)
}

/// How many of these rows the board would fill.
pub fn rows_used(disks: DiskCount, size: Size) -> u16 {
    let below = if has_letters(disks, size) {
        big::ROWS + 3
    } else {
        4
    };
    ((u16::from(disks.get()) + 1) * thickness(disks, size) + below).min(size.height)
}

/// How many cells the largest disk has on each side of its middle cell.
fn largest_half(disks: DiskCount, width: u16) -> u16 {
    let column = width.saturating_sub(2) / 3;
    (column.saturating_sub(1) / 2)
        .saturating_sub(u16::from(column > 4 * u16::from(disks.get()) + 4) + column / 50)
}

/// The rows per disk. A cell is twice as tall as it is wide, so a thickness is
/// chosen only if even disk 1 stays twice as wide as it is thick.
fn thickness(disks: DiskCount, size: Size) -> u16 {
    let n = u16::from(disks.get());
    let fits = |&rows: &u16| {
        let below = if rows > 2 { big::ROWS + 2 } else { 2 };
        (n + 1) * rows + below <= size.height
            && 2 * rows + (n - 1) * rows.div_ceil(2) <= largest_half(disks, size.width)
    };
    (2..=THICKEST).rev().find(fits).unwrap_or(1)
}

/// Whether there is room for the pegs' names in large letters.
fn has_letters(disks: DiskCount, size: Size) -> bool {
    let rows = thickness(disks, size);
    (rows > 2 || (rows == 2 && size.width >= 140))
        && (u16::from(disks.get()) + 1) * rows + big::ROWS + 2 <= size.height
}

#[derive(Clone, Copy)]
pub struct Geometry {
    pub area: Rect,
    /// The width that each peg has to itself.
    pub column: u16,
    /// Rows per disk.
    pub thickness: u16,
    pub peg_top: u16,
    /// The row of the base, which the lowest disk rests on.
    pub base: u16,
    /// The row of the pegs' labels. It is the base's own row if there is none
    /// to spare below it.
    pub labels: u16,
    /// The top row of the large peg names, if there is room for them.
    pub letters: Option<u16>,
    smallest_half: u16,
    growth: u16,
}

impl Geometry {
    /// `area` is at least [`min_size`].
    pub fn new(area: Rect, disks: DiskCount) -> Geometry {
        let n = u16::from(disks.get());
        let column = (area.width - 2) / 3;
        let thickness = thickness(disks, area.as_size());

        let mut spare = area.height - (n + 1) * thickness - 1;
        let has_letters = has_letters(disks, area.as_size());
        let label_rows = if has_letters { big::ROWS } else { spare.min(1) };
        spare -= label_rows;
        // Pegs for one or two disks are as tall as for three, or they would be stumps.
        let tip = spare
            .div_ceil(2)
            .min(thickness.max(2) + thickness * 3u16.saturating_sub(n));
        spare -= tip;
        let peg_top =
            area.y + spare.div_ceil(2).max(spare.saturating_sub(2 * thickness)) + thickness;
        let base = peg_top + tip + n * thickness;

        // Every disk is wider than the one above by the same whole number of cells.
        let largest_half = largest_half(disks, area.width);
        let least_half = (2 * thickness - 1)
            .max(2)
            .max(largest_half / (n + 1))
            .min(largest_half + 1 - n);
        let growth = (largest_half - least_half).checked_div(n - 1).unwrap_or(0);
        let smallest_half = least_half + (largest_half - least_half - growth * (n - 1)) / 2;
        let labels = base + label_rows;
        let letters = has_letters.then_some(base + 1);
        Geometry {
            area,
            column,
            thickness,
            peg_top,
            base,
            labels,
            letters,
            smallest_half,
            growth,
        }
    }

    pub fn column_of(&self, peg: Peg) -> Rect {
        let left = self.area.x + (self.area.width - 3 * self.column).div_ceil(2);
        Rect {
            x: left + self.column * peg.index() as u16,
            width: self.column,
            ..self.area
        }
    }

    pub fn centre(&self, peg: Peg) -> u16 {
        self.column_of(peg).x + (self.column - 1) / 2
    }

    /// How many cells a disk has on each side of its middle cell.
    pub fn half_width(&self, disk: Disk) -> u16 {
        self.smallest_half + self.growth * disk.index() as u16
    }

    /// The top row of a pile of this many disks.
    pub fn top_of(&self, disks: usize) -> u16 {
        self.base - self.thickness * disks as u16
    }
}
