//! A statement that runs when it should not: it lacks an `else` or a `break`, or is on the wrong
//! side of a closing brace.

use super::candidates::{Candidate, Likelihood};
use super::place::Place;
use crate::i18n::{Lang, Translated, sentences};
use crate::student::syntax::{Edit, StatementKind};

sentences! {
    why_else() { en("without `else`, this runs even when the test before it holds.") ko("`else` 문이 없으면 앞의 조건이 참일 때도 실행됩니다.") }
    why_break() { en("without a `break` here, the loop goes on.") ko("여기에 `break` 문이 없으면 반복이 계속됩니다.") }
    why_block() { en("it is on the wrong side of a closing brace.") ko("닫는 중괄호의 반대쪽에 있어야 합니다.") }
}

pub fn propose(place: Place<'_>) -> Vec<Candidate> {
    let ways = [
        (missing_else(place), Lang::why_else as fn(Lang) -> String),
        (next_in_braces(place), Lang::why_braces),
        (missing_break(place), Lang::why_break),
        (across_brace(place, place.next()), Lang::why_block),
        (across_brace(place, place.previous()), Lang::why_block),
    ];
    let found = ways
        .into_iter()
        .filter(|_| place.function().is_some() && !place.is_function_header());
    found
        .filter_map(|(edits, reason)| {
            Some(place.candidate(Likelihood::Possible, Translated::new(reason), edits?))
        })
        .collect()
}

/// The headers before a statement, nearest first.
fn headers_before(place: Place<'_>) -> impl Iterator<Item = Place<'_>> {
    let earlier = std::iter::successors(place.previous(), |place| place.previous());
    earlier.filter(|earlier| earlier.kind() == StatementKind::Header)
}

fn depth(place: Place<'_>) -> usize {
    place.file.statements[place.statement].depth
}

fn missing_else(place: Place<'_>) -> Option<Vec<Edit>> {
    let earlier = std::iter::successors(place.previous(), |place| place.previous());
    let mut beside = earlier.filter(|&earlier| {
        depth(earlier) <= depth(place)
            && (earlier.is_simple() || earlier.kind() == StatementKind::Header)
    });
    let test = beside.next().filter(|&test| depth(test) == depth(place))?;
    let start = place.span().start;
    let word = match (place.is_python(), place.first_word()) {
        (_, "else" | "elif") => return None,
        (true, "if") => "el",
        (true, _) => return None,
        (false, _) => "else ",
    };
    test.file
        .words(test.statement)
        .take(2)
        .any(|word| ["if", "elif"].contains(&word))
        .then(|| vec![place.edit(start..start, word)])
}

/// At the end of what an `if` does, inside a loop.
fn missing_break(place: Place<'_>) -> Option<Vec<Edit>> {
    let mut around = headers_before(place).filter(|header| {
        header
            .file
            .block_of(header.statement)
            .contains(&place.statement)
    });
    let is_last = place.is_simple()
        && place.following().is_empty()
        && !["break", "return", "continue"].contains(&place.first_word());
    let is_in_test = ["if", "else", "elif"].contains(&around.next()?.first_word());
    let is_in_loop = around.any(|header| ["for", "while", "do"].contains(&header.first_word()));
    (is_last && is_in_test && is_in_loop)
        .then(|| place.insert_after(&format!("break{}", place.semicolon())))
}

/// The next statement belongs to its `if` or its loop too.
fn next_in_braces(place: Place<'_>) -> Option<Vec<Edit>> {
    let next = place
        .next()
        .filter(|next| next.is_simple() && place.is_simple() && place.lacks_braces())?;
    Some(place.surround(place.span().start..next.span().end, "{ ", " }"))
}

fn across_brace(place: Place<'_>, neighbour: Option<Place<'_>>) -> Option<Vec<Edit>> {
    let brace =
        neighbour.filter(|brace| brace.kind() == StatementKind::Close && place.is_simple())?;
    let is_inner = place.function()?.body.contains(&brace.statement);
    is_inner.then(|| {
        vec![
            place.edit(place.span(), "}"),
            place.edit(brace.span(), place.text()),
        ]
    })
}

#[test]
fn before_and_after() {
    use super::testing::*;
    assert_proposes(
        propose,
        "c",
        "int f() { if (a) g(); h(); }",
        "int f() { if (a) g(); else h(); }",
    );
    assert_proposes(
        propose,
        "c",
        "int f() { for (;;) { if (a) { g(); } } }",
        "int f() { for (;;) { if (a) { g(); break; } } }",
    );
    assert_proposes(
        propose,
        "c",
        "int f() { while (a) { g(); h(); } }",
        "int f() { while (a) { g(); } h(); }",
    );
    assert_proposes(
        propose,
        "c",
        "int f() { if (a) g(); h(); }",
        "int f() { if (a) { g(); h(); } }",
    );
    assert_proposes_nothing(propose, "c", "int f() { g(); }");
}
