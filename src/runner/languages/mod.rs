//! How each language is built, run and recorded.
//!
//! Each [`Language`] has a file that is given an [`BuildRequest`], which describes the submission,
//! and answers with a [`BuildPlan`]: the files to write and the commands to run.

mod c;
mod java;
mod javascript;
mod python;

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::{RunFailure, Submission};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Python,
    JavaScript,
    Java,
    C,
    Cpp,
}

/// A program and its arguments. No shell ever sees them.
pub type CommandLine = Vec<OsString>;

/// Makes [`CommandLine`] of strings and paths.
macro_rules! words {
    ($($word:expr),* $(,)?) => { vec![$(std::ffi::OsString::from($word)),*] };
}
use words;

/// What a language needs to know to plan a build.
pub struct BuildRequest<'a> {
    pub submission: &'a Submission,
    /// The scratch folder, and the companions that are in it already.
    pub folder: &'a Path,
    pub companions: &'a [PathBuf],
    pub has_call: bool,
}

pub struct BuildPlan {
    /// The files to write, by name. The first is the program.
    pub files: Vec<(String, Vec<u8>)>,
    pub build: Option<CommandLine>,
    pub run: CommandLine,
    /// The command that records the program, or else the name of the tool to install.
    pub record: Result<CommandLine, &'static str>,
    /// False for `void main`, whose exit status is arbitrary.
    pub has_status: bool,
}

impl Language {
    pub fn of(path: &Path) -> Option<Language> {
        Some(match extension(path).as_str() {
            "py" | "pyw" | "py3" => Language::Python,
            "js" | "mjs" | "cjs" => Language::JavaScript,
            "java" => Language::Java,
            "c" => Language::C,
            "cpp" | "cc" | "cxx" | "c++" => Language::Cpp,
            _ => return None,
        })
    }

    pub fn takes_call(self) -> bool {
        matches!(self, Language::Python | Language::JavaScript)
    }

    /// Checks that the language's tools are installed, without running anything.
    pub fn check_tools(self, submission: &Submission) -> Result<(), RunFailure> {
        self.build_plan(&BuildRequest {
            submission,
            folder: Path::new(""),
            companions: &[],
            has_call: false,
        })
        .map(drop)
    }

    pub(super) fn build_plan(self, request: &BuildRequest<'_>) -> Result<BuildPlan, RunFailure> {
        match self {
            Language::Python => python::build_plan(request),
            Language::JavaScript => javascript::build_plan(request),
            Language::Java => java::build_plan(request),
            Language::C | Language::Cpp => c::build_plan(request, self == Language::Cpp),
        }
    }

    /// Whether a program in this language could use that file.
    pub(super) fn may_use(self, path: &Path) -> bool {
        Language::of(path) == Some(self)
            || (matches!(self, Language::C | Language::Cpp)
                && ["h", "hpp"].contains(&extension(path).as_str()))
    }

    /// Whether a program uses the file whose name, without its extension, is `stem`.
    pub(super) fn uses(self, text: &str, stem: &str) -> bool {
        match self {
            Language::Python => text.lines().any(|line| {
                let imported = line
                    .trim_start()
                    .split(" import ")
                    .next()
                    .unwrap_or_default();
                ["import ", "from "]
                    .iter()
                    .any(|start| imported.starts_with(start))
                    && names(imported).any(|name| name == stem)
            }),
            Language::JavaScript => text.contains(&format!("./{stem}")),
            Language::Java => names(&without_prose(text)).any(|name| name == stem),
            Language::C | Language::Cpp => text.contains(&format!("\"{stem}.h")),
        }
    }

    /// Whether a Java file defines a class with this name itself. It then needs no neighbour of
    /// that name.
    pub(super) fn defines(self, text: &str, stem: &str) -> bool {
        self == Language::Java && java::classes(&without_prose(text)).any(|class| class == stem)
    }
}

fn extension(path: &Path) -> String {
    path.extension()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase()
}

/// The first of these programs that is on PATH.
fn tool(candidates: &[&str]) -> Result<PathBuf, RunFailure> {
    let found = candidates
        .iter()
        .find_map(|name| std::path::absolute(which::which(name).ok()?).ok());
    found.ok_or_else(|| RunFailure::Missing(candidates[0].to_owned()))
}

fn names(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(|letter: char| !letter.is_alphanumeric() && letter != '_')
        .filter(|name| !name.is_empty())
}

/// Java or C source without its comments and strings.
fn without_prose(text: &str) -> String {
    let mut code = String::new();
    let mut rest = text;
    while let Some(letter) = rest.chars().next() {
        let after = |end: &str, skipped: usize| {
            rest[skipped..]
                .split_once(end)
                .map_or("", |(_, after)| after)
        };
        let (kept, remaining) = match letter {
            '/' if rest.starts_with("//") => (' ', after("\n", 2)),
            '/' if rest.starts_with("/*") => (' ', after("*/", 2)),
            '"' | '\'' => {
                let mut is_escaped = false;
                let is_end = |next: char| {
                    let is_end = (next == letter && !is_escaped) || next == '\n';
                    is_escaped = next == '\\' && !is_escaped;
                    is_end
                };
                (
                    ' ',
                    rest[1..].split_once(is_end).map_or("", |(_, after)| after),
                )
            }
            _ => (letter, &rest[letter.len_utf8()..]),
        };
        code.push(kept);
        rest = remaining;
    }
    code
}
