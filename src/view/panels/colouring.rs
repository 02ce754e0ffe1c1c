//! Colours for code and calls. Source, dest and aux have their own, the same as under the pegs.

use std::ops::Range;

use ratatui::style::Style;
use ratatui::text::Span;

use crate::listing::Listing;
use crate::recording::Call;
use crate::solver::{Parameter, Role};
use crate::view::palette::Palette;

/// Of all the languages together: a name that is another's keyword is rare, and only gets a colour.
const KEYWORDS: &str = "if else elif while for in do return def function class import package include using namespace \
                        public private static final const let var new void int char long bool boolean struct pass break \
                        yield try catch except not and or 만약 아니면 반환 반복";

/// The styles of a line's parts, by their bytes. `has_roles` if it is inside the recursive
/// function.
pub fn of_line(
    text: &str,
    listing: &Listing,
    has_roles: bool,
    palette: &Palette,
) -> Vec<(Range<usize>, Style)> {
    let is_name = |letter: char| letter.is_alphanumeric() || letter == '_';
    let (mut parts, mut start): (Vec<(Range<usize>, Style)>, usize) = (Vec::new(), 0);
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
                let word = &rest[..rest.find(|letter| !is_name(letter)).unwrap_or(rest.len())];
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

/// A call's text, or as much as is left of it from its bracket on, with each peg in its role's
/// colour.
pub fn of_call<'a>(
    text: &'a str,
    call: &Call,
    listing: &Listing,
    palette: &Palette,
) -> Vec<Span<'a>> {
    let (head, mut rest) = text.split_at(
        text.find('(')
            .filter(|_| call.job.is_some())
            .map_or(text.len(), |bracket| bracket + 1),
    );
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
