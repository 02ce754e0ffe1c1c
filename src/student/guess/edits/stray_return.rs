//! `return` before a call, with more statements after it.

use super::candidates::Candidate;
use super::place::Place;
use crate::i18n::{Lang, Translated, sentences};
use crate::student::syntax::Edit;

sentences! {
    why_stray_return() { en("`return` ends the call, so the lines after it never run.") ko("`return` 문에서 호출이 끝나므로 그 뒤의 줄은 실행되지 않습니다.") }
}

pub fn propose(place: Place<'_>) -> Vec<Candidate> {
    place.slips(stray_return(place))
}

fn stray_return(place: Place<'_>) -> Option<(Translated, Vec<Edit>)> {
    let tokens = place.tokens();
    let has_call = place.file.calls_in(place.statement).next().is_some();
    if place.first_word() != "return" || !has_call || place.following().is_empty() {
        return None;
    }
    let keyword = place.span().start..place.file.tokens[tokens.start + 1].span.start;
    Some((
        Translated::new(Lang::why_stray_return),
        vec![place.edit(keyword, "")],
    ))
}

#[test]
fn before_and_after() {
    use super::testing::*;
    assert_proposes(
        propose,
        "py",
        "def f():\n  return f()\n  g()",
        "def f():\n  f()\n  g()",
    );
    assert_proposes_nothing(propose, "py", "def f():\n  return f()");
}
