//! The column that is to be filled: how it is found, what it is worth, and what
//! is in its cells already.

use itertools::Itertools;

use super::names::{joined, words};
use super::sheet::Sheet;

/// What the sites write in a cell that waits for a mark.
const PLACEHOLDERS: [&str; 4] = ["", "needsgrading", "needsmarking", "채점필요"];
/// What a row of maximums is called. The first is Canvas's.
const MAXIMUM_ROWS: [&str; 6] = [
    "pointspossible",
    "maximum",
    "maxpoints",
    "outof",
    "만점",
    "배점",
];

#[derive(Clone, Copy, PartialEq)]
pub enum Content {
    Nothing,
    /// With its value, if it is a plain number and not one such as `B+` or `7/10`.
    Mark(Option<f64>),
    /// `EX`, `N/A`, a formula or any other words. Any of them may be an excuse.
    Remark,
}

impl Content {
    pub fn of(cell: &str) -> Content {
        let is_letter_grade = matches!(
            cell.trim_end_matches(['+', '-', '0']),
            "A" | "B" | "C" | "D" | "F"
        );
        let is_figure = cell
            .chars()
            .all(|letter| letter.is_ascii_digit() || " .,/%-".contains(letter));
        if PLACEHOLDERS.contains(&joined(cell).as_str()) && cell != "?" {
            Content::Nothing
        } else if is_letter_grade || is_figure {
            Content::Mark(number(cell))
        } else {
            Content::Remark
        }
    }
}

/// The columns with just this name. Failing that, those to which a site has added its own words.
pub fn named(sheet: &Sheet, header: usize, name: &str) -> Vec<usize> {
    let plain = |text: &str| text.split_whitespace().join(" ").to_lowercase();
    let name = plain(name);
    let headings = || sheet.cells(header).map(plain);
    let exact: Vec<usize> = headings().positions(|heading| heading == name).collect();
    if !exact.is_empty() {
        return exact;
    }
    // Canvas has `Hanoi (4711)`, Blackboard `Hanoi [...]`, D2L `Hanoi Points Grade <...>`,
    // and Moodle `Assignment: Hanoi (Real)`.
    let is_name_with_note = |text: &str| {
        let notes = [" (", " [", " <", " /", " points grade"];
        text.strip_prefix(&name)
            .is_some_and(|rest| notes.iter().any(|note| rest.starts_with(note)))
    };
    let is_decorated = |heading: String| {
        let after_kind = heading.split_once(": ").map(|(_, rest)| rest);
        is_name_with_note(&heading) || after_kind.is_some_and(is_name_with_note)
    };
    headings().positions(is_decorated).collect()
}

pub fn is_row_of_maximums(sheet: &Sheet, row: usize) -> bool {
    sheet
        .cells(row)
        .any(|cell| MAXIMUM_ROWS.contains(&joined(cell).as_str()))
}

/// What the gradebook itself says that the column is worth. `rows` are those under the header.
pub fn maximum(sheet: &Sheet, header: usize, rows: &[usize], column: usize) -> Option<f64> {
    let in_row = || {
        let row = rows.iter().find(|&&row| is_row_of_maximums(sheet, row))?;
        number(sheet.cell(*row, column))
    };
    let in_own_column = || {
        let at = column_of_maximums(sheet, header, column)?;
        let values = rows.iter().filter_map(|&row| number(sheet.cell(row, at)));
        values.dedup().exactly_one().ok()
    };
    let stated = in_row()
        .or_else(|| in_heading(sheet.cell(header, column)))
        .or_else(in_own_column);
    stated.filter(|&most| most > 0.0)
}

/// Moodle's worksheet has `Maximum Grade` beside `Grade`.
fn column_of_maximums(sheet: &Sheet, header: usize, column: usize) -> Option<usize> {
    let beside = [Some(column + 1), column.checked_sub(1)];
    beside
        .into_iter()
        .flatten()
        .find(|&at| is_maximum_heading(sheet.cell(header, at)))
}

pub fn is_maximum_heading(heading: &str) -> bool {
    let starts = ["max", "bestwertung", "최대", "최고", "만점", "배점"];
    let words = words(heading);
    let has_number = heading.contains(|letter: char| letter.is_ascii_digit());
    !has_number
        && words
            .iter()
            .any(|word| starts.iter().any(|start| word.starts_with(start)))
}

/// The 10 in `[Total Pts: 10 Score] |1281892`, `<Numeric MaxPoints:10>`, `(10 points)` or `/10`.
/// A bare number in brackets is Canvas's id for the column.
fn in_heading(heading: &str) -> Option<f64> {
    let heading = heading.to_lowercase();
    let is_part = |letter: char| letter.is_ascii_digit() || ".,".contains(letter);
    let first_number = |text: &str| text.split(|letter| !is_part(letter)).find_map(number);
    if let Some((before, _)) = heading.rsplit_once("] |") {
        return first_number(before.rsplit_once('[')?.1);
    }
    if let Some((_, after)) = heading.split_once("maxpoints:") {
        return first_number(after);
    }
    let note = match heading.rsplit_once(['(', '[']) {
        Some((_, note)) => note,
        None => &heading[heading.rfind(" /")?..],
    };
    let units = ["pts", "pt", "points", "marks", "max", "out", "점"];
    let has_unit = note.trim_start().starts_with('/')
        || words(note)
            .iter()
            .any(|word| units.contains(&word.as_str()));
    first_number(note).filter(|_| has_unit)
}

/// Reads `7.5`, `7,5` and `1,000.00`.
fn number(text: &str) -> Option<f64> {
    let plain = if text.contains('.') {
        text.replace(',', "")
    } else {
        text.replace(',', ".")
    };
    plain.parse().ok().filter(|value: &f64| value.is_finite())
}
