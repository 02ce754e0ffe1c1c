//! Drawing that is clipped to its area and to the screen, so that no size can
//! panic.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Alignment, Rect};
use ratatui::style::{Modifier, Style};
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Borders, Widget};

use super::areas::{indented, lowered, padded, row};
use super::ascii;
use super::hotspots::{Hotspots, Target};
use super::palette::Palette;
use crate::i18n::Lang;
use crate::i18n::cells;
use crate::tui::app::{Action, Appearance};
use crate::tui::view::areas;
use crate::tui::view::wrapping;

/// The buffer that is being drawn, with the settings that all drawing needs.
pub struct Canvas<'a> {
    buffer: &'a mut Buffer,
    pub appearance: Appearance,
    pub lang: Lang,
    pub palette: Palette,
    pub hotspots: Hotspots,
    /// Text that was cut off at the end of its row. The tests fail on any.
    #[cfg(test)]
    pub clipped: Vec<String>,
}

impl<'a> Canvas<'a> {
    pub fn new(buffer: &'a mut Buffer, appearance: Appearance) -> Canvas<'a> {
        Canvas {
            buffer,
            appearance,
            lang: appearance.lang,
            palette: Palette::new(appearance.theme),
            hotspots: Hotspots::default(),
            #[cfg(test)]
            clipped: Vec::new(),
        }
    }

    #[cfg(test)]
    pub fn buffer(&self) -> &Buffer {
        self.buffer
    }

    /// Applies `--ascii`, and returns the areas that can be clicked.
    pub fn finish(self) -> Hotspots {
        if self.appearance.ascii {
            ascii::convert(self.buffer, self.lang);
        }
        self.hotspots
    }

    pub fn arrow(&self) -> &'static str {
        if self.appearance.ascii { "->" } else { "→" }
    }

    pub fn clear(&mut self, area: Rect) {
        self.fill(area, self.palette.page);
    }

    pub fn fill(&mut self, area: Rect, style: Style) {
        let area = area.intersection(self.buffer.area);
        if area.is_empty() {
            return;
        }
        let mut blank = Cell::EMPTY;
        blank.set_style(style);
        for y in area.top()..area.bottom() {
            // A wide letter that starts just outside would spill into the area.
            if let Some(outside) = area
                .x
                .checked_sub(1)
                .and_then(|x| self.buffer.cell_mut((x, y)))
                && cells::width(outside.symbol()) > 1
            {
                outside.set_char(' ');
            }
            let start = self.buffer.index_of(area.x, y);
            self.buffer.content[start..start + usize::from(area.width)].fill(blank.clone());
        }
    }

    /// Sets one cell, keeping only the background of what was there.
    pub fn put(&mut self, x: u16, y: u16, symbol: char, style: Style) {
        if let Some(cell) = self.buffer.cell_mut((x, y)) {
            cell.modifier = Modifier::empty();
            // Many fonts leave a hairline around the full block. A background of the same
            // colour hides it.
            match (symbol, style.fg) {
                ('█', Some(_)) => cell.set_char(symbol).set_style(Style {
                    bg: style.fg,
                    ..style
                }),
                ('█', None) if !self.appearance.ascii => {
                    cell.set_char(' ').set_style(style.reversed())
                }
                _ => cell.set_char(symbol).set_style(style),
            };
        }
    }

    pub fn repeat(&mut self, area: Rect, symbol: char, style: Style) {
        for position in area.positions() {
            self.put(position.x, position.y, symbol, style);
        }
    }

    /// Writes at the top left of an area, and returns the rest of that row.
    ///
    /// ratatui's own function would keep the bold or reverse of the cell
    /// underneath, and leave half of each wide letter without a background.
    pub fn write(&mut self, area: Rect, text: &str, style: Style) -> Rect {
        let area = area.intersection(self.buffer.area);
        if area.is_empty() {
            return Rect::ZERO;
        }
        let mut x = area.x;
        for letter in text.chars() {
            let cells = if letter.is_ascii() {
                u16::from(!letter.is_control())
            } else {
                cells::width(letter.encode_utf8(&mut [0; 4]))
            };
            if x + cells > area.right() {
                #[cfg(test)]
                self.clipped.push(text.to_owned());
                return Rect::ZERO;
            }
            for offset in 0..cells {
                self.put(
                    x + offset,
                    area.y,
                    if offset == 0 { letter } else { ' ' },
                    style,
                );
            }
            x += cells;
        }
        Rect::new(x, area.y, area.right() - x, 1)
    }

    /// Writes a line where its alignment says, and returns the rest of the row.
    pub fn line<'l>(&mut self, area: Rect, line: impl Into<Line<'l>>) -> Rect {
        let line: Line<'_> = line.into();
        let spare = area.width.saturating_sub(areas::width_of(&line));
        let indent = match line.alignment {
            Some(Alignment::Center) => spare / 2,
            Some(Alignment::Right) => spare,
            Some(Alignment::Left) | None => 0,
        };
        line.iter().fold(indented(area, indent), |rest, span| {
            self.write(rest, &span.content, line.style.patch(span.style))
        })
    }

    /// Writes wrapped text, and returns the area below it.
    pub fn paragraph(&mut self, area: Rect, text: &str, style: Style) -> Rect {
        wrapping::wrap(text, area.width)
            .into_iter()
            .fold(area, |rest, line| {
                self.write(rest, line, style);
                lowered(rest, 1)
            })
    }

    /// Draws a bar that is this many eighths of a cell long, at the left of an
    /// area. Returns the area after it.
    pub fn bar(&mut self, area: Rect, eighths: u32, style: Style) -> Rect {
        let eighths = eighths.min(u32::from(area.width) * 8);
        let whole = (eighths / 8) as u16;
        self.repeat(
            Rect {
                width: whole,
                ..area
            },
            '█',
            style,
        );
        if !eighths.is_multiple_of(8) {
            self.repeat(
                Rect {
                    x: area.x + whole,
                    width: 1,
                    ..area
                },
                left_block(eighths % 8),
                style,
            );
        }
        indented(area, eighths.div_ceil(8) as u16)
    }

    /// Draws a border, and returns the parts of the box.
    pub fn pane(&mut self, area: Rect, style: Style) -> Pane {
        self.pane_with(area, style, true)
    }

    /// Like [`Canvas::pane`]. Without its bottom border, a pane has one more
    /// row inside.
    pub fn pane_with(&mut self, area: Rect, style: Style, has_bottom: bool) -> Pane {
        if area.width < 2 || area.height < 2 {
            return Pane::default();
        }
        let mut borders = Borders::ALL;
        borders.set(Borders::BOTTOM, has_bottom);
        let border = Block::new()
            .borders(borders)
            .border_type(BorderType::Rounded)
            .border_style(style);
        let inside = border.inner(area);
        border.render(area, self.buffer);
        let bottom = if has_bottom {
            row(padded(area), usize::from(area.height) - 1)
        } else {
            Rect::ZERO
        };
        Pane {
            top: row(padded(area), 0),
            inside,
            bottom,
        }
    }

    /// Makes a click on this area perform an action.
    pub fn button(&mut self, area: Rect, action: Action) {
        self.hotspots.add(area, Target::Button(action));
    }
}

/// A box: its inside, and the two edges that titles can be written on.
#[derive(Clone, Copy, Default)]
pub struct Pane {
    pub top: Rect,
    pub inside: Rect,
    pub bottom: Rect,
}

/// The block that fills the left `eighths` of a cell, from 1 to 8.
pub fn left_block(eighths: u32) -> char {
    char::from_u32('█' as u32 + 8 - eighths).unwrap_or('█')
}

/// The block that fills the lower `eighths` of a cell, from 1 to 8.
pub fn lower_block(eighths: u32) -> char {
    char::from_u32('▀' as u32 + eighths).unwrap_or('█')
}
