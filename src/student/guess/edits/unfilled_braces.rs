//! A string with `{name}` in it, which is not one that is filled in.

use super::candidates::Candidate;
use super::place::Place;
use crate::i18n::{Lang, Translated, sentences};
use crate::student::syntax::{Edit, Language};

sentences! {
    why_missing_f() { en("without an `f` before the string, its braces are not filled in.") ko("문자열 앞에 `f` 글자가 없으면 중괄호 자리에 값이 들어가지 않습니다.") }
    why_backticks() { en("`${{...}}` is filled in only between backticks.") ko("`${{...}}` 자리는 백틱 문자열에서만 채워집니다.") }
}

pub fn propose(place: Place<'_>) -> Vec<Candidate> {
    place.slips(
        place
            .tokens()
            .filter_map(|token| unfilled_braces(place, token)),
    )
}

fn unfilled_braces(place: Place<'_>, token: usize) -> Option<(Translated, Vec<Edit>)> {
    let text = place.file.word(token);
    let span = place.file.tokens[token].span.clone();
    if !text.starts_with(['"', '\''])
        || !text.ends_with(['"', '\''])
        || !text.contains('}')
        || place.file.word(token + 1) == "."
    {
        return None;
    }
    match place.file.language {
        Language::Python => Some((
            Translated::new(Lang::why_missing_f),
            vec![place.edit(span.start..span.start, "f")],
        )),
        Language::JavaScript if text.contains("${") => {
            let quotes = [span.start..span.start + 1, span.end - 1..span.end];
            Some((
                Translated::new(Lang::why_backticks),
                quotes.map(|quote| place.edit(quote, "`")).into(),
            ))
        }
        _ => None,
    }
}

#[test]
fn before_and_after() {
    use super::testing::*;
    assert_proposes(propose, "py", "print(\"{a}\")", "print(f\"{a}\")");
    assert_proposes(propose, "js", "log(\"${a}\");", "log(`${a}`);");
    assert_proposes_nothing(propose, "py", "print(\"{}\".format(a))");
}
