//! A recursive call that is a whole statement, in a function that returns or yields something.

use super::candidates::Candidate;
use super::place::Place;
use crate::i18n::{Lang, Translated, sentences};
use crate::student::syntax::{Edit, Language};

sentences! {
    why_result_dropped() { en("the call has a result, and nothing uses it.") ko("호출의 결과를 아무 데도 쓰지 않습니다.") }
}

pub fn propose(place: Place<'_>) -> Vec<Candidate> {
    place.slips(dropped_result(place))
}

fn dropped_result(place: Place<'_>) -> Vec<(Translated, Vec<Edit>)> {
    let file = place.file;
    let Some(name) = file
        .bare_call(place.statement)
        .filter(|name| place.is_in_recursion && place.recursive_calls().contains(name))
    else {
        return Vec::new();
    };
    let mut ways: Vec<(String, &str)> = Vec::new();
    if place.scope().any(|other| other.first_word() == "yield") {
        ways.push((
            if place.is_python() {
                "yield from "
            } else {
                "yield* "
            }
            .to_owned(),
            "",
        ));
    }
    let returned = place
        .scope()
        .filter(|other| other.first_word() == "return")
        .map(|other| file.word(other.tokens().start + 1));
    if let Some(total) = returned
        .filter(|name| place.variables().contains(name))
        .last()
    {
        match file.language {
            Language::JavaScript => ways.push((format!("{total}.push(..."), ")")),
            Language::Java => ways.push((format!("{total}.addAll("), ")")),
            _ => {}
        }
        ways.extend([(format!("{total} += "), ""), (format!("{total} = "), "")]);
    }
    let Some(close) = file.closing(name + 1) else {
        return Vec::new();
    };
    let call = file.span(&(place.tokens().start..close + 1));
    ways.into_iter()
        .map(|(before, after)| {
            (
                Translated::new(Lang::why_result_dropped),
                place.surround(call.clone(), &before, after),
            )
        })
        .collect()
}

#[test]
fn before_and_after() {
    use super::testing::*;
    assert_proposes(
        propose,
        "py",
        "def f(n):\n  f(n - 1)\n  yield n",
        "def f(n):\n  yield from f(n - 1)\n  yield n",
    );
    assert_proposes_nothing(propose, "py", "def f(n):\n  f(n - 1)");
}
