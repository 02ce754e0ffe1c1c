//! The options that say what the assignment is, which `grade`, `debug` and
//! `export assignment` share. The `///` comments are the help's text.

use std::fs;
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use clap::{Args, ValueEnum, ValueHint};
use itertools::Itertools;

use super::case_tables::with_line_ends;
use super::failure::Failure;
use super::help::ASSIGNMENT_HEADING;
use super::shared_options::ReadingArgs;
use super::{call_syntax, confinement, lists, values};
use crate::grading::file_names;
use crate::i18n::{Lang, printable, quotable};
use crate::movelist::read::MAX_CHECKED_MOVES;
use crate::puzzle::DiskCount;
use crate::student::lab::{Answer, Assignment, Case, CaseStart, OwnCase, Requirements};
use crate::student::runner::{GivenInput, Language, RunOptions, with_size};
use crate::student::{Hints, with_solution};

const USUAL_SIZES: [u8; 5] = [1, 2, 3, 4, 8];
/// A taller tower has too many moves to print.
const MAX_TOWER: u8 = 20;

#[derive(Args)]
#[command(next_help_heading = ASSIGNMENT_HEADING)]
pub struct AssignmentArgs {
    /// Take options from this TOML file, unless they are given here
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub assignment: Option<PathBuf>,
    /// Your own program: what it prints and returns in each case is right
    #[arg(long, value_name = "FILE", value_hint = ValueHint::AnyPath)]
    pub solution: Option<PathBuf>,
    /// The numbers of disks to try, each 1 to 20, or 0 to 100 with --solution [default: 1,2,3,4,8]
    #[arg(long, value_name = "N,N", value_delimiter = ',', value_parser = values::size)]
    pub sizes: Vec<u8>,
    /// The time that each run may take
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = values::seconds, allow_negative_numbers = true)]
    pub timeout: Duration,
    /// Make this call in place of the program's own start, with {n} for the
    /// disks; with --solution, each is a case
    #[arg(long, value_name = "EXPRESSION", value_parser = call_syntax::call)]
    pub call: Vec<String>,
    /// The standard input to give, with {n} for the disks and \n for a line end; with --solution, each is a case
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub stdin: Vec<String>,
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
    /// The `[[case]]` tables of the assignment file.
    #[arg(skip)]
    pub written_cases: Vec<OwnCase>,
}

#[derive(Args)]
#[command(next_help_heading = ASSIGNMENT_HEADING)]
pub struct PointsArgs {
    /// What the assignment is worth [default: the gradebook's maximum, or a point for each case]
    #[arg(long, value_name = "N", value_parser = values::points, allow_negative_numbers = true)]
    pub points: Option<f64>,
    /// A right recursion earns at least this
    #[arg(long, value_name = "N", value_parser = values::points, allow_negative_numbers = true)]
    pub recursion_points: Option<f64>,
}

impl PointsArgs {
    /// `most` is what a perfect program gets.
    pub fn check(&self, most: f64, lang: Lang) -> Result<(), Failure> {
        match self.recursion_points {
            Some(points) if points > most => {
                Err(Failure::Usage(lang.recursion_points_above(points, most)))
            }
            _ => Ok(()),
        }
    }
}

#[derive(Clone, Copy, ValueEnum)]
pub enum ExactFormat {
    Judge,
}

impl AssignmentArgs {
    /// `command` is that of `--run`. What a solution gives is not known until [`Self::solve`].
    pub fn to_assignment(
        &self,
        list: &ReadingArgs,
        command: Option<Vec<String>>,
        lang: Lang,
    ) -> Result<Assignment, Failure> {
        let mut assignment = Assignment {
            cases: Vec::new(),
            options: RunOptions {
                command,
                ..RunOptions::plain(self.timeout)
            },
            reading: lists::options(list, MAX_CHECKED_MOVES, lang)?,
            requirements: Requirements {
                answer: self.answer,
                is_exact: self.exact.is_some(),
                must_recurse: self.recursive,
                is_lenient: self.lenient,
                recursion_points: None,
            },
            solution: None,
            may_borrow: self.hints == Hints::Fix,
        };
        let added = if self.has_own_cases() {
            self.add_own_cases(&mut assignment, lang)
        } else {
            self.add_towers(&mut assignment, lang)
        };
        added.map_err(Failure::Usage)?;
        Ok(assignment)
    }

    pub fn has_own_cases(&self) -> bool {
        self.solution.is_some() || !self.written_cases.is_empty()
    }

    /// The teacher's files that these options name.
    pub fn own_files(&self) -> Vec<PathBuf> {
        self.assignment
            .iter()
            .chain(&self.solution)
            .cloned()
            .collect()
    }

    /// Runs the solution, if there is one. Its confinement must have been chosen.
    pub fn solve(
        &self,
        assignment: Assignment,
        is_cancelled: &AtomicBool,
        lang: Lang,
    ) -> Result<Assignment, Failure> {
        let Some(path) = &self.solution else {
            return Ok(assignment);
        };
        let name = printable(&file_names::decoded(path));
        fs::metadata(path).map_err(|error| {
            Failure::Usage(lang.cannot_read_file(&name, &lang.system_error(&error)))
        })?;
        // A container is the only confinement that there is, so the solution must go in it too.
        let mut options = assignment.options.clone();
        options.command.take_if(|command| {
            Language::of(path).is_some() && !confinement::starts_container(command)
        });
        with_solution(assignment, path, options, is_cancelled)
            .map_err(|fault| Failure::Usage(lang.solution_fails(&name, &fault.sentence(lang))))
    }

    fn sorted_sizes(&self) -> impl Iterator<Item = u8> + Clone {
        let sizes = if self.sizes.is_empty() {
            &USUAL_SIZES[..]
        } else {
            &self.sizes
        };
        sizes.iter().copied().sorted().dedup()
    }

    fn inputs(&self) -> impl Iterator<Item = String> {
        self.stdin
            .iter()
            .map(|text| with_line_ends(&text.replace("\\n", "\n")))
    }

    fn add_towers(&self, assignment: &mut Assignment, lang: Lang) -> Result<(), String> {
        let is_exact = self.exact.is_some();
        match self.answer {
            _ if self.call.len() > 1 || self.stdin.len() > 1 => return Err(lang.needs_solution()),
            Some(Answer::Returned | Answer::Count) if is_exact => {
                return Err(lang.exact_needs_printing());
            }
            Some(Answer::Returned) if self.call.is_empty() => {
                return Err(lang.returned_needs_call());
            }
            _ => {}
        }
        let tower = |size: u8| {
            DiskCount::new(size)
                .filter(|_| size <= MAX_TOWER)
                .map(Case::Tower)
        };
        let towers: Option<Vec<Case>> = self.sorted_sizes().map(tower).collect();
        assignment.cases = towers.ok_or(lang.sizes_need_solution(MAX_TOWER))?;
        assignment.options.calls = self.call.clone();
        // A judge gives the number on standard input, and in no other way.
        let input = self
            .inputs()
            .next()
            .or(is_exact.then(|| "{n}\n".to_owned()));
        assignment.options.input = input.map(GivenInput::Template);
        Ok(())
    }

    fn add_own_cases(&self, assignment: &mut Assignment, lang: Lang) -> Result<(), String> {
        let by_rules = [
            ("answer", self.answer.is_some()),
            ("exact", self.exact.is_some()),
            ("lenient", self.lenient),
        ];
        if let Some((option, _)) = by_rules.into_iter().find(|&(_, is_given)| is_given) {
            return Err(lang.not_with_cases(option));
        }
        let cases = self.own_cases();
        if let Some(case) = cases
            .iter()
            .find(|case| case.due.is_unknown() && self.solution.is_none())
        {
            return Err(lang.case_has_no_result(&quotable(&case.start.written())));
        }
        let calls = cases
            .iter()
            .filter_map(|case| case.start.call.clone())
            .collect_vec();
        if !calls.is_empty() && assignment.options.command.is_some() {
            return Err(lang.calls_need_no_run());
        }
        // If some case starts the program by itself, that is what is built first.
        if calls.len() == cases.len() {
            assignment.options.calls = calls.into_iter().unique().collect();
        }
        assignment.options.keeps_lists = true;
        assignment.cases = cases.into_iter().map(Case::from).collect();
        Ok(())
    }

    /// Those of the command line take the place of the file's, and keep what the file says of them.
    fn own_cases(&self) -> Vec<OwnCase> {
        let calls = self.call.iter().map(|call| CaseStart {
            call: Some(call.trim().to_owned()),
            ..CaseStart::default()
        });
        let inputs = self.inputs().map(|input| CaseStart {
            input: Some(input),
            ..CaseStart::default()
        });
        let mut templates: Vec<CaseStart> = calls.chain(inputs).collect();
        if templates.is_empty() && !self.written_cases.is_empty() {
            let is_chosen = |case: &&OwnCase| {
                self.sizes.is_empty()
                    || case
                        .start
                        .size
                        .is_some_and(|size| self.sizes.contains(&size))
            };
            let chosen: Vec<OwnCase> = self
                .written_cases
                .iter()
                .filter(is_chosen)
                .cloned()
                .collect();
            if self
                .sizes
                .iter()
                .all(|&size| chosen.iter().any(|case| case.start.size == Some(size)))
            {
                return chosen;
            }
        }
        if templates.is_empty() {
            templates.push(CaseStart::default());
        }
        let starts = templates
            .iter()
            .flat_map(|template| for_each_size(template, self.sorted_sizes()));
        let case = |start: CaseStart| {
            let written = self
                .written_cases
                .iter()
                .find(|case| case.start.written() == start.written());
            written.cloned().unwrap_or(OwnCase {
                start,
                ..OwnCase::default()
            })
        };
        starts
            .unique_by(|start| (start.call.is_some(), start.written()))
            .map(case)
            .collect()
    }
}

/// A start for each size if it has `{n}`, or has nothing. Otherwise it is one start.
fn for_each_size(template: &CaseStart, sizes: impl Iterator<Item = u8>) -> Vec<CaseStart> {
    let text = template.call.as_ref().or(template.input.as_ref());
    if text.is_some_and(|text| !text.contains("{n}")) {
        return vec![template.clone()];
    }
    let start = |size: u8| {
        let filled = |text: &Option<String>| text.as_ref().map(|text| with_size(text, size));
        CaseStart {
            call: filled(&template.call),
            input: filled(&template.input),
            size: Some(size),
        }
    };
    sizes.map(start).collect()
}
