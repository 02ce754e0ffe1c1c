//! The keys of the two overlays: the help, and the prompt for a move to go to.

use super::action::Action;
use super::{App, typed};

/// A box over the mode, which takes keys first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overlay {
    Help { first_row: usize },
    GoTo { typed: Option<u32>, refused: bool },
}

impl App {
    pub(super) fn scroll_help(&mut self, action: Action, first_row: usize) {
        let first_row = match action {
            Action::ScrollUp => first_row.saturating_sub(1),
            Action::ScrollDown => (first_row + 1).min(self.mode_context().bindings().count() - 1),
            _ => return,
        };
        self.overlay = Some(Overlay::Help { first_row });
    }

    pub(super) fn type_move(&mut self, action: Action, number: Option<u32>, refused: bool) {
        let editing = |typed: Option<u32>| {
            Some(Overlay::GoTo {
                typed,
                refused: false,
            })
        };
        self.overlay = match (action, number) {
            // A digit after a refused number starts a new one.
            (Action::Digit(digit), _) if refused => editing(typed::append(None, digit)),
            (Action::Digit(digit), _) => editing(typed::append(number, digit)),
            (Action::Erase, _) => editing(typed::erase(number)),
            (Action::Confirm, Some(made)) if made as usize > self.last_move() => {
                Some(Overlay::GoTo {
                    typed: number,
                    refused: true,
                })
            }
            (Action::Confirm, Some(made)) => {
                self.mode.activity_mut().act(Action::Seek(made as usize));
                None
            }
            (Action::Confirm, None) => None,
            _ => self.overlay,
        };
    }
}
