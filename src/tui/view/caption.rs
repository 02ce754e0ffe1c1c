//! Wraps and draws the sentences under the board.

use ratatui::layout::{Margin, Rect, Size};
use ratatui::text::{Line, Span};

use super::areas::{centred, indented, lowered, padded, row};
use super::canvas::Canvas;
use super::layout::WIDE;
use super::{powers, wrapping};
use crate::i18n::cells;
use crate::tui::app::captions::{Caption, Paragraph, Tone};
use crate::tui::app::scene::Scene;

/// Captions are written to fit this many columns, and grow no wider than twice
/// that.
const COLUMNS: u16 = 78;
/// A window this large has a font too small for a class.
const VERY_LARGE: Size = Size::new(160, 45);

pub struct StyledCaption {
    paragraphs: Vec<Span<'static>>,
    reserved: u16,
    quotes: bool,
}

impl StyledCaption {
    pub fn new(
        caption: Caption,
        scene: &Scene<'_>,
        canvas: &Canvas<'_>,
        window: Rect,
    ) -> StyledCaption {
        let Caption {
            mut paragraphs,
            reserved,
            quotes,
        } = caption;
        if scene.is_opening
            && window.width >= VERY_LARGE.width
            && window.height >= VERY_LARGE.height
        {
            paragraphs.push(Paragraph::new(canvas.lang.use_a_larger_font(), Tone::Quiet));
        }
        let palette = &canvas.palette;
        let styled = |Paragraph { text, tone }: Paragraph| {
            let style = match tone {
                Tone::Strong => palette.strong,
                Tone::Quiet => palette.quiet,
                Tone::Accent => palette.accent,
                Tone::Selected => palette.selected,
                Tone::Good => palette.good,
                Tone::Bad => palette.bad,
            };
            // A `^` in a student's text is not an exponent, and must stay as it is.
            Span::styled(
                if quotes {
                    text
                } else {
                    powers::raised(&text, canvas.appearance)
                },
                style,
            )
        };
        StyledCaption {
            paragraphs: paragraphs.into_iter().map(styled).collect(),
            reserved,
            quotes,
        }
    }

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
                for line in wrapping::wrap_evenly(content, width) {
                    lines.push(Span::styled(line.to_owned(), *style));
                }
            } else if !content.is_empty() {
                lines.push(Span::styled(cells::shortened(content, width), *style));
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
