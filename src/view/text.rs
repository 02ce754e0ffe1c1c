//! Measuring and breaking text by the cells that it takes.

use ratatui::text::Line;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::movelist::Source;
use crate::movelist::read::decode;
use crate::words::printable;
pub use crate::words::shortened;

pub fn width(text: &str) -> u16 {
    u16::try_from(text.width()).unwrap_or(u16::MAX)
}

pub fn width_of(line: &Line<'_>) -> u16 {
    u16::try_from(line.width()).unwrap_or(u16::MAX)
}

/// Breaks at spaces, but not inside a call such as `hanoi(3, A, C, B)` or around a sign in a formula.
pub fn wrap(text: &str, columns: u16) -> Vec<&str> {
    let mut lines: Vec<&str> = Vec::new();
    for mut rest in text.split('\n') {
        while width(rest) > columns.max(2) {
            let end = break_point(rest, columns.max(2).into());
            lines.push(&rest[..end]);
            rest = rest[end..].trim_start();
        }
        lines.push(rest);
    }
    lines
}

/// As few lines as [`wrap`] gives, of about one length, so that no word is left on its own.
pub fn wrap_evenly(text: &str, columns: u16) -> Vec<&str> {
    let evenly = |paragraph| {
        let lines = wrap(paragraph, columns);
        let even = width(paragraph) / lines.len() as u16;
        let mut narrower = (even..columns).step_by(4).map(|columns| wrap(paragraph, columns));
        narrower.find(|tried| tried.len() == lines.len()).unwrap_or(lines)
    };
    text.split('\n').flat_map(evenly).collect()
}

fn break_point(text: &str, columns: usize) -> usize {
    let (mut used, mut depth): (usize, usize) = (0, 0);
    let (mut best, mut any): (Option<usize>, Option<usize>) = (None, None);
    for (at, letter) in text.char_indices() {
        match letter {
            '(' => depth += 1,
            ')' => depth = depth.saturating_sub(1),
            ' ' if at > 0 => {
                const SIGNS: [char; 3] = ['+', '-', '='];
                let in_formula = text[..at].ends_with(SIGNS) || text[at + 1..].starts_with(SIGNS);
                any = Some(at);
                best = any.filter(|_| depth == 0 && !in_formula).or(best);
            }
            _ => {}
        }
        used += letter.width().unwrap_or(0);
        if used > columns && at > 0 {
            return best.or(any).unwrap_or(at);
        }
    }
    text.len()
}

/// The text with spaces after it, up to this width.
pub fn filled_to(text: &str, columns: u16) -> String {
    text.to_owned() + &" ".repeat(columns.saturating_sub(width(text)).into())
}

/// A student's line, safe to draw.
pub fn of_source(source: &Source) -> String {
    printable(&source.text.replace('\t', " "))
}

/// A program's output from its last line back, safe to draw.
pub fn last_lines(output: &[u8]) -> impl Iterator<Item = String> {
    // No screen holds more, and a flood may have no line ends to stop at.
    let recent = &output[output.len().saturating_sub(64 << 10)..];
    let lines = recent
        .strip_suffix(b"\n")
        .unwrap_or(recent)
        .rsplit(|&byte| byte == b'\n')
        .filter(|_| !output.is_empty());
    lines.map(|line| {
        printable(&decode(line).0.trim_end().chars().take(400).collect::<String>().replace('\t', " "))
    })
}

/// The first of `visible` rows to show so that `current` is among them, near the middle.
pub fn scroll(current: usize, rows: usize, visible: usize) -> usize {
    current.saturating_sub(visible / 2).min(rows.saturating_sub(visible))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn calls_and_formulas_stay_whole() {
        assert_eq!(wrap("so call hanoi(3, A, C, B) now", 20), ["so call", "hanoi(3, A, C, B)", "now"]);
        assert_eq!(wrap("that is 7 + 1 + 7 moves", 14), ["that is", "7 + 1 + 7", "moves"]);
        assert_eq!(wrap("원판을 옮깁니다", 8), ["원판을", "옮깁니다"]);
        assert_eq!(wrap_evenly("one two three four five", 20), ["one two three", "four five"]);
    }
}
