//! Step 3: a group read as moves. Two of its slots are the pegs, and one may be the disk.

use itertools::Itertools;

use super::error::Cause;
use super::group::Group;
use super::lexicon::Kind::{self, *};
use super::line::Line;
use super::naming::Naming;
use super::options::Options;
use super::pattern::Pattern;
use super::slots::{Slot, Trend, share, slots};

pub struct Template<'a> {
    pub group: &'a Group<'a>,
    /// The places of the source and the target, and what stands between them.
    pub pegs: [usize; 2],
    pub link: Line<'a>,
    pub disk: Option<usize>,
    /// Most of its pegs have names that we know.
    pub is_known: bool,
    /// A word or an arrow says which peg is which.
    pub is_directed: bool,
    /// Why it cannot be used, if it turns out to be the moves.
    pub doubt: Option<Cause>,
}

impl<'a> Template<'a> {
    pub fn of(group: &'a Group<'a>, options: &Options) -> Option<Template<'a>> {
        let slots = Some(slots(group)).filter(|slots| slots.len() <= 16)?;
        let scored = |(one, other)| Some((score([one, other], group.first, options)?, [one, other]));
        let pairs = slots.iter().tuple_combinations().filter_map(scored);
        let ((is_known, _), chosen @ [one, other]) = pairs.max_by_key(|&(score, _)| score)?;
        let is_reversed = matches!(
            (one.label, other.label),
            (Some(Onto), None) | (None | Some(Onto | Via | DiskWord | Measure), Some(Off))
        );
        let pegs = if is_reversed { [other.place, one.place] } else { [one.place, other.place] };
        let link = group.first.part(one.place + 1..other.place);
        let is_directed = chosen.into_iter().any(Slot::gives_direction);

        let (naming, is_ambiguous) = Naming::choose(&[&one.values[..], &other.values].concat(), options);
        let rest: Vec<&Slot> = slots.iter().filter(|slot| !pegs.contains(&slot.place)).collect();
        let is_peg = |slot: &&Slot| slot.values.iter().all(|&value| naming.peg(value).is_some());
        let more_pegs =
            rest.iter().copied().filter(|slot| slot.trend != Trend::Counter).filter(is_peg).collect_vec();
        let disks = disks(&rest, group);
        // Nothing in `1 1 3` or `1,1,3` sets one number apart from the others.
        let gaps = slots.windows(2).map(|two| group.first.part(two[0].place + 1..two[1].place).shape());
        let is_row =
            group.first.is_bare() && !is_directed && naming.peg(Number(3)).is_some() && { gaps }.all_equal();
        let doubts = [
            (
                chosen.iter().any(|peg| (peg.label, peg.trend) == (Some(DiskWord), Trend::Disks)),
                Cause::NoSource,
            ),
            (is_row && more_pegs.iter().any(|slot| slot.changes), Cause::DiskOrPeg),
            (is_ambiguous, Cause::AmbiguousLetters),
            (disks.len() > 1, Cause::WhichNumberIsTheDisk),
        ];
        let doubt = doubts.into_iter().find_map(|(applies, cause)| applies.then_some(cause));
        let template =
            Template { group, pegs, link, disk: disks.first().copied(), is_known, is_directed, doubt };
        (!template.is_more_than_a_move(chosen, &more_pegs)).then_some(template)
    }

    /// Several moves in one piece, or a call with its three pegs.
    fn is_more_than_a_move(&self, chosen: [&Slot; 2], more_pegs: &[&Slot]) -> bool {
        let is_live = |slot: &Slot| slot.changes || self.group.len() == 1;
        let is_target = |slot: &Slot| slot.label == Some(Onto) && slot.values[0] != Dest;
        if self.is_directed {
            return is_target(chosen[1]) && more_pegs.iter().any(|slot| is_target(slot) && is_live(slot));
        }
        let may_be_disk = |slot: &Slot| !slot.changes && slot.is_number() && self.link.trimmed().len() > 0;
        let is_third = |slot: &&Slot| !may_be_disk(slot) && chosen.iter().all(|peg| peg.differs(slot) == 1.0);
        let is_spare = |slot: &&&Slot| {
            slot.trend == Trend::Other && (slot.changes || (is_live(slot) && self.group.first.is_bare()))
        };
        more_pegs.iter().any(is_third) || more_pegs.iter().filter(is_spare).count() > 1
    }

    pub fn changes(&self) -> bool {
        self.pegs.iter().any(|&place| self.group.changes_at(place))
    }

    pub fn routes(&self) -> impl Iterator<Item = Kind> {
        self.group.column(self.pegs[0]).interleave(self.group.column(self.pegs[1]))
    }

    /// The first piece, with placeholders for its slots.
    pub fn pattern(&self, options: &Options) -> Option<Pattern> {
        let (line, mut text) = (self.group.first, String::new());
        for (place, token) in line.tokens.iter().enumerate() {
            text.extend((place > 0 && line.tokens[place - 1].end < token.start).then_some(' '));
            text += match token.kind {
                _ if place == self.pegs[0] => "{from}",
                _ if place == self.pegs[1] => "{to}",
                _ if Some(place) == self.disk => "{disk}",
                // Even one that has not changed yet, as the hour has not.
                Number(_) => "{move}",
                _ if self.group.changes_at(place) => "{any}",
                _ => line.written(place),
            };
        }
        Pattern::new(&text, options.peg_names()).ok()
    }
}

/// How like the pegs two slots are: whether we know their names, and then their points.
fn score([one, other]: [&Slot; 2], line: Line<'_>, options: &Options) -> Option<(bool, i64)> {
    let (sort, link) = (one.values[0].sort(), line.part(one.place + 1..other.place).kinds().collect_vec());
    // `Torre 3: [1]` is a peg and what is on it.
    let is_stack = matches!(link[..], [Mark(':' | '='), Mark('[')]) && !one.gives_direction();
    if sort != other.values[0].sort() || is_stack {
        return None;
    }
    let (naming, _) = Naming::choose(&[&one.values[..], &other.values].concat(), options);
    let is_known = |(&one, &other): (&Kind, &Kind)| naming.peg(one).and(naming.peg(other)).is_some();
    let known = Some(share(one.values.iter().zip(&other.values).map(is_known))).filter(|&share| share >= 0.6);
    let each = |test: fn(&Slot) -> bool| f64::from(test(one)) + f64::from(test(other));
    let is_capital = |slot: &Slot| line.written(slot.place).starts_with(char::is_uppercase);
    let points = 10.0 * known.unwrap_or(0.0) + 6.5 * each(Slot::gives_direction)
        - 2.5 * each(|slot| slot.label.is_some())
        + 2.0 * each(|slot| slot.changes)
        - 2.0 * each(|slot| matches!(slot.trend, Trend::Disks | Trend::Counter))
        + one.differs(other)
        + f64::from(is_capital(one) == is_capital(other))
        + f64::from(other.label.is_some() && !link.iter().any(|kind| kind.is_value()));
    // Of equals, the closest and latest.
    let points = (1e4 * points) as i64 + 100 * one.place as i64 - 99 * other.place as i64;
    // Letters that we do not know are still pegs, which `--pegs` can name.
    let can_be_named =
        sort == Some(Letter('a')) && ((one.changes && other.changes) || other.label == Some(Onto));
    (known.is_some() || can_be_named).then_some((known.is_some(), points))
}

/// A number is the disk if it is called so, or else if it goes as disks do. Any other is noise.
fn disks(slots: &[&Slot], group: &Group<'_>) -> Vec<usize> {
    let numbers = || slots.iter().filter(|slot| slot.is_number());
    let called = numbers().filter(|slot| slot.label == Some(DiskWord));
    if let Some(disk) = called.min_by_key(|slot| slot.trend != Trend::Disks) {
        return vec![disk.place];
    }
    // Among words or other numbers, one that only nearly goes as disks do is too likely something else.
    let has_company = numbers().filter(|slot| slot.trend != Trend::Counter).count() > 1;
    let is_alone = !has_company && !group.first.kinds().any(Kind::is_word);
    let is_disk = |slot: &Slot| slot.trend == Trend::Disks || (is_alone && slot.trend == Trend::NearlyDisks);
    numbers().filter(|slot| slot.label != Some(Measure) && is_disk(slot)).map(|slot| slot.place).collect()
}
