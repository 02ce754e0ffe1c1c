//! `--assignment FILE`: a TOML file whose keys are the names of options.
//!
//! Each entry becomes the option of its name, and clap checks it. So a file can
//! never mean something else than the flags. `case_tables.rs` reads the `[[case]]` tables.

use std::env;
use std::error::Error;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use clap::error::ContextKind;
use clap::parser::ValueSource;
use clap::{ArgMatches, CommandFactory, Parser};
use itertools::Itertools;
use serde::Deserialize;
use serde::de::IntoDeserializer;
use toml::de::{DeString, DeTable, DeValue};
use toml::{Spanned, Value};

use super::arguments::{Cli, Command};
use super::case_tables;
use super::failure::Failure;
use crate::grading::file_names;
use crate::i18n::{Lang, printable, quotable};
use crate::student::lab::OwnCase;
use crate::student::runner::Submission;

/// Students are given this file, so it cannot name a command to run or any
/// path.
const KEYS: [&str; 16] = [
    "call",
    "stdin",
    "answer",
    "exact",
    "recursive",
    "lenient",
    "points",
    "recursion-points",
    "hints",
    "sizes",
    "timeout",
    "from",
    "to",
    "pegs",
    "pattern",
    "case",
];
const SWITCHES: [&str; 2] = ["recursive", "lenient"];
const TEXTS: [&str; 3] = ["call", "stdin", "pattern"];

/// The program's arguments with the file's options added, and the file's cases.
pub struct WithFile {
    pub arguments: Vec<OsString>,
    pub cases: Vec<OwnCase>,
}

/// `None` if no file is named.
pub fn arguments_with_file(matches: &ArgMatches, lang: Lang) -> Result<Option<WithFile>, Failure> {
    let Some((command, given)) = matches.subcommand() else {
        return Ok(None);
    };
    let Ok(Some(path)) = given.try_get_one::<PathBuf>("assignment") else {
        return Ok(None);
    };
    let is_given = |key: &str| {
        let id = &key.replace('-', "_");
        given.try_contains_id(id).is_ok()
            && given.value_source(id) == Some(ValueSource::CommandLine)
    };
    let command_lacks: &[&str] = match command {
        "debug" => &["points", "recursion-points"],
        "export" => &["from", "to", "pegs", "pattern"],
        _ => &[],
    };
    let is_overridden = |key: &str| is_given(key) || (key == "stdin" && is_given("input"));
    let is_wanted = |key: &str| !is_overridden(key) && !command_lacks.contains(&key);

    let mut arguments: Vec<OsString> = env::args_os().collect();
    let after_command = arguments
        .iter()
        .skip(1)
        .position(|argument| argument == command)
        .map_or(arguments.len(), |place| place + 2);
    let Contents { options, cases } = read(path, is_given("solution"), lang)?;
    let options = options.into_iter().filter(|(key, _)| is_wanted(key));
    arguments.splice(
        after_command..after_command,
        options.map(|(_, option)| option.into()),
    );
    Ok(Some(WithFile { arguments, cases }))
}

#[derive(Default)]
struct Contents {
    /// Each key, with the option that it stands for.
    options: Vec<(String, String)>,
    cases: Vec<OwnCase>,
}

/// The byte at which a file is wrong, and how.
type Problem = (usize, String);

fn read(path: &Path, has_solution: bool, lang: Lang) -> Result<Contents, Failure> {
    let name = printable(&file_names::decoded(path));
    let text = Submission::read(path)
        .map_err(|error| Failure::Usage(lang.cannot_read_file(&name, &lang.system_error(&error))))?
        .text;
    parse(&text, has_solution, lang).map_err(|(offset, problem)| {
        let line = text
            .bytes()
            .take(offset)
            .filter(|&byte| byte == b'\n')
            .count()
            + 1;
        Failure::Usage(lang.assignment_line(&name, line, &problem))
    })
}

fn parse(text: &str, has_solution: bool, lang: Lang) -> Result<Contents, Problem> {
    let not_toml = |error: toml::de::Error| {
        (
            error.span().map_or(0, |span| span.start),
            lang.assignment_not_toml(&printable(error.message())),
        )
    };
    let table = DeTable::parse(text).map_err(not_toml)?;
    let mut contents = Contents::default();
    let mut start_key: Option<Problem> = None;
    for (at, key, value) in entries(table.get_ref(), &KEYS, lang)? {
        let wrong_value = |allowed: String| (at, lang.assignment_wrong_value(&key, &allowed));
        if key == "case" {
            for table in value
                .get_ref()
                .as_array()
                .ok_or_else(|| wrong_value(lang.case_tables()))?
            {
                contents.cases.push(case(table, &contents.cases, lang)?);
            }
            continue;
        }
        if ["call", "stdin", "sizes"].contains(&key.as_str()) {
            start_key = Some((at, lang.key_beside_cases(&key)));
        }
        let option = option(&key, &plain(value, lang)?, has_solution, lang).map_err(wrong_value)?;
        contents
            .options
            .extend(option.map(|option| (key.clone(), option)));
    }
    match start_key {
        Some(problem) if !contents.cases.is_empty() => Err(problem),
        _ => Ok(contents),
    }
}

type Entry<'t, 'i> = (usize, String, &'t Spanned<DeValue<'i>>);

/// A table's entries as they are written, each with its place and its key in lower case.
fn entries<'t, 'i>(
    table: &'t DeTable<'i>,
    known: &[&str],
    lang: Lang,
) -> Result<Vec<Entry<'t, 'i>>, Problem> {
    let entry = |(written, value): (&Spanned<DeString<'i>>, &'t Spanned<DeValue<'i>>)| {
        let (at, key) = (
            written.span().start,
            written.get_ref().to_lowercase().replace('_', "-"),
        );
        match key.as_str() {
            own if known.contains(&own) => Ok((at, key, value)),
            own if KEYS.contains(&own) => Err((at, lang.key_below_cases(own))),
            _ => Err((
                at,
                lang.assignment_unknown_key(&quotable(written.get_ref()), &known.join(", ")),
            )),
        }
    };
    table
        .iter()
        .sorted_by_key(|(key, _)| key.span().start)
        .map(entry)
        .collect()
}

fn plain(value: &Spanned<DeValue<'_>>, lang: Lang) -> Result<Value, Problem> {
    let read = Value::deserialize(value.clone().into_deserializer());
    read.map_err(|error| {
        (
            value.span().start,
            lang.assignment_not_toml(&printable(error.message())),
        )
    })
}

fn case(table: &Spanned<DeValue<'_>>, earlier: &[OwnCase], lang: Lang) -> Result<OwnCase, Problem> {
    let start = table.span().start;
    let table = table
        .get_ref()
        .as_table()
        .ok_or((start, lang.case_tables()))?;
    let mut case = OwnCase::default();
    for (at, key, value) in entries(table, &case_tables::KEYS, lang)? {
        let value = match value.get_ref().as_integer() {
            // TOML's own numbers end at 64 bits.
            Some(number) if key == "returns" && number.radix() == 10 => {
                case_tables::escaped(number.as_str().trim_start_matches('+'))
            }
            _ => plain(value, lang)?,
        };
        case_tables::set(&mut case, &key, &value, lang)
            .map_err(|allowed| (at, lang.assignment_wrong_value(&key, &allowed)))?;
    }
    case_tables::finish(&mut case, earlier, lang).map_err(|problem| (start, problem))?;
    Ok(case)
}

/// `None` for a switch that is off. The error says what is allowed.
fn option(
    key: &str,
    value: &Value,
    has_solution: bool,
    lang: Lang,
) -> Result<Option<String>, String> {
    let plain = |value: &Value| {
        value
            .as_str()
            .map_or_else(|| value.to_string(), str::to_owned)
    };
    let text = match value {
        Value::Boolean(is_on) if SWITCHES.contains(&key) => {
            return Ok(is_on.then(|| format!("--{key}")));
        }
        _ if SWITCHES.contains(&key) => return Err(lang.expected_one_of("true, false")),
        _ if TEXTS.contains(&key) && !value.is_str() => return Err(lang.expected_text()),
        Value::Array(items) => items.iter().map(plain).join(","),
        _ => plain(value),
    };
    let option = format!("--{key}={text}");
    let parsed = Cli::try_parse_from([Cli::command().get_name(), "grade", &option, "."]).map_err(
        |error| {
            let choices = || {
                lang.expected_one_of(
                    &error
                        .get(ContextKind::ValidValue)
                        .map(ToString::to_string)
                        .unwrap_or_default(),
                )
            };
            error.source().map_or_else(choices, ToString::to_string)
        },
    )?;
    // These two can be checked only once they are parsed.
    if let Some(Command::Grade(arguments)) = parsed.command
        && (key == "pattern" || (key == "sizes" && !has_solution))
    {
        let checked = arguments
            .assignment
            .to_assignment(&arguments.list, None, lang);
        checked.map_err(|failure| failure.message(lang).unwrap_or_default())?;
    }
    Ok(Some(option))
}
