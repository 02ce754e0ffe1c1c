//! A call of one of the program's own functions, with its arguments.

use std::ops::Range;

use super::place::Place;
use crate::student::guess::parameters::{ParameterUse, uses};
use crate::student::syntax::Function;

pub struct OwnCall<'a> {
    /// The token that names the function.
    pub name: usize,
    pub function: &'a Function,
    pub is_recursive: bool,
    pub arguments: Vec<Argument<'a>>,
}

pub struct Argument<'a> {
    /// The name of the parameter that it is for.
    pub parameter: &'a str,
    used_as: ParameterUse,
    pub tokens: Range<usize>,
}

impl OwnCall<'_> {
    /// The tokens of the number of disks.
    pub fn count(self) -> Option<Range<usize>> {
        let count = self
            .arguments
            .into_iter()
            .find(|argument| argument.used_as == ParameterUse::Count);
        Some(count?.tokens)
    }
}

impl Argument<'_> {
    pub fn is_peg(&self) -> bool {
        matches!(self.used_as, ParameterUse::Peg(_))
    }
}

impl<'a> Place<'a> {
    pub fn own_calls(self) -> Vec<OwnCall<'a>> {
        self.file
            .calls_in(self.statement)
            .filter_map(|name| self.own_call(name))
            .collect()
    }

    /// The name token of each call of a recursive function.
    pub fn recursive_calls(self) -> Vec<usize> {
        let recursive = self
            .own_calls()
            .into_iter()
            .filter(|call| call.is_recursive);
        recursive.map(|call| call.name).collect()
    }

    pub fn calls_recursion(self) -> bool {
        !self.recursive_calls().is_empty()
    }

    fn own_call(self, name: usize) -> Option<OwnCall<'a>> {
        let items = self.file.items(name + 1);
        let named = self
            .sources
            .functions()
            .filter(|(_, function)| function.name == self.file.word(name));
        // Of several overloads, it is the one with as many parameters.
        let (file, function) =
            named.min_by_key(|(_, function)| function.parameters.len().abs_diff(items.len()))?;
        let uses = uses(file, function);
        let argument = |(mut position, mut tokens): (usize, Range<usize>)| {
            if self.is_python() && tokens.len() > 2 && self.file.word(tokens.start + 1) == "=" {
                let keyword = self.file.word(tokens.start);
                position = function
                    .parameters
                    .iter()
                    .position(|parameter| parameter.name == keyword)?;
                tokens.start += 2;
            }
            Some(Argument {
                parameter: &function.parameters.get(position)?.name,
                used_as: uses[position],
                tokens,
            })
        };
        Some(OwnCall {
            name,
            function,
            is_recursive: self.sources.is_recursive(file, function),
            arguments: items
                .iter()
                .cloned()
                .enumerate()
                .filter_map(argument)
                .collect(),
        })
    }
}
