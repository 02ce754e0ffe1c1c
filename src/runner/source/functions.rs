//! Finds the functions that a file defines.

use std::ops::Range;

use super::{SourceFile, StatementKind, TokenKind};
use crate::runner::Language;

/// Words that stand before a bracket without being a function's name.
const KEYWORDS: [&str; 12] = [
    "if",
    "elif",
    "for",
    "while",
    "switch",
    "catch",
    "try",
    "with",
    "except",
    "synchronized",
    "function",
    "async",
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Function {
    pub name: String,
    /// Without Python's `self`.
    pub parameters: Vec<DeclaredParameter>,
    /// The index of its first statement, and those of the statements inside it.
    pub header: usize,
    pub body: Range<usize>,
    /// The class that it is a method of.
    pub class: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DeclaredParameter {
    pub name: String,
    /// Its type as it is written, without spaces. Empty if it has none.
    pub kind: String,
    pub has_default: bool,
}

impl SourceFile {
    pub(super) fn find_functions(&self) -> Vec<Function> {
        (0..self.statements.len())
            .filter_map(|index| self.function_at(index))
            .collect()
    }

    fn function_at(&self, header: usize) -> Option<Function> {
        let tokens = self.statements[header].tokens.clone();
        let is_header = self.statements[header].kind == StatementKind::Header;
        // Java's annotations have brackets too.
        let open = tokens
            .clone()
            .find(|&index| self.word(index) == "(" && self.word(index.wrapping_sub(2)) != "@")?;
        let close = self.closing(open).filter(|close| tokens.contains(close))?;
        let is_function = if self.language == Language::Python {
            self.word(open.wrapping_sub(2)) == "def"
        } else {
            is_header || self.word(close + 1) == "=>"
        };
        if !is_function
            || (tokens.start..open).any(|index| ["new", "record"].contains(&self.word(index)))
        {
            return None;
        }
        let is_name = |&index: &usize| {
            self.tokens[index].kind == TokenKind::Name && !KEYWORDS.contains(&self.word(index))
        };
        // A function with no name of its own has that of the variable or field that it
        // is put in.
        let holder = || {
            (tokens.start + 1..open)
                .rfind(|&index| ["=", ":"].contains(&self.word(index)))
                .map(|sign| sign - 1)
        };
        let own = (open > tokens.start).then(|| open - 1);
        let name = own.filter(is_name).or_else(holder).filter(is_name)?;
        let parameters = self
            .items(open)
            .into_iter()
            .filter_map(|item| self.parameter(item));
        Some(Function {
            name: self.word(name).to_owned(),
            parameters: parameters.collect(),
            header,
            body: if is_header {
                self.block_of(header)
            } else {
                header..header + 1
            },
            class: self.class_of(header, name),
        })
    }

    fn parameter(&self, tokens: Range<usize>) -> Option<DeclaredParameter> {
        let default = tokens.clone().find(|&index| self.word(index) == "=");
        let declared = tokens.start..default.unwrap_or(tokens.end);
        let mut names = declared
            .clone()
            .take_while(|&index| self.word(index) != "[" || self.language == Language::Java)
            .filter(|&index| self.tokens[index].kind == TokenKind::Name);
        let name = if self.language.is_script() {
            names.next()
        } else {
            names.last()
        }?;
        let kind = declared
            .filter(|&index| index != name && self.word(index) != ":")
            .map(|index| self.word(index));
        let parameter = DeclaredParameter {
            name: self.word(name).to_owned(),
            kind: kind.collect(),
            has_default: default.is_some(),
        };
        (!["self", "cls", "void"].contains(&self.word(name))).then_some(parameter)
    }

    fn class_of(&self, header: usize, name: usize) -> Option<String> {
        if self.word(name.wrapping_sub(1)) == "::" {
            return Some(self.word(name.wrapping_sub(2)).to_owned());
        }
        self.class_named_by(self.enclosing(header)?)
            .map(str::to_owned)
    }

    /// The class that a header declares, if it declares one.
    pub fn class_named_by(&self, header: usize) -> Option<&str> {
        let mut tokens = self.statements[header]
            .tokens
            .clone()
            .take_while(|&index| self.word(index) != "(");
        let keyword = tokens
            .find(|&index| ["class", "struct", "interface", "enum"].contains(&self.word(index)))?;
        Some(self.word(keyword + 1))
    }
}
