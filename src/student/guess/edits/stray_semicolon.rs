//! `if (n == 1);`

use super::candidates::Candidate;
use super::place::Place;
use crate::i18n::{Lang, Translated, sentences};
use crate::student::syntax::Edit;

sentences! {
    why_semicolon() { en("the semicolon ends the statement, so what follows it always runs.") ko("세미콜론에서 문장이 끝나므로 그 뒤의 코드는 언제나 실행됩니다.") }
}

pub fn propose(place: Place<'_>) -> Vec<Candidate> {
    place.slips(stray_semicolon(place))
}

fn stray_semicolon(place: Place<'_>) -> Option<(Translated, Vec<Edit>)> {
    let semicolon = place
        .next()
        .filter(|next| next.text() == ";" && ["if", "else"].contains(&place.first_word()))?;
    Some((
        Translated::new(Lang::why_semicolon),
        vec![place.edit(semicolon.span(), "")],
    ))
}

#[test]
fn before_and_after() {
    use super::testing::*;
    assert_proposes(
        propose,
        "c",
        "void f() { if (n == 1); g(); }",
        "void f() { if (n == 1) g(); }",
    );
    assert_proposes_nothing(propose, "c", "void f() { while (g()); }");
}
