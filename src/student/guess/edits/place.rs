//! One statement of a program, and the ways to edit it.

use std::ops::Range;

use super::candidates::{Candidate, Likelihood};
use super::clues::Clues;
use crate::i18n::Translated;
use crate::student::guess::parameters::{ParameterUse, uses};
use crate::student::lab::{Change, MistakeKind};
use crate::student::syntax::{
    Edit, Function, Language, LineNumber, SourceFile, Sources, StatementKind, Token, TokenKind,
};

#[derive(Clone, Copy)]
pub struct Place<'a> {
    pub sources: &'a Sources,
    pub clues: &'a Clues,
    pub file_index: usize,
    pub file: &'a SourceFile,
    pub statement: usize,
    /// It is in a recursive function, or in one that such a function calls.
    pub is_in_recursion: bool,
}

impl<'a> Place<'a> {
    pub fn at(self, statement: usize) -> Place<'a> {
        Place { statement, ..self }
    }

    pub fn tokens(self) -> Range<usize> {
        self.file.statements[self.statement].tokens.clone()
    }

    pub fn span(self) -> Range<usize> {
        self.file.span(&self.tokens())
    }

    pub fn text(self) -> &'a str {
        &self.file.text[self.span()]
    }

    pub fn text_of(self, tokens: &Range<usize>) -> &'a str {
        &self.file.text[self.file.span(tokens)]
    }

    pub fn line(self) -> LineNumber {
        *self.file.lines_of(self.statement).start()
    }

    pub fn first_word(self) -> &'a str {
        self.file.word(self.tokens().start)
    }

    pub fn kind(self) -> StatementKind {
        self.file.statements[self.statement].kind
    }

    pub fn is_simple(self) -> bool {
        self.kind() == StatementKind::Simple
    }

    pub fn is_test(self) -> bool {
        self.kind() == StatementKind::Header && ["if", "elif", "while"].contains(&self.first_word())
    }

    /// Under the puzzle's rules, only the recursion's statements are moved or taken out.
    pub fn may_be_rearranged(self) -> bool {
        self.is_in_recursion || self.clues.has_own_case
    }

    pub fn is_python(self) -> bool {
        self.file.language == Language::Python
    }

    pub fn next(self) -> Option<Place<'a>> {
        (self.statement + 1 < self.file.statements.len()).then(|| self.at(self.statement + 1))
    }

    pub fn previous(self) -> Option<Place<'a>> {
        Some(self.at(self.statement.checked_sub(1)?))
    }

    /// The function that it is in, or is the header of.
    pub fn function(self) -> Option<&'a Function> {
        let own = self
            .file
            .functions
            .iter()
            .find(|function| function.header == self.statement);
        own.or(self.file.function_around(self.statement))
    }

    pub fn is_function_header(self) -> bool {
        !self.is_simple()
            && self
                .function()
                .is_some_and(|function| function.header == self.statement)
    }

    /// The statements of its function or, outside one, those of the file.
    pub fn scope(self) -> impl Iterator<Item = Place<'a>> + Clone {
        let statements = self
            .function()
            .map_or(0..self.file.statements.len(), |function| {
                function.body.clone()
            });
        statements
            .map(move |statement| self.at(statement))
            .filter(move |other| other.function() == self.function())
    }

    /// The names of its function's parameters that have some use.
    pub fn parameters(self, is_wanted: fn(ParameterUse) -> bool) -> Vec<&'a str> {
        let Some(function) = self.function() else {
            return Vec::new();
        };
        let used = function.parameters.iter().zip(uses(self.file, function));
        used.filter(|&(_, used)| is_wanted(used))
            .map(|(parameter, _)| parameter.name.as_str())
            .collect()
    }

    pub fn count_name(self) -> Option<&'a str> {
        self.parameters(|used| used == ParameterUse::Count).pop()
    }

    pub fn peg_names(self) -> Vec<&'a str> {
        self.parameters(|used| matches!(used, ParameterUse::Peg(_)))
    }

    /// Its tokens, with those inside f-strings and templates.
    pub fn all_tokens(self) -> Vec<Token> {
        let tokens = self.file.tokens[self.tokens()].iter();
        tokens
            .flat_map(|token| [token].into_iter().chain(self.file.embedded(token)))
            .cloned()
            .collect()
    }

    pub fn has_text(self, tokens: &Range<usize>) -> bool {
        self.file.tokens[tokens.clone()]
            .iter()
            .any(|token| token.kind == TokenKind::Text)
    }

    /// Whether a name is that of a function or an object, and not a value.
    pub fn is_called(self, name: &Token) -> bool {
        let (before, after) = (
            self.file.text[..name.span.start].trim_end(),
            self.file.text[name.span.end..].trim_start(),
        );
        after.starts_with(['(', '.', '[', ':']) || before.ends_with(['.', ':'])
    }

    /// If this is a test, the simple statements that depend on it, unless they recurse.
    pub fn base_block(self) -> Vec<Place<'a>> {
        if !self.is_test() {
            return Vec::new();
        }
        let mut block: Vec<Place<'a>> = self
            .file
            .block_of(self.statement)
            .map(|statement| self.at(statement))
            .collect();
        let is_base = block.iter().all(|place| !place.calls_recursion());
        block.retain(|place| is_base && place.is_simple());
        block
    }

    /// What ends a statement in its function.
    pub fn semicolon(self) -> &'static str {
        if !self.is_python() && self.scope().any(|other| other.text().ends_with(';')) {
            ";"
        } else {
            ""
        }
    }

    /// Whether it names two pegs and does not recurse, as a statement that
    /// makes a move does.
    pub fn looks_like_a_move(self) -> bool {
        let tokens = self.all_tokens();
        let is_named = |name: &&str| tokens.iter().any(|token| self.file.text_of(token) == *name);
        self.is_simple()
            && !self.calls_recursion()
            && self.peg_names().into_iter().filter(is_named).count() >= 2
    }

    /// The simple statements that follow it without a break, at its own depth.
    pub fn following(self) -> Vec<Place<'a>> {
        let depth = self.file.statements[self.statement].depth;
        let later = std::iter::successors(self.next(), |place| place.next());
        later
            .take_while(|place| {
                place.is_simple() && self.file.statements[place.statement].depth == depth
            })
            .collect()
    }

    /// The bytes of its line that come before it.
    pub fn before_on_line(self) -> Range<usize> {
        let start = self.span().start;
        self.file.text[..start].rfind('\n').map_or(0, |end| end + 1)..start
    }

    pub fn begins_line(self) -> bool {
        self.file.text[self.before_on_line()].trim().is_empty()
    }

    /// The space that its line begins with.
    pub fn indentation(self) -> &'a str {
        let before = &self.file.text[self.before_on_line()];
        &before[..before.len() - before.trim_start().len()]
    }

    /// The end of its last line, after any comment.
    pub fn line_end(self) -> usize {
        let end = self.span().end;
        self.file.text[end..]
            .find('\n')
            .map_or(self.file.text.len(), |length| end + length)
    }

    pub fn edit(self, span: Range<usize>, text: impl Into<String>) -> Edit {
        Edit {
            file: self.file_index,
            span,
            text: text.into(),
        }
    }

    pub fn replace_token(self, token: usize, text: impl Into<String>) -> Edit {
        self.edit(self.file.tokens[token].span.clone(), text)
    }

    pub fn surround(self, span: Range<usize>, before: &str, after: &str) -> Vec<Edit> {
        vec![
            self.edit(span.start..span.start, before),
            self.edit(span.end..span.end, after),
        ]
    }

    /// It is all that an `if` or an `else` without braces does.
    pub fn lacks_braces(self) -> bool {
        !self.is_python()
            && self
                .previous()
                .is_some_and(|previous| previous.kind() == StatementKind::Header)
    }

    /// Puts a new statement before it, in the same block.
    pub fn insert_before(self, statement: &str) -> Vec<Edit> {
        let span = self.span();
        let text = match (self.lacks_braces(), self.begins_line()) {
            (true, _) => return self.surround(span, &format!("{{ {statement} "), " }"),
            (_, true) => format!("{statement}\n{}", self.indentation()),
            (_, false) => format!("{}; ", statement.trim_end_matches(';')),
        };
        vec![self.edit(span.start..span.start, text)]
    }

    /// Puts a new statement after it, in the same block.
    pub fn insert_after(self, statement: &str) -> Vec<Edit> {
        let span = self.span();
        let ends_line = self.next().is_none_or(Place::begins_line);
        if self.lacks_braces() {
            self.surround(span, "{ ", &format!(" {statement} }}"))
        } else if self.begins_line() && ends_line {
            vec![self.edit(
                self.line_end()..self.line_end(),
                format!("\n{}{statement}", self.indentation()),
            )]
        } else {
            let separator = if self.text().ends_with(';') {
                " "
            } else {
                "; "
            };
            vec![self.edit(span.end..span.end, format!("{separator}{statement}"))]
        }
    }

    pub fn candidate(
        self,
        likelihood: Likelihood,
        reason: Translated,
        edits: Vec<Edit>,
    ) -> Candidate {
        let mistake = match likelihood {
            Likelihood::Slip => MistakeKind::Slip,
            _ if !self.calls_recursion() => MistakeKind::Other,
            _ if self.is_in_recursion => MistakeKind::CallArguments,
            _ => MistakeKind::OuterCall,
        };
        let line = self.line();
        Candidate {
            changes: vec![Change {
                edits,
                line,
                reason,
                mistake,
            }],
            rank: likelihood as u32,
        }
    }

    /// Edits of text that is hardly ever meant, each with its reason.
    pub fn slips(self, found: impl IntoIterator<Item = (Translated, Vec<Edit>)>) -> Vec<Candidate> {
        found
            .into_iter()
            .map(|(reason, edits)| self.candidate(Likelihood::Slip, reason, edits))
            .collect()
    }
}
