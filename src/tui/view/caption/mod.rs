//! The caption: the sentences under the board.
//!
//! Each kind of [`CaptionSource`] has a file that writes its paragraphs.
//! `narration.rs` describes a stop of any run, and `diagnosis.rs` a bad ending.
//! A [`Caption`] wraps the paragraphs and draws them.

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

use super::areas::{centred, indented, lowered, padded, row};
use super::canvas::Canvas;
use super::layout::WIDE;
use super::palette::Palette;
use super::text;
use crate::i18n::Lang;
use crate::listing::Listing;
use crate::tui::app::scene::{CaptionSource, Scene};

/// Captions are written to fit this many columns, and grow no wider than twice
/// that.
const COLUMNS: u16 = 78;
/// A window this large has a font too small for a class.
const VERY_LARGE: Size = Size::new(160, 45);

pub struct Caption {
    paragraphs: Vec<Span<'static>>,
    /// The rows kept for it at 80 columns, so that the board stays put as the
    /// sentences change.
    reserved: u16,
    /// The first paragraph quotes a student's file. It is cut to one row, or
    /// left out if it is empty.
    quotes: bool,
}

/// What every caption is written with.
#[derive(Clone, Copy)]
struct CaptionContext<'a> {
    lang: Lang,
    palette: &'a Palette,
    listing: &'a Listing,
    /// The formula 2^n - 1 may be mentioned.
    knows_formula: bool,
}

pub fn compose(scene: &Scene<'_>, listing: &Listing, canvas: &Canvas<'_>, window: Rect) -> Caption {
    let context = CaptionContext {
        lang: canvas.lang,
        palette: &canvas.palette,
        listing,
        knows_formula: scene.shown.formula,
    };
    let (mut paragraphs, reserved) = match (scene.caption, scene.playback) {
        (CaptionSource::Page(lesson), playback) => {
            (lesson::paragraphs(context, lesson, playback), 4)
        }
        (CaptionSource::StudentProgram(debug), _) => (
            debug::paragraphs(context, debug),
            if debug.has_board() { 4 } else { 2 },
        ),
        (CaptionSource::OurProgram(watch), _) => watch::paragraphs(context, watch),
        (CaptionSource::Quiz(quiz), _) => (predict::paragraphs(context, quiz), 4),
        (CaptionSource::Game(practice), Some(playback)) => {
            (practice::paragraphs(context, practice, &playback), 2)
        }
        (CaptionSource::StudentList(replay), Some(playback)) => {
            (replay::paragraphs(context, replay, &playback), 3)
        }
        (_, None) => (Vec::new(), 0),
    };
    let quotes = matches!(
        scene.caption,
        CaptionSource::StudentList(_) | CaptionSource::StudentProgram(_)
    );
    // A `^` in a student's text is not an exponent, and must stay as it is.
    if !quotes {
        for paragraph in &mut paragraphs {
            paragraph.content = text::raised(&paragraph.content, canvas.appearance).into();
        }
    }
    if scene.is_opening && window.width >= VERY_LARGE.width && window.height >= VERY_LARGE.height {
        paragraphs.push(Span::styled(
            context.lang.use_a_larger_font(),
            canvas.palette.quiet,
        ));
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
        // A teacher's long parameter names may need more rows than were reserved.
        let needed = if columns == COLUMNS {
            self.lines(if width >= WIDE { COLUMNS } else { width - 2 })
                .len() as u16
        } else {
            0
        };
        (self.reserved * COLUMNS).div_ceil(columns).max(needed)
    }

    /// The paragraphs, wrapped to this width.
    pub fn lines(&self, width: u16) -> Vec<Span<'static>> {
        let mut lines: Vec<Span<'static>> = Vec::new();
        for (index, paragraph) in self.paragraphs.iter().enumerate() {
            let Span { content, style } = paragraph;
            let is_quote = self.quotes && index == 0;
            if !is_quote {
                for line in text::wrap_evenly(content, width) {
                    lines.push(Span::styled(line.to_owned(), *style));
                }
            } else if !content.is_empty() {
                lines.push(Span::styled(text::shortened(content, width), *style));
            }
        }
        lines
    }

    /// Draws the caption. The move counter takes `margin` columns at the left;
    /// the caption stays centred in the window if there is room.
    pub fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, margin: u16) {
        let area = match area.width.checked_sub(2 * margin) {
            Some(COLUMNS..) => area.inner(Margin::new(margin.max(1), 0)),
            _ => padded(indented(area, margin)),
        };
        let area = centred(area, 2 * COLUMNS, area.height);
        let lines = self.lines(area.width);
        // A long caption keeps clear of the peg labels when it has a row to spare.
        let is_long = self.reserved > 3 || margin > 0;
        let has_spare_row = lines.len() < area.height.into();
        let area = lowered(area, u16::from(is_long && has_spare_row && !self.quotes));
        for (index, line) in lines.into_iter().enumerate() {
            canvas.line(row(area, index), Line::from(line).centered());
        }
    }
}
