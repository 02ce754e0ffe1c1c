//! A `return` at the end of a base case.

use super::candidates::{Candidate, Likelihood};
use super::place::Place;
use crate::i18n::{Lang, Translated, sentences};
use crate::solver::Bug;
use crate::student::lab::MistakeKind;
use crate::student::syntax::StatementKind;

sentences! {
    why_added_return() { en("without a `return` here, the lines after this block run too.") ko("여기에 `return` 문이 없으면 이 블록 뒤의 줄까지 실행됩니다.") }
}

pub fn propose(test: Place<'_>) -> Vec<Candidate> {
    if !test.is_in_recursion {
        return Vec::new();
    }
    let Some(last) = test
        .base_block()
        .pop()
        .filter(|last| last.first_word() != "return")
    else {
        return Vec::new();
    };
    let after = std::iter::successors(last.next(), |place| place.next())
        .find(|place| place.kind() != StatementKind::Close);
    if after.is_some_and(|after| ["else", "elif"].contains(&after.first_word())) {
        return Vec::new();
    }
    let edits = last.insert_after(&format!("return{}", test.semicolon()));
    vec![
        last.candidate(
            Likelihood::Classic,
            Translated::new(Lang::why_added_return),
            edits,
        )
        .named(MistakeKind::Classic(Bug::NoReturn)),
    ]
}

#[test]
fn before_and_after() {
    use super::testing::*;
    assert_proposes(
        propose,
        "py",
        "def f(n, a, c, b):\n  if n == 1:\n    print(a, c)\n  f(n - 1, a, b, c)\n",
        "def f(n, a, c, b):\n  if n == 1:\n    print(a, c)\n    return\n  f(n - 1, a, b, c)\n",
    );
    assert_proposes_nothing(
        propose,
        "py",
        "def f(n, a, c, b):\n  if n == 1:\n    print(a, c)\n  else:\n    f(n - 1, a, b, c)\n",
    );
}
