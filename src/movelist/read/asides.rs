//! Text that is not a move. A line that nearly fits the pattern is an error, never a line to skip.

use itertools::Itertools;

use super::error::{Cause, Unreadable};
use super::form::{Form, Spread};
use super::group::LONGEST_MOVE;
use super::lexicon::Kind::{Arrow, Mark, Nothing, OffAfter, Onto, OntoAfter};
use super::line::Line;
use super::pattern::Element;
use super::remark::{Remark, is_title, remarks};
use super::tape::Tape;
use super::token::Token;
use super::trouble::{is_crash, is_frame, names_error};
use crate::movelist::Source;

/// How like a move some text is that is not one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    None,
    /// Between two moves it is a broken one. Before or after them all, it may be a title or a
    /// footer.
    Partly,
    /// A move with one slip in it.
    Nearly,
    /// The start of a move, or all of one with more besides, whatever else it could be taken to
    /// say.
    Surely,
}

#[derive(Default)]
pub struct Asides {
    /// A line that is an error if a move follows it.
    pub suspect: Option<(Likeness, Unreadable)>,
    /// The first line that read like a move but was taken for a title.
    pub title: Option<Source>,
    /// The first line that names the error, or else the first that tells of a crash.
    pub crash: Option<Source>,
    /// The last number on a line of its own, and the moves before it.
    lone: (Option<u64>, u64),
}

impl Asides {
    pub fn hear(&mut self, line: Line<'_>, form: &Form, tape: &mut Tape<'_>) {
        let is_better = |kept: &Source| names_error(line.text) && !names_error(&kept.text);
        if is_crash(line) && self.crash.as_ref().is_none_or(is_better) {
            self.crash = Some(line.source());
        }
        let core = line.trimmed();
        if self.crash.is_some() || is_frame(line.text) || form.commentary.contains(&core.shape()) {
            return;
        }
        let mut pegs = core
            .kinds()
            .positions(|kind| kind.is_value() && form.naming.has(kind))
            .collect_vec();
        // The end of `0.001` is no peg.
        pegs.retain(|&place| {
            core.written(place)
                .strip_prefix('0')
                .is_none_or(str::is_empty)
        });
        let each = form
            .patterns
            .iter()
            .map(|pattern| likeness(core, pegs.len(), form, &pattern.elements));
        let (remarks, likeness) = (remarks(line), each.max().unwrap_or(Likeness::None));
        let is_excused = match remarks[..] {
            _ if form.headings.contains(&core.shape()) => true,
            // A lone peg is half a move, unless it counts the moves before it or follows a counted
            // run.
            [Remark::Lone(number)] => {
                let (stated, before) =
                    std::mem::replace(&mut self.lone, (Some(number), tape.moves));
                pegs.is_empty()
                    || [Some(0), Some(number), stated].contains(&Some(tape.moves - before))
            }
            _ => !remarks.is_empty() && likeness < Likeness::Surely,
        };
        if !is_excused
            && likeness
                >= if tape.moves > 0 {
                    Likeness::Partly
                } else {
                    Likeness::Nearly
                }
        {
            let is_after_to =
                |place: usize| matches!(core.part(0..place).kinds().last(), Some(Arrow | Onto));
            let cause = match pegs[..] {
                _ if form.is_given => Cause::NotThePattern,
                [only] if is_after_to(only) || (core.has(OntoAfter) && !core.has(OffAfter)) => {
                    Cause::NoSource
                }
                [_] if !core.has(Nothing) => Cause::NoTarget,
                _ => Cause::UnlikeTheOthers,
            };
            self.suspect
                .get_or_insert_with(|| (likeness, cause.at(core.source())));
        } else if tape.moves == 0 && pegs.len() == 2 && (core.has(Arrow) || core.has(Onto)) {
            self.title.get_or_insert_with(|| core.source());
        }
        // A line of its own is a pause in the moves, and so is anything that has something to say.
        if line.is_whole || !remarks.is_empty() {
            tape.pause(&remarks, core.quote().0);
        }
    }
}

fn likeness(line: Line<'_>, pegs: usize, form: &Form, elements: &[Element]) -> Likeness {
    let (own, shared) = (line.len(), form.overlap(elements, line));
    let is_start = elements
        .get(..own)
        .is_some_and(|start| form.overlap(start, line) == own);
    let is_usual = |token: Token| elements.contains(&Element::Literal(token.kind, token.spelling));
    // With one move missing, the line that is most like one is no title.
    let is_missed = (form.found + 2).is_power_of_two();
    let is_among_many = form.spread == Spread::ManyToALine && !line.is_whole;
    match elements.len() {
        _ if shared == 0 || own > LONGEST_MOVE => Likeness::None,
        _ if is_start && own + pegs > 1 => Likeness::Surely,
        whole @ 5.. if is_missed && shared == whole => Likeness::Surely,
        _ if is_title(line, is_usual) => Likeness::None,
        whole @ 5.. if shared + 1 >= whole && own <= whole + 4 => Likeness::Nearly,
        _ if pegs > 0 && (line.has(Nothing) || (is_missed && is_among_many)) => Likeness::Nearly,
        _ if pegs == 0
            && !line
                .tokens
                .iter()
                .any(|&token| token.kind != Mark(':') && is_usual(token)) =>
        {
            Likeness::None
        }
        _ if pegs < 2 && (2 * shared < own || shared + pegs < 2) => Likeness::None,
        _ if is_missed && 2 * shared >= own => Likeness::Nearly,
        _ => Likeness::Partly,
    }
}
