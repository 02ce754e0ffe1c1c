//! Digits and a few signs, three rows tall, for the back of the room.

use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};
use ratatui::text::Span;

use super::areas::indented;
use super::canvas::Canvas;
use crate::i18n::cells;

pub const ROWS: u16 = 3;

/// A character's picture: five rows of square dots, separated by spaces. A cell
/// shows two rows.
fn dots(letter: char) -> &'static str {
    match letter {
        '0' => "### #.# #.# #.# ###",
        '1' => ".#. ##. .#. .#. ###",
        '2' => "### ..# ### #.. ###",
        '3' => "### ..# .## ..# ###",
        '4' => "#.# #.# ### ..# ..#",
        '5' => "### #.. ### ..# ###",
        '6' => "### #.. ### #.# ###",
        '7' => "### ..# ..# .#. .#.",
        '8' => "### #.# ### #.# ###",
        '9' => "### #.# ### ..# ###",
        'A' => "##### #...# ##### #...# #...#",
        'B' => "####. #..#. ##### #...# #####",
        'C' => "##### #.... #.... #.... #####",
        'S' => ".### #... .##. ...# ###.",
        'n' => ".... ###. #..# #..# #..#",
        'ⁿ' => "##. #.# #.# ... ...",
        '⁻' => ".. ## .. .. ..",
        '¹' => "##. .#. ### ... ...",
        '(' => ".# #. #. #. .#",
        ')' => "#. .# .# .# #.",
        '+' => "... .#. ### .#. ...",
        '-' => "... ... ### ... ...",
        '=' => "... ### ... ### ...",
        '×' => "... #.# .#. #.# ...",
        '?' => "### ..# .## ... .#.",
        '.' => ". . . . #",
        ',' => ".. .. .. .# #.",
        _ => ". . . . .",
    }
}

fn columns(letter: char) -> u16 {
    dots(letter).find(' ').unwrap_or(0) as u16
}

pub fn width(text: &str) -> u16 {
    text.chars()
        .map(|letter| columns(letter) + 1)
        .sum::<u16>()
        .saturating_sub(1)
}

/// Writes at the top left of an area, and returns the area after the text.
pub fn write(canvas: &mut Canvas<'_>, area: Rect, text: &str, style: Style) -> Rect {
    // Bold, underline and the like would also show on the empty half of each cell.
    let style = style
        .not_bold()
        .not_underlined()
        .not_crossed_out()
        .not_italic();
    let mut rest = area;
    for letter in text.chars() {
        write_letter(canvas, rest, letter, style);
        rest = indented(rest, columns(letter) + 1);
    }
    rest
}

/// Writes one character, and the empty column after it.
fn write_letter(canvas: &mut Canvas<'_>, area: Rect, letter: char, style: Style) {
    let dots = dots(letter).as_bytes();
    let columns = columns(letter);
    let is_set =
        |x: u16, y: u16| x < columns && y < 5 && dots[usize::from(y * (columns + 1) + x)] == b'#';
    // In many fonts `█` and `▀` stop short of the cell's top, which would cut
    // stripes through a digit. A cell's background has no such gap, so the
    // upper dot is always drawn as background.
    let inverse = if style.add_modifier.contains(Modifier::REVERSED) {
        style.not_reversed()
    } else {
        style.reversed()
    };
    for cell in area
        .intersection(Rect {
            width: columns + 1,
            height: ROWS,
            ..area
        })
        .positions()
    {
        let x = cell.x - area.x;
        let y = 2 * (cell.y - area.y);
        let (symbol, style) = match (is_set(x, y), is_set(x, y + 1)) {
            (false, false) => (' ', style),
            (false, true) => ('▄', style),
            (true, false) => ('▄', inverse),
            (true, true) => (' ', inverse),
        };
        canvas.put(cell.x, cell.y, symbol, style);
    }
}

/// Strikes out large text, with a line through the gaps of its middle row. A
/// line over the letters would hide them.
fn strike(canvas: &mut Canvas<'_>, area: Rect, text: &str) {
    let end = area.right().min(area.x + width(text));
    let mut x = area.x;
    for letter in text.chars() {
        let dots = dots(letter).as_bytes();
        let columns = columns(letter);
        for column in 0..=columns {
            let is_gap = [2, 3]
                .iter()
                .all(|y| dots[usize::from(y * (columns + 1) + column)] != b'#');
            if is_gap && x + column < end {
                canvas.put(x + column, area.y + 1, '━', canvas.palette.bad);
            }
        }
        x += columns + 1;
    }
}

/// Ordinary text, or large where there is room.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TextSize {
    Plain,
    Big,
}

impl TextSize {
    pub fn big_if(canvas: &Canvas<'_>, has_room: bool) -> TextSize {
        if has_room && !canvas.appearance.ascii {
            TextSize::Big
        } else {
            TextSize::Plain
        }
    }

    pub fn rows(self) -> u16 {
        if self == TextSize::Big { ROWS } else { 1 }
    }

    /// The width of a text, including the gap after large text.
    pub fn width(self, text: &str) -> u16 {
        if self == TextSize::Big {
            width(text) + 1
        } else {
            cells::width(text)
        }
    }

    pub fn write(
        self,
        canvas: &mut Canvas<'_>,
        area: Rect,
        Span { content, style }: &Span<'_>,
    ) -> Rect {
        if self == TextSize::Plain {
            return canvas.write(area, content, *style);
        }
        // Large letters have no background to highlight, so they take the highlight's
        // colour themselves.
        let ink = Style {
            fg: style.bg.or(style.fg),
            bg: None,
            ..style.not_reversed()
        };
        let rest = write(canvas, area, content, ink);
        if style.add_modifier.contains(Modifier::CROSSED_OUT) {
            strike(canvas, area, content);
        }
        rest
    }
}
