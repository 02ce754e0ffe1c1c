//! The teacher's calls, which are expressions in any of the five languages.

use std::ops::Range;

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

/// An expression that is one call, such as `new Solver().count([1, 2], start=0)`.
#[derive(Debug, PartialEq, Eq)]
pub struct OuterCall {
    pub function: String,
    /// The bytes of each argument, without its keyword.
    pub arguments: Vec<Range<usize>>,
}

pub fn outer_call(expression: &str, language: Language) -> Option<OuterCall> {
    let own = WRAPPERS.into_iter().find(|&(own, ..)| own == language);
    let (language, before, after) = own.unwrap_or(WRAPPERS[3]);
    let expression = expression.trim_end_matches([';', ' ']);
    let text = format!("{before}{expression}{after}");
    let outline = outline(&text, &language.parse(&text));
    let tokens = &outline.tokens;
    let word = |token: usize| &text[tokens[token].span.clone()];
    let (name, brackets) = outline.calls.iter().find_map(|&name| {
        let brackets = outline.brackets.get(&(name + 1))?;
        let ends_it = tokens[brackets.close].span.end == before.len() + expression.len();
        ends_it.then_some((name, brackets))
    })?;
    let span = |item: &Range<usize>| {
        let has_keyword = item.len() > 2 && word(item.start + 1) == "=";
        let first = item.start + if has_keyword { 2 } else { 0 };
        tokens[first].span.start - before.len()..tokens[item.end - 1].span.end - before.len()
    };
    Some(OuterCall {
        function: word(name).to_owned(),
        arguments: brackets.items.iter().map(span).collect(),
    })
}

#[test]
fn the_outer_call_is_the_one_that_ends_the_expression() {
    for (text, language, arguments) in [
        (
            "S().f(g(1), out=[2, 3])",
            Language::Python,
            ["g(1)", "[2, 3]"],
        ),
        (
            "new S().f(new int[] {1, 2}, 3);",
            Language::Java,
            ["new int[] {1, 2}", "3"],
        ),
    ] {
        let call = outer_call(text, language).unwrap();
        assert_eq!(call.function, "f");
        assert!(
            call.arguments
                .into_iter()
                .map(|span| &text[span])
                .eq(arguments)
        );
    }
    assert_eq!(outer_call("[f(1), f(2)]", Language::JavaScript), None);
}
