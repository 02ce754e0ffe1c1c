//! A Python function adds to a variable of the file's, without `global`.

use super::candidates::Candidate;
use super::place::Place;
use crate::i18n::{Translated, quotable, sentences};
use crate::student::syntax::{Edit, TokenKind};

sentences! {
    why_global(name: &str) { en("without `global`, `{name}` is a new variable in each call.") ko("`global` 선언이 없으면 `{name}` 변수는 호출마다 새로 만들어집니다.") }
}

pub fn propose(place: Place<'_>) -> Vec<Candidate> {
    place.slips(not_global(place))
}

fn not_global(place: Place<'_>) -> Option<(Translated, Vec<Edit>)> {
    let file = place.file;
    let name = place.first_word();
    let function = place.function().filter(|_| {
        place.is_python() && ["+=", "="].contains(&file.word(place.tokens().start + 1))
    })?;
    let mut outside = (0..file.statements.len())
        .map(|statement| place.at(statement))
        .filter(|other| other.function().is_none());
    let is_declared = place.scope().any(|other| {
        other.first_word() == "global" && file.words(other.statement).any(|word| word == name)
    });
    let is_parameter = function
        .parameters
        .iter()
        .any(|parameter| parameter.name == name);
    if is_declared || is_parameter || !outside.any(|other| other.first_word() == name) {
        return None;
    }
    let first = place
        .scope()
        .find(|first| file.tokens[first.tokens().start].kind != TokenKind::Text)?;
    Some((
        Translated::new(|lang| lang.why_global(&quotable(name))),
        first.insert_before(&format!("global {name}")),
    ))
}

#[test]
fn before_and_after() {
    use super::testing::*;
    assert_proposes(
        propose,
        "py",
        "k = 0\ndef f():\n  k += 1",
        "k = 0\ndef f():\n  global k\n  k += 1",
    );
    assert_proposes_nothing(propose, "py", "k = 0\ndef f(k):\n  k += 1");
}
