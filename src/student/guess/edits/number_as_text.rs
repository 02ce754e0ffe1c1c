//! Python's `"disk " + n`.

use super::candidates::Candidate;
use super::place::Place;
use crate::i18n::{Lang, Translated, sentences};
use crate::student::syntax::{Edit, TokenKind};

sentences! {
    why_number_as_text() { en("a number needs `str()` before `+` can join it to text.") ko("수를 문자열에 `+` 기호로 이으려면 `str()` 함수가 필요합니다.") }
}

pub fn propose(place: Place<'_>) -> Vec<Candidate> {
    place.slips(
        place
            .tokens()
            .filter_map(|token| number_added_to_text(place, token)),
    )
}

fn number_added_to_text(place: Place<'_>, token: usize) -> Option<(Translated, Vec<Edit>)> {
    let file = place.file;
    let is_text = |at: usize| {
        file.tokens
            .get(at)
            .is_some_and(|token| token.kind == TokenKind::Text)
    };
    let is_joined = (file.word(token.wrapping_sub(1)) == "+" && is_text(token.wrapping_sub(2)))
        || (file.word(token + 1) == "+" && is_text(token + 2));
    let is_variable = file.tokens[token].kind == TokenKind::Name
        && !["(", "[", "."].contains(&file.word(token + 1));
    (place.is_python() && place.clues.has_crashed && is_joined && is_variable).then(|| {
        (
            Translated::new(Lang::why_number_as_text),
            place.surround(file.tokens[token].span.clone(), "str(", ")"),
        )
    })
}

#[test]
fn before_and_after() {
    use super::testing::*;
    assert_proposes(
        propose,
        "py",
        "print(\"disk \" + n)",
        "print(\"disk \" + str(n))",
    );
    assert_proposes_nothing(propose, "js", "log(\"disk \" + n);");
}
