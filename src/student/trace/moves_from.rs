//! Reads moves by which statement and call printed them.
//!
//! The reader of move lists sees only text, and may take a menu or a dumped
//! object for moves. Here everything else is blanked out before it sees the
//! output. The length and the line ends stay, so every position still holds.

use std::borrow::Cow;
use std::ops::Range;

use super::calls::{CallIndex, Calls, EventIndex};
use super::recursions::Recursions;
use crate::student::runner::LineNumber;

/// Where a run's moves are found.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub enum MovesFrom {
    /// All that it prints. This alone needs no recorder.
    #[default]
    Output,
    /// What these statements print.
    Statements(Vec<MoveStatement>),
    /// How three lists change.
    Lists,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct MoveStatement {
    pub line: LineNumber,
    /// The places, among the words that it prints, of the two pegs. Without
    /// these, all that it prints is kept.
    pub peg_words: Option<(Words, [usize; 2])>,
}

/// Where a line is cut into words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Words {
    /// Runs of letters, and runs of digits. `A1 => C1` has four.
    Whole,
    /// Capitals stand apart too, for a student who forgot the spaces in `fromAtoC`.
    ByCase,
}

/// A line of output, or its end if it was begun before a recursion was.
pub struct PrintedLine {
    pub span: Range<usize>,
    /// The event during which it was finished.
    pub event: EventIndex,
}

impl MovesFrom {
    /// The text of each run of the recursion. There is at least one.
    pub fn texts<'a>(&self, calls: &Calls<'_>, output: &'a [u8]) -> Vec<Cow<'a, [u8]>> {
        let MovesFrom::Statements(statements) = self else {
            return vec![output.into()];
        };
        let starts = Recursions::of(calls).starts;
        let text = |(index, &start): (usize, &CallIndex)| {
            let lines = printed_lines(calls, output, start, starts.get(index + 1).copied());
            let kept = lines
                .iter()
                .flat_map(|line| kept_spans(calls, output, line, statements));
            blanked(output, kept)
        };
        // A recursion may be run once only to count its moves.
        let mut texts: Vec<Vec<u8>> = starts.iter().enumerate().map(text).collect();
        texts.retain(|text| !text.trim_ascii().is_empty());
        if texts.is_empty() {
            texts.push(blanked(output, []));
        }
        texts.into_iter().map(Cow::from).collect()
    }
}

/// The lines that were printed from the start of one call to the start of another, or to the end.
pub fn printed_lines(
    calls: &Calls<'_>,
    output: &[u8],
    from: CallIndex,
    until: Option<CallIndex>,
) -> Vec<PrintedLine> {
    let printed_before = |call: CallIndex| {
        calls.log.events[calls.spans[call].start]
            .0
            .min(output.len())
    };
    let mut start = printed_before(from);
    let end = until.map_or(output.len(), printed_before);
    let mut lines: Vec<PrintedLine> = Vec::new();
    for line in output[start..end].split_inclusive(|&byte| byte == b'\n') {
        let span = start..start + line.trim_ascii_end().len();
        start += line.len();
        if !span.is_empty() {
            let event = calls.printing(span.end);
            lines.push(PrintedLine { span, event });
        }
    }
    lines
}

impl Words {
    pub fn find(self, output: &[u8], span: Range<usize>) -> Vec<Range<usize>> {
        let kind = |byte: &u8| {
            let is_capital = self == Words::ByCase && byte.is_ascii_uppercase();
            (
                byte.is_ascii_digit(),
                byte.is_ascii_alphabetic(),
                byte.is_ascii(),
                is_capital,
            )
        };
        let mut start = span.start;
        let mut words: Vec<Range<usize>> = Vec::new();
        for run in output[span].chunk_by(|one, next| kind(one) == kind(next)) {
            if run[0].is_ascii_alphanumeric() || !run[0].is_ascii() {
                words.push(start..start + run.len());
            }
            start += run.len();
        }
        words
    }
}

fn kept_spans(
    calls: &Calls<'_>,
    output: &[u8],
    line: &PrintedLine,
    statements: &[MoveStatement],
) -> Vec<Range<usize>> {
    let printer = calls.places.get(line.event).map(|&(_, printer)| printer);
    let statement = statements
        .iter()
        .find(|statement| Some(statement.line) == printer);
    match statement.map(|statement| statement.peg_words) {
        None => Vec::new(),
        Some(None) => vec![line.span.clone()],
        Some(Some((cut, places))) => {
            let words = cut.find(output, line.span.clone());
            places
                .iter()
                .filter_map(|&place| words.get(place).cloned())
                .collect()
        }
    }
}

fn blanked(output: &[u8], kept: impl IntoIterator<Item = Range<usize>>) -> Vec<u8> {
    let blank = |&byte: &u8| if byte == b'\n' { byte } else { b' ' };
    let mut text: Vec<u8> = output.iter().map(blank).collect();
    for span in kept {
        text[span.clone()].copy_from_slice(&output[span]);
    }
    text
}
