//! Digits and a few signs, three rows tall, for the back of the room.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use super::areas::indented;
use super::canvas::Canvas;

pub const ROWS: u16 = 3;

/// A character's picture: five rows of square dots, separated by spaces. A cell shows two rows.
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
        '¹' => "# # # . .",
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

/// Writes at the top left of an area, and returns the area after it.
pub fn write(canvas: &mut Canvas<'_>, area: Rect, text: &str, style: Style) -> Rect {
    // Bold, underline and the like would also show on the empty half of each cell.
    let style = style
        .not_bold()
        .not_underlined()
        .not_crossed_out()
        .not_italic();
    text.chars().fold(area, |rest, letter| {
        let dots = dots(letter).as_bytes();
        let columns = columns(letter);
        let is_set = |x: u16, y: u16| y < 5 && dots[usize::from(y * (columns + 1) + x)] == b'#';
        for cell in rest
            .intersection(Rect {
                width: columns + 1,
                height: ROWS,
                ..rest
            })
            .positions()
        {
            let x = cell.x - rest.x;
            let y = 2 * (cell.y - rest.y);
            let symbol = [' ', '▄', '▀', '█'][if x < columns {
                2 * usize::from(is_set(x, y)) + usize::from(is_set(x, y + 1))
            } else {
                0
            }];
            canvas.put(cell.x, cell.y, symbol, style);
        }
        indented(rest, columns + 1)
    })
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
            super::text::width(text)
        }
    }

    pub fn write(
        self,
        canvas: &mut Canvas<'_>,
        area: Rect,
        Span { content, style }: &Span<'_>,
    ) -> Rect {
        match self {
            TextSize::Plain => canvas.write(area, content, *style),
            // Large letters have no background to highlight, so they take the highlight's colour
            // themselves.
            TextSize::Big => write(
                canvas,
                area,
                content,
                Style {
                    fg: style.bg.or(style.fg),
                    bg: None,
                    ..style.not_reversed()
                },
            ),
        }
    }
}

/// A digit drawn with box lines, for a disk of three rows. A digit of dots would touch the disk's
/// edges.
pub fn outlined(digit: char) -> [&'static str; 3] {
    match digit {
        '0' => ["┏━┓", "┃ ┃", "┗━┛"],
        '1' => ["╺┓ ", " ┃ ", "╺┻╸"],
        '2' => ["╺━┓", "┏━┛", "┗━╸"],
        '3' => ["╺━┓", "╺━┫", "╺━┛"],
        '4' => ["╻ ╻", "┗━┫", "  ╹"],
        '5' => ["┏━╸", "┗━┓", "╺━┛"],
        '6' => ["┏━╸", "┣━┓", "┗━┛"],
        '7' => ["╺━┓", "  ┃", "  ╹"],
        '8' => ["┏━┓", "┣━┫", "┗━┛"],
        _ => ["┏━┓", "┗━┫", "╺━┛"],
    }
}
