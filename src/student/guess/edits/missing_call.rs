//! A copy of a function's only recursive call, with two of its pegs exchanged.

use itertools::Itertools;

use super::candidates::{Candidate, Likelihood};
use super::own_call::Argument;
use super::place::Place;
use crate::i18n::{Lang, Translated, sentences};
use crate::solver::Bug;
use crate::student::lab::MistakeKind;

sentences! {
    why_added_call() { en("a second recursive call is needed here.") ko("여기에 재귀 호출이 하나 더 필요합니다.") }
}

/// The copy is put no more than this many statements away.
const MAX_DISTANCE: usize = 4;

pub fn propose(place: Place<'_>) -> Vec<Candidate> {
    if !place.is_in_recursion || !place.is_simple() {
        return Vec::new();
    }
    // A call such as `hanoi(1, a, c, b)` stands for the move.
    let is_for_smaller_disks = |call: &Place<'_>| {
        let mut words = call.file.words(call.statement);
        call.count_name()
            .is_none_or(|count| words.any(|word| word == count))
    };
    let calls = place.scope().filter(is_for_smaller_disks);
    let is_only_call =
        is_for_smaller_disks(&place) && calls.flat_map(Place::recursive_calls).count() == 1;
    let Some(call) = place
        .own_calls()
        .into_iter()
        .find(|call| is_only_call && call.is_recursive)
    else {
        return Vec::new();
    };
    let pegs: Vec<Argument<'_>> = call
        .arguments
        .into_iter()
        .filter(Argument::is_peg)
        .collect();
    let copy = |(one, other): (usize, usize)| {
        let mut names: Vec<&str> = pegs.iter().map(|peg| peg.parameter).collect();
        names.swap(one, other);
        let mut text = place.text().to_owned();
        for (peg, name) in pegs.iter().zip(names).rev() {
            let span = place.file.span(&peg.tokens);
            text.replace_range(
                span.start - place.span().start..span.end - place.span().start,
                name,
            );
        }
        text
    };
    let is_just_before = |other: &Place<'_>| {
        other.is_simple()
            && other
                .following()
                .iter()
                .any(|later| later.statement == place.statement)
    };
    let mut found: Vec<Candidate> = Vec::new();
    for text in (0..pegs.len()).tuple_combinations().map(copy) {
        for later in place.following().into_iter().take(MAX_DISTANCE) {
            found.push(
                later
                    .candidate(
                        Likelihood::Classic,
                        Translated::new(Lang::why_added_call),
                        later.insert_after(&text),
                    )
                    .named(MistakeKind::Classic(Bug::NoSecondCall)),
            );
        }
        for earlier in place.scope().filter(is_just_before) {
            found.push(
                earlier
                    .candidate(
                        Likelihood::Classic,
                        Translated::new(Lang::why_added_call),
                        earlier.insert_before(&text),
                    )
                    .named(MistakeKind::NoFirstCall),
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
        "def f(n, a, c, b):\n  f(n - 1, a, b, c)\n  print(a, c)\n",
        "def f(n, a, c, b):\n  f(n - 1, a, b, c)\n  print(a, c)\n  f(n - 1, b, c, a)\n",
    );
    assert_proposes_nothing(
        propose,
        "py",
        "def f(n, a, c, b):\n  f(n - 1, a, b, c)\n  print(a, c)\n  f(n - 1, b, c, a)\n",
    );
}
