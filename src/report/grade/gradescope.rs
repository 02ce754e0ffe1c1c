//! Gradescope's `results.json`, with a test for each case.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::Number;

use super::{GradeFlags, describe};
use crate::grading::{Grade, SizeFailure};
use crate::i18n::Lang;
use crate::report::rows;
use crate::student::lab::Case;

/// An autograder has 768 MB by default. A program must reach our limit before
/// the whole container reaches that.
pub const MAX_MEMORY: u64 = 512 << 20;

#[derive(Serialize)]
struct Results {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    tests: Vec<Test>,
    /// The total, so that shares such as thirds add up exactly.
    #[serde(skip_serializing_if = "Option::is_none")]
    score: Option<f64>,
    #[serde(skip_serializing_if = "String::is_empty")]
    output: String,
    /// Without these, Gradescope would take a student's words for HTML.
    output_format: &'static str,
    test_output_format: &'static str,
}

impl Results {
    fn new(tests: Vec<Test>, score: Option<f64>, output: &[String]) -> Results {
        Results {
            tests,
            score,
            output: output.join("\n"),
            output_format: "text",
            test_output_format: "text",
        }
    }
}

#[derive(Serialize)]
struct Test {
    name: String,
    score: Number,
    max_score: Number,
    status: &'static str,
    output: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    visibility: Option<&'static str>,
}

/// The first test that fails has the diagnosis.
pub fn write(
    out: &mut impl Write,
    grade: &Grade,
    flags: &GradeFlags,
    lang: Lang,
) -> io::Result<()> {
    // With neither a score nor tests, Gradescope reports the autograder's failure and not a 0.
    if let Some(failure) = &grade.facts.obstacle
        && failure.is_the_machine_s()
    {
        let output = [failure.sentence(None, lang), lang.gradescope_not_graded()];
        return rows::write_json(out, [Results::new(Vec::new(), None, &output)]);
    }
    let share = flags
        .points
        .and_then(|points| Number::from_f64(points / grade.cases.len() as f64))
        .unwrap_or(1.into());
    // The diagnosis is of the case that the grade names, unless that is the program's own tower.
    let named = grade
        .failure()
        .and_then(|(case, _)| case)
        .filter(|case| case.own().is_some());
    let mut is_diagnosed = false;
    let mut tests: Vec<Test> = Vec::new();
    for (case, failure) in grade.outcomes() {
        let mut lines = vec![failure.map_or_else(
            || lang.feedback_passed(),
            |failure| describe::fault(failure, lang),
        )];
        if failure.is_some() && !is_diagnosed && named.as_ref().is_none_or(|named| named == case) {
            is_diagnosed = true;
            if matches!(failure, Some(SizeFailure::SameMoves(_))) {
                lines = describe::what_happened(grade, lang);
            }
            lines.extend(describe::board(grade, lang));
            lines.extend(describe::recursion(grade, lang));
            lines.extend(describe::advice(grade, flags.hints, lang));
        }
        tests.push(Test {
            name: match case {
                Case::Tower(disks) => lang.disk_count(*disks),
                Case::Own(own) => own.start.preface(lang),
            },
            visibility: case.is_hidden().then_some("after_published"),
            score: if failure.is_none() {
                share.clone()
            } else {
                0.into()
            },
            max_score: share.clone(),
            status: if failure.is_none() {
                "passed"
            } else {
                "failed"
            },
            output: lines.join("\n"),
        });
    }
    let for_recursion =
        grade.points_for_recursion(flags.points.unwrap_or(grade.cases.len() as f64));
    let score = for_recursion.or(flags.points.map(|points| grade.share(points)));
    let mut output = describe::files_used(grade, lang);
    output.extend(for_recursion.map(|points| lang.earns_recursion_points(points)));
    if !grade.verdict().is_judged() {
        output.push(lang.feedback_not_judged());
    }
    rows::write_json(out, [Results::new(tests, score, &output)])
}
