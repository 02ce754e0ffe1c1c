//! The headings and examples in the help, and the command that prints it.

use clap::builder::StyledStr;
use clap::{Arg, Command, CommandFactory};

use super::arguments::Cli;
use super::korean;
use crate::i18n::Lang;

pub const CODE_HEADING: &str = "The code";
pub const PLAYBACK_HEADING: &str = "Playback";
pub const PEGS_HEADING: &str = "The pegs";
pub const SCREEN_HEADING: &str = "The screen";
pub const ASSIGNMENT_HEADING: &str = "The assignment";
pub const RUNNING_HEADING: &str = "Running the programs";
pub const GRADES_HEADING: &str = "The grades";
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

On Linux and macOS a program is kept to its own files, with no network. Elsewhere you are asked.";

pub const GRADE_EXAMPLES: &str = "\
Examples:
  hanoi-tui grade submissions/
  hanoi-tui grade submissions.zip --assignment function.toml --feedback feedback/
  hanoi-tui grade submissions.zip --gradebook in.csv --column Hanoi --output out.csv
  hanoi-tui grade submissions/ --solution mine.py --call 'fib({n})' --sizes 0,1,7
  hanoi-tui grade --run 'ruby {file}' submissions/*.rb

On Linux and macOS a program is kept to its own files, with no network. Elsewhere you are asked.";

pub const EXPORT_EXAMPLES: &str = "\
Examples:
  hanoi-tui export board --disks 5 --at 16 --output half-way.png
  hanoi-tui export tree fibonacci.py --output fib.svg
  hanoi-tui export animation --disks 4 --output hanoi.gif
  hanoi-tui export worksheet --code java --seed 1 --output sheet.html
  hanoi-tui export assignment --solution mine.py --stdin '3 4' --output homework.toml";

/// The command line's definition, with its help in this language.
pub fn command(lang: Lang) -> Command {
    let command = match lang {
        Lang::En => Cli::command(),
        Lang::Ko => korean::in_korean(Cli::command()),
    };
    keep_placeholders(command)
}

/// clap prints `{n}` in any help text as a line break, but ours means the
/// number of disks. A style reset inside the braces hides it from clap, and
/// prints as nothing.
fn keep_placeholders(mut command: Command) -> Command {
    let guarded = |text: &StyledStr| text.ansi().to_string().replace("{n}", "{\x1b[0mn}");
    // clap defines a command's options only when it is built.
    command.build();
    if let Some(examples) = command.get_after_help().map(guarded) {
        command = command.after_help(examples);
    }
    let guard_option = |option: Arg| match option.get_help().map(guarded) {
        Some(help) => option.help(help),
        None => option,
    };
    command
        .mut_args(guard_option)
        .mut_subcommands(keep_placeholders)
}
