//! The screen of a program that has no board: its code, stack and variables, and under them its
//! call tree, which needs the whole width.

use ratatui::layout::{Constraint, Layout, Rect};

use super::code::Code;
use super::{Panels, SIDE_BY_SIDE, stack, titled};
use crate::tui::app::playback::Timeline;
use crate::tui::app::{Panel, PlaybackState};
use crate::tui::view::canvas::Canvas;

/// The fewest rows that hold two panes, one above the other.
const MIN_HEIGHT: u16 = 14;
/// From this width on, the variables have a column of their own, and the output has a pane.
const THREE_COLUMNS: u16 = 115;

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
        let recording = timeline.recording();
        let levels = recording
            .call(recording.summary.top)
            .height
            .min(area.height.into()) as u16;
        let tree_rows = (2 * levels + 1).clamp(4, area.height * 9 / 20);
        let [above, tree] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(tree_rows)]).areas(area);
        let share = |parts: [u16; 2]| parts.map(Constraint::Fill);
        let is_wide = area.width >= THREE_COLUMNS;
        let [code_area, right] =
            Layout::horizontal(share(if is_wide { [2, 3] } else { [11, 9] })).areas(above);
        let (stack_area, panes) = if is_wide {
            let [middle, variables] = Layout::horizontal(share([1, 1])).areas(right);
            let [stack_area, output] = Layout::vertical(share([2, 1])).areas(middle);
            (
                stack_area,
                vec![(Panel::Variables, variables), (Panel::Output, output)],
            )
        } else {
            let [stack_area, variables] = Layout::vertical(share([1, 1])).areas(right);
            (stack_area, vec![(Panel::Variables, variables)])
        };
        let pane = self.tabbed(canvas, code_area, Panel::Code);
        Code::new(self.listing, timeline, self.scene.code_marks, canvas.lang).draw(canvas, pane);
        let pane = canvas.pane(stack_area, canvas.palette.faint);
        stack::draw(canvas, pane, timeline, self.listing, false);
        for (panel, area) in panes.into_iter().chain([(Panel::Tree, tree)]) {
            let pane = titled(canvas, area, panel);
            self.draw_one(canvas, pane, panel, playback);
        }
    }
}
