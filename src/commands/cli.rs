//! The command line. The help, the completions and the man page all come from here.

use std::num::NonZero;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use clap::{Args, Parser, Subcommand, ValueEnum, ValueHint};
use clap_complete::Shell;

use super::help::{
    self, CODE_HEADING, PEGS_HEADING, PLAYBACK_HEADING, READING_HEADING, SCREEN_HEADING,
};
use super::values::Goal;
use super::{Failure, values};
use crate::app::modes::watch::Choice;
use crate::app::playback::Speed;
use crate::app::{Panel, Theme};
use crate::listing::Syntax;
use crate::movelist::write::Format;
use crate::puzzle::{Board, DiskCount, Peg, Tower};
use crate::solver::{Base, Bug, Loop, Procedure, Signature};
use crate::words::Lang;

/// Teach recursion with the Tower of Hanoi. Without a command, opens the visualizer.
#[derive(Parser)]
#[command(name = "hanoi-tui", bin_name = "hanoi-tui", version, after_help = help::EXAMPLES, max_term_width = 100)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub watch: Watch,
    /// Language [default: the system's]
    #[arg(
        long,
        global = true,
        ignore_case = true,
        hide_possible_values = true,
        value_name = "en|ko"
    )]
    pub lang: Option<Lang>,
}

#[derive(Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// Move the disks by hand, with hints
    Practice(Practice),
    /// Stop before each move and ask the class what comes next
    Predict(Predict),
    /// Two guided classes that a clicker can drive
    Lesson(Lesson),
    /// Print the code as a whole program
    Code(Code),
    /// Print the solution
    #[command(after_help = help::SOLVE_EXAMPLES)]
    Solve(Solve),
    /// Judge the moves that a program printed
    #[command(after_help = help::CHECK_EXAMPLES)]
    Check(Check),
    /// Play a program's moves on the board
    Replay(Replay),
    /// Run a student's program, and step through its lines, calls and moves
    #[command(after_help = help::DEBUG_EXAMPLES)]
    Debug(Debug),
    /// Run students' programs for several sizes, and say what is wrong with each
    #[command(after_help = help::GRADE_EXAMPLES)]
    Grade(Grade),
    /// Write a figure for slides, or a worksheet with its key
    #[command(after_help = help::EXPORT_EXAMPLES)]
    Export(Export),
    /// Print a completion script for a shell
    Completions {
        /// The shell to complete for
        shell: Shell,
        #[command(flatten)]
        destination: Destination,
    },
    /// Print the man page
    Man(Destination),
}

#[derive(Args)]
pub struct Watch {
    /// Number of disks, 1 to 10
    #[arg(short = 'n', long, value_name = "N", default_value = "3", value_parser = values::drawn_disks, allow_negative_numbers = true)]
    pub disks: DiskCount,
    #[command(flatten)]
    pub playback: Playback,
    /// Start again after the last move
    #[arg(long = "loop", help_heading = PLAYBACK_HEADING)]
    pub looping: bool,
    /// Open after this many moves
    #[arg(long, value_name = "MOVE", allow_negative_numbers = true, help_heading = PLAYBACK_HEADING)]
    pub at: Option<String>,
    /// The panel to open with
    #[arg(long, value_name = "NAME", default_value = "code", help_heading = SCREEN_HEADING)]
    pub panel: Panel,
    #[command(flatten)]
    pub route: Route,
    #[command(flatten)]
    pub screen: Screen,
    #[command(flatten)]
    pub book: Book,
    #[command(flatten)]
    pub variant: Variant,
}

#[derive(Args)]
pub struct Practice {
    /// Number of disks, 1 to 10 [default: 3]
    #[arg(short = 'n', long, value_name = "N", value_parser = values::drawn_disks, allow_negative_numbers = true)]
    pub disks: Option<DiskCount>,
    /// Start from here: each disk's peg, smallest first, as in CAB
    #[arg(long, value_name = "PEGS", value_parser = values::position, conflicts_with = "scramble")]
    pub position: Option<Board>,
    /// Start from a random position
    #[arg(long)]
    pub scramble: bool,
    /// Scramble the same way every time
    #[arg(long, value_name = "N", requires = "scramble")]
    pub seed: Option<u64>,
    #[command(flatten)]
    pub route: Route,
    #[command(flatten)]
    pub screen: Screen,
}

#[derive(Args)]
pub struct Predict {
    /// Number of disks, 1 to 10
    #[arg(short = 'n', long, value_name = "N", default_value = "3", value_parser = values::drawn_disks, allow_negative_numbers = true)]
    pub disks: DiskCount,
    /// Ask the same questions every time
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    #[command(flatten)]
    pub route: Route,
    #[command(flatten)]
    pub screen: Screen,
    #[command(flatten)]
    pub book: Book,
}

#[derive(Args)]
pub struct Lesson {
    /// The chapter to start at, 1 to 11; the second class begins at 9
    #[arg(long, value_name = "N", default_value = "1", value_parser = values::chapter, allow_negative_numbers = true)]
    pub chapter: usize,
    #[command(flatten)]
    pub screen: Screen,
    #[command(flatten)]
    pub book: Book,
}

#[derive(Args)]
pub struct Code {
    #[command(flatten)]
    pub book: Book,
    #[command(flatten)]
    pub variant: Variant,
    #[command(flatten)]
    pub route: Route,
    #[command(flatten)]
    pub destination: Destination,
}

#[derive(Args)]
pub struct Solve {
    /// Number of disks, 1 to 100 [default: read from standard input]
    #[arg(short = 'n', long, value_name = "N", value_parser = values::any_disks, allow_negative_numbers = true)]
    pub disks: Option<DiskCount>,
    /// How to print the moves
    #[arg(long, default_value = "text")]
    pub format: Format,
    /// Print only the number of moves
    #[arg(long, conflicts_with_all = ["skip", "limit"])]
    pub count: bool,
    /// Leave out the first K moves
    #[arg(long, value_name = "K", value_parser = values::moves, allow_negative_numbers = true)]
    pub skip: Option<u128>,
    /// Print at most M moves
    #[arg(long, value_name = "M", value_parser = values::moves, allow_negative_numbers = true)]
    pub limit: Option<u128>,
    #[command(flatten)]
    pub route: Route,
    #[command(flatten)]
    pub destination: Destination,
}

#[derive(Args)]
pub struct Check {
    /// Move lists; - is standard input
    #[arg(value_name = "FILE", default_value = "-", value_hint = ValueHint::FilePath)]
    pub files: Vec<PathBuf>,
    /// Number of disks, 1 to 100 [default: worked out from each list]
    #[arg(short = 'n', long, value_name = "N", value_parser = values::any_disks, allow_negative_numbers = true)]
    pub disks: Option<DiskCount>,
    /// How to print the verdicts
    #[arg(long, default_value = "text")]
    pub format: CheckFormat,
    #[command(flatten)]
    pub list: List,
    #[command(flatten)]
    pub destination: Destination,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum CheckFormat {
    /// An explanation, or a table for many files
    Text,
    /// One object a line
    Json,
    /// For a gradebook
    Csv,
}

#[derive(Args)]
pub struct Replay {
    /// A move list; - is standard input
    #[arg(value_hint = ValueHint::FilePath)]
    pub file: PathBuf,
    /// Number of disks, 1 to 10 [default: worked out from the list]
    #[arg(short = 'n', long, value_name = "N", value_parser = values::drawn_disks, allow_negative_numbers = true)]
    pub disks: Option<DiskCount>,
    #[command(flatten)]
    pub playback: Playback,
    #[command(flatten)]
    pub list: List,
    #[command(flatten)]
    pub screen: Screen,
}

#[derive(Args)]
#[command(mut_arg("to", |to| to.default_value("any")))]
pub struct Debug {
    /// A program in Python, JavaScript, Java, C or C++
    #[arg(value_hint = ValueHint::FilePath)]
    pub file: PathBuf,
    /// Number of disks to offer it, 1 to 10
    #[arg(short = 'n', long, value_name = "N", default_value = "3", value_parser = values::drawn_disks, allow_negative_numbers = true)]
    pub disks: DiskCount,
    /// For a file that only defines a function: the call to make, with {n} for the disks
    #[arg(long, value_name = "EXPRESSION")]
    pub call: Option<String>,
    /// Give it this file as standard input, in place of the number of disks
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub input: Option<PathBuf>,
    #[command(flatten)]
    pub playback: Playback,
    #[command(flatten)]
    pub list: List,
    #[command(flatten)]
    pub screen: Screen,
}

#[derive(Args)]
pub struct Grade {
    /// Programs, or folders of programs or of students' folders
    #[arg(value_name = "PATH", required = true, value_hint = ValueHint::AnyPath)]
    pub paths: Vec<PathBuf>,
    /// The numbers of disks to try, each 1 to 20
    #[arg(long, value_name = "N,N", default_value = "1,2,3,4,8", value_delimiter = ',', value_parser = values::graded_disks)]
    pub sizes: Vec<DiskCount>,
    /// The time that each run may take
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = values::seconds, allow_negative_numbers = true)]
    pub timeout: Duration,
    /// How many programs to run at a time [default: one for each processor]
    #[arg(long, value_name = "N", value_parser = values::jobs, allow_negative_numbers = true)]
    pub jobs: Option<NonZero<usize>>,
    /// For a file that only defines a function: the call to make, with {n} for the disks
    #[arg(long, value_name = "EXPRESSION", conflicts_with = "run")]
    pub call: Option<String>,
    /// Run every file with this command, in which {file} is the file and {n} the disks
    #[arg(long, value_name = "COMMAND", value_parser = values::command)]
    pub run: Option<values::Words>,
    /// How to print the grades
    #[arg(long, default_value = "text")]
    pub format: GradeFormat,
    /// Also write a file for each student into this folder
    #[arg(long, value_name = "FOLDER", value_hint = ValueHint::DirPath)]
    pub feedback: Option<PathBuf>,
    #[command(flatten)]
    pub list: List,
    #[command(flatten)]
    pub destination: Destination,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum GradeFormat {
    Text,
    Json,
    Csv,
    Gradescope,
}

#[derive(Args)]
pub struct Export {
    /// What to write
    #[arg(value_name = "WHAT")]
    pub what: Exported,
    /// The file; its extension chooses the format
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub output: PathBuf,
    /// Number of disks [default: 3; for a worksheet, 4]
    #[arg(short = 'n', long, value_name = "N", value_parser = values::any_disks, allow_negative_numbers = true)]
    pub disks: Option<DiskCount>,
    /// Show the board, tree or graph after this many moves
    #[arg(long, value_name = "MOVE", allow_negative_numbers = true)]
    pub at: Option<String>,
    /// Show this board: each disk's peg, smallest first, as in CAB
    #[arg(long, value_name = "PEGS", value_parser = values::position, conflicts_with = "at")]
    pub position: Option<Board>,
    /// Make the same worksheet every time
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    #[command(flatten)]
    pub route: Route,
    #[command(flatten)]
    pub book: Book,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Exported {
    /// One board: .svg or .png
    Board,
    /// A strip of boards, one for each move: .svg
    Moves,
    /// The recursion tree: .svg
    Tree,
    /// Every position, and the solution's path: .svg
    Graph,
    /// The solution, looping: .gif
    Animation,
    /// Six questions and their key: .html
    Worksheet,
}

#[derive(Args)]
pub struct Playback {
    /// Moves a second, 0.1 to 1000
    #[arg(long, value_name = "MOVES_PER_S", default_value = "1", value_parser = values::speed, allow_negative_numbers = true, help_heading = PLAYBACK_HEADING)]
    pub speed: Speed,
    /// Start playing at once
    #[arg(long, help_heading = PLAYBACK_HEADING)]
    pub play: bool,
}

#[derive(Args)]
pub struct List {
    /// What a move looks like, with {from}, {to}, and if wanted {disk}, {move} and {any}
    #[arg(long, value_name = "P", allow_hyphen_values = true, help_heading = READING_HEADING)]
    pub pattern: Option<String>,
    /// The list's names for pegs A, B and C
    #[arg(long, value_name = "X,Y,Z", value_parser = values::peg_names, help_heading = READING_HEADING)]
    pub pegs: Option<[String; 3]>,
    /// The peg that the tower starts on
    #[arg(long, value_name = "PEG", default_value = "A", value_parser = values::peg, help_heading = READING_HEADING)]
    pub from: Peg,
    /// The peg that it must reach, or `any` for either of the others
    #[arg(long, value_name = "PEG", default_value = "C", value_parser = values::goal, help_heading = READING_HEADING)]
    pub to: Goal,
}

#[derive(Args, Clone, Copy)]
pub struct Route {
    /// The peg that the tower starts on
    #[arg(long, value_name = "PEG", default_value = "A", value_parser = values::peg, help_heading = PEGS_HEADING)]
    pub from: Peg,
    /// The peg that it must reach
    #[arg(long, value_name = "PEG", default_value = "C", value_parser = values::peg, help_heading = PEGS_HEADING)]
    pub to: Peg,
}

impl Route {
    pub fn tower(self, disks: DiskCount, lang: Lang) -> Result<Tower, Failure> {
        Tower::new(disks, self.from, self.to)
            .ok_or_else(|| Failure::Usage(lang.same_peg(self.from)))
    }
}

#[derive(Args)]
pub struct Screen {
    /// Colours [default: dark, or mono with NO_COLOR or few colours]
    #[arg(long, help_heading = SCREEN_HEADING)]
    pub theme: Option<Theme>,
    /// Draw without Unicode symbols
    #[arg(long, help_heading = SCREEN_HEADING)]
    pub ascii: bool,
    /// Leave the mouse to the terminal, for selecting text
    #[arg(long, help_heading = SCREEN_HEADING)]
    pub no_mouse: bool,
}

#[derive(Args)]
pub struct Destination {
    /// Write to this file, in UTF-8, instead of standard output
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub output: Option<PathBuf>,
}

#[derive(Args, Default)]
pub struct Book {
    /// The code's language [default: pseudocode; for `code`, python]
    #[arg(long, value_name = "LANGUAGE", ignore_case = true, help_heading = CODE_HEADING)]
    pub code: Option<Syntax>,
    /// Your textbook's names and order, as in 'towers(n, from, via, to)'
    #[arg(long, value_name = "CALL", value_parser = values::signature, help_heading = CODE_HEADING)]
    pub signature: Option<Signature>,
    /// The number of disks at which the recursion stops
    #[arg(long, value_name = "0|1", default_value = "1", hide_possible_values = true, help_heading = CODE_HEADING)]
    pub base: Base,
}

impl Book {
    pub fn procedure(&self) -> Procedure {
        Procedure::textbook(
            Arc::new(self.signature.clone().unwrap_or_default()),
            self.base,
        )
    }
}

#[derive(Args)]
pub struct Variant {
    /// Put a classic bug in the recursion
    #[arg(long, value_name = "NAME", help_heading = CODE_HEADING)]
    pub bug: Option<Bug>,
    /// How the moves are found
    #[arg(long, value_name = "NAME", default_value = "recursive", help_heading = CODE_HEADING)]
    pub algorithm: Algorithm,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Algorithm {
    Recursive,
    Iterative,
    Binary,
}

impl Variant {
    pub fn choice(&self, textbook: &Procedure, lang: Lang) -> Result<Choice, Failure> {
        match (self.algorithm, self.bug) {
            (Algorithm::Recursive, Some(bug)) => Ok(Choice::what_if(textbook, bug)),
            (_, Some(_)) => Err(Failure::Usage(lang.bug_needs_recursion())),
            (Algorithm::Recursive, None) => Ok(Choice::textbook(textbook, None)),
            (Algorithm::Iterative, None) => Ok(Choice::textbook(textbook, Some(Loop::Iterative))),
            (Algorithm::Binary, None) => Ok(Choice::textbook(textbook, Some(Loop::Binary))),
        }
    }
}
