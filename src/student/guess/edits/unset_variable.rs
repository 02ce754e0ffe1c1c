//! A number in C or C++ that is declared without a first value.

use super::candidates::{Candidate, Likelihood};
use super::place::Place;
use crate::i18n::{Translated, quotable, sentences};
use crate::student::lab::MistakeKind;
use crate::student::syntax::{Language, TokenKind};

sentences! {
    why_unset(name: &str) { en("`{name}` needs a first value. Without one it holds whatever was in that memory.") ko("`{name}` 변수에 처음 값이 필요합니다. 없으면 그 메모리에 있던 아무 값이나 들어 있습니다.") }
}

pub const NUMBER_TYPES: [&str; 6] = ["int", "long", "float", "double", "unsigned", "char"];

pub fn propose(place: Place<'_>) -> Vec<Candidate> {
    let file = place.file;
    let is_local_declaration = matches!(file.language, Language::C | Language::Cpp)
        && place.is_simple()
        && place.function().is_some()
        && NUMBER_TYPES.contains(&place.first_word());
    let mut found: Vec<Candidate> = Vec::new();
    for part in place
        .split(&place.tokens(), &[",", ";"])
        .into_iter()
        .filter(|_| is_local_declaration)
    {
        let is_name = |&token: &usize| {
            file.tokens[token].kind == TokenKind::Name && !NUMBER_TYPES.contains(&file.word(token))
        };
        let Some(name) = part.clone().find(is_name).filter(|_| {
            part.clone()
                .all(|token| !["=", "*"].contains(&file.word(token)))
        }) else {
            continue;
        };
        let end = file.span(&part).end;
        let values: &[&str] = if name + 1 == part.end {
            &[" = 0", " = 1"]
        } else {
            &[" = {0}"]
        };
        found.extend(values.iter().map(|&value| {
            let reason = Translated::new(|lang| lang.why_unset(&quotable(file.word(name))));
            place
                .candidate(
                    Likelihood::Possible,
                    reason,
                    vec![place.edit(end..end, value)],
                )
                .named(MistakeKind::Slip)
        }));
    }
    found
}

#[test]
fn before_and_after() {
    use super::testing::*;
    assert_proposes(
        propose,
        "c",
        "int f() { int i, sum; }",
        "int f() { int i, sum = 0; }",
    );
    assert_proposes(
        propose,
        "c",
        "int f() { int a[9]; }",
        "int f() { int a[9] = {0}; }",
    );
    assert_proposes_nothing(propose, "c", "int n; int f() { int i = 0; }");
}
