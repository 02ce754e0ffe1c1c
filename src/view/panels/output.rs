//! What a student's program has printed so far.

use crate::app::modes::debug::Debug;
use crate::view::canvas::{Canvas, Pane, padded, row};
use crate::view::text;

pub fn draw(canvas: &mut Canvas<'_>, pane: Pane, debug: &Debug) {
    let (inside, palette) = (padded(pane.inside), canvas.palette);
    let lines: Vec<String> = text::last_lines(debug.printed())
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
