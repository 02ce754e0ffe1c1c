//! The keys of the two overlays: the help, and the prompt for a move to go to.

use super::action::Action;
use super::{App, typed};

/// A box over the mode, which takes keys first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overlay {
    /// Page 0 has the main keys.
    Help {
        page: usize,
    },
    GoTo {
        typed: Option<u32>,
        refused: bool,
    },
}

impl App {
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

    pub(super) fn turn_help_page(&mut self, action: Action, page: usize) {
        let last = self.mode_context().help_pages().len();
        let page = match action {
            Action::PreviousHelpPage => page.saturating_sub(1),
            Action::NextHelpPage => (page + 1).min(last),
            _ => return,
        };
        self.overlay = Some(Overlay::Help { page });
    }
}
