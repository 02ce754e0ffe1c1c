//! Step 1: cuts a sample into pieces that hold at most one move, and groups the
//! pieces that have the same shape.

use std::slice::Chunks;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::boards::without_board;
use super::crashes::{is_crash, is_frame};
use super::lexicon::TokenKind::{self, *};
use super::line::{Line, Shape};
use super::options::Options;
use super::remark::prompt_length;
use super::token::Token;

/// The format is decided from this many lines, or about this many pieces.
pub const SAMPLE: usize = 4096;
/// No move takes more tokens than this.
pub const MAX_MOVE_TOKENS: usize = 64;

/// Pieces that differ only in their values.
pub struct ShapeGroup<'a> {
    pub first: Line<'a>,
    /// The piece before the first, which may be a table's header.
    pub heading: Line<'a>,
    /// Each piece, with its index among the pieces of all groups.
    pub pieces: Vec<(usize, Line<'a>)>,
}

impl ShapeGroup<'_> {
    pub fn len(&self) -> usize {
        self.pieces.len()
    }

    /// The token that each piece has at one position. The first few hundred
    /// pieces are enough to judge by.
    pub fn column(&self, place: usize) -> impl Iterator<Item = TokenKind> {
        self.pieces
            .iter()
            .take(256)
            .map(move |(_, piece)| piece.tokens[place].kind)
    }

    pub fn changes_at(&self, place: usize) -> bool {
        !self.column(place).all_equal()
    }
}

/// The groups, in the order of their first pieces. With `many`, a line that
/// holds several moves is cut into one piece for each.
pub fn groups<'a>(lines: &[Line<'a>], many: bool, options: &Options) -> Vec<ShapeGroup<'a>> {
    let mut pieces: Vec<Line<'a>> = Vec::new();
    for &line in lines
        .iter()
        .filter(|&&line| !is_frame(line.text) && !is_crash(line))
    {
        let whole = without_board(line.part(prompt_length(line)..line.len()), options);
        match many.then(|| repeats(line)).flatten() {
            _ if pieces.len() > SAMPLE => break,
            Some(repeats) => pieces.extend(repeats.map(|tokens| Line {
                tokens,
                is_whole: false,
                ..line
            })),
            None => {
                if whole.len() > 0 || line.len() == 0 {
                    pieces.push(whole);
                }
            }
        }
    }
    pieces = pieces
        .into_iter()
        .map(Line::trimmed)
        .filter(|piece| piece.len() <= MAX_MOVE_TOKENS)
        .collect();
    let mut groups: Vec<ShapeGroup<'a>> = Vec::new();
    let mut places: FxHashMap<Shape, usize> = FxHashMap::default();
    for (order, &piece) in pieces.iter().enumerate() {
        let first = pieces[order + 1..]
            .iter()
            .take(8)
            .find_map(|&next| after_prompt(piece, next))
            .unwrap_or(piece);
        let place = *places.entry(first.shape()).or_insert(groups.len());
        if place == groups.len() {
            let heading = *pieces[..order]
                .iter()
                .rfind(|piece| piece.len() > 0)
                .unwrap_or(&first);
            groups.push(ShapeGroup {
                first,
                heading,
                pieces: Vec::new(),
            });
        }
        groups[place].pieces.push((order, first));
    }
    groups
}

/// Removes a prompt in words that we do not know from the start of `piece`, if
/// the rest has the shape of `next`. Otherwise the first move would be in a
/// group of its own.
fn after_prompt<'a>(piece: Line<'a>, next: Line<'_>) -> Option<Line<'a>> {
    let start = piece.len().checked_sub(next.len())?;
    let mark = piece.tokens[start.checked_sub(1)?].kind;
    let rest = piece.part(start..piece.len());
    (matches!(mark, Mark(':' | '?' | '=' | '['))
        && rest.is_detailed()
        && rest.shape() == next.shape())
    .then_some(rest)
}

/// Finds the longest stretch of a line in which one shape repeats, and returns
/// its repeats.
fn repeats(line: Line<'_>) -> Option<Chunks<'_, Token>> {
    let shapes = line.part(0..line.len().min(SAMPLE)).shape();
    let mut places = 0..0;
    let mut period = 0;
    for step in 1..=MAX_MOVE_TOKENS.min(shapes.len() / 2 + 1) {
        let mut start = 0;
        for (place, (one, other)) in shapes.iter().zip(shapes.iter().skip(step)).enumerate() {
            if one != other {
                start = place + 1;
            } else if place + 1 + step - start > places.len() && place + 3 - start > step {
                places = start..place + 1 + step;
                period = step;
            }
        }
    }
    let unit = |start: usize| line.part(start..line.len().min(start + period));
    let least = match unit(places.start)
        .kinds()
        .filter(|kind| kind.is_value())
        .count()
    {
        0 => return None,
        // Values with no wording, as in `1 3 1 2 3 2`, are taken in pairs. The first may be the
        // count of moves.
        1 => {
            let numbers: Vec<u64> = line
                .part(places.clone())
                .kinds()
                .filter_map(TokenKind::number)
                .collect();
            let values = places.len().div_ceil(period) as u64;
            let is_counted = numbers
                .first()
                .is_some_and(|&first| first > 3 || 2 * first + 1 == values);
            let is_odd = values % 2 == 1 && !is_counted && shapes.len() == line.len();
            if is_odd || numbers.iter().skip(1).any(|&peg| peg > 3) {
                return None;
            }
            places.start += period * usize::from(is_counted);
            period *= 2;
            3
        }
        _ => {
            places.start += (places.start..)
                .take(period)
                .map(unit)
                .position(is_well_formed)
                .unwrap_or(0);
            2
        }
    };
    (places.len() + 1 >= least * period).then(|| line.tokens[places].chunks(period))
}

/// Whether a repeat was cut at the right place. In `3 1 -> 3 1 -> 2`, the count
/// at the start could pass for the end of a move. A repeat that is cut there
/// ends with an arrow, or closes a bracket that it did not open.
fn is_well_formed(repeat: Line<'_>) -> bool {
    let depth = |depth: usize, kind: TokenKind| match kind {
        Mark('(' | '[') => Some(depth + 1),
        Mark(')' | ']') => depth.checked_sub(1),
        _ => Some(depth),
    };
    let last = repeat.kinds().rfind(|kind| !matches!(kind, Mark(_)));
    repeat.kinds().try_fold(0, depth).is_some() && !matches!(last, Some(Arrow | Off | Onto))
}
