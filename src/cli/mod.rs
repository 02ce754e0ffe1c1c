//! The command line: parses the arguments, runs a command, and chooses the exit
//! status.
//!
//! This is the only part that uses clap. `arguments.rs` defines each command's
//! options, and each command has a `run` function in a file of its own. A
//! command writes to an `Output`, and returns an exit status or a [`Failure`].

mod arguments;
mod assignment;
mod assignment_file;
mod call_syntax;
mod case_tables;
mod check;
mod choices;
mod confinement;
mod debug;
mod environment;
mod export;
mod export_assignment;
mod export_tree;
mod failure;
mod feedback_folder;
mod generate;
mod grade;
mod help;
mod interrupt;
mod keeping;
mod korean;
mod lists;
mod output;
mod progress;
mod screens;
mod shared_options;
mod solve;
mod values;

use std::env;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use arguments::{Cli, Command};
use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::parser::ValueSource;
use clap::{ArgMatches, CommandFactory, FromArgMatches, Parser};
use failure::Failure;

use crate::grading::file_names;
use crate::i18n::{Lang, printable};
use crate::student::runner::confinement::run_as_helper;
use crate::student::runner::remove_shared_builds;

/// Runs the `hanoi-tui` program with the process's arguments.
pub fn run() -> ExitCode {
    if let Some(status) = run_as_helper() {
        return status;
    }
    let parsed = Cli::command()
        .try_get_matches()
        .and_then(|matches| Ok((Cli::from_arg_matches(&matches)?, matches)));
    let lang = parsed
        .as_ref()
        .ok()
        .and_then(|(cli, _)| cli.lang)
        .unwrap_or_else(values::lang);
    let outcome = match parsed {
        Ok((cli, matches)) => run_parsed(cli, &matches, lang),
        Err(answer) => print_answer(answer, lang),
    };
    remove_shared_builds();
    outcome.unwrap_or_else(|failure| {
        let Some(message) = failure.message(lang) else {
            return ExitCode::SUCCESS;
        };
        _ = writeln!(io::stderr(), "{}", lang.error(&message));
        ExitCode::from(2)
    })
}

fn run_parsed(cli: Cli, matches: &ArgMatches, lang: Lang) -> Result<ExitCode, Failure> {
    refuse_misplaced_options(matches, lang)?;
    let given = matches
        .subcommand()
        .map_or(Vec::new(), |(_, matches)| typed_options(matches));
    let Some(assignment_file::WithFile { arguments, cases }) =
        assignment_file::arguments_with_file(matches, lang)?
    else {
        return dispatch(cli, &given, lang);
    };
    let mut cli = match Cli::try_parse_from(arguments) {
        Ok(cli) => cli,
        Err(answer) => return print_usage_error(&answer, lang),
    };
    match &mut cli.command {
        Some(Command::Debug(arguments)) => arguments.assignment.written_cases = cases,
        Some(Command::Grade(arguments)) => arguments.assignment.written_cases = cases,
        Some(Command::Export(arguments)) => arguments.assignment.written_cases = cases,
        _ => {}
    }
    dispatch(cli, &given, lang)
}

/// The long names of a command's options that are on the command line.
fn typed_options(matches: &ArgMatches) -> Vec<String> {
    let ids = matches.ids().map(|id| id.as_str());
    // A group of options has an id too, which is its type's name.
    let typed = ids.filter(|id| {
        matches.value_source(id) == Some(ValueSource::CommandLine)
            && id.starts_with(char::is_lowercase)
    });
    typed.map(|id| id.replace('_', "-")).collect()
}

/// Prints the help, the version or the usage error that clap has produced.
fn print_answer(answer: clap::Error, lang: Lang) -> Result<ExitCode, Failure> {
    if !answer.use_stderr() {
        // Ask again, of a definition whose help is ready to print.
        let printable_answer = help::command(lang).try_get_matches().err();
        printable_answer.unwrap_or(answer).print()?;
        io::stdout().flush()?;
        return Ok(ExitCode::SUCCESS);
    }
    if answer.kind() == ErrorKind::InvalidSubcommand
        && let Some(ContextValue::String(word)) = answer.get(ContextKind::InvalidSubcommand)
        && let Some(advice) = check::advice_for_program(Path::new(word), lang)
    {
        return Err(Failure::Usage(advice));
    }
    // clap would quote an argument with its control characters. So the arguments
    // are made printable and parsed again, to get the same error in a safe
    // form.
    let harmless = env::args_os().map(|argument| printable(&file_names::decoded(argument)));
    let again = Cli::command()
        .try_get_matches_from(harmless)
        .err()
        .filter(clap::Error::use_stderr);
    let error = again.unwrap_or_else(|| clap::Error::new(answer.kind()).with_cmd(&Cli::command()));
    print_usage_error(&error, lang)
}

fn print_usage_error(error: &clap::Error, lang: Lang) -> Result<ExitCode, Failure> {
    if lang == Lang::Ko {
        return Err(Failure::Usage(korean::usage_error(error)));
    }
    _ = error.print();
    Ok(ExitCode::from(2))
}

fn dispatch(cli: Cli, given: &[String], lang: Lang) -> Result<ExitCode, Failure> {
    match cli.command {
        None => screens::watch(&cli.watch, lang),
        Some(Command::Practice(arguments)) => screens::practice(&arguments, lang),
        Some(Command::Predict(arguments)) => screens::predict(&arguments, lang),
        Some(Command::Lesson(arguments)) => screens::lesson(&arguments, lang),
        Some(Command::Replay(arguments)) => screens::replay(&arguments, lang),
        Some(Command::Debug(arguments)) => debug::run(&arguments, lang),
        Some(Command::Grade(arguments)) => grade::run(&arguments, lang),
        Some(Command::Export(arguments)) => export::run(&arguments, given, lang),
        Some(Command::Code(arguments)) => generate::code(&arguments, lang),
        Some(Command::Solve(arguments)) => solve::run(&arguments, lang),
        Some(Command::Check(arguments)) => check::run(&arguments, lang),
        Some(Command::Completions { shell, destination }) => {
            generate::completions(shell, &destination, lang)
        }
        Some(Command::Man(destination)) => generate::man(&destination, lang),
    }
}

/// Refuses the visualizer's options before a command. `hanoi-tui --disks 5
/// practice` must not quietly start with 3 disks.
fn refuse_misplaced_options(matches: &ArgMatches, lang: Lang) -> Result<(), Failure> {
    let Some(command) = matches.subcommand_name() else {
        return Ok(());
    };
    match typed_options(matches)
        .iter()
        .find(|option| *option != "lang")
    {
        // Its field cannot have the name of a keyword.
        Some(option) => Err(Failure::Usage(
            lang.option_before_command(&option.replace("looping", "loop"), command),
        )),
        None => Ok(()),
    }
}
