//! Splits source text into tokens. One lexer serves all five languages.
//!
//! It never fails. Text that a compiler would refuse still gives some tokens.

use std::ops::Range;

use crate::runner::{Language, LineNumber};

/// The symbols of more than one character, longest first.
const LONG_SYMBOLS: [&str; 24] = [
    "===", "!==", "...", "==", "!=", "<=", ">=", "&&", "||", "++", "--", "+=", "-=", "*=", "/=",
    "=>", "->", "::", "<<", ">>", "**", "//", ":=", "?.",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    /// A name or a keyword.
    Name,
    Number,
    /// A string or a character, with its quotes and any prefix.
    Text,
    Symbol,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Token {
    pub kind: TokenKind,
    /// Its bytes in the file's text.
    pub span: Range<usize>,
    pub line: LineNumber,
}

/// The tokens of a text, without its comments.
pub fn tokens(text: &str, language: Language) -> Vec<Token> {
    let mut found: Vec<Token> = Vec::new();
    let mut start = 0;
    let mut line: LineNumber = 1;
    while start < text.len() {
        let rest = &text[start..];
        let previous = found.last().map_or("(", |token| &text[token.span.clone()]);
        let (kind, length) = next(rest, previous, language);
        if let Some(kind) = kind {
            found.push(Token {
                kind,
                span: start..start + length,
                line,
            });
        }
        line += rest[..length].matches('\n').count() as LineNumber;
        start += length;
    }
    found
}

/// The kind and length of what a text begins with. Space and comments have no
/// kind.
fn next(rest: &str, previous: &str, language: Language) -> (Option<TokenKind>, usize) {
    let is_python = language == Language::Python;
    let first = rest.chars().next().unwrap_or(' ');
    if first.is_whitespace() {
        return (None, first.len_utf8());
    }
    if rest.starts_with(if is_python { "#" } else { "//" }) {
        return (None, rest.find('\n').unwrap_or(rest.len()));
    }
    if !is_python && rest.starts_with("/*") {
        return (None, rest[2..].find("*/").map_or(rest.len(), |end| end + 4));
    }
    // A slash where a value should be begins a regular expression.
    let is_pattern =
        language == Language::JavaScript && first == '/' && ["(", ",", "="].contains(&previous);
    if is_pattern || "\"'`".contains(first) {
        return (Some(TokenKind::Text), quoted_length(rest));
    }
    if first.is_ascii_digit() {
        let length = rest.find(|letter| !is_in_name(letter) && letter != '.');
        return (Some(TokenKind::Number), length.unwrap_or(rest.len()));
    }
    if is_in_name(first) {
        let length = rest
            .find(|letter| !is_in_name(letter))
            .unwrap_or(rest.len());
        let is_prefix = is_python
            && length <= 2
            && rest[..length]
                .chars()
                .all(|letter| "fFrRbBu".contains(letter));
        if is_prefix && rest[length..].starts_with(['"', '\'']) {
            return (
                Some(TokenKind::Text),
                length + quoted_length(&rest[length..]),
            );
        }
        return (Some(TokenKind::Name), length);
    }
    let symbol = LONG_SYMBOLS
        .iter()
        .find(|symbol| rest.starts_with(**symbol));
    (
        Some(TokenKind::Symbol),
        symbol.map_or(first.len_utf8(), |symbol| symbol.len()),
    )
}

pub fn is_in_name(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_' || letter == '$'
}

/// The length of the string that a text begins with. One that is not closed
/// ends with its line.
fn quoted_length(text: &str) -> usize {
    let is_triple = text.starts_with("\"\"\"") || text.starts_with("'''");
    let quote = &text[..if is_triple { 3 } else { 1 }];
    let may_span_lines = is_triple || quote == "`";
    let mut letters = text.char_indices().skip(quote.len());
    while let Some((at, letter)) = letters.next() {
        if letter == '\\' {
            letters.next();
        } else if text[at..].starts_with(quote) {
            return at + quote.len();
        } else if letter == '\n' && !may_span_lines {
            return at;
        }
    }
    text.len()
}

/// The tokens between the braces of an f-string or a template, placed in the
/// whole text.
pub fn embedded(text: &str, string: &Token, language: Language) -> Vec<Token> {
    let written = &text[string.span.clone()];
    if !written.starts_with(['f', 'F', '`']) {
        return Vec::new();
    }
    let mut found: Vec<Token> = Vec::new();
    for (brace, _) in written.match_indices('{') {
        let code = written[brace + 1..]
            .split(['{', '}'])
            .next()
            .unwrap_or_default();
        let offset = string.span.start + brace + 1;
        found.extend(tokens(code, language).into_iter().map(|token| Token {
            span: offset + token.span.start..offset + token.span.end,
            line: string.line,
            ..token
        }));
    }
    found
}
