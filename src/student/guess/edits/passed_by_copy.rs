//! A C++ function takes its lists by value.

use super::candidates::Candidate;
use super::place::Place;
use crate::i18n::{Lang, Translated, sentences};
use crate::student::syntax::{Edit, Language};

sentences! {
    why_copy() { en("without `&`, the function changes a copy of its own.") ko("`&` 기호가 없으면 함수는 복사본만 바꿉니다.") }
}

pub fn propose(place: Place<'_>) -> Vec<Candidate> {
    place.slips(passed_by_copy(place))
}

fn passed_by_copy(place: Place<'_>) -> Option<(Translated, Vec<Edit>)> {
    let function = place
        .function()
        .filter(|_| place.file.language == Language::Cpp && place.is_function_header())?;
    let copied = function
        .parameters
        .iter()
        .filter(|parameter| parameter.kind.ends_with('>'));
    let names = copied.filter_map(|parameter| {
        place
            .tokens()
            .find(|&token| place.file.word(token) == parameter.name)
    });
    let edits: Vec<Edit> = names
        .map(|name| place.replace_token(name, format!("&{}", place.file.word(name))))
        .collect();
    (!edits.is_empty()).then_some((Translated::new(Lang::why_copy), edits))
}

#[test]
fn before_and_after() {
    use super::testing::*;
    assert_proposes(
        propose,
        "cpp",
        "void f(vector<int> a) {}",
        "void f(vector<int> &a) {}",
    );
    assert_proposes_nothing(propose, "cpp", "void f(vector<int> &a) {}");
}
