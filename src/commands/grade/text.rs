//! Grades for people: the full story of one submission, or a table of the class.

use std::io::{self, Write};

use super::{Graded, account, feedback, mistakes};
use crate::commands::cli;
use crate::commands::rows::{self, or_dash};
use crate::words::{Lang, printable};

pub fn write(
    out: &mut impl Write,
    class: &[Graded<'_>],
    arguments: &cli::Grade,
    lang: Lang,
) -> io::Result<()> {
    if let [only] = class {
        return write!(
            out,
            "{}",
            feedback::letter(&only.grade, &only.entry.path, arguments, lang)
        );
    }
    let heading = [
        lang.column_file(),
        lang.column_verdict(),
        lang.column_passed(),
        lang.column_fails_at(),
        lang.column_line(),
    ];
    let cells = |Graded { entry, grade }: &Graded<'_>| {
        [
            printable(&entry.name),
            grade.verdict().to_owned(),
            format!("{}/{}", grade.passed(), grade.total),
            or_dash(grade.failure().and_then(|(disks, _)| disks)),
            or_dash(grade.source_line()),
        ]
    };
    rows::write_table(
        out,
        &[heading]
            .into_iter()
            .chain(class.iter().map(cells))
            .collect::<Vec<[String; 5]>>(),
    )?;
    let verdicts = rows::tally(
        class
            .iter()
            .map(|graded| (graded.status(), graded.grade.verdict())),
    );
    writeln!(out, "{}", lang.total(class.len(), &verdicts))?;

    let mistakes = mistakes::commonest(class, lang);
    if !mistakes.is_empty() {
        writeln!(out, "\n{}", lang.commonest_mistakes())?;
        rows::write_table(out, &mistakes)?;
    }
    for Graded { entry, grade } in class.iter().filter(|graded| graded.status() != 0) {
        let mut lines = account::summary(grade, lang);
        lines.extend(account::quoted_source(grade));
        lines.extend(account::debug_command(grade, &entry.path, arguments));
        writeln!(
            out,
            "\n{}\n  {}",
            printable(&entry.name),
            lines.join("\n  ")
        )?;
    }
    Ok(())
}
