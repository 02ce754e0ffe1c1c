//! Fills one column of the gradebook that a teacher exported, and leaves every
//! other byte of it as it was.
//!
//! A `Sheet` is the file, with the place of each cell in it. `matching.rs`
//! finds each student's row. No course site has code of its own.

mod matching;
mod sheet;

use itertools::Itertools;

use self::matching::{Identity, RowMatch};
use self::sheet::{SEPARATORS, Sheet};
use crate::grading::Graded;
use crate::i18n::{Lang, printable, quotable};
use crate::report::grade::row_name;

/// The header is looked for in this many rows, as a title may stand above it.
const HEADER_ROWS: usize = 20;

pub struct Gradebook {
    sheet: Sheet,
    header: usize,
    column: usize,
}

pub struct FilledGradebook {
    pub bytes: Vec<u8>,
    /// For the teacher: how many cells were filled, and who was left out.
    pub notes: Vec<String>,
}

impl Gradebook {
    /// The error is a sentence for the teacher.
    pub fn read(bytes: &[u8], column: &str, lang: Lang) -> Result<Gradebook, String> {
        let sheets: Vec<Sheet> = SEPARATORS
            .iter()
            .filter_map(|&separator| Sheet::read(bytes, separator))
            .collect();
        // The right separator gives the most cells in rows that are as long as each
        // other.
        let sheet = sheets
            .into_iter()
            .rev()
            .max_by_key(Sheet::regular_cells)
            .ok_or_else(|| lang.gradebook_not_csv())?;
        let listed = |row: usize, columns: &[usize]| {
            columns
                .iter()
                .map(|&at| format!("\"{}\"", printable(sheet.cell(row, at))))
                .join(", ")
        };

        for header in 0..sheet.rows.len().min(HEADER_ROWS) {
            // A title of one cell may be the same words as the column's name.
            if sheet.filled_cells(header) < 2 {
                continue;
            }
            match columns_named(&sheet, header, column)[..] {
                [] => {}
                [column] => {
                    return Ok(Gradebook {
                        sheet,
                        header,
                        column,
                    });
                }
                ref several => {
                    return Err(
                        lang.gradebook_two_columns(&quotable(column), &listed(header, several))
                    );
                }
            }
        }
        let header = (0..sheet.rows.len().min(HEADER_ROWS))
            .rev()
            .max_by_key(|&row| sheet.filled_cells(row))
            .ok_or_else(|| lang.gradebook_not_csv())?;
        Err(lang.gradebook_no_column(
            &quotable(column),
            &listed(header, &(0..sheet.rows[header].len()).collect_vec()),
        ))
    }

    /// `most` is the assignment's points.
    pub fn fill(&self, class: &[Graded<'_>], most: f64, lang: Lang) -> FilledGradebook {
        let students: Vec<Identity> = class
            .iter()
            .map(|graded| Identity::of(graded.entry))
            .collect();
        let other_cells = |row: usize| {
            let cell = |column: usize| {
                if column == self.column {
                    ""
                } else {
                    self.sheet.cell(row, column)
                }
            };
            (0..self.sheet.rows[row].len()).map(cell).collect()
        };
        let rows: Vec<Vec<&str>> = (self.header + 1..self.sheet.rows.len())
            .map(other_cells)
            .collect();
        let decimal_mark = if self.sheet.has_decimal_commas() {
            ","
        } else {
            "."
        };

        let mut cells: Vec<(usize, String)> = Vec::new();
        let [mut no_match, mut ambiguous, mut to_look_at]: [Vec<String>; 3] = Default::default();
        for (graded, found) in class.iter().zip(matching::find_rows(&students, &rows)) {
            match (found, graded.grade.points(most)) {
                (RowMatch::None, _) => no_match.push(row_name(graded)),
                (RowMatch::Ambiguous, _) => ambiguous.push(row_name(graded)),
                (RowMatch::Row(_), None) => to_look_at.push(format!(
                    "{} ({})",
                    row_name(graded),
                    graded.grade.verdict().label(lang)
                )),
                (RowMatch::Row(row), Some(points)) => {
                    let rounded = (points * 100.0).round() / 100.0;
                    cells.push((
                        self.header + 1 + row,
                        rounded.to_string().replace('.', decimal_mark),
                    ));
                }
            }
        }

        let note = |names: Vec<String>, sentence: fn(Lang, &str) -> String| {
            (!names.is_empty()).then(|| sentence(lang, &names.join(", ")))
        };
        let notes = [
            Some(lang.gradebook_filled(cells.len(), most)),
            note(no_match, Lang::gradebook_no_match),
            note(ambiguous, Lang::gradebook_ambiguous),
            note(to_look_at, Lang::gradebook_to_look_at),
        ];
        FilledGradebook {
            bytes: self.sheet.with_cells(self.column, cells),
            notes: notes.into_iter().flatten().collect(),
        }
    }
}

/// The columns with just this name. Failing that, those with a note after it,
/// such as the number in `Hanoi (4711)`.
fn columns_named(sheet: &Sheet, header: usize, name: &str) -> Vec<usize> {
    let plain = |text: &str| text.split_whitespace().join(" ").to_lowercase();
    let headings = || (0..sheet.rows[header].len()).map(|column| plain(sheet.cell(header, column)));
    let exact: Vec<usize> = headings()
        .positions(|heading| heading == plain(name))
        .collect();
    let has_note = |heading: String| {
        heading
            .strip_prefix(&plain(name))
            .is_some_and(|rest| rest.starts_with(" (") || rest.starts_with(" ["))
    };
    if exact.is_empty() {
        headings().positions(has_note).collect()
    } else {
        exact
    }
}
