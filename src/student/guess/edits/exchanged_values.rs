//! Two whole arguments, or the two sides of a sum, in each other's places.

use itertools::Itertools;

use super::candidates::{Candidate, Likelihood};
use super::place::Place;
use super::replacing::exchange;

pub fn propose(place: Place<'_>) -> Vec<Candidate> {
    let file = place.file;
    let calls = file
        .calls_in(place.statement)
        .filter(|_| !place.is_function_header());
    let arguments = calls.map(|name| file.items(name + 1).to_vec());
    let terms = place
        .values()
        .into_iter()
        .map(|value| place.split(&value, &["+", "-", "/"]));
    let pairs = arguments
        .chain(terms)
        .flat_map(|parts| parts.into_iter().tuple_combinations());
    let exchanged = |(one, other)| {
        let texts = [place.text_of(&one), place.text_of(&other)];
        let edits = vec![
            place.edit(file.span(&one), texts[1]),
            place.edit(file.span(&other), texts[0]),
        ];
        let likelihood = if place.calls_recursion() {
            Likelihood::Common
        } else {
            Likelihood::Rare
        };
        place.candidate(likelihood, exchange(texts[0], texts[1]), edits)
    };
    pairs.map(exchanged).collect()
}

#[test]
fn before_and_after() {
    use super::testing::*;
    assert_proposes(propose, "py", "gcd(a % b, b)", "gcd(b, a % b)");
    assert_proposes(propose, "py", "x = s[0] + f(s[1:])", "x = f(s[1:]) + s[0]");
    assert_proposes_nothing(propose, "py", "f(a)");
}
