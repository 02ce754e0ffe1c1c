//! Gradescope's `results.json`, with a test for each size.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::Number;

use super::{GradeFlags, describe};
use crate::grading::Grade;
use crate::i18n::Lang;
use crate::puzzle::DiskCount;
use crate::report::rows;

#[derive(Serialize)]
struct Results {
    tests: Vec<Test>,
    /// The total, so that shares such as thirds add up exactly.
    #[serde(skip_serializing_if = "Option::is_none")]
    score: Option<f64>,
    #[serde(skip_serializing_if = "String::is_empty")]
    output: String,
}

#[derive(Serialize)]
struct Test {
    name: String,
    score: Number,
    max_score: Number,
    status: &'static str,
    output: String,
}

/// The first test that fails has the diagnosis.
pub fn write(
    out: &mut impl Write,
    grade: &Grade,
    sizes: &[DiskCount],
    flags: &GradeFlags,
    lang: Lang,
) -> io::Result<()> {
    let share = flags
        .points
        .and_then(|points| Number::from_f64(points / sizes.len() as f64))
        .unwrap_or(1.into());
    let mut is_diagnosed = false;
    let mut tests: Vec<Test> = Vec::new();
    for (index, &disks) in sizes.iter().enumerate() {
        let failure = grade
            .runs
            .get(index)
            .map_or(grade.obstacle.as_ref(), |(_, failure)| failure.as_ref());
        let mut lines = vec![failure.map_or_else(
            || lang.feedback_passed(),
            |failure| describe::fault(failure, grade, lang),
        )];
        if failure.is_some() && !is_diagnosed {
            is_diagnosed = true;
            lines.extend(
                grade
                    .at_own_size
                    .as_ref()
                    .and_then(|_| describe::first_failure(grade, lang)),
            );
            lines.extend(describe::board(grade, lang));
            lines.extend(describe::recursion(grade, flags.hints, lang));
            lines.extend(describe::advice(grade, flags.hints, lang));
        }
        tests.push(Test {
            name: lang.disk_count(disks),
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
    let score = flags
        .points
        .map(|points| points * grade.passed() as f64 / sizes.len() as f64);
    rows::write_json(
        out,
        [Results {
            tests,
            score,
            output: describe::files_used(grade, lang).join("\n"),
        }],
    )
}
