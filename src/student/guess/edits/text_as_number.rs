//! The number of disks is read as text, and used as that.

use std::ops::Range;

use super::candidates::{Candidate, Likelihood};
use super::place::Place;
use crate::i18n::{Lang, Translated, sentences};
use crate::student::lab::MistakeKind;
use crate::student::syntax::{Edit, Language};

sentences! {
    why_text_as_number() { en("the number of disks is read as text, and must be made a number.") ko("원판 개수를 문자열로 읽었으니 수로 바꿔야 합니다.") }
}

pub fn propose(place: Place<'_>) -> Vec<Candidate> {
    let inputs = place
        .tokens()
        .filter_map(|token| unconverted_input(place, token));
    [place.slips(inputs), unconverted_argument(place)].concat()
}

/// JavaScript subtracts from text without complaint, but `"1" === 1` is false.
fn unconverted_argument(place: Place<'_>) -> Vec<Candidate> {
    if place.file.language != Language::JavaScript || place.is_in_recursion {
        return Vec::new();
    }
    let counts = place
        .own_calls()
        .into_iter()
        .filter_map(|call| call.count());
    let converted = |count: Range<usize>| {
        let edits = place.surround(place.file.span(&count), "Number(", ")");
        place
            .candidate(
                Likelihood::Common,
                Translated::new(Lang::why_text_as_number),
                edits,
            )
            .named(MistakeKind::Slip)
    };
    counts.map(converted).collect()
}

/// Python's `input()` or `sys.argv[1]`, with no `int` in its statement.
fn unconverted_input(place: Place<'_>, token: usize) -> Option<(Translated, Vec<Edit>)> {
    let file = place.file;
    if !place.is_python() || file.words(place.statement).any(|word| word == "int") {
        return None;
    }
    let sources: [&[&str]; 3] = [
        &["input", "("],
        &["sys", ".", "argv", "["],
        &["sys", ".", "stdin", ".", "readline", "("],
    ];
    let words = sources.into_iter().find(|words| {
        words
            .iter()
            .zip(token..)
            .all(|(word, at)| file.word(at) == *word)
    })?;
    let close = file.closing(token + words.len() - 1)?;
    let is_used = token > place.tokens().start && file.word(close + 1) != ".";
    is_used.then(|| {
        (
            Translated::new(Lang::why_text_as_number),
            place.surround(file.span(&(token..close + 1)), "int(", ")"),
        )
    })
}

#[test]
fn before_and_after() {
    use super::testing::*;
    assert_proposes(propose, "py", "n = input()", "n = int(input())");
    assert_proposes(
        propose,
        "js",
        "function f(n) { f(n - 1); }\nf(line);",
        "function f(n) { f(n - 1); }\nf(Number(line));",
    );
    assert_proposes_nothing(propose, "py", "n = int(input())");
}
