//! `scanf("%d", n)`.

use super::candidates::Candidate;
use super::place::Place;
use crate::i18n::{Lang, Translated, sentences};
use crate::student::syntax::Edit;

sentences! {
    why_address() { en("`scanf` needs the variable's address, with `&`.") ko("`scanf` 함수에는 `&` 기호를 붙여 변수의 주소를 넘겨야 합니다.") }
}

pub fn propose(place: Place<'_>) -> Vec<Candidate> {
    let file = place.file;
    let reads = place
        .tokens()
        .filter(|&token| file.word(token).starts_with("scanf"));
    place.slips(reads.filter_map(|token| missing_addresses(place, token)))
}

fn missing_addresses(place: Place<'_>, token: usize) -> Option<(Translated, Vec<Edit>)> {
    let file = place.file;
    let formats = file.word(token + 2).split('%').skip(1);
    let arguments = file.items(token + 1).iter().skip(1).zip(formats);
    // A text is read into an array, which is an address already.
    let bare = arguments
        .filter(|(argument, format)| file.word(argument.start) != "&" && !format.starts_with('s'));
    let starts = bare.map(|(argument, _)| file.span(argument).start);
    let edits: Vec<Edit> = starts.map(|start| place.edit(start..start, "&")).collect();
    (!edits.is_empty()).then(|| (Translated::new(Lang::why_address), edits))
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
