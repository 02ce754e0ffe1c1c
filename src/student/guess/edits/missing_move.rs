//! A move in the base case or between the two calls: a copy of the function's
//! own, or a call of a helper that nothing calls.

use itertools::Itertools;

use super::candidates::{Candidate, Likelihood};
use super::place::Place;
use crate::i18n::{Translated, quotable, sentences};
use crate::solver::Bug;
use crate::student::lab::MistakeKind;

sentences! {
    why_added_move(statement: &str) { en("`{statement}` must run here.") ko("여기서 `{statement}` 문장을 실행해야 합니다.") }
}

pub fn propose(place: Place<'_>) -> Vec<Candidate> {
    let block = place.base_block();
    let lacks_move = block
        .first()
        .filter(|_| !block.iter().any(|inner| inner.looks_like_a_move()));
    let is_before_call = place
        .following()
        .first()
        .is_some_and(|next| next.calls_recursion());
    let added = |text: &str| {
        let reason = Translated::new(|lang| lang.why_added_move(&quotable(text)));
        if let Some(first) = lacks_move {
            let candidate = first.candidate(Likelihood::Common, reason, first.insert_before(text));
            return Some(candidate.named(MistakeKind::Classic(Bug::BaseWithoutMove)));
        }
        let candidate = place.candidate(Likelihood::Common, reason, place.insert_after(text));
        (place.is_simple() && place.calls_recursion() && is_before_call)
            .then(|| candidate.named(MistakeKind::Other))
    };
    let moves = place
        .scope()
        .filter(|other| place.is_in_recursion && other.looks_like_a_move());
    let texts = moves
        .map(|other| other.text().to_owned())
        .chain(helper_calls(place));
    texts.unique().filter_map(|text| added(&text)).collect()
}

fn helper_calls(place: Place<'_>) -> Vec<String> {
    let file = place.file;
    let calls = (0..file.statements.len()).flat_map(|statement| file.calls_in(statement));
    let called: Vec<&str> = calls.map(|name| file.word(name)).collect();
    let ending = if place.is_python() { "" } else { ";" };
    let mut found: Vec<String> = Vec::new();
    for helper in file.functions.iter().filter(|_| place.is_in_recursion) {
        let count = match helper.parameters.len() {
            _ if called.contains(&helper.name.as_str()) => continue,
            2 => None,
            3 => place.count_name(),
            _ => continue,
        };
        for pegs in place.peg_names().into_iter().permutations(2) {
            let arguments = count.into_iter().chain(pegs).join(", ");
            found.push(format!("{}({arguments}){ending}", helper.name));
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
        "def f(n, a, c, b):\n  if n == 1:\n    return\n  f(n - 1, a, b, c)\n  print(a, c)\n",
        "def f(n, a, c, b):\n  if n == 1:\n    print(a, c)\n    return\n  f(n - 1, a, b, c)\n  print(a, c)\n",
    );
    assert_proposes(
        propose,
        "py",
        "def g(x, y):\n  print(x, y)\ndef f(n, a, c, b):\n  f(n - 1, a, b, c)\n  f(n - 1, b, c, a)\n",
        "def g(x, y):\n  print(x, y)\ndef f(n, a, c, b):\n  f(n - 1, a, b, c)\n  g(a, c)\n  f(n - 1, b, c, a)\n",
    );
    assert_proposes_nothing(
        propose,
        "py",
        "def f(n, a, c, b):\n  f(n - 1, a, b, c)\n  print(a, c)\n  f(n - 1, b, c, a)\n",
    );
}
