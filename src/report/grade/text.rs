//! Grades for people: the full story of one submission, or a table of the class.

use std::io::{self, Write};

use super::{GradeFlags, describe, feedback, mistakes};
use crate::grading::{Graded, Verdict};
use crate::i18n::{Lang, printable};
use crate::report::rows;
use crate::report::rows::or_dash;

pub fn write(
    out: &mut impl Write,
    class: &[Graded<'_>],
    arguments: &GradeFlags,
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
            grade.verdict().name().to_owned(),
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
    let verdicts = class.iter().map(|graded| graded.grade.verdict());
    writeln!(out, "{}", rows::total(verdicts, lang))?;

    let mistakes = mistakes::commonest(class, lang);
    if !mistakes.is_empty() {
        writeln!(out, "\n{}", lang.commonest_mistakes())?;
        rows::write_table(out, &mistakes)?;
    }
    for Graded { entry, grade } in class
        .iter()
        .filter(|graded| graded.grade.verdict() != Verdict::Optimal)
    {
        let mut lines = describe::summary(grade, lang);
        lines.extend(describe::quoted_source(grade));
        lines.extend(describe::debug_command(grade, &entry.path, arguments));
        writeln!(
            out,
            "\n{}\n  {}",
            printable(&entry.name),
            lines.join("\n  ")
        )?;
    }
    Ok(())
}
