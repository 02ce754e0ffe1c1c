//! What a function's parameters seem to be for, from its text. This only says
//! what to try first.

use std::cmp::Reverse;

use itertools::Itertools;

use crate::solver::{PegRole, Role};
use crate::student::syntax::{DeclaredParameter, Function, SourceFile, TokenKind};

const NOT_PEGS: &str = "moves result results res ans answer steps acc out output path lst log counter step depth total";
const ADDING: [&str; 4] = ["append", "push", "extend", "add"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ParameterUse {
    Count,
    /// With the role that its name suggests.
    Peg(Option<PegRole>),
    /// A list that the moves are added to.
    Collector,
    Other,
}

pub fn uses(file: &SourceFile, function: &Function) -> Vec<ParameterUse> {
    let body = || {
        function
            .body
            .clone()
            .flat_map(|statement| file.statements[statement].tokens.clone())
    };
    let mentions = |parameter: &DeclaredParameter, test: &dyn Fn(usize) -> bool| {
        body().any(|token| file.word(token) == parameter.name && test(token))
    };
    let is_number = |token: usize| {
        file.tokens
            .get(token)
            .is_some_and(|token| token.kind == TokenKind::Number)
    };
    let is_counted = |token: usize| {
        let sign = file.word(token + 1);
        sign == "--"
            || (["-", "==", "===", "<", "<=", ">", ">="].contains(&sign) && is_number(token + 2))
    };
    let parameters = &function.parameters;
    let signs_of_count = |&place: &usize| {
        let parameter = &parameters[place];
        let is_named = Role::named(&parameter.name) == Some(Role::Count);
        [
            mentions(parameter, &is_counted),
            is_named,
            parameter.kind == "int",
        ]
    };
    // A helper that makes one move may take only its two pegs.
    let count = (0..parameters.len())
        .min_by_key(|place| Reverse(signs_of_count(place)))
        .filter(|place| parameters.len() != 2 || signs_of_count(place)[..2].contains(&true));
    let peg_role = |place: usize| match Role::named(&parameters[place].name) {
        Some(Role::Peg(role)) => Some(role),
        _ => None,
    };
    let may_be_peg = |&place: &usize| {
        let parameter = &parameters[place];
        let is_other = NOT_PEGS.split(' ').any(|name| name == parameter.name);
        Some(place) != count && (!is_other || passed_around(file, function).contains(&parameter))
    };
    let mut pegs: Vec<usize> = (0..parameters.len()).filter(may_be_peg).collect();
    pegs.sort_by_key(|&place| peg_role(place).is_none());
    pegs.truncate(3);
    let is_added_to =
        |token: usize| file.word(token + 1) == "." && ADDING.contains(&file.word(token + 2));
    let use_of = |place: usize| match place {
        _ if Some(place) == count => ParameterUse::Count,
        _ if pegs.contains(&place) => ParameterUse::Peg(peg_role(place)),
        _ if mentions(&parameters[place], &is_added_to) => ParameterUse::Collector,
        _ => ParameterUse::Other,
    };
    (0..parameters.len()).map(use_of).collect()
}

/// The parameters that a function's calls of itself pass on in another one's place.
pub fn passed_around<'a>(file: &SourceFile, function: &'a Function) -> Vec<&'a DeclaredParameter> {
    let calls = function
        .body
        .clone()
        .flat_map(|statement| file.calls_in(statement));
    let own_calls = calls.filter(|&name| file.word(name) == function.name);
    let arguments =
        own_calls.flat_map(|name| file.items(name + 1).iter().zip(&function.parameters));
    let moved = arguments.filter_map(|(tokens, place)| {
        let mut parameters = function.parameters.iter();
        let passed = parameters.find(|parameter| file.text[file.span(tokens)] == parameter.name)?;
        (passed != place).then_some(passed)
    });
    moved.unique_by(|parameter| &parameter.name).collect()
}
