//! Flattens a syntax tree into tokens and statements.
//!
//! The five grammars name their nodes differently. An edit is written once for
//! all of them, against this flat form.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

use tree_sitter::{Node, Tree};

use super::LineNumber;

const BLOCKS: [&str; 12] = [
    "block",
    "compound_statement",
    "statement_block",
    "class_body",
    "constructor_body",
    "enum_body",
    "interface_body",
    "field_declaration_list",
    "declaration_list",
    "switch_block",
    "switch_body",
    "enum_body_declarations",
];
/// Other nodes whose children are statements, one after another.
const SEQUENCES: [&str; 10] = [
    "case_statement",
    "switch_case",
    "switch_default",
    "switch_block_statement_group",
    "labeled_statement",
    "decorated_definition",
    "preproc_if",
    "preproc_ifdef",
    "preproc_else",
    "preproc_elif",
];
const TEXTS: [&str; 8] = [
    "string",
    "template_string",
    "regex",
    "string_literal",
    "raw_string_literal",
    "char_literal",
    "character_literal",
    "system_lib_string",
];
const CALLS: [&str; 5] = [
    "call",
    "call_expression",
    "method_invocation",
    "new_expression",
    "object_creation_expression",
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

/// The tokens of each item between a pair of brackets, and the closing one.
#[derive(Debug, Default)]
pub struct Brackets {
    pub items: Vec<Range<usize>>,
    pub close: usize,
}

#[derive(Debug, Default)]
pub struct Outline {
    pub tokens: Vec<Token>,
    /// The code inside f-strings and templates.
    pub embedded: Vec<Token>,
    pub statements: Vec<Statement>,
    /// The tokens of each whole statement at the file's top level, with all its blocks.
    pub top_level: Vec<Range<usize>>,
    /// By the opening token.
    pub brackets: HashMap<usize, Brackets>,
    /// The token that names the function of each call.
    pub calls: BTreeSet<usize>,
}

/// A node that the walk is inside.
struct Open<'t> {
    node: Node<'t>,
    first_token: usize,
    /// It made the statements deeper, with no braces to say so.
    indents: bool,
    ends_statement: bool,
    /// Its own opening bracket, and the first token of the item that is being read.
    list: Option<(usize, usize)>,
}

struct Flattener<'t> {
    text: &'t str,
    outline: Outline,
    open: Vec<Open<'t>>,
    /// The first token of the statement that is being read.
    start: usize,
    depth: usize,
}

pub fn outline(text: &str, tree: &Tree) -> Outline {
    let mut flattener = Flattener {
        text,
        outline: Outline::default(),
        open: Vec::new(),
        start: 0,
        depth: 0,
    };
    // A student's file may nest deeply enough to overflow our stack, so this does not recurse.
    let mut cursor = tree.walk();
    loop {
        if flattener.enter(cursor.node(), cursor.field_name()) && cursor.goto_first_child() {
            continue;
        }
        flattener.leave();
        while !cursor.goto_next_sibling() {
            if !cursor.goto_parent() {
                flattener.end(StatementKind::Simple);
                return flattener.outline;
            }
            flattener.leave();
        }
    }
}

/// A node and all that is inside it, in the order of the text.
pub fn descendants(node: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    let mut cursor = node.walk();
    (0..node.descendant_count()).map(move |index| {
        cursor.goto_descendant(index);
        cursor.node()
    })
}

impl<'t> Flattener<'t> {
    /// Returns whether the node's children are to be walked too.
    fn enter(&mut self, node: Node<'t>, field: Option<&str>) -> bool {
        let kind = node.kind();
        let parent = self.open.last().map_or("", |parent| parent.node.kind());
        let is_block = BLOCKS.contains(&kind);
        let is_statement = ["statement", "declaration", "definition"]
            .iter()
            .any(|end| kind.ends_with(end));
        let is_body = matches!(field, Some("body" | "consequence" | "alternative"))
            || parent == "else_clause";
        let is_bare_body = is_body && !is_block && (is_statement || kind == ";");
        let is_in_sequence = SEQUENCES.contains(&parent) && is_statement;
        if is_block || is_bare_body {
            self.end(StatementKind::Header);
        } else if is_in_sequence {
            self.end(StatementKind::Simple);
        }
        let is_else_if =
            kind == "if_statement" && field != Some("consequence") && field != Some("body");
        let has_brace = self.text.as_bytes().get(node.start_byte()) == Some(&b'{');
        let indents = (is_bare_body && !is_else_if) || (is_block && !has_brace);
        self.depth += usize::from(indents);
        if field == Some("arguments") && CALLS.contains(&parent) {
            let name = self.outline.tokens.len().checked_sub(1);
            self.outline
                .calls
                .extend(name.filter(|&name| self.outline.tokens[name].kind == TokenKind::Name));
        }

        let first_token = self.outline.tokens.len();
        let is_comment = kind.ends_with("comment") || kind == "line_continuation";
        let is_token =
            !is_comment && (node.child_count() == 0 || (node.is_named() && TEXTS.contains(&kind)));
        if is_token {
            self.add_token(node, BLOCKS.contains(&parent));
        }
        self.open.push(Open {
            node,
            first_token,
            indents,
            ends_statement: indents
                || is_in_sequence
                || BLOCKS.contains(&parent)
                || self.open.len() == 1,
            list: None,
        });
        !is_token && !is_comment
    }

    fn leave(&mut self) {
        let Some(left) = self.open.pop() else {
            return;
        };
        if left.ends_statement {
            self.end(StatementKind::Simple);
        }
        self.depth = self.depth.saturating_sub(usize::from(left.indents));
        let tokens = left.first_token..self.outline.tokens.len();
        if self.open.len() == 1 && !tokens.is_empty() {
            self.outline.top_level.push(tokens);
        }
    }

    fn add_token(&mut self, node: Node<'t>, is_in_block: bool) {
        let Some(token) = token(self.text, node) else {
            return;
        };
        if token.kind == TokenKind::Text {
            let is_code =
                |part: &Node<'_>| ["interpolation", "template_substitution"].contains(&part.kind());
            let leaves = descendants(node)
                .filter(is_code)
                .flat_map(descendants)
                .filter(|part| part.child_count() == 0);
            let code = leaves.filter(|leaf| !leaf.kind().starts_with("string"));
            self.outline
                .embedded
                .extend(code.filter_map(|leaf| self::token(self.text, leaf)));
        }
        let word = &self.text[token.span.clone()];
        if is_in_block && word == "}" {
            self.end(StatementKind::Simple);
            self.depth = self.depth.saturating_sub(1);
        }
        self.note_bracket(word);
        self.outline.tokens.push(token);
        if is_in_block && word == "{" {
            self.end(StatementKind::Open);
            self.depth += 1;
        } else if is_in_block && word == "}" {
            self.end(StatementKind::Close);
        }
    }

    /// Only a node's own commas part its items, so the one in `Map<K, V>` does not.
    fn note_bracket(&mut self, word: &str) {
        let here = self.outline.tokens.len();
        let Some(parent) = self.open.last_mut() else {
            return;
        };
        match (word, parent.list) {
            ("(" | "[" | "{", _) => parent.list = Some((here, here + 1)),
            ("," | ")" | "]" | "}", Some((open, item))) => {
                let brackets = self.outline.brackets.entry(open).or_default();
                brackets.items.extend((item < here).then_some(item..here));
                brackets.close = here;
                parent.list = (word == ",").then_some((open, here + 1));
            }
            _ => {}
        }
    }

    /// Ends the statement that is being read, if it has begun.
    fn end(&mut self, kind: StatementKind) {
        let tokens = self.start..self.outline.tokens.len();
        self.start = tokens.end;
        if !tokens.is_empty() {
            let depth = self.depth;
            self.outline.statements.push(Statement {
                kind,
                tokens,
                depth,
            });
        }
    }
}

/// `None` for space, and for what the parser has only supposed to be there.
fn token(text: &str, node: Node<'_>) -> Option<Token> {
    let mut span = node.byte_range();
    let mut written = text.get(span.clone())?.trim_end();
    // The value of `#define N 3` is one piece of text, with any comment after it.
    if node.kind() == "preproc_arg" {
        span.start += written.len() - written.trim_start().len();
        written = written.split_whitespace().next()?;
    }
    span.end = span.start + written.len();
    let kind = match written.chars().next()? {
        _ if node.is_named() && TEXTS.contains(&node.kind()) => TokenKind::Text,
        first if first.is_ascii_digit() => TokenKind::Number,
        first if first.is_alphabetic() || "_$".contains(first) => TokenKind::Name,
        _ => TokenKind::Symbol,
    };
    let line = node.start_position().row as LineNumber + 1;
    Some(Token { kind, span, line })
}
