//! Verdicts for people: the full story of one file, or a table of many.

use std::io::{self, Write};

use super::{CheckFlags, Checked, explain, replay_command};
use crate::grading::Verdict;
use crate::i18n::encoding::encoding_name;
use crate::i18n::{Lang, printable};
use crate::report::rows;
use crate::report::rows::or_dash;

fn name(file: &Checked) -> String {
    printable(&file.name())
}

pub fn write_one(
    out: &mut impl Write,
    file: &Checked,
    arguments: &CheckFlags,
    lang: Lang,
) -> io::Result<()> {
    writeln!(out, "{}: {}", name(file), file.verdict().name())?;
    if let Some(hint) = explain::hint(file, lang) {
        writeln!(out, "{hint}")?;
    }
    let report = match &file.outcome {
        Ok(report) => report,
        Err(fault) => return writeln!(out, "{}", explain::fault(fault, lang)),
    };
    let mut summary = explain::verdict(report, lang);
    summary.extend(
        report
            .verdict
            .moment()
            .map(|moment| format!("  {}", explain::quote(&moment.source, lang))),
    );
    let replay = replay_command::for_file(file, arguments).map(|command| lang.see_replay(&command));
    let paragraphs = [
        summary,
        explain::board(report, lang),
        Vec::from_iter(explain::bug(report, lang)),
        explain::reading(report, lang),
        Vec::from_iter(replay),
    ];
    let paragraphs: Vec<String> = paragraphs
        .iter()
        .filter(|lines| !lines.is_empty())
        .map(|lines| lines.join("\n"))
        .collect();
    writeln!(out, "{}", paragraphs.join("\n\n"))
}

pub fn write_table(
    out: &mut impl Write,
    files: &[Checked],
    arguments: &CheckFlags,
    lang: Lang,
) -> io::Result<()> {
    let heading = [
        lang.column_file(),
        lang.column_verdict(),
        lang.column_disks(),
        lang.column_moves(),
        lang.column_line(),
        lang.column_read_as(),
    ];
    let rows: Vec<[String; 6]> = [heading]
        .into_iter()
        .chain(files.iter().map(cells))
        .collect();
    rows::write_table(out, &rows)?;
    writeln!(
        out,
        "{}",
        rows::total(files.iter().map(Checked::verdict), lang)
    )?;

    for file in files
        .iter()
        .filter(|file| file.verdict() != Verdict::Optimal)
    {
        let mut lines = match &file.outcome {
            Ok(report) => explain::in_brief(report, lang),
            Err(fault) => vec![explain::fault(fault, lang)],
        };
        lines.extend(explain::hint(file, lang));
        lines.extend(replay_command::for_file(file, arguments));
        writeln!(out, "\n{}: {}", name(file), lines.join("\n  "))?;
    }
    Ok(())
}

fn cells(file: &Checked) -> [String; 6] {
    let report = file.outcome.as_ref().ok();
    [
        name(file),
        file.verdict().name().to_owned(),
        or_dash(report.map(|report| report.tower.disks())),
        or_dash(report.map(|report| report.moves)),
        or_dash(file.line()),
        or_dash(report.map(|report| {
            format!(
                "{}: {}",
                encoding_name(report.reading.encoding),
                explain::peg_names(report)
            )
        })),
    ]
}
