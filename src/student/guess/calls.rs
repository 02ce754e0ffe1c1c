//! Calls that may start the recursion in a file that does not start it itself.

use itertools::Itertools;

use super::parameters::{ParameterUse, passed_around, uses};
use super::without_pauses;
use crate::solver::PegRole;
use crate::student::lab::{Setup, Start, Trace};
use crate::student::runner::Language;
use crate::student::syntax::{Function, SourceFile, Sources};

/// Each call needs a build of its own.
const MAX_CALLS: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
enum PegStyle {
    Letters,
    FromOne,
    FromZero,
    Lists,
}

/// `trace` is of the program as it runs by itself. If a recursion runs there, no other is called.
pub fn calls(sources: &Sources, trace: Option<&Trace>) -> Vec<Setup> {
    let Some(file) = sources.files.first() else {
        return Vec::new();
    };
    let starters = sources.recursion_starters();
    let running = trace.and_then(|trace| {
        let start = *trace.recursions.starts.first()?;
        Some(&trace.recorded.log.functions[trace.calls().tree[start].function].name)
    });
    let can_be_called = |function: &&Function| {
        let is_constructor = function.name == "__init__"
            || function.name == "constructor"
            || function.class.as_ref() == Some(&function.name);
        starters.contains(function.name.as_str())
            && function.name != "main"
            && !is_constructor
            && running.is_none_or(|running| *running == function.name)
            && passed_around(file, function).len() <= 3
            && !function.parameters.is_empty()
            && file
                .function_around(function.header)
                .is_none_or(|outer| outer == *function)
    };
    let mut functions: Vec<&Function> = file.functions.iter().filter(can_be_called).collect();
    // A function that wraps the recursion sets up whatever it needs.
    functions.sort_by_key(|function| {
        (
            sources.is_recursive(file, function),
            function.parameters.len() < 3,
        )
    });
    let styles = [
        PegStyle::Letters,
        PegStyle::FromOne,
        PegStyle::FromZero,
        PegStyle::Lists,
    ];
    // Every function is tried in the usual style before any is in a rarer one.
    let ways = styles.into_iter().cartesian_product(functions);
    ways.filter_map(|(style, function)| call(file, function, style))
        .unique()
        .take(MAX_CALLS)
        .map(|call| {
            without_pauses(
                sources,
                &Setup {
                    start: Start::Call(call),
                    ..Setup::default()
                },
            )
        })
        .collect()
}

fn call(file: &SourceFile, function: &Function, style: PegStyle) -> Option<String> {
    let uses = uses(file, function);
    let named: Vec<PegRole> = uses
        .iter()
        .filter_map(|used| match used {
            ParameterUse::Peg(role) => *role,
            _ => None,
        })
        .collect();
    let trusts_names = named.iter().all_unique();
    let mut free_roles = PegRole::ALL
        .into_iter()
        .filter(|role| !trusts_names || !named.contains(role));
    let mut arguments: Vec<String> = Vec::new();
    for (parameter, &used) in function.parameters.iter().zip(&uses) {
        if parameter.has_default && used != ParameterUse::Count {
            break;
        }
        arguments.push(match used {
            ParameterUse::Count => "{n}".to_owned(),
            ParameterUse::Peg(role) => {
                let role = role
                    .filter(|_| trusts_names)
                    .or_else(|| free_roles.next())?;
                peg(role, style, &parameter.kind, file.language)?
            }
            ParameterUse::Collector if file.language.is_script() => "moves".to_owned(),
            ParameterUse::Collector => return None,
            ParameterUse::Other => "0".to_owned(),
        });
    }
    let call = format!(
        "{}{}({})",
        receiver(file, function),
        function.name,
        arguments.join(", ")
    );
    Some(match file.language {
        _ if !arguments.iter().any(|argument| argument == "moves") => call,
        Language::Python => format!("(lambda moves: ({call}, moves)[1])([])"),
        _ => format!("(moves => ({call}, moves))([])"),
    })
}

/// What comes before a method's name.
fn receiver(file: &SourceFile, function: &Function) -> String {
    let Some(class) = &function.class else {
        return String::new();
    };
    let is_static = file.words(function.header).any(|word| word == "static");
    match file.language {
        Language::Java | Language::JavaScript if is_static => format!("{class}."),
        Language::Java | Language::JavaScript => format!("new {class}()."),
        _ => format!("{class}()."),
    }
}

/// A peg in one style, if a parameter of this type can take that.
fn peg(role: PegRole, style: PegStyle, kind: &str, language: Language) -> Option<String> {
    let (letter, number) = match role {
        PegRole::Source => ('A', 0),
        PegRole::Aux => ('B', 1),
        PegRole::Dest => ('C', 2),
    };
    let kind = kind.to_lowercase();
    let is_untyped = language.is_script();
    let is_text = kind.contains("string") || (kind.contains("char") && kind.contains(['*', '[']));
    let is_number = is_untyped
        || ["int", "long", "short", "integer"]
            .iter()
            .any(|name| kind.ends_with(name));
    Some(match (style, language) {
        (PegStyle::Letters, _) if is_text && !is_untyped => format!("\"{letter}\""),
        (PegStyle::Letters, _) if is_untyped || kind.contains("char") => format!("'{letter}'"),
        (PegStyle::FromOne, _) if is_number => (number + 1).to_string(),
        (PegStyle::FromZero, _) if is_number => number.to_string(),
        (PegStyle::Lists, _) if is_untyped && role != PegRole::Source => "[]".to_owned(),
        (PegStyle::Lists, Language::Python) => "list(range({n}, 0, -1))".to_owned(),
        (PegStyle::Lists, Language::JavaScript) => {
            "Array.from(Array({n}), (_, i) => {n} - i)".to_owned()
        }
        (PegStyle::Lists, Language::Java) => {
            let class = [("stack<", "Stack"), ("deque<", "ArrayDeque")]
                .iter()
                .find(|(start, _)| kind.starts_with(start))?
                .1;
            let disks = if role == PegRole::Source {
                " {{ for (int i = {n}; i > 0; i--) push(i); }}"
            } else {
                ""
            };
            format!("new java.util.{class}<Integer>(){disks}")
        }
        _ => return None,
    })
}
