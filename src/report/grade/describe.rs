//! A grade in words.

use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::GradeFlags;
use crate::grading::{Grade, SizeFailure, Verdict, file_names};
use crate::i18n::{Lang, quotable};
use crate::movelist::judge::ListVerdict;
use crate::movelist::read::Cause;
use crate::puzzle::Peg;
use crate::recording::MAX_DISKS;
use crate::report::check::explain;
use crate::report::pasteable::{self, Goal};
use crate::student::Hints;
use crate::student::facts::{CaseFailure, DiffLine, Mended, Recursion};
use crate::student::lab::Case;
use crate::student::runner::RunFailure;

/// What went wrong in one case.
pub fn fault(failure: SizeFailure<'_>, lang: Lang) -> String {
    match failure {
        SizeFailure::Case(CaseFailure::Moves(report, departure)) => {
            let names = &report.reading.peg_names;
            if let ListVerdict::WrongPeg(reached) = report.verdict {
                let [reached, goal] =
                    [reached, report.tower.dest()].map(|peg| quotable(&names[peg.index()]));
                return lang.grade_wrong_peg(&reached, &goal);
            }
            let first = departure
                .iter()
                .map(|departure| departure.sentence(names, lang));
            first
                .chain(explain::verdict_without_remedy(report, lang))
                .chain(
                    report
                        .reading
                        .format
                        .disks_from_zero
                        .then(|| lang.read_from_zero()),
                )
                .join(" ")
        }
        SizeFailure::Case(CaseFailure::Unreadable(fault)) => match (&fault.cause, &fault.source) {
            (Cause::NoMoves, _) => lang.grade_no_moves(),
            // The reader only supposes that such a line is a board or a move.
            (Cause::BoardsApart | Cause::UnlikeTheOthers, Some(line)) => {
                lang.grade_unread_line(&quotable(&line.text))
            }
            (cause, Some(line)) if !matches!(cause, Cause::Crashed) && !line.text.is_empty() => {
                format!(
                    "{} {}",
                    fault.finding(lang),
                    lang.printed(&quotable(&line.text))
                )
            }
            _ => fault.finding(lang),
        },
        SizeFailure::Case(failure) => failure.brief_sentence(lang).unwrap_or_default(),
        SizeFailure::NotStarted(failure) => failure.sentence(None, lang),
        SizeFailure::NoMoves { is_silent: true } => lang.grade_silence(),
        SizeFailure::NoMoves { is_silent: false } => lang.grade_no_moves(),
        SizeFailure::SameMoves(same) => same.sentence(lang),
        SizeFailure::NotRecursive => lang.short_not_recursive(),
        SizeFailure::OriginUnseen => lang.origin_unseen(),
        SizeFailure::Archive(error) => error.sentence(lang),
    }
}

/// The first failure, or what a pass means.
pub fn what_happened(grade: &Grade, lang: Lang) -> Vec<String> {
    let Some((case, failure)) = grade.failure() else {
        return match grade.facts.cases.last() {
            _ if grade.has_own_cases() => vec![lang.all_cases_passed()],
            _ if grade.is_excused() => vec![lang.grade_excused()],
            Some(case) if grade.requirements.wants_moves() => {
                vec![lang.grade_all_passed(), case.what_was_read(lang)]
            }
            _ => vec![lang.grade_all_counted()],
        };
    };
    let outcome = fault(failure, lang);
    let own_tower = grade.facts.same_moves.as_ref().filter(|same| {
        same.failure()
            .is_some_and(|(own, _)| Some(own.into()) == case)
    });
    let told = match (&case, failure) {
        (Some(case), SizeFailure::Case(_) | SizeFailure::NoMoves { .. }) => {
            case.tell(&outcome, lang)
        }
        _ => outcome,
    };
    own_tower
        .map(|same| same.sentence(lang))
        .into_iter()
        .chain([told])
        .collect()
}

/// A program that passes needs no word on a right recursion.
pub fn recursion(grade: &Grade, lang: Lang) -> Option<String> {
    let goes_without_saying = grade.failure().is_none()
        && !grade.is_excused()
        && grade.facts.recursion() == Recursion::Right;
    // The teacher's own exercise may need no recursion at all.
    let is_beside_the_point = grade.has_own_cases() && !grade.requirements.must_recurse;
    grade
        .facts
        .about_recursion(lang)
        .filter(|_| !goes_without_saying && !is_beside_the_point)
}

/// A program that passes gets no fix, even if it passes only for its recursion.
pub fn fix(grade: &Grade) -> Option<&Mended> {
    grade.failure().and(grade.facts.mended.as_ref())
}

/// All that the teacher is told of a grade, but for the diff.
pub fn summary(grade: &Grade, lang: Lang) -> Vec<String> {
    let mut sentences = what_happened(grade, lang);
    sentences.extend(recursion(grade, lang));
    if grade.failure().is_some() {
        sentences.extend(grade.facts.where_to_look(Hints::Fix, lang));
    }
    sentences.extend(files_used(grade, lang));
    sentences
}

/// A flag with which the teacher may get a program judged. Students are not
/// told of these.
pub fn teachers_remedy(grade: &Grade, lang: Lang) -> Option<String> {
    let is_unexplained =
        grade.facts.recursion() == Recursion::Unknown && grade.facts.mended.is_none();
    match grade.failure()?.1 {
        SizeFailure::NotStarted(RunFailure::Python2(_)) => Some(lang.grade_python_2_flag()),
        SizeFailure::NotStarted(RunFailure::Refused(_) | RunFailure::ToolRefused { .. }) => {
            Some(lang.grade_unconfined_flag())
        }
        failure if failure.verdict() == Verdict::Unreadable && is_unexplained => {
            Some(lang.grade_reading_flags())
        }
        _ => None,
    }
}

/// Where to look and the fix, as far as they may be given away.
pub fn advice(grade: &Grade, hints: Hints, lang: Lang) -> Vec<String> {
    if grade.failure().is_none() {
        return Vec::new();
    }
    let mut lines = grade.facts.where_to_look(hints, lang);
    lines.extend(source(grade, hints));
    lines.extend(
        fix(grade)
            .filter(|_| hints == Hints::Fix)
            .map(|mended| mended.about_trial(lang)),
    );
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
        fix(grade).map_or(&[][..], |_| grade.facts.diff_lines(hints)),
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
    let Some((_, SizeFailure::Case(CaseFailure::Moves(report, departure)))) = grade.failure()
    else {
        return Vec::new();
    };
    if let Some(departure) = departure {
        let heading = lang.board_before(departure.number() as u64);
        return explain::board_with_due(heading, departure.board(), report.tower.dest(), lang);
    }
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
    let (case, fault) = grade.failure()?;
    let disks = case
        .as_ref()
        .filter(|case| case.own().is_none())
        .map(Case::disks);
    let is_about_form = matches!(
        fault,
        SizeFailure::Case(CaseFailure::Unmet(_)) | SizeFailure::NotRecursive
    );
    if arguments.has_own_command
        || fault.verdict() == Verdict::NotRun
        || (is_about_form && fix(grade).is_none())
        || disks > Some(MAX_DISKS)
    {
        return None;
    }
    // A program with a size of its own is shown with that.
    let disks = disks.filter(|_| grade.facts.same_moves.is_none());
    let options = [
        pasteable::option("disks", disks),
        arguments.start_options.clone()?,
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
