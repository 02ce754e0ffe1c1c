mod board;
mod fit;
mod mouse;
mod snapshots;
mod what_if;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::draw;
use crate::i18n::Lang;
use crate::i18n::cells;
use crate::tui::app::{App, Appearance};

const KOREAN: Appearance = Appearance {
    lang: Lang::Ko,
    ..ENGLISH
};
const ENGLISH: Appearance = Appearance {
    lang: Lang::En,
    theme: crate::tui::app::Theme::Dark,
    syntax: crate::listing::Syntax::Pseudocode,
    ascii: false,
    zoom: crate::tui::app::Zoom::Both,
};

const WRONG_LIST: &str = "disk 1: A -> B\ndisk 1: B -> C\ndisk 2: A -> B\ndisk 3: A -> B\n";

fn cells(app: &App, width: u16, height: u16) -> Buffer {
    let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
    draw(app, &mut buffer);
    buffer
}

/// The rows as a terminal would show them, where a wide letter covers the next
/// cell.
fn rows(buffer: &Buffer) -> Vec<String> {
    let row = |y: u16| {
        let mut line = String::new();
        let mut x = 0;
        while x < buffer.area.width {
            line += buffer[(x, y)].symbol();
            x += cells::width(buffer[(x, y)].symbol()).max(1);
        }
        line.trim_end().to_owned()
    };
    (0..buffer.area.height).map(row).collect()
}

fn screen(app: &App) -> String {
    rows(&cells(app, 80, 24)).join("\n")
}
