//! How a run can fall short of what an assignment asks beyond the right moves.

use itertools::Itertools;

use crate::i18n::encoding::decode;
use crate::i18n::{Lang, quotable};
use crate::movelist::read::Options;
use crate::movelist::write::{Format, write_moves};
use crate::puzzle::{DiskCount, Tower};
use crate::student::lab::LineDifference;
use crate::student::runner::{CallResult, Returned};

/// A requirement that is not met. Texts are the program's own, and not yet safe
/// to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shortfall {
    NotPrinted,
    NothingReturned,
    NotAList,
    NotFlat,
    /// A second call returned this many items, and the first that many.
    SecondCall {
        second: usize,
        first: usize,
    },
    /// The line that was taken for its answer, and the right number.
    Count(Option<String>, u128),
    Line(LineDifference),
}

/// The first line at which a run's output is not the judge's. Space at the end
/// of a line or of the output is allowed.
pub fn against_judge(output: &[u8], reading: &Options, disks: DiskCount) -> Option<Shortfall> {
    let tower = reading.tower.with_disks(disks);
    let other = Tower::new(disks, tower.source(), tower.aux()).filter(|_| reading.any_goal);
    let mut shortfalls: Vec<Option<Shortfall>> = Vec::new();
    for tower in [tower].into_iter().chain(other) {
        let mut expected: Vec<u8> = Vec::new();
        write_moves(
            &mut expected,
            tower,
            0..disks.fewest_moves(),
            Format::Judge,
            Lang::En,
        )
        .expect("writing to memory cannot fail");
        shortfalls.push(LineDifference::between(&decode(&expected), output).map(Shortfall::Line));
    }
    if shortfalls.contains(&None) {
        None
    } else {
        shortfalls.swap_remove(0)
    }
}

fn lines(output: &[u8]) -> impl DoubleEndedIterator<Item = &[u8]> {
    let output = output.trim_ascii_end();
    output
        .split(|&byte| byte == b'\n')
        .map(<[u8]>::trim_ascii_end)
        .filter(|_| !output.is_empty())
}

fn text(line: &[u8]) -> String {
    decode(line).into_owned()
}

/// Compares the number that a call returns, or else the last that is printed,
/// with the number of moves.
pub fn against_count(printed: &[u8], returned: &Returned, disks: DiskCount) -> Option<Shortfall> {
    let wrong = |answer: Option<String>| Some(Shortfall::Count(answer, disks.fewest_moves()));
    let output = match returned {
        Returned::Nothing => printed,
        Returned::Other(value) => value,
        Returned::List(items) => {
            return wrong(Some(format!(
                "[{}]",
                lines(items).take(8).map(text).join(", ")
            )));
        }
    };
    let Some(line) = lines(output)
        .rfind(|line| line.iter().any(u8::is_ascii_digit))
        .map(text)
    else {
        return wrong(None);
    };
    let words = line.split(|letter: char| !letter.is_ascii_digit() && !".,".contains(letter));
    let mut numbers: Vec<f64> = words
        .filter_map(|word| word.trim_matches('.').replace(',', "").parse().ok())
        .collect();
    // As in `3 disks take 7 moves`.
    if numbers.len() > 1
        && let Some(place) = numbers
            .iter()
            .position(|&number| number == f64::from(disks.get()))
    {
        numbers.remove(place);
    }
    if numbers.last() == Some(&(disks.fewest_moves() as f64)) {
        None
    } else {
        wrong(Some(line))
    }
}

/// The call must return one flat list, and the same each time.
pub fn against_returned_list(results: &[CallResult]) -> Option<Shortfall> {
    let items = match results.first().map(|first| &first.returned) {
        Some(Returned::List(items)) => items,
        Some(Returned::Other(_)) => return Some(Shortfall::NotAList),
        Some(Returned::Nothing) | None => return Some(Shortfall::NothingReturned),
    };
    let is_a_list_of_moves = |item: &[u8]| matches!(item, [b'[' | b'(', b'[' | b'(' | b']', ..]);
    if lines(items).any(is_a_list_of_moves) {
        return Some(Shortfall::NotFlat);
    }
    let second = match results.get(1).map(|second| &second.returned) {
        Some(Returned::List(again)) if again == items => return None,
        Some(Returned::List(again)) => item_count(again),
        _ => 0,
    };
    Some(Shortfall::SecondCall {
        second,
        first: item_count(items),
    })
}

pub fn item_count(items: &[u8]) -> usize {
    lines(items).filter(|item| !item.is_empty()).count()
}

impl Shortfall {
    pub fn sentence(&self, lang: Lang) -> String {
        match self {
            Shortfall::NotPrinted => lang.short_not_printed(),
            Shortfall::NothingReturned => lang.short_nothing_returned(),
            Shortfall::NotAList => lang.short_not_a_list(),
            Shortfall::NotFlat => lang.short_not_flat(),
            Shortfall::SecondCall { second, first } => lang.short_second_call(*second, *first),
            Shortfall::Count(Some(answer), moves) => lang.short_count(&quotable(answer), *moves),
            Shortfall::Count(None, moves) => lang.short_no_count(*moves),
            Shortfall::Line(LineDifference { number, due, came }) => {
                match (due.as_deref(), came.as_deref().map(quotable)) {
                    (Some(expected), Some(found)) => lang.short_line(*number, expected, &found),
                    (Some(expected), None) => lang.short_missing_line(*number, expected),
                    (None, found) => lang.short_extra_line(*number, &found.unwrap_or_default()),
                }
            }
        }
    }
}
