//! Rows of results as a table, as JSON and as CSV. Students' text stays text in each.

use std::collections::BTreeMap;
use std::io::{self, Write};

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use crate::words::printable;

/// The cells are printable already.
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

/// How often each verdict comes, from the best exit status to the worst.
pub fn tally<'a>(verdicts: impl Iterator<Item = (u8, &'a str)>) -> Vec<(&'a str, usize)> {
    let mut totals: BTreeMap<(u8, &str), usize> = BTreeMap::new();
    verdicts.for_each(|verdict| *totals.entry(verdict).or_default() += 1);
    totals
        .into_iter()
        .map(|((_, verdict), count)| (verdict, count))
        .collect()
}

/// An object a line.
pub fn write_json(
    out: &mut impl Write,
    rows: impl IntoIterator<Item = impl Serialize>,
) -> io::Result<()> {
    // JSON itself escapes only the lowest control characters; terminals act on others too.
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

/// The rows' text has been through [`inert`].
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

/// A spreadsheet runs a cell that starts with one of these signs, unless an apostrophe comes first.
/// Where its separator is the semicolon, a cell can also start after one of those.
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
