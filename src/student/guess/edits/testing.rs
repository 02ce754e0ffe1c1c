//! Tests an edit on text alone, with no compiler.

use std::path::Path;

use super::Propose;
use super::candidates::places;
use super::clues::Clues;
use crate::solver::{Parameter, PegRole, Role, Signature, Step};
use crate::student::syntax::{Language, Sources};
use crate::student::trace::Mismatch;

/// The clues are those of a crash, in which line 2 was to be the first call of `f(n, a, c, b)`.
fn clues() -> Clues {
    let roles = [Role::Count].into_iter().chain(PegRole::ALL.map(Role::Peg));
    let parameter = |(name, role): (&str, Role)| Parameter {
        name: name.to_owned(),
        role: Some(role),
    };
    let parameters = ["n", "a", "c", "b"].into_iter().zip(roles).map(parameter);
    let mut solution = Sources::default();
    let text = "def g(n, a, b):\n  if n < 1:\n    return 7\n  c = 6 - a - b\n";
    solution.add("g.py".into(), Language::Python, text.to_owned());
    Clues {
        solution: Some(solution.into()),
        wrong_line: Some(("Move disc 1".to_owned(), "Move disk 1".to_owned())),
        has_crashed: true,
        mismatches: vec![Mismatch {
            line: 2,
            due_step: Some(Step::First),
            signature: Some(Signature::new("f".to_owned(), parameters.collect())),
        }],
        seen_goal: Some("aux".to_owned()),
        ..Clues::default()
    }
}

fn edited_texts(propose: Propose, extension: &str, text: &str) -> Vec<String> {
    let name = Path::new("a").with_extension(extension);
    let mut sources = Sources::default();
    sources.add(
        name.clone(),
        Language::of(&name).unwrap(),
        format!("{}\n", text.trim_end()),
    );
    let clues = clues();
    let candidates = places(&sources, &clues).flat_map(propose);
    candidates
        .map(|one| sources.files[0].edited(one.edits()).trim_end().to_owned())
        .collect()
}

#[track_caller]
pub fn assert_proposes(propose: Propose, extension: &str, before: &str, after: &str) {
    let texts = edited_texts(propose, extension, before);
    assert!(
        texts.iter().any(|text| text == after.trim_end()),
        "{texts:#?}"
    );
}

#[track_caller]
pub fn assert_proposes_nothing(propose: Propose, extension: &str, text: &str) {
    assert_eq!(edited_texts(propose, extension, text), [""; 0]);
}
