//! A value that is worked out, or printed, and not returned.

use super::candidates::{Candidate, Likelihood};
use super::expressions::ASSIGNMENTS;
use super::place::Place;
use crate::i18n::{Lang, Translated, sentences};
use crate::student::lab::MistakeKind;

sentences! {
    why_unreturned() { en("without `return`, this value does not reach the caller.") ko("`return` 문이 없으면 이 값은 호출한 곳으로 전달되지 않습니다.") }
}

const PRINTERS: [&str; 3] = ["print", "log", "println"];

pub fn propose(place: Place<'_>) -> Vec<Candidate> {
    let (file, tokens) = (place.file, place.tokens());
    let is_expression = place.is_simple()
        && place.function().is_some()
        && ![
            "return", "yield", "break", "continue", "pass", "global", "raise", "throw", ";",
        ]
        .contains(&place.first_word())
        && !place
            .outermost(tokens.clone())
            .any(|token| ASSIGNMENTS.contains(&file.word(token)));
    if !is_expression {
        return Vec::new();
    }
    let start = place.span().start;
    let printer = file
        .calls_in(place.statement)
        .next()
        .filter(|&name| PRINTERS.contains(&file.word(name)));
    let edit = match printer.map(|name| (file.items(name + 1), file.closing(name + 1))) {
        Some(([value], Some(close))) => place.edit(
            start..file.tokens[close].span.end,
            format!("return {}", place.text_of(value)),
        ),
        _ => place.edit(start..start, "return "),
    };
    let likelihood = if place.calls_recursion() {
        Likelihood::Classic
    } else {
        Likelihood::Possible
    };
    vec![
        place
            .candidate(
                likelihood,
                Translated::new(Lang::why_unreturned),
                vec![edit],
            )
            .named(MistakeKind::Slip),
    ]
}

#[test]
fn before_and_after() {
    use super::testing::*;
    assert_proposes(
        propose,
        "py",
        "def f(n):\n  n * f(n - 1)",
        "def f(n):\n  return n * f(n - 1)",
    );
    assert_proposes(
        propose,
        "js",
        "function f(n) { console.log(n + 1); }",
        "function f(n) { return n + 1; }",
    );
    assert_proposes_nothing(propose, "py", "def f(n):\n  x = f(n - 1)");
}
