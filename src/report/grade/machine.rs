//! Grades for scripts, gradebooks and Gradescope. The fields and their order
//! are a promise.

use std::io::{self, Write};

use serde::Serialize;

use super::describe;
use crate::grading::{Graded, SizeFailure, file_names};
use crate::i18n::Lang;
use crate::puzzle::DiskCount;
use crate::report::rows;
use crate::report::rows::inert;

#[derive(Serialize)]
struct Row {
    file: String,
    verdict: &'static str,
    passed: usize,
    total: usize,
    disks: Option<u8>,
    r#move: Option<u64>,
    source_line: Option<usize>,
    message: String,
}

impl Row {
    fn new(graded: &Graded<'_>, lang: Lang) -> Row {
        let grade = &graded.grade;
        let moment = if let Some((_, SizeFailure::Moves(report))) = grade.failure() {
            report.verdict.moment()
        } else {
            None
        };
        Row {
            file: file_names::decoded(graded.path()),
            verdict: grade.verdict().name(),
            passed: grade.passed(),
            total: grade.total,
            disks: grade
                .failure()
                .and_then(|(disks, _)| disks)
                .map(DiskCount::get),
            r#move: moment.map(|moment| moment.number),
            source_line: grade.source_line(),
            message: describe::summary(grade, lang).join(" "),
        }
    }
}

pub fn write_json(out: &mut impl Write, class: &[Graded<'_>], lang: Lang) -> io::Result<()> {
    rows::write_json(out, class.iter().map(|graded| Row::new(graded, lang)))
}

pub fn write_csv(out: &mut impl Write, class: &[Graded<'_>], lang: Lang) -> io::Result<()> {
    let guarded = |row: Row| Row {
        file: inert(&row.file),
        message: inert(&row.message),
        ..row
    };
    rows::write_csv(
        out,
        class.iter().map(|graded| guarded(Row::new(graded, lang))),
    )
}

#[derive(Serialize)]
struct Results {
    tests: Vec<Test>,
}

#[derive(Serialize)]
struct Test {
    name: String,
    score: u8,
    max_score: u8,
    status: &'static str,
    output: String,
}

/// Writes Gradescope's `results.json`, with a test for each size. The first
/// test that fails has the diagnosis.
pub fn write_gradescope(
    out: &mut impl Write,
    graded: Option<&Graded<'_>>,
    sizes: &[DiskCount],
    lang: Lang,
) -> io::Result<()> {
    let Some(Graded { grade, .. }) = graded else {
        return Ok(());
    };
    let test = |(index, &disks): (usize, &DiskCount)| {
        let fault = grade
            .runs
            .get(index)
            .map_or(grade.obstacle.as_ref(), |(_, fault)| fault.as_ref());
        let mut lines = vec![fault.map_or_else(
            || lang.feedback_passed(),
            |fault| describe::fault(fault, grade, lang),
        )];
        if grade
            .failure()
            .is_some_and(|(first, _)| first.unwrap_or(sizes[0]) == disks)
        {
            lines.extend(
                describe::board(grade, lang)
                    .into_iter()
                    .chain(describe::diagnosis(grade, lang))
                    .chain(describe::quoted_source(grade)),
            );
        }
        let status = if fault.is_none() { "passed" } else { "failed" };
        Test {
            name: lang.disk_count(disks),
            score: fault.is_none().into(),
            max_score: 1,
            status,
            output: lines.join("\n"),
        }
    };
    rows::write_json(
        out,
        [Results {
            tests: sizes.iter().enumerate().map(test).collect(),
        }],
    )
}
