//! The options that say what the assignment is, which `grade` and `debug`
//! share. The `///` comments are the help's text.

use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, ValueEnum, ValueHint};

use super::failure::Failure;
use super::help::ASSIGNMENT_HEADING;
use super::shared_options::ReadingArgs;
use super::{call_syntax, lists, values};
use crate::i18n::Lang;
use crate::movelist::read::MAX_CHECKED_MOVES;
use crate::puzzle::DiskCount;
use crate::student::Hints;
use crate::student::lab::{Answer, Assignment, Requirements};
use crate::student::runner::{GivenInput, RunOptions};

#[derive(Args)]
#[command(next_help_heading = ASSIGNMENT_HEADING)]
pub struct AssignmentArgs {
    /// Take options from this TOML file, unless they are given here
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub assignment: Option<PathBuf>,
    /// The numbers of disks to try, each 1 to 20
    #[arg(long, value_name = "N,N", default_value = "1,2,3,4,8", value_delimiter = ',', value_parser = values::graded_disks)]
    pub sizes: Vec<DiskCount>,
    /// The time that each run may take
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = values::seconds, allow_negative_numbers = true)]
    pub timeout: Duration,
    /// Make this call in place of the program's own start, with {n} for the
    /// disks
    #[arg(long, value_name = "EXPRESSION", value_parser = call_syntax::call)]
    pub call: Option<String>,
    /// The standard input to give, with {n} for the disks and \n for a line end
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub stdin: Option<String>,
    /// How the answer must be given [default: moves, printed or returned]
    #[arg(long, value_name = "HOW", ignore_case = true)]
    pub answer: Option<Answer>,
    /// The output must be just that of `solve --format judge`
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    pub exact: Option<ExactFormat>,
    /// The answer must come from a recursion
    #[arg(long)]
    pub recursive: bool,
    /// A right recursion passes, in any form
    #[arg(long)]
    pub lenient: bool,
    /// How much a student is told of a bug
    #[arg(
        long,
        value_name = "HOW_MUCH",
        default_value = "fix",
        ignore_case = true
    )]
    pub hints: Hints,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum ExactFormat {
    Judge,
}

impl AssignmentArgs {
    /// `command` is that of `--run`.
    pub fn to_assignment(
        &self,
        list: &ReadingArgs,
        command: Option<Vec<String>>,
        lang: Lang,
    ) -> Result<Assignment, Failure> {
        let is_exact = self.exact.is_some();
        match self.answer {
            Some(Answer::Returned | Answer::Count) if is_exact => {
                return Err(Failure::Usage(lang.exact_needs_printing()));
            }
            Some(Answer::Returned) if self.call.is_none() => {
                return Err(Failure::Usage(lang.returned_needs_call()));
            }
            _ => {}
        }
        // A judge gives the number on standard input, and in no other way.
        let stdin = self.stdin.as_deref().or(is_exact.then_some("{n}"));
        let lines = |text: &str| {
            text.replace("\\n", "\n")
                .lines()
                .map(|line| format!("{line}\n"))
                .collect()
        };
        let mut sizes = self.sizes.clone();
        sizes.sort();
        sizes.dedup();
        Ok(Assignment {
            sizes,
            options: RunOptions {
                call: self.call.clone(),
                command,
                input: stdin.map(lines).map(GivenInput::Template),
                ..RunOptions::plain(self.timeout)
            },
            reading: lists::options(list, MAX_CHECKED_MOVES, lang)?,
            requirements: Requirements {
                answer: self.answer,
                is_exact,
                must_recurse: self.recursive,
                is_lenient: self.lenient,
            },
        })
    }
}
