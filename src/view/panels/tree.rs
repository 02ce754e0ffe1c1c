//! The recursion tree. A call stands where its own move falls in time, between its two inner calls.

use std::cmp::Reverse;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::folding::{self, Node};
use crate::app::Action;
use crate::app::playback::Timeline;
use crate::recording::{Call, CallId};
use crate::solver::PegRole;
use crate::view::canvas::{Canvas, Pane, centred, padded};
use crate::view::scale::Scale;
use crate::view::text;

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Finished,
    Open,
    Future,
}

pub fn draw(canvas: &mut Canvas<'_>, pane: Pane, timeline: &Timeline) {
    let recording = timeline.recording();
    if !recording.assignments.is_empty() {
        let note = Line::styled(canvas.lang.no_tree(), canvas.palette.quiet).centered();
        canvas.line(centred(pane.inside, pane.inside.width, 1), note);
        return;
    }
    let levels = recording
        .call(recording.trunk)
        .height
        .min(pane.inside.height.into());
    let root = folding::root(timeline, levels);
    let nodes = folding::fold_to_fit(
        timeline,
        root,
        levels,
        usize::from(pane.inside.width) / 2 - 1,
    );

    let is_whole = root == recording.trunk && !nodes.iter().any(|node| is_folded(node, timeline));
    // With one move to each call, a whole tree that starts at the window's edge lines up with the
    // timeline.
    let lines_up = is_whole && nodes.len() == recording.tried() && pane.top.x <= 2;
    let scale = Scale::new(pane.inside, nodes.len() + usize::from(!lines_up));
    let spacing = ((pane.inside.height + 1) / levels.max(1) as u16).clamp(1, 4);
    let rows = centred(
        pane.inside,
        pane.inside.width,
        (levels as u16).saturating_sub(1) * spacing + 1,
    );
    let place = |index: usize| {
        (
            scale.column_of(index + 1),
            rows.y + nodes[index].depth as u16 * spacing,
        )
    };
    for (index, node) in nodes.iter().enumerate() {
        let (x, y) = place(index);
        let mut inner = node.inner.clone();
        // The corners of the nearer branches go over the farther ones.
        inner.sort_by_key(|&inner| Reverse(inner.abs_diff(index)));
        for &inner in &inner {
            draw_branch(
                canvas,
                (x, y),
                place(inner),
                state(timeline, nodes[inner].call),
            );
        }
        let arm = inner
            .iter()
            .map(|&inner| place(inner).0.abs_diff(x))
            .min()
            .unwrap_or(0);
        draw_node(canvas, pane.inside, (x, y), node, timeline, arm);
    }

    let depths = recording.call(recording.trunk).depth..recording.call(root).depth;
    let callers = timeline
        .stack()
        .filter(|open| depths.contains(&recording.call(open.id).depth))
        .take(12);
    let above = depths.len();
    let mut counts: Vec<String> = callers
        .map(|open| short_name(recording.call(open.id)))
        .collect();
    counts.reverse();
    let paths = [
        canvas.lang.tree_inside(&counts.join(" > ")),
        canvas.lang.tree_deep(above),
    ];
    let mut fitting = paths
        .into_iter()
        .skip(usize::from(counts.len() < above))
        .filter(|path| text::width(path) + 4 <= pane.top.width);
    if let Some(path) = fitting.next().filter(|_| above > 0) {
        canvas.line(
            padded(pane.top),
            Line::styled(format!(" {path} "), canvas.palette.accent).right_aligned(),
        );
    }
    let has_folds = nodes.iter().any(|node| is_folded(node, timeline));
    draw_legend(canvas, pane.bottom, has_folds);
}

fn state(timeline: &Timeline, id: CallId) -> State {
    match folding::is_open(timeline, id) {
        true => State::Open,
        false if timeline.recording().call(id).first_stop < timeline.cursor() => State::Finished,
        false => State::Future,
    }
}

fn is_folded(node: &Node, timeline: &Timeline) -> bool {
    node.inner.len() < timeline.recording().call(node.call).inner.len()
}

/// Its number of disks, or else its first argument.
fn short_name(call: &Call) -> String {
    let first = || {
        call.arguments
            .first()
            .map(|value| text::shortened(&value.to_string(), 6))
    };
    call.job
        .map(|job| job.count.to_string())
        .or_else(first)
        .unwrap_or_else(|| "()".to_owned())
}

/// The horizontal, the two corners and the vertical, and their style.
fn strokes(canvas: &Canvas<'_>, state: State) -> ([char; 4], Style) {
    match state {
        State::Finished => (['─', '┌', '┐', '│'], canvas.palette.good.not_bold()),
        State::Open => (['━', '┏', '┓', '┃'], canvas.palette.accent),
        // Dashes hardly show from afar, so they are only for where there is no colour to tell by.
        State::Future if canvas.palette.has_colour() && !canvas.look.ascii => {
            (['─', '┌', '┐', '│'], canvas.palette.quiet)
        }
        State::Future => (['┄', '┌', '┐', '┊'], canvas.palette.quiet),
    }
}

fn draw_branch(
    canvas: &mut Canvas<'_>,
    (x, y): (u16, u16),
    (inner_x, inner_y): (u16, u16),
    state: State,
) {
    let ([across, left_corner, right_corner, down], style) = strokes(canvas, state);
    canvas.repeat(
        Rect::new(x.min(inner_x), y, x.abs_diff(inner_x), 1),
        across,
        style,
    );
    canvas.put(
        inner_x,
        y,
        if inner_x < x {
            left_corner
        } else {
            right_corner
        },
        style,
    );
    canvas.repeat(Rect::new(inner_x, y + 1, 1, inner_y - y - 1), down, style);
}

/// `arm` is the length of its shortest branch, which its label may cover.
fn draw_node(
    canvas: &mut Canvas<'_>,
    inside: Rect,
    (x, y): (u16, u16),
    node: &Node,
    timeline: &Timeline,
    arm: u16,
) {
    let (call, state) = (
        timeline.recording().call(node.call),
        state(timeline, node.call),
    );
    let label = match call.job {
        Some(job) if arm > 6 => format!(
            " {}: {}{}{} ",
            job.count,
            job.peg(PegRole::Source),
            canvas.arrow(),
            job.peg(PegRole::Dest)
        ),
        _ if is_folded(node, timeline) => short_name(call) + "+",
        _ => short_name(call),
    };
    let style = match state {
        State::Open => canvas.palette.selected,
        State::Finished => canvas.palette.good,
        State::Future => canvas.palette.strong,
    };
    let width = text::width(&label).max(1);
    let left = x
        .saturating_sub((width - 1) / 2)
        .min(inside.right().saturating_sub(width))
        .max(inside.x);
    canvas.write(
        Rect::new(left, y, width, 1).intersection(inside),
        &label,
        style,
    );
    let own_move = call
        .own_move
        .map(|stop| Action::Seek(timeline.recording().stops[stop].tried));
    canvas.button(
        Rect::new(left - 1, y, width + 2, 1).intersection(inside),
        own_move.unwrap_or(Action::GoToStop(call.first_stop)),
    );
}

fn draw_legend(canvas: &mut Canvas<'_>, edge: Rect, has_folds: bool) {
    let lang = canvas.lang;
    let entries = [
        (State::Finished, lang.tree_finished()),
        (State::Open, lang.tree_open()),
        (State::Future, lang.tree_future()),
    ];
    let entry = |(state, name): (State, String)| {
        let ([across, ..], style) = strokes(canvas, state);
        Span::styled(format!(" {across}{across} {name} "), style)
    };
    let mut legend: Line<'_> = entries.into_iter().map(entry).collect();
    legend.extend(
        has_folds
            .then(|| Span::styled(format!(" + {} ", lang.tree_folded()), canvas.palette.quiet)),
    );
    if text::width_of(&legend) <= edge.width {
        canvas.line(edge, legend);
    }
}
