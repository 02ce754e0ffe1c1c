//! Finds the functions and classes that a file defines.

use std::ops::Range;

use tree_sitter::{Node, Tree};

use super::outline::descendants;
use super::{LineNumber, SourceFile, StatementKind};

const FUNCTIONS: [&str; 11] = [
    "function_definition",
    "lambda",
    "function_declaration",
    "function_expression",
    "arrow_function",
    "generator_function",
    "generator_function_declaration",
    "method_definition",
    "method_declaration",
    "constructor_declaration",
    "lambda_expression",
];
const CLASSES: [&str; 7] = [
    "class_definition",
    "class_declaration",
    "interface_declaration",
    "enum_declaration",
    "record_declaration",
    "class_specifier",
    "struct_specifier",
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Function {
    /// A lambda has the name of the variable or field that it is put in.
    pub name: String,
    /// The program line that names it.
    pub line: LineNumber,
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

#[derive(Clone, Debug)]
pub struct Class {
    pub name: String,
    /// Its bytes, up to and with its closing brace.
    pub span: Range<usize>,
}

impl SourceFile {
    pub(super) fn find_definitions(&mut self, tree: &Tree) {
        // The definitions that the walk is inside: where each ends, and its name if it is a class.
        let mut around: Vec<(usize, Option<String>)> = Vec::new();
        for node in descendants(tree.root_node()).filter(Node::is_named) {
            around.retain(|&(end, _)| node.start_byte() < end);
            if FUNCTIONS.contains(&node.kind()) {
                let class = around.last().and_then(|(_, class)| class.clone());
                self.functions.extend(self.function(node, class));
                around.push((node.end_byte(), None));
            } else if CLASSES.contains(&node.kind())
                && let (Some(name), Some(_)) = (field(node, "name"), field(node, "body"))
            {
                let name = self.written(name).to_owned();
                around.push((node.end_byte(), Some(name.clone())));
                let span = node.byte_range();
                self.classes.push(Class { name, span });
            }
        }
    }

    fn function(&self, node: Node<'_>, class: Option<String>) -> Option<Function> {
        let body = field(node, "body")?;
        // In C the name and the parameters are inside the declarator, as in `*f(int n)`.
        let head = descendants(node)
            .take_while(|part| *part != body)
            .find(|part| part.kind() == "function_declarator")
            .or_else(|| field(node, "declarator"))
            .unwrap_or(node);
        let own_name =
            field(head, "name").or_else(|| field(head, "declarator").filter(|_| head != node));
        let whole_name = own_name.or_else(|| holder(node))?;
        let name = descendants(whole_name).filter(is_identifier).last()?;

        let first = self.statement_at(body.start_byte())?;
        let last = self.statement_at(body.end_byte().saturating_sub(1))?;
        let named_in = self.statement_at(name.start_byte())?;
        let (header, body) = match self.statements[first].kind {
            StatementKind::Open => (first.checked_sub(1)?, first + 1..last),
            // The body of a lambda may be a part of the statement that names it.
            _ => (named_in, first..last + 1),
        };
        let parameters: Vec<Node<'_>> =
            match field(head, "parameters").or_else(|| field(head, "parameter")) {
                Some(only) if is_identifier(&only) => vec![only],
                Some(list) => list.named_children(&mut list.walk()).collect(),
                None => Vec::new(),
            };
        Some(Function {
            name: self.written(name).to_owned(),
            line: self.lines_before + name.start_position().row as LineNumber + 1,
            parameters: parameters
                .into_iter()
                .filter_map(|parameter| self.parameter(parameter, node))
                .collect(),
            header,
            body,
            class: field(whole_name, "scope")
                .map(|scope| self.written(scope).to_owned())
                .or(class),
        })
    }

    fn parameter(&self, node: Node<'_>, function: Node<'_>) -> Option<DeclaredParameter> {
        let declared = field(node, "name")
            .or_else(|| field(node, "declarator"))
            .unwrap_or(node);
        let name = descendants(declared).find(|part| part.kind() == "identifier")?;
        let default = ["value", "default_value", "right"]
            .into_iter()
            .find_map(|name| field(node, name));
        let end = default.map_or(node.end_byte(), |default| default.start_byte());
        let around_name = [node.start_byte()..name.start_byte(), name.end_byte()..end];
        let mut kind: String = around_name
            .into_iter()
            .filter_map(|span| self.text.get(span))
            .collect();
        let name = self.written(name);
        // Old-style C declares the types after the brackets: `f(n, a) int n; char a; {`.
        for declaration in function
            .children(&mut function.walk())
            .filter(|part| part.kind() == "declaration")
        {
            if descendants(declaration).any(|part| self.written(part) == name) {
                kind = self.written(field(declaration, "type")?).to_owned();
            }
        }
        kind.retain(|letter| !letter.is_whitespace() && !":=".contains(letter));
        (!["self", "cls"].contains(&name)).then(|| DeclaredParameter {
            name: name.to_owned(),
            kind,
            has_default: default.is_some(),
        })
    }

    fn written(&self, node: Node<'_>) -> &str {
        self.text.get(node.byte_range()).unwrap_or_default()
    }

    fn statement_at(&self, byte: usize) -> Option<usize> {
        let starts_by = |first: usize| self.tokens[first].span.start <= byte;
        let count = self
            .statements
            .partition_point(|statement| starts_by(statement.tokens.start));
        count.checked_sub(1)
    }
}

fn field<'t>(node: Node<'t>, name: &str) -> Option<Node<'t>> {
    node.child_by_field_name(name)
}

fn is_identifier(node: &Node<'_>) -> bool {
    node.kind().ends_with("identifier") && node.child_count() == 0
}

/// The variable or the field that a function with no name is put in.
fn holder(function: Node<'_>) -> Option<Node<'_>> {
    let parent = function.parent()?;
    let sides = ["left", "name", "declarator", "key", "property"];
    let holder = sides.into_iter().find_map(|side| field(parent, side))?;
    (holder.end_byte() <= function.start_byte()).then_some(holder)
}
