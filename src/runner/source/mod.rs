//! A program's source text, read just far enough to edit it.
//!
//! [`Sources`] are the student's own files. Each [`SourceFile`] has its
//! [`Token`]s, its [`Statement`]s and its [`Function`]s. This reading may be
//! wrong, so it only ever suggests what to try. What is said of a program comes
//! from running it.
//!
//! A log and a recording number the lines straight through all the files,
//! beginning with the one that the program starts in. Such a number is called a
//! *program line*.

mod functions;
mod lexer;
mod statements;

use std::collections::BTreeSet;
use std::ops::{Range, RangeInclusive};
use std::path::PathBuf;

pub use functions::{DeclaredParameter, Function};
pub use lexer::{Token, TokenKind};
pub use statements::{Statement, StatementKind};

use super::{Language, LineNumber};

#[derive(Debug, Default)]
pub struct Sources {
    /// The file that the program starts in is the first.
    pub files: Vec<SourceFile>,
}

#[derive(Debug)]
pub struct SourceFile {
    /// Its path in the student's folder.
    pub name: PathBuf,
    pub language: Language,
    /// Each line ends in `\n`.
    pub text: String,
    pub tokens: Vec<Token>,
    pub statements: Vec<Statement>,
    pub functions: Vec<Function>,
    /// The program line that comes before its first line.
    pub lines_before: LineNumber,
    pub line_count: LineNumber,
}

/// A replacement of some bytes of one file's text.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Edit {
    /// The file's index among the [`Sources`].
    pub file: usize,
    pub span: Range<usize>,
    pub text: String,
}

impl Edit {
    pub fn overlaps(&self, other: &Edit) -> bool {
        self.file == other.file
            && self.span.start <= other.span.end
            && other.span.start <= self.span.end
    }
}

impl Sources {
    pub fn add(&mut self, name: PathBuf, language: Language, text: String) {
        // One line is kept free after each file. The call of `--call` is shown there.
        let lines_before = self
            .files
            .last()
            .map_or(0, |file| file.lines_before + file.line_count + 1);
        let tokens = lexer::tokens(&text, language);
        let mut file = SourceFile {
            name,
            language,
            statements: statements::statements(&text, &tokens, language),
            tokens,
            functions: Vec::new(),
            lines_before,
            line_count: text.lines().count() as LineNumber,
            text,
        };
        file.functions = file.find_functions();
        self.files.push(file);
    }

    /// The file that a program line is in, and the line's number there.
    pub fn locate(&self, line: LineNumber) -> Option<(&SourceFile, LineNumber)> {
        let file = self.files.iter().rfind(|file| file.lines_before < line)?;
        Some((file, line - file.lines_before))
    }

    pub fn functions(&self) -> impl Iterator<Item = (&SourceFile, &Function)> {
        self.files
            .iter()
            .flat_map(|file| file.functions.iter().map(move |function| (file, function)))
    }

    /// These functions, and all that their text calls, directly or not.
    pub fn called_from<'a>(
        &'a self,
        first: impl IntoIterator<Item = &'a str>,
    ) -> BTreeSet<&'a str> {
        let mut reached: BTreeSet<&str> = BTreeSet::new();
        let mut waiting: Vec<&str> = first.into_iter().collect();
        while let Some(name) = waiting.pop() {
            if reached.insert(name) {
                for (file, function) in self
                    .functions()
                    .filter(|(_, function)| function.name == name)
                {
                    waiting.extend(file.names_called(function));
                }
            }
        }
        reached
    }

    /// Whether a function's text calls itself, directly or not.
    pub fn is_recursive(&self, file: &SourceFile, function: &Function) -> bool {
        self.called_from(file.names_called(function))
            .contains(function.name.as_str())
    }

    /// The names of the functions that would set a recursion going.
    pub fn recursion_starters(&self) -> BTreeSet<&str> {
        let recursive = self
            .functions()
            .filter(|(file, function)| self.is_recursive(file, function));
        let recursive: BTreeSet<&str> = recursive
            .map(|(_, function)| function.name.as_str())
            .collect();
        let names = self.functions().map(|(_, function)| function.name.as_str());
        names
            .filter(|name| !self.called_from([*name]).is_disjoint(&recursive))
            .collect()
    }
}

impl SourceFile {
    /// A token's text. It is empty if there is no such token.
    pub fn word(&self, token: usize) -> &str {
        self.tokens
            .get(token)
            .map_or("", |token| self.text_of(token))
    }

    pub fn text_of(&self, token: &Token) -> &str {
        &self.text[token.span.clone()]
    }

    /// The bytes from the first of these tokens to the last.
    pub fn span(&self, tokens: &Range<usize>) -> Range<usize> {
        self.tokens[tokens.start].span.start..self.tokens[tokens.end - 1].span.end
    }

    /// The words of a statement.
    pub fn words(&self, statement: usize) -> impl Iterator<Item = &str> {
        self.statements[statement]
            .tokens
            .clone()
            .map(|token| self.word(token))
    }

    /// The program lines that a statement is on.
    pub fn lines_of(&self, statement: usize) -> RangeInclusive<LineNumber> {
        let tokens = &self.statements[statement].tokens;
        self.lines_before + self.tokens[tokens.start].line
            ..=self.lines_before + self.tokens[tokens.end - 1].line
    }

    /// The code inside a token that is an f-string or a template.
    pub fn embedded(&self, token: &Token) -> Vec<Token> {
        match token.kind {
            TokenKind::Text => lexer::embedded(&self.text, token, self.language),
            _ => Vec::new(),
        }
    }

    /// The bracket that closes this one.
    pub fn closing(&self, open: usize) -> Option<usize> {
        let mut depth = 0;
        (open..self.tokens.len()).find(|&index| {
            depth += bracket_step(self.word(index));
            depth == 0
        })
    }

    /// The tokens of each item between this bracket and its partner.
    pub fn items(&self, open: usize) -> Vec<Range<usize>> {
        let Some(close) = self.closing(open) else {
            return Vec::new();
        };
        let mut items: Vec<Range<usize>> = Vec::new();
        let mut start = open + 1;
        let mut depth = 0;
        for index in open + 1..=close {
            if index == close || (depth == 0 && self.word(index) == ",") {
                items.extend((start < index).then_some(start..index));
                start = index + 1;
            }
            depth += bracket_step(self.word(index));
        }
        items
    }

    /// The statements in the block of a header, without its braces.
    pub fn block_of(&self, header: usize) -> Range<usize> {
        let has_brace = self
            .statements
            .get(header + 1)
            .is_some_and(|next| next.kind == StatementKind::Open);
        let first = header + 1 + usize::from(has_brace);
        let inside = self.statements[first..]
            .iter()
            .take_while(|inner| inner.depth > self.statements[header].depth);
        first..first + inside.count()
    }

    /// The header of the block that a statement is in.
    pub fn enclosing(&self, statement: usize) -> Option<usize> {
        let is_outer = |other: &Statement| {
            other.depth < self.statements[statement].depth && other.kind == StatementKind::Header
        };
        self.statements[..statement].iter().rposition(is_outer)
    }

    /// The innermost function that a statement is in.
    pub fn function_around(&self, statement: usize) -> Option<&Function> {
        self.functions
            .iter()
            .rfind(|function| function.body.contains(&statement))
    }

    /// The name token of each call in a statement.
    pub fn calls_in(&self, statement: usize) -> impl Iterator<Item = usize> {
        let is_call = |&index: &usize| {
            let is_definition = ["def", "function"].contains(&self.word(index.wrapping_sub(1)));
            self.tokens[index].kind == TokenKind::Name
                && self.word(index + 1) == "("
                && !is_definition
        };
        self.statements[statement].tokens.clone().filter(is_call)
    }

    /// The name token of the call that is all of a statement, such as
    /// `self.solve(n)`.
    pub fn bare_call(&self, statement: usize) -> Option<usize> {
        let tokens = &self.statements[statement].tokens;
        let name = self.calls_in(statement).next()?;
        let is_receiver = |token: usize| {
            (token - tokens.start).is_multiple_of(2) || [".", "->"].contains(&self.word(token))
        };
        let end = tokens.end - usize::from(self.word(tokens.end - 1) == ";");
        let is_whole =
            (tokens.start..=name).all(is_receiver) && self.closing(name + 1) == Some(end - 1);
        (is_whole && self.statements[statement].kind == StatementKind::Simple).then_some(name)
    }

    pub fn names_called(&self, function: &Function) -> impl Iterator<Item = &str> {
        function
            .body
            .clone()
            .flat_map(|statement| self.calls_in(statement))
            .map(|name| self.word(name))
    }

    /// The text with edits made. They must all be of this file, and must not
    /// overlap.
    pub fn edited<'a>(&self, edits: impl IntoIterator<Item = &'a Edit>) -> String {
        let mut edits: Vec<&Edit> = edits.into_iter().collect();
        edits.sort_by_key(|edit| (edit.span.start, edit.span.end));
        let mut text = String::new();
        let mut kept_from = 0;
        for edit in edits {
            text += &self.text[kept_from..edit.span.start.max(kept_from)];
            text += &edit.text;
            kept_from = edit.span.end.max(kept_from);
        }
        text + &self.text[kept_from..]
    }
}

/// How a token changes the number of open brackets.
pub fn bracket_step(word: &str) -> i32 {
    match word {
        "(" | "[" | "{" => 1,
        ")" | "]" | "}" => -1,
        _ => 0,
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn read(language: Language, text: &str) -> Sources {
        let mut sources = Sources::default();
        sources.add(PathBuf::new(), language, text.to_owned());
        sources
    }

    #[test]
    fn functions_are_found_in_every_spelling() {
        for (language, text, expected) in [
            (
                Language::Python,
                "class K:\n  def f(self, n: int, to='C'): # g(x)\n    f(n)\nf(1)\n",
                "K f n to",
            ),
            (
                Language::JavaScript,
                "const f = (n, to) => n && f(n - 1)\nf(1)\n",
                " f n to",
            ),
            (
                Language::JavaScript,
                "let o = { f(n) { this.f(/\\(/) } };\n",
                " f n",
            ),
            (
                Language::Java,
                "class K { @A(\"}\") static int[] f(int[] n) throws E { return f(n); } }\n",
                "K f n",
            ),
            (
                Language::C,
                "#include <a.h>\nint f(int n);\nint f(int n, char *to)\n{ if (n) f(0, \"{\"); }\n",
                " f n to",
            ),
            (
                Language::Cpp,
                "void K::f(vector<int> &n, int to[3]) const { f(n, {1}); }\n",
                "K f n to",
            ),
        ] {
            let sources = read(language, text);
            let found: Vec<String> = sources
                .functions()
                .map(|(file, function)| {
                    assert!(sources.is_recursive(file, function), "{text}");
                    let names: Vec<&str> = function
                        .parameters
                        .iter()
                        .map(|parameter| parameter.name.as_str())
                        .collect();
                    format!(
                        "{} {} {}",
                        function.class.clone().unwrap_or_default(),
                        function.name,
                        names.join(" ")
                    )
                })
                .collect();
            assert_eq!(found, [expected]);
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn every_token_of_any_text_is_in_one_statement(text in "([(){}\\[\\];:,=#/*'\"`\\\\\n 원]|if|else|def|f|=>){0,60}") {
            for language in [Language::Python, Language::JavaScript, Language::C] {
                let sources = read(language, &text);
                let file = &sources.files[0];
                let covered = file.statements.iter().flat_map(|statement| statement.tokens.clone());
                prop_assert!(covered.eq(0..file.tokens.len()));
            }
        }
    }
}
