//! Step 1: cut a sample into pieces that hold one move at most, and group them by what stays the
//! same.

use std::slice::Chunks;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::boards::undrawn;
use super::lexicon::Kind::{self, *};
use super::line::{Line, Shape};
use super::options::Options;
use super::remark::prompt_length;
use super::token::Token;
use super::trouble::{is_crash, is_frame};

/// The form is settled from this many lines, or about this many pieces.
pub const SAMPLE: usize = 4096;
/// No move takes more tokens than this.
pub const LONGEST_MOVE: usize = 64;

/// Pieces that differ only in their values.
pub struct Group<'a> {
    pub first: Line<'a>,
    /// The piece before the first, which may be a table's header.
    pub heading: Line<'a>,
    /// Each with its place among all the pieces.
    pub pieces: Vec<(usize, Line<'a>)>,
}

impl Group<'_> {
    pub fn len(&self) -> usize {
        self.pieces.len()
    }

    /// What each piece has at one place. The first few hundred tell all that there is to tell.
    pub fn column(&self, place: usize) -> impl Iterator<Item = Kind> {
        self.pieces
            .iter()
            .take(256)
            .map(move |(_, piece)| piece.tokens[place].kind)
    }

    pub fn changes_at(&self, place: usize) -> bool {
        !self.column(place).all_equal()
    }
}

/// In the order of their first pieces. With `many`, a line that repeats itself is cut at each
/// repeat.
pub fn groups<'a>(lines: &[Line<'a>], many: bool, options: &Options) -> Vec<Group<'a>> {
    let mut pieces: Vec<Line<'a>> = Vec::new();
    for &line in lines
        .iter()
        .filter(|&&line| !is_frame(line.text) && !is_crash(line))
    {
        let whole = undrawn(line.part(prompt_length(line)..line.len()), options);
        match many.then(|| repeats(line)).flatten() {
            _ if pieces.len() > SAMPLE => break,
            Some(repeats) => pieces.extend(repeats.map(|tokens| Line {
                tokens,
                is_whole: false,
                ..line
            })),
            None => pieces.extend((whole.len() > 0 || line.len() == 0).then_some(whole)),
        }
    }
    pieces = pieces
        .into_iter()
        .map(Line::trimmed)
        .filter(|piece| piece.len() <= LONGEST_MOVE)
        .collect();
    let (mut groups, mut places): (Vec<Group<'a>>, FxHashMap<Shape, usize>) = Default::default();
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
            groups.push(Group {
                first,
                heading,
                pieces: Vec::new(),
            });
        }
        groups[place].pieces.push((order, first));
    }
    groups
}

/// A prompt in words that we do not know would give the first move a shape of its own.
fn after_prompt<'a>(piece: Line<'a>, next: Line<'_>) -> Option<Line<'a>> {
    let start = piece.len().checked_sub(next.len())?;
    let (mark, rest) = (
        piece.tokens[start.checked_sub(1)?].kind,
        piece.part(start..piece.len()),
    );
    (matches!(mark, Mark(':' | '?' | '=' | '['))
        && rest.is_detailed()
        && rest.shape() == next.shape())
    .then_some(rest)
}

/// The repeats of the longest stretch in which the shape repeats.
fn repeats(line: Line<'_>) -> Option<Chunks<'_, Token>> {
    let shapes = line.part(0..line.len().min(SAMPLE)).shape();
    let (mut places, mut period) = (0..0, 0);
    for step in 1..=LONGEST_MOVE.min(shapes.len() / 2 + 1) {
        let mut start = 0;
        for (place, (one, other)) in shapes.iter().zip(shapes.iter().skip(step)).enumerate() {
            if one != other {
                start = place + 1;
            } else if place + 1 + step - start > places.len() && place + 3 - start > step {
                (places, period) = (start..place + 1 + step, step);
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
        // Bare values pair up, after their count if there is one.
        1 => {
            let numbers: Vec<u64> = line
                .part(places.clone())
                .kinds()
                .filter_map(Kind::number)
                .collect();
            let values = places.len().div_ceil(period) as u64;
            let is_counted = numbers
                .first()
                .is_some_and(|&first| first > 3 || 2 * first + 1 == values);
            let is_odd = values % 2 == 1 && !is_counted && shapes.len() == line.len();
            if is_odd || numbers.iter().skip(1).any(|&peg| peg > 3) {
                return None;
            }
            (places.start, period) = (places.start + period * usize::from(is_counted), 2 * period);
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

/// What comes before the first move can pass for the end of one, as in `3 1 -> 3 1 -> 2`. A repeat
/// that is cut there closes a bracket that it did not open, or ends with an arrow.
fn is_well_formed(repeat: Line<'_>) -> bool {
    let depth = |depth: usize, kind: Kind| match kind {
        Mark('(' | '[') => Some(depth + 1),
        Mark(')' | ']') => depth.checked_sub(1),
        _ => Some(depth),
    };
    let last = repeat.kinds().rfind(|kind| !matches!(kind, Mark(_)));
    repeat.kinds().try_fold(0, depth).is_some() && !matches!(last, Some(Arrow | Off | Onto))
}
