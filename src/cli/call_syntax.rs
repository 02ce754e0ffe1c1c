//! Checks the teacher's `--call`. If it cannot be parsed, every student would
//! get the error, and a 0.
//!
//! The call may be in any of five languages, so only what is wrong in all of
//! them is refused.

use super::values::lang;
use crate::i18n::printable;
use crate::student::syntax::first_syntax_error;

/// What word processors and Korean keyboards put in place of plain quotes.
const CURLY_QUOTES: &str = "‘’“”„‚«»´＇＂";

pub fn call(text: &str) -> Result<String, String> {
    if text.trim().is_empty() {
        return Err(lang().call_is_empty());
    }
    // A number of the same length keeps every character in its place.
    let Some(place) = first_syntax_error(&text.replace("{n}", "100")) else {
        return Ok(text.to_owned());
    };
    // One curly quote puts all the later quotes out of step, so it is the likelier cause.
    let place = text
        .find(|letter| CURLY_QUOTES.contains(letter))
        .unwrap_or(place);
    // A call that ends too soon goes wrong at its last character.
    let (place, letter) = text
        .char_indices()
        .take_while(|&(at, _)| at <= place)
        .last()
        .unwrap_or_default();
    let shown = printable(&letter.to_string());
    let number = text[..place].chars().count() + 1;
    let mut message = lang().call_cannot_be_parsed(&shown, u32::from(letter), number);
    if CURLY_QUOTES.contains(letter) {
        message = format!("{message}. {}", lang().call_needs_straight_quotes());
    }
    Err(message)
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
            "solve({n}, `A`)",
            "solve({n}, (char)66, std::string(\"C\"))",
        ] {
            assert_eq!(call(text).as_deref(), Ok(text));
        }
    }

    #[test]
    fn a_character_that_no_language_takes_is_named() {
        for (text, code) in [
            ("h({n}, ‘A’)", "U+2018"),
            ("h({n}, 'A’, 'B')", "U+2019"),
            ("h({n},\u{A0}1)", "U+00A0"),
            ("h（{n}）", "U+FF08"),
            ("h({n} – 1)", "U+2013"),
        ] {
            assert!(call(text).unwrap_err().contains(code), "{text}");
        }
    }

    #[test]
    fn other_mistakes_are_refused() {
        for text in [
            "h({n}, 'A'",
            "h({n}, 'A)",
            "h({n}))",
            "h({n},, 1)",
            "h({n} 'A')",
            "call hanoi",
            " ",
        ] {
            assert!(call(text).is_err(), "{text}");
        }
    }
}
