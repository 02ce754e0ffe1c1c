//! The student's text, as it is shown.

use unicode_width::UnicodeWidthStr;

use super::calls::{Calls, likeliest_function};
use super::roles::Roles;
use crate::i18n::encoding::decode;
use crate::i18n::{printable, shortened};
use crate::listing::{CodeLine, ListedFile, Listing};
use crate::solver::{LineId, Signature};
use crate::student::runner::{Language, LineNumber};
use crate::student::syntax::{SourceFile, Sources};

const MAX_LINE_LENGTH: u16 = 300;
const TAB: usize = 4;
/// Of a longer function, only this many lines ask for room on the screen.
const MAX_FOCUS_LINES: usize = 40;

/// Every program line, as it is shown.
pub struct SourceLines(Vec<String>);

impl SourceLines {
    /// `call` is shown after the first file's last line.
    pub fn new(sources: &Sources, call: Option<&str>) -> SourceLines {
        let shown = |line: &str| {
            let mut parts = line.trim_end().split('\t').map(printable);
            let first = parts.next().unwrap_or_default();
            let spaced = parts
                .take(MAX_LINE_LENGTH.into())
                .fold(first, |line, part| {
                    let gap = TAB - line.width() % TAB;
                    line + &" ".repeat(gap) + &part
                });
            shortened(&spaced, MAX_LINE_LENGTH)
        };
        let mut lines: Vec<String> = Vec::new();
        for (index, file) in sources.files.iter().enumerate() {
            lines.resize(file.lines_before as usize, String::new());
            lines.extend(
                file.text
                    .lines()
                    .chain(call.filter(|_| index == 0))
                    .map(shown),
            );
        }
        SourceLines(lines)
    }

    pub fn listing(&self, calls: &Calls<'_>, roles: Option<&Roles>) -> Listing {
        let sources = &calls.log.sources.files;
        let listed = |file: &SourceFile| {
            let first = file.lines_before as usize;
            ListedFile {
                name: printable(&decode(file.name.as_os_str().as_encoded_bytes())),
                lines: first..self.0.len().min(first + file.line_count as usize + 1),
            }
        };
        let files: Vec<ListedFile> = sources.iter().map(listed).collect();
        let mut functions = calls.log.functions.clone();
        if functions.is_empty() {
            functions.push(Signature::new(String::new(), Vec::new()));
        }
        let busiest = || likeliest_function(&calls.tree, 1);
        let main = roles
            .and(calls.function)
            .or_else(busiest)
            .unwrap_or(functions.len() - 1);
        if let Some(roles) = roles {
            functions[main] = roles.signature.clone();
        }
        let own = calls
            .places
            .iter()
            .filter(|(call, _)| calls.tree[*call].function == main)
            .map(|&(_, line)| line);
        let first = own.clone().min().map_or(0, |first| {
            header_line(&calls.log.sources, first).saturating_sub(1) as usize
        });
        let end = own
            .max()
            .map_or(self.0.len(), |last| last as usize)
            .min(first + MAX_FOCUS_LINES)
            .min(self.0.len());
        let line = |(text, number): (String, LineNumber)| CodeLine {
            text,
            id: Some(LineId(number)),
            places: Vec::new(),
        };
        let lines = self.0.iter().cloned().zip(1..).map(line).collect();
        let comment = if sources
            .first()
            .is_some_and(|file| file.language == Language::Python)
        {
            "#"
        } else {
            "//"
        };
        Listing {
            comment,
            move_printer: None,
            title: files
                .first()
                .map(|file| file.name.clone())
                .unwrap_or_default(),
            files,
            lines,
            focus: first.min(end)..end,
            functions,
            main,
            variables: Vec::new(),
        }
    }
}

/// The line that names the function around a line. Debuggers report a call at
/// its first statement instead.
pub fn header_line(sources: &Sources, line: LineNumber) -> LineNumber {
    sources
        .function_at(line)
        .map_or(line, |(_, function)| function.line)
}
