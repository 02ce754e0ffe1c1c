//! The five languages, and their grammars.

use std::path::Path;

use tree_sitter::{Parser, Tree};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Python,
    JavaScript,
    Java,
    C,
    Cpp,
}

impl Language {
    pub fn of(path: &Path) -> Option<Language> {
        let extension = path.extension()?.to_string_lossy().to_lowercase();
        Some(match extension.as_str() {
            "py" | "pyw" | "py3" => Language::Python,
            "js" | "mjs" | "cjs" => Language::JavaScript,
            "java" => Language::Java,
            "c" => Language::C,
            "cpp" | "cc" | "cxx" | "c++" => Language::Cpp,
            _ => return None,
        })
    }

    /// A script is run from its first line, and needs no `main`.
    pub fn is_script(self) -> bool {
        matches!(self, Language::Python | Language::JavaScript)
    }

    /// Any text gives a tree. What does not fit the grammar is in error nodes.
    pub(super) fn parse(self, text: &str) -> Tree {
        let grammar = match self {
            Language::Python => tree_sitter_python::LANGUAGE,
            Language::JavaScript => tree_sitter_javascript::LANGUAGE,
            Language::Java => tree_sitter_java::LANGUAGE,
            Language::C => tree_sitter_c::LANGUAGE,
            Language::Cpp => tree_sitter_cpp::LANGUAGE,
        };
        let mut parser = Parser::new();
        parser
            .set_language(&grammar.into())
            .expect("the grammars are of the library's version");
        let tree = parser
            .parse(text, None)
            .expect("parsing is never cancelled");
        // C's grammar lacks a `main()` with no type, which C++'s takes for a constructor.
        if self == Language::C && tree.root_node().has_error() {
            let as_cpp = Language::Cpp.parse(text);
            if !as_cpp.root_node().has_error() {
                return as_cpp;
            }
        }
        tree
    }
}
