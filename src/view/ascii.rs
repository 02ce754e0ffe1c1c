//! `--ascii`: one pass over the finished screen, so that no symbol can slip through.

use ratatui::buffer::Buffer;

use crate::words::Lang;

pub fn convert(buffer: &mut Buffer, lang: Lang) {
    for cell in &mut buffer.content {
        let Some(symbol) = cell
            .symbol()
            .chars()
            .next()
            .filter(|_| !cell.symbol().is_ascii())
        else {
            continue;
        };
        // Hangul is always two cells wide; it is the symbols whose width terminals disagree on.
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
        '╭' | '╮' | '╰' | '╯' | '┌' | '┐' | '┏' | '┓' | '┼' | '╋' => '+',
        '►' | '→' => '>',
        '◄' | '←' => '<',
        '↑' => '^',
        '↓' => 'v',
        '●' => 'o',
        '×' => 'x',
        '▁'..='▏' | '▒' => '#',
        'É' => 'E',
        _ => '?',
    }
}
