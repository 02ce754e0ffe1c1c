//! The recursion tree, of any program. `folding.rs` chooses the calls that there is room for, and
//! this stretches them over the pane.

mod folding;
mod labels;

use std::cmp::Reverse;

use itertools::Itertools;
use labels::{FOLDED, Label, Labels, REPEATS};
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::i18n::cells::{shortened, width};
use crate::listing::Listing;
use crate::recording::{CallId, PlacedCall, TreeLayout};
use crate::solver::PegRole;
use crate::tui::app::Action;
use crate::tui::app::playback::Timeline;
use crate::tui::view::areas::{centred, padded, width_of};
use crate::tui::view::canvas::{Canvas, Pane};

const MAX_ROWS_A_LEVEL: u16 = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Finished,
    Open,
    Future,
}

/// A layout on the screen.
struct Drawing<'a> {
    timeline: &'a Timeline,
    labels: &'a Labels<'a>,
    layout: TreeLayout,
    /// The column and row of each of its calls.
    places: Vec<(u16, u16)>,
    inside: Rect,
}

/// With `may_count`, it says how many calls there are.
pub fn draw(
    canvas: &mut Canvas<'_>,
    pane: Pane,
    timeline: &Timeline,
    listing: &Listing,
    may_count: bool,
) {
    let (recording, inside) = (timeline.recording(), pane.inside);
    if !recording.assignments.is_empty() {
        let note = Line::styled(canvas.lang.no_tree(), canvas.palette.quiet).centered();
        canvas.line(centred(inside, inside.width, 1), note);
        return;
    }
    if inside.is_empty() {
        return;
    }
    let labels = Labels::new(recording, listing, canvas.arrow());
    let layout = folding::fit(
        timeline,
        &labels,
        Size::new(inside.width.saturating_sub(2), inside.height),
    );
    let drawing = Drawing::new(timeline, &labels, layout, pane);
    let calls = &drawing.layout.calls;
    for index in 0..calls.len() {
        drawing.draw_branches(canvas, index);
    }
    let levels = (0..calls.len()).into_group_map_by(|&index| calls[index].level);
    for level in levels.values() {
        let long = level
            .iter()
            .map(|&index| labels.long(calls[index].id))
            .collect_vec();
        let has_room = drawing.has_room(level, &long);
        for (&index, long) in level.iter().zip(long) {
            drawing.draw_call(
                canvas,
                index,
                if has_room {
                    long
                } else {
                    labels.short(calls[index].id)
                },
            );
        }
    }
    draw_path_to(canvas, pane.top, timeline, &labels, calls[0].id);
    draw_legend(canvas, pane.bottom, &drawing, may_count);
}

impl<'a> Drawing<'a> {
    fn new(
        timeline: &'a Timeline,
        labels: &'a Labels<'a>,
        layout: TreeLayout,
        pane: Pane,
    ) -> Drawing<'a> {
        let inside = pane.inside;
        let levels = layout.levels as u16;
        let spacing = ((inside.height + 1) / levels).clamp(1, MAX_ROWS_A_LEVEL);
        let top = centred(inside, inside.width, (levels - 1) * spacing + 1).y;
        // If each call makes one move and the whole tree spans the window, each call is straight
        // above its move on the timeline bar. That has a place before its first move, and none after its last.
        let lines_up = layout.calls.len() == timeline.recording().tried() && pane.top.x <= 2;
        let columns = f32::from(inside.width - 1);
        let stretch = columns / (layout.width + if lines_up { 0.0 } else { 1.0 });
        let place = |call: &PlacedCall| {
            let x = ((call.centre + 0.5) * stretch).round().min(columns);
            (inside.x + x as u16, top + call.level as u16 * spacing)
        };
        Drawing {
            timeline,
            labels,
            places: layout.calls.iter().map(place).collect(),
            layout,
            inside,
        }
    }

    fn state(&self, index: usize) -> State {
        let call = self.timeline.recording().call(self.layout.calls[index].id);
        match self.timeline.cursor() {
            now if now < call.first_stop => State::Future,
            now if call.after.is_some_and(|after| after <= now) => State::Finished,
            _ => State::Open,
        }
    }

    fn marks(&self, index: usize) -> &'static str {
        let call = &self.layout.calls[index];
        self.labels.marks(call.id, call.inner.len())
    }

    /// The columns of its outermost branches, if it has several.
    fn span(&self, index: usize) -> Option<(u16, u16)> {
        match self.layout.calls[index].inner[..] {
            [first, .., last] => Some((self.places[first].0, self.places[last].0)),
            _ => None,
        }
    }

    /// Whether each call of a level can have its label, and still show its branches and keep clear of the next.
    fn has_room(&self, level: &[usize], labels: &[Label]) -> bool {
        let mut free_from = self.inside.x;
        level.iter().zip(labels).all(|(&index, label)| {
            let width = label.width() + self.marks(index).len() as u16;
            let Some(left) = self.places[index].0.checked_sub(width / 2) else {
                return false;
            };
            let (first, last) = self.span(index).unwrap_or((left, left + width - 1));
            let shows_branches =
                self.span(index).is_none() || (first + 1 < left && left + width + 1 < last);
            let is_clear =
                first >= std::mem::replace(&mut free_from, last + 3) && last < self.inside.right();
            shows_branches && is_clear
        })
    }

    fn draw_branches(&self, canvas: &mut Canvas<'_>, index: usize) {
        let (x, y) = self.places[index];
        // The longer branches come first, so that the corners of the shorter ones stay visible.
        let inner = self.layout.calls[index].inner.iter();
        for &inner in inner.sorted_by_key(|&&inner| Reverse(self.places[inner].0.abs_diff(x))) {
            let (inner_x, inner_y) = self.places[inner];
            let ([across, left_corner, right_corner, down], style) =
                strokes(canvas, self.state(inner));
            let is_between = self
                .span(index)
                .is_some_and(|(first, last)| first < inner_x && inner_x < last);
            let corner = match inner_x < x {
                _ if is_between => '┬',
                true => left_corner,
                false => right_corner,
            };
            canvas.repeat(
                Rect::new(x.min(inner_x), y, x.abs_diff(inner_x), 1),
                across,
                style,
            );
            if inner_x != x {
                canvas.put(inner_x, y, corner, style);
            }
            canvas.repeat(Rect::new(inner_x, y + 1, 1, inner_y - y - 1), down, style);
        }
    }

    fn draw_call(&self, canvas: &mut Canvas<'_>, index: usize, label: Label) {
        let recording = self.timeline.recording();
        let (id, state) = (self.layout.calls[index].id, self.state(index));
        let style = match state {
            State::Open => canvas.palette.selected,
            _ if recording.summary.repeats.contains(&id) => repeat_style(canvas),
            State::Finished => canvas.palette.good,
            State::Future => canvas.palette.strong,
        };
        let marks = self.marks(index);
        let value = if state == State::Finished {
            &label.value
        } else {
            ""
        };
        let text = match label.call.strip_suffix(' ') {
            Some(call) => format!("{call}{marks} "),
            None => format!("{}{value}{marks}", label.call),
        };
        let text = shortened(&text, self.inside.width);
        let (columns, (x, y)) = (width(&text), self.places[index]);
        let left = x
            .saturating_sub(columns / 2)
            .min(self.inside.right().saturating_sub(columns))
            .max(self.inside.x);
        canvas.write(
            Rect::new(left, y, columns, 1).intersection(self.inside),
            &text,
            style,
        );

        let call = recording.call(id);
        let own_move = call.own_move.filter(|_| call.job.is_some());
        let action = own_move.map_or(Action::GoToStop(call.first_stop), |stop| {
            Action::Seek(recording.stops[stop].tried)
        });
        canvas.button(
            Rect::new(left - 1, y, columns + 2, 1).intersection(self.inside),
            action,
        );
    }
}

fn repeat_style(canvas: &Canvas<'_>) -> Style {
    canvas.palette.role(PegRole::Aux)
}

/// The characters of a branch in this state, and their style: horizontal, left
/// corner, right corner and vertical.
fn strokes(canvas: &Canvas<'_>, state: State) -> ([char; 4], Style) {
    match state {
        State::Finished => (['─', '┌', '┐', '│'], canvas.palette.good.not_bold()),
        State::Open => (['━', '┏', '┓', '┃'], canvas.palette.accent),
        // Dashes hardly show from afar, so they are used only where colour cannot mark future
        // calls.
        State::Future if canvas.palette.has_colour() && !canvas.appearance.ascii => {
            (['─', '┌', '┐', '│'], canvas.palette.quiet)
        }
        State::Future => (['┄', '┌', '┐', '┊'], canvas.palette.quiet),
    }
}

/// If the tree is drawn from an inner call, says on the pane's edge which calls
/// are above it. A click there goes up.
fn draw_path_to(
    canvas: &mut Canvas<'_>,
    edge: Rect,
    timeline: &Timeline,
    labels: &Labels<'_>,
    top: CallId,
) {
    let recording = timeline.recording();
    let count = recording.call(top).depth - recording.call(recording.summary.top).depth;
    let above = recording
        .calls
        .ancestors(top)
        .skip(1)
        .take(count)
        .collect_vec();
    let Some(&caller) = above.first() else {
        return;
    };
    let (lang, edge) = (canvas.lang, padded(edge));
    let names = above
        .iter()
        .rev()
        .take(usize::from(edge.width))
        .map(|&id| labels.short(id).call)
        .join(" > ");
    let wordings =
        [lang.tree_inside(&names), lang.tree_deep(count)].map(|text| format!(" {text} "));
    if let Some(text) = wordings.into_iter().find(|text| width(text) <= edge.width) {
        canvas.button(
            Rect {
                x: edge.right() - width(&text),
                width: width(&text),
                ..edge
            },
            Action::GoToStop(recording.call(caller).first_stop),
        );
        canvas.line(
            edge,
            Line::styled(text, canvas.palette.quiet).right_aligned(),
        );
    }
}

/// The count and the marks, and then the colours if there is room for them all.
fn draw_legend(canvas: &mut Canvas<'_>, edge: Rect, drawing: &Drawing<'_>, may_count: bool) {
    let (lang, palette) = (canvas.lang, canvas.palette);
    let summary = &drawing.timeline.recording().summary;
    let has_folds = (0..drawing.places.len()).any(|index| drawing.marks(index).contains(FOLDED));
    let facts = [
        (may_count && summary.count > 0).then(|| {
            Span::styled(
                format!(" {} ", lang.tree_calls(summary.count)),
                palette.strong,
            )
        }),
        (!summary.repeats.is_empty()).then(|| {
            Span::styled(
                format!(" {REPEATS} {} ", lang.tree_repeats(summary.repeats.len())),
                repeat_style(canvas),
            )
        }),
        has_folds
            .then(|| Span::styled(format!(" {FOLDED} {} ", lang.tree_folded()), palette.quiet)),
    ];
    let colours = [
        (State::Finished, lang.tree_finished()),
        (State::Open, lang.tree_open()),
        (State::Future, lang.tree_future()),
    ];
    let colour = |(state, name): (State, String)| {
        let ([across, ..], style) = strokes(canvas, state);
        Span::styled(format!(" {across}{across} {name} "), style)
    };
    let parts = facts
        .into_iter()
        .flatten()
        .map(Line::from)
        .chain([colours.into_iter().map(colour).collect()])
        .collect_vec();
    let mut rest = edge;
    for part in parts {
        if width_of(&part) <= rest.width {
            rest = canvas.line(rest, part);
        }
    }
}
