//! A constant, a text, a condition or another short value from the teacher's solution, with the
//! student's own names in it. Never a whole statement, but for a base case of one line.

use std::ops::Range;

use itertools::Itertools;
use similar::TextDiff;

use super::candidates::{Candidate, Likelihood, places};
use super::expressions::{COMPARISONS, JOINERS};
use super::place::Place;
use crate::i18n::{Translated, quotable, sentences};
use crate::solver::Bug;
use crate::student::lab::MistakeKind;
use crate::student::syntax::{Language, TokenKind};

sentences! {
    why_missing_case(test: &str) { en("a test is needed here that ends the call when `{test}`.") ko("`{test}` 조건일 때 호출을 끝내는 부분이 여기에 필요합니다.") }
}

/// A longer value would give too much of the solution away, unless the student has most of it.
const MAX_NEW_TOKENS: usize = 9;
/// For each of the student's values, only the most similar of the solution's are tried.
const MAX_FOR_A_VALUE: usize = 8;
const MAX_RENAMINGS: usize = 6;

/// A value's place in its statement. Only one from the same kind of place can stand in for it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Slot {
    Condition,
    Text,
    Returned,
    Compared,
    Other,
}

/// Some of the solution's tokens, with the student's names.
#[derive(Clone)]
struct Loan {
    text: String,
    words: Vec<String>,
    /// How many of its names are matched by chance alone.
    guesses: usize,
}

pub fn propose(place: Place<'_>) -> Vec<Candidate> {
    let Some(solution) = &place.clues.solution else {
        return Vec::new();
    };
    let is_c = |language: Language| matches!(language, Language::C | Language::Cpp);
    let is_alike = |lender: &Place<'_>| {
        lender.file.language == place.file.language
            || (is_c(lender.file.language) && is_c(place.file.language))
    };
    let lenders = places(solution, place.clues).collect_vec();
    if place.is_function_header() {
        return lenders
            .into_iter()
            .filter(is_alike)
            .flat_map(|lender| base_cases(place, lender))
            .collect();
    }
    let own_slots = slots(place);
    let mut loans: Vec<(Slot, Loan)> = Vec::new();
    for lender in lenders {
        let parts = slots(lender).into_iter().filter(|(slot, tokens)| {
            own_slots.iter().any(|(own, _)| own == slot) && (is_alike(&lender) || tokens.len() == 1)
        });
        loans.extend(parts.flat_map(|(slot, tokens)| {
            renamed(place, lender, &tokens)
                .into_iter()
                .map(move |loan| (slot, loan))
        }));
    }
    let for_slot = |(slot, tokens): &(Slot, Range<usize>)| {
        let fitting = loans
            .iter()
            .filter(|(own, _)| own == slot)
            .map(|(_, loan)| loan);
        replacements(
            place,
            *slot,
            tokens,
            fitting.unique_by(|loan| &loan.text).collect(),
        )
    };
    own_slots.iter().flat_map(for_slot).collect()
}

fn slots(place: Place<'_>) -> Vec<(Slot, Range<usize>)> {
    let file = place.file;
    let slot = |value: &Range<usize>| match file.word(value.start - 1) {
        _ if value.len() == 1 && place.has_text(value) => Slot::Text,
        "return" | "yield" => Slot::Returned,
        sign if COMPARISONS.contains(&sign) => Slot::Compared,
        _ => Slot::Other,
    };
    let whole_test = place.condition().into_iter();
    let tests = whole_test
        .clone()
        .chain(whole_test.flat_map(|test| place.split(&test, &JOINERS)))
        .unique();
    let values = place
        .values()
        .into_iter()
        .map(|value| (slot(&value), value));
    tests
        .map(|test| (Slot::Condition, test))
        .chain(values)
        .collect()
}

fn replacements(
    place: Place<'_>,
    slot: Slot,
    tokens: &Range<usize>,
    loans: Vec<&Loan>,
) -> Vec<Candidate> {
    let own: Vec<&str> = tokens.clone().map(|token| place.file.word(token)).collect();
    let old = place.text_of(tokens);
    let likeness = |loan: &Loan| {
        let words: Vec<&str> = loan.words.iter().map(String::as_str).collect();
        let shared = if slot == Slot::Text {
            TextDiff::from_chars(old, &loan.text).ratio()
        } else {
            TextDiff::from_slices(&own, &words).ratio()
        };
        let new_tokens = words.len()
            - (shared * (own.len() + words.len()) as f32 / 2.0)
                .round()
                .min(words.len() as f32) as usize;
        (words != own && new_tokens <= MAX_NEW_TOKENS).then_some(shared - 0.2 * loan.guesses as f32)
    };
    let rated = loans
        .into_iter()
        .filter_map(|loan| Some((likeness(loan)?, loan)));
    let best = rated
        .sorted_by(|one, other| other.0.total_cmp(&one.0))
        .take(MAX_FOR_A_VALUE);
    let mut found: Vec<Candidate> = Vec::new();
    for (likeness, loan) in best {
        let likelihood = if likeness >= 0.6 {
            Likelihood::Possible
        } else {
            Likelihood::Rare
        };
        found.push(place.rewritten(likelihood, tokens, &loan.text));
        let joiners = if place.is_python() {
            ["or", "and"]
        } else {
            ["||", "&&"]
        };
        let joined = joiners.map(|joiner| {
            place.rewritten(
                Likelihood::Rare,
                tokens,
                &format!("{old} {joiner} {}", loan.text),
            )
        });
        found.extend(
            joined
                .into_iter()
                .filter(|_| slot == Slot::Condition && place.condition().as_ref() == Some(tokens)),
        );
    }
    found
}

/// The solution's tokens with the student's variables for its own, in the likeliest ways. A
/// variable is matched by its name, or else by its place among the parameters, or else by chance.
fn renamed(place: Place<'_>, lender: Place<'_>, tokens: &Range<usize>) -> Vec<Loan> {
    let (file, own) = (lender.file, place.variables());
    let theirs = lender.variables();
    let is_variable = |&token: &usize| {
        file.tokens[token].kind == TokenKind::Name && theirs.contains(&file.word(token))
    };
    let names = tokens
        .clone()
        .filter(is_variable)
        .map(|token| file.word(token))
        .unique()
        .collect_vec();
    // A compiler would refuse a name that only the solution declares.
    let is_unknown = |token: usize| {
        let word = file.word(token);
        let is_own_function = lender
            .function()
            .is_some_and(|function| function.name == word);
        file.tokens[token].kind == TokenKind::Name
            && !is_variable(&token)
            && !is_own_function
            && !["return", "true", "false"].contains(&word)
            && !place
                .scope()
                .flat_map(Place::tokens)
                .any(|own| place.file.word(own) == word)
    };
    if !file.language.is_script() && tokens.clone().any(is_unknown) {
        return Vec::new();
    }
    let parameters = |place: Place<'_>| {
        place.function().map_or(Vec::new(), |function| {
            function
                .parameters
                .iter()
                .map(|one| one.name.clone())
                .collect()
        })
    };
    let (own_parameters, their_parameters) = (parameters(place), parameters(lender));
    let is_match = |name: &str, own_name: &str| {
        let by_place = their_parameters
            .iter()
            .zip(&own_parameters)
            .any(|pair| pair.0 == name && pair.1 == own_name);
        name == own_name || (by_place && own_parameters.len() == their_parameters.len())
    };
    let choices = |name: &str| {
        let matches = own
            .iter()
            .copied()
            .filter(|own_name| is_match(name, own_name))
            .collect_vec();
        if matches.is_empty() {
            own.clone()
        } else {
            matches
        }
    };
    let ways = names
        .iter()
        .map(|name| choices(name))
        .multi_cartesian_product()
        .take(8 * MAX_RENAMINGS);
    let loan = |way: Vec<&str>| {
        let word = |token: usize| match (
            names.iter().position(|&name| name == file.word(token)),
            lender.function().zip(place.function()),
        ) {
            (Some(index), _) => way[index].to_owned(),
            (None, Some((their, own))) if their.name == file.word(token) => own.name.clone(),
            _ => file.word(token).to_owned(),
        };
        let gap = |token: usize| {
            if token > tokens.start
                && file.tokens[token - 1].span.end < file.tokens[token].span.start
            {
                " "
            } else {
                ""
            }
        };
        Loan {
            text: tokens
                .clone()
                .map(|token| format!("{}{}", gap(token), word(token)))
                .collect(),
            words: tokens.clone().map(word).collect(),
            guesses: names
                .iter()
                .zip(&way)
                .filter(|(name, own_name)| !is_match(name, own_name))
                .count(),
        }
    };
    ways.filter(|way| way.iter().all_unique())
        .take(MAX_RENAMINGS)
        .map(loan)
        .collect()
}

/// A test of the solution's that only returns, put at the top of a function that calls itself.
fn base_cases(header: Place<'_>, lender: Place<'_>) -> Vec<Candidate> {
    let is_code = |place: &Place<'_>| {
        place.statement > header.statement
            && !place.has_text(&(place.tokens().start..place.tokens().start + 1))
    };
    let first = header
        .scope()
        .find(is_code)
        .filter(|_| header.scope().any(Place::calls_recursion));
    let (Some(first), Some(test), [result]) = (first, lender.condition(), &lender.base_block()[..])
    else {
        return Vec::new();
    };
    if result.first_word() != "return" || result.tokens().len() > MAX_NEW_TOKENS {
        return Vec::new();
    }
    let step = first
        .indentation()
        .strip_prefix(header.indentation())
        .unwrap_or("    ");
    let pairs = renamed(first, lender, &test).into_iter().cartesian_product(
        renamed(first, *result, &result.tokens())
            .into_iter()
            .map(|loan| loan.text)
            .collect_vec(),
    );
    let inserted = |(test, result): (Loan, String)| {
        let text = match header.is_python() {
            true => format!("if {}:\n{}{step}{result}", test.text, first.indentation()),
            false => format!("if ({}) {result}", test.text),
        };
        let reason = Translated::new(|lang| lang.why_missing_case(&quotable(&test.text)));
        let mistake = if header.scope().any(Place::is_test) {
            MistakeKind::BaseTest
        } else {
            MistakeKind::Classic(Bug::NoBaseCase)
        };
        first
            .candidate(Likelihood::Possible, reason, first.insert_before(&text))
            .named(mistake)
    };
    pairs.take(MAX_RENAMINGS).map(inserted).collect()
}

#[test]
fn before_and_after() {
    use super::testing::*;
    // The solution that `testing.rs` lends from has other names.
    assert_proposes(
        propose,
        "py",
        "def f(k, x, y):\n  z = 2",
        "def f(k, x, y):\n  z = 6 - x - y",
    );
    assert_proposes(
        propose,
        "py",
        "def f(k, x, y):\n  return f(k - 1, y, x)",
        "def f(k, x, y):\n  if k < 1:\n    return 7\n  return f(k - 1, y, x)",
    );
    assert_proposes_nothing(propose, "js", "function f(k) { g(); }");
}
