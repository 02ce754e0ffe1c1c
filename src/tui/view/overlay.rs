//! The help, the go-to prompt, and the notice that the window is too small.

use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};

use super::areas::{centred, indented, lowered, padded, row};
use super::canvas::{Canvas, Pane};
use super::{status, text};
use crate::i18n::{Lang, Sentence};
use crate::tui::app::keys::{Binding, HelpGroup};
use crate::tui::app::scene::Scene;
use crate::tui::app::{App, Overlay};

pub fn draw(canvas: &mut Canvas<'_>, area: Rect, app: &App) {
    match app.overlay() {
        Some(Overlay::Help { first_row }) => draw_help(canvas, area, app, first_row),
        Some(Overlay::GoTo { typed, refused }) => {
            draw_go_to(canvas, area, typed, refused, app.last_move())
        }
        None => {}
    }
}

pub fn draw_too_small(canvas: &mut Canvas<'_>, area: Rect, needed: Size, scene: &Scene<'_>) {
    let notice = canvas.lang.too_small(needed.width, needed.height);
    let lines = text::wrap(&notice, area.width);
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
fn open_box(canvas: &mut Canvas<'_>, area: Rect, inside: Size, title: &str) -> Pane {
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

fn draw_help(canvas: &mut Canvas<'_>, area: Rect, app: &App, first_row: usize) {
    let lang = canvas.lang;
    let palette = canvas.palette;
    let mut bindings: Vec<&Binding> = app.mode_context().bindings().collect();
    bindings.sort_by_key(|binding| binding.purpose());
    // A blank row parts the groups where there is room for it.
    let is_airy = usize::from(area.height) >= bindings.len() + 8;
    let mut rows: Vec<[String; 3]> = Vec::new();
    for group in bindings.chunk_by(|one, next| one.purpose() == next.purpose()) {
        rows.extend((is_airy && !rows.is_empty()).then(Default::default));
        let headings = [heading(group[0].purpose())(lang)]
            .into_iter()
            .chain(std::iter::repeat(String::new()));
        rows.extend(group.iter().zip(headings).map(|(binding, heading)| {
            [
                heading,
                binding.label(canvas.appearance.ascii),
                (binding.meaning)(lang),
            ]
        }));
    }
    let widths = [0, 1, 2].map(|column| {
        rows.iter()
            .map(|row| text::width(&row[column]))
            .max()
            .unwrap_or(0)
    });
    let gap = if widths.iter().sum::<u16>() + 8 <= area.width {
        2
    } else {
        1
    };
    let pane = open_box(
        canvas,
        area,
        Size::new(widths.iter().sum::<u16>() + 2 * gap, rows.len() as u16),
        &lang.help_title(),
    );
    let hidden = rows.len().saturating_sub(pane.inside.height.into());
    for (index, cells) in rows.iter().skip(first_row.min(hidden)).enumerate() {
        let mut rest = row(pane.inside, index);
        for ((cell, width), style) in
            cells
                .iter()
                .zip(widths)
                .zip([palette.strong, palette.accent, palette.page])
        {
            canvas.write(rest, cell, style);
            rest = indented(rest, width + gap);
        }
    }
    if hidden > 0 {
        canvas.line(
            padded(pane.bottom),
            Line::styled(format!(" {} ", lang.help_more()), palette.accent).right_aligned(),
        );
    }
}

fn heading(purpose: HelpGroup) -> Sentence {
    match purpose {
        HelpGroup::Play => Lang::help_play,
        HelpGroup::Code => Lang::help_code,
        HelpGroup::Bugs => Lang::help_bugs,
        HelpGroup::View => Lang::help_view,
        HelpGroup::Other => Lang::help_other,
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
