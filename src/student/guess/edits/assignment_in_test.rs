//! `if (n = 0)`.

use super::candidates::Candidate;
use super::place::Place;
use crate::i18n::{Lang, Translated, sentences};
use crate::student::syntax::Edit;

sentences! {
    why_assignment() { en("`=` gives a variable a value, and a test needs `==`.") ko("`=` 기호는 값을 대입합니다. 비교하려면 `==` 기호를 써야 합니다.") }
}

pub fn propose(place: Place<'_>) -> Vec<Candidate> {
    place.slips(
        place
            .tokens()
            .filter_map(|token| assignment_in_test(place, token)),
    )
}

fn assignment_in_test(place: Place<'_>, token: usize) -> Option<(Translated, Vec<Edit>)> {
    (place.is_test() && place.file.word(token) == "=").then(|| {
        (
            Translated::new(Lang::why_assignment),
            vec![place.replace_token(token, "==")],
        )
    })
}

#[test]
fn before_and_after() {
    use super::testing::*;
    assert_proposes(
        propose,
        "c",
        "void f(int n) { if (n = 0) return; }",
        "void f(int n) { if (n == 0) return; }",
    );
    assert_proposes_nothing(propose, "c", "void f(int n) { n = 0; }");
}
