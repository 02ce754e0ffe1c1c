//! A letter for each student, which speaks of that student's program alone.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::{GradeFlags, describe, rounded};
use crate::diagnosis::{Recursion, spans};
use crate::grading::{Grade, Graded, SizeFailure, file_names};
use crate::i18n::{Lang, printable};
use crate::puzzle::DiskCount;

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

/// `to_debug` is what the suggested `debug` command opens.
pub fn letter(
    grade: &Grade,
    file: &Path,
    to_debug: Option<&Path>,
    arguments: &GradeFlags,
    lang: Lang,
) -> String {
    let heading = lang.feedback_heading(
        &printable(&file_names::decoded(file)),
        &grade.verdict().label(lang),
        grade.passed(),
        grade.total,
    );
    let points = arguments
        .points
        .and_then(|most| Some(lang.feedback_points(rounded(grade.points(most)?), most)));
    let hints = arguments.hints;
    let is_for_teacher = !grade.verdict().is_judged()
        && grade.diagnosis.fix.is_none()
        && grade.diagnosis.recursion != Recursion::Wrong;

    let paragraphs: [Vec<String>; 7] = [
        [
            vec![heading],
            Vec::from_iter(points),
            describe::files_used(grade, lang),
        ]
        .concat(),
        Vec::from_iter(
            Some(describe::paragraph(&describe::recursion(
                grade, hints, lang,
            )))
            .filter(|text| !text.is_empty()),
        ),
        runs(grade, arguments, lang),
        describe::board(grade, lang),
        describe::advice(grade, hints, lang),
        Vec::from_iter(is_for_teacher.then(|| lang.feedback_not_judged())),
        Vec::from_iter(
            to_debug
                .and_then(|path| describe::debug_command(grade, path, arguments))
                .map(|command| lang.feedback_see(&command)),
        ),
    ];
    let paragraphs = paragraphs
        .iter()
        .filter(|lines| !lines.is_empty())
        .map(|lines| lines.join("\n") + "\n");
    paragraphs.collect::<Vec<String>>().join("\n")
}

/// Which sizes passed, and how the first failure went. A failure is told once,
/// and not for each size.
fn runs(grade: &Grade, arguments: &GradeFlags, lang: Lang) -> Vec<String> {
    let with_sizes = |sizes: &[DiskCount], outcome: &str| match sizes {
        [only] => lang.with_disks(*only, outcome),
        _ => lang.with_sizes(&spans(sizes, lang), outcome),
    };
    let mut lines = Vec::from_iter(
        arguments
            .call
            .as_ref()
            .map(|call| lang.feedback_called(&printable(call))),
    );
    let passed: Vec<DiskCount> = grade
        .runs
        .iter()
        .filter(|(_, fault)| fault.is_none())
        .map(|&(disks, _)| disks)
        .collect();
    if !passed.is_empty() {
        lines.push(with_sizes(&passed, &lang.feedback_passed()));
    }
    let Some((first, failure)) = grade.failure() else {
        return lines;
    };

    if first.is_none() || grade.diagnosis.own_size.is_some() {
        let fixed_size = grade
            .runs
            .iter()
            .filter_map(|(_, fault)| fault.as_ref())
            .find(|fault| matches!(fault, SizeFailure::FixedSize(_)));
        let fixed_size = fixed_size.filter(|fault| !describe::is_told_with_recursion(fault, grade));
        let sentences = fixed_size
            .map(|fault| describe::fault(fault, grade, lang))
            .into_iter()
            .chain(describe::first_failure(grade, lang));
        lines.extend(sentences.dedup());
        return lines;
    }
    let outcome = describe::fault(failure, grade, lang);
    let (mut alike, mut others): (Vec<DiskCount>, Vec<DiskCount>) = Default::default();
    for (disks, fault) in grade
        .runs
        .iter()
        .filter_map(|(disks, fault)| Some((*disks, fault.as_ref()?)))
    {
        if describe::fault(fault, grade, lang) == outcome {
            alike.push(disks)
        } else {
            others.push(disks)
        }
    }
    lines.push(with_sizes(&alike, &outcome));
    if !others.is_empty() {
        lines.push(lang.feedback_fails_too(&spans(&others, lang)));
    }
    lines
}
