//! Parts of a rectangle. None of them can reach outside it, whatever its size.

use ratatui::layout::{Margin, Rect};
use ratatui::text::Line;

/// Row `index` of an area; empty if there is no such row.
pub fn row(area: Rect, index: usize) -> Rect {
    match u16::try_from(index)
        .ok()
        .filter(|&index| index < area.height)
    {
        Some(index) => Rect {
            y: area.y + index,
            height: 1,
            ..area
        },
        None => Rect::ZERO,
    }
}

/// The area without its first `columns`.
pub fn indented(area: Rect, columns: u16) -> Rect {
    let columns = columns.min(area.width);
    Rect {
        x: area.x + columns,
        width: area.width - columns,
        ..area
    }
}

/// The area without its first `rows`.
pub fn lowered(area: Rect, rows: u16) -> Rect {
    let rows = rows.min(area.height);
    Rect {
        y: area.y + rows,
        height: area.height - rows,
        ..area
    }
}

/// The middle of an area, no larger than it.
pub fn centred(area: Rect, width: u16, height: u16) -> Rect {
    let width = width.min(area.width);
    let height = height.min(area.height);
    Rect::new(
        area.x + (area.width - width) / 2,
        area.y + (area.height - height) / 2,
        width,
        height,
    )
}

/// The area without its first and last columns.
pub fn padded(area: Rect) -> Rect {
    area.inner(Margin::new(1, 0))
}

pub fn width_of(line: &Line<'_>) -> u16 {
    u16::try_from(line.width()).unwrap_or(u16::MAX)
}

/// The first of `visible` rows to show so that `current` is among them, near
/// the middle.
pub fn scroll(current: usize, rows: usize, visible: usize) -> usize {
    current
        .saturating_sub(visible / 2)
        .min(rows.saturating_sub(visible))
}
