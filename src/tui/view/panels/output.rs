//! What a student's program has printed so far.

use crate::tui::view::areas::{padded, row};
use crate::tui::view::canvas::{Canvas, Pane};
use crate::tui::view::text;

pub fn draw(canvas: &mut Canvas<'_>, pane: Pane, printed: &[u8]) {
    let inside = padded(pane.inside);
    let palette = canvas.palette;
    let lines: Vec<String> = text::last_lines(printed)
        .take(inside.height.into())
        .collect();
    if lines.is_empty() {
        canvas.write(
            inside,
            &text::shortened(&canvas.lang.nothing_printed(), inside.width),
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
            &text::shortened(line, inside.width),
            style,
        );
    }
}
