//! The examples in the help, and clap's help and complaints in Korean, which it cannot do itself.

use clap::builder::StyledStr;
use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, Command};

use crate::words::{Lang, korean_help};

pub const CODE_HEADING: &str = "The code";
pub const PLAYBACK_HEADING: &str = "Playback";
pub const PEGS_HEADING: &str = "The pegs";
pub const SCREEN_HEADING: &str = "The screen";
pub const READING_HEADING: &str = "Reading the moves";

pub const EXAMPLES: &str = "\
Examples:
  hanoi-tui --disks 5                  Step through 5 disks; ? lists the keys
  hanoi-tui -n 8 --speed 20 --play     Play 8 disks at 20 moves a second
  hanoi-tui --bug no-base-case         See what a classic bug does; w goes to the next
  hanoi-tui lesson --lang ko           A guided class, in Korean
  hanoi-tui practice --disks 4         Solve it by hand
  hanoi-tui debug towers.py            Step through a student's program, and find its bug
  hanoi-tui grade submissions/         Run and grade a class's programs
  hanoi-tui export tree --output t.svg Draw a figure for a slide

Exit status: 0 success, 1 moves that are not the optimal solution, 2 bad usage or unreadable input.";

pub const SOLVE_EXAMPLES: &str = "\
Examples:
  hanoi-tui solve --disks 3 --format trace
  echo 20 | hanoi-tui solve --format judge
  hanoi-tui solve --disks 64 --skip 9223372036854775807 --limit 1";

pub const CHECK_EXAMPLES: &str = "\
Examples:
  python3 hanoi.py | hanoi-tui check
  hanoi-tui check --disks 4 --format csv --output grades.csv homework/*.txt
  hanoi-tui check --pattern 'ring {disk}: {from} => {to}' --pegs X,Y,Z moves.txt";

pub const DEBUG_EXAMPLES: &str = "\
Examples:
  hanoi-tui debug towers.py --disks 4
  hanoi-tui debug plan.py --call 'move_stack({n}, 1, 3)'

The program runs with your rights: this is not a sandbox.";

pub const GRADE_EXAMPLES: &str = "\
Examples:
  hanoi-tui grade submissions/
  hanoi-tui grade submissions/ --format csv --output grades.csv --feedback feedback/
  hanoi-tui grade --run 'ruby {file}' submissions/*.rb

The programs run with your rights: this is not a sandbox.";

pub const EXPORT_EXAMPLES: &str = "\
Examples:
  hanoi-tui export board --disks 5 --at 16 --output half-way.png
  hanoi-tui export animation --disks 4 --output hanoi.gif
  hanoi-tui export worksheet --code java --seed 1 --output sheet.html";

pub fn in_korean(mut command: Command) -> Command {
    // This adds clap's own options and commands.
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
    let (about, examples) = (
        korean(command.get_about()),
        korean(command.get_after_help()),
    );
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
    let values: Vec<String> = argument
        .get_possible_values()
        .iter()
        .filter(|_| !argument.is_hide_possible_values_set())
        .map(value)
        .collect();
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

/// What was wrong with the arguments.
pub fn complaint(error: &clap::Error, lang: Lang) -> String {
    let part = |kind: ContextKind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let (argument, value, values) = (
        part(ContextKind::InvalidArg),
        part(ContextKind::InvalidValue),
        part(ContextKind::ValidValue),
    );
    let cause = std::error::Error::source(error)
        .filter(|cause| !cause.is::<std::num::ParseIntError>())
        .map(ToString::to_string);
    let sentence = match error.kind() {
        ErrorKind::InvalidValue if value.is_empty() => lang.argument_needs_value(&argument),
        ErrorKind::InvalidValue => {
            lang.argument_bad_value(&argument, &value, &lang.argument_one_of(&values))
        }
        ErrorKind::ValueValidation => lang.argument_bad_value(
            &argument,
            &value,
            &cause.unwrap_or_else(|| lang.whole_number_from(0, u64::MAX.into())),
        ),
        ErrorKind::UnknownArgument => lang.argument_unknown(&argument),
        ErrorKind::InvalidSubcommand => {
            lang.argument_unknown(&part(ContextKind::InvalidSubcommand))
        }
        ErrorKind::MissingRequiredArgument => lang.argument_missing(&argument),
        ErrorKind::ArgumentConflict if part(ContextKind::PriorArg) == argument => {
            lang.argument_twice(&argument)
        }
        ErrorKind::ArgumentConflict => {
            lang.arguments_clash(&argument, &part(ContextKind::PriorArg))
        }
        _ => lang.argument_other(&format!("{argument} {value}")),
    };
    let suggested = [
        ContextKind::SuggestedArg,
        ContextKind::SuggestedSubcommand,
        ContextKind::SuggestedValue,
    ]
    .map(part)
    .concat();
    let suggestion = (!suggested.is_empty()).then(|| lang.argument_suggestion(&suggested));
    [sentence]
        .into_iter()
        .chain(suggestion)
        .chain([lang.argument_see_help()])
        .collect::<Vec<String>>()
        .join("\n")
}
