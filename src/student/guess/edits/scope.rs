//! The variables that a statement can use.

use itertools::Itertools;

use super::place::Place;
use super::unset_variable::NUMBER_TYPES;
use crate::student::syntax::TokenKind;

impl<'a> Place<'a> {
    /// The parameters, and the variables that are given a value in its scope.
    pub fn variables(self) -> Vec<&'a str> {
        let file = self.file;
        let is_assigned = |&token: &usize| {
            let (before, after) = (file.word(token.wrapping_sub(1)), file.word(token + 1));
            let is_read_in =
                [">>", "&"].contains(&before) && [",", ")", ";", ">>"].contains(&after);
            let is_given_value = after == "=" || (before == "for" && after == "in") || is_read_in;
            is_given_value && file.tokens[token].kind == TokenKind::Name
        };
        let assigned = self
            .scope()
            .flat_map(Place::tokens)
            .filter(is_assigned)
            .map(|token| file.word(token));
        let visible = assigned
            .unique()
            .filter(|name| file.language.is_script() || self.can_see(name));
        self.parameters(|_| true)
            .into_iter()
            .chain(visible)
            .chain(self.globals())
            .unique()
            .collect()
    }

    /// Whether a name is used in a block around it, before it. A compiler would refuse any other.
    fn can_see(self, name: &str) -> bool {
        let statements = &self.file.statements;
        let mut depth = statements[self.statement].depth;
        let first = self.function().map_or(0, |function| function.body.start);
        (first..=self.statement).rev().any(|earlier| {
            depth = depth.min(statements[earlier].depth);
            let reaches_here = earlier == self.statement
                || (statements[earlier].depth == depth && self.at(earlier).is_simple())
                || (!self.at(earlier).is_simple()
                    && self.file.block_of(earlier).contains(&self.statement));
            reaches_here && self.file.words(earlier).contains(&name)
        })
    }

    /// The numbers that a C file declares before it, outside any function.
    fn globals(self) -> impl Iterator<Item = &'a str> {
        let file = self.file;
        let is_declaration = move |other: &Place<'a>| {
            file.statements[other.statement].depth == 0
                && other.is_simple()
                && NUMBER_TYPES.contains(&other.first_word())
        };
        let is_declared = move |&token: &usize| {
            file.tokens[token].kind == TokenKind::Name
                && [",", ";", "="].contains(&file.word(token + 1))
        };
        let declarations = (0..self.statement)
            .map(move |statement| self.at(statement))
            .filter(is_declaration);
        declarations
            .flat_map(|other| other.outermost(other.tokens()))
            .filter(is_declared)
            .map(|token| file.word(token))
    }
}
