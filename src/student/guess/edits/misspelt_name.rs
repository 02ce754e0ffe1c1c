//! A name on the line that crashed, which is nearly that of a function or a variable.

use super::candidates::Candidate;
use super::place::Place;
use crate::i18n::{Translated, quotable, sentences};
use crate::student::syntax::{Edit, TokenKind};

sentences! {
    why_misspelt(old: &str, new: &str) { en("`{old}` must be spelt `{new}`.") ko("`{old}` 이름은 `{new}` 철자로 써야 합니다.") }
}

/// A name that has more than this share of its letters in common with another may be a misspelling of it.
const LEAST_LIKENESS: f32 = 0.7;

pub fn propose(place: Place<'_>) -> Vec<Candidate> {
    if !place.clues.has_crashed {
        return Vec::new();
    }
    let functions = place
        .sources
        .functions()
        .map(|(_, function)| function.name.as_str());
    let known: Vec<&str> = functions.chain(place.variables()).collect();
    let mut found: Vec<(Translated, Vec<Edit>)> = Vec::new();
    for token in place
        .all_tokens()
        .into_iter()
        .filter(|token| token.kind == TokenKind::Name)
    {
        let written = place.file.text_of(&token);
        let is_near = |name: &&&str| {
            let likeness =
                similar::TextDiff::from_chars(written.to_lowercase(), name.to_lowercase()).ratio();
            !known.contains(&written) && likeness > LEAST_LIKENESS
        };
        for name in known.iter().filter(is_near) {
            let reason =
                Translated::new(|lang| lang.why_misspelt(&quotable(written), &quotable(name)));
            found.push((reason, vec![place.edit(token.span.clone(), *name)]));
        }
    }
    place.slips(found)
}

#[test]
fn before_and_after() {
    use super::testing::*;
    assert_proposes(
        propose,
        "py",
        "def shift(n):\n  shifft(n)",
        "def shift(n):\n  shift(n)",
    );
    assert_proposes_nothing(propose, "py", "def shift(n):\n  print(n)");
}
