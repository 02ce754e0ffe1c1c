//! A grade in words.

use std::path::Path;

use crate::commands::check::explain;
use crate::commands::values::Goal;
use crate::commands::{cli, pasteable};
use crate::movelist::judge::Verdict;
use crate::movelist::read::{Cause, Unreadable};
use crate::programs::{Language, Mishap};
use crate::puzzle::Peg;
use crate::student::{Fault, Grade, MOST_DISKS};
use crate::words::{Lang, quotable};

/// What went wrong in one run.
pub fn fault(fault: &Fault, grade: &Grade, lang: Lang) -> String {
    match fault {
        Fault::Moves(report) => match report.verdict {
            Verdict::WrongPeg(peg) => lang.grade_wrong_peg(peg, report.tower.dest()),
            _ => explain::verdict(report, lang).join(" "),
        },
        Fault::Silence => lang.grade_silence(),
        Fault::Unreadable(Unreadable {
            cause: Cause::NoMoves,
            ..
        }) => lang.grade_no_moves(),
        Fault::Unreadable(fault) => fault.reason(lang),
        Fault::Mishap(mishap) => mishap.sentence(
            grade
                .last_line
                .filter(|_| matches!(mishap, Mishap::Crash(_))),
            lang,
        ),
        Fault::FixedSize(disks) => lang.grade_fixed_size(*disks),
    }
}

/// The line to change, or else the classic bug that the output alone suggests.
pub fn diagnosis(grade: &Grade, lang: Lang) -> Option<String> {
    let suggested = || {
        if let Fault::Moves(report) = grade.failure()?.1 {
            explain::bug(report, lang)
        } else {
            None
        }
    };
    grade
        .blame
        .as_ref()
        .map(|blame| lang.blame(blame))
        .or_else(suggested)
}

/// The smallest failure and its diagnosis, a sentence or two each.
pub fn summary(grade: &Grade, lang: Lang) -> Vec<String> {
    let first = match grade.failure() {
        None => lang.grade_all_passed(),
        Some((Some(disks), failure)) if !matches!(failure, Fault::FixedSize(_)) => {
            lang.with_disks(disks, &fault(failure, grade, lang))
        }
        Some((_, failure)) => fault(failure, grade, lang),
    };
    [first].into_iter().chain(diagnosis(grade, lang)).collect()
}

pub fn quoted_source(grade: &Grade) -> Option<String> {
    let (line, text) = grade
        .source_line()
        .zip(grade.quoted.as_ref().filter(|text| !text.is_empty()))?;
    Some(format!("  {line} | {}", quotable(text)))
}

/// The board at the first bad move, under the line of output that has it.
pub fn board(grade: &Grade, lang: Lang) -> Vec<String> {
    let Some((_, Fault::Moves(report))) = grade.failure() else {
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

/// Nothing where `debug` could not show it, or would run code that was meant for a container.
pub fn debug_command(grade: &Grade, file: &Path, arguments: &cli::Grade) -> Option<String> {
    let (disks, fault) = grade.failure()?;
    if arguments.run.is_some() || fault.verdict() == Grade::NOT_RUN || disks > Some(MOST_DISKS) {
        return None;
    }
    // `debug` takes either goal, unless it is told.
    let usual = if fault.verdict() == "wrong-peg" {
        Goal::Any
    } else {
        Goal::Peg(Peg::C)
    };
    let takes_call = Language::of(file).is_some_and(Language::takes_call);
    let options = [
        pasteable::option("disks", disks),
        pasteable::option("call", arguments.call.as_ref().filter(|_| takes_call)),
        pasteable::list_options(&arguments.list, usual),
    ];
    Some(format!(
        "hanoi-tui debug {}{}",
        pasteable::file_word(file)?,
        options.concat()
    ))
}
