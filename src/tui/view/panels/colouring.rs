//! Colours for code and calls. Source, dest and aux have their own, the same as
//! under the pegs.

use std::ops::Range;

use ratatui::style::Style;
use ratatui::text::Span;

use crate::listing::Listing;
use crate::recording::Call;
use crate::solver::{Parameter, Role};
use crate::tui::view::palette::Palette;

/// The keywords of all the languages together. At worst, a name that is another
/// language's keyword gets a wrong colour.
const KEYWORDS: &str = "if else elif while for in do return def function class import package include using namespace \
                        public private static final const let var new void int char long bool boolean struct pass break \
                        yield try catch except not and or 만약 아니면 반환 반복";

/// The styled parts of a line of code, as byte ranges. `has_roles` says that
/// the line is inside the recursive function, where the pegs' names get their
/// roles' colours.
pub fn of_line(
    text: &str,
    listing: &Listing,
    has_roles: bool,
    palette: &Palette,
) -> Vec<(Range<usize>, Style)> {
    let is_name = |letter: char| letter.is_alphanumeric() || letter == '_';
    let mut parts: Vec<(Range<usize>, Style)> = Vec::new();
    let mut start: usize = 0;
    while let Some(first) = text[start..].chars().next() {
        let rest = &text[start..];
        let (length, style) = match first {
            _ if rest.starts_with(listing.comment)
                || rest.starts_with("/*")
                || (rest.starts_with('*') && text[..start].trim().is_empty()) =>
            {
                (rest.len(), Some(palette.quiet.italic()))
            }
            '"' | '\'' | '`' => (
                rest[1..].find(first).map_or(rest.len(), |end| end + 2),
                Some(palette.literal),
            ),
            _ if is_name(first) => {
                // A Korean particle is joined to the name before it, as in `source에서`, and is
                // a word of its own.
                let ends_word = |letter: char| {
                    !is_name(letter)
                        || (first.is_ascii_alphabetic() && ('가'..='힣').contains(&letter))
                };
                let word = &rest[..rest.find(ends_word).unwrap_or(rest.len())];
                let parameter = listing
                    .names()
                    .parameters
                    .iter()
                    .find(|parameter| has_roles && parameter.name == word);
                let is_keyword = || KEYWORDS.split(' ').any(|keyword| keyword == word);
                let plain = if first.is_ascii_digit() {
                    Some(palette.literal)
                } else {
                    is_keyword().then_some(palette.keyword)
                };
                (
                    word.len(),
                    parameter
                        .and_then(|parameter| of_role(parameter, palette))
                        .or(plain),
                )
            }
            _ => (first.len_utf8(), None),
        };
        parts.extend(style.map(|style| (start..start + length, style)));
        start += length;
    }
    parts
}

pub fn of_role(parameter: &Parameter, palette: &Palette) -> Option<Style> {
    if let Role::Peg(role) = parameter.role? {
        Some(palette.role(role))
    } else {
        None
    }
}

/// Colours each peg in a call's text by its role. The text may be
/// cut short.
pub fn of_call<'a>(
    text: &'a str,
    call: &Call,
    listing: &Listing,
    palette: &Palette,
) -> Vec<Span<'a>> {
    let arguments_start = match text.find('(') {
        Some(bracket) if call.job.is_some() => bracket + 1,
        _ => text.len(),
    };
    let (head, mut rest) = text.split_at(arguments_start);
    let mut spans = vec![Span::raw(head)];
    for (parameter, value) in listing.functions[call.function]
        .parameters
        .iter()
        .zip(&call.arguments)
    {
        let Some((gap, after)) = rest.split_once(&value.to_string()) else {
            break;
        };
        let own = &rest[gap.len()..rest.len() - after.len()];
        spans.extend([
            Span::raw(gap),
            Span::styled(own, of_role(parameter, palette).unwrap_or_default()),
        ]);
        rest = after;
    }
    spans.push(Span::raw(rest));
    spans
}
