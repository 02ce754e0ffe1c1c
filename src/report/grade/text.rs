//! Grades for people: the full story of one submission, or a table of the
//! class.

use std::io::{self, Write};

use super::{GradeFlags, describe, feedback, mistakes, rounded, row_name};
use crate::grading::Graded;
use crate::i18n::{Lang, printable, shortened};
use crate::report::rows;
use crate::report::rows::or_dash;
use crate::student::Hints;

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
            feedback::letter(
                &only.grade,
                &only.path(),
                only.path_to_debug().as_deref(),
                arguments,
                lang
            )
        );
    }
    let heading = [
        lang.column_file(),
        lang.column_verdict(),
        lang.column_recursion(),
        lang.column_passed(),
        lang.column_fails_at(),
        lang.column_line(),
        lang.column_points(),
    ];
    let cells = |graded: &Graded<'_>| {
        let grade = &graded.grade;
        [
            row_name(graded),
            grade.verdict().name().to_owned(),
            grade.facts.recursion().name().to_owned(),
            format!("{}/{}", grade.passed(), grade.cases.len()),
            or_dash(
                grade
                    .failure()
                    .and_then(|(case, _)| Some(shortened(&printable(&case?.written()), 24))),
            ),
            or_dash(grade.source_line().map(|line| line.number)),
            or_dash(
                grade
                    .points(arguments.points.unwrap_or(grade.cases.len() as f64))
                    .map(rounded),
            ),
        ]
    };
    rows::write_table(
        out,
        &[heading]
            .into_iter()
            .chain(class.iter().map(cells))
            .collect::<Vec<[String; 7]>>(),
    )?;
    let verdicts = class.iter().map(|graded| graded.grade.verdict());
    writeln!(out, "{}", rows::total(verdicts, lang))?;

    mistakes::write(out, class, lang)?;
    for graded in class {
        let grade = &graded.grade;
        if grade.failure().is_none() && describe::files_used(grade, lang).is_empty() {
            continue;
        }
        let mut lines = describe::summary(grade, lang);
        lines.extend(describe::source(grade, Hints::Fix));
        lines.extend(describe::teachers_remedy(grade, lang));
        lines.extend(
            graded
                .path_to_debug()
                .and_then(|path| describe::debug_command(grade, &path, arguments)),
        );
        writeln!(out, "\n{}\n  {}", row_name(graded), lines.join("\n  "))?;
    }
    Ok(())
}
