//! The values in a statement: its arguments, indices, bounds and results.

use std::ops::Range;

use super::candidates::{Candidate, Likelihood};
use super::place::Place;
use super::replacing::replacement;
use crate::student::syntax::TokenKind;

pub const COMPARISONS: [&str; 8] = ["==", "!=", "===", "!==", "<", "<=", ">", ">="];
pub const ASSIGNMENTS: [&str; 5] = ["=", "+=", "-=", "*=", "/="];
pub const JOINERS: [&str; 4] = ["&&", "||", "and", "or"];
/// Other words that stand between one value and the next.
const SEPARATORS: [&str; 18] = [
    ",", ";", ":", "?", "<<", "=>", "return", "yield", "from", "if", "elif", "else", "while",
    "for", "in", "of", "not", "do",
];

impl<'a> Place<'a> {
    /// The tokens of each value, at any depth of brackets. What is assigned to is not one.
    pub fn values(self) -> Vec<Range<usize>> {
        let mut found: Vec<Range<usize>> = Vec::new();
        if !self.is_function_header() {
            self.add_values(self.tokens(), &mut found);
        }
        let file = self.file;
        let is_name = |token: usize| file.tokens[token].kind == TokenKind::Name;
        found.retain(|value| {
            let is_declaration = value.len() > 1
                && is_name(value.start)
                && is_name(value.start + 1)
                && file.word(value.start) != "new";
            let is_whole_statement = value.start == self.tokens().start;
            let is_step = ["++", "--", "&"].iter().any(|sign| {
                [value.start, value.end - 1]
                    .map(|token| file.word(token))
                    .contains(sign)
            });
            let is_test = file.word(value.start) == "("
                && ["if", "while", "for"].contains(&file.word(value.start.wrapping_sub(1)));
            !(is_declaration
                || is_whole_statement
                || is_step
                || is_test
                || ASSIGNMENTS.contains(&file.word(value.end)))
        });
        found
    }

    fn add_values(self, tokens: Range<usize>, found: &mut Vec<Range<usize>>) {
        let mut start = tokens.start;
        for token in self.outermost(tokens.clone()) {
            let word = self.file.word(token);
            if let Some(close) = self.file.closing(token) {
                self.add_values(token + 1..close, found);
            } else if [&SEPARATORS[..], &COMPARISONS, &ASSIGNMENTS, &JOINERS]
                .iter()
                .any(|words| words.contains(&word))
            {
                found.extend((start < token).then_some(start..token));
                start = token + 1;
            }
        }
        found.extend((start < tokens.end).then_some(start..tokens.end));
    }

    /// Those of these tokens that are in no brackets. A pair of brackets counts as its first.
    pub fn outermost(self, tokens: Range<usize>) -> impl Iterator<Item = usize> + use<'a> {
        let next = move |&token: &usize| Some(self.file.closing(token).unwrap_or(token) + 1);
        std::iter::successors(Some(tokens.start), next).take_while(move |&token| token < tokens.end)
    }

    /// The tokens of its test, if it is an `if`, a `while`, or a `for` in the manner of C.
    pub fn condition(self) -> Option<Range<usize>> {
        let (file, tokens) = (self.file, self.tokens());
        let keyword = tokens
            .clone()
            .take(2)
            .find(|&token| ["if", "elif", "while", "for"].contains(&file.word(token)))?;
        let is_for = file.word(keyword) == "for";
        let test = match (self.is_python(), is_for) {
            (true, true) => return None,
            (true, false) => {
                keyword + 1
                    ..self
                        .outermost(keyword..tokens.end)
                        .find(|&token| file.word(token) == ":")?
            }
            (false, false) => keyword + 2..file.closing(keyword + 1)?,
            (false, true) => {
                let mut ends = (keyword..tokens.end).filter(|&token| file.word(token) == ";");
                ends.next()? + 1..ends.next()?
            }
        };
        (!test.is_empty()).then_some(test)
    }

    /// The parts of some tokens between any of these signs.
    pub fn split(self, tokens: &Range<usize>, signs: &[&str]) -> Vec<Range<usize>> {
        let cuts = self
            .outermost(tokens.clone())
            .filter(|&token| signs.contains(&self.file.word(token)));
        let mut start = tokens.start;
        let parts = cuts
            .chain([tokens.end])
            .map(|end| std::mem::replace(&mut start, end + 1)..end);
        parts.filter(|part| !part.is_empty()).collect()
    }

    /// An edit that puts this text in place of some tokens.
    pub fn rewritten(self, likelihood: Likelihood, tokens: &Range<usize>, new: &str) -> Candidate {
        let edits = vec![self.edit(self.file.span(tokens), new)];
        let (old, new) = changed_parts(self.text_of(tokens), new);
        self.candidate(likelihood, replacement(old, new), edits)
    }
}

/// Two long texts, without the words that they both begin or end with. No bracket loses its partner.
fn changed_parts<'t>(old: &'t str, new: &'t str) -> (&'t str, &'t str) {
    const SHORT: usize = 32;
    let shorter = |&(old, new): &(&'t str, &'t str)| {
        let from_start = old
            .split_once(' ')
            .zip(new.split_once(' '))
            .filter(|(old, new)| old.0 == new.0);
        let from_end = old
            .rsplit_once(' ')
            .zip(new.rsplit_once(' '))
            .filter(|(old, new)| old.1 == new.1);
        let parts = from_start
            .map(|(old, new)| (old.1, new.1))
            .or(from_end.map(|(old, new)| (old.0, new.0)));
        parts.filter(|_| old.len() > SHORT)
    };
    let is_paired =
        |text: &str| text.matches(['(', '[']).count() == text.matches([')', ']']).count();
    let parts = std::iter::successors(Some((old, new)), shorter);
    parts
        .filter(|(old, new)| is_paired(old) && is_paired(new))
        .last()
        .unwrap_or((old, new))
}
