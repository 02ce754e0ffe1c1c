//! Step 2: finds the slots of a group, which are the positions that hold
//! values, and sees how each behaves over the whole list.

use itertools::Itertools;

use super::group::ShapeGroup;
use super::lexicon::TokenKind::{self, *};
use super::line::Line;
use super::token::Token;

pub struct Slot {
    pub place: usize,
    pub values: Vec<TokenKind>,
    /// A slot that never changes is part of the wording, unless nothing else
    /// could be a peg.
    pub changes: bool,
    /// What the words around the slot, or its column's heading, say that it is.
    pub label: Option<TokenKind>,
    pub trend: Trend,
}

impl Slot {
    pub fn is_number(&self) -> bool {
        self.values[0].number().is_some()
    }

    pub fn counts(&self) -> bool {
        matches!(self.trend, Trend::Disks | Trend::Counter)
    }

    pub fn directs(&self) -> bool {
        matches!(self.label, Some(Off | Onto))
    }

    /// The share of the pieces in which the two slots have different values.
    pub fn differs(&self, other: &Slot) -> f64 {
        share(
            self.values
                .iter()
                .zip(&other.values)
                .map(|(one, other)| one != other),
        )
    }
}

/// How a number changes from move to move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Trend {
    /// 1, 2, 1, 3, 1, 2, 1: every other value is the smallest.
    Disks,
    /// Like disks, but with a slip or two, or in the wrong order.
    NearlyDisks,
    Counter,
    /// A depth, a time, or no number at all.
    Other,
}

pub fn slots(group: &ShapeGroup<'_>) -> Vec<Slot> {
    let places: Vec<usize> = group.first.kinds().positions(TokenKind::is_value).collect();
    let headings =
        headings(group.heading).filter(|row| row.len() == places.len() && group.first.is_bare());
    let slot = |(index, &place): (usize, &usize)| {
        let values: Vec<TokenKind> = group.column(place).collect();
        let trend = trend(
            &values
                .iter()
                .filter_map(|value| value.number())
                .collect_vec(),
        );
        let label = headings
            .as_ref()
            .map_or_else(|| label(group, place, trend), |row| row[index]);
        Slot {
            place,
            changes: !values.iter().all_equal(),
            values,
            label,
            trend,
        }
    };
    places.iter().enumerate().map(slot).collect()
}

/// What a word says about the value that it labels, if anything.
fn as_label(kind: TokenKind) -> Option<TokenKind> {
    match kind {
        Source | BackArrow | Off => Some(Off),
        Dest | Arrow | Onto => Some(Onto),
        Aux | Via => Some(Via),
        _ => matches!(kind, DiskWord | Measure).then_some(kind),
    }
}

/// The label of each column, if this line heads a table.
fn headings(line: Line<'_>) -> Option<Vec<Option<TokenKind>>> {
    let is_separator = |token: &Token| matches!(token.kind, Mark(',' | ';' | '|'));
    let label = |field: &[Token]| field.iter().find_map(|token| as_label(token.kind));
    let labels: Vec<Option<TokenKind>> = if line.tokens.iter().any(is_separator) {
        line.tokens.split(is_separator).map(label).collect()
    } else {
        line.tokens
            .chunk_by(|_, next| next.kind == PegWord)
            .map(label)
            .collect()
    };
    let has_values = line
        .kinds()
        .any(|kind| matches!(kind, Number(_) | Letter('a'..='c')));
    (!has_values && labels.contains(&Some(Off)) && labels.contains(&Some(Onto))).then_some(labels)
}

fn label(group: &ShapeGroup<'_>, place: usize, trend: Trend) -> Option<TokenKind> {
    let tokens = group.first.tokens;
    let before = label_before(group, place);
    let is_passed =
        |kind: &TokenKind| matches!(kind, Mark('(' | ')' | ']') | Filler | PegWord | TowerWord);
    match group
        .first
        .kinds()
        .skip(place + 1)
        .find(|kind| !is_passed(kind))
    {
        Some(OffAfter) => Some(Off),
        Some(OntoAfter) => Some(Onto),
        Some(ViaAfter) => Some(Via),
        Some(Measure) if tokens[place].end == tokens[place + 1].start => Some(Measure),
        Some(DiskWord) if trend == Trend::Disks => Some(DiskWord),
        // The 1 of `Move 1 disk` means "a", and the 1 of `Step 1 disk` is a counter. Neither is a
        // disk's number.
        Some(DiskWord) if trend != Trend::Counter && group.changes_at(place) => {
            before.or(Some(DiskWord))
        }
        _ => before,
    }
}

/// Searches backwards from a slot for the word that labels it.
fn label_before(group: &ShapeGroup<'_>, place: usize) -> Option<TokenKind> {
    let tokens = group.first.tokens;
    let own = group.first.tokens[place].kind;
    let mut nouns = 0;
    for (before, kind) in group.first.kinds().enumerate().take(place).rev() {
        match kind {
            // Skip a letter that is joined to the number, as the T of `T1`.
            Letter(_) if own.number().is_some() && tokens[before].end == tokens[place].start => {}
            Number(_) | Letter(_) | Given(_) | Mark(',' | ';') | Particle | OffAfter
            | OntoAfter => break,
            // A word such as `source` can be a peg or a label. It is a peg, and ends the search, if
            // it is of the slot's own sort and changes from line to line.
            _ if own.sort() == kind.sort() && (group.len() == 1 || group.changes_at(before)) => {
                break;
            }
            // Any noun may stand between `from` and its peg, but not between `disk` and its number.
            DiskWord | Measure if nouns > 0 || own.number().is_none() => break,
            _ if as_label(kind).is_some() => return as_label(kind),
            Filler | Mark(_) => {}
            _ if nouns == 2 => break,
            _ => nouns += 1,
        }
    }
    None
}

fn trend(numbers: &[u64]) -> Trend {
    let &[first, _, _, ..] = numbers else {
        return Trend::Other;
    };
    let (least, most) = numbers
        .iter()
        .copied()
        .minmax()
        .into_option()
        .unwrap_or_default();
    let steps = || numbers.iter().copied().tuple_windows();
    let turns_of = |value: u64| share(steps().map(|(one, next)| (one == value) != (next == value)));
    let times = |more: u64| {
        numbers
            .iter()
            .filter(|&&number| number - least == more)
            .count()
    };
    let has_all_sizes = times(1) > 0 && (times(2) > 0 || numbers.len() < 7);
    match turns_of(least) {
        _ if share(steps().map(|(one, next)| next.checked_sub(one) == Some(1))) > 0.7 => {
            Trend::Counter
        }
        // A recursion depth looks like a disk number, but is largest for disk 1: 3, 2, 3, 1 against
        // 1, 2, 1, 3.
        _ if least > 2 || (first == most && turns_of(most) == 1.0) => Trend::Other,
        0.8.. if first == least && has_all_sizes => Trend::Disks,
        0.5.. => Trend::NearlyDisks,
        _ if 2 * times(0) > numbers.len() && (1..times(1)).contains(&times(2)) => {
            Trend::NearlyDisks
        }
        _ => Trend::Other,
    }
}

/// The share of the answers that are true, from 0 to 1.
pub fn share(answers: impl Iterator<Item = bool>) -> f64 {
    let (yes, all) = answers.fold((0.0, 0.0), |(yes, all), answer| {
        (yes + f64::from(answer), all + 1.0)
    });
    yes / f64::max(all, 1.0)
}
