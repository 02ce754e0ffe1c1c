//! A program as text, in pseudocode or a programming language.
//!
//! A [`Listing`] is the lines of a program, each with the id of the statement
//! on it. A [`Syntax`] is the language that it is written in. Each syntax has a
//! file of *forms*, which are templates for its statements; `writer.rs` fills
//! them in.

mod procedure;
mod writer;

use std::ops::Range;

use itertools::Itertools;
use unicode_width::UnicodeWidthStr;
use writer::FormWriter;

use crate::i18n::{Lang, shortened};
use crate::puzzle::Tower;
use crate::recording::Call;
use crate::solver::{EditPlace, LineId, LoopAlgorithm, Program, Signature};

/// A call must fit on one line of a caption.
const MAX_CALL_WIDTH: u16 = 76;
/// Room for two characters and `...`.
const SHORTEST_ARGUMENT: u16 = 5;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Syntax {
    #[default]
    Pseudocode,
    Python,

    JavaScript,
    Java,
    C,
}

/// How a statement that was left out is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MissingLines {
    /// By a comment that says what is missing.
    Noted,
    /// By an empty line, for the class to notice.
    Blank,
    /// By a comment, also where the textbook has no statement, so that the
    /// editor can put one there.
    Editable,
}

#[derive(Clone, Debug)]
pub struct Listing {
    /// The name of the language, or of the student's file.
    pub title: String,
    pub lines: Vec<CodeLine>,
    /// A student's files, whose lines follow one another in `lines`. Our own
    /// programs have none.
    pub files: Vec<ListedFile>,
    /// The indices of the recursive function's lines, which the code panel
    /// keeps in view.
    pub focus: Range<usize>,
    /// The program's functions. One with an empty name stands for the top level
    /// of a file.
    pub functions: Vec<Signature>,
    /// The index of the recursive function in `functions`.
    pub main: usize,
    pub variables: Vec<String>,
    /// The mark that begins a comment, such as `#`.
    pub comment: &'static str,
    /// The name of the function that prints a move, if the listing has one.
    pub move_printer: Option<String>,
}

#[derive(Clone, Debug)]
pub struct ListedFile {
    pub name: String,
    /// The indices of its lines.
    pub lines: Range<usize>,
}

#[derive(Clone, Debug, Default)]
pub struct CodeLine {
    pub text: String,
    pub id: Option<LineId>,
    /// The places that can be edited, each with its byte range in `text`.
    pub places: Vec<(EditPlace, Range<usize>)>,
}

impl Syntax {
    pub const ALL: [Syntax; 5] = [
        Syntax::Pseudocode,
        Syntax::Python,
        Syntax::JavaScript,
        Syntax::Java,
        Syntax::C,
    ];

    /// The file that holds this language's forms. `writer.rs` describes its
    /// format.
    fn forms(self, lang: Lang) -> &'static str {
        match (self, lang) {
            (Syntax::Pseudocode, Lang::En) => include_str!("../../assets/listings/pseudocode.txt"),
            (Syntax::Pseudocode, Lang::Ko) => {
                include_str!("../../assets/listings/pseudocode.ko.txt")
            }
            (Syntax::Python, _) => include_str!("../../assets/listings/python.txt"),
            (Syntax::JavaScript, _) => include_str!("../../assets/listings/javascript.txt"),
            (Syntax::Java, _) => include_str!("../../assets/listings/java.txt"),
            (Syntax::C, _) => include_str!("../../assets/listings/c.txt"),
        }
    }

    fn name(self, lang: Lang) -> String {
        match self {
            Syntax::Pseudocode => lang.pseudocode(),
            _ => format!("{self:?}"),
        }
    }
}

impl Listing {
    /// A whole program that reads the number of disks, and moves them between
    /// the pegs of `tower`.
    pub fn new(
        program: &Program,
        tower: Tower,
        syntax: Syntax,
        lang: Lang,
        missing_lines: MissingLines,
    ) -> Listing {
        let writer = FormWriter::new(syntax.forms(lang), program.signature());
        let function = match program {
            Program::Recursion(recursion) => {
                procedure::lines(&writer, recursion, lang, missing_lines)
            }
            Program::Loop(LoopAlgorithm::Iterative, _) => writer.whole_function("iterative"),
            Program::Loop(LoopAlgorithm::Binary, _) => writer.whole_function("binary"),
        };
        let lines = writer.program(function, tower);
        let has_id = |line: &CodeLine| line.id.is_some();
        let first = lines.iter().position(has_id).unwrap_or(0);
        let end = lines.iter().rposition(has_id).map_or(0, |last| last + 1);
        let focus = first..end;
        let variables = LoopAlgorithm::VARIABLES
            .iter()
            .map(|name| writer.local(name))
            .collect();
        let comment = writer.form("comment").split(' ').next().unwrap_or_default();
        let move_printer = writer
            .form("move")
            .contains("$report")
            .then(|| writer.local("report"));
        Listing {
            comment,
            move_printer,
            title: syntax.name(lang),
            files: Vec::new(),
            lines,
            focus,
            functions: vec![writer.names],
            main: 0,
            variables,
        }
    }

    /// The recursive function's signature. A name that is a keyword in this
    /// language has `_` added.
    pub fn names(&self) -> &Signature {
        &self.functions[self.main]
    }

    /// A recorded call as text, such as `hanoi(3, A, C, B)`.
    pub fn call(&self, call: &Call) -> String {
        self.call_within(call, MAX_CALL_WIDTH)
    }

    /// The same in this many columns. The longest arguments are shortened
    /// first, and the name never is.
    pub fn call_within(&self, call: &Call, columns: u16) -> String {
        let name = &self.functions[call.function].name;
        if name.is_empty() {
            return shortened(&self.title, columns);
        }
        let arguments: Vec<String> = call.arguments.iter().map(ToString::to_string).collect();
        let written = |(longest, comma): (u16, &str)| {
            let mut short = arguments
                .iter()
                .map(|argument| shortened(argument, longest));
            format!("{name}({})", short.join(comma))
        };
        let widths = (SHORTEST_ARGUMENT..=columns.min(MAX_CALL_WIDTH)).rev();
        let ways = widths
            .map(|longest| (longest, ", "))
            .chain([(SHORTEST_ARGUMENT, ",")]);
        let fitting = ways
            .map(written)
            .find(|text| text.width() <= columns.into());
        fitting
            .unwrap_or_else(|| format!("{name}({})", if arguments.is_empty() { "" } else { "..." }))
    }

    /// The file that the line with this index is in.
    pub fn file_at(&self, index: usize) -> ListedFile {
        let own = self.files.iter().find(|file| file.lines.contains(&index));
        own.cloned().unwrap_or_else(|| ListedFile {
            name: self.title.clone(),
            lines: 0..self.lines.len(),
        })
    }

    /// The number that the line with this index has in its own file, from 1.
    pub fn number_at(&self, index: usize) -> usize {
        index - self.file_at(index).lines.start + 1
    }

    pub fn index_of(&self, id: LineId) -> Option<usize> {
        self.lines.iter().position(|line| line.id == Some(id))
    }

    /// The number of a statement's line, from 1.
    pub fn number_of(&self, id: LineId) -> usize {
        self.number_at(self.index_of(id).unwrap_or(self.focus.start))
    }

    pub fn text(&self) -> String {
        self.lines
            .iter()
            .map(|line| format!("{}\n", line.text))
            .collect()
    }
}
