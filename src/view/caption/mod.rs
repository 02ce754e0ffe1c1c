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

use ratatui::layout::{Margin, Rect, Size};
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, centred, indented, lowered, padded, row};
use super::layout::WIDE;
use super::palette::Palette;
use super::text;
use crate::app::App;
use crate::app::modes::Mode;
use crate::app::modes::lesson::Idea;
use crate::listing::Listing;
use crate::words::Lang;

/// Captions are written to fit this many columns, and grow no wider than twice that.
const COLUMNS: u16 = 78;
/// A window this large has a font too small for a class.
const VERY_LARGE: Size = Size::new(160, 45);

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
    /// It may say 2^n - 1.
    knows_formula: bool,
}

pub fn compose(app: &App, listing: &Listing, palette: &Palette, window: Rect) -> Caption {
    let voice = Voice {
        lang: app.look().lang,
        palette,
        listing,
        knows_formula: app.has_taught(Idea::Formula),
    };
    let (mut paragraphs, reserved) = match (app.mode(), app.scene()) {
        (Mode::Lesson(lesson), scene) => (lesson::paragraphs(voice, lesson, scene), 4),
        (Mode::Debug(debug), _) => (debug::paragraphs(voice, debug), 4),
        (Mode::Watch(watch), _) => watch::paragraphs(voice, watch),
        (Mode::Predict(predict), _) => (predict::paragraphs(voice, predict.quiz()), 4),
        (Mode::Practice(practice), Some(scene)) => {
            (practice::paragraphs(voice, practice, &scene), 2)
        }
        (Mode::Replay(replay), Some(scene)) => (replay::paragraphs(voice, replay, &scene), 3),
        (_, None) => (Vec::new(), 0),
    };
    let quotes = matches!(app.mode(), Mode::Replay(_) | Mode::Debug(_));
    // A student's `^` is no power.
    if !quotes {
        paragraphs.iter_mut().for_each(|paragraph| {
            paragraph.content = text::raised(&paragraph.content, app.look()).into()
        });
    }
    let is_opening = match app.mode() {
        Mode::Watch(watch) => watch.timeline().cursor() == 0 && reserved == 2,
        _ => app.lesson().is_some_and(|lesson| lesson.index() == 0),
    };
    if is_opening && window.width >= VERY_LARGE.width && window.height >= VERY_LARGE.height {
        paragraphs.push(Span::styled(voice.lang.use_a_larger_font(), palette.quiet));
    }
    Caption {
        paragraphs,
        reserved,
        quotes,
    }
}

impl Caption {
    /// The rows to keep for it in a window this wide.
    pub fn rows(&self, width: u16) -> u16 {
        let columns = width.saturating_sub(2).clamp(1, COLUMNS);
        // A teacher's long names may need more.
        let needed = if columns == COLUMNS {
            self.lines(if width >= WIDE { COLUMNS } else { width - 2 })
                .len() as u16
        } else {
            0
        };
        (self.reserved * COLUMNS).div_ceil(columns).max(needed)
    }

    pub fn lines(&self, width: u16) -> Vec<Span<'static>> {
        let mut lines: Vec<Span<'static>> = Vec::new();
        for (
            index,
            Span {
                content: paragraph,
                style,
            },
        ) in self.paragraphs.iter().enumerate()
        {
            if self.quotes && index == 0 {
                lines.extend(
                    (!paragraph.is_empty())
                        .then(|| Span::styled(text::shortened(paragraph, width), *style)),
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

    /// `margin` columns at the left are taken. It stays in the middle if it can.
    pub fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, margin: u16) {
        let area = match area.width.checked_sub(2 * margin) {
            Some(COLUMNS..) => area.inner(Margin::new(margin.max(1), 0)),
            _ => padded(indented(area, margin)),
        };
        let area = centred(area, 2 * COLUMNS, area.height);
        let lines = self.lines(area.width);
        // A long caption keeps clear of the peg labels when it has a row to spare.
        let area = lowered(
            area,
            u16::from(
                (self.reserved > 3 || margin > 0)
                    && !self.quotes
                    && lines.len() < area.height.into(),
            ),
        );
        for (index, line) in lines.into_iter().enumerate() {
            canvas.line(row(area, index), Line::from(line).centered());
        }
    }
}
