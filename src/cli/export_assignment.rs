//! `hanoi-tui export assignment`: writes down what a solution gives, so that students can test
//! without it.

use std::fmt::Write;
use std::io::Write as _;
use std::process::ExitCode;

use super::arguments::{DestinationArgs, ExportArgs};
use super::confinement::{self, Need};
use super::interrupt::Interrupt;
use super::output::Output;
use super::{Failure, case_tables, keeping};
use crate::i18n::{Lang, quotable};
use crate::student::Hints;
use crate::student::runner::MAX_SOURCE_BYTES;

/// Nobody could read or edit a longer one.
const MAX_CASE_BYTES: usize = 100_000;

pub fn run(arguments: &ExportArgs, lang: Lang) -> Result<ExitCode, Failure> {
    let options = &arguments.assignment;
    if options.solution.is_none() {
        return Err(Failure::Usage(lang.export_needs_solution()));
    }
    let draft = options.to_assignment(&Default::default(), None, lang)?;
    let points = &arguments.points;
    points.check(points.points.unwrap_or(draft.cases.len() as f64), lang)?;
    let own_files = options.own_files();
    let destination = DestinationArgs {
        output: Some(arguments.output.clone()),
    };
    let mut out = Output::open(&destination, &own_files, lang)?;
    confinement::choose(Need::unless(arguments.unconfined), &own_files, lang)?;
    let assignment = options.solve(draft, &Interrupt::catch()?.is_raised, lang)?;

    let settings = [
        options.recursive.then(|| "recursive = true".to_owned()),
        points.points.map(|points| format!("points = {points}")),
        points
            .recursion_points
            .map(|points| format!("recursion-points = {points}")),
        (options.hints != Hints::default())
            .then(|| format!("hints = \"{}\"", options.hints.name())),
        Some(format!("timeout = {}", options.timeout.as_secs_f64())),
    ];
    let mut text = String::new();
    for setting in settings.into_iter().flatten() {
        _ = writeln!(text, "{setting}");
    }
    for case in assignment.own_cases() {
        let table = case_tables::written(case);
        if table.len() > MAX_CASE_BYTES {
            return Err(Failure::Usage(lang.result_too_large(
                &quotable(&case.start.written()),
                MAX_CASE_BYTES,
            )));
        }
        text += &table;
    }
    if text.len() > MAX_SOURCE_BYTES as usize {
        return Err(Failure::Usage(
            lang.assignment_too_large(MAX_SOURCE_BYTES as usize),
        ));
    }
    keeping::keep_file(&arguments.output, text.as_bytes(), None, lang)?;
    let written = out.write_all(text.as_bytes());
    out.finish_with(written, 0)
}
