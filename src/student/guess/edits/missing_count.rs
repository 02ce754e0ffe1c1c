//! A move that is not counted.

use itertools::Itertools;

use super::candidates::{Candidate, Likelihood};
use super::place::Place;
use crate::i18n::{Translated, quotable, sentences};
use crate::student::lab::MistakeKind;

sentences! {
    why_added_count(statement: &str) { en("`{statement}` must run here too.") ko("여기서도 `{statement}` 문장을 실행해야 합니다.") }
}

pub fn propose(place: Place<'_>) -> Vec<Candidate> {
    let is_beside = |other: Option<Place<'_>>| other.is_some_and(is_counting);
    if !place.looks_like_a_move() || is_beside(place.next()) || is_beside(place.previous()) {
        return Vec::new();
    }
    let added = |text: &str| {
        let reason = Translated::new(|lang| lang.why_added_count(&quotable(text)));
        place
            .candidate(Likelihood::Classic, reason, place.insert_after(text))
            .named(MistakeKind::Count)
    };
    place
        .scope()
        .filter(|&other| is_counting(other))
        .map(Place::text)
        .unique()
        .map(added)
        .collect()
}

/// `count += 1`, `count++` or `count = count + 1`.
fn is_counting(place: Place<'_>) -> bool {
    let text = place.text().replace([' ', ';'], "");
    place.is_simple()
        && !place.calls_recursion()
        && (text.contains("++") || text.ends_with("+=1") || text.ends_with("+1"))
}

#[test]
fn before_and_after() {
    use super::testing::*;
    assert_proposes(
        propose,
        "py",
        "def f(n, a, c, b):\n  if n == 1:\n    print(a, c)\n    return\n  k += 1\n  f(n - 1, a, b, c)\n",
        "def f(n, a, c, b):\n  if n == 1:\n    print(a, c)\n    k += 1\n    return\n  k += 1\n  f(n - 1, a, b, c)\n",
    );
    assert_proposes_nothing(
        propose,
        "py",
        "def f(n, a, c, b):\n  print(a, c)\n  k += 1\n",
    );
}
