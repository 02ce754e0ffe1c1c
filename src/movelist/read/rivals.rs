//! Step 4: of the groups that could be moves, which are.

use itertools::Itertools;

use super::error::{Cause, Unreadable};
use super::lexicon::Kind::{self, *};
use super::pattern::overlap;
use super::remark::is_title;
use super::slots::share;
use super::template::Template;

/// The groups that are the moves, with the main one first, and those that are a trace or an echo of
/// them. The rest are titles, footers or broken moves, which the reader tells apart.
pub fn choose<'a>(mut others: Vec<Template<'a>>) -> Result<[Vec<Template<'a>>; 2], Unreadable> {
    // Of equals the first wins, since a list's last line may well be a closing sentence.
    let best = (0..others.len())
        .rev()
        .filter(|&index| others[index].stands_alone());
    let Some(best) = best.max_by_key(|&index| others[index].rank()) else {
        return Ok(Default::default());
    };
    let mut main = others.remove(best);
    if let Some(doubt) = main.doubt.take() {
        return Err(doubt.at(main.group.first.source()));
    }
    others.retain(|other| other.is_known && other.doubt.is_none() && other.could_join(&main));
    // In whatever order a wrong program prints them, its base case makes 2^k moves and the rest one
    // fewer.
    if let [other] = &others[..]
        && let (base @ 4.., rest) = (
            main.group.len().max(other.group.len()),
            main.group.len().min(other.group.len()),
        )
        && (base.is_power_of_two() && rest == base - 1 && !other.says(Trace))
    {
        if other.rewords(&main, true) {
            return Ok([vec![main, others.remove(0)], Vec::new()]);
        } else if other.group.len() == base {
            return Err(Cause::TwoLists(other.group.first.source()).at(main.group.first.source()));
        }
    }
    let mut commentary: Vec<Template<'a>> = others
        .extract_if(.., |other| other.comments_on(&main))
        .collect();

    // The base case makes every other move, so its wording takes turns with all the rest.
    let is_main = |place: &usize| {
        main.group
            .pieces
            .binary_search_by_key(place, |piece| piece.0)
            .is_ok()
    };
    let order = others
        .iter()
        .chain([&main])
        .flat_map(Template::order)
        .sorted();
    let take_turns = share(
        order
            .tuple_windows()
            .map(|(one, next)| is_main(&one) != is_main(&next)),
    ) >= 0.8;
    let wordings = others
        .extract_if(.., |other| other.rewords(&main, take_turns))
        .collect_vec();
    commentary.extend(others.extract_if(.., |other| main.says(MoveWord) && !other.says(MoveWord)));
    commentary.retain(|other| other.group.len() > 1);
    if let Some(rival) = others
        .iter()
        .find(|other| other.group.len() > 1 && other.is_among(&main) && other.stands_alone())
    {
        return Err(Cause::TwoLists(rival.group.first.source()).at(main.group.first.source()));
    }
    Ok([[main].into_iter().chain(wordings).collect(), commentary])
}

impl Template<'_> {
    /// With no change to go by, `Homework 1 2` and `The tower goes from A to C` are not moves. Nor
    /// is a trace that both says so and shows it.
    fn stands_alone(&self) -> bool {
        let is_title = is_title(self.group.first, |token| {
            self.is_directed && token.kind == Trace
        });
        let is_heading = !self.is_directed && self.link.trimmed().len() == 0 && self.says(Word);
        (self.changes() || !(is_title || is_heading)) && !(self.says(Trace) && self.counts_down())
    }

    /// Lines that recur beat one that does not; then moves beat a trace; then the more certain and
    /// the more.
    fn rank(&self) -> impl Ord + use<> {
        let (count, has_disk) = (self.group.len(), self.disk.is_some());
        let certainty = (
            self.changes(),
            self.is_directed,
            count,
            has_disk,
            self.says(MoveWord),
        );
        (
            self.is_known,
            count > 1,
            !self.is_trace() && !self.says(Prompt),
            certainty,
        )
    }

    /// Before or after all the moves, a single line is seldom another.
    fn could_join(&self, main: &Template<'_>) -> bool {
        let (own, theirs) = (self.group.first.shape(), main.group.first.shape());
        let difference = own
            .iter()
            .zip(&theirs)
            .filter(|(own, theirs)| own != theirs)
            .exactly_one();
        let differs_in_a_word =
            own.len() == theirs.len() && difference.is_ok_and(|(own, _)| own.0.is_word());
        match self.group.len() {
            _ if self.is_among(main) => true,
            // The rest of the line is a prompt or a footer, which the reader knows.
            1 if own.windows(theirs.len()).contains(&&theirs[..]) => false,
            // `enter the sizemove A to C`
            1 if self.says(Prompt) => own.ends_with(&theirs[1..]),
            // `(1 move so far)`
            1 if differs_in_a_word && !self.says(Nothing) && self.group.first.is_detailed() => true,
            count => count > 1 || self.disk.and(main.disk).is_some(),
        }
    }

    fn comments_on(&self, main: &Template<'_>) -> bool {
        self.routes().next().map(Kind::sort) != main.routes().next().map(Kind::sort)
            || (main.is_directed && !self.is_directed && !self.shares_words(main))
            || (self.is_trace() && !main.is_trace())
            // `Moving 3 disks from A to C` comes before the moves that it announces.
            || ((self.says(Disks) || self.says(Pieces)) && self.order().lt(main.order()))
            || (self.group.len() > 1 && self.routes().eq(main.routes()))
            || (self.group.len() > 2 && main.changes() && !self.changes())
    }

    /// It is the general case's wording of the base case's moves, or differs only in some noise.
    fn rewords(&self, main: &Template<'_>, take_turns: bool) -> bool {
        let (own, theirs) = (self.group.len(), main.group.len());
        let arrows =
            |of: &Template<'_>| of.group.first.kinds().filter(|&kind| kind == Arrow).count();
        let is_whole = self.is_directed == main.is_directed && arrows(self) <= arrows(main).max(1);
        // A long sample may stop anywhere, so its counts are not exact.
        let is_general_case =
            take_turns && (own < theirs || theirs > 256 || self.shares_words(main));
        let are_parts =
            10 * own.abs_diff(theirs) > theirs && (own == 1 || !(theirs + 1).is_power_of_two());
        let is_variant =
            self.link.shape() == main.link.shape() && self.disk.is_some() >= main.disk.is_some();
        let are_worded = !self.group.first.is_bare() && !main.group.first.is_bare();
        is_whole
            && are_worded
            && (is_general_case || (are_parts && is_variant && self.stands_alone()))
    }

    fn is_trace(&self) -> bool {
        self.says(Trace) || (self.says(Prompt) && self.group.len() > 1) || self.counts_down()
    }

    /// A trace opens so, as the calls go deeper.
    fn counts_down(&self) -> bool {
        let opening = |place: usize| {
            self.group
                .column(place)
                .filter_map(Kind::number)
                .next_array()
        };
        let falls = |[a, b, c]: [u64; 3]| {
            (2..32).contains(&a) && b == a - 1 && (c == b - 1 || (c == b && b < 3))
        };
        let opens_with_two = self
            .order()
            .next_array()
            .is_some_and(|[first, second]| second == first + 1);
        let mut noise = (0..self.group.first.len())
            .filter(|at| !self.pegs.contains(at))
            .filter_map(opening);
        opens_with_two && noise.any(falls)
    }

    fn is_among(&self, main: &Template<'_>) -> bool {
        let stretch = main.group.pieces[0].0..main.group.pieces[main.group.len() - 1].0;
        self.order().any(|place| stretch.contains(&place))
    }

    /// At least half of them, in order.
    fn shares_words(&self, other: &Template<'_>) -> bool {
        let [mut own, mut theirs] = [self.group.first.shape(), other.group.first.shape()];
        [&mut own, &mut theirs]
            .into_iter()
            .for_each(|shape| shape.retain(|(kind, _)| kind.is_word()));
        2 * overlap(&own, &theirs, PartialEq::eq) >= own.len().max(theirs.len()).max(1)
    }

    fn says(&self, kind: Kind) -> bool {
        self.group.first.has(kind)
    }

    fn order(&self) -> impl Iterator<Item = usize> {
        self.group.pieces.iter().map(|&(place, _)| place)
    }
}
