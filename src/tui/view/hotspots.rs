//! What is under the mouse, recorded while drawing so that it matches what is
//! on screen.

use ratatui::layout::{Position, Rect};

use super::scale::Scale;
use crate::puzzle::Peg;
use crate::tui::app::Action;

#[derive(Clone, Copy)]
pub enum Target {
    Button(Action),
    Peg(Peg),
    /// A bar that follows a drag, and the action for a position on it.
    Slider(Scale, fn(usize) -> Action),
}

#[derive(Default)]
pub struct Hotspots(Vec<(Rect, Target)>);

impl Hotspots {
    pub fn add(&mut self, area: Rect, target: Target) {
        self.0.push((area, target));
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    fn at(&self, position: Position) -> Option<Target> {
        self.0
            .iter()
            .rev()
            .find(|(area, _)| area.contains(position))
            .map(|&(_, target)| target)
    }
}

/// What the left button did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mouse {
    Press,
    Drag,
    Release,
}

/// Remembers what a drag began on.
#[derive(Default)]
pub struct Pointer {
    grabbed: Option<Target>,
}

impl Pointer {
    pub fn action(
        &mut self,
        mouse: Mouse,
        position: Position,
        hotspots: &Hotspots,
    ) -> Option<Action> {
        let under = hotspots.at(position);
        let peg = if let Some(Target::Peg(peg)) = under {
            Some(peg)
        } else {
            None
        };
        let grabbed = match mouse {
            Mouse::Press => {
                self.grabbed = under;
                under
            }
            Mouse::Drag => self.grabbed,
            Mouse::Release => self.grabbed.take(),
        };
        match (grabbed?, mouse) {
            (Target::Button(action), Mouse::Press) => Some(action),
            (Target::Slider(scale, action), Mouse::Press | Mouse::Drag) => {
                Some(action(scale.place_at(position.x)))
            }
            (Target::Peg(peg), Mouse::Press) => Some(Action::Peg(peg)),
            (Target::Peg(_), Mouse::Drag) => peg.map(Action::DragOver),
            (Target::Peg(_), Mouse::Release) => Some(Action::Release(peg)),
            (Target::Button(_) | Target::Slider(..), _) => None,
        }
    }
}
