//! Verdicts for people: the full story of one file, or a table of many.

use std::collections::BTreeMap;
use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use super::{Checked, explain, picture, replay_command};
use crate::commands::cli::Check;
use crate::movelist::judge::{Report, Verdict};
use crate::words::{Lang, printable};

fn name(file: &Checked) -> String {
    printable(&file.name())
}

pub fn write_one(out: &mut impl Write, file: &Checked, arguments: &Check, lang: Lang) -> io::Result<()> {
    writeln!(out, "{}: {}", name(file), file.verdict())?;
    explain::hint(file, lang).map_or(Ok(()), |hint| writeln!(out, "{hint}"))?;
    let report = match &file.outcome {
        Ok(report) => report,
        Err(fault) => return writeln!(out, "{}", explain::fault(fault, lang)),
    };
    let mut summary = explain::verdict(report, lang);
    summary
        .extend(report.verdict.moment().map(|moment| format!("  {}", explain::quote(&moment.source, lang))));
    let replay = replay_command::for_file(file, arguments).map(|command| lang.see_replay(&command));
    let paragraphs = [
        summary,
        board(report, lang),
        Vec::from_iter(explain::bug(report, lang)),
        explain::reading(report, lang),
        Vec::from_iter(replay),
    ];
    let paragraphs: Vec<String> =
        paragraphs.iter().filter(|lines| !lines.is_empty()).map(|lines| lines.join("\n")).collect();
    writeln!(out, "{}", paragraphs.join("\n\n"))
}

/// The board at the mistake, and the move that was due there.
fn board(report: &Report, lang: Lang) -> Vec<String> {
    let (heading, board) = match &report.verdict {
        Verdict::Illegal(moment, _) | Verdict::Longer(moment) => {
            (lang.board_before(moment.number), moment.board)
        }
        Verdict::Unfinished(board) => (lang.board_at_end(), *board),
        Verdict::Optimal | Verdict::WrongPeg(_) | Verdict::WrongCount => return Vec::new(),
    };
    let due = lang.due(board.best_move(report.tower.dest()));
    let picture = picture::lines(&board).into_iter().map(|line| format!("  {line}"));
    [heading].into_iter().chain(picture).chain([due]).collect()
}

pub fn write_table(out: &mut impl Write, files: &[Checked], arguments: &Check, lang: Lang) -> io::Result<()> {
    let heading = [
        lang.column_file(),
        lang.column_verdict(),
        lang.column_disks(),
        lang.column_moves(),
        lang.column_line(),
        lang.column_read_as(),
    ];
    let rows: Vec<[String; 6]> = [heading].into_iter().chain(files.iter().map(cells)).collect();
    let widths: [usize; 6] =
        std::array::from_fn(|column| rows.iter().map(|row| row[column].width()).max().unwrap_or(0));
    for row in &rows {
        let padded =
            row.iter().zip(widths).map(|(cell, width)| cell.clone() + &" ".repeat(width + 2 - cell.width()));
        writeln!(out, "{}", padded.collect::<String>().trim_end())?;
    }

    let mut totals: BTreeMap<(u8, &str), usize> = BTreeMap::new();
    files.iter().for_each(|file| *totals.entry((file.status(), file.verdict())).or_default() += 1);
    let totals: Vec<String> =
        totals.iter().map(|((_, verdict), count)| format!("{count} {verdict}")).collect();
    writeln!(out, "{}", lang.total(files.len(), &totals.join(", ")))?;

    for file in files.iter().filter(|file| file.status() != 0) {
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
    let or_dash = |cell: Option<String>| cell.unwrap_or_else(|| "-".to_owned());
    [
        name(file),
        file.verdict().to_owned(),
        or_dash(report.map(|report| report.tower.disks().to_string())),
        or_dash(report.map(|report| report.moves.to_string())),
        or_dash(file.line().map(|line| line.to_string())),
        or_dash(
            report
                .map(|report| format!("{}: {}", report.reading.encoding.name(), explain::peg_names(report))),
        ),
    ]
}
