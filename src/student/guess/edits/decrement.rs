//! `n--` or `--n` as an argument of a recursive call.

use super::candidates::Candidate;
use super::place::Place;
use crate::i18n::{Translated, quotable, sentences};
use crate::student::syntax::Edit;

sentences! {
    why_decrement(name: &str) {
        en("`--` changes `{name}` itself, and the call only needs `{name} - 1`.")
        ko("`--` 연산자는 `{name}` 값 자체를 바꿉니다. 호출에는 `{name} - 1` 값만 넘기면 됩니다.")
    }
}

pub fn propose(place: Place<'_>) -> Vec<Candidate> {
    place.slips(place.tokens().filter_map(|token| decrement(place, token)))
}

fn decrement(place: Place<'_>, token: usize) -> Option<(Translated, Vec<Edit>)> {
    let file = place.file;
    if file.word(token) != "--" || !place.calls_recursion() {
        return None;
    }
    let name = [token.checked_sub(1)?, token + 1]
        .into_iter()
        .find(|&name| Some(file.word(name)) == place.count_name())?;
    let span = file.span(&(name.min(token)..name.max(token) + 1));
    let name = file.word(name);
    let change = Translated::new(|lang| lang.why_decrement(&quotable(name)));
    Some((change, vec![place.edit(span, format!("{name} - 1"))]))
}

#[test]
fn before_and_after() {
    use super::testing::*;
    assert_proposes(
        propose,
        "c",
        "void f(int n) { f(n--); }",
        "void f(int n) { f(n - 1); }",
    );
    assert_proposes_nothing(propose, "c", "void f(int n) { n--; f(n); }");
}
