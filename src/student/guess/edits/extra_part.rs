//! A part that should not be there: a term, a part of a test, an only argument, or a call around a value.

use std::ops::Range;

use super::candidates::{Candidate, Likelihood};
use super::expressions::JOINERS;
use super::operator::SIGNS;
use super::place::Place;

pub fn propose(place: Place<'_>) -> Vec<Candidate> {
    let file = place.file;
    let sums = place.values().into_iter().map(|value| (value, &SIGNS[..]));
    let tests = place.condition().map(|test| (test, &JOINERS[..]));
    let mut found: Vec<Candidate> = sums
        .chain(tests)
        .flat_map(|(whole, signs)| without_each(place, &whole, signs))
        .collect();
    for name in file
        .calls_in(place.statement)
        .filter(|_| !place.is_function_header())
    {
        if let ([only], Some(close)) = (file.items(name + 1), file.closing(name + 1)) {
            let is_method = file.word(name.wrapping_sub(1)) == ".";
            let shorter = if is_method {
                format!("{}()", file.word(name))
            } else {
                place.text_of(only).to_owned()
            };
            found.extend(
                (name > place.tokens().start)
                    .then(|| place.rewritten(Likelihood::Possible, &(name..close + 1), &shorter)),
            );
        }
    }
    found
}

fn without_each(place: Place<'_>, whole: &Range<usize>, signs: &[&str]) -> Vec<Candidate> {
    let parts = place.split(whole, signs);
    let span = place.file.span(whole);
    let without = |index: usize| {
        // The first part goes with the sign after it, and any other with the sign before it.
        let cut = match index {
            0 => span.start..place.file.span(&parts[1]).start,
            _ => place.file.span(&parts[index - 1]).end..place.file.span(&parts[index]).end,
        };
        let text = &place.file.text;
        place.rewritten(
            Likelihood::Common,
            whole,
            &[&text[span.start..cut.start], &text[cut.end..span.end]].concat(),
        )
    };
    (0..parts.len())
        .filter(|_| parts.len() > 1)
        .map(without)
        .collect()
}

#[test]
fn before_and_after() {
    use super::testing::*;
    assert_proposes(propose, "py", "x = 1 + f(a)", "x = f(a)");
    assert_proposes(propose, "py", "x = 1 + f(a)", "x = 1 + a");
    assert_proposes(propose, "py", "c.append(a.pop(0))", "c.append(a.pop())");
    assert_proposes(
        propose,
        "js",
        "while (a < b && c) f();",
        "while (a < b) f();",
    );
    assert_proposes_nothing(propose, "py", "print(a)");
}
