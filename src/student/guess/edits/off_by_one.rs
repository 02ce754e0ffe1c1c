//! A value that lacks a term: most often `+ 1` or `- 1`, and sometimes a variable.

use super::candidates::{Candidate, Likelihood};
use super::expressions::COMPARISONS;
use super::place::Place;
use crate::student::syntax::TokenKind;

pub fn propose(place: Place<'_>) -> Vec<Candidate> {
    let file = place.file;
    let mut found: Vec<Candidate> = Vec::new();
    for value in place
        .values()
        .into_iter()
        .filter(|value| !place.has_text(value))
    {
        let old = place.text_of(&value);
        // Other edits change a number that is there already, and the other side of a comparison.
        let is_left_side = COMPARISONS.contains(&file.word(value.end));
        let likelihood = if is_left_side {
            Likelihood::Rare
        } else {
            Likelihood::Common
        };
        if file.tokens[value.end - 1].kind != TokenKind::Number
            || place.split(&value, &["*", "/", "//", "%"]).len() > 1
        {
            found.extend(
                ["+", "-"]
                    .map(|sign| place.rewritten(likelihood, &value, &format!("{old} {sign} 1"))),
            );
        }
        let is_passed_on = place.calls_recursion() || place.first_word() == "return";
        let is_whole_result = file.word(value.start - 1) == "return";
        for name in place
            .variables()
            .into_iter()
            .filter(|&name| is_passed_on && name != old)
        {
            let mut sums = vec![format!("{old} - {name}"), format!("{old} + {name}")];
            if is_whole_result {
                sums.extend([format!("{name} + {old}"), format!("{name} * {old}")]);
            }
            found.extend(
                sums.iter()
                    .map(|sum| place.rewritten(Likelihood::Rare, &value, sum)),
            );
        }
    }
    found
}

#[test]
fn before_and_after() {
    use super::testing::*;
    assert_proposes(
        propose,
        "py",
        "f(xs, middle, high)",
        "f(xs, middle + 1, high)",
    );
    assert_proposes(
        propose,
        "c",
        "int f() { for (i = 0; i < n; i++) ; }",
        "int f() { for (i = 0; i < n - 1; i++) ; }",
    );
    assert_proposes(
        propose,
        "py",
        "def f(k, m):\n  return f(k, 2)",
        "def f(k, m):\n  return f(k - m, 2)",
    );
    assert_proposes_nothing(propose, "py", "x = 'a'");
}
