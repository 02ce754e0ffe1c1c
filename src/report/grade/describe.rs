//! A grade in words.

use std::path::{Path, PathBuf};

use super::GradeFlags;
use crate::grading::{Grade, SizeFailure, Verdict, file_names};
use crate::i18n::{Lang, quotable};
use crate::movelist::judge::ListVerdict;
use crate::movelist::read::{Cause, Unreadable};
use crate::puzzle::Peg;
use crate::recording::MAX_DISKS;
use crate::report::check::explain;
use crate::report::pasteable;
use crate::report::pasteable::Goal;
use crate::runner::{Language, RunFailure};

/// What went wrong in one run.
pub fn fault(fault: &SizeFailure, grade: &Grade, lang: Lang) -> String {
    match fault {
        SizeFailure::Moves(report) => match report.verdict {
            ListVerdict::WrongPeg(peg) => lang.grade_wrong_peg(peg, report.tower.dest()),
            _ => explain::verdict(report, lang).join(" "),
        },
        SizeFailure::Silence => lang.grade_silence(),
        SizeFailure::Unreadable(Unreadable {
            cause: Cause::NoMoves,
            ..
        }) => lang.grade_no_moves(),
        SizeFailure::Unreadable(fault) => fault.reason(lang),
        SizeFailure::Run(failure @ RunFailure::Crash(_)) => failure.sentence(grade.last_line, lang),
        SizeFailure::Run(failure) => failure.sentence(None, lang),
        SizeFailure::FixedSize(disks) => lang.grade_fixed_size(*disks),
    }
}

/// The line to change, or else the classic bug that the output alone suggests.
pub fn diagnosis(grade: &Grade, lang: Lang) -> Option<String> {
    let suggested = || {
        if let SizeFailure::Moves(report) = grade.failure()?.1 {
            explain::bug(report, lang)
        } else {
            None
        }
    };
    grade
        .blame
        .as_ref()
        .map(|blame| blame.sentence(lang))
        .or_else(suggested)
}

/// The smallest failure and then its diagnosis, in a sentence or two each.
pub fn summary(grade: &Grade, lang: Lang) -> Vec<String> {
    let first = match grade.failure() {
        None => lang.grade_all_passed(),
        Some((Some(disks), failure)) if !matches!(failure, SizeFailure::FixedSize(_)) => {
            lang.with_disks(disks, &fault(failure, grade, lang))
        }
        Some((_, failure)) => fault(failure, grade, lang),
    };
    let mut sentences = vec![first];
    sentences.extend(diagnosis(grade, lang));
    sentences.extend(files_used(grade, lang));
    sentences
}

/// Which files were graded, where that is not plain from the submission's name.
pub fn files_used(grade: &Grade, lang: Lang) -> Vec<String> {
    let files = &grade.files;
    let listed = |paths: &[PathBuf]| {
        let names: Vec<String> = paths.iter().map(file_names::decoded).collect();
        quotable(&names.join(", "))
    };
    let mut sentences: Vec<String> = Vec::new();
    if !files.brought_in.is_empty() {
        sentences.push(lang.grade_brought_in(&listed(&files.brought_in)));
    }
    if let Some(program) = &files.program
        && !files.other_programs.is_empty()
    {
        sentences.push(lang.grade_chosen(
            &quotable(&file_names::decoded(program)),
            &listed(&files.other_programs),
        ));
    }
    sentences
}

pub fn quoted_source(grade: &Grade) -> Option<String> {
    let (line, text) = grade
        .source_line()
        .zip(grade.quoted.as_ref().filter(|text| !text.is_empty()))?;
    Some(format!("  {line} | {}", quotable(text)))
}

/// The line of output that has the first bad move, and the board just before
/// that move.
pub fn board(grade: &Grade, lang: Lang) -> Vec<String> {
    let Some((_, SizeFailure::Moves(report))) = grade.failure() else {
        return Vec::new();
    };
    let printed = report
        .verdict
        .moment()
        .map(|moment| lang.printed(&quotable(&moment.source.text)));
    printed
        .into_iter()
        .chain(explain::board(report, lang))
        .collect()
}

/// The `debug` command that shows the failure. `None` if `debug` could not show
/// it, or would run code that the teacher's `--run` keeps in a container.
pub fn debug_command(grade: &Grade, file: &Path, arguments: &GradeFlags) -> Option<String> {
    let (disks, fault) = grade.failure()?;
    if arguments.has_own_command || fault.verdict() == Verdict::NotRun || disks > Some(MAX_DISKS) {
        return None;
    }
    // By default `debug` accepts either goal peg, so a wrong peg shows only if
    // `--to` is spelled out.
    let usual = if fault.verdict() == Verdict::WrongPeg {
        Goal::Any
    } else {
        Goal::Peg(Peg::C)
    };
    let program = grade.files.program.as_deref().unwrap_or(file);
    let takes_call = Language::of(program).is_some_and(Language::is_script);
    let call = if takes_call {
        arguments.call.as_ref()
    } else {
        None
    };
    let options = [
        pasteable::option("disks", disks),
        pasteable::option("call", call),
        pasteable::list_options(&arguments.list, usual),
    ];
    Some(format!(
        "hanoi-tui debug {}{}",
        pasteable::file_word(file)?,
        options.concat()
    ))
}
