//! Groups a file's tokens into statements. They form a flat list, in which
//! depth shows the nesting.

use std::ops::Range;

use super::{Token, TokenKind};
use crate::runner::Language;

const PYTHON_HEADERS: [&str; 12] = [
    "if", "elif", "else", "for", "while", "def", "class", "try", "except", "finally", "with",
    "async",
];
/// The keywords whose header ends with the bracket after them.
const CONDITIONS: [&str; 3] = ["if", "for", "while"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StatementKind {
    Simple,
    /// What a block or a single statement depends on: `if (n == 0)`, `else`, or
    /// a function's head.
    Header,
    /// The braces of a block.
    Open,
    Close,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Statement {
    pub kind: StatementKind,
    /// The indices of its tokens. There is at least one.
    pub tokens: Range<usize>,
    /// It is larger inside a block than at the block's header and braces.
    pub depth: usize,
}

pub fn statements(text: &str, tokens: &[Token], language: Language) -> Vec<Statement> {
    let mut splitter = Splitter {
        text,
        tokens,
        found: Vec::new(),
        start: 0,
        depth: 0,
    };
    if language == Language::Python {
        splitter.split_by_lines();
    } else {
        splitter.split_by_braces(language);
    }
    splitter.end(tokens.len(), StatementKind::Simple);
    splitter.found
}

struct Splitter<'a> {
    text: &'a str,
    tokens: &'a [Token],
    found: Vec<Statement>,
    /// The first token of the statement that is being read.
    start: usize,
    depth: usize,
}

impl<'a> Splitter<'a> {
    fn word(&self, index: usize) -> &'a str {
        self.tokens
            .get(index)
            .map_or("", |token| &self.text[token.span.clone()])
    }

    /// Ends the statement that is being read, before this token.
    fn end(&mut self, before: usize, kind: StatementKind) {
        if self.start < before {
            self.found.push(Statement {
                kind,
                tokens: self.start..before,
                depth: self.depth,
            });
            self.start = before;
        }
    }

    fn begins_line(&self, index: usize) -> bool {
        let gap = |previous: usize| {
            &self.text[self.tokens[previous].span.end..self.tokens[index].span.start]
        };
        index
            .checked_sub(1)
            .is_none_or(|previous| gap(previous).contains('\n') && self.word(previous) != "\\")
    }

    fn split_by_lines(&mut self) {
        let mut brackets: usize = 0;
        for index in 0..self.tokens.len() {
            if brackets == 0 && self.begins_line(index) {
                self.end(index, StatementKind::Simple);
                let before = &self.text[..self.tokens[index].span.start];
                self.depth = before.len() - before.rfind('\n').map_or(0, |end| end + 1);
            }
            match self.word(index) {
                "(" | "[" | "{" => brackets += 1,
                ")" | "]" | "}" => brackets = brackets.saturating_sub(1),
                ";" => self.end(index + 1, StatementKind::Simple),
                ":" if brackets == 0 && PYTHON_HEADERS.contains(&self.word(self.start)) => {
                    self.end(index + 1, StatementKind::Header);
                    // What follows on the same line is inside it.
                    self.depth += 1;
                }
                _ => {}
            }
        }
    }

    fn split_by_braces(&mut self, language: Language) {
        let mut brackets: usize = 0;
        // A block may be inside brackets, as a callback is. This has their number at
        // each open block.
        let mut outer_brackets: Vec<usize> = Vec::new();
        let mut open_literals: Vec<usize> = Vec::new();
        for index in 0..self.tokens.len() {
            if self.ends_without_semicolon(index, brackets, language) {
                self.end(index, StatementKind::Simple);
            }
            match self.word(index) {
                "{" if self.opens_block(index, brackets) => {
                    self.end(index, StatementKind::Header);
                    self.end(index + 1, StatementKind::Open);
                    outer_brackets.push(std::mem::take(&mut brackets));
                    self.depth += 1;
                }
                "{" => {
                    open_literals.push(self.depth);
                    brackets += 1;
                }
                "}" if open_literals.pop_if(|depth| *depth == self.depth).is_some() => {
                    brackets = brackets.saturating_sub(1);
                }
                "}" => {
                    self.end(index, StatementKind::Simple);
                    self.depth = self.depth.saturating_sub(1);
                    self.end(index + 1, StatementKind::Close);
                    brackets = outer_brackets.pop().unwrap_or(0);
                }
                "(" | "[" => brackets += 1,
                ")" | "]" => {
                    brackets = brackets.saturating_sub(1);
                    if brackets == 0 && CONDITIONS.contains(&self.word(self.start)) {
                        self.end(index + 1, StatementKind::Header);
                    }
                }
                "else" => {
                    self.end(index, StatementKind::Simple);
                    self.end(index + 1, StatementKind::Header);
                }
                ";" if brackets == 0 => self.end(index + 1, StatementKind::Simple),
                _ => {}
            }
        }
    }

    /// Whether a statement ends before this token, as a line of C's
    /// preprocessor or of JavaScript may.
    fn ends_without_semicolon(&self, index: usize, brackets: usize, language: Language) -> bool {
        if index == self.start || !self.begins_line(index) {
            return false;
        }
        if language != Language::JavaScript {
            return self.word(self.start) == "#";
        }
        let could_end = self.tokens[index - 1].kind != TokenKind::Symbol
            || [")", "]", "}", "++", "--"].contains(&self.word(index - 1));
        brackets == 0 && could_end && self.tokens[index].kind == TokenKind::Name
    }

    /// Whether this brace opens a block of statements, and not a list or an
    /// object.
    fn opens_block(&self, index: usize, brackets: usize) -> bool {
        if index == self.start {
            return brackets == 0;
        }
        let has = |word: &str| (self.start..index).any(|earlier| self.word(earlier) == word);
        match self.word(index - 1) {
            ")" | "=>" | "->" => true,
            "import" | "export" | "let" | "var" => false,
            "const" => has(")"),
            ":" => has("case") || has("default"),
            ">" => has("class") || has("interface"),
            _ => {
                let is_value =
                    brackets > 0 || has("return") || (has("=") && !has("class") && !has("("));
                self.tokens[index - 1].kind == TokenKind::Name && !is_value
            }
        }
    }
}
