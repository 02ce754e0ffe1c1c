//! The recursion tree. From left to right, each call is placed at the time of
//! its own move, between its two inner calls.

use std::cmp::Reverse;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::call_outline;
use super::folding::{self, TreeNode};
use crate::listing::Listing;
use crate::recording::{Call, CallId};
use crate::solver::PegRole;
use crate::tui::app::Action;
use crate::tui::app::playback::Timeline;
use crate::tui::view::areas::{centred, padded};
use crate::tui::view::canvas::{Canvas, Pane};
use crate::tui::view::scale::Scale;
use crate::tui::view::text;

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Finished,
    Open,
    Future,
}

pub fn draw(canvas: &mut Canvas<'_>, pane: Pane, timeline: &Timeline, listing: &Listing) {
    let recording = timeline.recording();
    if !recording.assignments.is_empty() {
        let note = Line::styled(canvas.lang.no_tree(), canvas.palette.quiet).centered();
        canvas.line(centred(pane.inside, pane.inside.width, 1), note);
        return;
    }
    // Only a job is short enough to label a node with.
    if recording.call(recording.root).job.is_none() {
        return call_outline::draw(canvas, pane, timeline, listing);
    }
    let levels = recording
        .call(recording.root)
        .height
        .min(pane.inside.height.into());
    let root = folding::root(timeline, levels);
    let nodes = folding::fold_to_fit(
        timeline,
        root,
        levels,
        usize::from(pane.inside.width) / 2 - 1,
    );

    let is_whole = root == recording.root && !nodes.iter().any(|node| is_folded(node, timeline));
    // If each call makes one move and the whole tree spans the window, each node is
    // straight above its move on the timeline bar.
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
        // Draw the longer branches first, so that the corners of the shorter ones stay
        // visible.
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

    draw_path_to(canvas, pane.top, timeline, root);
    let has_folds = nodes.iter().any(|node| is_folded(node, timeline));
    draw_legend(canvas, pane.bottom, has_folds);
}

fn state(timeline: &Timeline, id: CallId) -> State {
    if folding::is_open(timeline, id) {
        State::Open
    } else if timeline.recording().call(id).first_stop < timeline.cursor() {
        State::Finished
    } else {
        State::Future
    }
}

/// If the tree is drawn from an inner call, says on the pane's edge which calls
/// are above it.
fn draw_path_to(canvas: &mut Canvas<'_>, edge: Rect, timeline: &Timeline, root: CallId) {
    let recording = timeline.recording();
    let depths = recording.call(recording.root).depth..recording.call(root).depth;
    if depths.is_empty() {
        return;
    }
    let callers = timeline
        .stack()
        .filter(|open| depths.contains(&recording.call(open.id).depth));
    let mut names: Vec<String> = callers
        .take(12)
        .map(|open| short_name(recording.call(open.id)))
        .collect();
    names.reverse();
    let mut wordings: Vec<String> = Vec::new();
    if names.len() >= depths.len() {
        wordings.push(canvas.lang.tree_inside(&names.join(" > ")));
    }
    wordings.push(canvas.lang.tree_deep(depths.len()));
    if let Some(path) = wordings
        .iter()
        .find(|path| text::width(path) + 4 <= edge.width)
    {
        canvas.line(
            padded(edge),
            Line::styled(format!(" {path} "), canvas.palette.accent).right_aligned(),
        );
    }
}

fn is_folded(node: &TreeNode, timeline: &Timeline) -> bool {
    node.inner.len() < timeline.recording().call(node.call).inner.len()
}

/// A node's label: the call's number of disks, or else its first argument.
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

/// `arm` is the length of the node's shortest branch, which a long label may
/// cover.
fn draw_node(
    canvas: &mut Canvas<'_>,
    inside: Rect,
    (x, y): (u16, u16),
    node: &TreeNode,
    timeline: &Timeline,
    arm: u16,
) {
    let call = timeline.recording().call(node.call);
    let state = state(timeline, node.call);
    let value = call.value().filter(|_| state == State::Finished);
    let label = match (call.job, value) {
        (_, Some(value)) => with_value(call, value, canvas.arrow(), arm),
        (Some(job), _) if arm > 6 => format!(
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

/// A finished call's label. Its value is shortened to the room between its
/// branches.
fn with_value(call: &Call, value: &str, arrow: &str, arm: u16) -> String {
    let room = (2 * arm).saturating_sub(4);
    if text::width(value) <= room.max(1) || room >= 6 {
        format!(
            "{}{arrow}{}",
            short_name(call),
            text::shortened(value, room.max(1))
        )
    } else {
        short_name(call)
    }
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
    if has_folds {
        legend.push_span(Span::styled(
            format!(" + {} ", lang.tree_folded()),
            canvas.palette.quiet,
        ));
    }
    if text::width_of(&legend) <= edge.width {
        canvas.line(edge, legend);
    }
}
