//! Edits for text that a beginner writes, and the language reads in another
//! way.

use super::Change;
use super::candidates::{Candidate, Likelihood};
use super::place::Place;
use crate::diagnosis::facts::Evidence;
use crate::runner::source::{Edit, StatementKind, TokenKind};
use crate::runner::{Language, RunFailure};

type Slips = Vec<(Change, Vec<Edit>)>;

pub fn propose(place: Place<'_>, evidence: &Evidence) -> Vec<Candidate> {
    let mut slips: Slips = Vec::new();
    for token in place.tokens() {
        slips.extend(assignment_in_test(place, token));
        slips.extend(decrement(place, token));
        slips.extend(unfilled_braces(place, token));
        slips.extend(unconverted_input(place, token));
        slips.extend(missing_address(place, token));
        if matches!(evidence.failure, Some(RunFailure::Crash(_))) {
            slips.extend(number_added_to_text(place, token));
        }
    }
    slips.extend(stray_semicolon(place));
    slips.extend(stray_return(place));
    slips.extend(missing_braces(place));
    slips.extend(not_global(place));
    slips.extend(passed_by_copy(place));
    slips.extend(dropped_result(place));
    slips
        .into_iter()
        .map(|(change, edits)| place.candidate(Likelihood::Slip, change, edits))
        .collect()
}

fn assignment_in_test(place: Place<'_>, token: usize) -> Option<(Change, Vec<Edit>)> {
    (place.is_test() && place.file.word(token) == "=").then(|| {
        (
            Change::AssignmentInTest,
            vec![place.replace_token(token, "==")],
        )
    })
}

/// `n--` or `--n` as an argument of a recursive call.
fn decrement(place: Place<'_>, token: usize) -> Option<(Change, Vec<Edit>)> {
    let file = place.file;
    if file.word(token) != "--" || !place.calls_recursion() {
        return None;
    }
    let name = [token.checked_sub(1)?, token + 1]
        .into_iter()
        .find(|&name| Some(file.word(name)) == place.count_name())?;
    let span = file.span(&(name.min(token)..name.max(token) + 1));
    let name = file.word(name);
    // Python has no such operator, and reads it as two minus signs.
    let change = if place.is_python() {
        Change::SameCount
    } else {
        Change::Decrement(name.to_owned())
    };
    Some((change, vec![place.edit(span, format!("{name} - 1"))]))
}

/// A string with `{name}` in it, which is not one that is filled in.
fn unfilled_braces(place: Place<'_>, token: usize) -> Option<(Change, Vec<Edit>)> {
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
            Change::MissingF,
            vec![place.edit(span.start..span.start, "f")],
        )),
        Language::JavaScript if text.contains("${") => {
            let quotes = [span.start..span.start + 1, span.end - 1..span.end];
            Some((
                Change::MissingBackticks,
                quotes.map(|quote| place.edit(quote, "`")).into(),
            ))
        }
        _ => None,
    }
}

/// Python's `input()` or `sys.argv[1]`, with no `int` in its statement.
fn unconverted_input(place: Place<'_>, token: usize) -> Option<(Change, Vec<Edit>)> {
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
            Change::TextAsNumber,
            place.surround(file.span(&(token..close + 1)), "int(", ")"),
        )
    })
}

/// Python's `"disk " + n`.
fn number_added_to_text(place: Place<'_>, token: usize) -> Option<(Change, Vec<Edit>)> {
    let file = place.file;
    let is_text = |at: usize| {
        file.tokens
            .get(at)
            .is_some_and(|token| token.kind == TokenKind::Text)
    };
    let is_joined = (file.word(token.wrapping_sub(1)) == "+" && is_text(token.wrapping_sub(2)))
        || (file.word(token + 1) == "+" && is_text(token + 2));
    let is_variable = file.tokens[token].kind == TokenKind::Name
        && !["(", "[", "."].contains(&file.word(token + 1));
    (place.is_python() && is_joined && is_variable).then(|| {
        (
            Change::NumberAsText,
            place.surround(file.tokens[token].span.clone(), "str(", ")"),
        )
    })
}

/// `scanf("%d", n)`.
fn missing_address(place: Place<'_>, token: usize) -> Option<(Change, Vec<Edit>)> {
    let file = place.file;
    if !file.word(token).starts_with("scanf") || !file.word(token + 2).contains("%d") {
        return None;
    }
    let argument = file
        .items(token + 1)
        .into_iter()
        .nth(1)
        .filter(|argument| argument.len() == 1)?;
    let start = file.span(&argument).start;
    Some((Change::MissingAddress, vec![place.edit(start..start, "&")]))
}

/// `if (n == 1);`
fn stray_semicolon(place: Place<'_>) -> Option<(Change, Vec<Edit>)> {
    let semicolon = place
        .next()
        .filter(|next| next.text() == ";" && ["if", "else"].contains(&place.first_word()))?;
    Some((
        Change::StraySemicolon,
        vec![place.edit(semicolon.span(), "")],
    ))
}

/// `return` before a call, with more statements after it.
fn stray_return(place: Place<'_>) -> Option<(Change, Vec<Edit>)> {
    let tokens = place.tokens();
    let has_call = place.file.calls_in(place.statement).next().is_some();
    let is_conditional = !place.is_python() && place.previous()?.kind() == StatementKind::Header;
    if place.first_word() != "return" || !has_call || is_conditional || place.following().is_empty()
    {
        return None;
    }
    let keyword = place.span().start..place.file.tokens[tokens.start + 1].span.start;
    Some((Change::StrayReturn, vec![place.edit(keyword, "")]))
}

/// An `if` or `else` without braces, under which several statements are
/// indented.
fn missing_braces(place: Place<'_>) -> Option<(Change, Vec<Edit>)> {
    let first = place
        .next()
        .filter(|first| first.is_simple() && first.text() != ";")?;
    if place.is_python() || !["if", "else"].contains(&place.first_word()) {
        return None;
    }
    let looks_inside = |other: &Place<'_>| {
        !other.begins_line() || other.indentation().len() > place.indentation().len()
    };
    let last = first
        .following()
        .into_iter()
        .take_while(looks_inside)
        .last()?;
    let header_end = place.span().end;
    let closing = if last.begins_line() {
        place.edit(
            last.line_end()..last.line_end(),
            format!("\n{}}}", place.indentation()),
        )
    } else {
        place.edit(last.span().end..last.span().end, " }")
    };
    Some((
        Change::MissingBraces,
        vec![place.edit(header_end..header_end, " {"), closing],
    ))
}

/// A Python function adds to a variable of the file's, without `global`.
fn not_global(place: Place<'_>) -> Option<(Change, Vec<Edit>)> {
    let file = place.file;
    let name = place.first_word();
    let function = place.function().filter(|_| {
        place.is_python() && ["+=", "="].contains(&file.word(place.tokens().start + 1))
    })?;
    let mut outside = (0..file.statements.len())
        .map(|statement| place.at(statement))
        .filter(|other| other.function().is_none());
    let is_declared = place.scope().any(|other| {
        other.first_word() == "global" && file.words(other.statement).any(|word| word == name)
    });
    let is_parameter = function
        .parameters
        .iter()
        .any(|parameter| parameter.name == name);
    if is_declared || is_parameter || !outside.any(|other| other.first_word() == name) {
        return None;
    }
    let first = place
        .scope()
        .find(|first| file.tokens[first.tokens().start].kind != TokenKind::Text)?;
    Some((
        Change::NotGlobal(name.to_owned()),
        first.insert_before(&format!("global {name}")),
    ))
}

/// A C++ function takes its lists by value.
fn passed_by_copy(place: Place<'_>) -> Option<(Change, Vec<Edit>)> {
    let function = place
        .function()
        .filter(|_| place.file.language == Language::Cpp && place.is_function_header())?;
    let copied = function
        .parameters
        .iter()
        .filter(|parameter| parameter.kind.ends_with('>'));
    let names = copied.filter_map(|parameter| {
        place
            .tokens()
            .find(|&token| place.file.word(token) == parameter.name)
    });
    let edits: Vec<Edit> = names
        .map(|name| place.replace_token(name, format!("&{}", place.file.word(name))))
        .collect();
    (!edits.is_empty()).then_some((Change::PassedByCopy, edits))
}

/// A recursive call that is a whole statement, in a function that returns or
/// yields something.
fn dropped_result(place: Place<'_>) -> Slips {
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
                Change::ResultDropped,
                place.surround(call.clone(), &before, after),
            )
        })
        .collect()
}
