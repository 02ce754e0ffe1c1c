//! A line that nearly fits the pattern is an error, never a line to skip.

use super::error::Cause;
use super::form::Form;
use super::group::LONGEST_MOVE;
use super::lexicon::Cue;
use super::pattern::Pattern;
use super::remark;
use super::token::{Kind, Token, has};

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

impl Form {
    pub fn likeness(&self, tokens: &[Token]) -> Likeness {
        let (own, pegs) = (tokens.len(), self.pegs_in(tokens).len());
        let is_peg = |kind: Kind| self.naming.is_of_sort(kind);
        let is_title =
            || remark::is_title(tokens, |kind| self.patterns.iter().any(|pattern| pattern.has_literal(kind)));
        let likeness = |pattern: &Pattern| match (pattern.overlap(tokens, is_peg), pattern.len()) {
            (0, _) => Likeness::None,
            _ if pattern.begins_with(tokens, is_peg) && own + pegs > 1 => Likeness::CutShort,
            _ if is_title() => Likeness::None,
            (shared, its @ 5..) if shared + 1 >= its && own <= its + 4 => Likeness::Nearly,
            _ if pegs > 0 && has(tokens, Cue::Nothing) => Likeness::Nearly,
            (shared, _) if pegs > 1 || (2 * shared >= own && shared + pegs > 1) => {
                // With one move missing, the line that is most like one is no title.
                if (self.found + 2).is_power_of_two() && 2 * shared >= own {
                    Likeness::Nearly
                } else {
                    Likeness::Partly
                }
            }
            _ => Likeness::None,
        };
        self.patterns.iter().filter(|_| own <= LONGEST_MOVE).map(likeness).max().unwrap_or(Likeness::None)
    }

    /// What is wrong with a broken move.
    pub fn lack(&self, tokens: &[Token]) -> Cause {
        let is_target = |place: usize| {
            let follows_to =
                place > 0 && matches!(tokens[place - 1].kind, Kind::Arrow | Kind::Word(Cue::To, _));
            follows_to || (has(&tokens[place..], Cue::ToAfter) && !has(tokens, Cue::FromAfter))
        };
        match self.pegs_in(tokens)[..] {
            [only] if is_target(only) => Cause::NoSource,
            [_] if !has(tokens, Cue::Nothing) => Cause::NoTarget,
            _ => Cause::UnlikeTheOthers,
        }
    }

    /// The places of the tokens that name pegs.
    pub fn pegs_in(&self, tokens: &[Token]) -> Vec<usize> {
        (0..tokens.len()).filter(|&place| self.naming.peg(tokens[place].kind).is_some()).collect()
    }
}
