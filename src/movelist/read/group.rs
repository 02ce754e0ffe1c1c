//! Step 1: cut a sample into pieces that hold one move at most, and group them by what stays the same.

use std::collections::HashMap;
use std::ops::Range;

use super::lexicon::Cue;
use super::options::Options;
use super::token::{Kind, Line, Token, shape, spanned, tokens, trimmed};
use super::{boards, remark, trouble};
use crate::movelist::Source;

/// No move takes more tokens than this.
pub const LONGEST_MOVE: usize = 64;

pub struct SampleLine {
    pub number: u64,
    pub text: String,
    pub tokens: Vec<Token>,
    /// It is part of a long line, and not the last.
    pub goes_on: bool,
}

impl SampleLine {
    pub fn new(number: u64, text: String, goes_on: bool, options: &Options) -> SampleLine {
        SampleLine { number, tokens: tokens(&text, options.peg_names()), text, goes_on }
    }

    pub fn line(&self) -> Line<'_> {
        Line { number: self.number, text: &self.text, tokens: &self.tokens, is_whole: true }
    }
}

#[derive(Clone, Copy)]
pub struct Piece<'a> {
    /// Its place among all the pieces.
    pub order: usize,
    pub line: &'a SampleLine,
    pub tokens: &'a [Token],
    /// The piece before it, which may be a table's header.
    pub previous: &'a [Token],
}

/// Pieces that differ only in their values.
pub struct Group<'a> {
    pub shape: Vec<Kind>,
    pub pieces: Vec<Piece<'a>>,
}

impl Piece<'_> {
    pub fn source(&self) -> Source {
        Source::new(self.line.line().on_to(self.tokens).number, spanned(&self.line.text, self.tokens))
    }
}

impl Group<'_> {
    pub fn len(&self) -> usize {
        self.pieces.len()
    }

    pub fn first(&self) -> &[Token] {
        self.pieces[0].tokens
    }

    /// What each piece has at one place. The first few hundred tell all that there is to tell.
    pub fn column(&self, place: usize) -> impl Iterator<Item = Kind> {
        self.pieces.iter().take(256).map(move |piece| piece.tokens[place].kind)
    }

    /// It has no words and no arrows.
    pub fn is_bare(&self) -> bool {
        self.shape.iter().all(|kind| kind.is_value() || matches!(kind, Kind::Mark(_)))
    }

    /// Nothing in `1 1 3` or `1,1,3` sets one value apart from the others.
    pub fn is_row(&self) -> bool {
        let is_spaced = self.shape.iter().all(|kind| kind.is_value());
        is_spaced
            || (self.is_bare()
                && self
                    .shape
                    .chunks(2)
                    .all(|two| two[0].is_value() && two.get(1).is_none_or(|&mark| mark == self.shape[1])))
    }

    pub fn changes_at(&self, place: usize) -> bool {
        self.column(place).any(|kind| kind != self.first()[place].kind)
    }
}

/// In the order of their first pieces. With `many`, a line that repeats itself is cut at each repeat.
pub fn groups<'a>(lines: &'a [SampleLine], many: bool, options: &Options) -> Vec<Group<'a>> {
    let (mut groups, mut places): (Vec<Group<'_>>, HashMap<Vec<Kind>, usize>) = Default::default();
    let (mut order, mut previous): (usize, &[Token]) = (0, &[]);
    // The later parts of a long line begin anywhere.
    let beginnings = lines.chunk_by(|line, _| line.goes_on).map(|parts| &parts[0]);
    for line in beginnings
        .filter(|line| !trouble::is_frame(&line.text) && !trouble::is_crash(&line.text, &line.tokens))
    {
        let whole = boards::undrawn(&line.tokens[remark::prompt_length(&line.tokens)..], options);
        let repeats = many.then(|| repeats(&line.tokens)).flatten();
        let pieces: Vec<&[Token]> = match repeats {
            Some((range, period)) => line.tokens[range].chunks(period).collect(),
            None if whole.is_empty() && !line.tokens.is_empty() => continue,
            None => vec![whole],
        };
        for tokens in pieces.into_iter().map(trimmed).filter(|tokens| tokens.len() <= LONGEST_MOVE) {
            let place = *places.entry(shape(tokens)).or_insert_with_key(|shape| {
                groups.push(Group { shape: shape.clone(), pieces: Vec::new() });
                groups.len() - 1
            });
            groups[place].pieces.push(Piece { order, line, tokens, previous });
            (order, previous) = (order + 1, if tokens.is_empty() { previous } else { tokens });
        }
    }
    unglue_first_move(&mut groups);
    groups
}

/// A prompt in words that we do not know makes the first move a group of its own. Where disks and pegs
/// are all numbers, the rest need it back, since the disk is told by how its column begins.
fn unglue_first_move(groups: &mut Vec<Group<'_>>) {
    let is_glued = |two: &[Group<'_>]| {
        let (first, rest) = (&two[0], &two[1]);
        let prompt = first.shape.strip_suffix(&rest.shape[..]);
        first.len() == 1
            && rest.pieces[0].order == first.pieces[0].order + 1
            && rest.shape.iter().filter(|kind| kind.number().is_some()).count() > 2
            && !rest.is_bare()
            && matches!(prompt, Some([.., Kind::Mark(':' | '?' | '=')]))
    };
    if let Some(place) = groups.windows(2).position(is_glued) {
        let piece = groups.remove(place).pieces[0];
        let tokens = &piece.tokens[piece.tokens.len() - groups[place].shape.len()..];
        groups[place].pieces.insert(0, Piece { tokens, ..piece });
    }
}

/// A long row of numbers in which no moves were found.
pub fn has_ungrouped_numbers(tokens: &[Token]) -> bool {
    tokens.len() > 6 && tokens.iter().all(|token| matches!(token.kind, Kind::Number(_) | Kind::Mark(',')))
}

/// The longest stretch in which the shape repeats, and its period.
fn repeats(tokens: &[Token]) -> Option<(Range<usize>, usize)> {
    let shape = shape(&tokens[..tokens.len().min(4096)]);
    let mut best: (Range<usize>, usize) = (0..0, 0);
    for period in 1..=LONGEST_MOVE.min(shape.len() / 2 + 1) {
        let mut start = 0;
        for place in 0..shape.len().saturating_sub(period) {
            if shape[place] != shape[place + period] {
                start = place + 1;
            } else if place + 1 + period - start > best.0.len() && place + 3 - start > period {
                best = (start..place + 1 + period, period);
            }
        }
    }
    let (range, mut period) = best;
    let (mut start, mut least) = (range.start, 2);
    match tokens[start..start + period].iter().filter(|token| token.kind.is_value()).count() {
        0 => return None,
        // Bare values pair up, after their count if there is one.
        1 => {
            let values = range.len().div_ceil(period) as u64;
            let first = tokens[range.clone()].iter().find_map(|token| token.kind.number());
            let is_counted = first.is_some_and(|first| first > 3 || 2 * first + 1 == values);
            let is_odd = values % 2 == 1 && !is_counted && shape.len() == tokens.len();
            if is_odd || tokens[start + period..range.end].iter().any(|token| token.kind.number() > Some(3)) {
                return None;
            }
            start += if is_counted { period } else { 0 };
            (period, least) = (2 * period, 3);
        }
        _ => {
            start += (0..period)
                .find(|shift| tokens.get(start + shift..start + shift + period).is_some_and(is_well_formed))
                .unwrap_or(0)
        }
    }
    (range.end + 1 >= start + least * period).then_some((start..range.end, period))
}

/// What comes before the first move can pass for the end of one, as in `3 1 -> 3 1 -> 2`. A repeat
/// that is cut there closes a bracket that it did not open, or ends with an arrow.
fn is_well_formed(repeat: &[Token]) -> bool {
    let depth = |depth: usize, token: &Token| match token.kind {
        Kind::Mark('(' | '[' | '{') => Some(depth + 1),
        Kind::Mark(')' | ']' | '}') => depth.checked_sub(1),
        _ => Some(depth),
    };
    let is_open = |last: &Token| matches!(last.kind, Kind::Arrow | Kind::Word(Cue::From | Cue::To, _));
    repeat.iter().try_fold(0, depth).is_some() && !repeat.last().is_some_and(is_open)
}
