//! Rows of results as a table, as JSON and as CSV. Students' text stays text in
//! each.

use std::io::{self, Write};

use itertools::Itertools;
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use crate::grading::Verdict;
use crate::i18n::{Lang, printable};

/// Writes aligned columns. The cells must be printable already.
pub fn write_table<const N: usize>(out: &mut impl Write, rows: &[[String; N]]) -> io::Result<()> {
    let widths: [usize; N] = std::array::from_fn(|column| {
        rows.iter()
            .map(|row| row[column].width())
            .max()
            .unwrap_or(0)
    });
    for row in rows {
        let padded = row
            .iter()
            .zip(widths)
            .map(|(cell, width)| cell.clone() + &" ".repeat(width + 2 - cell.width()));
        writeln!(out, "{}", padded.collect::<String>().trim_end())?;
    }
    Ok(())
}

pub fn or_dash(cell: Option<impl ToString>) -> String {
    cell.map_or_else(|| "-".to_owned(), |cell| cell.to_string())
}

/// Writes one JSON object on each line.
pub fn write_json(
    out: &mut impl Write,
    rows: impl IntoIterator<Item = impl Serialize>,
) -> io::Result<()> {
    // JSON escapes only the lowest control characters. Terminals act on others too,
    // so those are escaped here.
    let escaped = |letter: char| match letter.to_string() {
        plain if printable(&plain) == plain => plain,
        _ => format!("\\u{:04x}", u32::from(letter)),
    };
    for row in rows {
        writeln!(
            out,
            "{}",
            serde_json::to_string(&row)?
                .chars()
                .map(escaped)
                .collect::<String>()
        )?;
    }
    Ok(())
}

/// The rows' text must have been through [`inert`].
pub fn write_csv(
    out: &mut impl Write,
    rows: impl IntoIterator<Item = impl Serialize>,
) -> io::Result<()> {
    let mut table = csv::Writer::from_writer(Vec::new());
    rows.into_iter().try_for_each(|row| table.serialize(row))?;
    out.write_all(
        &table
            .into_inner()
            .map_err(csv::IntoInnerError::into_error)?,
    )
}

/// Keeps a spreadsheet from running a cell as a formula, by putting an
/// apostrophe before `=`, `+`, `-` or `@`. Some locales split cells at
/// semicolons, so each part after one is guarded too.
pub fn inert(text: &str) -> String {
    let guard = |part: &str| {
        let is_formula = part
            .trim_start_matches([' ', '"'])
            .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        if is_formula {
            format!("'{part}")
        } else {
            part.to_owned()
        }
    };
    printable(text)
        .split(';')
        .map(guard)
        .collect::<Vec<String>>()
        .join(";")
}

/// A sentence that counts each verdict, from the best exit status to the worst.
pub fn total(verdicts: impl ExactSizeIterator<Item = Verdict>, lang: Lang) -> String {
    let files = verdicts.len();
    let sorted = verdicts.sorted_by_key(|verdict| (verdict.exit_status(), verdict.name()));
    let mut counts = sorted
        .dedup_with_count()
        .map(|(count, verdict)| lang.verdict_count(&verdict.label(lang), count));
    lang.total(files, &counts.join(", "))
}
