//! A value as a recorder writes it, and as it is shown.
//!
//! In the log a value is a series of parts, with the byte 1E between them:
//!
//! ```text
//! =TEXT                                   a value with no parts, as its language writes it
//! [IDENTITY LENGTH OPEN CLOSE JOINER      a list or an object begins; the byte 1F separates these
//! ]                                       it ends
//! ```
//!
//! IDENTITY is a number that stays the same for one list, whatever is in it, or
//! else is empty. OPEN and CLOSE are the language's brackets. JOINER is empty
//! for a list. In an object or a dictionary the parts are keys and values in
//! turn, and JOINER goes between the two. A recorder writes at most 16 items of
//! each, so that a step costs the same however long its lists are.

use crate::i18n::{printable, shortened};

/// Lists inside lists are shown to this depth.
const SHOWN_DEPTH: usize = 3;
/// Enough for a grid of 10 by 10.
const SHOWN_WIDTH: u16 = 640;
/// No recorder writes a value this deep. The program itself could.
const MAX_DEPTH: usize = 16;
/// The names of a field that says how much of an array is in use.
const TOP_FIELDS: [&str; 8] = [
    "top", "size", "count", "height", "length", "len", "n", "num",
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LoggedValue {
    /// It is printable, and short.
    pub text: Box<str>,
    pub identity: Option<u64>,
    /// The lists of whole numbers that it is or holds. Any of them may be a
    /// peg.
    pub lists: Box<[NumberList]>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NumberList {
    pub identity: u64,
    pub numbers: Vec<i32>,
    /// The field beside it that may say how much of it is in use.
    pub top: Option<i32>,
}

enum Part<'a> {
    Plain(&'a str),
    Group(Group<'a>),
}

struct Group<'a> {
    identity: Option<u64>,
    length: usize,
    open: &'a str,
    close: &'a str,
    joiner: &'a str,
    parts: Vec<Part<'a>>,
}

impl LoggedValue {
    pub(super) fn parse(written: &str) -> LoggedValue {
        let part = Part::read(&mut written.split('\x1e'), 0).unwrap_or(Part::Plain("?"));
        let text = part.shown(SHOWN_DEPTH);
        let is_safe = text.len() <= SHOWN_WIDTH.into()
            && text.bytes().all(|byte| (b' '..=b'~').contains(&byte));
        let mut lists: Vec<NumberList> = Vec::new();
        part.collect_lists(None, &mut lists);
        LoggedValue {
            text: if is_safe {
                text
            } else {
                shortened(&printable(&text), SHOWN_WIDTH)
            }
            .into(),
            identity: part.group().and_then(|group| group.identity),
            lists: lists.into(),
        }
    }

    /// The text without its quotes, as the program would print it.
    pub fn unquoted(&self) -> &str {
        self.text.trim_matches(['\'', '"'])
    }
}

impl<'a> Part<'a> {
    /// `None` at the end of a group.
    fn read(parts: &mut impl Iterator<Item = &'a str>, depth: usize) -> Option<Part<'a>> {
        let part = parts.next()?;
        if let Some(text) = part.strip_prefix('=') {
            return Some(Part::Plain(text));
        }
        let mut fields = part
            .strip_prefix('[')
            .filter(|_| depth < MAX_DEPTH)?
            .split('\x1f');
        Some(Part::Group(Group {
            identity: fields.next()?.parse().ok(),
            length: fields.next()?.parse().ok()?,
            open: fields.next()?,
            close: fields.next()?,
            joiner: fields.next()?,
            parts: std::iter::from_fn(|| Part::read(parts, depth + 1)).collect(),
        }))
    }

    fn group(&self) -> Option<&Group<'a>> {
        match self {
            Part::Plain(_) => None,
            Part::Group(group) => Some(group),
        }
    }

    fn shown(&self, depth: usize) -> String {
        let group = match self {
            Part::Plain(text) => return (*text).to_owned(),
            Part::Group(group) => group,
        };
        let item = |parts: &[Part<'_>]| {
            let texts: Vec<String> = parts.iter().map(|part| part.shown(depth - 1)).collect();
            texts.join(group.joiner)
        };
        let shown_parts = if depth == 0 { &[] } else { &group.parts[..] };
        let parts_per_item = if group.joiner.is_empty() { 1 } else { 2 };
        let mut items: Vec<String> = shown_parts.chunks(parts_per_item).map(item).collect();
        if items.len() < group.length {
            items.push("...".to_owned());
        }
        format!("{}{}{}", group.open, items.join(", "), group.close)
    }

    /// A whole number, or an object such as a `Disk` whose first such field is
    /// one.
    fn number(&self) -> Option<i32> {
        match self {
            // A place in an array that holds nothing counts as one that holds 0.
            Part::Plain("?" | "null" | "None" | "undefined") => Some(0),
            Part::Plain(text) => text.parse().ok(),
            Part::Group(group) => group
                .fields()
                .find_map(|(_, value)| value.plain()?.parse().ok()),
        }
    }

    fn plain(&self) -> Option<&'a str> {
        match self {
            Part::Plain(text) => Some(text),
            Part::Group(_) => None,
        }
    }

    fn collect_lists(&self, top: Option<i32>, lists: &mut Vec<NumberList>) {
        let Some(group) = self.group() else { return };
        let holds_lists = |part: &Part<'_>| {
            part.group()
                .is_some_and(|item| item.parts.iter().any(|inner| inner.group().is_some()))
        };
        if group.joiner.is_empty()
            && !group.parts.iter().any(holds_lists)
            && let Some(identity) = group.identity
            && let Some(numbers) = group.parts.iter().map(Part::number).collect()
        {
            return lists.push(NumberList {
                identity,
                numbers,
                top,
            });
        }
        let is_top = |(name, _): &(&str, &Part<'_>)| TOP_FIELDS.contains(name);
        let own_top = group
            .fields()
            .find(is_top)
            .and_then(|(_, value)| value.number());
        for part in &group.parts {
            part.collect_lists(own_top, lists);
        }
    }
}

impl<'a> Group<'a> {
    /// An object's fields. A list has none.
    fn fields(&self) -> impl Iterator<Item = (&'a str, &Part<'a>)> {
        let parts = if self.joiner.is_empty() {
            &[]
        } else {
            &self.parts[..]
        };
        let (pairs, _) = parts.as_chunks::<2>();
        pairs
            .iter()
            .filter_map(|[name, value]| Some((name.plain()?, value)))
    }
}
