//! Hands a list to the reader, but for text that is like some that it has read already.

use rustc_hash::FxHashSet;

use super::boards::Boards;
use super::error::Unreadable;
use super::form::Spread;
use super::lexicon::Kind::Number;
use super::line::Line;
use super::pattern::Element;
use super::reader::Reader;
use super::stencil::Stencils;
use super::text::{Text, line_ends};
use super::token::tokens;

/// Where a move may take several lines, they are read this many at a time.
const BLOCK: usize = 512;
/// The most idle lines that are kept, and the most bytes in one.
const MOST_IDLE: usize = 4096;
const LONGEST_IDLE: usize = 256;

pub fn skim(text: &mut Text<'_>, reader: &mut Reader<'_>) -> Result<(), Unreadable> {
    let lines = if reader.form.spread == Spread::AcrossLines {
        BLOCK
    } else {
        1
    };
    // A stencil has a hole for every number, even one that `--pattern` spells out.
    let mut elements = reader
        .form
        .patterns
        .iter()
        .flat_map(|pattern| &pattern.elements);
    let has_fixed_number =
        elements.any(|element| matches!(element, Element::Literal(Number(_), _)));
    // The idle lines are those that changed nothing, as the rows of a picture do.
    let (mut stencils, mut idle, mut misses): (Stencils, FxHashSet<String>, u64) =
        Default::default();
    loop {
        reader.tape.expect_move_by(text.line - 1)?;
        let (number, (part, goes_on), was_at_rest) =
            (text.line, text.peek(lines)?, is_at_rest(reader));
        let taken = match part {
            "" => return Ok(()),
            _ if was_at_rest && idle.contains(part) => Vec::new(),
            _ => {
                let tokens = tokens(part, reader.options.peg_names());
                let taken = reader.read(Line::new(number, part, &tokens), goes_on)?;
                let is_idle = was_at_rest && taken.is_empty() && is_at_rest(reader);
                idle.extend(
                    (is_idle && idle.len() < MOST_IDLE && part.len() < LONGEST_IDLE)
                        .then(|| part.to_owned()),
                );
                taken
            }
        };
        misses += u64::from(!taken.is_empty());
        // Where stencils seldom fit, they are seldom tried: at a prime step, since the moves go in cycles.
        let may_pay = misses < 256 + reader.tape.moves / 8 || misses.is_multiple_of(61);
        let is_routine = may_pay
            && !has_fixed_number
            && !taken.is_empty()
            && is_quiet(reader, taken.len() as u64);
        let used = taken
            .last()
            .filter(|_| goes_on || is_routine)
            .map_or(part.len(), |last| last.quote.end);
        reader.goes_on |= used < part.len();
        stencils.note(&part.as_bytes()[..used], &taken, is_routine, &reader.form);
        text.consume(used);

        while is_routine
            && let (line, unread) = (text.line, text.unread()?)
            && let Some(fit) = stencils.fit(unread.as_bytes(), &reader.form)
        {
            let quote = (
                line + line_ends(&unread.as_bytes()[..fit.quote.start]),
                &unread[fit.quote.clone()],
            );
            if let Some(board) = fit.board {
                reader.see(board, quote)?;
            }
            if let Some(attempt) = fit.attempt {
                reader.tape.add(attempt, quote)?;
            }
            reader.goes_on = !quote.1.ends_with('\n');
            text.consume(fit.quote.end);
        }
    }
}

/// Nothing else has mattered since the move before the last so many, and nothing is left half read.
fn is_quiet(reader: &Reader<'_>, moves: u64) -> bool {
    reader.tape.unbroken > moves
        && reader.asides.suspect.is_none()
        && !reader.boards.is_in_a_board()
}

/// It is in the middle of a run, and not of a line or a board.
fn is_at_rest(reader: &Reader<'_>) -> bool {
    is_quiet(reader, 1)
        && !reader.goes_on
        && reader.shown.is_none()
        && reader.boards == Boards::default()
}
