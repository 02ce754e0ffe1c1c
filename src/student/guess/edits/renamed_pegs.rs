//! A function that takes its goal for its spare peg all the way through. It
//! solves the puzzle, but not to the peg that its parameters' names say.

use super::candidates::{Candidate, Likelihood};
use super::own_call::Argument;
use super::place::Place;
use crate::i18n::{Translated, quotable, sentences};
use crate::solver::PegRole;
use crate::student::guess::parameters::{ParameterUse, uses};
use crate::student::syntax::Edit;

sentences! {
    why_renamed(goal: &str, spare: &str) {
        en("the function moves the tower to `{spare}`, and must move it to `{goal}`.")
        ko("함수가 탑을 `{goal}` 기둥이 아니라 `{spare}` 기둥으로 옮깁니다.")
    }
}

pub fn propose(header: Place<'_>) -> Vec<Candidate> {
    let Some(function) = header
        .function()
        .filter(|_| header.is_function_header() && header.is_in_recursion)
    else {
        return Vec::new();
    };
    let named = |role: PegRole| {
        let place = uses(header.file, function)
            .iter()
            .position(|&used| used == ParameterUse::Peg(Some(role)))?;
        Some(function.parameters[place].name.as_str())
    };
    let Some(goal) = named(PegRole::Dest) else {
        return Vec::new();
    };
    let mut others = header
        .peg_names()
        .into_iter()
        .skip(1)
        .filter(|&name| name != goal);
    let Some(spare) = named(PegRole::Aux).or(others.next_back()) else {
        return Vec::new();
    };
    // The trace must have seen the tower go to the other peg.
    if header.clues.seen_goal.as_deref() != Some(spare) {
        return Vec::new();
    }
    let reason = Translated::new(|lang| lang.why_renamed(&quotable(goal), &quotable(spare)));
    let renamed = |place: Place<'_>| {
        let other = |word: &str| {
            [(goal, spare), (spare, goal)]
                .into_iter()
                .find(|(old, _)| *old == word)
        };
        let mut tokens = place.all_tokens();
        tokens.retain(|token| other(place.file.text_of(token)).is_some());
        let mut texts: Vec<&str> = tokens
            .iter()
            .filter_map(|token| Some(other(place.file.text_of(token))?.1))
            .collect();
        // In a recursive call the two parameters change places too, so each argument goes where the other was.
        if let Some(call) = place
            .own_calls()
            .into_iter()
            .find(|call| call.function == function)
        {
            let argument = |name: &str| {
                call.arguments
                    .iter()
                    .find(|argument| argument.parameter == name)
            };
            let (one, another) = argument(goal).zip(argument(spare))?;
            let after = |argument: &Argument<'_>| {
                let text = place.text_of(&argument.tokens);
                other(text).map_or(text, |(_, new)| new)
            };
            let rest = call.arguments.iter().filter(|argument| {
                argument.is_peg() && ![goal, spare].contains(&argument.parameter)
            });
            let moved = [(one, after(another)), (another, after(one))]
                .into_iter()
                .chain(rest.map(|argument| (argument, after(argument))));
            (tokens, texts) = moved
                .map(|(argument, text)| (place.file.tokens[argument.tokens.start].clone(), text))
                .unzip();
        }
        let edits: Vec<Edit> = tokens
            .iter()
            .zip(texts)
            .map(|(token, text)| place.edit(token.span.clone(), text))
            .collect();
        (!edits.is_empty()).then(|| place.candidate(Likelihood::Classic, reason.clone(), edits))
    };
    Vec::from_iter(header.scope().filter_map(renamed).reduce(Candidate::and))
}

#[test]
fn before_and_after() {
    use super::testing::*;
    assert_proposes(
        propose,
        "py",
        "def f(n, a, dest, aux):\n  f(n - 1, a, aux, dest)\n  print(a, aux)\n  f(n - 1, dest, a, aux)",
        "def f(n, a, dest, aux):\n  f(n - 1, a, aux, dest)\n  print(a, dest)\n  f(n - 1, aux, dest, a)",
    );
    assert_proposes_nothing(
        propose,
        "py",
        "def f(n, a, c, b):\n  print(a, b)\n  f(n - 1, a, b, c)\n",
    );
}
