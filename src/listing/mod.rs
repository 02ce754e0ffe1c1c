//! A program as text, in any of the languages.

mod procedure;
mod writer;

use std::ops::Range;

use clap::ValueEnum;
use writer::Writer;

use crate::puzzle::Tower;
use crate::recording::Call;
use crate::solver::{LineId, Loop, Place, Program, Signature};
use crate::words::Lang;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum Syntax {
    #[default]
    Pseudocode,
    Python,
    #[value(name = "javascript")]
    JavaScript,
    Java,
    C,
}

/// How a statement that was left out is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gaps {
    /// By a comment that says what is missing.
    Noted,
    /// By an empty line, for the class to notice.
    Blank,
    /// Noted, also where the textbook has nothing, so that something can be put there.
    Editable,
}

#[derive(Clone, Debug)]
pub struct Listing {
    /// The language or the file.
    pub title: String,
    pub lines: Vec<CodeLine>,
    /// The lines that matter, which are kept in view.
    pub focus: Range<usize>,
    /// One with no name is the top level of a file.
    pub functions: Vec<Signature>,
    /// Which of them is the recursive one.
    pub main: usize,
    pub variables: Vec<String>,
    /// What begins a comment.
    pub comment: &'static str,
}

#[derive(Clone, Debug, Default)]
pub struct CodeLine {
    pub text: String,
    pub id: Option<LineId>,
    /// What can be edited, by its bytes.
    pub places: Vec<(Place, Range<usize>)>,
}

impl Syntax {
    /// The file of its statements' forms; `writer.rs` describes it.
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
    /// A whole program that reads the number of disks, and moves them between the pegs of `tower`.
    pub fn new(program: &Program, tower: Tower, syntax: Syntax, lang: Lang, gaps: Gaps) -> Listing {
        let writer = Writer::new(syntax.forms(lang), program.signature());
        let function = match program {
            Program::Recursion(recursion) => procedure::lines(&writer, recursion, lang, gaps),
            Program::Loop(Loop::Iterative, _) => writer.whole_function("iterative"),
            Program::Loop(Loop::Binary, _) => writer.whole_function("binary"),
        };
        let lines = writer.program(function, tower);
        let has_id = |line: &CodeLine| line.id.is_some();
        let focus = lines.iter().position(has_id).unwrap_or(0)
            ..lines.iter().rposition(has_id).map_or(0, |last| last + 1);
        let variables = Loop::VARIABLES
            .iter()
            .map(|name| writer.local(name))
            .collect();
        let comment = writer.form("comment").split(' ').next().unwrap_or_default();
        Listing {
            comment,
            title: syntax.name(lang),
            lines,
            focus,
            functions: vec![writer.names],
            main: 0,
            variables,
        }
    }

    /// The recursive function's names, as this language can have them.
    pub fn names(&self) -> &Signature {
        &self.functions[self.main]
    }

    /// `hanoi(3, A, C, B)`
    pub fn call(&self, call: &Call) -> String {
        let arguments: Vec<String> = call.arguments.iter().map(ToString::to_string).collect();
        match self.functions[call.function].name.as_str() {
            "" => self.title.clone(),
            name => format!("{name}({})", arguments.join(", ")),
        }
    }

    pub fn index_of(&self, id: LineId) -> Option<usize> {
        self.lines.iter().position(|line| line.id == Some(id))
    }

    /// The number of a statement's line, from 1.
    pub fn number_of(&self, id: LineId) -> usize {
        self.index_of(id).unwrap_or(self.focus.start) + 1
    }

    pub fn text(&self) -> String {
        self.lines
            .iter()
            .map(|line| format!("{}\n", line.text))
            .collect()
    }
}
