//! A pattern says what a move looks like. It comes from `--pattern`, or from
//! the list's own shape.

use std::ops::Range;

use super::lexicon::TokenKind::{self, Number};
use super::token::{Token, tokens};

#[derive(Clone, Debug)]
pub struct Pattern {
    pub text: String,
    pub elements: Vec<Element>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Element {
    /// A fixed token, with the hash of its spelling.
    Literal(TokenKind, u32),
    From,
    To,
    Disk,
    /// Any number, which is ignored.
    Move,
    /// Any one word, letter or number.
    Any,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PatternError {
    /// `{from}` or `{to}` is missing, or a placeholder is there twice.
    Placeholders,
    Unknown(String),
}

/// The positions of the tokens that a pattern matched, and the tokens of its
/// pegs and disk.
pub struct Match {
    pub places: Range<usize>,
    pub pegs: [Token; 2],
    pub disk: Option<Token>,
}

impl Pattern {
    /// `pegs` are the names given with `--pegs`. Braces with anything but one
    /// word in them are literal.
    pub fn new(text: &str, pegs: &[String]) -> Result<Pattern, PatternError> {
        let mut elements: Vec<Element> = Vec::new();
        let mut done: usize = 0;
        for Token {
            kind,
            spelling,
            start,
            ..
        } in tokens(text, pegs)
        {
            let name = text[start..]
                .strip_prefix('{')
                .and_then(|rest| Some(rest.split_once('}')?.0));
            let name =
                name.filter(|name| !name.is_empty() && name.chars().all(char::is_alphanumeric));
            elements.push(match name {
                _ if start < done => continue,
                None => Element::Literal(kind, spelling),
                Some("from") => Element::From,
                Some("to") => Element::To,
                Some("disk") => Element::Disk,
                Some("move") => Element::Move,
                Some("any") => Element::Any,
                Some(other) => return Err(PatternError::Unknown(other.to_owned())),
            });
            done = start + name.map_or(0, |name| name.len() + 2);
        }
        let count = |wanted: Element| {
            elements
                .iter()
                .filter(|&&element| element == wanted)
                .count()
        };
        match [Element::From, Element::To, Element::Disk].map(count) {
            [1, 1, 0 | 1] => Ok(Pattern {
                text: text.to_owned(),
                elements,
            }),
            _ => Err(PatternError::Placeholders),
        }
    }

    /// Whether the pattern is only pegs, numbers and punctuation, with no word
    /// or arrow.
    pub fn is_bare(&self) -> bool {
        !self
            .elements
            .iter()
            .any(|element| matches!(element, Element::Literal(kind, _) if !kind.is_bare()))
    }

    /// Matches the pattern at one position. `is_peg` says which tokens may be
    /// pegs.
    pub fn match_at(
        &self,
        tokens: &[Token],
        start: usize,
        is_peg: &dyn Fn(TokenKind) -> bool,
    ) -> Option<Match> {
        let mut found = Match {
            places: start..start,
            pegs: [*tokens.get(start)?; 2],
            disk: None,
        };
        let mut elements = self.elements.iter();
        while let Some(element) = elements.next() {
            let token = *tokens.get(found.places.end)?;
            match (element, token.kind) {
                // `{from}{to}` reads `13` as two pegs.
                (Element::From, Number(both))
                    if token.end - token.start == 2 && self.text.contains("{from}{to}") =>
                {
                    let digit = |value, start| Token {
                        kind: Number(value),
                        start,
                        end: start + 1,
                        ..token
                    };
                    found.pegs = [
                        digit(both / 10, token.start),
                        digit(both % 10, token.start + 1),
                    ];
                    elements.next();
                }
                _ if !element.takes(&token, is_peg) => return None,
                (Element::From, _) => found.pegs[0] = token,
                (Element::To, _) => found.pegs[1] = token,
                (Element::Disk, _) => found.disk = Some(token),
                _ => {}
            }
            found.places.end += 1;
        }
        Some(found)
    }
}

impl Element {
    pub fn takes(&self, token: &Token, is_peg: &dyn Fn(TokenKind) -> bool) -> bool {
        match *self {
            Element::Literal(kind, spelling) => (kind, spelling) == (token.kind, token.spelling),
            Element::From | Element::To => is_peg(token.kind),
            Element::Disk | Element::Move => token.kind.number().is_some(),
            Element::Any => !token.kind.is_punctuation(),
        }
    }
}

/// Every match in a run of tokens, from left to right.
pub fn matches(
    patterns: &[Pattern],
    tokens: &[Token],
    is_peg: &dyn Fn(TokenKind) -> bool,
) -> Vec<Match> {
    // In `3 1 2 1 3 2 3`, the first number counts the moves.
    let is_counted = tokens.len() % 2 == 1 && tokens[0].kind == Number(tokens.len() as u64 / 2);
    let mut next =
        usize::from(is_counted && patterns.iter().all(|pattern| pattern.elements.len() == 2));
    let mut found: Vec<Match> = Vec::new();
    while next < tokens.len() {
        let here = patterns
            .iter()
            .filter_map(|pattern| pattern.match_at(tokens, next, is_peg));
        let longest = here.max_by_key(|found| found.places.end);
        next = longest.as_ref().map_or(next + 1, |found| found.places.end);
        found.extend(longest);
    }
    found
}

/// The length of the longest common subsequence of two sequences.
pub fn overlap<A, B>(one: &[A], other: &[B], fits: impl Fn(&A, &B) -> bool) -> usize {
    let mut row: Vec<usize> = vec![0; one.len() + 1];
    for item in other {
        let mut diagonal = 0;
        for (index, own) in one.iter().enumerate() {
            let best = if fits(own, item) {
                diagonal + 1
            } else {
                row[index].max(row[index + 1])
            };
            diagonal = std::mem::replace(&mut row[index + 1], best);
        }
    }
    row[one.len()]
}
