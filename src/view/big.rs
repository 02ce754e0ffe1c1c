//! Digits and a few signs, three rows tall, for the back of the room.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use super::canvas::{Canvas, indented};

pub const ROWS: u16 = 3;

/// Five rows of square dots, two to a cell, with a space between the rows.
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
    // These would show on the empty half of each cell.
    let style = style
        .not_bold()
        .not_underlined()
        .not_crossed_out()
        .not_italic();
    text.chars().fold(area, |rest, letter| {
        let (dots, columns) = (dots(letter).as_bytes(), columns(letter));
        let is_set = |x: u16, y: u16| y < 5 && dots[usize::from(y * (columns + 1) + x)] == b'#';
        for cell in rest
            .intersection(Rect {
                width: columns + 1,
                height: ROWS,
                ..rest
            })
            .positions()
        {
            let (x, y) = (cell.x - rest.x, 2 * (cell.y - rest.y));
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
pub enum Lettering {
    Plain,
    Big,
}

impl Lettering {
    pub fn big_if(canvas: &Canvas<'_>, has_room: bool) -> Lettering {
        if has_room && !canvas.look.ascii {
            Lettering::Big
        } else {
            Lettering::Plain
        }
    }

    pub fn rows(self) -> u16 {
        if self == Lettering::Big { ROWS } else { 1 }
    }

    /// With the gap after it.
    pub fn width(self, text: &str) -> u16 {
        if self == Lettering::Big {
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
            Lettering::Plain => canvas.write(area, content, *style),
            // A highlight becomes the ink, since large letters have no margin to show it in.
            Lettering::Big => write(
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

/// Digits in lines, for a disk of three rows: dots would touch its edges.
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
