//! The arguments that the trace says a recursive call was due.

use super::candidates::{Candidate, Likelihood};
use super::own_call::Argument;
use super::place::Place;
use crate::i18n::{Translated, quotable, sentences};
use crate::solver::{Bug, PegRole, Signature, Step};
use crate::student::lab::MistakeKind;
use crate::student::syntax::Edit;

sentences! {
    why_due_call(from: &str, to: &str) {
        en("this call must move the smaller disks from `{from}` to `{to}`.")
        ko("이 호출은 작은 원판들을 `{from}` 기둥에서 `{to}` 기둥으로 옮겨야 합니다.")
    }
}

pub fn propose(place: Place<'_>) -> Vec<Candidate> {
    let lines = place.file.lines_of(place.statement);
    let mut found: Vec<Candidate> = Vec::new();
    for call in place.own_calls() {
        for mismatch in place
            .clues
            .mismatches
            .iter()
            .filter(|mismatch| lines.contains(&mismatch.line))
        {
            if let Some((step, signature)) = mismatch.due_step.zip(mismatch.signature.as_ref())
                && signature.name == call.function.name
            {
                found.extend(due_call(place, &call.arguments, step, signature));
            }
        }
    }
    found
}

fn due_call(
    place: Place<'_>,
    arguments: &[Argument<'_>],
    step: Step,
    signature: &Signature,
) -> Option<Candidate> {
    let mut edits: Vec<Edit> = Vec::new();
    let mut has_wrong_peg = false;
    for argument in arguments {
        let parameter = signature
            .parameters
            .iter()
            .find(|parameter| parameter.name == argument.parameter);
        let Some(role) = parameter.and_then(|parameter| parameter.role) else {
            continue;
        };
        let due = step.kind().argument(role, signature);
        if place.text_of(&argument.tokens).replace(' ', "") != due.replace(' ', "") {
            has_wrong_peg |= argument.parameter != signature.count();
            edits.push(place.edit(place.file.span(&argument.tokens), due));
        }
    }
    let (from, to, bug) = match step {
        Step::First => (PegRole::Source, PegRole::Aux, Bug::FirstCall),
        _ => (PegRole::Aux, PegRole::Dest, Bug::SecondCall),
    };
    let reason = Translated::new(|lang| {
        lang.why_due_call(&quotable(signature.peg(from)), &quotable(signature.peg(to)))
    });
    // A wrong count alone has an edit of its own.
    has_wrong_peg.then(|| {
        place
            .candidate(Likelihood::Classic, reason, edits)
            .named(MistakeKind::Classic(bug))
    })
}

#[test]
fn before_and_after() {
    use super::testing::*;
    assert_proposes(
        propose,
        "py",
        "def f(n, a, c, b):\n  f(n - 1, a, c, b)\n",
        "def f(n, a, c, b):\n  f(n - 1, a, b, c)\n",
    );
    assert_proposes_nothing(propose, "py", "def f(n, a, c, b):\n  f(n - 1, a, b, c)\n");
}
