//! Translates clap's help and usage errors into Korean, which clap cannot do
//! itself.

use clap::builder::StyledStr;
use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, Command};

use super::help::{
    ASSIGNMENT_HEADING, CODE_HEADING, GRADES_HEADING, PEGS_HEADING, PLAYBACK_HEADING,
    READING_HEADING, RUNNING_HEADING, SCREEN_HEADING,
};
use crate::i18n::{ArgumentError, Lang, korean_help};

pub fn in_korean(mut command: Command) -> Command {
    // Building the command adds clap's own `--help` and `help`, which need
    // translating too.
    command.build();
    translated(command)
}

fn korean(text: Option<&StyledStr>) -> String {
    text.map(|text| {
        text.to_string()
            .lines()
            .map(korean_help)
            .collect::<Vec<String>>()
            .join("\n")
    })
    .unwrap_or_default()
}

fn translated(command: Command) -> Command {
    let about = korean(command.get_about());
    let examples = korean(command.get_after_help());
    let heading = command.get_styles().get_header();
    let template = format!(
        "{{about-with-newline}}\n{heading}사용법:{heading:#} {{usage}}\n\n{{all-args}}{{after-help}}"
    );
    let command = command
        .about(about)
        .help_template(template)
        .subcommand_help_heading("명령");
    let command = if examples.is_empty() {
        command
    } else {
        command.after_help(examples)
    };
    command
        .mut_args(translated_argument)
        .mut_subcommands(translated)
}

fn translated_argument(argument: Arg) -> Arg {
    let takes_value = argument.get_action().takes_values();
    let defaults: Vec<String> = argument
        .get_default_values()
        .iter()
        .map(|value| value.to_string_lossy().into_owned())
        .collect();
    let value = |value: &clap::builder::PossibleValue| match korean(value.get_help()) {
        help if help.is_empty() => value.get_name().to_owned(),
        help => format!("{}({help})", value.get_name()),
    };
    let mut values: Vec<String> = Vec::new();
    if !argument.is_hide_possible_values_set() {
        values.extend(argument.get_possible_values().iter().map(value));
    }
    let note = |name: &str, items: Vec<String>| {
        if items.is_empty() || !takes_value {
            String::new()
        } else {
            format!(" [{name}: {}]", items.join(", "))
        }
    };
    let help = korean(argument.get_help()) + &note("기본값", defaults) + &note("가능한 값", values);
    let heading = match argument.get_help_heading() {
        Some(CODE_HEADING) => "코드",
        Some(PLAYBACK_HEADING) => "재생",
        Some(PEGS_HEADING) => "기둥",
        Some(SCREEN_HEADING) => "화면",
        Some(READING_HEADING) => "이동 읽기",
        Some(ASSIGNMENT_HEADING) => "과제",
        Some(RUNNING_HEADING) => "프로그램 실행",
        Some(GRADES_HEADING) => "성적",
        _ if argument.is_positional() => "인자",
        _ => "옵션",
    };
    argument
        .help(help)
        .long_help(None)
        .help_heading(heading)
        .hide_default_value(takes_value)
        .hide_possible_values(takes_value)
}

pub fn usage_error(error: &clap::Error) -> String {
    let part = |kind: ContextKind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let argument = part(ContextKind::InvalidArg);
    let value = part(ContextKind::InvalidValue);
    let problem = match error.kind() {
        ErrorKind::InvalidValue if value.is_empty() => ArgumentError::NeedsValue(argument),
        ErrorKind::InvalidValue => ArgumentError::NotAChoice {
            argument,
            value,
            choices: part(ContextKind::ValidValue),
        },
        ErrorKind::ValueValidation => ArgumentError::BadValue {
            argument,
            value,
            cause: cause(error),
        },
        ErrorKind::UnknownArgument => ArgumentError::Unknown(argument),
        ErrorKind::InvalidSubcommand => {
            ArgumentError::Unknown(part(ContextKind::InvalidSubcommand))
        }
        ErrorKind::MissingRequiredArgument => ArgumentError::Missing(argument),
        ErrorKind::ArgumentConflict if part(ContextKind::PriorArg) == argument => {
            ArgumentError::GivenTwice(argument)
        }
        ErrorKind::ArgumentConflict => ArgumentError::Clash(argument, part(ContextKind::PriorArg)),
        _ => ArgumentError::Other(format!("{argument} {value}")),
    };
    let suggestions = [
        ContextKind::SuggestedArg,
        ContextKind::SuggestedSubcommand,
        ContextKind::SuggestedValue,
    ];
    problem.in_korean(&suggestions.map(part).concat())
}

/// Why a value was refused. Our own parsers say it in Korean already, but
/// clap's parser for numbers does not.
fn cause(error: &clap::Error) -> String {
    match std::error::Error::source(error) {
        Some(cause) if !cause.is::<std::num::ParseIntError>() => cause.to_string(),
        _ => Lang::Ko.whole_number_from(0, u64::MAX.into()),
    }
}
