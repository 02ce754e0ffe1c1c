//! A grade in words.

use std::path::{Path, PathBuf};

use super::GradeFlags;
use crate::diagnosis::{DiffLine, Hints, Recursion};
use crate::grading::{Answer, Grade, SizeFailure, Verdict, file_names};
use crate::i18n::{Lang, quotable};
use crate::movelist::judge::ListVerdict;
use crate::movelist::read::{Cause, Unreadable};
use crate::puzzle::Peg;
use crate::recording::MAX_DISKS;
use crate::report::check::explain;
use crate::report::pasteable;
use crate::report::pasteable::Goal;
use crate::runner::RunFailure;

/// What went wrong in one run.
pub fn fault(fault: &SizeFailure, grade: &Grade, lang: Lang) -> String {
    match fault {
        SizeFailure::Moves(report) => match report.verdict {
            ListVerdict::WrongPeg(peg) => lang.grade_wrong_peg(peg, report.tower.dest()),
            _ => explain::verdict_without_remedy(report, lang).join(" "),
        },
        SizeFailure::Silence => lang.grade_silence(),
        SizeFailure::Unreadable(Unreadable {
            cause: Cause::NoMoves,
            ..
        }) => lang.grade_no_moves(),
        SizeFailure::Unreadable(_) if grade.diagnosis.is_on_lists => lang.grade_no_moves(),
        SizeFailure::Unreadable(fault) => match &fault.source {
            Some(line) if !matches!(fault.cause, Cause::Crashed) && !line.text.is_empty() => {
                format!(
                    "{} {}",
                    fault.finding(lang),
                    lang.printed(&quotable(&line.text))
                )
            }
            _ => fault.finding(lang),
        },
        SizeFailure::Run(failure @ RunFailure::Crash(_)) => {
            let line = grade
                .diagnosis
                .crash_line
                .as_ref()
                .filter(|line| line.other_file.is_none());
            failure.sentence(line.map(|line| line.number), lang)
        }
        SizeFailure::Run(failure) => failure.sentence(None, lang),
        SizeFailure::FixedSize(_) if grade.diagnosis.has_several_towers => lang.grade_fixed_sizes(),
        SizeFailure::FixedSize(disks) => lang.grade_fixed_size(*disks),
        SizeFailure::Unmet(shortfall) => shortfall.sentence(lang),
        SizeFailure::Archive(error) => error.sentence(lang),
    }
}

/// Whether what is said of the recursion tells of the failure too, so that it
/// need not be told twice.
pub fn is_told_with_recursion(fault: &SizeFailure, grade: &Grade) -> bool {
    matches!(fault, SizeFailure::FixedSize(_)) && grade.diagnosis.recursion == Recursion::Right
}

/// The first failure, in a sentence or two.
pub fn first_failure(grade: &Grade, lang: Lang) -> Option<String> {
    Some(match grade.failure() {
        None if grade.is_excused => return None,
        None if grade.requirements.answer == Some(Answer::Count) => lang.grade_all_counted(),
        None => lang.grade_all_passed(),
        Some((_, failure)) if is_told_with_recursion(failure, grade) => return None,
        Some((None, failure) | (_, failure @ SizeFailure::FixedSize(_))) => {
            fault(failure, grade, lang)
        }
        Some((Some(disks), failure)) => lang.with_disks(disks, &fault(failure, grade, lang)),
    })
}

/// All that the teacher is told of a grade, but for the diff.
pub fn summary(grade: &Grade, lang: Lang) -> Vec<String> {
    let diagnosis = &grade.diagnosis;
    let mut sentences = Vec::from_iter(first_failure(grade, lang));
    if grade.failure().is_some() || grade.is_excused || diagnosis.recursion != Recursion::Right {
        sentences.extend(recursion(grade, Hints::Fix, lang));
    }
    sentences.extend(diagnosis.about_bug(Hints::Fix, lang));
    sentences.extend(diagnosis.about_facts(Hints::Fix, lang));
    sentences.extend(files_used(grade, lang));
    sentences
}

pub fn recursion(grade: &Grade, hints: Hints, lang: Lang) -> Vec<String> {
    let mut sentences = grade.diagnosis.about_recursion(hints, lang);
    if grade.is_excused {
        // How it falls short of an assignment that was not set does not matter.
        sentences.truncate(1);
        sentences.push(lang.grade_excused());
    }
    sentences
}

/// A flag with which the teacher may get a program judged. Students are not
/// told of these.
pub fn teachers_remedy(grade: &Grade, lang: Lang) -> Option<String> {
    match grade.failure()?.1 {
        SizeFailure::Run(RunFailure::Python2(_)) => Some(lang.grade_python_2_flag()),
        SizeFailure::Run(RunFailure::Refused(_) | RunFailure::ToolRefused { .. }) => {
            Some(lang.grade_unconfined_flag())
        }
        failure
            if failure.verdict() == Verdict::Unreadable
                && grade.diagnosis.recursion == Recursion::Unknown
                && grade.diagnosis.fix.is_none() =>
        {
            Some(lang.grade_reading_flags())
        }
        _ => None,
    }
}

/// The bug's line and its fix, and the facts, as far as they may be given away.
pub fn advice(grade: &Grade, hints: Hints, lang: Lang) -> Vec<String> {
    let diagnosis = &grade.diagnosis;
    let mut lines = Vec::from_iter(diagnosis.about_bug(hints, lang));
    lines.extend(source(grade, hints));
    if !diagnosis.diff_lines(hints).is_empty() {
        lines.push(diagnosis.about_trial_of_fix(lang));
    }
    lines.extend(diagnosis.about_facts(hints, lang));
    lines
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

/// The diff of the fix, or else the line that was named.
pub fn source(grade: &Grade, hints: Hints) -> Vec<String> {
    match (
        grade.diagnosis.diff_lines(hints),
        grade.source_line(),
        &grade.quoted,
    ) {
        ([], Some(line), Some(text)) if hints >= Hints::Line && !text.is_empty() => {
            vec![format!("  {} | {}", line.number, quotable(text))]
        }
        (diff, ..) => diff.iter().map(DiffLine::shown).collect(),
    }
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
    if arguments.has_own_command
        || fault.verdict() == Verdict::NotRun
        || matches!(fault, SizeFailure::Unmet(_)) && grade.diagnosis.fix.is_none()
        || disks > Some(MAX_DISKS)
    {
        return None;
    }
    // A program with a size of its own is shown with that.
    let disks = disks.filter(|_| grade.diagnosis.own_size.is_none());
    let options = [
        pasteable::option("disks", disks),
        pasteable::option("call", arguments.call.as_ref()),
        pasteable::option("stdin", arguments.stdin.as_ref()),
        pasteable::option(
            "hints",
            (arguments.hints != Hints::default()).then_some(arguments.hints.name()),
        ),
        pasteable::list_options(&arguments.list, Goal::Peg(Peg::C)),
    ];
    Some(format!(
        "hanoi-tui debug {}{}",
        pasteable::file_word(file)?,
        options.concat()
    ))
}

/// Sentences as one paragraph. One that ends with a tool's own words may lack
/// its full stop.
pub fn paragraph(sentences: &[String]) -> String {
    let mut text = String::new();
    for sentence in sentences {
        if !text.is_empty() {
            text += if text.ends_with(['.', '?', '!', ':']) {
                " "
            } else {
                ". "
            };
        }
        text += sentence;
    }
    text
}
