//! Steps 2 to 4 for one group: which two of its slots are the pegs, and which is the disk.

use super::error::Cause;
use super::group::Group;
use super::lexicon::{Cue, PegWord};
use super::naming::Naming;
use super::options::Options;
use super::pattern::Pattern;
use super::remark;
use super::token::{Kind, Token, has};

/// A place in a group's pieces that holds a value.
struct Slot {
    place: usize,
    values: Vec<Kind>,
    changes: bool,
    /// What the words around it, or its column's heading, call it.
    label: Option<Cue>,
    trend: Trend,
}

/// How a number goes on from move to move.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Trend {
    /// 1, 2, 1, 3, 1, 2, 1: every other value is the smallest.
    Disks,
    /// The same, but for a slip or two.
    NearlyDisks,
    Counter,
    Other,
}

/// A group read as moves.
pub struct Template<'a> {
    pub group: &'a Group<'a>,
    pub from: usize,
    pub to: usize,
    pub disk: Option<usize>,
    pub naming: Naming,
    /// Its pegs have names that we know.
    pub fits: bool,
    pub changes: bool,
    /// A word or an arrow says which way the move goes.
    pub is_directed: bool,
    /// It could be the moves by itself, and not only as a second wording of them.
    pub stands_alone: bool,
    /// Why it cannot be used, if it turns out to be the moves.
    pub doubt: Option<Cause>,
}

impl<'a> Template<'a> {
    pub fn of(group: &'a Group<'a>, options: &Options) -> Option<Template<'a>> {
        let slots = slots(group).filter(|slots| (2..=16).contains(&slots.len()))?;
        let pairs = slots
            .iter()
            .enumerate()
            .flat_map(|(index, one)| slots[index + 1..].iter().map(move |other| (one, other)));
        let pairs = pairs.filter_map(|(one, other)| Pair::new(one, other, group, options));
        let pair = pairs.max_by(|one, other| one.score.total_cmp(&other.score))?;
        let Pair { one, other, .. } = pair;
        let others: Vec<&Slot> =
            slots.iter().filter(|slot| slot.place != one.place && slot.place != other.place).collect();
        let is_directed = [one, other].iter().any(|slot| matches!(slot.label, Some(Cue::From | Cue::To)));
        let is_bare = group.shape.iter().all(|kind| kind.is_value() || matches!(kind, Kind::Mark(_)));
        let is_peg_like = |slot: &&&Slot| {
            slot.trend != Trend::Counter && slot.values.iter().all(|&value| pair.naming.peg(value).is_some())
        };
        let like_pegs: Vec<&&Slot> = others.iter().filter(is_peg_like).collect();

        let is_adjacent = group.shape[one.place + 1..other.place].iter().all(|kind| kind.is_punctuation());
        // Several moves in one piece, or a call with its three pegs, are not a move.
        let is_third = |slot: &&&Slot| {
            (0..slot.values.len())
                .all(|row| slot.values[row] != one.values[row] && slot.values[row] != other.values[row])
        };
        let more_targets = like_pegs.iter().any(|slot| {
            slot.label == Some(Cue::To)
                && slot.values[0] != Kind::Name(PegWord::Dest)
                && (slot.changes || group.len() == 1)
        });
        let more_pegs = like_pegs
            .iter()
            .filter(|slot| slot.trend == Trend::Other && (slot.changes || (is_bare && group.len() == 1)))
            .count();
        if (more_targets && other.label == Some(Cue::To))
            || (!is_directed
                && (more_pegs > 1
                    || like_pegs.iter().any(|slot| (slot.changes || group.len() == 1) && is_third(slot))))
        {
            return None;
        }
        // With no change to go by, `Homework 1 2` and `The tower goes from A to C` are not moves.
        let changes = one.changes || other.changes;
        let is_usual = |kind: Kind| is_directed && kind.cue() == Some(Cue::Trace);
        let is_title = group.len() == 1 && remark::is_title(group.first(), is_usual);
        let is_like_a_heading = is_adjacent && has(group.first(), Cue::Unknown);
        let stands_alone = !is_title && (changes || is_directed || !is_like_a_heading);

        let disks = disk_slots(&others, is_bare);
        let is_unlabelled_row = is_bare
            && !is_directed
            && !group
                .shape
                .windows(3)
                .any(|three| three[1] == Kind::Mark(':') || three[1] == Kind::Mark('.'));
        let doubt =
            if [one, other].iter().any(|slot| slot.label == Some(Cue::Disk) && slot.trend == Trend::Disks) {
                Some(Cause::NoSource)
            } else if is_unlabelled_row
                && pair.naming.peg(Kind::Number(3)).is_some()
                && like_pegs.iter().any(|slot| slot.changes)
                && is_evenly_spaced(group)
            {
                Some(Cause::DiskOrPeg)
            } else {
                (disks.len() > 1).then_some(Cause::WhichNumberIsTheDisk)
            };
        let is_reversed = other.label == Some(Cue::From) && one.label != Some(Cue::From)
            || one.label == Some(Cue::To) && other.label.is_none();
        let (from, to) = if is_reversed { (other.place, one.place) } else { (one.place, other.place) };
        let disk = disks.first().map(|slot| slot.place);
        Some(Template {
            group,
            from,
            to,
            disk,
            fits: pair.fits,
            naming: pair.naming,
            changes,
            is_directed,
            stands_alone,
            doubt,
        })
    }

    /// Step 6: the first piece, with placeholders for its slots.
    pub fn pattern(&self, options: &Options) -> Option<Pattern> {
        let (tokens, line) = (self.group.first(), &self.group.pieces[0].line.text);
        let mut text = String::new();
        for (place, token) in tokens.iter().enumerate() {
            let gap = &line[place.checked_sub(1).map_or(token.start, |before| tokens[before].end) as usize
                ..token.start as usize];
            text += if gap.contains(char::is_whitespace) || (gap.contains('\x1b') && !text.ends_with('}')) {
                " "
            } else {
                ""
            };
            text += match token.kind {
                _ if place == self.from => "{from}",
                _ if place == self.to => "{to}",
                _ if Some(place) == self.disk => "{disk}",
                // Even one that has not changed yet, as the hour has not.
                Kind::Number(_) => "{move}",
                _ if self.group.changes_at(place) => "{any}",
                _ => &line[token.bytes()],
            };
        }
        Pattern::new(&text, options.peg_names()).ok()
    }

    pub fn routes(&self) -> impl Iterator<Item = (Kind, Kind)> {
        self.group.column(self.from).zip(self.group.column(self.to))
    }
}

/// Two slots as the pegs, and how much speaks for that.
struct Pair<'a> {
    one: &'a Slot,
    other: &'a Slot,
    naming: Naming,
    fits: bool,
    score: f64,
}

impl<'a> Pair<'a> {
    fn new(one: &'a Slot, other: &'a Slot, group: &Group<'_>, options: &Options) -> Option<Pair<'a>> {
        let sort = one.values[0].shape();
        if sort != other.values[0].shape() {
            return None;
        }
        let naming = Naming::choose(&[&one.values[..], &other.values].concat(), options);
        let share = |holds: &dyn Fn(Kind, Kind) -> bool| {
            one.values.iter().zip(&other.values).filter(|&(&one, &other)| holds(one, other)).count() as f64
                / one.values.len() as f64
        };
        let named = share(&|one, other| naming.peg(one).is_some() && naming.peg(other).is_some());
        let fits = named >= 0.6;
        // Letters that we do not know are still pegs, which `--pegs` can name.
        if !(fits
            || (sort == Kind::Letter('a')
                && ((one.changes && other.changes) || other.label == Some(Cue::To))))
        {
            return None;
        }
        let worth = |slot: &Slot| {
            let by_label = match slot.label {
                Some(Cue::From | Cue::To) => 4.0,
                Some(_) => -2.5,
                None => 0.0,
            };
            let by_trend = if matches!(slot.trend, Trend::Disks | Trend::Counter) { -2.0 } else { 0.0 };
            by_label + by_trend + if slot.changes { 2.0 } else { 0.0 }
        };
        let text = group.pieces[0].line.text.as_bytes();
        let is_capital = |slot: &Slot| text[group.first()[slot.place].start as usize].is_ascii_uppercase();
        let is_before_arrow = group.shape[one.place + 1..other.place].iter().all(|kind| !kind.is_value())
            && other.label.is_some();
        let score = worth(one)
            + worth(other)
            + if fits { 20.0 + 10.0 * named } else { 0.0 }
            + share(&|one, other| one != other)
            + f64::from(u8::from(is_capital(one) == is_capital(other)) + u8::from(is_before_arrow))
            - (other.place - one.place) as f64 / 100.0
            + other.place as f64 / 10_000.0;
        Some(Pair { one, other, naming, fits, score })
    }
}

/// Nothing in `1 1 3` or `1,1,3` sets the disk apart from the pegs.
fn is_evenly_spaced(group: &Group<'_>) -> bool {
    let mut marks = group.shape.iter().filter(|kind| kind.is_punctuation());
    let first = marks.next();
    marks.all(|mark| Some(mark) == first)
        && group.shape.windows(2).all(|two| first.is_none() || two[0].is_value() != two[1].is_value())
}

fn slots(group: &Group<'_>) -> Option<Vec<Slot>> {
    let places: Vec<usize> = (0..group.shape.len()).filter(|&place| group.shape[place].is_value()).collect();
    let headings = headings(group.pieces[0].previous).filter(|headings| {
        headings.len() == places.len() && group.shape.iter().all(|kind| kind.cue().is_none())
    });
    let slot = |(index, &place): (usize, &usize)| {
        let values: Vec<Kind> = group.column(place).collect();
        let trend = trend(&values);
        let label = headings.as_ref().map_or_else(|| label(group, place, trend), |headings| headings[index]);
        Slot { place, changes: group.changes_at(place), label, trend, values }
    };
    Some(places.iter().enumerate().map(slot).collect())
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
    let is_passed = |token: &&Token| {
        matches!(
            token.kind,
            Kind::Mark('(' | ')' | ']' | '>') | Kind::Word(Cue::Filler | Cue::Peg | Cue::Tower, _)
        )
    };
    let after = tokens[place + 1..].iter().find(|token| !is_passed(token));
    match after.and_then(|token| token.kind.cue()) {
        Some(Cue::FromAfter) => return Some(Cue::From),
        Some(Cue::ToAfter) => return Some(Cue::To),
        Some(Cue::ViaAfter) => return Some(Cue::Via),
        Some(Cue::Measure) if tokens[place + 1].start == tokens[place].end => return Some(Cue::Measure),
        _ => {}
    }
    // `2번 원판`, `2 disk`; but the 1 of `Move 1 disk` is only an article.
    let is_before_disk = after.and_then(|token| token.kind.cue()) == Some(Cue::Disk);
    if is_before_disk && trend == Trend::Disks {
        return Some(Cue::Disk);
    }
    let mut nouns = 0;
    for before in (0..place).rev() {
        let kind = tokens[before].kind;
        // `source` before a letter, or the same on every line, is a label and not a peg.
        let is_wording = matches!(kind, Kind::Name(_))
            && (group.shape[place] != kind.shape() || (group.len() > 1 && !group.changes_at(before)));
        match (as_label(kind), kind) {
            _ if kind.is_value() && !is_wording => break,
            // Any noun may stand between `from` and its peg, but not between `disk` and its number.
            (Some(Cue::Disk | Cue::Measure), _) if nouns > 0 || group.shape[place] != Kind::Number(0) => {
                break;
            }
            (Some(cue), _) => return Some(cue),
            (_, Kind::Word(Cue::Particle | Cue::FromAfter | Cue::ToAfter, _) | Kind::Mark(',' | ';')) => {
                break;
            }
            (_, Kind::Word(Cue::Filler, _) | Kind::Mark(_)) => {}
            _ if nouns == 2 => break,
            _ => nouns += 1,
        }
    }
    Some(Cue::Disk).filter(|_| is_before_disk && !matches!(trend, Trend::Counter) && group.changes_at(place))
}

fn trend(values: &[Kind]) -> Trend {
    let numbers: Vec<u64> = values.iter().filter_map(|value| value.number()).collect();
    let (Some(&least), Some(&most), steps @ 2..) =
        (numbers.iter().min(), numbers.iter().max(), numbers.len().saturating_sub(1))
    else {
        return Trend::Other;
    };
    let share = |holds: &dyn Fn(u64, u64) -> bool| {
        numbers.windows(2).filter(|two| holds(two[0], two[1])).count() as f64 / steps as f64
    };
    let turns = share(&|one, next| (one == least) != (next == least));
    let sizes = (least..=most.min(least.saturating_add(3))).filter(|size| numbers.contains(size)).count();
    let is_depth = share(&|one, next| (one == most) != (next == most)) == 1.0 && numbers[0] == most;
    match () {
        _ if share(&|one, next| one.checked_add(1) == Some(next)) > 0.7 => Trend::Counter,
        _ if least > 2 || is_depth => Trend::Other,
        _ if turns >= 0.8 && numbers[0] == least && sizes >= 3.min((numbers.len() + 1).ilog2() as usize) => {
            Trend::Disks
        }
        _ if turns >= 0.5 => Trend::NearlyDisks,
        _ => Trend::Other,
    }
}

/// A number is the disk if it is called so, or else if it goes as disks do. Any other is noise.
fn disk_slots<'a>(slots: &[&'a Slot], is_bare: bool) -> Vec<&'a Slot> {
    let numbers = || slots.iter().copied().filter(|slot| slot.values[0].number().is_some());
    let mut called: Vec<&Slot> = numbers().filter(|slot| slot.label == Some(Cue::Disk)).collect();
    if called.iter().any(|slot| slot.trend == Trend::Disks) {
        called.retain(|slot| slot.trend == Trend::Disks);
    }
    if let Some(&first) = called.first() {
        return vec![first];
    }
    // Among words or other numbers, one that only nearly goes as disks do is too likely something else.
    let is_alone = is_bare && numbers().filter(|slot| slot.trend != Trend::Counter).count() == 1;
    numbers()
        .filter(|slot| {
            slot.label != Some(Cue::Measure)
                && (slot.trend == Trend::Disks || (is_alone && slot.trend == Trend::NearlyDisks))
        })
        .collect()
}
