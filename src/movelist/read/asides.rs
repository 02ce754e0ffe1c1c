//! Text that is not a move. A line that nearly fits the pattern is an error, never a line to skip.

use itertools::Itertools;

use super::error::{Cause, Unreadable};
use super::form::Form;
use super::group::LONGEST_MOVE;
use super::lexicon::Kind::{Arrow, Nothing, OffAfter, Onto, OntoAfter};
use super::line::Line;
use super::pattern::{Element, Pattern};
use super::remark::{Remark, is_title, remarks};
use super::tape::Tape;
use super::token::Token;
use super::trouble::{is_crash, is_frame, names_error};
use crate::movelist::Source;

/// How like a move some text is that is not one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    None,
    /// Between two moves it is a broken one. Before or after them all, it may be a title or a footer.
    Partly,
    /// A move with one slip in it.
    Nearly,
    /// The start of a move, whatever else it could be taken to say.
    CutShort,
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
        if is_crash(line)
            && self.crash.as_ref().is_none_or(|kept| names_error(line.text) && !names_error(&kept.text))
        {
            self.crash = Some(line.source());
        }
        let core = line.trimmed();
        if self.crash.is_some() || is_frame(line.text) || form.commentary.contains(&core.shape()) {
            return;
        }
        let pegs: Vec<usize> = core.kinds().positions(|kind| form.naming.peg(kind).is_some()).collect();
        let (remarks, likeness) = (remarks(line), likeness(core, pegs.len(), form));
        let is_excused = match remarks[..] {
            // A lone peg is half a move, unless it counts the moves before it or follows a run that was counted.
            [Remark::Lone(number)] => {
                let (stated, before) = std::mem::replace(&mut self.lone, (Some(number), tape.moves));
                pegs.is_empty() || [Some(0), Some(number), stated].contains(&Some(tape.moves - before))
            }
            _ => !remarks.is_empty() && likeness < Likeness::CutShort,
        };
        if !is_excused && likeness >= if tape.moves > 0 { Likeness::Partly } else { Likeness::Nearly } {
            let cause = match pegs[..] {
                _ if form.is_given => Cause::NotThePattern,
                [only] if only > 0 && matches!(core.tokens[only - 1].kind, Arrow | Onto) => Cause::NoSource,
                [only] if core.part(only..core.len()).has(OntoAfter) && !core.has(OffAfter) => {
                    Cause::NoSource
                }
                [_] if !core.has(Nothing) => Cause::NoTarget,
                _ => Cause::UnlikeTheOthers,
            };
            self.suspect.get_or_insert_with(|| (likeness, cause.at(core.source())));
        } else if tape.moves == 0 && pegs.len() == 2 && (core.has(Arrow) || core.has(Onto)) {
            self.title.get_or_insert_with(|| core.source());
        }
        // A line of its own is a pause in the moves, and so is anything that has something to say.
        if line.is_whole || !remarks.is_empty() {
            tape.pause(&remarks, core.quote().0);
        }
    }
}

fn likeness(line: Line<'_>, pegs: usize, form: &Form) -> Likeness {
    let is_usual = |token: Token| {
        form.patterns
            .iter()
            .any(|pattern| pattern.elements.contains(&Element::Literal(token.kind, token.spelling)))
    };
    let own = line.len();
    let likeness = |pattern: &Pattern| match (form.overlap(&pattern.elements, line), pattern.elements.len()) {
        (0, _) => Likeness::None,
        (_, its) if own <= its && form.overlap(&pattern.elements[..own], line) == own && own + pegs > 1 => {
            Likeness::CutShort
        }
        _ if is_title(line, is_usual) => Likeness::None,
        (shared, its @ 5..) if shared + 1 >= its && own <= its + 4 => Likeness::Nearly,
        _ if pegs > 0 && line.has(Nothing) => Likeness::Nearly,
        (shared, _) if pegs < 2 && (2 * shared < own || shared + pegs < 2) => Likeness::None,
        // With one move missing, the line that is most like one is no title.
        (shared, _) if (form.found + 2).is_power_of_two() && 2 * shared >= own => Likeness::Nearly,
        _ => Likeness::Partly,
    };
    form.patterns.iter().filter(|_| own <= LONGEST_MOVE).map(likeness).max().unwrap_or(Likeness::None)
}
