//! The recursion tree, with each call's arguments, and its own move or its value.

use super::Figure;
use super::figure::{BLUE, GREY, INK, PALE, PAPER, Point};
use crate::i18n::Lang;
use crate::i18n::cells::{shortened, width};
use crate::listing::Listing;
use crate::recording::{Call, CallId, Recording, StopKind, TreeLayout, TreeShape};

const TEXT: f32 = 15.0;
const NODE_HEIGHT: f32 = 66.0;
const LEVEL: f32 = 104.0;
const MARGIN: f32 = 12.0;
/// The most letters of a call's arguments or value.
const LONGEST: u16 = 32;
/// On a slide or a page, the text of a larger figure could not be read.
const LARGEST: Point = (4500.0, 2200.0);

/// If `made` is given, the calls that are open at that move stand out, and
/// those that are finished are shaded.
pub fn tree(recording: &Recording, listing: &Listing, made: Option<usize>) -> Figure {
    with_blanks(recording, listing, made, |_| false)
}

/// The tree of a user's own program, with its calls counted. `None` if it is too large.
pub fn program_tree(recording: &Recording, listing: &Listing, lang: Lang) -> Option<Figure> {
    let summary = &recording.summary;
    let is_hopeless =
        summary.count > 2000 || recording.call(summary.top).height as f32 * LEVEL > LARGEST.1;
    let mut figure = (!is_hopeless)
        .then(|| tree(recording, listing, None))
        .filter(|figure| figure.size.0 <= LARGEST.0)?;
    let mut caption = lang.tree_calls(summary.count);
    if !summary.repeats.is_empty() {
        caption = format!("{caption} · {}", lang.figure_repeats(summary.repeats.len()));
    }
    // A chain of calls is narrower than its caption.
    let (columns, rows) = figure.size;
    figure.size = (columns.max(text_width(&caption)), rows + 2.0 * TEXT);
    figure.text((figure.size.0 / 2.0, rows + TEXT / 2.0), TEXT, caption, INK);
    Some(figure)
}

/// The same, with some calls' arguments left out for a student to fill in.
pub fn with_blanks(
    recording: &Recording,
    listing: &Listing,
    made: Option<usize>,
    is_blank: impl Fn(CallId) -> bool,
) -> Figure {
    let node_width = |id: CallId| {
        let lines = lines(recording, listing, recording.call(id));
        // A move is set in a narrower font, and is no wider than its call's arguments.
        let counted = if recording.call(id).job.is_some() {
            &lines[..2]
        } else {
            &lines[..]
        };
        counted
            .iter()
            .map(|line| text_width(line))
            .fold(0.0, f32::max)
    };
    let shape = TreeShape {
        inner: &|id| &recording.call(id).inner,
        width: &node_width,
        gap: MARGIN,
    };
    let layout = TreeLayout::new(recording.summary.top, &shape);
    let place = |index: usize| {
        let call = &layout.calls[index];
        (
            MARGIN + call.centre,
            MARGIN + NODE_HEIGHT / 2.0 + LEVEL * call.level as f32,
        )
    };
    let size = (
        2.0 * MARGIN + layout.width,
        2.0 * MARGIN + NODE_HEIGHT + LEVEL * (layout.levels - 1) as f32,
    );
    let mut figure = Figure::new(size, listing.call(recording.call(recording.summary.top)));
    let now = made.map(|made| {
        let mut stops = recording.stops.iter();
        stops
            .position(|stop| stop.kind == StopKind::Moved && stop.tried == made)
            .unwrap_or(0)
    });
    let colours = |id: CallId| match (now, recording.call(id)) {
        (Some(now), call) if call.after.is_some_and(|after| after <= now) => (PALE, GREY, INK),
        (Some(now), call) if call.first_stop <= now => (BLUE, BLUE, PAPER),
        _ if recording.summary.repeats.contains(&id) => (PALE, GREY, INK),
        _ => (PAPER, INK, INK),
    };
    for (index, placed) in layout.calls.iter().enumerate() {
        let ((x, y), (fill, edge, ink)) = (place(index), colours(placed.id));
        figure.rounded_rect(
            (x, y),
            (node_width(placed.id), NODE_HEIGHT),
            9.0,
            fill,
            Some(edge),
        );
        for &inner in &placed.inner {
            let ((inner_x, inner_y), (fill, edge, _)) =
                (place(inner), colours(layout.calls[inner].id));
            let ends = [
                (x, y + NODE_HEIGHT / 2.0 + 1.0),
                (inner_x, inner_y - NODE_HEIGHT / 2.0),
            ];
            figure.line(ends, if fill == BLUE { 3.5 } else { 1.5 }, edge);
        }
        let [name, arguments, result] = lines(recording, listing, recording.call(placed.id));
        figure.code((x, y - 20.0), TEXT, &name, ink);
        if !is_blank(placed.id) {
            figure.code((x, y - 2.0), TEXT, &arguments, ink);
            if !result.is_empty() {
                figure.text(
                    (x, y + 19.0),
                    TEXT,
                    result,
                    if fill == BLUE { ink } else { BLUE },
                );
            }
        }
    }
    figure
}

/// A call's name, its arguments, and its own move or else its value.
fn lines(recording: &Recording, listing: &Listing, call: &Call) -> [String; 3] {
    let name = &listing.functions[call.function].name;
    if name.is_empty() {
        return [
            listing.call_within(call, LONGEST),
            String::new(),
            String::new(),
        ];
    }
    let whole = listing.call_within(call, width(name) + LONGEST);
    let number = call.own_move.map(|stop| recording.stops[stop].tried);
    let own_move = number.and_then(|number| {
        let own = recording.history.numbered(number)?;
        Some(format!("{number}: {} → {}", own.from, own.to))
    });
    let value = call
        .value()
        .filter(|_| call.job.is_none())
        .map(|value| format!("→ {}", shortened(value, LONGEST)));
    [
        name.clone(),
        whole[name.len()..].to_owned(),
        own_move.or(value).unwrap_or_default(),
    ]
}

fn text_width(text: &str) -> f32 {
    0.62 * TEXT * f32::from(width(text)) + 14.0
}
