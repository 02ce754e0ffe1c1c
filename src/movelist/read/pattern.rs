//! What a move looks like, whether `--pattern` says so or the list's shape does.

use std::ops::Range;

use super::token::{Kind, Token, tokens};

#[derive(Clone, Debug)]
pub struct Pattern {
    pub text: String,
    elements: Vec<Element>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Element {
    Literal(Kind),
    From,
    To,
    Disk,
    /// Any number, which is ignored.
    Number,
    /// Any one word, letter or number.
    Any,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PatternError {
    /// `{from}` or `{to}` is missing, or a placeholder is there twice.
    Placeholders,
    Unknown(String),
}

/// The tokens that a pattern matched, and those of them that matter.
#[derive(Clone, Debug)]
pub struct Match {
    pub tokens: Range<usize>,
    pub from: Token,
    pub to: Token,
    pub disk: Option<Token>,
}

impl Pattern {
    /// `pegs` are the names given with `--pegs`.
    pub fn new(text: &str, pegs: &[String]) -> Result<Pattern, PatternError> {
        let (mut elements, mut rest): (Vec<Element>, &str) = (Vec::new(), text);
        while !rest.is_empty() {
            let (literal, name, after) = next_placeholder(rest);
            elements.extend(tokens(literal, pegs).iter().map(|token| Element::Literal(token.kind)));
            elements.extend(match name {
                None => None,
                Some("from") => Some(Element::From),
                Some("to") => Some(Element::To),
                Some("disk") => Some(Element::Disk),
                Some("move") => Some(Element::Number),
                Some("any") => Some(Element::Any),
                Some(other) => return Err(PatternError::Unknown(other.to_owned())),
            });
            rest = after;
        }
        match [Element::From, Element::To, Element::Disk]
            .map(|wanted| elements.iter().filter(|&&element| element == wanted).count())
        {
            [1, 1, 0 | 1] => Ok(Pattern { text: text.to_owned(), elements }),
            _ => Err(PatternError::Placeholders),
        }
    }

    pub fn len(&self) -> usize {
        self.elements.len()
    }

    /// It is two pegs and perhaps some numbers, with nothing between them but marks.
    pub fn is_bare(&self) -> bool {
        self.elements.iter().all(|element| {
            !matches!(element, Element::Literal(Kind::Word(..) | Kind::Arrow | Kind::BackArrow))
        })
    }

    pub fn has_literal(&self, kind: Kind) -> bool {
        self.elements.contains(&Element::Literal(kind))
    }

    /// Its pegs are of the sort that `is_peg` accepts.
    #[inline]
    pub fn match_at(&self, tokens: &[Token], start: usize, is_peg: impl Fn(Kind) -> bool) -> Option<Match> {
        let first = *tokens.get(start)?;
        let mut found = Match { tokens: start..start, from: first, to: first, disk: None };
        let mut elements = self.elements.iter();
        while let Some(&element) = elements.next() {
            let token = *tokens.get(found.tokens.end)?;
            found.tokens.end += 1;
            match (element, token.kind) {
                // `{from}{to}` reads `13` as two pegs.
                (Element::From, Kind::Number(both))
                    if token.bytes().len() == 2 && self.text.contains("{from}{to}") =>
                {
                    elements.next();
                    (found.from, found.to) = (
                        Token { kind: Kind::Number(both / 10), ..token },
                        Token { kind: Kind::Number(both % 10), ..token },
                    );
                }
                (_, kind) if !element.takes(kind, &is_peg) => return None,
                (Element::From, _) => found.from = token,
                (Element::To, _) => found.to = token,
                (Element::Disk, _) => found.disk = Some(token),
                _ => {}
            }
        }
        Some(found)
    }

    /// How many of the tokens fit its elements, in order.
    pub fn overlap(&self, tokens: &[Token], is_peg: impl Fn(Kind) -> bool) -> usize {
        overlap(&self.elements, tokens, |element, token| element.takes(token.kind, &is_peg))
    }

    pub fn begins_with(&self, tokens: &[Token], is_peg: impl Fn(Kind) -> bool) -> bool {
        tokens.len() <= self.len()
            && self.elements.iter().zip(tokens).all(|(element, token)| element.takes(token.kind, &is_peg))
    }
}

impl Element {
    #[inline]
    fn takes(self, kind: Kind, is_peg: impl Fn(Kind) -> bool) -> bool {
        match self {
            Element::Literal(literal) => literal == kind,
            Element::From | Element::To => is_peg(kind),
            Element::Disk | Element::Number => kind.number().is_some(),
            Element::Any => !kind.is_punctuation(),
        }
    }
}

/// Every match in a run of tokens, from left to right.
pub fn matches<'a>(
    patterns: &'a [Pattern],
    tokens: &'a [Token],
    is_peg: impl Fn(Kind) -> bool + 'a,
) -> impl Iterator<Item = Match> + 'a {
    // In `3 1 2 1 3 2 3`, the first number counts the moves.
    let is_counted = tokens.first().and_then(|token| token.kind.number()) == Some(tokens.len() as u64 / 2)
        && tokens.len() % 2 == 1;
    let mut next = usize::from(is_counted && patterns.iter().all(|pattern| pattern.len() == 2));
    std::iter::from_fn(move || {
        let longest = |start: usize| {
            patterns
                .iter()
                .filter_map(|pattern| pattern.match_at(tokens, start, &is_peg))
                .max_by_key(|found| found.tokens.end)
        };
        let found = (next..tokens.len()).find_map(longest)?;
        next = found.tokens.end;
        Some(found)
    })
}

/// The length of the longest common subsequence.
pub fn overlap<A, B>(one: &[A], other: &[B], fits: impl Fn(&A, &B) -> bool) -> usize {
    let mut row: Vec<usize> = vec![0; one.len() + 1];
    for item in other {
        let mut diagonal = 0;
        for (index, own) in one.iter().enumerate() {
            let best = if fits(own, item) { diagonal + 1 } else { row[index].max(row[index + 1]) };
            diagonal = std::mem::replace(&mut row[index + 1], best);
        }
    }
    row[one.len()]
}

/// The text before the next `{name}`, the name, and the text after. Other braces are literal.
fn next_placeholder(text: &str) -> (&str, Option<&str>, &str) {
    let placeholder = text.match_indices('{').find_map(|(at, _)| {
        let (name, after) = text[at + 1..].split_once('}')?;
        (!name.is_empty() && name.chars().all(char::is_alphanumeric)).then_some((
            &text[..at],
            Some(name),
            after,
        ))
    });
    placeholder.unwrap_or((text, None, ""))
}
