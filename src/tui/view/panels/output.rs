//! What a student's program has printed so far.

use crate::i18n::cells;
use crate::tui::app::quoting;
use crate::tui::view::areas::{padded, row};
use crate::tui::view::canvas::{Canvas, Pane};

pub fn draw(canvas: &mut Canvas<'_>, pane: Pane, printed: &[u8]) {
    let inside = padded(pane.inside);
    let palette = canvas.palette;
    let lines: Vec<String> = quoting::last_lines(printed)
        .take(inside.height.into())
        .collect();
    if lines.is_empty() {
        canvas.write(
            inside,
            &cells::shortened(&canvas.lang.nothing_printed(), inside.width),
            palette.quiet,
        );
    }
    for (index, line) in lines.iter().rev().enumerate() {
        let style = if index + 1 == lines.len() {
            palette.strong
        } else {
            palette.quiet
        };
        canvas.write(
            row(inside, index),
            &cells::shortened(line, inside.width),
            style,
        );
    }
}
