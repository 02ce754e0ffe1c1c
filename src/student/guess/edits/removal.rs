//! A statement taken out.

use super::candidates::{Candidate, Likelihood};
use super::place::Place;
use crate::i18n::{Lang, Translated, sentences};
use crate::student::lab::MistakeKind;
use crate::student::syntax::TokenKind;

sentences! {
    why_removed() { en("this statement must go.") ko("이 문장이 없어야 합니다.") }
}

pub fn propose(place: Place<'_>) -> Vec<Candidate> {
    if !place.may_be_rearranged() || !place.is_simple() {
        return Vec::new();
    }
    // A line of text that only confused our reader is not the student's mistake.
    let has_text = place
        .all_tokens()
        .iter()
        .any(|token| token.kind == TokenKind::Text);
    let was_at_fault = place
        .clues
        .mismatches
        .iter()
        .any(|mismatch| mismatch.line == place.line());
    let may_print = has_text || place.file.calls_in(place.statement).next().is_some();
    if may_print && !place.calls_recursion() && !was_at_fault && place.clues.has_sound_calls {
        return Vec::new();
    }
    let has_own_line = place.begins_line() && place.next().is_none_or(Place::begins_line);
    let span = if has_own_line {
        place.before_on_line().start..(place.line_end() + 1).min(place.file.text.len())
    } else {
        place.span()
    };
    vec![
        place
            .candidate(
                Likelihood::Possible,
                Translated::new(Lang::why_removed),
                vec![place.edit(span, "")],
            )
            .named(MistakeKind::Other),
    ]
}

#[test]
fn before_and_after() {
    use super::testing::*;
    assert_proposes(
        propose,
        "py",
        "def f(n, a, c, b):\n  f(n - 1, a, b, c)\n  f(n - 1, a, b, c)\n  print(a, c)\n",
        "def f(n, a, c, b):\n  f(n - 1, a, b, c)\n  print(a, c)\n",
    );
    assert_proposes_nothing(propose, "py", "g()");
}
