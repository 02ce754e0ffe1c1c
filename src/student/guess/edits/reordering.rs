//! A statement moved down, a later one brought up, or the two exchanged.

use super::candidates::{Candidate, Likelihood};
use super::place::Place;
use crate::i18n::{Lang, Translated, sentences};
use crate::solver::Bug;
use crate::student::lab::MistakeKind;
use crate::student::syntax::Edit;

sentences! {
    why_order() { en("these lines run in the wrong order.") ko("줄의 실행 순서가 틀렸습니다.") }
    why_move_out_of_place() { en("the statement that names two pegs must run between the two recursive calls.") ko("두 기둥을 쓰는 문장은 두 재귀 호출 사이에서 실행되어야 합니다.") }
}

/// A statement is moved past no more than this many others.
const MAX_DISTANCE: usize = 4;

pub fn propose(place: Place<'_>) -> Vec<Candidate> {
    if !place.may_be_rearranged() || !place.is_simple() {
        return Vec::new();
    }
    let run: Vec<Place<'_>> = [place]
        .into_iter()
        .chain(place.following())
        .take(MAX_DISTANCE + 1)
        .collect();
    let calls_before = place
        .scope()
        .filter(|other| other.statement < place.statement && other.calls_recursion())
        .count();
    let mut found: Vec<Candidate> = Vec::new();
    for last in 1..run.len() {
        let statements = &run[..=last];
        let [mut down, mut up, mut exchanged] = [(); 3].map(|()| statements.to_vec());
        down.rotate_left(1);
        up.rotate_right(1);
        exchanged.swap(0, last);

        let is_move =
            |statement: Place<'_>| !place.clues.has_own_case && statement.looks_like_a_move();
        let out_of_place = |bug: Bug| {
            (
                Likelihood::Classic,
                Translated::new(Lang::why_move_out_of_place),
                MistakeKind::Classic(bug),
            )
        };
        let other = (
            Likelihood::Possible,
            Translated::new(Lang::why_order),
            MistakeKind::Other,
        );
        let kinds = [
            if is_move(place)
                && run[last].calls_recursion()
                && calls_before == 0
                && !run[last - 1].calls_recursion()
            {
                out_of_place(Bug::MoveFirst)
            } else {
                other.clone()
            },
            if is_move(run[last]) && place.calls_recursion() && calls_before == 1 {
                out_of_place(Bug::MoveLast)
            } else {
                other.clone()
            },
            if place.calls_recursion() && run[last].calls_recursion() {
                (
                    Likelihood::Classic,
                    Translated::new(Lang::why_order),
                    MistakeKind::Classic(Bug::CallsExchanged),
                )
            } else {
                other
            },
        ];
        for (order, (likelihood, change, mistake)) in [down, up, exchanged].iter().zip(kinds) {
            found.push(
                place
                    .candidate(likelihood, change, reordered(statements, order))
                    .named(mistake),
            );
        }
    }
    found
}

/// Puts the texts of some statements in another order.
fn reordered(statements: &[Place<'_>], order: &[Place<'_>]) -> Vec<Edit> {
    statements
        .iter()
        .zip(order)
        .map(|(old, new)| old.edit(old.span(), new.text()))
        .collect()
}

#[test]
fn before_and_after() {
    use super::testing::*;
    assert_proposes(
        propose,
        "py",
        "def f(n, a, c, b):\n  f(n - 1, a, b, c)\n  f(n - 1, b, c, a)\n  print(a, c)\n",
        "def f(n, a, c, b):\n  f(n - 1, a, b, c)\n  print(a, c)\n  f(n - 1, b, c, a)\n",
    );
    assert_proposes_nothing(propose, "py", "g()\nh()");
}
