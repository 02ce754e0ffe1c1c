//! The progress bar: through the moves, or through the lesson.

use ratatui::layout::Rect;

use super::areas::{indented, padded};
use super::canvas::Canvas;
use super::hotspots::Target;
use super::scale::Scale;
use crate::recording::Ending;
use crate::tui::app::modes::lesson::{CHAPTERS, pages};
use crate::tui::app::scene::{PageNumber, Scene};
use crate::tui::app::{Action, PlaybackState};

pub fn draw(canvas: &mut Canvas<'_>, area: Rect, scene: &Scene<'_>) {
    if area.is_empty() {
        return;
    }
    match (scene.page, scene.playback) {
        (Some(page), _) => draw_pages(canvas, area, page),
        (_, Some(playback)) => draw_moves(canvas, area, &playback),
        (_, None) => {}
    }
}

/// Draws the bar. Returns its scale, and the column of the current position.
fn draw_bar(
    canvas: &mut Canvas<'_>,
    area: Rect,
    (place, last): (usize, usize),
    seek: fn(usize) -> Action,
) -> (Scale, u16) {
    let bar = padded(area);
    let palette = canvas.palette;
    let scale = Scale::new(bar, last);
    let head = scale.column_of(place);
    canvas.repeat(bar, '─', palette.faint);
    canvas.repeat(
        Rect {
            width: head - bar.x,
            ..bar
        },
        '━',
        palette.accent,
    );
    canvas.hotspots.add(area, Target::Slider(scale, seek));
    (scale, head)
}

fn draw_moves(canvas: &mut Canvas<'_>, area: Rect, playback: &PlaybackState<'_>) {
    let palette = canvas.palette;
    let (scale, head) = draw_bar(canvas, area, playback.progress(), Action::Seek);
    if playback
        .run
        .is_some_and(|run| run.recording().ending == Ending::Solved)
        && playback.total > 1
    {
        // Mark the middle move, which is the largest disk's only one.
        let middle = scale.column_of(playback.total.div_ceil(2));
        let (symbol, style) = if middle < head {
            ('╋', palette.accent)
        } else {
            ('┼', palette.faint)
        };
        canvas.put(middle, area.y, symbol, style);
    }
    let mut wasted = if !playback.has_own_rules {
        playback.history.wasted()
    } else {
        &[]
    };
    while let Some(&number) = wasted.first() {
        let column = scale.column_of(number);
        canvas.put(column, area.y, '×', palette.bad);
        wasted = &wasted[wasted.partition_point(|&later| scale.column_of(later) == column)..];
    }
    canvas.put(head, area.y, '●', palette.accent);
    if let Some(number) = playback.illegal_move {
        canvas.put(scale.column_of(number), area.y, 'X', palette.bad.reversed());
    }
}

fn draw_pages(canvas: &mut Canvas<'_>, area: Rect, page: PageNumber) {
    let palette = canvas.palette;
    let (scale, head) = draw_bar(
        canvas,
        area,
        (page.index, pages().count() - 1),
        Action::ShowPage,
    );
    canvas.put(head, area.y, '●', palette.accent);
    let mut first_page = 0;
    for (index, chapter) in CHAPTERS.iter().enumerate() {
        let style = if index == page.chapter {
            palette.selected
        } else {
            palette.quiet
        };
        canvas.write(
            indented(area, scale.column_of(first_page) - area.x),
            &(index + 1).to_string(),
            style,
        );
        first_page += chapter.pages.len();
    }
}
