//! Measuring and breaking text by the cells that it takes.

use ratatui::text::Line;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::i18n::encoding::decode;
use crate::i18n::printable;
pub use crate::i18n::shortened;
use crate::movelist::ListLine;
use crate::tui::app::Appearance;

pub fn width(text: &str) -> u16 {
    u16::try_from(text.width()).unwrap_or(u16::MAX)
}

pub fn width_of(line: &Line<'_>) -> u16 {
    u16::try_from(line.width()).unwrap_or(u16::MAX)
}

/// Wraps at spaces, but not inside a call such as `hanoi(3, A, C, B)` or around
/// a sign in a formula.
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

/// Wraps into as few lines as [`wrap`] does, but prefers to break between
/// sentences or phrases, and to make the lines about equally long.
pub fn wrap_evenly(text: &str, columns: u16) -> Vec<&str> {
    let mut lines: Vec<&str> = Vec::new();
    for mut rest in text.split('\n') {
        while let [first, later @ ..] = &wrap(rest, columns)[..]
            && !later.is_empty()
        {
            let even = width(rest) / (later.len() as u16 + 1);
            let places = first
                .match_indices(' ')
                .map(|(at, _)| at)
                .chain([first.len()])
                .filter(|&at| is_gap(rest, at) || at == first.len());
            let places =
                places.filter(|&at| wrap(rest[at..].trim_start(), columns).len() <= later.len());
            let end = places
                .min_by_key(|&at| 14 * awkwardness(&rest[..at]) + width(&rest[..at]).abs_diff(even))
                .unwrap_or(first.len());
            lines.push(&rest[..end]);
            rest = rest[end..].trim_start();
        }
        lines.push(rest);
    }
    lines
}

/// How bad a line break after this text would be. It is best after a sentence,
/// then after a clause, then after a Korean particle.
fn awkwardness(line: &str) -> u16 {
    match line.chars().next_back() {
        Some('.' | '?' | '!') => 0,
        Some(',' | ':' | ';' | '고' | '면' | '니' | '며' | '데' | '만' | '라') => 2,
        Some('을' | '를' | '은' | '는' | '이' | '가' | '에' | '로' | '서' | '도') => 3,
        _ => 4,
    }
}

/// Whether a line may end at this space.
fn is_gap(text: &str, at: usize) -> bool {
    const SIGNS: [char; 3] = ['+', '-', '='];
    let (before, after) = text.split_at(at);
    at > 0
        && before.matches('(').count() <= before.matches(')').count()
        && !before.ends_with(SIGNS)
        && !after.trim_start().starts_with(SIGNS)
}

fn break_point(text: &str, columns: usize) -> usize {
    let mut used: usize = 0;
    let overflows = |&(at, letter): &(usize, char)| {
        used += letter.width().unwrap_or(0);
        used > columns && at > 0
    };
    let Some((end, _)) = text.char_indices().find(overflows) else {
        return text.len();
    };
    let mut spaces = (1..=end).rev().filter(|&at| text.as_bytes()[at] == b' ');
    spaces
        .clone()
        .find(|&at| is_gap(text, at))
        .or(spaces.next())
        .unwrap_or(end)
}

/// `2^(n-1)` as `2ⁿ⁻¹`, unless the terminal cannot show that.
pub fn raised(text: &str, appearance: Appearance) -> String {
    const RAISED: [char; 12] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹', 'ⁿ', '⁻'];
    if appearance.ascii {
        return text.to_owned();
    }
    let Some((before, power)) = text.split_once('^') else {
        return text.to_owned();
    };
    let (power, after) = match power
        .strip_prefix('(')
        .and_then(|rest| rest.split_once(')'))
    {
        Some(parts) => parts,
        None => power.split_at(
            power
                .find(|letter: char| !letter.is_ascii_alphanumeric())
                .unwrap_or(power.len()),
        ),
    };
    let power = power.chars().map(|letter| {
        "0123456789n-"
            .find(letter)
            .map_or(letter, |place| RAISED[place])
    });
    before.chars().chain(power).collect::<String>() + &raised(after, appearance)
}

/// The text with spaces after it, up to this width.
pub fn filled_to(text: &str, columns: u16) -> String {
    text.to_owned() + &" ".repeat(columns.saturating_sub(width(text)).into())
}

/// A student's line, safe to draw.
pub fn of_source(source: &ListLine) -> String {
    printable(&source.text.replace('\t', " "))
}

/// The lines of a program's output, last first, made safe to draw.
pub fn last_lines(output: &[u8]) -> impl Iterator<Item = String> {
    // Only the end is searched: no screen holds more, and a flood of output may
    // have no line ends at all.
    let recent = &output[output.len().saturating_sub(64 << 10)..];
    let lines = recent
        .strip_suffix(b"\n")
        .unwrap_or(recent)
        .rsplit(|&byte| byte == b'\n')
        .take(if output.is_empty() { 0 } else { usize::MAX });
    lines.map(|line| {
        printable(
            &decode(line)
                .trim_end()
                .chars()
                .take(400)
                .collect::<String>()
                .replace('\t', " "),
        )
    })
}

/// The first of `visible` rows to show so that `current` is among them, near
/// the middle.
pub fn scroll(current: usize, rows: usize, visible: usize) -> usize {
    current
        .saturating_sub(visible / 2)
        .min(rows.saturating_sub(visible))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn calls_and_formulas_stay_whole() {
        assert_eq!(
            wrap("so call hanoi(3, A, C, B) now", 20),
            ["so call", "hanoi(3, A, C, B)", "now"]
        );
        assert_eq!(
            wrap("that is 7 + 1 + 7 moves", 14),
            ["that is", "7 + 1 + 7", "moves"]
        );
        assert_eq!(wrap("원판을 옮깁니다", 8), ["원판을", "옮깁니다"]);
        assert_eq!(
            wrap_evenly("one two three four five", 20),
            ["one two three", "four five"]
        );
    }

    #[test]
    fn a_line_ends_with_its_sentence_where_it_can() {
        assert_eq!(
            wrap_evenly("맞습니다. 큰 원판을 먼저 옮깁니다.", 26),
            ["맞습니다.", "큰 원판을 먼저 옮깁니다."]
        );
    }

    #[test]
    fn powers_are_raised() {
        assert_eq!(
            raised("2^(n-1) × 2 = 2^n, 2^64번", Appearance::default()),
            "2ⁿ⁻¹ × 2 = 2ⁿ, 2⁶⁴번"
        );
    }
}
