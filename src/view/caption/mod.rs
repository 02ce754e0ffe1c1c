//! The sentences under the board.

mod debug;
mod diagnosis;
mod lesson;
mod loops;
mod narration;
mod practice;
mod predict;
mod replay;
mod watch;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, centred, lowered, padded, row};
use super::palette::Palette;
use super::text;
use crate::app::App;
use crate::app::modes::Mode;
use crate::listing::Listing;
use crate::words::Lang;

/// Captions are written to fit this many columns, and grow no wider than twice that.
const COLUMNS: u16 = 78;

pub struct Caption {
    paragraphs: Vec<Span<'static>>,
    /// The rows kept for it at 80 columns, so that the board stays put as the sentences change.
    reserved: u16,
    /// Its first paragraph is from a file, and is cut to one row, or left out if it is empty.
    quotes: bool,
}

/// What every mode's sentences are made with.
#[derive(Clone, Copy)]
struct Voice<'a> {
    lang: Lang,
    palette: &'a Palette,
    listing: &'a Listing,
}

pub fn compose(app: &App, listing: &Listing, palette: &Palette) -> Caption {
    let voice = Voice { lang: app.look().lang, palette, listing };
    let (paragraphs, reserved) = match (app.mode(), app.scene()) {
        (Mode::Lesson(lesson), scene) => (lesson::paragraphs(voice, lesson, scene), 4),
        (Mode::Debug(debug), _) => (debug::paragraphs(voice, debug), 4),
        (Mode::Watch(watch), _) => watch::paragraphs(voice, watch),
        (Mode::Predict(predict), _) => (predict::paragraphs(voice, predict.quiz()), 4),
        (Mode::Practice(practice), Some(scene)) => (practice::paragraphs(voice, practice, &scene), 2),
        (Mode::Replay(replay), Some(scene)) => (replay::paragraphs(voice, replay, &scene), 3),
        (_, None) => (Vec::new(), 0),
    };
    Caption { paragraphs, reserved, quotes: matches!(app.mode(), Mode::Replay(_) | Mode::Debug(_)) }
}

impl Caption {
    /// The rows to keep for it in a window this wide.
    pub fn rows(&self, width: u16) -> u16 {
        let columns = width.saturating_sub(2).clamp(1, COLUMNS);
        // A teacher's long names may need more.
        let needed =
            if columns == COLUMNS { self.lines((width - 2).min(2 * COLUMNS)).len() as u16 } else { 0 };
        (self.reserved * COLUMNS).div_ceil(columns).max(needed)
    }

    pub fn lines(&self, width: u16) -> Vec<Span<'static>> {
        let mut lines: Vec<Span<'static>> = Vec::new();
        for (index, Span { content: paragraph, style }) in self.paragraphs.iter().enumerate() {
            if self.quotes && index == 0 {
                lines.extend(
                    (!paragraph.is_empty()).then(|| Span::styled(text::shortened(paragraph, width), *style)),
                );
            } else {
                lines.extend(
                    text::wrap_evenly(paragraph, width)
                        .into_iter()
                        .map(|line| Span::styled(line.to_owned(), *style)),
                );
            }
        }
        lines
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let area = centred(padded(area), 2 * COLUMNS, area.height);
        let lines = self.lines(area.width);
        // A long caption keeps clear of the peg labels when it has a row to spare.
        let area =
            lowered(area, u16::from(self.reserved > 3 && !self.quotes && lines.len() < area.height.into()));
        for (index, line) in lines.into_iter().enumerate() {
            canvas.line(row(area, index), Line::from(line).centered());
        }
    }
}
