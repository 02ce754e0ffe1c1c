//! Step 4: of the groups that could be moves, which are.

use super::error::{Cause, Unreadable};
use super::lexicon::Cue;
use super::pattern::overlap;
use super::template::Template;
use super::token::{Kind, has};

/// A sample with this many moves of one wording may stop anywhere, so its counts are not exact.
const LONG: usize = 256;

/// What another group is to the main one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Relation {
    /// The same moves in other words: the general case's, where the main group is the base case's.
    Wording,
    /// A trace, or an echo of each move.
    Commentary,
    /// A title, a footer or a broken move. The reader tells which.
    Stray,
}

/// Lines that recur beat one that does not; then moves beat a trace; then the more certain and the more.
/// Of equals the first wins, since a list's last line may well be a closing sentence.
pub fn main_group(templates: &[Template<'_>]) -> Option<usize> {
    let rank = |&index: &usize| {
        let template @ Template { group, pegs, disk, .. } = &templates[index];
        let certainty = (pegs.change, pegs.are_directed, group.len(), disk.is_some(), says_move(template));
        (pegs.are_known, group.len() > 1, !is_trace(template), certainty)
    };
    (0..templates.len()).rev().filter(|&index| templates[index].stands_alone()).max_by_key(rank)
}

pub fn relations(main: &Template<'_>, others: &[Template<'_>]) -> Result<Vec<Relation>, Unreadable> {
    let settled: Vec<Option<Relation>> = others.iter().map(|other| at_a_glance(main, other)).collect();
    // The base case makes every other move, so its wording takes turns with all the rest.
    let rest = others
        .iter()
        .zip(&settled)
        .filter(|(_, settled)| settled.is_none())
        .flat_map(|(other, _)| &other.group.pieces);
    let mut order: Vec<(usize, bool)> = main.group.pieces.iter().map(|piece| (piece.order, true)).collect();
    order.extend(rest.map(|piece| (piece.order, false)));
    order.sort_unstable();
    let take_turns = 5 * order.windows(2).filter(|two| two[0].1 != two[1].1).count() >= 4 * (order.len() - 1);

    let relation = |other: &Template<'_>| match other.group.len() {
        _ if is_wording(main, other, take_turns) => Ok(Relation::Wording),
        2.. if says_move(main) && !says_move(other) => Ok(Relation::Commentary),
        2.. if is_among(main, other) => {
            Err(Cause::TwoLists(other.group.pieces[0].source()).at(main.group.pieces[0].source()))
        }
        _ => Ok(Relation::Stray),
    };
    others.iter().zip(settled).map(|(other, settled)| settled.map_or_else(|| relation(other), Ok)).collect()
}

/// The relation, if the other group cannot be moves whatever the rest are.
fn at_a_glance(main: &Template<'_>, other: &Template<'_>) -> Option<Relation> {
    let (first, is_alone) = (other.group.pieces[0], other.group.len() == 1);
    let is_commentary = [
        !main.pegs.naming.is_of_sort(first.tokens[other.pegs.from].kind),
        main.pegs.are_directed && !other.pegs.are_directed && !share_words(main, other),
        is_trace(other) && !is_trace(main),
        // `Moving 3 disks from A to C` comes before the moves that it announces.
        has(first.tokens, Cue::Disks) && first.order < main.group.pieces[0].order,
        !is_alone && main.routes().eq(other.routes()),
        main.pegs.change && !other.pegs.change && other.group.len() > 2,
    ];
    // Before or after all the moves, one line can be another only by naming a disk. If it has the
    // moves' own wording within it, the rest is a prompt.
    let holds_main = other.group.shape.windows(main.group.shape.len()).any(|part| part == main.group.shape);
    let could_be_move =
        !is_alone || is_among(main, other) || (main.disk.and(other.disk).is_some() && !holds_main);
    match is_commentary.contains(&true) {
        _ if !other.pegs.are_known || other.doubt.is_some() || !could_be_move => Some(Relation::Stray),
        true => Some(if is_alone { Relation::Stray } else { Relation::Commentary }),
        false => None,
    }
}

fn is_wording(main: &Template<'_>, other: &Template<'_>, take_turns: bool) -> bool {
    let (own, theirs) = (main.group.len(), other.group.len());
    let arrows =
        |template: &Template<'_>| template.group.shape.iter().filter(|&&kind| kind == Kind::Arrow).count();
    let is_whole = other.pegs.are_directed == main.pegs.are_directed && arrows(other) <= arrows(main).max(1);
    let is_general_case = take_turns && (theirs < own || own > LONG || share_words(main, other));
    // Otherwise only some noise differs, and neither group is a list by itself.
    let are_parts = 10 * own.abs_diff(theirs) > own && (theirs == 1 || !(own + 1).is_power_of_two());
    let is_variant = main.pegs.span(main.group) == other.pegs.span(other.group)
        && main.disk.is_some() <= other.disk.is_some();
    is_whole
        && !main.group.is_bare()
        && !other.group.is_bare()
        && (is_general_case || (are_parts && is_variant && other.stands_alone()))
}

/// A trace says so, or opens by counting down as the calls go deeper.
fn is_trace(template: &Template<'_>) -> bool {
    let (group, pegs) = (template.group, [template.pegs.from, template.pegs.to]);
    let counts_down =
        |place: usize| match group.column(place).take(3).filter_map(Kind::number).collect::<Vec<u64>>()[..] {
            [first @ 2..32, second, third] => {
                second == first - 1 && (third == second - 1 || (second, third) == (1, 1))
            }
            _ => false,
        };
    let opens_with_two = group.pieces.get(1).is_some_and(|second| second.order == group.pieces[0].order + 1);
    has(group.first(), Cue::Trace)
        || has(group.first(), Cue::Prompt)
        || (opens_with_two && (0..group.shape.len()).filter(|place| !pegs.contains(place)).any(counts_down))
}

fn says_move(template: &Template<'_>) -> bool {
    has(template.group.first(), Cue::Move)
}

fn is_among(main: &Template<'_>, other: &Template<'_>) -> bool {
    let stretch = main.group.pieces[0].order..main.group.pieces[main.group.len() - 1].order;
    other.group.pieces.iter().any(|piece| stretch.contains(&piece.order))
}

/// At least half of them, in order.
fn share_words(one: &Template<'_>, other: &Template<'_>) -> bool {
    let [one, other] = [one.group, other.group]
        .map(|group| group.shape.iter().filter(|kind| kind.cue().is_some()).collect::<Vec<&Kind>>());
    2 * overlap(&one, &other, PartialEq::eq) >= one.len().max(other.len()).max(1)
}
