//! Edits to the arguments of a call of one of the program's own functions.

use std::ops::Range;

use itertools::Itertools;

use super::candidates::{Candidate, Likelihood};
use super::place::Place;
use super::{Change, MistakeKind};
use crate::diagnosis::facts::Evidence;
use crate::diagnosis::parameters::{ParameterUse, uses};
use crate::runner::Language;
use crate::runner::source::{Edit, Function, SourceFile};
use crate::solver::{Bug, PegRole, Signature, Step};

/// An argument of a call, with the parameter that it is for.
pub struct Argument<'a> {
    parameter: &'a str,
    used_as: ParameterUse,
    pub tokens: Range<usize>,
}

pub fn propose(place: Place<'_>, evidence: &Evidence) -> Vec<Candidate> {
    let mut found: Vec<Candidate> = Vec::new();
    let lines = place.file.lines_of(place.statement);
    for (name, file, function) in place.own_calls() {
        let arguments = arguments(place, name, file, function);
        for mismatch in evidence
            .mismatches
            .iter()
            .filter(|mismatch| lines.contains(&mismatch.line))
        {
            if let Some((step, signature)) = mismatch.due_step.zip(mismatch.signature.as_ref())
                && signature.name == function.name
            {
                found.extend(due_call(place, &arguments, step, signature));
            }
        }
        found.extend(other_pegs(place, &arguments));
        if let Some(count) = arguments
            .iter()
            .find(|argument| argument.used_as == ParameterUse::Count)
        {
            found.extend(other_counts(place, count));
        }
    }
    found
}

/// The arguments of the call whose name is this token.
pub fn arguments<'a>(
    place: Place<'_>,
    name: usize,
    file: &SourceFile,
    function: &'a Function,
) -> Vec<Argument<'a>> {
    let uses = uses(file, function);
    let argument = |(position, mut tokens): (usize, Range<usize>)| {
        let mut position = position;
        if place.is_python() && tokens.len() > 2 && place.file.word(tokens.start + 1) == "=" {
            position = function
                .parameters
                .iter()
                .position(|parameter| parameter.name == place.file.word(tokens.start))?;
            tokens.start += 2;
        }
        Some(Argument {
            parameter: &function.parameters.get(position)?.name,
            used_as: uses[position],
            tokens,
        })
    };
    place
        .file
        .items(name + 1)
        .into_iter()
        .enumerate()
        .filter_map(argument)
        .collect()
}

impl Argument<'_> {
    pub fn is_peg(&self) -> bool {
        matches!(self.used_as, ParameterUse::Peg(_))
    }

    /// The name of the parameter that it is for.
    pub fn parameter(&self) -> &str {
        self.parameter
    }
}

fn without_spaces(text: &str) -> String {
    text.split_whitespace().collect()
}

/// The call that the recording says was due.
fn due_call(
    place: Place<'_>,
    arguments: &[Argument<'_>],
    step: Step,
    signature: &Signature,
) -> Option<Candidate> {
    let mut edits: Vec<Edit> = Vec::new();
    let mut is_same_count = false;
    for argument in arguments {
        let parameter = signature
            .parameters
            .iter()
            .find(|parameter| parameter.name == argument.parameter);
        let Some(role) = parameter.and_then(|parameter| parameter.role) else {
            continue;
        };
        let due = step.kind().argument(role, signature);
        let written = place.text_of(&argument.tokens);
        if without_spaces(written) != without_spaces(&due) {
            is_same_count = edits.is_empty() && written == signature.count();
            edits.push(place.edit(place.file.span(&argument.tokens), due));
        }
    }
    let (from, to, bug) = match step {
        Step::First => (PegRole::Source, PegRole::Aux, Bug::FirstCall),
        _ => (PegRole::Aux, PegRole::Dest, Bug::SecondCall),
    };
    let (change, bug) = if is_same_count {
        (Change::SameCount, Bug::SameN)
    } else {
        (
            Change::DueCall {
                from: signature.peg(from).to_owned(),
                to: signature.peg(to).to_owned(),
            },
            bug,
        )
    };
    (!edits.is_empty()).then(|| {
        place
            .candidate(Likelihood::Classic, change, edits)
            .named(MistakeKind::Classic(bug))
    })
}

/// The pegs that it passes in another order, or the caller's own pegs in any
/// order.
fn other_pegs(place: Place<'_>, arguments: &[Argument<'_>]) -> Vec<Candidate> {
    let pegs: Vec<&Argument<'_>> = arguments
        .iter()
        .filter(|argument| argument.is_peg())
        .collect();
    let written: Vec<&str> = pegs.iter().map(|peg| place.text_of(&peg.tokens)).collect();
    let own = if place.is_in_recursion {
        place.peg_names()
    } else {
        Vec::new()
    };
    let orders = [written.clone(), own]
        .into_iter()
        .flat_map(|names| names.into_iter().permutations(pegs.len()));

    let candidate = |order: Vec<&str>| {
        let changed: Vec<usize> = (0..pegs.len())
            .filter(|&at| order[at] != written[at])
            .collect();
        let change = match changed[..] {
            [one, other] if order[one] == written[other] && order[other] == written[one] => {
                Change::Exchanged(written[one].to_owned(), written[other].to_owned())
            }
            [one] => Change::Replaced {
                old: written[one].to_owned(),
                new: order[one].to_owned(),
            },
            _ => Change::Replaced {
                old: written.join(", "),
                new: order.join(", "),
            },
        };
        let edits = changed
            .iter()
            .map(|&at| place.edit(place.file.span(&pegs[at].tokens), order[at]));
        place.candidate(Likelihood::Common, change, edits.collect())
    };
    orders
        .unique()
        .filter(|order| *order != written)
        .map(candidate)
        .collect()
}

fn other_counts(place: Place<'_>, count: &Argument<'_>) -> Vec<Candidate> {
    let span = place.file.span(&count.tokens);
    let written = place.text_of(&count.tokens);
    let replaced = |new: String| {
        let change = Change::Replaced {
            old: written.to_owned(),
            new: new.clone(),
        };
        place.candidate(
            Likelihood::Common,
            change,
            vec![place.edit(span.clone(), new)],
        )
    };
    let mut found: Vec<Candidate> = Vec::new();
    match place
        .count_name()
        .filter(|_| place.is_in_recursion && place.calls_recursion())
    {
        Some(name) if written == name => {
            let edits = vec![place.edit(span.clone(), format!("{name} - 1"))];
            found.push(
                place
                    .candidate(Likelihood::Classic, Change::SameCount, edits)
                    .named(MistakeKind::Classic(Bug::SameN)),
            );
        }
        Some(name) if without_spaces(written) != format!("{name}-1") => {
            found.push(replaced(format!("{name} - 1")))
        }
        Some(_) => {}
        None if count.tokens.len() > 2
            && ["+", "-"].contains(&place.file.word(count.tokens.end - 2)) =>
        {
            found.push(replaced(
                place
                    .text_of(&(count.tokens.start..count.tokens.end - 2))
                    .to_owned(),
            ));
        }
        None => {}
    }
    // JavaScript subtracts from text without complaint, but `"1" === 1` is false.
    if place.file.language == Language::JavaScript && !place.is_in_recursion {
        found.push(
            place
                .candidate(
                    Likelihood::Common,
                    Change::TextAsNumber,
                    place.surround(span, "Number(", ")"),
                )
                .named(MistakeKind::Slip),
        );
    }
    found
}
