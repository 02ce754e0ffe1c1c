//! A fix as a diff of the student's own text.

use std::fs;
use std::path::Path;

use similar::{ChangeTag, TextDiff};

use crate::i18n::{printable, shortened};
use crate::student::runner::{LineNumber, Submission};
use crate::student::syntax::{SourceFile, SourceLine, Sources};

#[derive(Clone, Debug)]
pub struct Diff {
    /// For `patch` or `git apply`. It keeps the file's own line ends.
    pub unified: String,
    /// For people: the changed lines, with one line on either side.
    pub lines: Vec<DiffLine>,
    /// The first line that differs, and the same as a program line.
    pub first: SourceLine,
    pub first_program_line: LineNumber,
}

/// A line's text, with its number in the student's file if it is there now.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DiffLine {
    Kept(usize, String),
    Removed(usize, String),
    Added(String),
}

impl DiffLine {
    /// With its sign and its number, and safe to print. A long line is cut.
    pub fn shown(&self) -> String {
        let (sign, number, text) = match self {
            DiffLine::Kept(number, text) => (' ', number.to_string(), text),
            DiffLine::Removed(number, text) => ('-', number.to_string(), text),
            DiffLine::Added(text) => ('+', String::new(), text),
        };
        let text = shortened(&printable(&text.replace('\t', "    ")), 200);
        format!("{sign} {number:>3} | {text}").trim_end().to_owned()
    }
}

impl Diff {
    /// `None` if nothing differs.
    pub fn between(old: &Sources, new: &Sources, submission: &Submission) -> Option<Diff> {
        let mut unified = String::new();
        let mut lines: Vec<DiffLine> = Vec::new();
        let mut first_program_line: Option<LineNumber> = None;
        for (old, new) in old
            .files
            .iter()
            .zip(&new.files)
            .filter(|(old, new)| old.text != new.text)
        {
            let same = old
                .text
                .lines()
                .zip(new.text.lines())
                .take_while(|(old, new)| old == new)
                .count();
            // A line that is added at the very end is said to be at the last line.
            first_program_line
                .get_or_insert(old.lines_before + old.line_count.min(same as LineNumber + 1));
            let diff = TextDiff::from_lines(&old.text, &new.text);
            let groups = diff.grouped_ops(1);
            for change in groups
                .iter()
                .flatten()
                .flat_map(|operation| diff.iter_changes(operation))
            {
                let number = change.old_index().unwrap_or_default() + 1;
                let text = change.value().trim_end().to_owned();
                lines.push(match change.tag() {
                    ChangeTag::Equal => DiffLine::Kept(number, text),
                    ChangeTag::Delete => DiffLine::Removed(number, text),
                    ChangeTag::Insert => DiffLine::Added(text),
                });
            }
            unified += &unified_diff(&as_saved(old, submission), old, &new.text);
        }
        let first_program_line = first_program_line?;
        Some(Diff {
            unified,
            lines,
            first: SourceLine::of(old, first_program_line)?,
            first_program_line,
        })
    }
}

/// The file's text with its own line ends. A diff is text, so a file that is
/// not in UTF-8 gets one of its decoded text.
fn as_saved(file: &SourceFile, submission: &Submission) -> String {
    let bytes = match &submission.folder {
        _ if file.lines_before == 0 => submission.bytes.clone(),
        Some(folder) => fs::read(folder.root.join(&file.name)).unwrap_or_default(),
        None => fs::read(
            submission
                .path
                .parent()
                .unwrap_or(Path::new(""))
                .join(&file.name),
        )
        .unwrap_or_default(),
    };
    let saved = String::from_utf8(bytes)
        .ok()
        .filter(|saved| saved.lines().count() == file.text.lines().count());
    saved.unwrap_or_else(|| file.text.clone())
}

fn unified_diff(saved: &str, old: &SourceFile, new_text: &str) -> String {
    let line_end = if saved.contains("\r\n") { "\r\n" } else { "\n" };
    let saved_lines: Vec<&str> = saved.split_inclusive('\n').collect();
    let mut edited = String::new();
    for change in TextDiff::from_lines(old.text.as_str(), new_text).iter_all_changes() {
        let line = match (change.tag(), change.old_index()) {
            (ChangeTag::Delete, _) => continue,
            (ChangeTag::Equal, Some(index)) => saved_lines[index].to_owned(),
            _ => change.value().replace('\n', line_end),
        };
        // The last line may have had no line end, and now has a line after it.
        if !edited.is_empty() && !edited.ends_with('\n') {
            edited += line_end;
        }
        edited += &line;
    }
    let name = old.name.to_string_lossy().replace('\\', "/");
    TextDiff::from_lines(saved, edited.as_str())
        .unified_diff()
        .header(&format!("a/{name}"), &format!("b/{name}"))
        .to_string()
}
