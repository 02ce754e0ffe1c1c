//! What the lesson shows in place of the board.

mod chart;
mod homework;
mod legend;
mod proof;

use ratatui::layout::Rect;

use super::canvas::{Canvas, padded};
use crate::app::modes::lesson::legend::Legend;
use crate::app::modes::lesson::{Exhibit, Lesson};

pub fn draw(canvas: &mut Canvas<'_>, area: Rect, lesson: &Lesson) {
    let area = padded(area);
    match lesson.page().1.exhibit {
        Exhibit::Chart(chart) => chart::draw(canvas, area, chart, lesson.guess()),
        Exhibit::Proof(line) => proof::draw(canvas, area, line),
        Exhibit::Legend => legend::draw(canvas, area, Legend::default()),
        Exhibit::LegendDials => legend::draw(canvas, area, lesson.legend()),
        Exhibit::Homework(stage) => homework::draw(canvas, area, stage),
        Exhibit::Run { .. } | Exhibit::Rule { .. } | Exhibit::HandsOn => {}
    }
}
