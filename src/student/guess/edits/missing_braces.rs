//! An `if` or `else` without braces, under which several statements are indented.

use super::candidates::Candidate;
use super::place::Place;
use crate::i18n::{Lang, Translated, sentences};
use crate::student::syntax::Edit;

sentences! {
    why_braces() { en("without braces, only the first statement depends on the test.") ko("중괄호가 없으면 첫 문장만 조건에 따라 실행됩니다.") }
}

pub fn propose(place: Place<'_>) -> Vec<Candidate> {
    place.slips(missing_braces(place))
}

fn missing_braces(place: Place<'_>) -> Option<(Translated, Vec<Edit>)> {
    let first = place
        .next()
        .filter(|first| first.is_simple() && first.text() != ";")?;
    if place.is_python() || !["if", "else"].contains(&place.first_word()) {
        return None;
    }
    let looks_inside = |other: &Place<'_>| {
        !other.begins_line() || other.indentation().len() > place.indentation().len()
    };
    let last = std::iter::successors(first.next(), |other| other.next())
        .take_while(|other| other.is_simple())
        .take_while(looks_inside)
        .last()?;
    let header_end = place.span().end;
    let closing = if last.begins_line() {
        place.edit(
            last.line_end()..last.line_end(),
            format!("\n{}}}", place.indentation()),
        )
    } else {
        place.edit(last.span().end..last.span().end, " }")
    };
    Some((
        Translated::new(Lang::why_braces),
        vec![place.edit(header_end..header_end, " {"), closing],
    ))
}

#[test]
fn before_and_after() {
    use super::testing::*;
    assert_proposes(
        propose,
        "c",
        "void f() {\nif (n)\n  g();\n  return;\nh();\n}",
        "void f() {\nif (n) {\n  g();\n  return;\n}\nh();\n}",
    );
    assert_proposes_nothing(propose, "c", "void f() {\nif (n)\n  g();\nh();\n}");
}
