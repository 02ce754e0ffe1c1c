//! The variables of a student's running call, as `name=value`.

use ratatui::text::{Line, Span};

use crate::listing::Listing;
use crate::tui::app::playback::{Timeline, Variable};
use crate::tui::view::areas::{padded, row};
use crate::tui::view::canvas::{Canvas, Pane};
use crate::tui::view::text;

const GAP: u16 = 2;
/// Marks a variable that has just changed, also where there is no colour.
pub const CHANGED: &str = "►";

pub fn draw(canvas: &mut Canvas<'_>, pane: Pane, timeline: &Timeline, listing: &Listing) {
    let inside = padded(pane.inside);
    let height = usize::from(inside.height);
    let palette = canvas.palette;
    let variables = timeline.variables(listing);
    if variables.is_empty() {
        canvas.write(inside, &canvas.lang.no_variables(), palette.quiet);
    }
    // Each has a row of its own if they all can, and otherwise they share rows.
    let shares_rows = variables.len() > height;
    let mut rows: Vec<Line<'_>> = Vec::new();
    let mut changed_row = 0;
    for Variable {
        name,
        value,
        has_changed,
    } in &variables
    {
        let mark = if *has_changed { CHANGED } else { " " };
        let room = inside.width.saturating_sub(text::width(name) + 2);
        let pair = format!("{mark}{name}={}", text::shortened(value, room));
        let has_room = |line: &&mut Line<'_>| {
            shares_rows && text::width_of(line) + GAP + text::width(&pair) <= inside.width
        };
        let style = if *has_changed {
            palette.accent
        } else {
            palette.page
        };
        match rows.last_mut().filter(has_room) {
            Some(line) => {
                line.extend([Span::raw(" ".repeat(GAP.into())), Span::styled(pair, style)])
            }
            None => rows.push(Span::styled(pair, style).into()),
        }
        if *has_changed {
            changed_row = rows.len() - 1;
        }
    }
    let hidden = rows.len().saturating_sub(height);
    let first = text::scroll(changed_row, rows.len(), height);
    for (index, line) in rows.into_iter().skip(first).take(height).enumerate() {
        canvas.line(row(inside, index), line);
    }
    if hidden > 0 {
        canvas.write(pane.bottom, &format!(" +{hidden} "), palette.quiet);
    }
}
