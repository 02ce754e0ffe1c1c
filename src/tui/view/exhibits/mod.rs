//! What the lesson shows in place of the board: a chart, the proof, the legend
//! or the homework.

mod chart;
mod homework;
mod legend;
mod proof;

use ratatui::layout::Rect;

use super::areas::padded;
use super::canvas::Canvas;
use crate::tui::app::modes::lesson::legend::Legend;
use crate::tui::app::modes::lesson::{Exhibit, Guess};

pub fn draw(canvas: &mut Canvas<'_>, area: Rect, exhibit: Exhibit, guess: Guess, dials: Legend) {
    let area = padded(area);
    match exhibit {
        Exhibit::Chart(chart) => chart::draw(canvas, area, chart, guess),
        Exhibit::Proof(line) => proof::draw(canvas, area, line),
        Exhibit::Legend => legend::draw(canvas, area, Legend::default()),
        Exhibit::LegendDials => legend::draw(canvas, area, dials),
        Exhibit::Homework(stage) => homework::draw(canvas, area, stage),
        Exhibit::Run { .. } | Exhibit::Rule { .. } | Exhibit::HandsOn => {}
    }
}
