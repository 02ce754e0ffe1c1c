//! The help. Its first page has only the main keys. The later pages list every
//! key, in groups.

use ratatui::layout::{Rect, Size};
use ratatui::text::Line;

use super::areas::{indented, padded, row};
use super::canvas::Canvas;
use super::overlay::open_box;
use crate::i18n::cells;
use crate::i18n::{Lang, Sentence};
use crate::tui::app::keys::{Binding, HelpGroup, KeyContext};

/// A heading, the keys and their meaning. Any of them may be empty.
type Row = [String; 3];

pub fn draw(
    canvas: &mut Canvas<'_>,
    area: Rect,
    context: KeyContext,
    page: usize,
    takes_number: bool,
) {
    let applies = |binding: &&Binding| takes_number || !binding.chooses_number();
    let lang = canvas.lang;
    let pages = context.help_pages();
    match page.checked_sub(1).and_then(|index| pages.get(index)) {
        None => {
            let rows = main_rows(canvas, context.main_bindings().filter(applies));
            let note = lang.help_to_all_keys();
            draw_page(canvas, area, &lang.help_main_keys(), rows, &note);
        }
        Some(bindings) => {
            let rows = grouped_rows(
                canvas,
                &bindings
                    .iter()
                    .copied()
                    .filter(applies)
                    .collect::<Vec<&Binding>>(),
            );
            let note = lang.help_page(page + 1, pages.len() + 1);
            draw_page(canvas, area, &lang.help_all_keys(), rows, &note);
        }
    }
}

/// One key for each action, with a blank row after each.
fn main_rows(canvas: &Canvas<'_>, bindings: impl Iterator<Item = &'static Binding>) -> Vec<Row> {
    let mut rows: Vec<Row> = vec![Row::default()];
    for binding in bindings {
        rows.push([
            String::new(),
            binding.short_label(canvas.appearance.ascii),
            (binding.meaning)(canvas.lang),
        ]);
        rows.push(Row::default());
    }
    rows
}

/// Every key for each action, with a blank row after each group.
fn grouped_rows(canvas: &Canvas<'_>, bindings: &[&Binding]) -> Vec<Row> {
    let mut rows: Vec<Row> = vec![Row::default()];
    for group in bindings.chunk_by(|one, next| one.group() == next.group()) {
        for (index, binding) in group.iter().enumerate() {
            let heading = if index == 0 {
                heading(binding.group())(canvas.lang)
            } else {
                String::new()
            };
            rows.push([
                heading,
                binding.label(canvas.appearance.ascii),
                (binding.meaning)(canvas.lang),
            ]);
        }
        rows.push(Row::default());
    }
    rows
}

fn draw_page(canvas: &mut Canvas<'_>, area: Rect, title: &str, mut rows: Vec<Row>, note: &str) {
    let palette = canvas.palette;
    // The blank rows go first, if the box would cover the status line and the
    // footer.
    if rows.len() + 4 > area.height.into() {
        rows.retain(|row| *row != Row::default());
    }
    let widths = [0, 1, 2].map(|column| {
        rows.iter()
            .map(|row| cells::width(&row[column]))
            .max()
            .unwrap_or(0)
    });
    let text_width: u16 = widths.iter().sum();
    let gap = if text_width + 8 <= area.width { 2 } else { 1 };
    let pane = open_box(
        canvas,
        area,
        Size::new(text_width + 2 * gap, rows.len() as u16),
        title,
    );
    for (index, cells) in rows.iter().enumerate() {
        let mut rest = row(pane.inside, index);
        let styles = [palette.strong, palette.accent, palette.page];
        for ((cell, width), style) in cells.iter().zip(widths).zip(styles) {
            canvas.write(rest, cell, style);
            rest = indented(rest, width + gap);
        }
    }
    canvas.line(
        padded(pane.bottom),
        Line::styled(format!(" {note} "), palette.accent).right_aligned(),
    );
}

fn heading(group: HelpGroup) -> Sentence {
    match group {
        HelpGroup::Play => Lang::help_play,
        HelpGroup::Code => Lang::help_code,
        HelpGroup::Bugs => Lang::help_bugs,
        HelpGroup::View => Lang::help_view,
        HelpGroup::Other => Lang::help_other,
    }
}
