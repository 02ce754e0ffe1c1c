//! Finds pegs that have two names each, as in `from A - Home to B - Shed`.
//!
//! Lines with different words have different shapes, so such moves would never
//! form one group. Each pair of names is therefore read as one name, just as if
//! `--pegs` had given it.

use itertools::Itertools;

use super::lexicon::TokenKind::{self, Letter, Mark, Number};
use super::token::{Token, tokens};

/// The names are looked for in this many lines.
pub const LINES: usize = 64;

#[derive(Clone, Copy)]
enum Side {
    Before,
    After,
}

/// Both names of A, B and C, as they are written.
pub fn find(text: &str) -> Option<[String; 3]> {
    let lines: Vec<(&str, Vec<Token>)> = text
        .lines()
        .filter(|line| line.len() < 200)
        .map(|line| (line, tokens(line, &[])))
        .collect();
    let mut ways = [['a', 'b', 'c'].map(Letter), [1, 2, 3].map(Number)]
        .into_iter()
        .cartesian_product([Side::After, Side::Before]);
    ways.find_map(|(pegs, side)| names(&lines, pegs, side))
}

/// The names, if each peg always has one word beside it, which no other peg
/// has.
fn names(lines: &[(&str, Vec<Token>)], pegs: [TokenKind; 3], side: Side) -> Option<[String; 3]> {
    let mut seen: Vec<(TokenKind, Token, &str)> = Vec::new();
    for (text, tokens) in lines {
        let named = |place: usize| {
            let word = word_beside(tokens, place, side)?;
            let peg = tokens[place];
            Some((
                peg.kind,
                word,
                &text[word.start.min(peg.start)..word.end.max(peg.end)],
            ))
        };
        let on_line = tokens
            .iter()
            .positions(|token| pegs.contains(&token.kind))
            .filter_map(named)
            .collect_vec();
        if on_line.len() == 2 {
            seen.extend(on_line);
        }
    }
    let of_peg = |peg: TokenKind| {
        let own = seen.iter().filter(|(kind, ..)| *kind == peg);
        own.unique_by(|(.., both)| *both).exactly_one().ok()
    };
    let found = [of_peg(pegs[0])?, of_peg(pegs[1])?, of_peg(pegs[2])?];
    let are_distinct = found
        .iter()
        .map(|(_, word, _)| (word.kind, word.spelling))
        .all_unique();
    // Words such as `source` are values already, and need no help.
    let has_unknown_word = found.iter().any(|(_, word, _)| !word.kind.is_value());
    (seen.len() >= 6 && are_distinct && has_unknown_word)
        .then(|| found.map(|(.., both)| (*both).to_owned()))
}

/// The word that one mark joins to this token.
fn word_beside(tokens: &[Token], place: usize, side: Side) -> Option<Token> {
    let (mark, word) = match side {
        Side::Before => (tokens[place.checked_sub(1)?], tokens[place.checked_sub(2)?]),
        Side::After => (*tokens.get(place + 1)?, *tokens.get(place + 2)?),
    };
    (matches!(mark.kind, Mark('-' | '(' | '[' | ':' | '/'))
        && (word.kind.is_word() || word.kind.is_name()))
    .then_some(word)
}
