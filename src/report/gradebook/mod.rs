//! Fills one column of the gradebook that a teacher exported, and leaves every
//! other byte of it as it was.
//!
//! A `Sheet` is the file, with the place of each cell in it. Its `Roster` says
//! who each row is about. Each submission's name makes a `Claim` on some rows,
//! and a row is filled only if it has one sure claim and no other.

mod by_file_name;
mod column;
mod filling;
mod matching;
mod names;
mod roster;
mod sheet;
#[cfg(test)]
mod tests;

use itertools::Itertools;

use self::column::Content;
use self::matching::Claim;
use self::roster::Roster;
use self::sheet::{SEPARATORS, Sheet};
use crate::grading::SubmissionEntry;
use crate::i18n::{Lang, printable, quotable};

/// The header is looked for in this many rows, as a title may stand above it.
const HEADER_ROWS: usize = 20;

pub struct Gradebook<'a> {
    sheet: Sheet,
    header: usize,
    column: usize,
    roster: Roster,
    /// What the gradebook says that the column is worth.
    maximum: Option<f64>,
    claims: Vec<(&'a SubmissionEntry, Claim)>,
}

impl<'a> Gradebook<'a> {
    /// The error is a sentence for the teacher.
    pub fn read(
        bytes: &[u8],
        column_name: &str,
        entries: &'a [SubmissionEntry],
        lang: Lang,
    ) -> Result<Gradebook<'a>, String> {
        let sheets = SEPARATORS
            .iter()
            .filter_map(|&separator| Sheet::read(bytes, separator));
        // The right separator gives the most cells in rows that are as long as each other.
        let sheet = sheets.rev().max_by_key(Sheet::regular_cells);
        let sheet = sheet.ok_or_else(|| lang.gradebook_not_csv())?;
        let (header, column) = find_column(&sheet, column_name, lang)?;

        let below: Vec<usize> = (header + 1..sheet.rows.len())
            .filter(|&row| sheet.filled_cells(row) > 0)
            .collect();
        let (maximums, students): (Vec<usize>, Vec<usize>) = below
            .iter()
            .partition(|&&row| column::is_row_of_maximums(&sheet, row));
        let roster = Roster::read(
            &sheet,
            header,
            &students,
            column,
            matching::site_of(entries),
        );
        let claims = matching::claims(entries, &roster, !maximums.is_empty());
        let gradebook = Gradebook {
            maximum: column::maximum(&sheet, header, &below, column),
            claims: entries.iter().zip(claims).collect(),
            sheet,
            header,
            column,
            roster,
        };
        if gradebook.holds_other_things() {
            return Err(lang.gradebook_not_for_marks(&gradebook.heading()));
        }
        if gradebook.roster.columns.is_empty() {
            return Err(lang.gradebook_no_students());
        }
        Ok(gradebook)
    }

    /// What a perfect program gets. `given` is from `--points` or the assignment,
    /// and `sizes` is how many sizes are graded.
    pub fn points(&self, given: Option<f64>, sizes: usize, lang: Lang) -> Result<f64, String> {
        match (self.maximum, given) {
            (Some(own), Some(given)) if own != given => {
                Err(lang.gradebook_two_maximums(&self.heading(), own, given))
            }
            (Some(points), _) | (None, Some(points)) => Ok(points),
            (None, None) => {
                let is_above = |cell: &str| matches!(Content::of(cell), Content::Mark(Some(mark)) if mark > sizes as f64);
                // Moodle's `Assignment: Hanoi (Real)` has a maximum that the export leaves out.
                let heading = self.sheet.cell(self.header, self.column);
                let is_moodle_export = heading.contains(": ") && heading.ends_with(')');
                if is_moodle_export || self.cells().any(is_above) {
                    Err(lang.gradebook_no_maximum(&self.heading()))
                } else {
                    Ok(sizes as f64)
                }
            }
        }
    }

    fn heading(&self) -> String {
        quotable(self.sheet.cell(self.header, self.column))
    }

    /// The students' cells in the column.
    fn cells(&self) -> impl Iterator<Item = &str> {
        let people = self.roster.people.iter();
        people.map(|person| self.sheet.cell(person.row, self.column))
    }

    /// Whether the column has ids, names, groups or the like, and not marks.
    fn holds_other_things(&self) -> bool {
        // `EX` and `N/A` are the longest remarks that a whole class could have.
        let is_long_remark = |cell: &str| Content::of(cell) == Content::Remark && cell.len() > 3;
        let is_all_words = self.cells().count() > 1 && self.cells().all(is_long_remark);
        self.roster.columns.contains(&self.column)
            || column::is_maximum_heading(self.sheet.cell(self.header, self.column))
            || roster::is_ids(self.cells())
            || is_all_words
    }
}

/// The header's row, and the column with this name.
fn find_column(sheet: &Sheet, name: &str, lang: Lang) -> Result<(usize, usize), String> {
    let listed = |row: usize, columns: &[usize]| {
        let quoted = |&at: &usize| format!("\"{}\"", printable(sheet.cell(row, at)));
        columns.iter().map(quoted).join(", ")
    };
    let first_rows = 0..sheet.rows.len().min(HEADER_ROWS);
    // A title of one cell may be the same words as the column's name.
    for header in first_rows
        .clone()
        .filter(|&row| sheet.filled_cells(row) > 1)
    {
        match column::named(sheet, header, name)[..] {
            [] => {}
            [column] => return Ok((header, column)),
            ref several => {
                return Err(lang.gradebook_two_columns(&quotable(name), &listed(header, several)));
            }
        }
    }
    let fullest = first_rows.rev().max_by_key(|&row| sheet.filled_cells(row));
    let header = fullest.ok_or_else(|| lang.gradebook_not_csv())?;
    let all = (0..sheet.rows[header].len()).collect_vec();
    Err(lang.gradebook_no_column(&quotable(name), &listed(header, &all)))
}
