//! A program's source text, parsed by tree-sitter.
//!
//! [`Sources`] are the student's own files. Each [`SourceFile`] has its
//! [`Token`]s, its [`Statement`]s and its [`Function`]s. The text suggests what
//! to try. What is said of a program comes from running it.
//!
//! A log and a recording number the lines straight through all the files,
//! beginning with the one that the program starts in. Such a number is called a
//! *program line*.

mod expression;
mod functions;
mod language;
mod outline;

use std::collections::{BTreeSet, HashMap};
use std::ops::{Range, RangeInclusive};
use std::path::PathBuf;

pub use expression::{first_syntax_error, outer_call};
pub use functions::{Class, DeclaredParameter, Function};
pub use language::Language;
use outline::Brackets;
pub use outline::{Statement, StatementKind, Token, TokenKind};

use crate::i18n::quotable;

/// A line's number, from 1.
pub type LineNumber = u32;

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
    /// The tokens of each whole statement at the top level, with all its blocks.
    pub top_level: Vec<Range<usize>>,
    pub functions: Vec<Function>,
    pub classes: Vec<Class>,
    embedded: Vec<Token>,
    brackets: HashMap<usize, Brackets>,
    calls: BTreeSet<usize>,
    /// The program line that comes before its first line.
    pub lines_before: LineNumber,
    pub line_count: LineNumber,
}

/// A line of one of the student's files.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SourceLine {
    /// The file's path in the student's folder, unless it is the one that the
    /// program starts in.
    pub other_file: Option<PathBuf>,
    pub number: LineNumber,
}

impl SourceLine {
    pub fn of(sources: &Sources, program_line: LineNumber) -> Option<SourceLine> {
        let (file, number) = sources.locate(program_line)?;
        let other_file = (file.lines_before > 0).then(|| file.name.clone());
        (number <= file.line_count).then_some(SourceLine { other_file, number })
    }

    /// Its number, with its file's name if that is needed.
    pub fn shown(&self) -> String {
        match &self.other_file {
            Some(file) => format!("{} ({})", self.number, quotable(&file.to_string_lossy())),
            None => self.number.to_string(),
        }
    }

    /// Puts the file's name before a sentence about this line, if that is needed.
    pub fn in_its_file(&self, sentence: String) -> String {
        match &self.other_file {
            Some(file) => format!("{}: {sentence}", quotable(&file.to_string_lossy())),
            None => sentence,
        }
    }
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
        let tree = language.parse(&text);
        let outline = outline::outline(&text, &tree);
        let mut file = SourceFile {
            name,
            language,
            tokens: outline.tokens,
            statements: outline.statements,
            top_level: outline.top_level,
            functions: Vec::new(),
            classes: Vec::new(),
            embedded: outline.embedded,
            brackets: outline.brackets,
            calls: outline.calls,
            lines_before,
            line_count: text.lines().count() as LineNumber,
            text,
        };
        file.find_definitions(&tree);
        self.files.push(file);
    }

    /// The file that a program line is in, and the line's number there.
    pub fn locate(&self, line: LineNumber) -> Option<(&SourceFile, LineNumber)> {
        let file = self.files.iter().rfind(|file| file.lines_before < line)?;
        Some((file, line - file.lines_before))
    }

    /// The tokens of a program line, with the code inside its f-strings.
    pub fn words_on(&self, line: LineNumber) -> Vec<&str> {
        let Some((file, line)) = self.locate(line) else {
            return Vec::new();
        };
        let on_line = [&file.tokens, &file.embedded]
            .into_iter()
            .flat_map(|tokens| {
                let first = tokens.partition_point(|token| token.line < line);
                tokens[first..]
                    .iter()
                    .take_while(|token| token.line == line)
            });
        on_line.map(|token| file.text_of(token)).collect()
    }

    /// The innermost function that a program line is in.
    pub fn function_at(&self, line: LineNumber) -> Option<(&SourceFile, &Function)> {
        let (file, _) = self.locate(line)?;
        let has_line = |function: &&Function| file.lines_of_function(function).contains(&line);
        Some((file, file.functions.iter().rfind(has_line)?))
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

    pub fn has_main(&self) -> bool {
        self.functions()
            .any(|(_, function)| function.name == "main")
    }

    /// The names of the recursive functions, and of all that they call. A menu
    /// that calls itself has no parameters, and is not one of them.
    pub fn recursion_and_helpers(&self) -> BTreeSet<&str> {
        let recursive = self
            .functions()
            .filter(|(file, function)| self.is_recursive(file, function));
        let with_parameters = recursive
            .filter(|(_, function)| !function.parameters.is_empty() && function.name != "main");
        self.called_from(with_parameters.map(|(_, function)| function.name.as_str()))
    }

    pub fn is_in_recursion(&self, line: LineNumber) -> bool {
        let function = self.function_at(line);
        function.is_some_and(|(_, function)| {
            self.recursion_and_helpers()
                .contains(function.name.as_str())
        })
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

    /// The program lines from a function's head to its closing brace.
    pub fn lines_of_function(&self, function: &Function) -> RangeInclusive<LineNumber> {
        let is_brace = |statement: &Statement| statement.kind == StatementKind::Close;
        let has_brace = !function.body.contains(&function.header)
            && self.language != Language::Python
            && self.statements.get(function.body.end).is_some_and(is_brace);
        let last = (function.body.end + usize::from(has_brace)).saturating_sub(1);
        *self.lines_of(function.header).start()..=*self.lines_of(last.max(function.header)).end()
    }

    /// The code inside a token that is an f-string or a template.
    pub fn embedded(&self, string: &Token) -> impl Iterator<Item = &Token> {
        self.embedded
            .iter()
            .filter(|token| string.span.contains(&token.span.start))
    }

    pub fn embedded_words(&self) -> impl Iterator<Item = &str> {
        self.embedded.iter().map(|token| self.text_of(token))
    }

    /// The bracket that closes this one.
    pub fn closing(&self, open: usize) -> Option<usize> {
        Some(self.brackets.get(&open)?.close)
    }

    /// The tokens of each item between this bracket and its partner.
    pub fn items(&self, open: usize) -> &[Range<usize>] {
        self.brackets
            .get(&open)
            .map_or(&[], |brackets| &brackets.items)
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

    /// The innermost function that a statement is in.
    pub fn function_around(&self, statement: usize) -> Option<&Function> {
        self.functions
            .iter()
            .rfind(|function| function.body.contains(&statement))
    }

    /// The name token of each call in a statement.
    pub fn calls_in(&self, statement: usize) -> impl Iterator<Item = usize> {
        self.calls
            .range(self.statements[statement].tokens.clone())
            .copied()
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
            (
                Language::Python,
                "f = lambda n, to=1: n and f(n - 1)\n",
                " f n to",
            ),
            (
                Language::C,
                "int f(n, to) int n; char to;\n{ return f(n, to); }\n",
                " f n to",
            ),
            (Language::C, "f(int n) { f(n); }\n", " f n"),
            (
                Language::Cpp,
                "function<void(int, char)> f = [&](int n, char to) { f(n, to); };\n",
                " f n to",
            ),
            (
                Language::Java,
                "class K { void f(Map<K, List<V>> pegs, int n) { f(new HashMap<K, V>(), n); } }\n",
                "K f pegs n",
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

    #[test]
    fn statements_have_the_depth_of_their_blocks() {
        let c = "void f() { if (a) g(); else if (b); else { h(); } }";
        let python = "def f():\n  if a: g()\n  elif b:\n    # why\n    pass\n  h()\n";
        for (language, text, expected) in [
            (
                Language::C,
                c,
                "0void 0{ 1if 2g 1else 1if 2; 1else 1{ 2h 1} 0}",
            ),
            (
                Language::Java,
                c,
                "0void 0{ 1if 2g 1else 1if 2; 1else 1{ 2h 1} 0}",
            ),
            (Language::Python, python, "0def 1if 2g 1elif 2pass 1h"),
        ] {
            let sources = read(language, text);
            let file = &sources.files[0];
            let first_word =
                |one: &Statement| format!("{}{}", one.depth, file.word(one.tokens.start));
            assert_eq!(
                file.statements
                    .iter()
                    .map(first_word)
                    .collect::<Vec<_>>()
                    .join(" "),
                expected
            );
        }
    }

    #[test]
    fn very_deep_nesting_does_not_overflow_the_stack() {
        let sources = read(
            Language::JavaScript,
            &format!("x = {}{}", "[".repeat(50_000), "]".repeat(50_000)),
        );
        assert_eq!(sources.files[0].tokens.len(), 100_002);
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
