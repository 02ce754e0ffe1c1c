//! `--assignment FILE`: a TOML file whose keys are the names of options.
//!
//! Each entry becomes the option of its name, and clap checks it. So a file can
//! never mean something else than the flags.

use std::collections::BTreeMap;
use std::env;
use std::error::Error;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use clap::error::ContextKind;
use clap::parser::ValueSource;
use clap::{ArgMatches, CommandFactory, Parser};
use itertools::Itertools;
use toml::{Spanned, Value};

use super::arguments::{Cli, Command};
use super::failure::Failure;
use super::lists;
use crate::grading::file_names;
use crate::i18n::{Lang, printable, quotable};
use crate::student::runner::Submission;

/// Students are given this file, so it cannot name a command to run or any
/// path.
const KEYS: [&str; 14] = [
    "call",
    "stdin",
    "answer",
    "exact",
    "recursive",
    "lenient",
    "points",
    "hints",
    "sizes",
    "timeout",
    "from",
    "to",
    "pegs",
    "pattern",
];
const SWITCHES: [&str; 2] = ["recursive", "lenient"];
const TEXTS: [&str; 3] = ["call", "stdin", "pattern"];

/// The program's arguments with the file's options added. `None` if no file is
/// named.
pub fn arguments_with_file(
    matches: &ArgMatches,
    lang: Lang,
) -> Result<Option<Vec<OsString>>, Failure> {
    let Some((command, given)) = matches.subcommand() else {
        return Ok(None);
    };
    let Ok(Some(path)) = given.try_get_one::<PathBuf>("assignment") else {
        return Ok(None);
    };
    let is_given = |key: &str| {
        given.try_contains_id(key).is_ok()
            && given.value_source(key) == Some(ValueSource::CommandLine)
    };
    // `debug` has no points, and its `--input` stands in for `stdin`.
    let is_wanted = |key: &str| {
        !is_given(key)
            && (command == "grade" || key != "points")
            && !(key == "stdin" && is_given("input"))
    };

    let mut arguments: Vec<OsString> = env::args_os().collect();
    let after_command = arguments
        .iter()
        .skip(1)
        .position(|argument| argument == command)
        .map_or(arguments.len(), |place| place + 2);
    let options = read(path, lang)?
        .into_iter()
        .filter(|(key, _)| is_wanted(key));
    arguments.splice(
        after_command..after_command,
        options.map(|(_, option)| option.into()),
    );
    Ok(Some(arguments))
}

/// Each key, with the option that it stands for.
fn read(path: &Path, lang: Lang) -> Result<Vec<(String, String)>, Failure> {
    let name = printable(&file_names::decoded(path));
    let text = Submission::read(path)
        .map_err(|error| Failure::Usage(lang.cannot_read_file(&name, &lang.system_error(&error))))?
        .text;
    let refuse = |offset: usize, problem: String| {
        let line = text
            .bytes()
            .take(offset)
            .filter(|&byte| byte == b'\n')
            .count()
            + 1;
        Failure::Usage(lang.assignment_line(&name, line, &problem))
    };
    let entries: BTreeMap<Spanned<String>, Value> = toml::from_str(&text).map_err(|error| {
        refuse(
            error.span().map_or(0, |span| span.start),
            lang.assignment_not_toml(&printable(error.message())),
        )
    })?;

    let mut options: Vec<(String, String)> = Vec::new();
    for (written, value) in entries.iter().sorted_by_key(|(key, _)| key.span().start) {
        let key = written.get_ref().to_lowercase();
        if !KEYS.contains(&key.as_str()) {
            return Err(refuse(
                written.span().start,
                lang.assignment_unknown_key(&quotable(written.get_ref()), &KEYS.join(", ")),
            ));
        }
        let option = option(&key, value, lang).map_err(|allowed| {
            refuse(
                written.span().start,
                lang.assignment_wrong_value(&key, &allowed),
            )
        })?;
        options.extend(option.map(|option| (key, option)));
    }
    Ok(options)
}

/// `None` for a switch that is off. The error says what is allowed.
fn option(key: &str, value: &Value, lang: Lang) -> Result<Option<String>, String> {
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
    if let (Some(Command::Grade(arguments)), "pattern") = (parsed.command, key) {
        lists::options(&arguments.list, 0, lang)
            .map_err(|failure| failure.message(lang).unwrap_or_default())?;
    }
    Ok(Some(option))
}
