//! Grades for scripts, gradebooks and Gradescope. The fields and their order
//! are a promise.

use std::io::{self, Write};

use itertools::Itertools;
use serde::Serialize;

use super::describe;
use crate::diagnosis::Hints;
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
    source_line: Option<u32>,
    message: String,
    recursion: &'static str,
    source_file: Option<String>,
    fix: Option<String>,
}

impl Row {
    fn new(graded: &Graded<'_>, lang: Lang) -> Row {
        let grade = &graded.grade;
        let moment = if let Some((_, SizeFailure::Moves(report))) = grade.failure() {
            report.verdict.moment()
        } else {
            None
        };
        let line = grade.source_line();
        let source_file = line.as_ref().map(|line| match &line.other_file {
            Some(file) if grade.files.program.is_some() => graded.entry.path.join(file),
            Some(file) => graded.entry.path.with_file_name(file),
            None => graded.path(),
        });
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
            source_line: line.map(|line| line.number),
            message: describe::paragraph(
                &describe::summary(grade, lang)
                    .into_iter()
                    .chain(describe::teachers_remedy(grade, lang))
                    .collect_vec(),
            ),
            recursion: grade.diagnosis.recursion.name(),
            source_file: source_file.map(file_names::decoded),
            fix: grade
                .diagnosis
                .fix
                .as_ref()
                .map(|fix| fix.diff.unified.clone()),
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
        source_file: row.source_file.as_deref().map(inert),
        // Each line of a diff begins with a sign that a spreadsheet would take for a formula.
        fix: row
            .fix
            .as_ref()
            .map(|fix| fix.lines().map(inert).join("\n")),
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
    hints: Hints,
    lang: Lang,
) -> io::Result<()> {
    let Some(Graded { grade, .. }) = graded else {
        return Ok(());
    };
    let first_failed = (0..sizes.len()).find(|&index| {
        grade
            .runs
            .get(index)
            .is_none_or(|(_, fault)| fault.is_some())
    });
    let test = |(index, &disks): (usize, &DiskCount)| {
        let fault = grade
            .runs
            .get(index)
            .map_or(grade.obstacle.as_ref(), |(_, fault)| fault.as_ref());
        let mut lines = vec![fault.map_or_else(
            || lang.feedback_passed(),
            |fault| describe::fault(fault, grade, lang),
        )];
        if first_failed == Some(index) {
            lines.extend(
                describe::board(grade, lang)
                    .into_iter()
                    .chain(grade.diagnosis.about_recursion(hints, lang))
                    .chain(describe::advice(grade, hints, lang)),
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
