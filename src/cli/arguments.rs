//! Each command's arguments. The help, the completions and the man page are all
//! made from these definitions, and the `///` comments are the help's text.

use std::num::NonZero;
use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueEnum, ValueHint};
use clap_complete::Shell;

use super::assignment::{AssignmentArgs, PointsArgs};
use super::help::{GRADES_HEADING, PLAYBACK_HEADING, RUNNING_HEADING, SCREEN_HEADING};
pub use super::shared_options::{
    DestinationArgs, PlaybackArgs, ProgramArgs, ReadingArgs, RouteArgs, ScreenArgs, TextbookArgs,
};
use super::{help, values};
use crate::i18n::Lang;
use crate::movelist::write::Format;
use crate::puzzle::{Board, DiskCount};
use crate::tui::app::Panel;

/// Teach recursion with the Tower of Hanoi. Without a command, opens the
/// visualizer.
#[derive(Parser)]
#[command(name = "hanoi-tui", bin_name = "hanoi-tui", version, after_help = help::EXAMPLES, max_term_width = 100)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub watch: WatchArgs,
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
    Practice(PracticeArgs),
    /// Stop before each move and ask the class what comes next
    Predict(PredictArgs),
    /// Two guided classes that a clicker can drive
    Lesson(LessonArgs),
    /// Print the code as a whole program
    Code(CodeArgs),
    /// Print the solution
    #[command(after_help = help::SOLVE_EXAMPLES)]
    Solve(SolveArgs),
    /// Judge the moves that a program printed
    #[command(after_help = help::CHECK_EXAMPLES)]
    Check(CheckArgs),
    /// Play a program's moves on the board
    Replay(ReplayArgs),
    /// Run a student's program, and step through its lines, calls and moves
    #[command(after_help = help::DEBUG_EXAMPLES)]
    Debug(DebugArgs),
    /// Run students' programs for several sizes, and say what is wrong with
    /// each
    #[command(after_help = help::GRADE_EXAMPLES)]
    Grade(GradeArgs),
    /// Write a figure for slides, a worksheet with its key, or an assignment
    #[command(after_help = help::EXPORT_EXAMPLES)]
    Export(ExportArgs),
    /// Print a completion script for a shell
    Completions {
        /// The shell to complete for
        shell: Shell,
        #[command(flatten)]
        destination: DestinationArgs,
    },
    /// Print the man page
    Man(DestinationArgs),
}

#[derive(Args)]
pub struct WatchArgs {
    /// Number of disks, 1 to 10
    #[arg(short = 'n', long, value_name = "N", default_value = "3", value_parser = values::drawn_disks, allow_negative_numbers = true)]
    pub disks: DiskCount,
    #[command(flatten)]
    pub playback: PlaybackArgs,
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
    pub route: RouteArgs,
    #[command(flatten)]
    pub screen: ScreenArgs,
    #[command(flatten)]
    pub book: TextbookArgs,
    #[command(flatten)]
    pub variant: ProgramArgs,
}

#[derive(Args)]
pub struct PracticeArgs {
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
    pub route: RouteArgs,
    #[command(flatten)]
    pub screen: ScreenArgs,
}

#[derive(Args)]
pub struct PredictArgs {
    /// Number of disks, 1 to 10
    #[arg(short = 'n', long, value_name = "N", default_value = "3", value_parser = values::drawn_disks, allow_negative_numbers = true)]
    pub disks: DiskCount,
    /// Ask the same questions every time
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    #[command(flatten)]
    pub route: RouteArgs,
    #[command(flatten)]
    pub screen: ScreenArgs,
    #[command(flatten)]
    pub book: TextbookArgs,
}

#[derive(Args)]
pub struct LessonArgs {
    /// The chapter to start at, 1 to 11; the second class begins at 9
    #[arg(long, value_name = "N", default_value = "1", value_parser = values::chapter, allow_negative_numbers = true)]
    pub chapter: usize,
    #[command(flatten)]
    pub screen: ScreenArgs,
    #[command(flatten)]
    pub book: TextbookArgs,
}

#[derive(Args)]
pub struct CodeArgs {
    #[command(flatten)]
    pub book: TextbookArgs,
    #[command(flatten)]
    pub variant: ProgramArgs,
    #[command(flatten)]
    pub route: RouteArgs,
    #[command(flatten)]
    pub destination: DestinationArgs,
}

#[derive(Args)]
pub struct SolveArgs {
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
    pub route: RouteArgs,
    #[command(flatten)]
    pub destination: DestinationArgs,
}

#[derive(Args)]
pub struct CheckArgs {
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
    pub list: ReadingArgs,
    #[command(flatten)]
    pub destination: DestinationArgs,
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
pub struct ReplayArgs {
    /// A move list; - is standard input
    #[arg(value_hint = ValueHint::FilePath)]
    pub file: PathBuf,
    /// Number of disks, 1 to 10 [default: worked out from the list]
    #[arg(short = 'n', long, value_name = "N", value_parser = values::drawn_disks, allow_negative_numbers = true)]
    pub disks: Option<DiskCount>,
    #[command(flatten)]
    pub playback: PlaybackArgs,
    #[command(flatten)]
    pub list: ReadingArgs,
    #[command(flatten)]
    pub screen: ScreenArgs,
}

#[derive(Args)]
pub struct DebugArgs {
    /// A program in Python, JavaScript, Java, C or C++, or a student's folder
    #[arg(value_hint = ValueHint::AnyPath)]
    pub file: PathBuf,
    /// Number of disks to run it with, 1 to 10 [default: the program's own, or
    /// 3; 6 if it is not Hanoi]
    #[arg(short = 'n', long, value_name = "N", value_parser = values::drawn_disks, allow_negative_numbers = true)]
    pub disks: Option<DiskCount>,

    /// Give it this file as standard input, in place of the number of disks
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, conflicts_with_all = ["stdin", "solution"])]
    pub input: Option<PathBuf>,
    /// Run programs with all your rights: they can then read, change and send
    /// your files
    #[arg(long, help_heading = RUNNING_HEADING)]
    pub unconfined: bool,
    #[command(flatten)]
    pub assignment: AssignmentArgs,
    #[command(flatten)]
    pub playback: PlaybackArgs,
    #[command(flatten)]
    pub list: ReadingArgs,
    #[command(flatten)]
    pub screen: ScreenArgs,
}

#[derive(Args)]
#[command(mut_arg("output", |output| output.help_heading(GRADES_HEADING)))]
pub struct GradeArgs {
    /// Programs, or a folder or a course site's zip with a class's programs
    #[arg(value_name = "PATH", required = true, value_hint = ValueHint::AnyPath)]
    pub paths: Vec<PathBuf>,
    #[command(flatten)]
    pub assignment: AssignmentArgs,
    #[command(flatten)]
    pub points: PointsArgs,
    /// How to print the grades
    #[arg(long, default_value = "text", help_heading = GRADES_HEADING)]
    pub format: GradeFormat,
    /// Print this CSV from the course site, with one column filled in
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, requires = "column", conflicts_with = "format", help_heading = GRADES_HEADING)]
    pub gradebook: Option<PathBuf>,
    /// The heading of that column
    #[arg(long, value_name = "NAME", requires = "gradebook", help_heading = GRADES_HEADING)]
    pub column: Option<String>,
    /// Replace marks that are in that column already; an excuse stays
    #[arg(long, requires = "gradebook", help_heading = GRADES_HEADING)]
    pub replace: bool,
    /// Also write a file for each student into this folder
    #[arg(long, value_name = "FOLDER", value_hint = ValueHint::DirPath, help_heading = GRADES_HEADING)]
    pub feedback: Option<PathBuf>,
    #[command(flatten)]
    pub destination: DestinationArgs,
    /// How many programs to run at a time [default: one for each processor]
    #[arg(long, value_name = "N", value_parser = values::jobs, allow_negative_numbers = true, help_heading = RUNNING_HEADING)]
    pub jobs: Option<NonZero<usize>>,
    /// Run every file with this command, in which {file} is the file and {n}
    /// the disks
    #[arg(long, value_name = "COMMAND", value_parser = values::command, conflicts_with_all = ["call", "recursive"], help_heading = RUNNING_HEADING)]
    pub run: Option<values::SplitCommand>,
    /// Run programs with all your rights: they can then read, change and send
    /// your files
    #[arg(long, help_heading = RUNNING_HEADING)]
    pub unconfined: bool,
    #[command(flatten)]
    pub list: ReadingArgs,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum GradeFormat {
    Text,
    Json,
    Csv,
    Gradescope,
}

#[derive(Args)]
pub struct ExportArgs {
    /// What to write
    #[arg(value_name = "WHAT")]
    pub what: ExportKind,
    /// For a tree: your own program, which is run as `debug` runs it
    #[arg(value_hint = ValueHint::AnyPath)]
    pub file: Option<PathBuf>,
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
    /// Leave the worksheet's key out, so that the file can be posted
    #[arg(long)]
    pub no_key: bool,
    #[command(flatten)]
    pub route: RouteArgs,
    #[command(flatten)]
    pub book: TextbookArgs,
    #[command(flatten)]
    pub assignment: AssignmentArgs,
    #[command(flatten)]
    pub points: PointsArgs,
    /// Run programs with all your rights: they can then read, change and send
    /// your files
    #[arg(long, help_heading = RUNNING_HEADING)]
    pub unconfined: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum ExportKind {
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
    /// What --solution gives in each case, for --assignment: .toml
    Assignment,
}
