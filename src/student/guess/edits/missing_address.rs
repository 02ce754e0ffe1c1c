//! `scanf("%d", n)`.

use super::candidates::Candidate;
use super::place::Place;
use crate::i18n::{Lang, Translated, sentences};
use crate::student::syntax::Edit;

sentences! {
    why_address() { en("`scanf` needs the variable's address, with `&`.") ko("`scanf` 함수에는 `&` 기호를 붙여 변수의 주소를 넘겨야 합니다.") }
}

pub fn propose(place: Place<'_>) -> Vec<Candidate> {
    place.slips(
        place
            .tokens()
            .filter_map(|token| missing_address(place, token)),
    )
}

fn missing_address(place: Place<'_>, token: usize) -> Option<(Translated, Vec<Edit>)> {
    let file = place.file;
    if !file.word(token).starts_with("scanf") || !file.word(token + 2).contains("%d") {
        return None;
    }
    let argument = file
        .items(token + 1)
        .get(1)
        .filter(|argument| argument.len() == 1)?;
    let start = file.span(argument).start;
    Some((
        Translated::new(Lang::why_address),
        vec![place.edit(start..start, "&")],
    ))
}

#[test]
fn before_and_after() {
    use super::testing::*;
    assert_proposes(
        propose,
        "c",
        "int main() { scanf(\"%d\", n); }",
        "int main() { scanf(\"%d\", &n); }",
    );
    assert_proposes_nothing(propose, "c", "int main() { scanf(\"%d\", &n); }");
}
