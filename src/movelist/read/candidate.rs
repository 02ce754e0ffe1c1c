//! Step 3: reads a group as moves. Two of its slots are the pegs, and one may
//! be the disk.

use itertools::Itertools;

use super::error::Cause;
use super::group::ShapeGroup;
use super::lexicon::TokenKind::{self, *};
use super::line::Line;
use super::naming::PegNames;
use super::options::Options;
use super::pattern::Pattern;
use super::slots::{Slot, Trend, share, slots};

pub struct Candidate<'a> {
    pub group: &'a ShapeGroup<'a>,
    /// The positions of the source and the target. `link` is the text between
    /// them.
    pub pegs: [usize; 2],
    pub link: Line<'a>,
    pub disk: Option<usize>,
    /// Most of its pegs have names that we know.
    pub is_known: bool,
    /// A word or an arrow says which peg is which.
    pub is_directed: bool,
    /// Why the group cannot be read, if it does turn out to be the moves.
    pub doubt: Option<Cause>,
}

impl<'a> Candidate<'a> {
    pub fn of(group: &'a ShapeGroup<'a>, options: &Options) -> Option<Candidate<'a>> {
        let slots = Some(slots(group)).filter(|slots| slots.len() <= 16)?;
        let scored =
            |(one, other)| Some((score([one, other], group.first, options)?, [one, other]));
        let pairs = slots.iter().tuple_combinations().filter_map(scored);
        let ((_, is_known, _), chosen @ [one, other]) = pairs.max_by_key(|&(score, _)| score)?;
        let pegs = match (one.label, other.label) {
            (Some(Off), _) => [one.place, other.place],
            (_, Some(Off)) | (Some(Onto), None) => [other.place, one.place],
            _ => [one.place, other.place],
        };
        let link = between(group.first, one, other);
        let is_directed = chosen.into_iter().any(Slot::directs);
        let (naming, is_ambiguous) =
            PegNames::choose(&[&one.values[..], &other.values].concat(), options);
        let mut rest: Vec<&Slot> = slots
            .iter()
            .filter(|slot| !pegs.contains(&slot.place))
            .collect();
        let disks = disks(&rest, group.first);
        rest.retain(|slot| {
            slot.trend != Trend::Counter && slot.values.iter().all(|&value| naming.has(value))
        });
        let doubt = match chosen.map(|peg| (peg.label, peg.trend)) {
            pegs if pegs.contains(&(Some(DiskWord), Trend::Disks)) => Some(Cause::NoSource),
            _ if rest
                .iter()
                .any(|slot| could_be_peg(slot, chosen, &slots, group, naming)) =>
            {
                Some(Cause::DiskOrPeg)
            }
            _ if is_ambiguous => Some(Cause::AmbiguousLetters),
            _ => (disks.len() > 1).then_some(Cause::WhichNumberIsTheDisk),
        };
        let disk = disks.first().copied();
        let candidate = Candidate {
            group,
            pegs,
            link,
            disk,
            is_known,
            is_directed,
            doubt,
        };
        (!candidate.is_more_than_a_move(chosen, &rest)).then_some(candidate)
    }

    /// Whether a piece has too many pegs for one move: it is several moves, or
    /// a call with its three pegs.
    fn is_more_than_a_move(&self, chosen: [&Slot; 2], more_pegs: &[&Slot]) -> bool {
        let is_live = |slot: &Slot| slot.changes || self.group.len() == 1;
        let is_target = |slot: &&Slot| slot.label == Some(Onto) && slot.values[0] != Dest;
        if self.is_directed {
            return is_target(&chosen[1])
                && more_pegs
                    .iter()
                    .any(|slot| is_target(slot) && is_live(slot));
        }
        let may_be_disk =
            |slot: &Slot| !slot.changes && slot.is_number() && self.link.trimmed().len() > 0;
        let is_third =
            |slot: &&Slot| !may_be_disk(slot) && chosen.iter().all(|peg| peg.differs(slot) == 1.0);
        let is_spare = |slot: &Slot| slot.changes || (is_live(slot) && self.group.first.is_bare());
        let spares = more_pegs
            .iter()
            .filter(|slot| slot.trend == Trend::Other && is_spare(slot));
        more_pegs.iter().any(is_third) || spares.count() > 1
    }

    pub fn changes(&self) -> bool {
        self.pegs.iter().any(|&place| self.group.changes_at(place))
    }

    pub fn routes(&self) -> impl Iterator<Item = TokenKind> {
        self.group
            .column(self.pegs[0])
            .interleave(self.group.column(self.pegs[1]))
    }

    /// The pattern for this group: its first piece, with a placeholder for each
    /// slot.
    pub fn pattern(&self, options: &Options) -> Option<Pattern> {
        let line = self.group.first;
        let mut text = String::new();
        for (place, token) in line.tokens.iter().enumerate() {
            if place > 0 && line.tokens[place - 1].end < token.start {
                text.push(' ');
            }
            text += match token.kind {
                _ if place == self.pegs[0] => "{from}",
                _ if place == self.pegs[1] => "{to}",
                _ if Some(place) == self.disk => "{disk}",
                // Any other number may change later even if it has not in the sample, as the hour
                // of a timestamp does.
                Number(_) => "{move}",
                _ if self.group.changes_at(place) => "{any}",
                _ => line.written(place),
            };
        }
        Pattern::new(&text, options.peg_names()).ok()
    }
}

fn between<'a>(line: Line<'a>, one: &Slot, other: &Slot) -> Line<'a> {
    line.part(one.place + 1..other.place)
}

/// How likely two slots are to be the pegs. Scores compare first by whether the
/// slots are more than wording, then by whether their names are known, and then
/// by points.
fn score([one, other]: [&Slot; 2], line: Line<'_>, options: &Options) -> Option<(bool, bool, i64)> {
    let sort = one.values[0].sort();
    let link = between(line, one, other).kinds().collect_vec();
    // `Torre 3: [1]` is a peg and the disks on it. `Step 1: disk 1` and `0.001`
    // have no pegs at all.
    let is_stack = matches!(link[..], [Mark(':' | '='), Mark('[')]) && !one.directs();
    let is_decimal = one.is_number() && [link.first(), link.last()] == [Some(&Mark('.')); 2];
    let are_others = [one, other]
        .iter()
        .all(|slot| matches!(slot.label, Some(Measure | DiskWord)));
    // `Guess a letter: a single one` has the same word twice, and nothing that
    // makes it a move.
    let is_prose = !one.changes
        && one.values == other.values
        && !one.directs()
        && !other.directs()
        && link.iter().any(|kind| kind.is_word());
    if sort != other.values[0].sort() || is_prose || is_stack || is_decimal || are_others {
        return None;
    }
    let (naming, _) = PegNames::choose(&[&one.values[..], &other.values].concat(), options);
    let known = share(
        one.values
            .iter()
            .zip(&other.values)
            .map(|(&a, &b)| naming.has(a) && naming.has(b)),
    );
    let is_known = known >= 0.6;
    let each = |test: fn(&Slot) -> bool| f64::from(test(one)) + f64::from(test(other));
    let is_capital = |slot: &Slot| line.written(slot.place).starts_with(char::is_uppercase);
    let by_words = 6.5 * each(Slot::directs) - 2.5 * each(|slot| slot.label.is_some());
    let by_values = 2.0 * each(|slot| slot.changes) - 2.0 * each(Slot::counts) + one.differs(other);
    let is_linked = other.label.is_some() && !link.iter().any(|kind| kind.is_value());
    let as_a_pair = f64::from(is_capital(one) == is_capital(other)) + f64::from(is_linked);
    let points = 10.0 * known * f64::from(is_known) + by_words + by_values + as_a_pair;
    // A tie goes to the pair that is closest together, and then to the latest.
    let points = (1e4 * points) as i64 + 100 * one.place as i64 - 99 * other.place as i64;
    // Letters that we do not know can still be pegs. The user is then asked to name
    // them with `--pegs`.
    let is_route = (one.changes && other.changes) || other.label == Some(Onto);
    // In `src X dst Y`, the words `src` and `dst` are wording, and the letters are
    // the pegs.
    let is_wording = one.values[0].is_name()
        && !one.changes
        && link.iter().any(|kind| matches!(kind, Letter(_)));
    (is_known || (is_route && sort == Some(Letter('a')))).then_some((!is_wording, is_known, points))
}

/// Whether a third slot could be a peg just as well as one of the two that were
/// chosen.
fn could_be_peg(
    slot: &Slot,
    [one, other]: [&Slot; 2],
    all: &[Slot],
    group: &ShapeGroup<'_>,
    naming: PegNames,
) -> bool {
    let is_even = all
        .windows(2)
        .map(|two| between(group.first, &two[0], &two[1]).shape())
        .all_equal();
    match slot.label {
        _ if !slot.changes || one.label == Some(Off) => false,
        // Nothing in `1 1 3` or `1,1,3` sets one number apart from the others.
        _ if is_even
            && group.first.is_bare()
            && !one.directs()
            && !other.directs()
            && naming.has(Number(3)) =>
        {
            true
        }
        Some(DiskWord | Measure | Via) => false,
        // Three moves are too few to show that the middle of `1: 1 -> 2` is the disk.
        _ if slot.trend == Trend::Disks => {
            group.len() == 3 && !is_even && slot.place + 2 == other.place
        }
        // In `1->1->3`, the arrows chose a slot whose numbers run 1, 2, 1, 3 like disks.
        _ => one.trend == Trend::Disks || other.trend == Trend::Disks,
    }
}

/// The positions of the slots that may be the disk: the one that is labelled
/// so, or else those whose numbers run like disks.
fn disks(slots: &[&Slot], line: Line<'_>) -> Vec<usize> {
    let numbers = || slots.iter().filter(|slot| slot.is_number());
    let called = numbers().filter(|slot| slot.label == Some(DiskWord));
    if let Some(disk) = called.min_by_key(|slot| slot.trend != Trend::Disks) {
        return vec![disk.place];
    }
    // A slot that runs only roughly like disks is trusted only if the line has no
    // words and no other such number.
    let has_company = numbers()
        .filter(|slot| slot.trend != Trend::Counter)
        .count()
        > 1;
    let is_alone = !has_company && !line.kinds().any(TokenKind::is_word);
    let is_disk =
        |slot: &Slot| slot.trend == Trend::Disks || (is_alone && slot.trend == Trend::NearlyDisks);
    numbers()
        .filter(|slot| slot.label != Some(Measure) && is_disk(slot))
        .map(|slot| slot.place)
        .collect()
}
