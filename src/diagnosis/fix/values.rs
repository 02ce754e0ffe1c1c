//! Edits of one name, constant or operator.

use itertools::Itertools;

use super::candidates::{Candidate, Likelihood};
use super::place::Place;
use super::{Change, MistakeKind};
use crate::runner::source::{Token, TokenKind};
use crate::solver::Bug;

const COMPARISONS: [&str; 6] = ["==", "!=", "<", "<=", ">", ">="];
/// Comparisons that are easily taken for each other.
const NEAR_COMPARISONS: [[&str; 2]; 5] = [
    ["<", "<="],
    [">", ">="],
    ["==", "!="],
    ["===", "!=="],
    ["<", ">"],
];
/// Each word with another that may have been meant.
const OTHER_WORDS: [(&str, &str); 18] = [
    ("+", "-"),
    ("-", "+"),
    ("*", "**"),
    ("^", "**"),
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
        return exchanged_names(place);
    }
    [
        tests(place),
        exchanged_names(place),
        other_names(place),
        constants(place),
    ]
    .concat()
}

fn replaced(place: Place<'_>, likelihood: Likelihood, token: &Token, new: &str) -> Candidate {
    let change = Change::Replaced {
        old: place.file.text_of(token).to_owned(),
        new: new.to_owned(),
    };
    place.candidate(
        likelihood,
        change,
        vec![place.edit(token.span.clone(), new)],
    )
}

/// Another comparison or another number, in a test such as `n == 1`.
fn tests(place: Place<'_>) -> Vec<Candidate> {
    let file = place.file;
    let is_comparison = |&token: &usize| {
        let word = file.word(token);
        let is_bracket = ["<", ">"].contains(&word)
            && !place.is_test()
            && !file
                .words(place.statement)
                .any(|word| ["?", "if", "for"].contains(&word));
        token > place.tokens().start
            && token + 1 < place.tokens().end
            && !is_bracket
            && NEAR_COMPARISONS.as_flattened().contains(&word)
    };
    let mut found: Vec<Candidate> = Vec::new();
    for token in place.tokens().filter(is_comparison) {
        let [left, sign, right] = [token - 1, token, token + 1].map(|token| file.word(token));
        let is_base_test = place.is_in_recursion
            && Some(left) == place.count_name()
            && right.parse::<u32>().is_ok();
        let signs = COMPARISONS
            .into_iter()
            .filter(|other| !sign.starts_with(other) || other.len() == 1)
            .chain(["===", "!=="].into_iter().filter(|_| sign.len() == 3));
        let numbers = if is_base_test {
            vec![right, "0", "1"]
        } else {
            vec![right]
        };
        for (new_sign, number) in signs.chain([sign]).cartesian_product(numbers).unique() {
            let is_near = NEAR_COMPARISONS
                .iter()
                .any(|pair| pair.contains(&sign) && pair.contains(&new_sign));
            let likelihood = match (new_sign == sign, number == right) {
                (true, true) => continue,
                (true, false) => Likelihood::Classic,
                (false, true) if is_near && is_base_test => Likelihood::Classic,
                (false, true) => Likelihood::Possible,
                (false, false) => Likelihood::Rare,
            };
            let mistake = match (
                sign == new_sign && !["<", ">="].contains(&sign),
                right,
                number,
            ) {
                _ if !is_base_test => MistakeKind::Other,
                (true, "1", "0") => MistakeKind::Classic(Bug::BaseWithoutMove),
                (true, "0", "1") => MistakeKind::Classic(Bug::MoveAtZero),
                _ => MistakeKind::BaseTest,
            };
            let change = if is_base_test {
                Change::Test {
                    old: format!("{left} {sign} {right}"),
                    new: format!("{left} {new_sign} {number}"),
                }
            } else {
                Change::Replaced {
                    old: sign.to_owned(),
                    new: new_sign.to_owned(),
                }
            };
            let edits = vec![
                place.replace_token(token, new_sign),
                place.replace_token(token + 1, number),
            ];
            found.push(place.candidate(likelihood, change, edits).named(mistake));
        }
    }
    found
}

/// The tokens of the statement that are variables.
fn variable_tokens(place: Place<'_>) -> Vec<Token> {
    let variables = place.variables();
    let is_variable = |token: &Token| {
        token.kind == TokenKind::Name && variables.contains(&place.file.text_of(token))
    };
    place.all_tokens().into_iter().filter(is_variable).collect()
}

/// One peg for another is far likelier than a peg for the count.
fn likelihood_of_mixing(place: Place<'_>, one: &str, other: &str) -> Likelihood {
    let pegs = place.peg_names();
    let is_count = |name: &str| place.is_in_recursion && Some(name) == place.count_name();
    match (pegs.contains(&one), pegs.contains(&other)) {
        _ if is_count(one) || is_count(other) => Likelihood::Rare,
        (true, true) if !place.calls_recursion() => Likelihood::Common,
        _ => Likelihood::Possible,
    }
}

fn exchanged_names(place: Place<'_>) -> Vec<Candidate> {
    let exchange = |(first, second): (&Token, &Token)| {
        let [one, other] = [first, second].map(|token| place.file.text_of(token));
        let edits = vec![
            place.edit(first.span.clone(), other),
            place.edit(second.span.clone(), one),
        ];
        // The student chose the parameters' order first, so the other lines are tried
        // before it.
        let likelihood = likelihood_of_mixing(place, one, other);
        let likelihood = if place.is_function_header() && likelihood == Likelihood::Common {
            Likelihood::Possible
        } else {
            likelihood
        };
        (one != other).then(|| {
            place.candidate(
                likelihood,
                Change::Exchanged(one.to_owned(), other.to_owned()),
                edits,
            )
        })
    };
    variable_tokens(place)
        .iter()
        .tuple_combinations()
        .filter_map(exchange)
        .collect()
}

fn other_names(place: Place<'_>) -> Vec<Candidate> {
    let variables = place.variables();
    let mut found: Vec<Candidate> = Vec::new();
    for token in variable_tokens(place) {
        let name = place.file.text_of(&token);
        let others = variables.iter().filter(|&&other| other != name);
        found.extend(others.map(|other| {
            replaced(
                place,
                likelihood_of_mixing(place, name, other),
                &token,
                other,
            )
        }));
        if Some(name) == place.count_name() && place.is_simple() {
            found.extend(["+", "-"].map(|sign| {
                replaced(
                    place,
                    Likelihood::Rare,
                    &token,
                    &format!("({name} {sign} 1)"),
                )
            }));
        }
    }
    for token in place.all_tokens() {
        let text = place.file.text_of(&token);
        // A constant may stand where the parameter should.
        let meant: Vec<&str> = match token.kind {
            _ if !place.is_in_recursion => continue,
            TokenKind::Number if place.looks_like_a_move() => place
                .count_name()
                .into_iter()
                .chain(place.peg_names())
                .collect(),
            TokenKind::Text if is_quoted_letter(text) => place.peg_names(),
            _ => continue,
        };
        found.extend(
            meant
                .into_iter()
                .map(|name| replaced(place, Likelihood::Possible, &token, name)),
        );
    }
    found
}

fn is_quoted_letter(text: &str) -> bool {
    matches!(text.as_bytes(), [b'"' | b'\'', letter, _] if letter.is_ascii_alphanumeric())
}

/// Numbers that are out by one, other pegs' letters, and other operators.
pub fn constants(place: Place<'_>) -> Vec<Candidate> {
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
                let change = Change::Replaced {
                    old: place.file.text[tokens[index - 2].span.start..term.end].to_owned(),
                    new: word(index - 2).to_owned(),
                };
                found.push(place.candidate(
                    Likelihood::Possible,
                    change,
                    vec![place.edit(term, "")],
                ));
            }
            let neighbours = [
                number.checked_sub(1).filter(|&less| less > 0 || !is_term),
                number.checked_add(1),
            ];
            found.extend(
                neighbours
                    .into_iter()
                    .flatten()
                    .map(|other| replaced(place, Likelihood::Possible, token, &other.to_string())),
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
        found.extend(others.map(|(_, other)| replaced(place, Likelihood::Possible, token, other)));
    }
    found
}
