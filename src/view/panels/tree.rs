//! The recursion tree. A call stands where its own move falls in time, between its two inner calls.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::app::Action;
use crate::app::playback::{Timeline, Track};
use crate::puzzle::Tower;
use crate::view::canvas::{Canvas, Pane, centred, padded};
use crate::view::scale::Scale;
use crate::view::text;

/// A call, by its tower and the number of moves before it.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Call {
    tower: Tower,
    before: usize,
}

impl Call {
    fn disks(self) -> usize {
        self.tower.disks().get().into()
    }

    fn own_move(self) -> usize {
        self.before + (1 << (self.disks() - 1))
    }

    fn last_move(self) -> usize {
        self.before + self.tower.disks().fewest_moves() as usize
    }

    fn inner(self) -> Option<[Call; 2]> {
        let (first, third) = self.tower.halves()?;
        Some([Call { tower: first, ..self }, Call { tower: third, before: self.own_move() }])
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Finished,
    Open,
    Future,
}

struct Node {
    call: Call,
    depth: usize,
    /// The places of its inner calls among the nodes, unless it is a leaf or folded.
    inner: Option<[usize; 2]>,
}

/// Which calls are drawn with their inner calls.
struct Folding<'a> {
    open: &'a [Call],
    levels: usize,
    /// Off the open path, calls with more disks than this are folded.
    largest: usize,
}

impl Folding<'_> {
    /// Appends a call's nodes in the order of their moves, and returns its own place.
    fn lay_out(&self, call: Call, depth: usize, nodes: &mut Vec<Node>) -> usize {
        let is_unfolded =
            depth + 1 < self.levels && (call.disks() <= self.largest || self.open.contains(&call));
        let inner = call.inner().filter(|_| is_unfolded);
        let first = inner.map(|[first, _]| self.lay_out(first, depth + 1, nodes));
        let place = nodes.len();
        nodes.push(Node { call, depth, inner: None });
        let third = inner.map(|[_, third]| self.lay_out(third, depth + 1, nodes));
        nodes[place].inner = first.zip(third).map(Into::into);
        place
    }
}

pub fn draw(canvas: &mut Canvas<'_>, pane: Pane, timeline: &Timeline) {
    let made = timeline.position();
    let open: Vec<Call> =
        timeline.stack().map(|open| Call { tower: open.tower, before: made - open.done }).collect();
    let whole = Call { tower: timeline.tower(), before: 0 };
    let levels = whole.disks().min(pane.inside.height.into());
    // A short panel starts from an inner call, just high enough to keep the current one in view.
    let top = open.first().map_or(whole.disks(), |current| levels.max(current.disks() + 1));
    let root = open.iter().copied().find(|call| call.disks() == top).unwrap_or(whole);
    let nodes = fold_to_fit(root, &open, levels, usize::from(pane.inside.width) / 2 - 1);

    let is_whole = nodes.len() == timeline.last();
    let scale = Scale::new(pane.inside, nodes.len() + usize::from(!is_whole));
    let spacing: u16 = if 2 * levels <= usize::from(pane.inside.height) + 1 { 2 } else { 1 };
    let rows = centred(pane.inside, pane.inside.width, (levels as u16).saturating_sub(1) * spacing + 1);
    let place = |index: usize| (scale.column_of(index + 1), rows.y + nodes[index].depth as u16 * spacing);
    let state = |call: Call| match open.contains(&call) {
        true => State::Open,
        false if call.last_move() <= made => State::Finished,
        false => State::Future,
    };
    for (index, node) in nodes.iter().enumerate() {
        let (x, y) = place(index);
        for inner in node.inner.into_iter().flatten() {
            draw_branch(canvas, (x, y), place(inner), state(nodes[inner].call));
        }
        let arm = node.inner.map_or(0, |[first, third]| (x - place(first).0).min(place(third).0 - x));
        draw_node(canvas, pane.inside, (x, y), node, state(node.call), arm);
    }

    let above: Vec<String> =
        open.iter().rev().take_while(|call| **call != root).map(|call| call.disks().to_string()).collect();
    if !above.is_empty() {
        let path = format!(" {} ", canvas.lang.tree_inside(&above.join(" > ")));
        canvas.line(padded(pane.top), Line::styled(path, canvas.palette.accent).right_aligned());
    }
    draw_legend(canvas, pane.bottom, !is_whole);
}

/// The fullest layout that has no more than `most` nodes.
fn fold_to_fit(root: Call, open: &[Call], levels: usize, most: usize) -> Vec<Node> {
    let mut fullest: Vec<Node> = Vec::new();
    for largest in 1..=root.disks() {
        let mut nodes: Vec<Node> = Vec::new();
        // The root is always unfolded, also after it has returned.
        Folding { open: &[open, &[root]].concat(), levels, largest }.lay_out(root, 0, &mut nodes);
        if nodes.len() > most && !fullest.is_empty() {
            break;
        }
        fullest = nodes;
    }
    fullest
}

/// The horizontal, the two corners and the vertical, and their style.
fn strokes(canvas: &Canvas<'_>, state: State) -> ([char; 4], Style) {
    match state {
        State::Finished => (['─', '┌', '┐', '│'], canvas.palette.good.not_bold()),
        State::Open => (['━', '┏', '┓', '┃'], canvas.palette.accent),
        State::Future => (['┄', '┌', '┐', '┊'], canvas.palette.faint),
    }
}

fn draw_branch(canvas: &mut Canvas<'_>, (x, y): (u16, u16), (inner_x, inner_y): (u16, u16), state: State) {
    let ([across, left_corner, right_corner, down], style) = strokes(canvas, state);
    canvas.repeat(Rect::new(x.min(inner_x), y, x.abs_diff(inner_x), 1), across, style);
    canvas.put(inner_x, y, if inner_x < x { left_corner } else { right_corner }, style);
    canvas.repeat(Rect::new(inner_x, y + 1, 1, inner_y - y - 1), down, style);
}

/// `arm` is the length of its shorter branch, which its label may cover.
fn draw_node(canvas: &mut Canvas<'_>, inside: Rect, (x, y): (u16, u16), node: &Node, state: State, arm: u16) {
    let tower = node.call.tower;
    let label = match node.inner {
        Some(_) if arm > 6 => {
            format!(" {}: {}{}{} ", tower.disks(), tower.source(), canvas.arrow(), tower.dest())
        }
        None if tower.halves().is_some() => format!("{}+", tower.disks()),
        _ => tower.disks().to_string(),
    };
    let style = if state == State::Open { canvas.palette.selected } else { strokes(canvas, state).1 };
    let width = text::width(&label);
    let area = Rect::new(x - (width - 1) / 2, y, width, 1);
    canvas.write(area.intersection(inside), &label, style);
    let target = Rect { x: area.x - 1, width: width + 2, ..area };
    canvas.button(target.intersection(inside), Action::Seek(node.call.own_move()));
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
    legend
        .extend(has_folds.then(|| Span::styled(format!(" + {} ", lang.tree_folded()), canvas.palette.quiet)));
    if text::width_of(&legend) <= edge.width {
        canvas.line(edge, legend);
    }
}
