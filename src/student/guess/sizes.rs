//! Numbers in the text to replace: a program's own size, and the lengths of its pauses.

use std::ops::Range;

use itertools::Itertools;

use crate::student::lab::{Blank, Filling, Run, Setup, Start, Trace};
use crate::student::syntax::{SourceFile, SourceLine, Sources, TokenKind};
use crate::student::trace::PegLists;

/// No more than this many literals are tried, one by one, as the number of disks.
const MAX_LITERALS: usize = 5;
const PAUSES: [&str; 4] = ["sleep", "Sleep", "usleep", "delay"];

/// Each way in which the size of this run's tower may be written.
pub fn resizings(sources: &Sources, run: &Run, trace: Option<&Trace>) -> Vec<Setup> {
    let Some(own) = own_size(run, trace) else {
        return Vec::new();
    };
    let (numbers, towers): (Vec<Blank>, Vec<Blank>) = literals(sources, own)
        .into_iter()
        .partition(|blank| blank.filling == Filling::Size);
    let with_towers = |blanks: &[Blank]| [blanks, &towers].concat();
    // The last one is most often the one that the first call gets.
    let mut ways: Vec<Vec<Blank>> = numbers
        .chunks(1)
        .rev()
        .take(MAX_LITERALS)
        .map(with_towers)
        .collect();
    ways.extend([with_towers(&[]), with_towers(&numbers)]);
    let setup = |blanks: Vec<Blank>| Setup {
        blanks: [run.setup.blanks.clone(), blanks].concat(),
        ..run.setup.clone()
    };
    ways.into_iter()
        .unique()
        .filter(|blanks| !blanks.is_empty())
        .map(setup)
        .collect()
}

/// An animation that sleeps after each move would otherwise seem never to end.
pub fn without_pauses(sources: &Sources, setup: &Setup) -> Setup {
    let mut setup = setup.clone();
    // A call of ours may get by without the other files.
    let files = if matches!(setup.start, Start::Call(_)) {
        1
    } else {
        sources.files.len()
    };
    for (index, file) in sources.files.iter().enumerate().take(files) {
        let own = |name: &str| file.functions.iter().any(|function| function.name == name);
        for name in (0..file.statements.len()).flat_map(|statement| file.calls_in(statement)) {
            if PAUSES.contains(&file.word(name))
                && !own(file.word(name))
                && let [length] = file.items(name + 1)
            {
                setup
                    .blanks
                    .push(blank(sources, index, length, Filling::NoPause));
            }
        }
    }
    setup
}

fn own_size(run: &Run, trace: Option<&Trace>) -> Option<u32> {
    let by_trace = trace.and_then(|trace| {
        let on_lists = || Some(PegLists::find(&trace.recorded.log, run.options().tower)?.disks);
        let known = trace
            .first_count()
            .or_else(on_lists)
            .map(|disks| disks.get().into());
        let arguments = *trace.first_arguments().first()?;
        known.or_else(|| arguments.iter().find_map(|value| value.text.parse().ok()))
    });
    let by_moves = run.has_moves().then(|| (run.moves.made.len() + 1).ilog2());
    by_trace.or(by_moves)
}

fn blank(sources: &Sources, index: usize, tokens: &Range<usize>, filling: Filling) -> Blank {
    let file = &sources.files[index];
    Blank {
        file: index,
        span: file.span(tokens),
        line: SourceLine {
            other_file: (index > 0).then(|| file.name.clone()),
            number: file.tokens[tokens.start].line,
        },
        filling,
        own_size: 0,
    }
}

/// Where the number `own`, or a whole tower of that height, is written outside
/// the recursion.
fn literals(sources: &Sources, own: u32) -> Vec<Blank> {
    let mut blanks: Vec<Blank> = Vec::new();
    for (index, file) in sources.files.iter().enumerate() {
        for (number, statement) in file.statements.iter().enumerate() {
            if file
                .function_around(number)
                .is_some_and(|function| sources.is_recursive(file, function))
            {
                continue;
            }
            let mut next = statement.tokens.start;
            while next < statement.tokens.end {
                let is_own = file.tokens[next].kind == TokenKind::Number
                    && file.word(next).parse() == Ok(own);
                let found =
                    tower_at(file, next, own).or(is_own.then_some((next..next + 1, Filling::Size)));
                next += 1;
                if let Some((tokens, filling)) = found {
                    blanks.push(Blank {
                        own_size: own,
                        ..blank(sources, index, &tokens, filling)
                    });
                    next = tokens.end;
                }
            }
        }
    }
    blanks
}

/// The items of the list that opens at this token, if they are the disks of a
/// tower.
fn tower_at(file: &SourceFile, open: usize, own: u32) -> Option<(Range<usize>, Filling)> {
    if !["[", "{"].contains(&file.word(open)) || own < 2 {
        return None;
    }
    let items = file.items(open);
    let numbers = || {
        items
            .iter()
            .map(|item| file.text[file.span(item)].parse::<u32>().ok())
    };
    let filling = if numbers().eq((1..=own).rev().map(Some)) {
        Filling::LargestFirst
    } else if numbers().eq((1..=own).map(Some)) {
        Filling::SmallestFirst
    } else {
        return None;
    };
    Some((items.first()?.start..items.last()?.end, filling))
}
