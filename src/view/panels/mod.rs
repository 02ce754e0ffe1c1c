//! The panel beside or below the board: its pane and tabs here, and a file for each kind.

mod binary;
mod code;
mod colouring;
mod dots;
mod folding;
mod graph;
mod moves;
mod output;
mod stack;
mod tree;
mod variables;

use code::Code;
use ratatui::layout::Rect;

use super::canvas::{Canvas, Pane, indented, lowered};
use super::layout::{WIDE, is_large};
use super::text;
use crate::app::modes::Mode;
use crate::app::modes::lesson::Idea;
use crate::app::playback::Timeline;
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
const LEAST_THIRD_HEIGHT: u16 = 8;

pub fn draw(canvas: &mut Canvas<'_>, area: Rect, app: &App, scene: &Scene<'_>, listing: &Listing) {
    let Some(panel) = app.panel() else { return };
    let is_wide = area.width >= WIDE && !matches!(panel, Panel::Tree | Panel::Graph);
    let Some(timeline) = scene.run.filter(|_| panel == Panel::Code || is_wide) else {
        let pane = tabbed(canvas, area, app, panel);
        return draw_one(canvas, pane, panel, app, scene);
    };
    // The code has the stack with it, and a third pane where there is room.
    let code = Code::new(app, listing, timeline);
    let third = match (panel, timeline.recording().assignments.is_empty()) {
        (Panel::Code, true) => Panel::Tree,
        (Panel::Code, false) => Panel::Binary,
        (other, _) => other,
    };
    let width = code_width(area.width, &code);
    let needed = code
        .height(width.saturating_sub(2))
        .saturating_add(2)
        .max(area.height / 2);
    // Unless it is asked for, the tree must not answer a question to the room.
    let is_asking = matches!(app.mode(), Mode::Predict(_)) || !app.has_taught(Idea::Outcome);
    let (area, third_area) = if is_asking && panel == Panel::Code {
        (area, None)
    } else if area.width >= SIDE_BY_SIDE
        && area.height >= needed + LEAST_THIRD_HEIGHT
        && area.height >= if is_wide { 28 } else { 18 }
    {
        (
            Rect {
                height: needed,
                ..area
            },
            Some(lowered(area, needed)),
        )
    } else if is_wide {
        let width = width + area.width * 27 / 100;
        (Rect { width, ..area }, Some(indented(area, width)))
    } else {
        (area, None)
    };
    let (area, stack_area) = split_for_stack(area, width, &code);
    let pane = tabbed(canvas, area, app, panel);
    code.draw(canvas, pane);
    stack_area
        .into_iter()
        .for_each(|area| draw_stack(canvas, area, app, timeline, listing));
    if let Some(area) = third_area {
        let pane = titled(canvas, area, third);
        draw_one(canvas, pane, third, app, scene);
    }
}

fn draw_one(canvas: &mut Canvas<'_>, pane: Pane, panel: Panel, app: &App, scene: &Scene<'_>) {
    let replay = if let Mode::Replay(replay) = app.mode() {
        Some(replay)
    } else {
        None
    };
    match panel {
        Panel::Code => {}
        Panel::Tree => scene
            .run
            .into_iter()
            .for_each(|timeline| tree::draw(canvas, pane, timeline)),
        Panel::Moves => moves::draw(canvas, pane, scene, replay),
        Panel::Binary => binary::draw(canvas, pane, scene),
        Panel::Graph => graph::draw(canvas, pane, scene),
        Panel::Output => app
            .debug()
            .into_iter()
            .for_each(|debug| output::draw(canvas, pane, debug)),
    }
}

fn draw_stack(
    canvas: &mut Canvas<'_>,
    mut area: Rect,
    app: &App,
    timeline: &Timeline,
    listing: &Listing,
) {
    // A student's output gets the rows that the stack can spare.
    let spare = area
        .height
        .saturating_sub(timeline.recording().calls[0].height.min(MOST_LEVELS + 1) as u16 + 3);
    if let Some(debug) = app
        .debug()
        .filter(|_| spare >= 4 && app.panel() != Some(Panel::Output))
    {
        let kept = area.height - spare.min(area.height / 2);
        let pane = titled(canvas, lowered(area, kept), Panel::Output);
        output::draw(canvas, pane, debug);
        area.height = kept;
    }
    let pane = canvas.pane(area, canvas.palette.faint);
    if timeline.recording().assignments.is_empty() {
        stack::draw(
            canvas,
            pane,
            timeline,
            listing,
            app.has_taught(Idea::Counting),
        );
    } else {
        variables::draw(canvas, pane, timeline, listing);
    }
}

fn tabbed(canvas: &mut Canvas<'_>, area: Rect, app: &App, panel: Panel) -> Pane {
    let pane = canvas.pane(area, canvas.palette.faint);
    Pane {
        top: draw_tabs(canvas, pane.top, app.panels(), panel),
        ..pane
    }
}

fn titled(canvas: &mut Canvas<'_>, area: Rect, panel: Panel) -> Pane {
    let pane = canvas.pane(area, canvas.palette.faint);
    Pane {
        top: canvas.write(
            pane.top,
            &format!(" {} ", name(panel, canvas.lang)),
            canvas.palette.strong,
        ),
        ..pane
    }
}

/// The rows that the code, or the levels that the tree, would like in this window.
pub fn content_rows(app: &App, listing: &Listing, window: Rect) -> u16 {
    match (app.panel(), app.scene().and_then(|scene| scene.run)) {
        (Some(panel), Some(timeline)) if panel == Panel::Code || is_large(window) => {
            let code = Code::new(app, listing, timeline);
            code.height(code_width(window.width, &code).saturating_sub(2))
        }
        (Some(Panel::Tree), Some(timeline)) => timeline
            .recording()
            .call(timeline.recording().trunk)
            .height
            .min(MOST_LEVELS) as u16,
        _ => 0,
    }
}

fn code_width(columns: u16, code: &Code<'_>) -> u16 {
    let (usual, wanted) = (
        CODE_WIDTH.max(columns * 11 / 20),
        code.width().saturating_add(2),
    );
    match columns {
        ..SIDE_BY_SIDE => columns,
        WIDE.. => (wanted + 14).clamp(columns * 3 / 10, columns * 2 / 5),
        _ if wanted <= columns - LEAST_STACK_WIDTH => usual.max(wanted),
        // Lines must wrap anyway, so the stack keeps its names.
        _ => usual.max(columns - STACK_WIDTH),
    }
}

/// The stack goes beside the code, or under it in a tall panel, or is left out.
fn split_for_stack(area: Rect, width: u16, code: &Code<'_>) -> (Rect, Option<Rect>) {
    if width < area.width {
        (Rect { width, ..area }, Some(indented(area, width)))
    } else if area.height >= 14 {
        let usual = if area.height >= 40 {
            20
        } else {
            (area.height / 2).clamp(9, 11)
        };
        let height = usual.max(
            code.height(width.saturating_sub(2))
                .saturating_add(2)
                .min(area.height * 2 / 3),
        );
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
        canvas.button(
            Rect {
                width: text::width(&label).min(rest.width),
                ..rest
            },
            Action::ShowPanel(panel),
        );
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
    if 2 * lines <= usize::from(area.height) + 1 && area.height > 12 {
        2
    } else {
        1
    }
}

#[cfg(test)]
mod tests;
