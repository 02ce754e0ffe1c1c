//! The move number in binary: the bit that turns to 1 names the disk that
//! moves.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::solver::LoopAlgorithm;
use crate::tui::app::PlaybackState;
use crate::tui::app::playback::Timeline;
use crate::tui::view::areas::{centred, indented, lowered, padded, row};
use crate::tui::view::canvas::{Canvas, Pane};
use crate::tui::view::wrapping;

const LABEL_WIDTH: u16 = 11;
const MAX_NUMBERS: usize = 16;

pub fn draw(canvas: &mut Canvas<'_>, pane: Pane, playback: &PlaybackState<'_>) {
    let lang = canvas.lang;
    let palette = canvas.palette;
    let disks = playback.board().disks();
    let inside = padded(pane.inside);
    let tower = playback.run.map(Timeline::tower);
    let is_on_course = playback
        .history
        .wasted()
        .first()
        .is_none_or(|&first| first > playback.made);
    let due = match tower {
        Some(tower) if is_on_course => LoopAlgorithm::binary_move(tower, playback.made),
        _ => None,
    };
    let moved = due.map(|due| due.disk);
    let sentence = match due {
        Some(due) => format!(
            "{}\n{}",
            lang.binary_bit(due),
            lang.binary_round(due.disk, due.from, due.to, due.from.third(due.to))
        ),
        None if is_on_course => lang.binary_start(),
        None => lang.binary_left(),
    };
    // The second sentence is left out of a short panel.
    let sentence_rows: u16 =
        if inside.width < 70 { 2 } else { 1 } * if inside.height > 5 { 2 } else { 1 };
    let numbers =
        usize::from(inside.height.saturating_sub(1 + sentence_rows)).clamp(1, MAX_NUMBERS);
    let cell = (inside.width.saturating_sub(LABEL_WIDTH) / u16::from(disks.get())).clamp(3, 5);
    let block = centred(inside, inside.width, numbers as u16 + 2 + sentence_rows);
    let table = centred(
        block,
        LABEL_WIDTH + cell * u16::from(disks.get()),
        block.height,
    );
    let place = |line: Rect, column: usize| {
        Rect {
            width: 3,
            ..indented(line, LABEL_WIDTH + cell * column as u16)
        }
        .intersection(line)
    };

    // The current number is in the bottom row, straight above the disks that its
    // bits stand for.
    for (index, number) in (0..=playback.made).rev().take(numbers).enumerate() {
        let line = row(table, numbers - 1 - index);
        let style = if index == 0 {
            palette.strong
        } else {
            palette.faint
        };
        canvas.write(line, &lang.binary_move(number), style);
        for (column, disk) in disks.iter().rev().enumerate() {
            let bit = number >> disk.index() & 1;
            let (text, style) = match number.trailing_zeros() as usize == disk.index() {
                true if index == 0 => (format!("[{bit}]"), palette.selected),
                true => (format!(" {bit} "), palette.quiet.bold()),
                false => (format!(" {bit} "), style),
            };
            canvas.write(place(line, column), &text, style);
        }
    }
    let legend = row(table, numbers);
    canvas.write(legend, &lang.binary_disks(), palette.quiet);
    for (column, disk) in disks.iter().rev().enumerate() {
        let mark = if moved == Some(disk) { '•' } else { ' ' };
        canvas.write(
            place(legend, column),
            &format!("{disk:>2}{mark}"),
            palette.on_disk(disk),
        );
    }
    let below = lowered(
        block,
        block
            .height
            .saturating_sub(sentence_rows)
            .max(numbers as u16 + 1),
    );
    for (index, line) in wrapping::wrap(&sentence, below.width)
        .into_iter()
        .take(sentence_rows.into())
        .enumerate()
    {
        canvas.line(
            row(below, index),
            Line::styled(line, palette.accent).centered(),
        );
    }
}
