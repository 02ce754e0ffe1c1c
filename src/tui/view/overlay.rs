//! The boxes over the screen: the help, the go-to prompt, and the notice that
//! the window is too small.

use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};

use super::areas::{centred, indented, lowered, padded, row};
use super::canvas::{Canvas, Pane};
use super::status;
use crate::tui::app::scene::Scene;
use crate::tui::app::{App, Overlay};
use crate::tui::view::wrapping;

pub fn draw(canvas: &mut Canvas<'_>, area: Rect, app: &App) {
    match app.overlay() {
        Some(Overlay::Help { page }) => super::help::draw(
            canvas,
            area,
            app.mode_context(),
            page,
            app.scene().takes_number,
        ),
        Some(Overlay::GoTo { typed, refused }) => {
            draw_go_to(canvas, area, typed, refused, app.last_move())
        }
        None => {}
    }
}

pub fn draw_too_small(canvas: &mut Canvas<'_>, area: Rect, needed: Size, scene: &Scene<'_>) {
    let notice = canvas.lang.too_small(needed.width, needed.height);
    let lines = wrapping::wrap(&notice, area.width);
    let has_status = usize::from(area.height) > lines.len();
    if has_status {
        status::draw(canvas, row(area, 0), scene);
    }
    let middle = centred(
        lowered(area, has_status.into()),
        area.width,
        lines.len() as u16,
    );
    for (index, line) in lines.into_iter().enumerate() {
        canvas.line(
            row(middle, index),
            Line::styled(line, canvas.palette.strong).centered(),
        );
    }
}

/// Clears a box in the middle of the screen, and draws its border and title.
pub fn open_box(canvas: &mut Canvas<'_>, area: Rect, inside: Size, title: &str) -> Pane {
    let area = centred(area, inside.width + 4, inside.height + 2);
    canvas.clear(area);
    canvas.hotspots.clear();
    let pane = canvas.pane(area, canvas.palette.accent);
    canvas.write(
        indented(pane.top, 1),
        &format!(" {title} "),
        canvas.palette.accent,
    );
    Pane {
        inside: padded(pane.inside),
        ..pane
    }
}

fn draw_go_to(canvas: &mut Canvas<'_>, area: Rect, typed: Option<u32>, refused: bool, last: usize) {
    let lang = canvas.lang;
    let palette = canvas.palette;
    let pane = open_box(canvas, area, Size::new(36, 2), &lang.go_to_title());
    let number = typed.map(|number| number.to_string()).unwrap_or_default();
    canvas.line(
        row(pane.inside, 0),
        Line::styled(number + "_", palette.strong).centered(),
    );
    let note = if refused {
        Span::styled(lang.go_to_refused(last), palette.bad)
    } else {
        Span::styled(lang.go_to_range(last), palette.quiet)
    };
    canvas.line(row(pane.inside, 1), Line::from(note).centered());
}
