//! `--ascii`: one pass over the finished screen, so that no symbol can slip
//! through.

use ratatui::buffer::Buffer;

use crate::i18n::Lang;

pub fn convert(buffer: &mut Buffer, lang: Lang) {
    for cell in &mut buffer.content {
        if cell.symbol().is_ascii() {
            continue;
        }
        let Some(symbol) = cell.symbol().chars().next() else {
            continue;
        };
        // Hangul is kept, since it is two cells wide on every terminal. Only symbols
        // vary in width.
        if !(lang == Lang::Ko && ('가'..='힣').contains(&symbol)) {
            cell.set_char(stand_in(symbol));
        }
    }
}

fn stand_in(symbol: char) -> char {
    match symbol {
        '─' | '·' => '-',
        '━' | '▀' => '=',
        '┄' => '.',
        '│' | '┃' => '|',
        '┊' => ':',
        '╭' | '╮' | '╰' | '╯' | '┌' | '┐' | '┏' | '┓' | '┬' | '┼' | '╋' => {
            '+'
        }
        '►' | '→' => '>',
        '◄' | '←' => '<',
        '↑' => '^',
        '↓' => 'v',
        '●' => 'o',
        '•' => '*',
        '×' => 'x',
        '▁'..='▏' | '▒' => '#',
        'É' => 'E',
        _ => '?',
    }
}
