//! In Python, the last statements of a block taken out of it, or the next ones put into it.

use super::candidates::{Candidate, Likelihood};
use super::place::Place;
use crate::i18n::{Lang, Translated, sentences};
use crate::student::lab::MistakeKind;

sentences! {
    why_indentation() { en("its indentation puts it in the wrong block.") ko("들여쓰기 때문에 다른 블록에 들어가 있습니다.") }
}

pub fn propose(header: Place<'_>) -> Vec<Candidate> {
    if !header.may_be_rearranged() || header.is_simple() || header.is_function_header() {
        return Vec::new();
    }
    let block = header.file.block_of(header.statement);
    if !header.is_python() || block.is_empty() {
        return Vec::new();
    }
    let indented = |statements: &[Place<'_>], indentation: &str| {
        let edits = statements
            .iter()
            .map(|place| place.edit(place.before_on_line(), indentation))
            .collect();
        statements[0]
            .candidate(
                Likelihood::Possible,
                Translated::new(Lang::why_indentation),
                edits,
            )
            .named(MistakeKind::Slip)
    };
    let is_movable = |place: &Place<'_>| place.is_simple() && place.begins_line();
    let inside: Vec<Place<'_>> = block
        .clone()
        .map(|statement| header.at(statement))
        .collect();
    let after: Vec<Place<'_>> = header
        .scope()
        .skip_while(|place| place.statement < block.end)
        .take_while(is_movable)
        .collect();

    let mut found: Vec<Candidate> = Vec::new();
    if inside.iter().all(is_movable) {
        found.extend((1..inside.len()).map(|kept| indented(&inside[kept..], header.indentation())));
        found.extend(
            (1..=after.len()).map(|taken| indented(&after[..taken], inside[0].indentation())),
        );
    }
    found
}

#[test]
fn before_and_after() {
    use super::testing::*;
    assert_proposes(
        propose,
        "py",
        "def f(n, a, c, b):\n  if n:\n    f(n - 1, a, b, c)\n  print(a, c)\n",
        "def f(n, a, c, b):\n  if n:\n    f(n - 1, a, b, c)\n    print(a, c)\n",
    );
    assert_proposes_nothing(propose, "js", "function f(n) { if (n) { f(n - 1); } g(); }");
}
