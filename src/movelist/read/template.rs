//! Step 3: a group read as moves. Two of its slots are the pegs, and one may be the disk.

use super::error::Cause;
use super::group::Group;
use super::lexicon::{Cue, PegWord};
use super::naming::Naming;
use super::options::Options;
use super::pattern::Pattern;
use super::remark;
use super::slots::{Slot, Trend, share, slots};
use super::token::{Kind, has};

pub struct Template<'a> {
    pub group: &'a Group<'a>,
    pub pegs: Pegs,
    pub disk: Option<usize>,
    /// Why it cannot be used, if it turns out to be the moves.
    pub doubt: Option<Cause>,
}

/// Two slots as the pegs.
pub struct Pegs {
    pub from: usize,
    pub to: usize,
    pub naming: Naming,
    /// Most of their values are names that we know.
    pub are_known: bool,
    pub change: bool,
    /// A word or an arrow says which is which.
    pub are_directed: bool,
    score: f64,
}

impl<'a> Template<'a> {
    pub fn of(group: &'a Group<'a>, options: &Options) -> Option<Template<'a>> {
        let mut slots = Some(slots(group)).filter(|slots| slots.len() <= 16)?;
        let pairs = (0..slots.len()).flat_map(|later| (0..later).map(move |earlier| (earlier, later)));
        let candidates =
            pairs.filter_map(|(one, other)| Pegs::of(&slots[one], &slots[other], group, options));
        let pegs = candidates.max_by(|one, other| one.score.total_cmp(&other.score))?;
        let chosen: Vec<Slot> =
            slots.extract_if(.., |slot| [pegs.from, pegs.to].contains(&slot.place)).collect();
        let is_like_peg = |slot: &&Slot| {
            slot.trend != Trend::Counter && slot.values.iter().all(|&value| pegs.naming.peg(value).is_some())
        };
        let more_pegs: Vec<&Slot> = slots.iter().filter(is_like_peg).collect();
        if is_more_than_a_move(group, &pegs, &chosen, &more_pegs) {
            return None;
        }
        let disks = disk_slots(&slots, group);
        let is_row_of_digits =
            !pegs.are_directed && group.is_row() && pegs.naming.peg(Kind::Number(3)).is_some();
        let doubt = if chosen.iter().any(|slot| (slot.label, slot.trend) == (Some(Cue::Disk), Trend::Disks)) {
            Some(Cause::NoSource)
        } else if is_row_of_digits && more_pegs.iter().any(|slot| slot.changes) {
            Some(Cause::DiskOrPeg)
        } else if pegs.naming.is_ambiguous {
            Some(Cause::AmbiguousLetters)
        } else {
            (disks.len() > 1).then_some(Cause::WhichNumberIsTheDisk)
        };
        Some(Template { group, disk: disks.first().copied(), doubt, pegs })
    }

    /// Whether it could be the moves by itself. With no change to go by, `Homework 1 2` and
    /// `The tower goes from A to C` could not.
    pub fn stands_alone(&self) -> bool {
        let (tokens, Pegs { change, are_directed, .. }) = (self.group.first(), &self.pegs);
        let is_title = remark::is_title(tokens, |kind| *are_directed && kind.cue() == Some(Cue::Trace));
        let is_heading = self.pegs.are_adjacent(self.group) && has(tokens, Cue::Unknown);
        !(is_title && self.group.len() == 1) && (*change || *are_directed || !is_heading)
    }

    pub fn routes(&self) -> impl Iterator<Item = [Kind; 2]> {
        self.group.column(self.pegs.from).zip(self.group.column(self.pegs.to)).map(Into::into)
    }

    /// The first piece, with placeholders for its slots.
    pub fn pattern(&self, options: &Options) -> Option<Pattern> {
        let (tokens, line) = (self.group.first(), &self.group.pieces[0].line.text);
        let (mut text, mut end) = (String::new(), tokens[0].bytes().start);
        for (place, token) in tokens.iter().enumerate() {
            text.extend((end < token.bytes().start).then_some(' '));
            text += match token.kind {
                _ if place == self.pegs.from => "{from}",
                _ if place == self.pegs.to => "{to}",
                _ if Some(place) == self.disk => "{disk}",
                // Even one that has not changed yet, as the hour has not.
                Kind::Number(_) => "{move}",
                _ if self.group.changes_at(place) => "{any}",
                _ => &line[token.bytes()],
            };
            end = token.bytes().end;
        }
        Pattern::new(&text, options.peg_names()).ok()
    }
}

impl Pegs {
    /// The score weighs, from the most telling down: names that we know, words such as `from`, changing,
    /// not going as disks or counters do, differing from each other, and standing close and late.
    fn of(one: &Slot, other: &Slot, group: &Group<'_>, options: &Options) -> Option<Pegs> {
        let sort = Some(group.shape[one.place]).filter(|&sort| sort == group.shape[other.place])?;
        let naming = Naming::choose(&[&one.values[..], &other.values].concat(), options);
        let routes = || one.values.iter().zip(&other.values);
        let known = share(routes().map(|(&one, &other)| naming.peg(one).and(naming.peg(other)).is_some()));
        let are_known = known >= 0.6;
        // Letters that we do not know are still pegs, which `--pegs` can name.
        let could_be_named =
            sort == Kind::Letter('a') && ((one.changes && other.changes) || other.label == Some(Cue::To));

        let gives_direction = |slot: &Slot| matches!(slot.label, Some(Cue::From | Cue::To));
        let worth = |slot: &Slot| {
            let by_label = if gives_direction(slot) { 4.0 } else { slot.label.map_or(0.0, |_| -2.5) };
            by_label + 2.0 * f64::from(slot.changes)
                - 2.0 * f64::from(matches!(slot.trend, Trend::Disks | Trend::Counter))
        };
        let is_capital = |slot: &Slot| {
            group.pieces[0].line.text[group.first()[slot.place].bytes()].starts_with(char::is_uppercase)
        };
        let are_linked = other.label.is_some()
            && !group.shape[one.place + 1..other.place].iter().any(|kind| kind.is_value());
        let score = f64::from(are_known) * (20.0 + 10.0 * known)
            + worth(one)
            + worth(other)
            + share(routes().map(|(one, other)| one != other))
            + f64::from(is_capital(one) == is_capital(other))
            + f64::from(are_linked)
            + (one.place as f64 - 0.99 * other.place as f64) / 100.0;

        let (from, to) = match (one.label, other.label) {
            (Some(Cue::From), _) => (one.place, other.place),
            (_, Some(Cue::From)) | (Some(Cue::To), None) => (other.place, one.place),
            _ => (one.place, other.place),
        };
        let (change, are_directed) =
            (one.changes || other.changes, gives_direction(one) || gives_direction(other));
        // `Torre 3: [1]` is a peg and what is on it.
        let is_stack = !are_directed
            && matches!(group.shape[one.place + 1..other.place], [Kind::Mark(':' | '='), Kind::Mark('[')]);
        ((are_known || could_be_named) && !is_stack).then_some(Pegs {
            from,
            to,
            naming,
            are_known,
            change,
            are_directed,
            score,
        })
    }

    /// From one peg to the other.
    pub fn span<'g>(&self, group: &'g Group<'_>) -> &'g [Kind] {
        &group.shape[self.from.min(self.to)..=self.from.max(self.to)]
    }

    fn are_adjacent(&self, group: &Group<'_>) -> bool {
        self.span(group).iter().filter(|kind| !kind.is_punctuation()).count() == 2
    }
}

/// Several moves in one piece, or a call with its three pegs.
fn is_more_than_a_move(group: &Group<'_>, pegs: &Pegs, chosen: &[Slot], more_pegs: &[&Slot]) -> bool {
    let is_live = |slot: &Slot| slot.changes || group.len() == 1;
    if pegs.are_directed {
        let is_target =
            |slot: &Slot| slot.label == Some(Cue::To) && slot.values[0] != Kind::Name(PegWord::Dest);
        return is_target(&chosen[1]) && more_pegs.iter().any(|slot| is_target(slot) && is_live(slot));
    }
    let is_third = |slot: &&Slot| {
        let could_be_disk = !slot.changes && slot.values[0].number().is_some() && !pegs.are_adjacent(group);
        !could_be_disk
            && chosen.iter().all(|peg| peg.values.iter().zip(&slot.values).all(|(one, other)| one != other))
    };
    let is_spare =
        |slot: &Slot| slot.trend == Trend::Other && (slot.changes || (is_live(slot) && group.is_bare()));
    more_pegs.iter().any(is_third) || more_pegs.iter().filter(|slot| is_spare(slot)).count() > 1
}

/// A number is the disk if it is called so, or else if it goes as disks do. Any other is noise.
fn disk_slots(slots: &[Slot], group: &Group<'_>) -> Vec<usize> {
    let numbers = || slots.iter().filter(|slot| slot.values[0].number().is_some());
    if let Some(called) =
        numbers().filter(|slot| slot.label == Some(Cue::Disk)).min_by_key(|slot| slot.trend != Trend::Disks)
    {
        return vec![called.place];
    }
    // Among words or other numbers, one that only nearly goes as disks do is too likely something else.
    let is_alone = group.is_bare() && numbers().filter(|slot| slot.trend != Trend::Counter).count() == 1;
    // A program that prints too early, too late or too often still names its small disks most.
    let has_words = group.shape.iter().any(|kind| matches!(kind, Kind::Word(..)));
    let is_lopsided = |slot: &Slot| {
        let times = |disk: u64| slot.values.iter().filter(|&&value| value == Kind::Number(disk)).count();
        !has_words
            && numbers().count() == 1
            && 2 * times(1) > group.len()
            && times(2) > times(3)
            && times(3) > 0
    };
    let is_disk = |slot: &&Slot| {
        slot.trend == Trend::Disks || (is_alone && slot.trend == Trend::NearlyDisks) || is_lopsided(slot)
    };
    numbers().filter(|slot| slot.label != Some(Cue::Measure)).filter(is_disk).map(|slot| slot.place).collect()
}
