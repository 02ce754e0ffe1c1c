//! A letter for each student, which speaks of that student's program alone.

use std::collections::HashSet;
use std::path::Path;

use super::{GradeFlags, describe};
use crate::grading::{Grade, Graded, file_names};
use crate::i18n::{Lang, printable};

/// The longest file name, in bytes and without its ending. Most systems allow
/// 255 in all.
const MAX_NAME_LENGTH: usize = 200;

/// Each student's letter, with a file name that no other letter has.
pub fn named_letters(
    class: &[Graded<'_>],
    arguments: &GradeFlags,
    lang: Lang,
) -> Vec<(String, String)> {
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
        let file = Path::new(path.file_name().unwrap_or_default());
        let text = letter(&graded.grade, file, Path::new("."), arguments, lang);
        letters.push((name + ".feedback.txt", text));
    }
    letters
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

/// `folder` is what the suggested `debug` command opens, if the program needs
/// the student's whole folder.
pub fn letter(
    grade: &Grade,
    file: &Path,
    folder: &Path,
    arguments: &GradeFlags,
    lang: Lang,
) -> String {
    let heading = lang.feedback_heading(
        &printable(&file_names::decoded(file)),
        &grade.verdict().label(lang),
        grade.passed(),
        grade.total,
    );
    let run = |(disks, fault): &(_, Option<_>)| {
        let outcome = fault.as_ref().map_or_else(
            || lang.feedback_passed(),
            |fault| describe::fault(fault, grade, lang),
        );
        format!("  {}", lang.with_disks(*disks, &outcome))
    };
    let tried = match (&grade.obstacle, &arguments.call) {
        (Some(obstacle), _) => describe::fault(obstacle, grade, lang),
        (None, Some(call)) => lang.feedback_called(&printable(call)),
        (None, None) => lang.feedback_tried(),
    };
    let is_for_teacher = !grade.verdict().is_judged();
    let to_debug = if grade.files.needs_folder {
        folder
    } else {
        file
    };
    let paragraphs: [Vec<String>; 6] = [
        [vec![heading], describe::files_used(grade, lang)].concat(),
        [tried]
            .into_iter()
            .chain(grade.runs.iter().map(run))
            .collect(),
        describe::board(grade, lang),
        describe::diagnosis(grade, lang)
            .into_iter()
            .chain(describe::quoted_source(grade))
            .collect(),
        Vec::from_iter(is_for_teacher.then(|| lang.feedback_not_judged())),
        Vec::from_iter(
            describe::debug_command(grade, to_debug, arguments)
                .map(|command| lang.feedback_see(&command)),
        ),
    ];
    let paragraphs = paragraphs
        .iter()
        .filter(|lines| !lines.is_empty())
        .map(|lines| lines.join("\n") + "\n");
    paragraphs.collect::<Vec<String>>().join("\n")
}
