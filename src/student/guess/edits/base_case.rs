//! A test for no disks, at the top of a function that calls itself.

use super::candidates::{Candidate, Likelihood};
use super::place::Place;
use crate::i18n::{Translated, quotable, sentences};
use crate::solver::Bug;
use crate::student::lab::MistakeKind;
use crate::student::syntax::TokenKind;

sentences! {
    why_base_case(count: &str) { en("a test is needed here that ends the call when `{count}` is 0.") ko("`{count}` 값이 0이면 호출을 끝내는 조건이 여기에 필요합니다.") }
}

pub fn propose(header: Place<'_>) -> Vec<Candidate> {
    if !header.is_function_header() {
        return Vec::new();
    }
    let is_code = |place: &Place<'_>| {
        place.statement > header.statement
            && header.file.tokens[place.tokens().start].kind != TokenKind::Text
    };
    let (Some(count), Some(first)) = (header.count_name(), header.scope().find(is_code)) else {
        return Vec::new();
    };
    if !header.scope().any(Place::calls_recursion) {
        return Vec::new();
    }
    let returns_value = header
        .scope()
        .any(|place| place.first_word() == "return" && place.tokens().len() > 2);
    let values: &[&str] = if returns_value {
        &[" []", " 0", ""]
    } else {
        &[""]
    };
    let step = first
        .indentation()
        .strip_prefix(header.indentation())
        .unwrap_or("    ");
    // A test that is there already is more likely wrong than missing.
    let is_missing = !header.scope().any(Place::is_test);
    let base_case = |value: &&str| {
        let text = if header.is_python() {
            format!(
                "if {count} == 0:\n{}{step}return{value}",
                first.indentation()
            )
        } else {
            format!("if ({count} == 0) return{value};")
        };
        let likelihood = if is_missing {
            Likelihood::Classic
        } else {
            Likelihood::Rare
        };
        first
            .candidate(
                likelihood,
                Translated::new(|lang| lang.why_base_case(&quotable(count))),
                first.insert_before(&text),
            )
            .named(MistakeKind::Classic(Bug::NoBaseCase))
    };
    values.iter().map(base_case).collect()
}

#[test]
fn before_and_after() {
    use super::testing::*;
    assert_proposes(
        propose,
        "py",
        "def f(n, a, c, b):\n  f(n - 1, a, b, c)\n",
        "def f(n, a, c, b):\n  if n == 0:\n    return\n  f(n - 1, a, b, c)\n",
    );
    assert_proposes_nothing(propose, "py", "def f(n, a, c, b):\n  print(a, c)\n");
}
