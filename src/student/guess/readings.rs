//! Other ways to read a run's moves, which its trace suggests.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::peg_names;
use crate::student::lab::{Reading, Setup, Trace};
use crate::student::runner::LoggedValue;
use crate::student::syntax::LineNumber;
use crate::student::trace::{MoveStatement, MovesFrom, PegLists, Words, printed_lines};

/// A line of output, with the arguments of the call that printed it.
struct Printed<'a> {
    text: &'a [u8],
    arguments: &'a [LoggedValue],
}

pub fn readings(trace: &Trace) -> Vec<Setup> {
    let named = peg_names::from_arguments(trace).unwrap_or_default();
    let (inside, after) = by_statement(trace);
    let whole = |&line: &LineNumber| MoveStatement {
        line,
        peg_words: None,
    };
    let fields = |(&line, printed): (&LineNumber, &Vec<Printed<'_>>)| {
        let mut cuts = [Words::Whole, Words::ByCase].into_iter();
        let found = cuts.find_map(|cut| Some((cut, peg_words(printed, cut)?)))?;
        Some(MoveStatement {
            line,
            peg_words: Some(found),
        })
    };
    // A recursion that prints nothing may return its moves, for a loop to print.
    let busiest_after = after
        .iter()
        .max_by_key(|(_, printed)| printed.len())
        .map(|(line, _)| line);
    let statements = if inside.is_empty() {
        busiest_after.into_iter().map(whole).collect()
    } else {
        inside.keys().map(whole).collect_vec()
    };

    let mut sources = vec![MovesFrom::Output, MovesFrom::Statements(statements)];
    // Picking out fields would hide a wrong disk's number, so it is only for what cannot be read at all.
    if trace.run.moves.judged.is_err() {
        sources.push(MovesFrom::Statements(
            inside.iter().filter_map(fields).collect(),
        ));
    }
    sources.retain(|from| *from != MovesFrom::Statements(Vec::new()));
    let ways = sources
        .into_iter()
        .cartesian_product([Reading::default(), named]);
    let mut readings: Vec<Reading> = ways
        .map(|(from, names)| Reading { from, ..names })
        .collect();
    if PegLists::find(&trace.recorded.log, trace.run.options().tower).is_some() {
        readings.push(Reading {
            from: MovesFrom::Lists,
            ..Reading::default()
        });
    }
    let setup = &trace.run.setup;
    let others = readings
        .into_iter()
        .unique()
        .filter(|reading| *reading != setup.reading);
    others.map(|reading| setup.with_reading(reading)).collect()
}

type ByStatement<'a> = BTreeMap<LineNumber, Vec<Printed<'a>>>;

/// What each statement printed inside the recursion, and what each printed after it had begun.
fn by_statement(trace: &Trace) -> (ByStatement<'_>, ByStatement<'_>) {
    let (mut inside, mut after): (ByStatement<'_>, ByStatement<'_>) = Default::default();
    let Some(&first) = trace.recursions.starts.first() else {
        return (inside, after);
    };
    let (calls, output) = (trace.calls(), &trace.recorded.output);
    let solver = calls.tree[first].function;
    for line in printed_lines(&calls, output, first, None) {
        let place = calls.places[line.event];
        let owner = calls
            .stack(place)
            .find(|&(call, _)| calls.tree[call].function == solver);
        let printed = Printed {
            text: &output[line.span],
            arguments: owner.map_or(&[], |(call, _)| calls.arguments(call)),
        };
        let statements = if owner.is_some() {
            &mut inside
        } else {
            &mut after
        };
        statements.entry(place.1).or_default().push(printed);
    }
    (inside, after)
}

/// The places of two words that always equal two of the call's pegs. A peg's
/// values go round, so unlike the count it has some other parameter's value too.
fn peg_words(lines: &[Printed<'_>], cut: Words) -> Option<[usize; 2]> {
    let first = lines.first()?;
    let words = |line: &Printed<'_>| cut.find(line.text, 0..line.text.len());
    let values = |parameter: usize| {
        lines
            .iter()
            .filter_map(move |line| Some(line.arguments.get(parameter)?.unquoted()))
    };
    let is_number = |parameter: usize| values(parameter).all(|value| value.parse::<i32>().is_ok());
    let parameters = 0..first.arguments.len();
    let has_named_pegs = parameters
        .clone()
        .filter(|&parameter| !is_number(parameter))
        .count()
        >= 2;
    // With numbers for pegs too, the count is most often the first.
    let pegs = parameters.filter(|&parameter| {
        if has_named_pegs {
            !is_number(parameter)
        } else {
            parameter > 0
        }
    });
    let parameter_at = |place: usize| {
        let equals = |&parameter: &usize| {
            lines.iter().zip(values(parameter)).all(|(line, value)| {
                words(line)
                    .get(place)
                    .is_some_and(|word| line.text[word.clone()] == *value.as_bytes())
            })
        };
        Some((place, pegs.clone().find(equals)?))
    };
    let fields = (0..words(first).len())
        .filter_map(parameter_at)
        .unique_by(|&(_, parameter)| parameter);
    fields.map(|(place, _)| place).collect_array()
}
