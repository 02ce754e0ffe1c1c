//! Settles how a list is to be read, from its first lines.

use itertools::{Itertools, izip};

use super::boards::{Boards, Picture};
use super::error::{Cause, Unreadable};
use super::form::{Form, Spread};
use super::group::SAMPLE;
use super::lexicon::Kind::{Mark, Number};
use super::line::Line;
use super::options::Options;
use super::tape::Tape;
use super::text::Text;
use super::token::{Token, tokens};
use super::trouble::{is_crash, is_source};

/// Takes samples until one has moves or boards in it, and leaves that one unread.
pub fn settle(text: &mut Text<'_>, options: &Options, tape: &Tape<'_>) -> Result<Form, Unreadable> {
    loop {
        tape.expect_move_by(text.line - 1)?;
        let (number, (sample, _)) = (text.line, text.peek(SAMPLE)?);
        match (form_of(number, sample, options)?, sample.len()) {
            (Some(form), _) => return Ok(form),
            (None, 0) => return Err(Cause::NoMoves.into()),
            (None, length) => text.consume(length),
        }
    }
}

fn form_of(number: u64, text: &str, options: &Options) -> Result<Option<Form>, Unreadable> {
    let scanned: Vec<Box<[Token]>> = text
        .lines()
        .map(|line| tokens(line, options.peg_names()).into())
        .collect();
    let numbered = izip!(number.., text.lines(), &scanned);
    let lines = numbered
        .map(|(number, text, tokens)| Line::new(number, text, tokens))
        .collect_vec();
    let mut boards = Boards::default();
    let boards = lines
        .iter()
        .flat_map(|&line| boards.feed(line, options))
        .collect_vec();
    // A 0 is a disk if it is always on just one peg.
    let has_one_zero = |board: &Picture| board.iter().filter(|&stack| stack & 1 == 1).count() == 1;
    let (boards_from_zero, boards) = (
        boards.iter().all(has_one_zero) && !boards.is_empty(),
        boards.len(),
    );
    let form = moves(&lines, text, options).map(|form| {
        Some(Form {
            boards_from_zero,
            ..form?
        })
    });
    let found = form.as_ref().ok().and_then(Option::as_ref);
    if found.is_some_and(|found| found.is_directed && found.found > 2) {
        return form;
    }

    // Bare numbers on lines of their own are the moves, if there is about one for each board.
    let is_of_boards = match found {
        _ if options.pattern.is_some() => false,
        Some(form) if form.is_directed || form.spread == Spread::OneToALine => {
            boards > form.found + 1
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
        _ if is_of_boards => Ok(Some(Form {
            boards_from_zero,
            ..Form::of_boards(&lines, boards, options)
        })),
        // A print statement can pass for a move or two.
        (None | Some(Form { found: ..3, .. }), ..) if is_source(text) => {
            Err(Cause::SourceCode.into())
        }
        // The reader will find no moves, and say with what the program crashed.
        (None, _) if lines.iter().copied().any(is_crash) => Ok(Some(Form::default())),
        (None, Some(row)) if form.is_ok() => Err(Cause::UngroupedNumbers.at(row.source())),
        _ => form,
    }
}

/// One move to a line is the most usual, and moves across lines the most easily imagined.
fn moves(lines: &[Line<'_>], text: &str, options: &Options) -> Result<Option<Form>, Unreadable> {
    let by_line = Form::of(lines, Spread::OneToALine, options)?;
    if lines.is_empty()
        || by_line
            .as_ref()
            .is_some_and(|form| form.found > 2 || form.is_given)
    {
        return Ok(by_line);
    }
    let many = Form::of(lines, Spread::ManyToALine, options)?;
    let best = [many, by_line]
        .into_iter()
        .flatten()
        .max_by_key(|form| form.found);
    if best.as_ref().is_some_and(|form| form.found > 1) {
        return Ok(best);
    }
    let tokens = tokens(text, options.peg_names());
    let joined = [Line::new(lines[0].number, text, &tokens)];
    let is_data = best.is_none() && text.trim_start().starts_with(['[', '{']);
    let is_sure = |form: &Form| is_data || form.is_given || (form.found > 2 && form.is_directed);
    let across = Form::of(&joined, Spread::AcrossLines, options)
        .ok()
        .flatten()
        .filter(is_sure);
    Ok(across.or(best))
}
