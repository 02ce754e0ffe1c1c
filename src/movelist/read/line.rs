//! A line of a list with its tokens, or a part of one.

use std::ops::Range;

use super::lexicon::TokenKind;
use super::token::Token;
use crate::movelist::ListLine;

/// A line's tokens with each value replaced by its sort. Lines that differ only
/// in their values have the same shape.
pub type Shape = Vec<(TokenKind, u32)>;

#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub number: u64,
    pub text: &'a str,
    pub tokens: &'a [Token],
    /// It is the whole line. If not, only the text of its tokens is quoted.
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

    pub fn kinds(self) -> impl DoubleEndedIterator<Item = TokenKind> + ExactSizeIterator {
        self.tokens.iter().map(|token| token.kind)
    }

    pub fn has(self, kind: TokenKind) -> bool {
        self.kinds().any(|own| own == kind)
    }

    pub fn is_bare(self) -> bool {
        self.kinds().all(TokenKind::is_bare)
    }

    /// Whether it has wording and more than two values. A title is unlikely to
    /// end in such text by chance.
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

    /// The line without the punctuation at either end, such as a bullet, a
    /// bracket or a separator.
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

    /// The text of the token at this position.
    pub fn written(self, place: usize) -> &'a str {
        &self.text[self.tokens[place].start..self.tokens[place].end]
    }

    pub fn bytes(self) -> Range<usize> {
        match (self.tokens.first(), self.tokens.last()) {
            (Some(first), Some(last)) if !self.is_whole => first.start..last.end,
            _ => 0..self.text.len(),
        }
    }

    /// The number of the line on which it begins, and its text.
    pub fn quote(self) -> (u64, &'a str) {
        let row = match self.tokens.first() {
            Some(first) if !self.is_whole => first.row,
            _ => 0,
        };
        (self.number + u64::from(row), &self.text[self.bytes()])
    }

    pub fn source(self) -> ListLine {
        ListLine::new(self.quote().0, self.quote().1)
    }
}
