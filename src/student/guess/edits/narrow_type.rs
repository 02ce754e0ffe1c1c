//! Numbers that outgrow `int` or `float`. Every one is widened, and the search then leaves out the
//! places that are not needed.

use super::candidates::{Candidate, Likelihood};
use super::place::Place;
use crate::i18n::{Translated, sentences};
use crate::student::lab::MistakeKind;
use crate::student::syntax::{Edit, Language};

sentences! {
    why_narrow(narrow: &str, wide: &str) { en("it needs `{wide}`, which holds more digits than `{narrow}` does.") ko("`{narrow}` 형보다 자릿수가 많은 `{wide}` 형이 필요합니다.") }
}

const MAX_PLACES: usize = 10;

pub fn propose(place: Place<'_>) -> Vec<Candidate> {
    let file = place.file;
    // It is proposed once for the file.
    if file.language.is_script()
        || file
            .functions
            .first()
            .is_none_or(|first| first.header != place.statement)
    {
        return Vec::new();
    }
    let long = if file.language == Language::Java {
        "long"
    } else {
        "long long"
    };
    let widenings = [
        ("int", long, "%d", "%lld"),
        ("float", "double", "%f", "%lf"),
    ];
    widenings
        .into_iter()
        .filter_map(|widening| widened(place, widening))
        .collect()
}

fn widened(
    place: Place<'_>,
    (narrow, wide, format, wide_format): (&str, &str, &str, &str),
) -> Option<Candidate> {
    let file = place.file;
    let in_statement = |place: Place<'_>| {
        let is_main = place.is_function_header() && place.function()?.name == "main";
        let edit = |token: usize| match file.word(token) {
            word if word == narrow && file.word(token.wrapping_sub(1)) != "long" => {
                Some(place.replace_token(token, wide))
            }
            word if word.contains(format) && file.language != Language::Java => {
                Some(place.replace_token(token, word.replace(format, wide_format)))
            }
            _ => None,
        };
        let edits: Vec<Edit> = place.tokens().filter_map(edit).collect();
        let reason = Translated::new(|lang| lang.why_narrow(narrow, wide));
        (!edits.is_empty() && !is_main && place.first_word() != "for").then(|| {
            place
                .candidate(Likelihood::Possible, reason, edits)
                .named(MistakeKind::Slip)
        })
    };
    let places =
        (0..file.statements.len()).filter_map(|statement| in_statement(place.at(statement)));
    places
        .reduce(Candidate::and)
        .filter(|all| all.changes.len() <= MAX_PLACES)
}

#[test]
fn before_and_after() {
    use super::testing::*;
    assert_proposes(
        propose,
        "c",
        "int f() { return 1; }\nint main() { printf(\"%d\", f()); }",
        "long long f() { return 1; }\nint main() { printf(\"%lld\", f()); }",
    );
    assert_proposes_nothing(propose, "py", "def f():\n  return int(x)");
}
