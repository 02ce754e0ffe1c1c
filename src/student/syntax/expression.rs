//! Whether a text is an expression in any of the five languages.

use super::outline::{descendants, outline};
use super::{Language, Token, TokenKind};

/// What makes a whole file of an expression, in each grammar.
const WRAPPERS: [(Language, &str, &str); 4] = [
    (Language::Python, "", ""),
    (Language::JavaScript, "", ""),
    (Language::Java, "class K { Object o = ", "; }"),
    (Language::Cpp, "int i = ", ";"),
];

/// The byte at which it goes wrong in the grammar that gets furthest. `None` if
/// some grammar takes all of it.
pub fn first_syntax_error(expression: &str) -> Option<usize> {
    let mut furthest = 0;
    for (language, before, after) in WRAPPERS {
        let text = format!("{before}{}{after}", expression.trim_end_matches([';', ' ']));
        furthest = furthest.max(first_error(&text, language)?.saturating_sub(before.len()));
    }
    Some(furthest)
}

fn first_error(text: &str, language: Language) -> Option<usize> {
    let tree = language.parse(text);
    let tokens = outline(text, &tree).tokens;
    // The grammars let through some things that the compilers do not: curly quotes, and an empty argument.
    let is_in_string = |place: &usize| {
        let mut strings = tokens.iter().filter(|token| token.kind == TokenKind::Text);
        strings.any(|token| token.span.contains(place))
    };
    let mut strays = text.char_indices().filter(|(place, letter)| {
        !letter.is_ascii() && !letter.is_alphanumeric() && !is_in_string(place)
    });
    let is_comma = |token: &Token| &text[token.span.clone()] == ",";
    let mut commas = tokens.windows(2).filter(|pair| pair.iter().all(is_comma));
    let mut errors =
        descendants(tree.root_node()).filter(|node| node.is_error() || node.is_missing());
    let stray = strays.next().map(|(place, _)| place);
    stray
        .or_else(|| commas.next().map(|pair| pair[1].span.start))
        .or_else(|| errors.next().map(|node| node.start_byte()))
}
