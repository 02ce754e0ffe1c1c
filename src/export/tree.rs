//! The recursion tree, with each call's arguments and its own move.

use unicode_width::UnicodeWidthStr;

use super::Figure;
use super::figure::{BLUE, GREY, INK, PALE, PAPER, Point};
use crate::listing::Listing;
use crate::recording::{CallId, Recording, StopKind};

const TEXT: f32 = 15.0;
const NODE_HEIGHT: f32 = 66.0;
const LEVEL: f32 = 104.0;
const MARGIN: f32 = 12.0;

/// If `made` is given, the calls that are open at that move stand out, and
/// those that are finished are shaded.
pub fn tree(recording: &Recording, listing: &Listing, made: Option<usize>) -> Figure {
    with_blanks(recording, listing, made, |_| false)
}

/// The same, with some calls' arguments left out for a student to fill in.
pub fn with_blanks(
    recording: &Recording,
    listing: &Listing,
    made: Option<usize>,
    is_blank: impl Fn(CallId) -> bool,
) -> Figure {
    let name = &listing.names().name;
    let root = recording.call(CallId(0));
    let width = 0.62 * TEXT * name.width().max("(3, A, C, B)".len()) as f32 + 14.0;
    let mut places: Vec<Point> = vec![(0.0, 0.0); recording.calls.len()];
    let leaves = (0..places.len()).filter(|&call| recording.calls[call].inner.is_empty());
    let mut count: usize = 0;
    for call in leaves {
        places[call].0 = MARGIN + width / 2.0 + (width + MARGIN) * count as f32;
        count += 1;
    }
    // From the last call back, so that each call can be centred above its inner
    // calls.

    for (index, call) in recording.calls.iter().enumerate().rev() {
        let middle = call
            .inner
            .first()
            .zip(call.inner.last())
            .map(|(first, last)| places[first.0].0.midpoint(places[last.0].0));
        places[index] = (
            middle.unwrap_or(places[index].0),
            MARGIN + NODE_HEIGHT / 2.0 + LEVEL * (call.depth - 1) as f32,
        );
    }

    let size = (
        MARGIN + (width + MARGIN) * count as f32,
        2.0 * MARGIN + NODE_HEIGHT + LEVEL * (root.height - 1) as f32,
    );
    let mut figure = Figure::new(size, listing.call(root));
    let now = made.map(|made| {
        recording
            .stops
            .iter()
            .position(|stop| stop.kind == StopKind::Moved && stop.tried == made)
            .unwrap_or(0)
    });
    for (index, call) in recording.calls.iter().enumerate() {
        let (x, y) = places[index];
        let (fill, edge, ink) = match now {
            Some(now) if call.after.is_some_and(|after| after <= now) => (PALE, GREY, INK),
            Some(now) if call.first_stop <= now => (BLUE, BLUE, PAPER),
            _ => (PAPER, INK, INK),
        };
        if let Some((caller, _)) = call.caller {
            let (above_x, above_y) = places[caller.0];
            figure.line(
                [
                    (above_x, above_y + NODE_HEIGHT / 2.0 + 1.0),
                    (x, y - NODE_HEIGHT / 2.0),
                ],
                if fill == BLUE { 3.5 } else { 1.5 },
                edge,
            );
        }
        figure.rounded_rect((x, y), (width, NODE_HEIGHT), 9.0, fill, Some(edge));
        figure.code((x, y - 20.0), TEXT, name, ink);
        if is_blank(CallId(index)) {
            continue;
        }
        figure.code((x, y - 2.0), TEXT, &listing.call(call)[name.len()..], ink);
        let number = call.own_move.map(|stop| recording.stops[stop].tried);
        if let Some((number, own)) =
            number.and_then(|number| Some((number, recording.history.numbered(number)?)))
        {
            figure.text(
                (x, y + 19.0),
                TEXT,
                format!("{number}: {} → {}", own.from, own.to),
                if fill == BLUE { ink } else { BLUE },
            );
        }
    }
    figure
}
