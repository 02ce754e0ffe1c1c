//! `hanoi-tui check`

pub mod explain;
mod machine;
mod picture;
mod replay_command;
mod text;

use std::path::PathBuf;
use std::process::ExitCode;

use super::cli::{Check, CheckFormat};
use super::lists::{self, Checked};
use super::output::Output;
use super::{Failure, file_names};
use crate::movelist::judge::Verdict;
use crate::movelist::read::MOST_CHECKED;
use crate::words::Lang;

impl Checked {
    fn verdict(&self) -> &'static str {
        self.outcome
            .as_ref()
            .map_or(Verdict::UNREADABLE, |report| report.verdict.name())
    }

    fn status(&self) -> u8 {
        match &self.outcome {
            Ok(report) => u8::from(report.verdict != Verdict::Optimal),
            Err(_) => 2,
        }
    }

    /// The line of the file that the verdict is about.
    fn line(&self) -> Option<u64> {
        match &self.outcome {
            Ok(report) if report.verdict == Verdict::WrongCount => {
                report.wrong_count.map(|claim| claim.line)
            }
            Ok(report) => report.verdict.moment().map(|moment| moment.source.line),
            Err(fault) => fault.source.as_ref().map(|source| source.line),
        }
    }
}

pub fn run(arguments: &Check, lang: Lang) -> Result<ExitCode, Failure> {
    let options = lists::options(&arguments.list, MOST_CHECKED, lang)?;
    let paths: Vec<PathBuf> = arguments
        .files
        .iter()
        .flat_map(|file| file_names::expanded(file))
        .collect();
    let mut out = Output::open(&arguments.destination, &paths, lang)?;
    let check = |path: PathBuf| Checked::new(path, &options, arguments.disks, lang, |_| {});
    let files: Vec<Checked> = paths.into_iter().map(check).collect();
    let written = match (arguments.format, &files[..]) {
        (CheckFormat::Text, [only]) => text::write_one(&mut out, only, arguments, lang),
        (CheckFormat::Text, _) => text::write_table(&mut out, &files, arguments, lang),
        (CheckFormat::Json, _) => machine::write_json(&mut out, &files, lang),
        (CheckFormat::Csv, _) => out
            .begin_csv()
            .and_then(|()| machine::write_csv(&mut out, &files, lang)),
    };
    out.finish_with(
        written,
        files.iter().map(Checked::status).max().unwrap_or(0),
    )
}
