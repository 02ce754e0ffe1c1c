//! Checks the teacher's `--call`. If it cannot be parsed, every student would
//! get the error, and a 0.
//!
//! The call may be in any of five languages, so only what is wrong in all of
//! them is refused.

use super::values::lang;
use crate::i18n::printable;

/// What word processors and Korean keyboards put in place of plain quotes.
const CURLY_QUOTES: &str = "‘’“”„‚«»´＇＂";

pub fn call(text: &str) -> Result<String, String> {
    let Some(place) = first_mistake(text) else {
        return Ok(text.to_owned());
    };
    // One curly quote puts all the later quotes out of step, so it is the likelier cause.
    let place = text
        .find(|letter| CURLY_QUOTES.contains(letter))
        .unwrap_or(place);
    let Some(letter) = text[place..].chars().next() else {
        return Err(lang().call_is_empty());
    };
    let shown = printable(&letter.to_string());
    let number = text[..place].chars().count() + 1;
    let mut message = lang().call_cannot_be_parsed(&shown, u32::from(letter), number);
    if CURLY_QUOTES.contains(letter) {
        message = format!("{message}. {}", lang().call_needs_straight_quotes());
    }
    Err(message)
}

/// The byte at which the call goes wrong.
fn first_mistake(text: &str) -> Option<usize> {
    if text.trim().is_empty() {
        return Some(text.len());
    }
    let mut open: Vec<(usize, char)> = Vec::new();
    let mut previous = '(';
    let mut letters = text.char_indices();
    while let Some((place, letter)) = letters.next() {
        let before = text[..place].trim_end();
        let follows_value =
            before.ends_with("{n}") || (place > before.len() && ends_with_number(before));
        match letter {
            _ if letter.is_ascii_whitespace() => continue,
            '\'' | '"' | '`' | '0'..='9' if follows_value => return Some(place),
            '\'' | '"' | '`' if !skip_string(&mut letters, letter) => return Some(place),
            '(' | '[' | '{' => open.push((place, letter)),
            ')' | ']' | '}' => {
                let opening = open.pop().map(|(_, opening)| opening);
                if !matches!(
                    (opening, letter),
                    (Some('('), ')') | (Some('['), ']') | (Some('{'), '}')
                ) {
                    return Some(place);
                }
            }
            ',' if ",(".contains(previous) => return Some(place),
            _ if !letter.is_ascii() && !letter.is_alphanumeric() => return Some(place),
            _ => {}
        }
        previous = letter;
    }
    open.pop().map(|(place, _)| place)
}

fn ends_with_number(text: &str) -> bool {
    let last_word = text
        .rsplit(|letter: char| !letter.is_alphanumeric() && letter != '_')
        .next();
    last_word.is_some_and(|word| word.starts_with(|letter: char| letter.is_ascii_digit()))
}

/// Returns whether the string is closed.
fn skip_string(letters: &mut impl Iterator<Item = (usize, char)>, quote: char) -> bool {
    while let Some((_, letter)) = letters.next() {
        if letter == '\\' {
            letters.next();
        } else if letter == quote {
            return true;
        }
    }
    false
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn calls_in_each_language_pass() {
        for text in [
            "hanoi({n}, 'A', 'C', 'B')",
            "하노이({n}, '“왼쪽”', \"it's\", '\\'')",
            "new Tower({n}).solve(new int[] {1, 2, 3});",
            "[move for move in plan({n}, to=3)]",
            "solve({n}, `A`, (char)66, std::string(\"C\"))",
        ] {
            assert_eq!(first_mistake(text), None, "{text}");
        }
    }

    #[test]
    fn the_mistake_is_pointed_at() {
        for (before, rest) in [
            ("h({n}, ", "‘A’)"),
            ("h({n},", "\u{A0}1)"),
            ("h", "（{n}）"),
            ("h({n} ", "– 1)"),
            ("h", "({n}, 'A'"),
            ("h({n}, ", "'A)"),
            ("h({n})", ")"),
            ("h({n},", ", 1)"),
            ("h({n} ", "'A')"),
            ("h({n}, 1 ", "3)"),
        ] {
            assert_eq!(
                first_mistake(&format!("{before}{rest}")),
                Some(before.len()),
                "{before}{rest}"
            );
        }
    }
}
