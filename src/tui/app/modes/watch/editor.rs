//! Changing the procedure in place.

use crate::solver::{EditPlace, Procedure};
use crate::tui::app::Action;
use crate::tui::app::settings::{after, before};

pub struct Editor {
    pub draft: Procedure,
    pub place: EditPlace,
}

impl Editor {
    pub fn new(draft: Procedure) -> Editor {
        Editor {
            place: draft.places()[0],
            draft,
        }
    }

    pub fn act(&mut self, action: Action) {
        let mut places = self.draft.places();
        if matches!(action, Action::NextLine | Action::PreviousLine) {
            places.dedup_by_key(|place| place.line);
            self.place = places
                .iter()
                .copied()
                .find(|place| place.line == self.place.line)
                .unwrap_or(self.place);
        }
        self.place = match action {
            Action::CursorRight | Action::NextLine => after(self.place, &places),
            Action::CursorLeft | Action::PreviousLine => before(self.place, &places),
            Action::ValueUp => self.draft.change(self.place, true),
            Action::ValueDown => self.draft.change(self.place, false),
            Action::Choose(place) if place == self.place => self.draft.change(place, true),
            Action::Choose(place) if places.contains(&place) => place,
            _ => self.place,
        };
    }
}
