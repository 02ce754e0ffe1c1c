//! A loop's variables, shown where a recursion has its call stack.

use ratatui::text::Span;

use super::spacing;
use crate::i18n::cells;
use crate::listing::Listing;
use crate::tui::app::playback::Timeline;
use crate::tui::view::areas::{lowered, padded, row};
use crate::tui::view::canvas::{Canvas, Pane};

pub fn draw(canvas: &mut Canvas<'_>, pane: Pane, timeline: &Timeline, listing: &Listing) {
    let lang = canvas.lang;
    let palette = canvas.palette;
    canvas.write(pane.top, &format!(" {} ", lang.variables()), palette.strong);
    canvas.write(
        pane.bottom,
        &format!(" {} ", lang.no_stack()),
        palette.quiet,
    );
    let assignments = &timeline.recording().assignments;
    let is_used = |&(index, _): &(usize, &String)| {
        assignments
            .iter()
            .take(listing.variables.len())
            .any(|(own, _)| *own == index)
    };
    let widest = listing
        .variables
        .iter()
        .map(|name| cells::width(name))
        .max()
        .unwrap_or(0);
    let spacing = spacing(listing.variables.len(), pane.inside);
    let inside = padded(lowered(pane.inside, spacing as u16 - 1));
    for (place, (index, name)) in listing
        .variables
        .iter()
        .enumerate()
        .filter(is_used)
        .enumerate()
    {
        let value = match timeline.value_of(index) {
            Some(value) => Span::styled(value.to_string(), palette.accent),
            None => Span::styled("?", palette.faint),
        };
        canvas.line(
            row(inside, place * spacing),
            vec![
                Span::styled(cells::filled_to(name, widest) + " = ", palette.page),
                value,
            ],
        );
    }
}
