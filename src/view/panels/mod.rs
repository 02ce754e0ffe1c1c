//! The panel beside or below the board: its pane and tabs here, and a file for each kind.

mod binary;
mod code;
mod graph;
mod moves;
mod stack;
mod tree;
mod triangle;

use ratatui::layout::Rect;

use super::canvas::{Canvas, Pane, indented, lowered};
use super::text;
use crate::app::modes::Mode;
use crate::app::{Action, App, Panel, Scene};
use crate::words::Lang;

const CODE_WIDTH: u16 = 45;
const STACK_WIDTH: u16 = 30;

pub fn draw(canvas: &mut Canvas<'_>, area: Rect, app: &App, scene: &Scene<'_>) {
    let Some(panel) = app.panel() else { return };
    let (area, stack_area) = if panel == Panel::Code { split_for_stack(area) } else { (area, None) };
    let pane = canvas.pane(area, canvas.palette.faint);
    let pane = Pane { top: draw_tabs(canvas, pane.top, app.panels(), panel), ..pane };
    let replay = if let Mode::Replay(replay) = app.mode() { Some(replay) } else { None };
    match (panel, scene.recursion) {
        (Panel::Code, Some(timeline)) => code::draw(canvas, pane, timeline),
        (Panel::Tree, Some(timeline)) => tree::draw(canvas, pane, timeline),
        (Panel::Code | Panel::Tree, None) => {}
        (Panel::Moves, _) => moves::draw(canvas, pane, scene, replay),
        (Panel::Binary, _) => binary::draw(canvas, pane, scene),
        (Panel::Graph, _) => graph::draw(canvas, pane, scene),
    }
    if let Some((area, timeline)) = stack_area.zip(scene.recursion) {
        let pane = canvas.pane(area, canvas.palette.faint);
        stack::draw(canvas, pane, timeline);
    }
}

/// The stack goes beside the code, or under it in a tall panel, or is left out.
fn split_for_stack(area: Rect) -> (Rect, Option<Rect>) {
    if area.width >= CODE_WIDTH + STACK_WIDTH {
        let width = CODE_WIDTH.max(area.width * 11 / 20);
        (Rect { width, ..area }, Some(indented(area, width)))
    } else if area.height >= 14 {
        let height = if area.height >= 40 { 20 } else { (area.height / 2).clamp(9, 11) };
        (Rect { height, ..area }, Some(lowered(area, height)))
    } else {
        (area, None)
    }
}

/// Returns what is left of the edge.
fn draw_tabs(canvas: &mut Canvas<'_>, edge: Rect, panels: &[Panel], current: Panel) -> Rect {
    let mut rest = canvas.write(edge, " ", canvas.palette.faint);
    for &panel in panels {
        let name = name(panel, canvas.lang);
        let (label, style) = if panel == current {
            (format!("[{name}] "), canvas.palette.accent)
        } else {
            (name + " ", canvas.palette.quiet)
        };
        canvas.button(Rect { width: text::width(&label).min(rest.width), ..rest }, Action::ShowPanel(panel));
        rest = canvas.write(rest, &label, style);
    }
    rest
}

fn name(panel: Panel, lang: Lang) -> String {
    match panel {
        Panel::Code => lang.panel_code(),
        Panel::Tree => lang.panel_tree(),
        Panel::Moves => lang.panel_moves(),
        Panel::Binary => lang.panel_binary(),
        Panel::Graph => lang.panel_graph(),
    }
}

/// Rows per line: two if `lines` of them fit that way, which is easier to read from afar.
fn spacing(lines: usize, area: Rect) -> usize {
    if 2 * lines <= usize::from(area.height) + 1 && area.height > 12 { 2 } else { 1 }
}

#[cfg(test)]
mod tests;
