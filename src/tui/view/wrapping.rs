//! Breaking sentences into lines.

use textwrap::core::{Word, break_words};
use textwrap::wrap_algorithms::wrap_first_fit;

use crate::i18n::cells::width;

/// Wraps at spaces, but not inside a call such as `hanoi(3, A, C, B)` or around
/// a sign in a formula.
pub fn wrap(text: &str, columns: u16) -> Vec<&str> {
    text.split('\n')
        .flat_map(|line| wrap_line(line, columns.max(2)))
        .collect()
}

fn wrap_line(text: &str, columns: u16) -> Vec<&str> {
    let gaps = text
        .match_indices(' ')
        .filter(|&(at, _)| is_gap(text, at) && !text[at + 1..].starts_with(' '));
    let mut words: Vec<Word<'_>> = Vec::new();
    let mut start = 0;
    for end in gaps.map(|(at, _)| at + 1).chain([text.len()]) {
        let phrase = &text[std::mem::replace(&mut start, end)..end];
        if width(phrase.trim_end()) <= columns {
            words.push(Word::from(phrase));
        } else {
            words.extend(break_words(
                phrase.split_inclusive(' ').map(Word::from),
                columns.into(),
            ));
        }
    }
    let mut rest = text;
    let as_text = |line: &[Word<'_>]| {
        let (taken, later) = rest.split_at(
            line.iter()
                .map(|word| word.len() + word.whitespace.len())
                .sum(),
        );
        rest = later;
        // A last line keeps its spaces, which may line it up with another.
        if later.is_empty() && width(taken) <= columns {
            taken
        } else {
            taken.trim_end()
        }
    };
    wrap_first_fit(&words, &[columns.into()])
        .into_iter()
        .map(as_text)
        .collect()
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
}
