//! `hanoi-tui check`

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use super::arguments::{CheckArgs, CheckFormat};
use super::output::Output;
use super::{Failure, lists};
use crate::grading::file_names;
use crate::i18n::{Lang, printable};
use crate::movelist::read::MAX_CHECKED_MOVES;
use crate::report::check::{CheckFlags, Checked, machine, text};
use crate::report::pasteable;
use crate::student::runner::Language;

pub fn run(arguments: &CheckArgs, lang: Lang) -> Result<ExitCode, Failure> {
    let options = lists::options(&arguments.list, MAX_CHECKED_MOVES, lang)?;
    let paths: Vec<PathBuf> = arguments
        .files
        .iter()
        .flat_map(|file| file_names::expanded(file))
        .collect();
    let mut out = Output::open(&arguments.destination, &paths, lang)?;
    let check = |path: PathBuf| lists::check_file(path, &options, arguments.disks, lang, |_| {});
    let files: Vec<Checked> = paths.iter().cloned().map(check).collect();

    let flags = CheckFlags {
        disks: arguments.disks,
        list: arguments.list.flags(),
    };
    let written = match (arguments.format, &files[..]) {
        (CheckFormat::Text, [only]) => text::write_one(&mut out, only, &flags, lang),
        (CheckFormat::Text, _) => text::write_table(&mut out, &files, &flags, lang),
        (CheckFormat::Json, _) => machine::write_json(&mut out, &files, lang),
        (CheckFormat::Csv, _) => out
            .write_all(out.csv_start())
            .and_then(|()| machine::write_csv(&mut out, &files, lang)),
    };
    let worst = files.iter().map(|file| file.verdict().exit_status()).max();
    let status = out.finish_with(written, worst.unwrap_or(0));
    let mut not_passed = paths
        .iter()
        .zip(&files)
        .filter(|(_, file)| file.verdict().exit_status() > 0);
    if let Some(advice) = not_passed.find_map(|(path, _)| advice_for_program(path, lang)) {
        _ = writeln!(io::stderr(), "{advice}");
    }
    status
}

/// The commands that take a program, if this is one.
pub fn advice_for_program(path: &Path, lang: Lang) -> Option<String> {
    Language::of(path)?;
    let name = printable(&file_names::decoded(path));
    Some(lang.program_needs_command(&name, &pasteable::file_word(path)?))
}
