//! A count that lacks its `+ 1` or its `- 1`.

use std::ops::Range;

use super::candidates::{Candidate, Likelihood};
use super::place::Place;
use super::replacing::replacement;
use crate::student::lab::MistakeKind;

pub fn propose(place: Place<'_>) -> Vec<Candidate> {
    let file = place.file;
    let tokens = place.tokens();
    let end = tokens.end - usize::from(file.word(tokens.end - 1) == ";");
    let after_keyword = (place.first_word() == "return").then_some(tokens.start + 1..end);
    let after_sign = tokens
        .clone()
        .find(|&token| file.word(token) == "=")
        .map(|sign| sign + 1..end);
    let arguments = file
        .calls_in(place.statement)
        .flat_map(|name| file.items(name + 1))
        .cloned();
    // `cout << (1 << n)` has its value in brackets.
    let bracketed = tokens
        .clone()
        .filter(|&open| file.word(open) == "(" && file.word(open.wrapping_sub(1)) == "<<");
    let bracketed = bracketed.filter_map(|open| Some(open..file.closing(open)? + 1));
    let is_arithmetic = |value: &Range<usize>| {
        let has = |words: &[&str]| value.clone().any(|token| words.contains(&file.word(token)));
        let calls_recursion = place
            .recursive_calls()
            .iter()
            .any(|name| value.contains(name));
        !value.is_empty()
            && (has(&["**", "*", "<<", "pow"]) || (calls_recursion && !place.has_text(value)))
    };
    let values = after_keyword
        .into_iter()
        .chain(after_sign)
        .chain(arguments)
        .chain(bracketed);
    let mut found: Vec<Candidate> = Vec::new();
    for value in values.filter(|value| place.is_simple() && is_arithmetic(value)) {
        let old = place.text_of(&value);
        // A shift is worked out after a sum.
        let is_bare_shift =
            value.clone().any(|token| file.word(token) == "<<") && !old.starts_with('(');
        let kept = if is_bare_shift {
            format!("({old})")
        } else {
            old.to_owned()
        };
        for new in ["-", "+"].map(|sign| format!("{kept} {sign} 1")) {
            let edits = vec![place.edit(file.span(&value), new.clone())];
            found.push(
                place
                    .candidate(Likelihood::Common, replacement(old, &new), edits)
                    .named(MistakeKind::Count),
            );
        }
    }
    found
}

#[test]
fn before_and_after() {
    use super::testing::*;
    assert_proposes(propose, "py", "print(2 ** n)", "print(2 ** n - 1)");
    assert_proposes(
        propose,
        "c",
        "int f() { return 1 << n; }",
        "int f() { return (1 << n) - 1; }",
    );
    assert_proposes(
        propose,
        "py",
        "def f(n):\n  return f(n - 1) + f(n - 1)",
        "def f(n):\n  return f(n - 1) + f(n - 1) + 1",
    );
    assert_proposes_nothing(propose, "py", "print(n)");
}
