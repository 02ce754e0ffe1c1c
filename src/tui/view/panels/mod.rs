//! The panel beside or below the board.
//!
//! This file draws the panel's borders and tabs, and shares its area among the
//! panes. In a large window the code has the call stack and one more pane with
//! it. Each kind of pane is drawn by a file of its own.

mod binary;
mod code;
mod colouring;
mod dots;
mod graph;
mod locals;
mod moves;
mod output;
mod stack;
mod tree;
mod variables;
mod without_board;

use code::Code;
use ratatui::layout::Rect;

use super::areas::{indented, lowered};
use super::canvas::{Canvas, Pane};
use super::layout::{WIDE, is_large};
use crate::i18n::Lang;
use crate::i18n::cells;
use crate::listing::Listing;
use crate::tui::app::playback::Timeline;
use crate::tui::app::scene::{MainView, Scene};
use crate::tui::app::{Action, Panel, PlaybackState};

const CODE_WIDTH: u16 = 45;
const STACK_WIDTH: u16 = 30;
/// Enough for `hanoi(3, A, C, B)`.
const MIN_STACK_WIDTH: u16 = 22;
/// The most levels that a correct tree has: 10 disks, with a base case of 0.
const MAX_LEVELS: usize = 11;
/// From this width on, the stack is beside the code.
const SIDE_BY_SIDE: u16 = 75;
/// The fewest rows that a third pane under the code is worth drawing in.
const MIN_THIRD_HEIGHT: u16 = 8;

/// What the panels are drawn from.
pub struct Panels<'a> {
    pub scene: &'a Scene<'a>,
    pub listing: &'a Listing,
    /// The panel that the user has chosen, and those that the tabs offer.
    pub chosen: Option<Panel>,
    pub offered: &'static [Panel],
    pub has_bottom_border: bool,
}

impl Panels<'_> {
    pub fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let (Some(panel), Some(playback)) = (self.chosen, &self.scene.playback) else {
            return;
        };
        let is_wide = area.width >= WIDE && !matches!(panel, Panel::Tree | Panel::Graph);
        let has_no_board = matches!(self.scene.main_view, MainView::Panel);
        let is_wide = is_wide && !has_no_board;
        match playback.run {
            Some(timeline)
                if has_no_board && panel == Panel::Code && without_board::has_room(area) =>
            {
                self.draw_without_board(canvas, area, playback, timeline)
            }
            Some(timeline) if panel == Panel::Code || is_wide => {
                self.draw_with_code(canvas, area, panel, playback, timeline)
            }
            _ => {
                let pane = self.tabbed(canvas, area, panel);
                self.draw_one(canvas, pane, panel, playback);
            }
        }
    }

    /// The rows that the code, or the levels that the tree, would like in this
    /// window.
    pub fn content_rows(&self, lang: Lang, window: Rect) -> u16 {
        let run = self.scene.playback.and_then(|playback| playback.run);
        match (self.chosen, run) {
            (Some(panel), Some(timeline)) if panel == Panel::Code || is_large(window) => {
                let code = Code::new(self.listing, timeline, self.scene.code_marks, lang);
                code.height(code_width(window.width, &code).saturating_sub(2))
            }
            (Some(Panel::Tree), Some(timeline)) => {
                let recording = timeline.recording();
                recording.call(recording.summary.top).height.min(MAX_LEVELS) as u16
            }
            _ => 0,
        }
    }

    /// Draws the code with the stack, and a third pane where there is room for
    /// one.
    fn draw_with_code(
        &self,
        canvas: &mut Canvas<'_>,
        area: Rect,
        panel: Panel,
        playback: &PlaybackState<'_>,
        timeline: &Timeline,
    ) {
        let code = Code::new(self.listing, timeline, self.scene.code_marks, canvas.lang);
        let width = code_width(area.width, &code);
        // Unless it is asked for, the tree must not answer a question to the room.
        let (area, third_area) = if self.scene.is_asking && panel == Panel::Code {
            (area, None)
        } else {
            split_for_third(area, width, &code)
        };
        let (area, stack_area) = split_for_stack(area, width, &code);
        let pane = self.tabbed(canvas, area, panel);
        code.draw(canvas, pane);
        if let Some(area) = stack_area {
            self.draw_stack(canvas, area, timeline);
        }
        if let Some(area) = third_area {
            let is_loop = !timeline.recording().assignments.is_empty();
            let third = match panel {
                Panel::Code if is_loop => Panel::Binary,
                Panel::Code => Panel::Tree,
                other => other,
            };
            let pane = titled(canvas, area, third);
            self.draw_one(canvas, pane, third, playback);
        }
    }

    fn draw_one(
        &self,
        canvas: &mut Canvas<'_>,
        pane: Pane,
        panel: Panel,
        playback: &PlaybackState<'_>,
    ) {
        match panel {
            Panel::Code => {}
            Panel::Tree => {
                if let Some(timeline) = playback.run {
                    tree::draw(
                        canvas,
                        pane,
                        timeline,
                        self.listing,
                        self.scene.shown.counting && self.scene.shown.outcome,
                    );
                }
            }
            Panel::Variables => {
                if let Some(timeline) = playback.run {
                    locals::draw(canvas, pane, timeline, self.listing);
                }
            }
            Panel::Moves => moves::draw(canvas, pane, playback, self.scene.list_lines),
            Panel::Binary => binary::draw(canvas, pane, playback),
            Panel::Graph => graph::draw(canvas, pane, playback),
            Panel::Output => {
                if let Some(printed) = self.scene.output {
                    output::draw(canvas, pane, printed);
                }
            }
        }
    }

    fn draw_stack(&self, canvas: &mut Canvas<'_>, mut area: Rect, timeline: &Timeline) {
        // A student's output gets the rows that the deepest stack leaves free.
        let deepest = timeline.recording().calls[0].height.min(MAX_LEVELS + 1) as u16;
        let spare = area.height.saturating_sub(deepest + 3);
        if let Some(printed) = self.scene.output
            && spare >= 4
            && self.chosen != Some(Panel::Output)
        {
            let kept = area.height - spare.min(area.height / 2);
            let pane = titled(canvas, lowered(area, kept), Panel::Output);
            output::draw(canvas, pane, printed);
            area.height = kept;
        }
        let pane = canvas.pane_with(area, canvas.palette.faint, self.has_bottom_border);
        if timeline.recording().assignments.is_empty() {
            stack::draw(
                canvas,
                pane,
                timeline,
                self.listing,
                self.scene.shown.counting,
            );
        } else {
            variables::draw(canvas, pane, timeline, self.listing);
        }
    }

    fn tabbed(&self, canvas: &mut Canvas<'_>, area: Rect, panel: Panel) -> Pane {
        let pane = canvas.pane_with(area, canvas.palette.faint, self.has_bottom_border);
        Pane {
            top: draw_tabs(canvas, pane.top, self.offered, panel),
            ..pane
        }
    }
}

/// A third pane goes under the code in a tall area, or beside it in a wide one,
/// or is left out.
fn split_for_third(area: Rect, width: u16, code: &Code<'_>) -> (Rect, Option<Rect>) {
    let is_wide = area.width >= WIDE;
    let code_rows = code
        .height(width.saturating_sub(2))
        .saturating_add(2)
        .max(area.height / 2);
    let least_height = if is_wide { 28 } else { 18 };
    let is_tall = area.height >= least_height && area.height >= code_rows + MIN_THIRD_HEIGHT;
    if area.width >= SIDE_BY_SIDE && is_tall {
        (
            Rect {
                height: code_rows,
                ..area
            },
            Some(lowered(area, code_rows)),
        )
    } else if is_wide {
        let width = width + area.width * 27 / 100;
        (Rect { width, ..area }, Some(indented(area, width)))
    } else {
        (area, None)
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

/// The code pane's share of this many columns.
fn code_width(columns: u16, code: &Code<'_>) -> u16 {
    let usual = CODE_WIDTH.max(columns * 11 / 20);
    let wanted = code.width().saturating_add(2);
    match columns {
        ..SIDE_BY_SIDE => columns,
        WIDE.. => (wanted + 14).clamp(columns * 3 / 10, columns * 2 / 5),
        _ if wanted <= columns - MIN_STACK_WIDTH => usual.max(wanted),
        // The code's lines must wrap anyway, so the stack keeps the width for its function names.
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

/// Draws the tabs on a pane's top edge, and returns the rest of that edge.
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
                width: cells::width(&label).min(rest.width),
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
        Panel::Variables => lang.variables(),
    }
}

/// Rows per line: two if `lines` lines fit that way, which is easier to read
/// from afar, and otherwise one.
fn spacing(lines: usize, area: Rect) -> usize {
    if 2 * lines <= usize::from(area.height) + 1 && area.height > 12 {
        2
    } else {
        1
    }
}

#[cfg(test)]
mod tests;
