//! Which panel is on screen.

use modes::Mode;

use super::settings::{Panel, Zoom, after};
use super::{App, modes};

impl App {
    /// The panels that this mode offers.
    pub fn panels(&self) -> &'static [Panel] {
        match self.mode {
            Mode::Debug(ref debug) if debug.has_board() => Panel::FOR_A_PROGRAM,
            Mode::Debug(_) => Panel::WITHOUT_A_BOARD,
            Mode::Practice(_) | Mode::Replay(_) => Panel::WITHOUT_A_RECURSION,
            Mode::Watch(_) | Mode::Predict(_) | Mode::Lesson(_) => Panel::FOR_OUR_PROGRAMS,
        }
    }

    pub fn panel(&self) -> Option<Panel> {
        let chosen = match &self.mode {
            Mode::Watch(watch) if watch.editor().is_some() => return Some(Panel::Code),
            Mode::Debug(debug) if !debug.has_board() => {
                return Some(if self.panels().contains(&debug.panel) {
                    debug.panel
                } else {
                    Panel::Code
                });
            }
            Mode::Debug(debug) => Some(debug.panel),
            Mode::Watch(_) | Mode::Predict(_) => Some(self.recursion_panel),
            Mode::Practice(_) | Mode::Replay(_) => Some(self.moves_panel),
            Mode::Lesson(lesson) => lesson.panel,
        };
        if self.appearance.zoom == Zoom::Board {
            None
        } else {
            chosen
        }
    }

    /// Goes to the next zoom. A page that has no panel skips the zoom that
    /// shows only the panel.
    pub(super) fn zoom(&mut self) {
        self.appearance.zoom = after(
            self.appearance.zoom,
            &[Zoom::Both, Zoom::Board, Zoom::Panel],
        );
        if self.appearance.zoom == Zoom::Panel && self.panel().is_none() {
            self.appearance.zoom = Zoom::Both;
        }
    }

    /// Brings the panel back if the board had the whole screen, and returns
    /// whether it had.
    fn show_some_panel(&mut self) -> bool {
        let was_hidden = self.appearance.zoom == Zoom::Board;
        if was_hidden {
            self.appearance.zoom = Zoom::Both;
        }
        was_hidden
    }

    /// Goes to the next or previous panel. If the panel was hidden, the first
    /// press only brings it back.
    pub(super) fn turn_panel(&mut self, turn: fn(Panel, &[Panel]) -> Panel) {
        let was_hidden = self.show_some_panel();
        match self.panel() {
            Some(_) if was_hidden => {}
            Some(panel) => self.show_panel(turn(panel, self.panels())),
            None => self.show_panel(Panel::default()),
        }
    }

    pub(super) fn show_panel(&mut self, panel: Panel) {
        if !self.panels().contains(&panel) {
            return;
        }
        self.show_some_panel();
        match &mut self.mode {
            Mode::Watch(_) | Mode::Predict(_) => self.recursion_panel = panel,
            Mode::Practice(_) | Mode::Replay(_) => self.moves_panel = panel,
            Mode::Lesson(lesson) => lesson.panel = Some(panel),
            Mode::Debug(debug) => debug.panel = panel,
        }
    }
}
