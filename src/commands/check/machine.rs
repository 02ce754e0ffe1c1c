//! Verdicts for scripts and gradebooks. The fields and their order are a promise.

use std::io::{self, Write};

use serde::Serialize;

use super::{Checked, explain};
use crate::words::{Lang, printable};

#[derive(Serialize)]
struct Row {
    file: String,
    verdict: &'static str,
    disks: Option<u8>,
    moves: Option<u64>,
    optimal_moves: Option<u128>,
    r#move: Option<u64>,
    line: Option<u64>,
    message: String,
    /// The text of that line.
    text: Option<String>,
    reading: Option<String>,
}

impl Row {
    fn new(file: &Checked, lang: Lang) -> Row {
        let report = file.outcome.as_ref().ok();
        let moment = report.and_then(|report| report.verdict.moment());
        let (message, source) = match &file.outcome {
            Ok(report) => (explain::in_brief(report, lang).join(" "), moment.map(|moment| &moment.source)),
            Err(fault) => (fault.reason(lang), fault.source.as_ref()),
        };
        Row {
            file: file.name(),
            verdict: file.verdict(),
            disks: report.map(|report| report.tower.disks().get()),
            moves: report.map(|report| report.moves),
            optimal_moves: report.map(|report| report.tower.disks().fewest_moves()),
            r#move: moment.map(|moment| moment.number),
            line: file.line(),
            message: [message]
                .into_iter()
                .chain(explain::hint(file, lang))
                .collect::<Vec<String>>()
                .join(" "),
            text: source.map(|source| source.text.clone()),
            reading: report.map(|report| explain::reading(report, lang).join(" ")),
        }
    }
}

pub fn write_json(out: &mut impl Write, files: &[Checked], lang: Lang) -> io::Result<()> {
    // JSON itself escapes only the lowest control characters; terminals act on others too.
    let escaped = |letter: char| match letter.to_string() {
        plain if printable(&plain) == plain => plain,
        _ => format!("\\u{:04x}", u32::from(letter)),
    };
    for file in files {
        writeln!(
            out,
            "{}",
            serde_json::to_string(&Row::new(file, lang))?.chars().map(escaped).collect::<String>()
        )?;
    }
    Ok(())
}

pub fn write_csv(out: &mut impl Write, files: &[Checked], lang: Lang) -> io::Result<()> {
    let mut table = csv::Writer::from_writer(Vec::new());
    for file in files {
        let row = Row::new(file, lang);
        table.serialize(Row {
            file: inert(&row.file),
            message: inert(&row.message),
            text: row.text.as_deref().map(inert),
            reading: row.reading.as_deref().map(inert),
            ..row
        })?;
    }
    out.write_all(&table.into_inner().map_err(csv::IntoInnerError::into_error)?)
}

/// A spreadsheet runs a cell that starts with one of these signs, unless an apostrophe comes first.
/// Where its separator is the semicolon, a cell can also start after one of those.
fn inert(text: &str) -> String {
    let guard = |part: &str| {
        let is_formula =
            part.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        if is_formula { format!("'{part}") } else { part.to_owned() }
    };
    printable(text).split(';').map(guard).collect::<Vec<String>>().join(";")
}
