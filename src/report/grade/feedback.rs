//! A letter for each student, which speaks of that student's program alone.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::{GradeFlags, describe, rounded};
use crate::grading::{Grade, Graded, SizeFailure, file_names};
use crate::i18n::{Lang, printable, shortened};
use crate::puzzle::DiskCount;
use crate::student::facts::{Recursion, spans};
use crate::student::lab::Case;

/// The longest file name, in bytes and without its ending. Most systems allow
/// 255 in all.
const MAX_NAME_LENGTH: usize = 200;

/// Each student's letter, with a path in the feedback folder that no other
/// letter has.
pub fn named_letters(
    class: &[Graded<'_>],
    arguments: &GradeFlags,
    lang: Lang,
) -> Vec<(PathBuf, String)> {
    let mut taken: HashSet<String> = HashSet::new();
    let mut letters = Vec::new();
    for graded in class {
        let stem = safe_name(&graded.name());
        let mut names = (1..).map(|number: usize| {
            if number == 1 {
                stem.clone()
            } else {
                format!("{stem}-{number}")
            }
        });
        // Some file systems ignore letter case.
        let name = names
            .find(|name| taken.insert(name.to_lowercase()))
            .unwrap_or_default();
        // The student runs the suggested command in their own folder.
        let path = graded.path();
        let own_path = graded.grade.files.program.as_deref().unwrap_or(&path);
        let file = Path::new(own_path.file_name().unwrap_or_default());
        let to_debug = if graded.grade.files.needs_folder {
            Path::new(".")
        } else {
            file
        };
        // A notebook's code is in no file of hers.
        let is_notebook = path.extension().is_some_and(|ending| ending == "ipynb");
        let text = letter(
            &graded.grade,
            file,
            Some(to_debug).filter(|_| !is_notebook),
            arguments,
            lang,
        );
        let place = match graded
            .entry
            .student
            .as_ref()
            .and_then(|student| student.feedback_folder.as_ref())
        {
            Some(folder) if taken.insert(folder.to_lowercase() + "/") => {
                Path::new(&folder.replace(
                    |letter: char| letter.is_control() || r#"/\:*?"<>|"#.contains(letter),
                    "_",
                ))
                .join("feedback.txt")
            }
            _ => PathBuf::from(name + ".feedback.txt"),
        };
        letters.push((place, text));
    }
    letters
}

/// Whether a path in the feedback folder is one that a letter gets.
pub fn is_letter(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    match path.parent().unwrap_or(Path::new("")).to_string_lossy() {
        folder if folder.is_empty() => name.ends_with(".feedback.txt"),
        folder => name == "feedback.txt" && folder.contains("_assignsubmission_"),
    }
}

/// Turns a submission's name into one plain file name that is valid on every
/// system.
fn safe_name(name: &str) -> String {
    let is_plain = |letter: char| letter.is_alphanumeric() || " ._-()".contains(letter);
    let plain = name
        .trim_start_matches(['.', '/', '-'])
        .replace(|letter| !is_plain(letter), "_");
    plain
        .char_indices()
        .take_while(|&(at, _)| at < MAX_NAME_LENGTH)
        .map(|(_, letter)| letter)
        .collect()
}

/// Her points, what happened, and then where to look. `to_debug` is what the
/// suggested `debug` command opens.
pub fn letter(
    grade: &Grade,
    file: &Path,
    to_debug: Option<&Path>,
    flags: &GradeFlags,
    lang: Lang,
) -> String {
    let is_hidden = grade.fails_in_hiding();
    let headline = if is_hidden {
        lang.headline_hidden()
    } else {
        grade.verdict().headline(lang)
    };
    let heading = format!("{}: {headline}", printable(&file_names::decoded(file)));
    let points = flags
        .points
        .and_then(|most| Some(lang.feedback_points(rounded(grade.points(most)?), most)));
    let count = if grade.has_own_cases() {
        Lang::feedback_cases
    } else {
        Lang::feedback_sizes
    };
    let passed = grade
        .verdict()
        .is_judged()
        .then(|| count(lang, grade.passed(), grade.cases.len()));
    let for_recursion =
        grade.points_for_recursion(flags.points.unwrap_or(grade.cases.len() as f64));
    let for_recursion = for_recursion.map(|points| lang.earns_recursion_points(points));
    let score: Vec<String> = points
        .into_iter()
        .chain(passed)
        .chain(for_recursion)
        .collect();
    let opening = [heading, score.join(" ")]
        .into_iter()
        .filter(|line| !line.is_empty());

    let is_known_wrong =
        describe::fix(grade).is_some() || grade.facts.recursion() == Recursion::Wrong;
    let is_for_teacher = !grade.verdict().is_judged() && !is_known_wrong;
    let command = to_debug.and_then(|path| describe::debug_command(grade, path, flags));
    let paragraphs: [Vec<String>; 7] = [
        opening.chain(describe::files_used(grade, lang)).collect(),
        if grade.has_own_cases() {
            own_cases(grade, lang)
        } else {
            runs(grade, flags, lang)
        },
        describe::board(grade, lang),
        Vec::from_iter(describe::recursion(grade, lang)),
        describe::advice(grade, flags.hints, lang),
        Vec::from_iter(is_for_teacher.then(|| lang.feedback_not_judged())),
        Vec::from_iter(command.map(|command| lang.feedback_see(&command))),
    ];
    // All that follows the runs is about the case that failed.
    let told = if is_hidden {
        &paragraphs[..2]
    } else {
        &paragraphs
    };
    let paragraphs = told.iter().filter(|lines| !lines.is_empty());
    paragraphs
        .map(|lines| lines.join("\n") + "\n")
        .collect::<Vec<String>>()
        .join("\n")
}

/// How the first failure went, and which other cases fail. Hidden ones are only counted.
fn own_cases(grade: &Grade, lang: Lang) -> Vec<String> {
    const MAX_NAMED: usize = 8;
    let first = grade.failure().and_then(|(case, _)| case);
    let failing = grade
        .outcomes()
        .filter(|(_, failure)| matches!(failure, Some(SizeFailure::Case(_))));
    let (hidden, shown): (Vec<&Case>, Vec<&Case>) = failing
        .map(|(case, _)| case)
        .partition(|case| case.is_hidden());
    let others = shown
        .into_iter()
        .filter(|&case| Some(case) != first.as_ref());
    let mut names: Vec<String> = others
        .map(|case| shortened(&printable(&case.written()), 60))
        .collect();
    if names.len() > MAX_NAMED {
        names.splice(MAX_NAMED.., ["...".to_owned()]);
    }
    let mut lines = if grade.fails_in_hiding() {
        Vec::new()
    } else {
        describe::what_happened(grade, lang)
    };
    lines.extend((!names.is_empty()).then(|| lang.cases_fail_too(&names.join("; "))));
    lines.extend((!hidden.is_empty()).then(|| lang.hidden_cases_failed(hidden.len())));
    lines
}

/// Which sizes passed, and how the first failure went. A failure is told once,
/// and not for each size.
fn runs(grade: &Grade, flags: &GradeFlags, lang: Lang) -> Vec<String> {
    let call = flags
        .call
        .as_ref()
        .map(|call| lang.feedback_called(&printable(call)));
    let mut lines = Vec::from_iter(call);
    let Some((first, failure)) = grade.failure() else {
        lines.push(describe::what_happened(grade, lang).join(" "));
        return lines;
    };
    let sizes_that = |test: &dyn Fn(Option<SizeFailure<'_>>) -> bool| -> Vec<DiskCount> {
        grade
            .outcomes()
            .filter(|&(_, failure)| test(failure))
            .map(|(case, _)| case.disks())
            .collect()
    };
    let with_sizes = |sizes: &[DiskCount], outcome: &str| match sizes {
        [only] => lang.with_disks(*only, outcome),
        _ => lang.with_sizes(&spans(sizes, lang), outcome),
    };
    let passed = sizes_that(&|failure| failure.is_none());
    if !passed.is_empty() {
        lines.push(with_sizes(&passed, &lang.feedback_passed()));
    }
    if first.is_none() || grade.facts.same_moves.is_some() {
        lines.extend(describe::what_happened(grade, lang));
        return lines;
    }
    let outcome = describe::fault(failure, lang);
    let is_alike = |other: SizeFailure<'_>| describe::fault(other, lang) == outcome;
    lines.push(with_sizes(
        &sizes_that(&|other| other.is_some_and(is_alike)),
        &outcome,
    ));
    let others = sizes_that(&|other| other.is_some_and(|other| !is_alike(other)));
    if !others.is_empty() {
        lines.push(lang.feedback_fails_too(&spans(&others, lang)));
    }
    lines
}
