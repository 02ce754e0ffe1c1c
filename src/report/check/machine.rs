//! Verdicts for scripts and gradebooks. The fields and their order are a
//! promise.

use std::io::{self, Write};

use serde::Serialize;

use super::{Checked, explain};
use crate::i18n::Lang;
use crate::report::rows;
use crate::report::rows::inert;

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
    /// The text of the line in `line`.
    text: Option<String>,
    reading: Option<String>,
}

impl Row {
    fn new(file: &Checked, lang: Lang) -> Row {
        let report = file.outcome.as_ref().ok();
        let moment = report.and_then(|report| report.verdict.moment());
        let (message, source) = match &file.outcome {
            Ok(report) => (
                explain::in_brief(report, lang).join(" "),
                moment.map(|moment| &moment.source),
            ),
            Err(fault) => (fault.reason(lang), fault.source.as_ref()),
        };
        Row {
            file: file.name(),
            verdict: file.verdict().name(),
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
    rows::write_json(out, files.iter().map(|file| Row::new(file, lang)))
}

pub fn write_csv(out: &mut impl Write, files: &[Checked], lang: Lang) -> io::Result<()> {
    let guarded = |row: Row| Row {
        file: inert(&row.file),
        message: inert(&row.message),
        text: row.text.as_deref().map(inert),
        reading: row.reading.as_deref().map(inert),
        ..row
    };
    rows::write_csv(out, files.iter().map(|file| guarded(Row::new(file, lang))))
}
