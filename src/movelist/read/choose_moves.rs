//! Step 4: among the groups that could be moves, chooses those that are.

use itertools::Itertools;

use super::candidate::Candidate;
use super::error::{Cause, Unreadable};
use super::lexicon::TokenKind::{self, *};
use super::pattern::overlap;
use super::remark::is_title;
use super::slots::share;

/// Returns the groups that are the moves, with the main one first, and then the
/// groups that are commentary on them. Any others are titles, footers or broken
/// moves, which the reader tells apart.
pub fn choose<'a>(mut others: Vec<Candidate<'a>>) -> Result<[Vec<Candidate<'a>>; 2], Unreadable> {
    // The first wins a tie, since a list's last line may well be a closing
    // sentence.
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
    // Many programs word the base case's move differently. Even in a wrong program,
    // there are then 2^k moves in one wording and 2^k - 1 in the other.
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
    let mut commentary: Vec<Candidate<'a>> = others
        .extract_if(.., |other| other.comments_on(&main))
        .collect();

    // In a right program the base case makes every other move, so its wording
    // alternates with all the others.
    let is_main = |place: &usize| {
        main.group
            .pieces
            .binary_search_by_key(place, |piece| piece.0)
            .is_ok()
    };
    let order = others
        .iter()
        .chain([&main])
        .flat_map(Candidate::order)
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

impl Candidate<'_> {
    /// Whether this group could be the moves with no other to support it. A
    /// single `Homework 1 2` or `The tower goes from A to C` is a title.
    /// Lines that have a word such as `call` and also count down are a
    /// trace.
    fn stands_alone(&self) -> bool {
        let is_title = is_title(self.group.first, |token| {
            self.is_directed && token.kind == Trace
        });
        let is_heading = !self.is_directed && self.link.trimmed().len() == 0 && self.says(Word);
        let is_label = is_title || is_heading || self.is_caption();
        (self.changes() || !is_label) && !(self.says(Trace) && self.counts_down())
    }

    /// Whether it only names the three pegs, as `Source Aux Target` or
    /// `Peg 1 Peg 2 Peg 3` does under a picture of them.
    fn is_caption(&self) -> bool {
        let kinds = || self.group.first.kinds();
        let is_peg_word = |kind: &TokenKind| matches!(kind, PegWord | TowerWord);
        let names = kinds().filter(|kind| kind.is_name()).unique().count();
        let peg_words = kinds().filter(is_peg_word).count();
        let says_no_more = kinds().all(|kind| kind.is_bare() || is_peg_word(&kind));
        says_no_more && (names == 3 || peg_words == 3)
    }

    /// Orders groups by how likely they are to be the moves. Known peg names
    /// come first, then lines that recur, then lines that are not a trace,
    /// and last the strength of the evidence.
    fn rank(&self) -> impl Ord + use<> {
        let count = self.group.len();
        let has_disk = self.disk.is_some();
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

    /// Whether this group could be more of the same list as `main`. A single
    /// line before or after all the moves seldom is.
    fn could_join(&self, main: &Candidate<'_>) -> bool {
        let own = self.group.first.shape();
        let theirs = main.group.first.shape();
        let difference = own
            .iter()
            .zip(&theirs)
            .filter(|(own, theirs)| own != theirs)
            .exactly_one();
        let differs_in_a_word =
            own.len() == theirs.len() && difference.is_ok_and(|(own, _)| own.0.is_word());
        match self.group.len() {
            _ if self.is_among(main) => true,
            // It is a move with a prompt or a footer on its line, which the reader handles.
            1 if own.windows(theirs.len()).contains(&&theirs[..]) => false,
            // A prompt that runs into the first move, as in `enter the sizemove A to C`.
            1 if self.says(Prompt) => own.ends_with(&theirs[1..]),
            // A prompt that runs into the first move, as in `enter the sizemove A to C`. The
            // singular of a word that the other moves have in the plural, as in `(1 move so far)`.
            1 if differs_in_a_word && !self.says(Nothing) && self.group.first.is_detailed() => true,
            count => count > 1 || self.disk.and(main.disk).is_some(),
        }
    }

    /// Whether this group describes the moves of `main`, as a trace or an echo
    /// does.
    fn comments_on(&self, main: &Candidate<'_>) -> bool {
        self.routes().next().map(TokenKind::sort) != main.routes().next().map(TokenKind::sort)
            || (main.is_directed && !self.is_directed && !self.shares_words(main))
            || (self.is_trace() && !main.is_trace())
            // `Moving 3 disks from A to C` comes before the moves that it announces.
            || ((self.says(Disks) || self.says(Pieces)) && self.order().lt(main.order()))
            || (self.group.len() > 1 && self.routes().eq(main.routes()))
            || (self.group.len() > 2 && main.changes() && !self.changes())
    }

    /// Whether this group is more moves in another wording: the general case
    /// where `main` is the base case, or the same sentence with a small
    /// difference.
    fn rewords(&self, main: &Candidate<'_>, take_turns: bool) -> bool {
        let own = self.group.len();
        let theirs = main.group.len();
        let arrows =
            |of: &Candidate<'_>| of.group.first.kinds().filter(|&kind| kind == Arrow).count();
        let is_whole = self.is_directed == main.is_directed && arrows(self) <= arrows(main).max(1);
        // A long list's sample may end anywhere, so its counts are not exact.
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

    /// Whether some number starts by counting down, such as 4, 3, 2. A trace
    /// begins that way, as the calls go deeper.
    fn counts_down(&self) -> bool {
        let opening = |place: usize| {
            self.group
                .column(place)
                .filter_map(TokenKind::number)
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

    /// Whether any piece of this group comes between the first and last of
    /// `main`.
    fn is_among(&self, main: &Candidate<'_>) -> bool {
        let stretch = main.group.pieces[0].0..main.group.pieces[main.group.len() - 1].0;
        self.order().any(|place| stretch.contains(&place))
    }

    /// Whether two groups have at least half of their words in common, in the
    /// same order.
    fn shares_words(&self, other: &Candidate<'_>) -> bool {
        let [mut own, mut theirs] = [self.group.first.shape(), other.group.first.shape()];
        for shape in [&mut own, &mut theirs] {
            shape.retain(|(kind, _)| kind.is_word());
        }
        2 * overlap(&own, &theirs, PartialEq::eq) >= own.len().max(theirs.len()).max(1)
    }

    fn says(&self, kind: TokenKind) -> bool {
        self.group.first.has(kind)
    }

    fn order(&self) -> impl Iterator<Item = usize> {
        self.group.pieces.iter().map(|&(place, _)| place)
    }
}
