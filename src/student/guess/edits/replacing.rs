//! What the edits share that put one word in place of another. Their reason is the edit itself.

use super::candidates::{Candidate, Likelihood};
use super::own_call::Argument;
use super::place::Place;
use crate::i18n::{Translated, quotable, sentences};
use crate::student::syntax::{Token, TokenKind};

sentences! {
    why_replaced(old: &str, new: &str) { en("it needs `{new}` where it has `{old}`.") ko("`{old}` 대신 `{new}` 코드가 와야 합니다.") }
    why_exchanged(one: &str, other: &str) { en("`{one}` and `{other}` are in each other's places.") ko("`{one}` 자리와 `{other}` 자리가 뒤바뀌었습니다.") }
}

pub fn replacement(old: &str, new: &str) -> Translated {
    Translated::new(|lang| lang.why_replaced(&quotable(old), &quotable(new)))
}

pub fn exchange(one: &str, other: &str) -> Translated {
    Translated::new(|lang| lang.why_exchanged(&quotable(one), &quotable(other)))
}

pub fn replaced(place: Place<'_>, likelihood: Likelihood, token: &Token, new: &str) -> Candidate {
    let change = replacement(place.file.text_of(token), new);
    place.candidate(
        likelihood,
        change,
        vec![place.edit(token.span.clone(), new)],
    )
}

/// The tokens of the statement that are variables.
pub fn variable_tokens(place: Place<'_>) -> Vec<Token> {
    let variables = place.variables();
    let is_variable = |token: &Token| {
        token.kind == TokenKind::Name && variables.contains(&place.file.text_of(token))
    };
    place.all_tokens().into_iter().filter(is_variable).collect()
}

/// One peg for another is far likelier than a peg for the count.
pub fn likelihood_of_mixing(place: Place<'_>, one: &str, other: &str) -> Likelihood {
    let mut pegs = place.peg_names();
    // The spare peg may be worked out, and is then known by being passed as one.
    for other in place.scope() {
        let arguments = other
            .own_calls()
            .into_iter()
            .flat_map(|call| call.arguments);
        pegs.extend(
            arguments
                .filter(Argument::is_peg)
                .map(|peg| other.text_of(&peg.tokens)),
        );
    }
    let is_count = |name: &str| place.is_in_recursion && Some(name) == place.count_name();
    match (pegs.contains(&one), pegs.contains(&other)) {
        _ if is_count(one) || is_count(other) => Likelihood::Rare,
        (true, true) if !place.calls_recursion() => Likelihood::Common,
        _ => Likelihood::Possible,
    }
}

pub fn is_quoted_letter(text: &str) -> bool {
    matches!(text.as_bytes(), [b'"' | b'\'', letter, _] if letter.is_ascii_alphanumeric())
}
