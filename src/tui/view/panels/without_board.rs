//! The screen of a program that has no board: its code, stack, variables and
//! call tree together.

use ratatui::layout::{Constraint, Layout, Rect};

use super::code::Code;
use super::{Panels, SIDE_BY_SIDE, stack, titled};
use crate::tui::app::playback::Timeline;
use crate::tui::app::{Panel, PlaybackState};
use crate::tui::view::canvas::Canvas;
use crate::tui::view::layout::WIDE;

/// The fewest rows that hold two panes, one above the other.
const MIN_HEIGHT: u16 = 14;

pub fn has_room(area: Rect) -> bool {
    area.width >= SIDE_BY_SIDE && area.height >= MIN_HEIGHT
}

impl Panels<'_> {
    pub(super) fn draw_without_board(
        &self,
        canvas: &mut Canvas<'_>,
        area: Rect,
        playback: &PlaybackState<'_>,
        timeline: &Timeline,
    ) {
        let share = |parts: [u16; 2]| parts.map(Constraint::Fill);
        let [left, right] = Layout::horizontal(share([11, 9])).areas(area);
        let [code_area, variables] = Layout::vertical(share([2, 1])).areas(left);
        let [mut stack_area, tree] = Layout::vertical(share([2, 3])).areas(right);
        let mut panes = vec![(Panel::Variables, variables), (Panel::Tree, tree)];
        if area.width >= WIDE {
            let [kept, output] = Layout::horizontal(share([3, 2])).areas(stack_area);
            stack_area = kept;
            panes.push((Panel::Output, output));
        }
        let pane = self.tabbed(canvas, code_area, Panel::Code);
        Code::new(self.listing, timeline, self.scene.code_marks, canvas.lang).draw(canvas, pane);
        let pane = canvas.pane(stack_area, canvas.palette.faint);
        stack::draw(canvas, pane, timeline, self.listing, false);
        for (panel, area) in panes {
            let pane = titled(canvas, area, panel);
            self.draw_one(canvas, pane, panel, playback);
        }
    }
}
