//! Edits that move, indent, remove or add a whole statement of the recursion.

use itertools::Itertools;

use super::arguments::{Argument, arguments};
use super::candidates::{Candidate, Likelihood};
use super::place::Place;
use super::{Change, MistakeKind};
use crate::diagnosis::facts::Evidence;
use crate::runner::RunFailure;
use crate::runner::source::{Edit, StatementKind, TokenKind};
use crate::solver::Bug;

/// A statement is moved past no more than this many others.
const MAX_DISTANCE: usize = 4;

pub fn propose(place: Place<'_>, evidence: &Evidence) -> Vec<Candidate> {
    if !place.is_in_recursion {
        return Vec::new();
    }
    if place.is_function_header() {
        return base_cases(place, evidence);
    }
    if !place.is_simple() {
        return [
            missing_return(place),
            moves_in_base_case(place),
            indentations(place),
        ]
        .concat();
    }
    [
        reorderings(place),
        removal(place, evidence),
        missing_calls(place),
        missing_move(place),
    ]
    .concat()
}

/// Puts the texts of some statements in another order.
fn reordered(statements: &[Place<'_>], order: &[Place<'_>]) -> Vec<Edit> {
    statements
        .iter()
        .zip(order)
        .map(|(old, new)| old.edit(old.span(), new.text()))
        .collect()
}

/// Moves this statement down, brings a later one up, or exchanges the two.
fn reorderings(place: Place<'_>) -> Vec<Candidate> {
    let run: Vec<Place<'_>> = [place]
        .into_iter()
        .chain(place.following())
        .take(MAX_DISTANCE + 1)
        .collect();
    let calls_before = place
        .scope()
        .filter(|other| other.statement < place.statement && other.calls_recursion())
        .count();
    let mut found: Vec<Candidate> = Vec::new();
    for last in 1..run.len() {
        let statements = &run[..=last];
        let [mut down, mut up, mut exchanged] = [(); 3].map(|()| statements.to_vec());
        down.rotate_left(1);
        up.rotate_right(1);
        exchanged.swap(0, last);

        let is_move = |statement: Place<'_>| statement.looks_like_a_move();
        let out_of_place = |bug: Bug| {
            (
                Likelihood::Classic,
                Change::MoveOutOfPlace,
                MistakeKind::Classic(bug),
            )
        };
        let other = (Likelihood::Possible, Change::Order, MistakeKind::Other);
        let kinds = [
            if is_move(place)
                && run[last].calls_recursion()
                && calls_before == 0
                && !run[last - 1].calls_recursion()
            {
                out_of_place(Bug::MoveFirst)
            } else {
                other.clone()
            },
            if is_move(run[last]) && place.calls_recursion() && calls_before == 1 {
                out_of_place(Bug::MoveLast)
            } else {
                other.clone()
            },
            if place.calls_recursion() && run[last].calls_recursion() {
                (
                    Likelihood::Classic,
                    Change::Order,
                    MistakeKind::Classic(Bug::CallsExchanged),
                )
            } else {
                other
            },
        ];
        for (order, (likelihood, change, mistake)) in [down, up, exchanged].iter().zip(kinds) {
            found.push(
                place
                    .candidate(likelihood, change, reordered(statements, order))
                    .named(mistake),
            );
        }
    }
    found
}

fn removal(place: Place<'_>, evidence: &Evidence) -> Vec<Candidate> {
    // A line of text that only confused our reader is not the student's mistake.
    let has_text = place
        .all_tokens()
        .iter()
        .any(|token| token.kind == TokenKind::Text);
    let was_at_fault = evidence
        .mismatches
        .iter()
        .any(|mismatch| mismatch.line == place.line());
    let may_print = has_text || place.file.calls_in(place.statement).next().is_some();
    if may_print && !place.calls_recursion() && !was_at_fault && evidence.has_sound_calls {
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
                Change::Removed,
                vec![place.edit(span, "")],
            )
            .named(MistakeKind::Other),
    ]
}

/// What ends a statement in this function.
fn semicolon(place: Place<'_>) -> &'static str {
    if !place.is_python() && place.scope().any(|other| other.text().ends_with(';')) {
        ";"
    } else {
        ""
    }
}

/// A test for no disks, at the top of a function that calls itself.
fn base_cases(header: Place<'_>, evidence: &Evidence) -> Vec<Candidate> {
    let is_code = |place: &Place<'_>| {
        place.statement > header.statement
            && header.file.tokens[place.tokens().start].kind != TokenKind::Text
    };
    let (Some(count), Some(first)) = (header.count_name(), header.scope().find(is_code)) else {
        return Vec::new();
    };
    if !header.scope().any(Place::calls_recursion) {
        return Vec::new();
    }
    let returns_value = header
        .scope()
        .any(|place| place.first_word() == "return" && place.tokens().len() > 2);
    let values: &[&str] = if returns_value {
        &[" []", " 0", ""]
    } else {
        &[""]
    };
    let step = first
        .indentation()
        .strip_prefix(header.indentation())
        .unwrap_or("    ");
    // A test that is there already is more likely wrong than missing.
    let is_missing =
        evidence.failure == Some(RunFailure::Overflow) && !header.scope().any(Place::is_test);
    let base_case = |value: &&str| {
        let text = if header.is_python() {
            format!(
                "if {count} == 0:\n{}{step}return{value}",
                first.indentation()
            )
        } else {
            format!("if ({count} == 0) return{value};")
        };
        let likelihood = if is_missing {
            Likelihood::Classic
        } else {
            Likelihood::Rare
        };
        first
            .candidate(
                likelihood,
                Change::AddedBaseCase,
                first.insert_before(&text),
            )
            .named(MistakeKind::Classic(Bug::NoBaseCase))
    };
    values.iter().map(base_case).collect()
}

/// The simple statements that depend on an `if`, unless they recurse.
fn base_block(test: Place<'_>) -> Vec<Place<'_>> {
    let mut block: Vec<Place<'_>> = test
        .file
        .block_of(test.statement)
        .map(|statement| test.at(statement))
        .collect();
    if block.is_empty() {
        block.extend(test.next());
    }
    let is_base = test.is_test() && block.iter().all(|place| !place.calls_recursion());
    block.retain(|place| is_base && place.is_simple());
    block
}

fn missing_return(test: Place<'_>) -> Vec<Candidate> {
    let Some(last) = base_block(test)
        .pop()
        .filter(|last| last.first_word() != "return")
    else {
        return Vec::new();
    };
    let after = std::iter::successors(last.next(), |place| place.next())
        .find(|place| place.kind() != StatementKind::Close);
    if after.is_some_and(|after| ["else", "elif"].contains(&after.first_word())) {
        return Vec::new();
    }
    let edits = last.insert_after(&format!("return{}", semicolon(test)));
    vec![
        last.candidate(Likelihood::Classic, Change::AddedReturn, edits)
            .named(MistakeKind::Classic(Bug::NoReturn)),
    ]
}

/// The statements of this function that seem to make a move.
fn moves(place: Place<'_>) -> impl Iterator<Item = &str> {
    place
        .scope()
        .filter(|other| other.looks_like_a_move())
        .map(Place::text)
        .unique()
}

fn moves_in_base_case(test: Place<'_>) -> Vec<Candidate> {
    let block = base_block(test);
    let Some(&first) = block
        .first()
        .filter(|_| !block.iter().any(|place| place.looks_like_a_move()))
    else {
        return Vec::new();
    };
    let added = |text: &str| {
        first.candidate(
            Likelihood::Common,
            Change::AddedMove,
            first.insert_before(text),
        )
    };
    moves(test)
        .map(|text| added(text).named(MistakeKind::Classic(Bug::BaseWithoutMove)))
        .collect()
}

/// A move between two calls that follow each other.
fn missing_move(place: Place<'_>) -> Vec<Candidate> {
    if !place.calls_recursion()
        || !place
            .following()
            .first()
            .is_some_and(|next| next.calls_recursion())
    {
        return Vec::new();
    }
    let added = |text: &str| {
        place.candidate(
            Likelihood::Common,
            Change::AddedMove,
            place.insert_after(text),
        )
    };
    moves(place)
        .map(|text| added(text).named(MistakeKind::Other))
        .collect()
}

/// If this is its function's only call for the smaller disks, copies of it with
/// two of the caller's pegs exchanged.
fn missing_calls(place: Place<'_>) -> Vec<Candidate> {
    // A call such as `hanoi(1, a, c, b)` stands for the move.
    let is_for_smaller_disks = |call: &Place<'_>| {
        let mut words = call.file.words(call.statement);
        call.count_name()
            .is_none_or(|count| words.any(|word| word == count))
    };
    let calls = place.scope().filter(is_for_smaller_disks);
    let is_only_call =
        is_for_smaller_disks(&place) && calls.flat_map(Place::recursive_calls).count() == 1;
    let Some((name, file, function)) = place
        .own_calls()
        .into_iter()
        .find(|(name, ..)| is_only_call && place.recursive_calls().contains(name))
    else {
        return Vec::new();
    };
    let pegs: Vec<Argument<'_>> = arguments(place, name, file, function)
        .into_iter()
        .filter(Argument::is_peg)
        .collect();
    let copy = |(one, other): (usize, usize)| {
        let mut names: Vec<&str> = pegs.iter().map(Argument::parameter).collect();
        names.swap(one, other);
        let mut text = place.text().to_owned();
        for (peg, name) in pegs.iter().zip(names).rev() {
            let span = place.file.span(&peg.tokens);
            text.replace_range(
                span.start - place.span().start..span.end - place.span().start,
                name,
            );
        }
        text
    };
    let is_just_before = |other: &Place<'_>| {
        other.is_simple()
            && other
                .following()
                .iter()
                .any(|later| later.statement == place.statement)
    };
    let mut found: Vec<Candidate> = Vec::new();
    for text in (0..pegs.len()).tuple_combinations().map(copy) {
        for later in place.following().into_iter().take(MAX_DISTANCE) {
            found.push(
                later
                    .candidate(
                        Likelihood::Classic,
                        Change::AddedCall,
                        later.insert_after(&text),
                    )
                    .named(MistakeKind::Classic(Bug::NoSecondCall)),
            );
        }
        for earlier in place.scope().filter(is_just_before) {
            found.push(
                earlier
                    .candidate(
                        Likelihood::Classic,
                        Change::AddedCall,
                        earlier.insert_before(&text),
                    )
                    .named(MistakeKind::NoFirstCall),
            );
        }
    }
    found
}

/// In Python, takes the last statements of a block out of it, or puts the next
/// ones into it.
fn indentations(header: Place<'_>) -> Vec<Candidate> {
    let block = header.file.block_of(header.statement);
    if !header.is_python() || block.is_empty() {
        return Vec::new();
    }
    let indented = |statements: &[Place<'_>], indentation: &str| {
        let edits = statements
            .iter()
            .map(|place| place.edit(place.before_on_line(), indentation))
            .collect();
        statements[0]
            .candidate(Likelihood::Possible, Change::Indentation, edits)
            .named(MistakeKind::Slip)
    };
    let is_movable = |place: &Place<'_>| place.is_simple() && place.begins_line();
    let inside: Vec<Place<'_>> = block
        .clone()
        .map(|statement| header.at(statement))
        .collect();
    let after: Vec<Place<'_>> = header
        .scope()
        .skip_while(|place| place.statement < block.end)
        .take_while(is_movable)
        .collect();

    let mut found: Vec<Candidate> = Vec::new();
    if inside.iter().all(is_movable) {
        found.extend((1..inside.len()).map(|kept| indented(&inside[kept..], header.indentation())));
        found.extend(
            (1..=after.len()).map(|taken| indented(&after[..taken], inside[0].indentation())),
        );
    }
    found
}
