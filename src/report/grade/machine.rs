//! Grades for scripts and spreadsheets. The fields and their order
//! are a promise.

use std::io::{self, Write};

use itertools::Itertools;
use serde::Serialize;

use super::describe;
use crate::grading::{Graded, SizeFailure, file_names};
use crate::i18n::Lang;
use crate::report::rows;
use crate::report::rows::inert;
use crate::student::facts::CaseFailure;
use crate::student::lab::Case;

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
    student: Option<String>,
    id: Option<String>,
    late: Option<bool>,
    points: Option<f64>,
    case: Option<String>,
}

impl Row {
    fn new(graded: &Graded<'_>, points: Option<f64>, lang: Lang) -> Row {
        let grade = &graded.grade;
        let moment =
            if let Some((_, SizeFailure::Case(CaseFailure::Moves(report, _)))) = grade.failure() {
                report.verdict.moment()
            } else {
                None
            };
        let student = graded.entry.student.clone().unwrap_or_default();
        let case = grade.failure().and_then(|(case, _)| case);
        let line = grade.source_line();
        let source_file = line.as_ref().map(|line| match &line.other_file {
            Some(file) => graded.path_of(file),
            None => graded.path(),
        });
        Row {
            file: file_names::decoded(graded.path()),
            verdict: grade.verdict().name(),
            passed: grade.passed(),
            total: grade.cases.len(),
            disks: case.as_ref().and_then(Case::size),
            r#move: moment.map(|moment| moment.number),
            source_line: line.map(|line| line.number),
            message: describe::paragraph(
                &describe::summary(grade, lang)
                    .into_iter()
                    .chain(describe::teachers_remedy(grade, lang))
                    .collect_vec(),
            ),
            recursion: grade.facts.recursion().name(),
            source_file: source_file.map(file_names::decoded),
            fix: describe::fix(grade).map(|mended| mended.diff().unified.clone()),
            student: student.name,
            id: student.id,
            late: student.is_late,
            points: points.and_then(|points| grade.points(points)),
            case: case
                .filter(|case| case.own().is_some())
                .map(|case| case.written()),
        }
    }
}

pub fn write_json(
    out: &mut impl Write,
    class: &[Graded<'_>],
    points: Option<f64>,
    lang: Lang,
) -> io::Result<()> {
    rows::write_json(
        out,
        class.iter().map(|graded| Row::new(graded, points, lang)),
    )
}

pub fn write_csv(
    out: &mut impl Write,
    class: &[Graded<'_>],
    points: Option<f64>,
    lang: Lang,
) -> io::Result<()> {
    let guarded = |row: Row| Row {
        file: inert(&row.file),
        message: inert(&row.message),
        student: row.student.as_deref().map(inert),
        case: row.case.as_deref().map(inert),
        id: row.id.as_deref().map(inert),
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
        class
            .iter()
            .map(|graded| guarded(Row::new(graded, points, lang))),
    )
}
