//! Parses the arguments, runs a command, and chooses the exit status.

mod check;
mod cli;
mod debug;
mod environment;
mod export;
mod failure;
mod file_names;
mod generate;
mod grade;
mod help;
mod lists;
mod output;
mod pasteable;
mod progress;
mod rows;
mod screens;
mod solve;
mod values;

use std::env;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::parser::ValueSource;
use clap::{ArgMatches, CommandFactory, FromArgMatches};
use cli::{Cli, Command};
use failure::Failure;

use crate::words::{Lang, printable};

/// Runs the `hanoi-tui` program with the process's arguments.
pub fn run() -> ExitCode {
    let parsed = Cli::command()
        .try_get_matches()
        .and_then(|matches| Ok((Cli::from_arg_matches(&matches)?, matches)));
    let lang = parsed
        .as_ref()
        .ok()
        .and_then(|(cli, _)| cli.lang)
        .unwrap_or_else(values::lang);
    let outcome = match parsed {
        Ok((cli, matches)) => {
            refuse_misplaced_options(&matches, lang).and_then(|()| dispatch(cli, lang))
        }
        Err(answer) => print_answer(answer, lang),
    };
    outcome.unwrap_or_else(|failure| {
        let Some(message) = failure.message(lang) else {
            return ExitCode::SUCCESS;
        };
        _ = writeln!(io::stderr(), "{}", lang.error(&message));
        ExitCode::from(2)
    })
}

/// Prints clap's help, version or complaint.
fn print_answer(answer: clap::Error, lang: Lang) -> Result<ExitCode, Failure> {
    if !answer.use_stderr() {
        let translated =
            (lang == Lang::Ko).then(|| help::in_korean(Cli::command()).try_get_matches().err());
        translated.flatten().unwrap_or(answer).print()?;
        io::stdout().flush()?;
        return Ok(ExitCode::SUCCESS);
    }
    // clap quotes an argument as it is, so the complaint is made again about harmless copies.
    let harmless = env::args_os().map(|argument| printable(&file_names::decoded(argument)));
    let again = Cli::command()
        .try_get_matches_from(harmless)
        .err()
        .filter(clap::Error::use_stderr);
    let complaint =
        again.unwrap_or_else(|| clap::Error::new(answer.kind()).with_cmd(&Cli::command()));
    if lang == Lang::Ko {
        return Err(Failure::Usage(help::complaint(&complaint, lang)));
    }
    _ = complaint.print();
    Ok(ExitCode::from(2))
}

fn dispatch(cli: Cli, lang: Lang) -> Result<ExitCode, Failure> {
    match cli.command {
        None => screens::watch(&cli.watch, lang),
        Some(Command::Practice(arguments)) => screens::practice(&arguments, lang),
        Some(Command::Predict(arguments)) => screens::predict(&arguments, lang),
        Some(Command::Lesson(arguments)) => screens::lesson(&arguments, lang),
        Some(Command::Replay(arguments)) => screens::replay(&arguments, lang),
        Some(Command::Debug(arguments)) => debug::run(&arguments, lang),
        Some(Command::Grade(arguments)) => grade::run(&arguments, lang),
        Some(Command::Export(arguments)) => export::run(&arguments, lang),
        Some(Command::Code(arguments)) => generate::code(&arguments, lang),
        Some(Command::Solve(arguments)) => solve::run(&arguments, lang),
        Some(Command::Check(arguments)) => check::run(&arguments, lang),
        Some(Command::Completions { shell, destination }) => {
            generate::completions(shell, &destination, lang)
        }
        Some(Command::Man(destination)) => generate::man(&destination, lang),
    }
}

/// `hanoi-tui --disks 5 practice` must not quietly start with 3.
fn refuse_misplaced_options(matches: &ArgMatches, lang: Lang) -> Result<(), Failure> {
    let Some(command) = matches.subcommand_name() else {
        return Ok(());
    };
    let is_given =
        |id: &str| id != "lang" && matches.value_source(id) == Some(ValueSource::CommandLine);
    let definition = Cli::command();
    match definition
        .get_arguments()
        .find(|option| is_given(option.get_id().as_str()))
        .and_then(|option| option.get_long())
    {
        Some(option) => Err(Failure::Usage(lang.option_before_command(option, command))),
        None => Ok(()),
    }
}
