//! A test that looks into a list, and lacks a bound on its index.

use itertools::Itertools;

use super::candidates::{Candidate, Likelihood};
use super::place::Place;

pub fn propose(place: Place<'_>) -> Vec<Candidate> {
    let file = place.file;
    let Some(test) = place.condition() else {
        return Vec::new();
    };
    let variables = place.variables();
    let is_index = |&token: &usize| {
        let by_pointer = file.word(token - 1) == "+" && file.word(token.wrapping_sub(4)) == "*";
        variables.contains(&file.word(token)) && (file.word(token - 1) == "[" || by_pointer)
    };
    let and = if place.is_python() { "and" } else { "&&" };
    let mut found: Vec<Candidate> = Vec::new();
    for index in test
        .clone()
        .filter(is_index)
        .map(|token| file.word(token))
        .unique()
    {
        let others = variables.iter().filter(|&&other| other != index);
        let by_variable =
            others.flat_map(|other| ["<", "<=", ">"].map(|sign| format!("{index} {sign} {other}")));
        let bounds = [format!("{index} >= 0"), format!("{index} > 0")]
            .into_iter()
            .chain(by_variable);
        found.extend(bounds.map(|bound| {
            place.rewritten(
                Likelihood::Possible,
                &test,
                &format!("{bound} {and} {}", place.text_of(&test)),
            )
        }));
    }
    found
}

#[test]
fn before_and_after() {
    use super::testing::*;
    assert_proposes(
        propose,
        "c",
        "int f(int i, int n) { while (a[i] < 5) i++; }",
        "int f(int i, int n) { while (i < n && a[i] < 5) i++; }",
    );
    assert_proposes_nothing(propose, "c", "int f(int i) { while (i < 5) i++; }");
}
