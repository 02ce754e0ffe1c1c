//! A list that is kept or passed on as it is, where a copy is needed.

use super::candidates::{Candidate, Likelihood};
use super::place::Place;
use crate::i18n::{Translated, quotable, sentences};
use crate::student::lab::MistakeKind;
use crate::student::syntax::Language;

sentences! {
    why_shared(name: &str) { en("`{name}` is the list itself, and later changes to it show here too. It needs a copy.") ko("`{name}` 값은 리스트 그 자체라서 나중에 바뀌면 여기에도 반영됩니다. 복사본이 필요합니다.") }
}

/// Only a list has these.
const CHANGES: [&str; 7] = ["append", "push", "pop", "add", "remove", "extend", "insert"];

pub fn propose(place: Place<'_>) -> Vec<Candidate> {
    let file = place.file;
    let is_changed = |name: &str| {
        let mut mentions = place
            .scope()
            .flat_map(Place::tokens)
            .filter(|&token| file.word(token) == name);
        mentions.any(|token| {
            let sets_item = file
                .closing(token + 1)
                .is_some_and(|close| file.word(close + 1) == "=");
            sets_item || (file.word(token + 1) == "." && CHANGES.contains(&file.word(token + 2)))
        })
    };
    let names = place
        .values()
        .into_iter()
        .filter(|value| value.len() == 1 && is_changed(place.text_of(value)));
    let copied = |value| {
        let name = place.text_of(&value);
        let copy = match file.language {
            Language::Python => format!("{name}[:]"),
            Language::JavaScript => format!("[...{name}]"),
            Language::Java => format!("new java.util.ArrayList<>({name})"),
            Language::C | Language::Cpp => return None,
        };
        let likelihood = if place.calls_recursion() {
            Likelihood::Possible
        } else {
            Likelihood::Classic
        };
        let reason = Translated::new(|lang| lang.why_shared(&quotable(name)));
        Some(
            place
                .candidate(
                    likelihood,
                    reason,
                    vec![place.edit(file.span(&value), copy)],
                )
                .named(MistakeKind::Slip),
        )
    };
    names.filter_map(copied).collect()
}

#[test]
fn before_and_after() {
    use super::testing::*;
    assert_proposes(
        propose,
        "py",
        "out.append(row)\nrow.pop()",
        "out.append(row[:])\nrow.pop()",
    );
    assert_proposes_nothing(propose, "py", "out.append(n)");
}
