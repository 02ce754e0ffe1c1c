//! Two variables of one statement in each other's places.

use itertools::Itertools;

use super::candidates::{Candidate, Likelihood};
use super::place::Place;
use super::replacing::{exchange, likelihood_of_mixing, variable_tokens};
use crate::student::syntax::Token;

pub fn propose(place: Place<'_>) -> Vec<Candidate> {
    let exchanged = |(first, second): (&Token, &Token)| {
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
        (one != other).then(|| place.candidate(likelihood, exchange(one, other), edits))
    };
    variable_tokens(place)
        .iter()
        .tuple_combinations()
        .filter_map(exchanged)
        .collect()
}

#[test]
fn before_and_after() {
    use super::testing::*;
    assert_proposes(
        propose,
        "py",
        "def f(n, a, c, b):\n  print(c, a)\n",
        "def f(n, a, c, b):\n  print(a, c)\n",
    );
    assert_proposes_nothing(propose, "py", "print(x, y)");
}
