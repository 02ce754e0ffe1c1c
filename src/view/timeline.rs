//! The progress bar: through the moves, or through the lesson.

use ratatui::layout::Rect;

use super::canvas::{Canvas, indented, padded};
use super::hotspots::Target;
use super::scale::Scale;
use crate::app::modes::Mode;
use crate::app::modes::lesson::{CHAPTERS, Lesson, pages};
use crate::app::{Action, App, Scene};
use crate::recording::Ending;

pub fn draw(canvas: &mut Canvas<'_>, area: Rect, app: &App) {
    if area.is_empty() {
        return;
    }
    match (app.mode(), app.scene()) {
        (Mode::Lesson(lesson), _) => draw_pages(canvas, area, lesson),
        (_, Some(scene)) => draw_moves(canvas, area, &scene),
        (_, None) => {}
    }
}

/// Draws the bar, and returns its scale and the column that it has reached.
fn draw_bar(
    canvas: &mut Canvas<'_>,
    area: Rect,
    (place, last): (usize, usize),
    seek: fn(usize) -> Action,
) -> (Scale, u16) {
    let (bar, palette) = (padded(area), canvas.palette);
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

fn draw_moves(canvas: &mut Canvas<'_>, area: Rect, scene: &Scene<'_>) {
    let palette = canvas.palette;
    let (scale, head) = draw_bar(canvas, area, scene.progress(), Action::Seek);
    if scene
        .run
        .is_some_and(|run| run.recording().ending == Ending::Solved)
        && scene.total > 1
    {
        // The one move of the largest disk.
        let middle = scale.column_of(scene.total.div_ceil(2));
        let (symbol, style) = if middle < head {
            ('╋', palette.accent)
        } else {
            ('┼', palette.faint)
        };
        canvas.put(middle, area.y, symbol, style);
    }
    let mut wasted = scene.journey.wasted();
    while let Some(&number) = wasted.first() {
        let column = scale.column_of(number);
        canvas.put(column, area.y, '×', palette.bad);
        wasted = &wasted[wasted.partition_point(|&later| scale.column_of(later) == column)..];
    }
    canvas.put(head, area.y, '●', palette.accent);
    if let Some(number) = scene.illegal_move {
        canvas.put(scale.column_of(number), area.y, 'X', palette.bad.reversed());
    }
}

fn draw_pages(canvas: &mut Canvas<'_>, area: Rect, lesson: &Lesson) {
    let palette = canvas.palette;
    let (scale, head) = draw_bar(
        canvas,
        area,
        (lesson.index(), pages().count() - 1),
        Action::ShowPage,
    );
    canvas.put(head, area.y, '●', palette.accent);
    let mut first_page = 0;
    for (index, chapter) in CHAPTERS.iter().enumerate() {
        let style = if index == lesson.page().0 {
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
