//! Decides a list's format from its first lines.

use itertools::{Itertools, izip};

use super::boards::{BoardParser, PrintedBoard};
use super::crashes::{is_crash, is_source};
use super::error::{Cause, Unreadable};
use super::format::{ListFormat, MoveLayout};
use super::group::SAMPLE;
use super::lexicon::TokenKind::{Mark, Number};
use super::line::Line;
use super::move_sink::MoveSink;
use super::options::Options;
use super::text::TextWindow;
use super::token::{Token, tokens};

/// Looks at one sample after another, until one has moves or boards in it. That
/// sample is left unread, for the reader.
pub fn find_format(
    text: &mut TextWindow<'_>,
    options: &Options,
    move_sink: &MoveSink<'_>,
) -> Result<ListFormat, Unreadable> {
    loop {
        move_sink.expect_move_by(text.line - 1)?;
        let number = text.line;
        let (sample, _) = text.peek(SAMPLE)?;
        match (format_of(number, sample, options)?, sample.len()) {
            (Some(format), _) => return Ok(format),
            (None, 0) => return Err(Cause::NoMoves.into()),
            (None, length) => text.consume(length),
        }
    }
}

fn format_of(number: u64, text: &str, options: &Options) -> Result<Option<ListFormat>, Unreadable> {
    let scanned: Vec<Box<[Token]>> = text
        .lines()
        .map(|line| tokens(line, options.peg_names()).into())
        .collect();
    let numbered = izip!(number.., text.lines(), &scanned);
    let lines = numbered
        .map(|(number, text, tokens)| Line::new(number, text, tokens))
        .collect_vec();
    let mut boards = BoardParser::default();
    let boards = lines
        .iter()
        .flat_map(|&line| boards.feed(line, options))
        .collect_vec();
    // A 0 in the boards is a disk if it is always on exactly one peg. Otherwise it
    // marks an empty place.
    let has_one_zero =
        |board: &PrintedBoard| board.iter().filter(|&stack| stack & 1 == 1).count() == 1;
    let boards_from_zero = boards.iter().all(has_one_zero) && !boards.is_empty();
    let boards = boards.len();
    let format = moves(&lines, text, options).map(|format| {
        Some(ListFormat {
            boards_from_zero,
            ..format?
        })
    });
    let found = format.as_ref().ok().and_then(Option::as_ref);
    if found.is_some_and(|found| found.is_directed && found.found > 2) {
        return format;
    }

    // The output has both boards and something like moves. Moves with no wording
    // are believed only if there is about one for each board.
    let is_of_boards = match found {
        _ if options.pattern.is_some() => false,
        Some(format) if format.is_directed || format.layout == MoveLayout::OneToALine => {
            boards > format.found + 1
        }
        _ => boards > 0,
    };
    let is_row = |line: &&Line<'_>| {
        line.kinds()
            .all(|kind| matches!(kind, Number(_) | Mark(',')))
    };
    match (
        found,
        lines.iter().filter(|line| line.len() > 6).find(is_row),
    ) {
        _ if is_of_boards => Ok(Some(ListFormat {
            boards_from_zero,
            ..ListFormat::of_boards(&lines, boards, options)
        })),
        // A print statement in source code can pass for a move or two.
        (None | Some(ListFormat { found: ..3, .. }), ..) if is_source(text) => {
            Err(Cause::SourceCode.into())
        }
        // An empty format makes the reader find no moves, and report the crash.
        (None, _) if lines.iter().copied().any(is_crash) => Ok(Some(ListFormat::default())),
        (None, Some(row)) if format.is_ok() => Err(Cause::UngroupedNumbers.at(row.source())),
        _ => format,
    }
}

/// Tries each layout in turn. One move to a line is the most usual. Moves
/// across lines come last, since they are the easiest to see where there are
/// none.
fn moves(
    lines: &[Line<'_>],
    text: &str,
    options: &Options,
) -> Result<Option<ListFormat>, Unreadable> {
    let by_line = ListFormat::of(lines, MoveLayout::OneToALine, options)?;
    if lines.is_empty()
        || by_line
            .as_ref()
            .is_some_and(|format| format.found > 2 || format.is_given)
    {
        return Ok(by_line);
    }
    let many = ListFormat::of(lines, MoveLayout::ManyToALine, options)?;
    let best = [many, by_line]
        .into_iter()
        .flatten()
        .max_by_key(|format| format.found);
    if best.as_ref().is_some_and(|format| format.found > 1) {
        return Ok(best);
    }
    let tokens = tokens(text, options.peg_names());
    let joined = [Line::new(lines[0].number, text, &tokens)];
    let is_data = best.is_none() && text.trim_start().starts_with(['[', '{']);
    // A picture and its caption also repeat over several lines, but always with the
    // same pegs.
    let is_sure = |format: &ListFormat| {
        let is_convincing = format.found > 2 && format.is_directed && format.pegs_change;
        is_data || format.is_given || is_convincing
    };
    let across = ListFormat::of(&joined, MoveLayout::AcrossLines, options)
        .ok()
        .flatten()
        .filter(is_sure);
    Ok(across.or(best))
}
