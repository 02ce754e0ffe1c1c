//! Numbers that are out by one, other pegs' letters, and other operators.

use super::candidates::{Candidate, Likelihood};
use super::place::Place;
use super::replacing::{is_quoted_letter, replaced, replacement};
use crate::student::syntax::TokenKind;

/// Each word with another that may have been meant.
const OTHER_WORDS: [(&str, &str); 21] = [
    ("+", "-"),
    ("-", "+"),
    ("*", "**"),
    ("^", "**"),
    ("--", "++"),
    ("-=", "+="),
    (">>", "<<"),
    ("=", "+="),
    ("+=", "="),
    ("&&", "||"),
    ("||", "&&"),
    ("and", "or"),
    ("or", "and"),
    ("while", "if"),
    ("pass", "return"),
    ("append", "extend"),
    ("extend", "append"),
    ("add", "addAll"),
    ("shift", "pop"),
    ("unshift", "push"),
    ("peek", "pop"),
];

pub fn propose(place: Place<'_>) -> Vec<Candidate> {
    if place.is_function_header() {
        return Vec::new();
    }
    let tokens = place.all_tokens();
    let mut found: Vec<Candidate> = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        let text = place.file.text_of(token);
        let word = |at: usize| tokens.get(at).map_or("", |token| place.file.text_of(token));
        if let Ok(number) = text.parse::<u32>() {
            let is_term = ["+", "-"].contains(&word(index.wrapping_sub(1)))
                && index >= 2
                && ![",", "(", "[", "="].contains(&word(index - 2));
            if number == 1 && is_term {
                let term = tokens[index - 2].span.end..token.span.end;
                let change = replacement(
                    &place.file.text[tokens[index - 2].span.start..term.end],
                    word(index - 2),
                );
                found.push(place.candidate(Likelihood::Common, change, vec![place.edit(term, "")]));
            }
            let neighbours = [
                number.checked_sub(1).filter(|&less| less > 0 || !is_term),
                number.checked_add(1),
            ];
            let is_step = word(index.wrapping_sub(1)) == "+=";
            let likelihood = if is_step && number != 1 {
                Likelihood::Common
            } else {
                Likelihood::Possible
            };
            found.extend(
                neighbours
                    .into_iter()
                    .flatten()
                    .map(|other| replaced(place, likelihood, token, &other.to_string())),
            );
        }
        if is_quoted_letter(text) && place.calls_recursion() {
            let letters = if text.contains(char::is_lowercase) {
                ['a', 'b', 'c']
            } else {
                ['A', 'B', 'C']
            };
            let others = letters.map(|letter| format!("{0}{letter}{0}", &text[..1]));
            found.extend(
                others
                    .iter()
                    .map(|other| replaced(place, Likelihood::Possible, token, other)),
            );
        }
        // Most plus signs only join pieces of text.
        let joins_text = text == "+"
            && tokens.iter().any(|token| token.kind == TokenKind::Text)
            && word(index + 1) != "1";
        let others = OTHER_WORDS
            .iter()
            .filter(|&&(own, _)| own == text && !joins_text);
        let likelihood = if text == "while" && place.is_in_recursion {
            Likelihood::Classic
        } else {
            Likelihood::Possible
        };
        found.extend(others.map(|(_, other)| replaced(place, likelihood, token, other)));
    }
    found
}

#[test]
fn before_and_after() {
    use super::testing::*;
    assert_proposes(propose, "py", "print(k - 1)", "print(k)");
    assert_proposes(propose, "py", "print(2 ^ n)", "print(2 ** n)");
    assert_proposes_nothing(propose, "py", "print(\"a\" + b)");
}
