//! The numbered list of moves, and how often each disk has moved.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::i18n::cells;
use crate::movelist::ListLine;
use crate::tui::app::quoting;
use crate::tui::app::{Action, PlaybackState};
use crate::tui::view::areas;
use crate::tui::view::areas::{indented, lowered, padded, row};
use crate::tui::view::canvas::{Canvas, Pane};

pub fn draw(
    canvas: &mut Canvas<'_>,
    pane: Pane,
    playback: &PlaybackState<'_>,
    list_lines: &[ListLine],
) {
    let inside = pane.inside;
    let disks = u16::from(playback.board().disks().get());
    if inside.height >= disks + 10 && inside.width < 70 {
        let height = inside.height - disks - 2;
        draw_list(canvas, Rect { height, ..inside }, playback, list_lines);
        let below = padded(lowered(inside, height + 1));
        canvas.write(below, &canvas.lang.moves_per_disk(), canvas.palette.strong);
        draw_counts(canvas, lowered(below, 1), playback);
    } else if inside.width >= 70 {
        let width = inside.width * if inside.height < disks { 9 } else { 11 } / 20;
        draw_list(canvas, Rect { width, ..inside }, playback, list_lines);
        let counts = padded(indented(inside, width + 1));
        let title = Rect {
            x: counts.x - 1,
            width: counts.width,
            ..pane.top
        };
        canvas.write(
            title,
            &format!(" {} ", canvas.lang.moves_per_disk()),
            canvas.palette.strong,
        );
        draw_counts(canvas, counts, playback);
    } else {
        draw_list(canvas, inside, playback, list_lines);
    }
}

fn draw_list(
    canvas: &mut Canvas<'_>,
    area: Rect,
    playback: &PlaybackState<'_>,
    list_lines: &[ListLine],
) {
    let lang = canvas.lang;
    let palette = canvas.palette;
    let illegal = playback.illegal_move;
    let listed = illegal.unwrap_or(if playback.shows_future {
        playback.history.moves().len()
    } else {
        playback.made
    });
    if listed == 0 {
        canvas.write(padded(area), &lang.moves_none_yet(), palette.quiet);
    }
    let current = playback.made + usize::from(playback.refusal.is_some());
    let first = areas::scroll(current.saturating_sub(1), listed, area.height.into()) + 1;
    let digits = playback.total.to_string().len();
    for number in (first..=listed).take(area.height.into()) {
        let line = row(area, number - first);
        let style = match number {
            _ if number == current => palette.selected,
            _ if number < current => palette.page,
            _ => palette.page.patch(palette.faint),
        };
        let note = if illegal == Some(number) {
            Some(lang.moves_illegal())
        } else {
            (!playback.has_own_rules && playback.history.is_wasted(number))
                .then(|| lang.moves_wasted())
        };
        canvas.fill(line, style);
        canvas.button(line, Action::Seek(number));
        let marker = if number == current { '►' } else { ' ' };
        let rest = canvas.write(line, &format!(" {marker} {number:>digits$}  "), style);
        let room = rest
            .width
            .saturating_sub(note.as_ref().map_or(0, |note| cells::width(note) + 2));
        let description = match (
            list_lines.get(number - 1),
            playback.history.numbered(number),
        ) {
            (Some(source), _) => cells::shortened(&quoting::of_source(source), room),
            (None, Some(disk_move)) => {
                format!(
                    "{} {} {}   {}",
                    disk_move.from,
                    canvas.arrow(),
                    disk_move.to,
                    lang.disk(disk_move.disk)
                )
            }
            (None, None) => {
                let refusal = playback.run.and_then(|run| run.refusal_at(number));
                refusal
                    .map(|tried| format!("{} {} {}", tried.from, canvas.arrow(), tried.to))
                    .unwrap_or_default()
            }
        };
        canvas.write(rest, &description, style);
        if let Some(note) = note {
            canvas.line(
                padded(line),
                Line::styled(
                    note,
                    if number == current {
                        style
                    } else {
                        palette.bad
                    },
                )
                .right_aligned(),
            );
        }
    }
}

/// A bar for each disk, in as many columns as it takes.
fn draw_counts(canvas: &mut Canvas<'_>, area: Rect, playback: &PlaybackState<'_>) {
    let disks = playback.board().disks();
    let counts: Vec<usize> = disks
        .iter()
        .map(|disk| playback.history.moves_of(disk, playback.made))
        .collect();
    let longest = counts
        .iter()
        .copied()
        .max()
        .unwrap_or(0)
        .max(1 << (disks.get() - 1));
    let digits = longest.to_string().len();
    let rows = usize::from(area.height).max(1);
    let width = area.width / counts.len().div_ceil(rows) as u16;
    for (disk, count) in disks.iter().zip(counts) {
        let column = Rect {
            width,
            ..indented(area, width * (disk.index() / rows) as u16)
        };
        // The label is `disk 1: 6`, or `1: 6` if that would leave no room for the bar.
        let name = canvas.lang.disk(disk);
        let gap = " ".repeat(usize::from(disks.get() == 10 && disk.get() < 10));
        let forms = [
            format!("{name}:{gap} {count:>digits$} "),
            format!("{gap}{disk}: {count:>digits$} "),
        ];
        let label = forms
            .iter()
            .find(|form| cells::width(form) < width)
            .unwrap_or(&forms[1]);
        let rest = canvas.write(row(column, disk.index() % rows), label, canvas.palette.page);
        let eighths = (count * 8 * usize::from(rest.width.saturating_sub(1))).div_ceil(longest);
        canvas.bar(rest, eighths as u32, canvas.palette.in_colour_of(disk));
    }
}
