//! One variable for another, or for a constant.

use super::candidates::{Candidate, Likelihood};
use super::place::Place;
use super::replacing::{is_quoted_letter, likelihood_of_mixing, replaced, variable_tokens};
use crate::student::syntax::TokenKind;

pub fn propose(place: Place<'_>) -> Vec<Candidate> {
    if place.is_function_header() {
        return Vec::new();
    }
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
            TokenKind::Number if place.clues.has_own_case => {
                found.extend(
                    variables
                        .iter()
                        .map(|name| replaced(place, Likelihood::Rare, &token, name)),
                );
                continue;
            }
            _ if !place.is_in_recursion => continue,
            TokenKind::Number if place.looks_like_a_move() => place
                .count_name()
                .into_iter()
                .chain(place.peg_names())
                .collect(),
            // A variable of the file's may stand there too.
            TokenKind::Name
                if place.looks_like_a_move()
                    && !variables.contains(&text)
                    && !place.is_called(&token) =>
            {
                Vec::from_iter(place.count_name())
            }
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

#[test]
fn before_and_after() {
    use super::testing::*;
    assert_proposes(
        propose,
        "py",
        "def f(n, a, c, b):\n  print(a, b)\n",
        "def f(n, a, c, b):\n  print(a, c)\n",
    );
    assert_proposes(
        propose,
        "py",
        "def f(n, a, c, b):\n  print(total, a, c)\n  f(n - 1, a, b, c)\n",
        "def f(n, a, c, b):\n  print(n, a, c)\n  f(n - 1, a, b, c)\n",
    );
    assert_proposes_nothing(propose, "py", "print(x, y)");
}
