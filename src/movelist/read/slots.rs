//! Step 2: the places in a group that hold values, and what the whole list says of each.

use super::group::Group;
use super::lexicon::{Cue, PegWord};
use super::token::{Kind, Token};

pub struct Slot {
    pub place: usize,
    pub values: Vec<Kind>,
    /// One that never changes is wording, unless nothing else could be a peg.
    pub changes: bool,
    /// What the words around it, or its column's heading, call it.
    pub label: Option<Cue>,
    pub trend: Trend,
}

/// How a number goes on from move to move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Trend {
    /// 1, 2, 1, 3, 1, 2, 1: every other value is the smallest.
    Disks,
    /// The same, but for a slip or two.
    NearlyDisks,
    Counter,
    /// A depth, a time, or no number at all.
    Other,
}

pub fn slots(group: &Group<'_>) -> Vec<Slot> {
    let places: Vec<usize> = (0..group.shape.len()).filter(|&place| group.shape[place].is_value()).collect();
    let headings =
        headings(group.pieces[0].previous).filter(|row| row.len() == places.len() && group.is_bare());
    let slot = |(index, &place): (usize, &usize)| {
        let values: Vec<Kind> = group.column(place).collect();
        let trend = trend(&values);
        let label = headings.as_ref().map_or_else(|| label(group, place, trend), |row| row[index]);
        Slot { place, changes: group.changes_at(place), label, trend, values }
    };
    places.iter().enumerate().map(slot).collect()
}

/// A word's meaning for a value that it labels.
fn as_label(kind: Kind) -> Option<Cue> {
    match kind {
        Kind::Name(PegWord::Source) | Kind::BackArrow | Kind::Word(Cue::From, _) => Some(Cue::From),
        Kind::Name(PegWord::Dest) | Kind::Arrow | Kind::Word(Cue::To, _) => Some(Cue::To),
        Kind::Name(PegWord::Aux) | Kind::Word(Cue::Via, _) => Some(Cue::Via),
        _ => kind.cue().filter(|cue| matches!(cue, Cue::Disk | Cue::Measure)),
    }
}

/// The label of each column, if these tokens head a table.
fn headings(tokens: &[Token]) -> Option<Vec<Option<Cue>>> {
    let is_separator = |token: &Token| matches!(token.kind, Kind::Mark(',' | ';' | '|'));
    let fields: Vec<&[Token]> = if tokens.iter().any(is_separator) {
        tokens.split(is_separator).collect()
    } else {
        tokens.chunk_by(|_, next| next.kind.cue() == Some(Cue::Peg)).collect()
    };
    let labels: Vec<Option<Cue>> =
        fields.iter().map(|field| field.iter().find_map(|token| as_label(token.kind))).collect();
    let has_values =
        tokens.iter().any(|token| matches!(token.kind, Kind::Number(_) | Kind::Letter('a'..='c')));
    (!has_values && labels.contains(&Some(Cue::From)) && labels.contains(&Some(Cue::To))).then_some(labels)
}

fn label(group: &Group<'_>, place: usize, trend: Trend) -> Option<Cue> {
    let tokens = group.first();
    let is_passed = |kind: &&Kind| {
        matches!(kind, Kind::Mark('(' | ')' | ']') | Kind::Word(Cue::Filler | Cue::Peg | Cue::Tower, _))
    };
    match group.shape[place + 1..].iter().find(|kind| !is_passed(kind)).and_then(|kind| kind.cue()) {
        Some(Cue::FromAfter) => Some(Cue::From),
        Some(Cue::ToAfter) => Some(Cue::To),
        Some(Cue::ViaAfter) => Some(Cue::Via),
        Some(Cue::Measure) if tokens[place + 1].start == tokens[place].end => Some(Cue::Measure),
        Some(Cue::Disk) if trend == Trend::Disks => Some(Cue::Disk),
        // The 1 of `Move 1 disk` is only an article, and that of `Step 1 disk` a counter.
        Some(Cue::Disk) if trend != Trend::Counter && group.changes_at(place) => {
            label_before(group, place).or(Some(Cue::Disk))
        }
        _ => label_before(group, place),
    }
}

fn label_before(group: &Group<'_>, place: usize) -> Option<Cue> {
    let (sort, mut nouns) = (group.shape[place], 0);
    for (before, token) in group.first()[..place].iter().enumerate().rev() {
        // `source` before a letter, or the same on every line, is a label and not a peg.
        let is_wording = sort != token.kind.shape() || (group.len() > 1 && !group.changes_at(before));
        match (token.kind, as_label(token.kind)) {
            (Kind::Name(_), _) if !is_wording => break,
            (Kind::Number(_) | Kind::Letter(_) | Kind::Given(_) | Kind::Mark(',' | ';'), _) => break,
            (Kind::Word(Cue::Particle | Cue::FromAfter | Cue::ToAfter, _), _) => break,
            // Any noun may stand between `from` and its peg, but not between `disk` and its number.
            (_, Some(Cue::Disk | Cue::Measure)) if nouns > 0 || sort != Kind::Number(0) => break,
            (_, Some(cue)) => return Some(cue),
            (Kind::Word(Cue::Filler, _) | Kind::Mark(_), _) => {}
            _ if nouns == 2 => break,
            _ => nouns += 1,
        }
    }
    None
}

fn trend(values: &[Kind]) -> Trend {
    let numbers: Vec<u64> = values.iter().filter_map(|value| value.number()).collect();
    let [first, _, _, ..] = numbers[..] else { return Trend::Other };
    let (least, most) =
        numbers.iter().fold((first, first), |(least, most), &next| (least.min(next), most.max(next)));
    let pairs = || numbers.windows(2).map(|two| (two[0], two[1]));
    let turns_of = |value: u64| share(pairs().map(|(one, next)| (one == value) != (next == value)));
    let has_all_sizes = (0..(numbers.len() + 1).ilog2().min(3))
        .all(|more| numbers.contains(&least.saturating_add(more.into())));
    match turns_of(least) {
        _ if share(pairs().map(|(one, next)| one.checked_add(1) == Some(next))) > 0.7 => Trend::Counter,
        // A depth goes as disks do, but upside down.
        _ if least > 2 || (first == most && turns_of(most) == 1.0) => Trend::Other,
        0.8.. if first == least && has_all_sizes => Trend::Disks,
        0.5.. => Trend::NearlyDisks,
        _ => Trend::Other,
    }
}

/// How many of the answers are yes, from 0 to 1.
pub fn share(answers: impl Iterator<Item = bool>) -> f64 {
    let (yes, all) =
        answers.fold((0, 0), |(yes, all): (u32, u32), answer| (yes + u32::from(answer), all + 1));
    f64::from(yes) / f64::from(all.max(1))
}
