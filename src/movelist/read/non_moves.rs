//! Classifies the text that is not a move. A line that nearly fits the pattern
//! is an error, and is never skipped.

use itertools::Itertools;

use super::crashes::{is_crash, is_frame, names_error};
use super::error::{Cause, Unreadable};
use super::format::{ListFormat, MoveLayout};
use super::group::MAX_MOVE_TOKENS;
use super::lexicon::TokenKind::{Arrow, Mark, Nothing, OffAfter, Onto, OntoAfter};
use super::line::Line;
use super::move_sink::MoveSink;
use super::pattern::Element;
use super::remark::{Remark, is_title, remarks};
use super::token::Token;
use crate::movelist::ListLine;

/// How much a line that is not a move looks like one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Resemblance {
    None,
    /// Between two moves it is a broken move. Before or after all of them, it
    /// may be a title or a footer.
    Partly,
    /// It is a move with one word wrong.
    Nearly,
    /// It is the start of a move, or a whole move with more after it, even if
    /// it could also be read as a remark.
    Surely,
}

#[derive(Default)]
pub struct NonMoveLines {
    /// A line that looked like a move. It becomes an error if a move follows
    /// it.
    pub suspect: Option<(Resemblance, Unreadable)>,
    /// The first line that read like a move but was taken for a title.
    pub title: Option<ListLine>,
    /// The line to quote for a crash: the first that names the error, or else
    /// the first that reports a crash at all.
    pub crash: Option<ListLine>,
    /// The last number that stood on a line of its own, and how many moves came
    /// before it.
    lone: (Option<u64>, u64),
}

impl NonMoveLines {
    pub fn classify(&mut self, line: Line<'_>, format: &ListFormat, move_sink: &mut MoveSink<'_>) {
        let is_better = |kept: &ListLine| names_error(line.text) && !names_error(&kept.text);
        if is_crash(line) && self.crash.as_ref().is_none_or(is_better) {
            self.crash = Some(line.source());
        }
        let core = line.trimmed();
        if self.crash.is_some() || is_frame(line.text) || format.commentary.contains(&core.shape())
        {
            return;
        }
        let mut pegs = core
            .kinds()
            .positions(|kind| kind.is_value() && format.naming.has(kind))
            .collect_vec();
        // The `001` of a time such as `0.001` is not peg 1.
        pegs.retain(|&place| {
            core.written(place)
                .strip_prefix('0')
                .is_none_or(str::is_empty)
        });
        let each = format
            .patterns
            .iter()
            .map(|pattern| resemblance(core, pegs.len(), format, &pattern.elements));
        let remarks = remarks(line);
        let resemblance = each.max().unwrap_or(Resemblance::None);
        let is_excused = match remarks[..] {
            _ if format.headings.contains(&core.shape()) => true,
            // A peg's number alone on a line is half a move. But it may also be a count: of the
            // moves before it, or of those after it if the run before was counted too.
            [Remark::Lone(number)] => {
                let (stated, before) =
                    std::mem::replace(&mut self.lone, (Some(number), move_sink.moves));
                pegs.is_empty()
                    || [Some(0), Some(number), stated].contains(&Some(move_sink.moves - before))
            }
            _ => !remarks.is_empty() && resemblance < Resemblance::Surely,
        };
        let suspicious_from = if move_sink.moves > 0 {
            Resemblance::Partly
        } else {
            Resemblance::Nearly
        };
        if !is_excused && resemblance >= suspicious_from {
            let is_after_to =
                |place: usize| matches!(core.part(0..place).kinds().last(), Some(Arrow | Onto));
            let cause = match pegs[..] {
                _ if format.is_given => Cause::NotThePattern,
                [only] if is_after_to(only) || (core.has(OntoAfter) && !core.has(OffAfter)) => {
                    Cause::NoSource
                }
                [_] if !core.has(Nothing) => Cause::NoTarget,
                _ => Cause::UnlikeTheOthers,
            };
            self.suspect
                .get_or_insert_with(|| (resemblance, cause.at(core.source())));
        } else if move_sink.moves == 0 && pegs.len() == 2 && (core.has(Arrow) || core.has(Onto)) {
            self.title.get_or_insert_with(|| core.source());
        }
        // A whole line is a pause in the moves. So is part of a line, if it has a
        // remark in it.
        if line.is_whole || !remarks.is_empty() {
            move_sink.pause(&remarks, core.quote().0);
        }
    }
}

/// Compares a line with one pattern. `pegs` is how many peg names the line has.
fn resemblance(
    line: Line<'_>,
    pegs: usize,
    format: &ListFormat,
    elements: &[Element],
) -> Resemblance {
    let own = line.len();
    let shared = format.overlap(elements, line);
    let is_start = elements
        .get(..own)
        .is_some_and(|start| format.overlap(start, line) == own);
    let is_usual = |token: Token| elements.contains(&Element::Literal(token.kind, token.spelling));
    // The sample has 2^n - 2 moves, so one is missing. A line that is much like a
    // move is then that move, and not a title.
    let is_missed = (format.found + 2).is_power_of_two();
    let is_among_many = format.layout == MoveLayout::ManyToALine && !line.is_whole;
    match elements.len() {
        _ if shared == 0 || own > MAX_MOVE_TOKENS => Resemblance::None,
        _ if is_start && own + pegs > 1 => Resemblance::Surely,
        whole @ 5.. if is_missed && shared == whole => Resemblance::Surely,
        _ if is_title(line, is_usual) => Resemblance::None,
        whole @ 5.. if shared + 1 >= whole && own <= whole + 4 => Resemblance::Nearly,
        _ if pegs > 0 && (line.has(Nothing) || (is_missed && is_among_many)) => Resemblance::Nearly,
        _ if pegs == 0
            && !line
                .tokens
                .iter()
                .any(|&token| token.kind != Mark(':') && is_usual(token)) =>
        {
            Resemblance::None
        }
        _ if pegs < 2 && (2 * shared < own || shared + pegs < 2) => Resemblance::None,
        _ if is_missed && 2 * shared >= own => Resemblance::Nearly,
        _ => Resemblance::Partly,
    }
}
