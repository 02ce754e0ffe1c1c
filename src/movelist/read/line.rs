//! A line with its tokens, or with some of them.

use std::ops::Range;

use super::lexicon::Kind;
use super::token::Token;
use crate::movelist::Source;

/// It is the same for lines that differ only in their values.
pub type Shape = Vec<(Kind, u32)>;

#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub number: u64,
    pub text: &'a str,
    pub tokens: &'a [Token],
    /// It stands for all of its text, and not just for its tokens.
    pub is_whole: bool,
}

impl<'a> Line<'a> {
    pub fn new(number: u64, text: &'a str, tokens: &'a [Token]) -> Line<'a> {
        Line {
            number,
            text,
            tokens,
            is_whole: true,
        }
    }

    pub fn len(self) -> usize {
        self.tokens.len()
    }

    pub fn kinds(self) -> impl DoubleEndedIterator<Item = Kind> + ExactSizeIterator {
        self.tokens.iter().map(|token| token.kind)
    }

    pub fn has(self, kind: Kind) -> bool {
        self.kinds().any(|own| own == kind)
    }

    pub fn is_bare(self) -> bool {
        self.kinds().all(Kind::is_bare)
    }

    /// It has wording, and more values than two pegs, so no title would end like it by chance.
    pub fn is_detailed(self) -> bool {
        !self.is_bare() && self.kinds().filter(|kind| kind.is_value()).count() > 2
    }

    pub fn shape(self) -> Shape {
        self.tokens
            .iter()
            .map(|token| (token.kind.sort().unwrap_or(token.kind), token.spelling))
            .collect()
    }

    pub fn part(self, places: Range<usize>) -> Line<'a> {
        Line {
            tokens: &self.tokens[places],
            ..self
        }
    }

    /// Without the punctuation at either end, which is indentation, a bullet, a bracket or a
    /// separator.
    pub fn trimmed(self) -> Line<'a> {
        let start = self
            .kinds()
            .position(|kind| !kind.is_punctuation())
            .unwrap_or(self.len());
        self.part(
            start
                ..self
                    .kinds()
                    .rposition(|kind| !kind.is_punctuation())
                    .map_or(start, |last| last + 1),
        )
    }

    pub fn written(self, place: usize) -> &'a str {
        &self.text[self.tokens[place].start..self.tokens[place].end]
    }

    pub fn bytes(self) -> Range<usize> {
        let ends = self
            .tokens
            .first()
            .zip(self.tokens.last())
            .filter(|_| !self.is_whole);
        ends.map_or(0..self.text.len(), |(first, last)| first.start..last.end)
    }

    /// The line on which it begins, and its text.
    pub fn quote(self) -> (u64, &'a str) {
        let row = self
            .tokens
            .first()
            .filter(|_| !self.is_whole)
            .map_or(0, |first| first.row);
        (self.number + u64::from(row), &self.text[self.bytes()])
    }

    pub fn source(self) -> Source {
        Source::new(self.quote().0, self.quote().1)
    }
}
