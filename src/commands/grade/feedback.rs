//! A letter for each student, which speaks of that student's program alone.

use std::collections::HashSet;
use std::path::Path;
use std::{fs, io};

use super::{Graded, account};
use crate::commands::output::print;
use crate::commands::{Failure, cli, file_names};
use crate::movelist::judge::Verdict;
use crate::student::Grade;
use crate::words::{Lang, printable};

/// In bytes, with room for the ending. Most systems allow 255.
const LONGEST_NAME: usize = 200;

/// Before any work is done that could not be saved.
pub fn prepare(folder: &Path, lang: Lang) -> Result<(), Failure> {
    let refuse = |error: io::Error| {
        Failure::Usage(lang.cannot_write_file(
            &printable(&file_names::decoded(folder)),
            &lang.system_error(&error),
        ))
    };
    fs::create_dir_all(folder)
        .and_then(|()| tempfile::tempfile_in(folder))
        .map(drop)
        .map_err(refuse)
}

pub fn write(
    folder: &Path,
    class: &[Graded<'_>],
    arguments: &cli::Grade,
    lang: Lang,
) -> Result<(), Failure> {
    let mut taken: HashSet<String> = HashSet::new();
    for Graded { entry, grade } in class {
        let stem = safe_name(&entry.name);
        let mut names = (1..).map(|number: usize| {
            if number == 1 {
                stem.clone()
            } else {
                format!("{stem}-{number}")
            }
        });
        // Some systems take capitals and small letters for the same.
        let name = names
            .find(|name| taken.insert(name.to_lowercase()))
            .unwrap_or_default();
        let text = letter(
            grade,
            Path::new(entry.path.file_name().unwrap_or_default()),
            arguments,
            lang,
        );
        print(
            text.as_bytes(),
            &cli::Destination {
                output: Some(folder.join(name + ".feedback.txt")),
            },
            lang,
        )?;
    }
    Ok(())
}

/// One plain file name on every system, whatever the student called theirs.
fn safe_name(name: &str) -> String {
    let is_plain = |letter: char| letter.is_alphanumeric() || " ._-()".contains(letter);
    let plain = name
        .trim_start_matches(['.', '/', '-'])
        .replace(|letter| !is_plain(letter), "_");
    plain
        .char_indices()
        .take_while(|&(at, _)| at < LONGEST_NAME)
        .map(|(_, letter)| letter)
        .collect()
}

pub fn letter(grade: &Grade, file: &Path, arguments: &cli::Grade, lang: Lang) -> String {
    let heading = lang.feedback_heading(
        &printable(&file_names::decoded(file)),
        grade.verdict(),
        grade.passed(),
        grade.total,
    );
    let run = |(disks, fault): &(_, Option<_>)| {
        let outcome = fault.as_ref().map_or_else(
            || lang.feedback_passed(),
            |fault| account::fault(fault, grade, lang),
        );
        format!("  {}", lang.with_disks(*disks, &outcome))
    };
    let tried = match (&grade.obstacle, &arguments.call) {
        (Some(obstacle), _) => account::fault(obstacle, grade, lang),
        (None, Some(call)) => lang.feedback_called(&printable(call)),
        (None, None) => lang.feedback_tried(),
    };
    let is_for_teacher = [Grade::NOT_RUN, Verdict::UNREADABLE].contains(&grade.verdict());
    let paragraphs: [Vec<String>; 6] = [
        vec![heading],
        [tried]
            .into_iter()
            .chain(grade.runs.iter().map(run))
            .collect(),
        account::board(grade, lang),
        account::diagnosis(grade, lang)
            .into_iter()
            .chain(account::quoted_source(grade))
            .collect(),
        Vec::from_iter(is_for_teacher.then(|| lang.feedback_not_judged())),
        Vec::from_iter(
            account::debug_command(grade, file, arguments)
                .map(|command| lang.feedback_see(&command)),
        ),
    ];
    let paragraphs = paragraphs
        .iter()
        .filter(|lines| !lines.is_empty())
        .map(|lines| lines.join("\n") + "\n");
    paragraphs.collect::<Vec<String>>().join("\n")
}
