//! The panel beside or below the board: its pane and tabs here, and a file for each kind.

mod binary;
mod code;
mod folding;
mod graph;
mod moves;
mod output;
mod stack;
mod tree;
mod triangle;
mod variables;

use code::Code;
use ratatui::layout::Rect;

use super::canvas::{Canvas, Pane, indented, lowered};
use super::text;
use crate::app::modes::Mode;
use crate::app::{Action, App, Panel, Scene};
use crate::listing::Listing;
use crate::words::Lang;

const CODE_WIDTH: u16 = 45;
const STACK_WIDTH: u16 = 30;
/// Enough for a call's arguments and its step, without its name.
const LEAST_STACK_WIDTH: u16 = 22;
/// As many as 10 disks have, with a base case of 0.
const MOST_LEVELS: usize = 11;
/// From this width on, the stack is beside the code.
const SIDE_BY_SIDE: u16 = 75;

pub fn draw(canvas: &mut Canvas<'_>, area: Rect, app: &App, scene: &Scene<'_>, listing: &Listing) {
    let Some(panel) = app.panel() else { return };
    let code = scene.run.filter(|_| panel == Panel::Code).map(|timeline| Code::new(app, listing, timeline));
    let (area, stack_area) = code.as_ref().map_or((area, None), |code| split_for_stack(area, code));
    let pane = canvas.pane(area, canvas.palette.faint);
    let pane = Pane { top: draw_tabs(canvas, pane.top, app.panels(), panel), ..pane };
    let replay = if let Mode::Replay(replay) = app.mode() { Some(replay) } else { None };
    match (panel, scene.run) {
        (Panel::Code, _) => code.iter().for_each(|code| code.draw(canvas, pane)),
        (Panel::Tree, Some(timeline)) => tree::draw(canvas, pane, timeline),
        (Panel::Tree, None) => {}
        (Panel::Moves, _) => moves::draw(canvas, pane, scene, replay),
        (Panel::Binary, _) => binary::draw(canvas, pane, scene),
        (Panel::Graph, _) => graph::draw(canvas, pane, scene),
        (Panel::Output, _) => app.debug().into_iter().for_each(|debug| output::draw(canvas, pane, debug)),
    }
    if let Some((mut area, timeline)) = stack_area.zip(scene.run) {
        // The output gets the rows that the stack can spare.
        let spare =
            area.height.saturating_sub(timeline.recording().calls[0].height.min(MOST_LEVELS + 1) as u16 + 3);
        if let Some(debug) = app.debug().filter(|_| spare >= 4) {
            let kept = area.height - spare.min(area.height / 2);
            let pane = canvas.pane(lowered(area, kept), canvas.palette.faint);
            area.height = kept;
            canvas.write(pane.top, &format!(" {} ", canvas.lang.panel_output()), canvas.palette.strong);
            output::draw(canvas, pane, debug);
        }
        let pane = canvas.pane(area, canvas.palette.faint);
        if timeline.recording().assignments.is_empty() {
            stack::draw(canvas, pane, timeline, listing);
        } else {
            variables::draw(canvas, pane, timeline, listing);
        }
    }
}

/// The rows that the code, or the levels that the tree, would like in this many columns.
pub fn content_rows(app: &App, listing: &Listing, columns: u16) -> u16 {
    match (app.panel(), app.scene().and_then(|scene| scene.run)) {
        (Some(Panel::Code), Some(timeline)) => {
            let code = Code::new(app, listing, timeline);
            code.height(code_width(columns, &code).saturating_sub(2))
        }
        (Some(Panel::Tree), Some(timeline)) => {
            timeline.recording().call(timeline.recording().trunk).height.min(MOST_LEVELS) as u16
        }
        _ => 0,
    }
}

fn code_width(columns: u16, code: &Code<'_>) -> u16 {
    let (usual, wanted) = (CODE_WIDTH.max(columns * 11 / 20), code.width().saturating_add(2));
    match columns {
        ..SIDE_BY_SIDE => columns,
        _ if wanted <= columns - LEAST_STACK_WIDTH => usual.max(wanted),
        // Lines must wrap anyway, so the stack keeps its names.
        _ => usual.max(columns - STACK_WIDTH),
    }
}

/// The stack goes beside the code, or under it in a tall panel, or is left out.
fn split_for_stack(area: Rect, code: &Code<'_>) -> (Rect, Option<Rect>) {
    let width = code_width(area.width, code);
    if width < area.width {
        (Rect { width, ..area }, Some(indented(area, width)))
    } else if area.height >= 14 {
        let usual = if area.height >= 40 { 20 } else { (area.height / 2).clamp(9, 11) };
        let height =
            usual.max(code.height(width.saturating_sub(2)).saturating_add(2).min(area.height * 2 / 3));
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
        Panel::Output => lang.panel_output(),
    }
}

/// Rows per line: two if `lines` of them fit that way, which is easier to read from afar.
fn spacing(lines: usize, area: Rect) -> usize {
    if 2 * lines <= usize::from(area.height) + 1 && area.height > 12 { 2 } else { 1 }
}

#[cfg(test)]
mod tests;
