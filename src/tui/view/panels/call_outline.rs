//! The call tree as an outline: a row for each call so far, with its name,
//! arguments and value.

use ratatui::text::{Line, Span};

use super::folding;
use crate::listing::Listing;
use crate::recording::CallId;
use crate::tui::app::Action;
use crate::tui::app::playback::Timeline;
use crate::tui::view::areas::{padded, row};
use crate::tui::view::canvas::{Canvas, Pane};
use crate::tui::view::text;

struct Row {
    call: CallId,
    /// For each level above it, whether the call there has a later sibling.
    branches: Vec<bool>,
}

struct Outline<'a> {
    timeline: &'a Timeline,
    height: usize,
    /// The inner calls of finished calls are left out.
    is_folded: bool,
    rows: Vec<Row>,
}

pub fn draw(canvas: &mut Canvas<'_>, pane: Pane, timeline: &Timeline, listing: &Listing) {
    let inside = padded(pane.inside);
    let recording = timeline.recording();
    let height = usize::from(inside.height);
    let begun = recording
        .calls
        .partition_point(|call| call.first_stop <= timeline.cursor());
    let mut outline = Outline {
        timeline,
        height,
        is_folded: begun > height,
        rows: Vec::new(),
    };
    outline.add(CallId(0), &mut Vec::new());
    // The latest calls are the last rows.
    let rows = &outline.rows[outline.rows.len().saturating_sub(height)..];
    let deepest = rows.iter().map(|row| row.branches.len()).max().unwrap_or(0);
    let hidden_levels = deepest.saturating_sub(usize::from(inside.width) / 7);
    let palette = canvas.palette;
    for (index, Row { call: id, branches }) in rows.iter().enumerate() {
        let call = recording.call(*id);
        let area = row(inside, index);
        let rest = canvas.write(
            area,
            &strokes(&branches[hidden_levels.min(branches.len())..]),
            palette.faint,
        );
        let is_open = folding::is_open(timeline, *id);
        let value = call.returned.as_deref().filter(|_| !is_open);
        let value_room = (rest.width / 3).max(
            rest.width
                .saturating_sub(text::width(&listing.call(call)) + 4),
        );
        let result = value
            .map(|value| format!(" {} {}", canvas.arrow(), text::shortened(value, value_room)));
        let result = result.unwrap_or_default();
        let name = listing.call_within(call, rest.width.saturating_sub(text::width(&result)));
        let style = match is_open {
            true if *id == timeline.stop().call => palette.selected,
            true => palette.accent,
            false => palette.page,
        };
        canvas.line(
            rest,
            Line::from_iter([
                Span::styled(name, style),
                Span::styled(result, palette.good),
            ]),
        );
        canvas.button(area, Action::GoToStop(call.first_stop));
    }
}

impl Outline<'_> {
    fn add(&mut self, id: CallId, branches: &mut Vec<bool>) {
        self.rows.push(Row {
            call: id,
            branches: branches.clone(),
        });
        let recording = self.timeline.recording();
        if self.is_folded && !branches.is_empty() && !folding::is_open(self.timeline, id) {
            return;
        }
        let inner = &recording.call(id).inner;
        let begun = inner
            .partition_point(|&call| recording.call(call).first_stop <= self.timeline.cursor());
        for (place, &call) in inner
            .iter()
            .enumerate()
            .take(begun)
            .skip(begun.saturating_sub(self.height))
        {
            branches.push(place + 1 < begun);
            self.add(call, branches);
            branches.pop();
        }
    }
}

fn strokes(branches: &[bool]) -> String {
    let stroke = |(level, &goes_on): (usize, &bool)| match (level + 1 == branches.len(), goes_on) {
        (true, true) => "├ ",
        (true, false) => "└ ",
        (false, true) => "│ ",
        (false, false) => "  ",
    };
    branches.iter().enumerate().map(stroke).collect()
}
