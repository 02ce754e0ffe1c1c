//! How each language is built, run and recorded.

mod c;
mod java;
mod javascript;
mod python;

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::{Mishap, Submission};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Python,
    JavaScript,
    Java,
    C,
    Cpp,
}

/// A program and its arguments. No shell ever sees them.
pub type Words = Vec<OsString>;

/// Makes [`Words`] of strings and paths.
macro_rules! words {
    ($($word:expr),* $(,)?) => { vec![$(std::ffi::OsString::from($word)),*] };
}
use words;

/// What a language is told of the job.
pub struct Order<'a> {
    pub submission: &'a Submission,
    /// The scratch folder, and the companions that are in it already.
    pub folder: &'a Path,
    pub companions: &'a [PathBuf],
    pub has_call: bool,
}

pub struct Recipe {
    /// The files to write, by name. The first is the program.
    pub files: Vec<(String, Vec<u8>)>,
    pub build: Option<Words>,
    pub run: Words,
    /// Or else what to install.
    pub record: Result<Words, &'static str>,
    /// Whether an exit status other than 0 means anything.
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

    /// Looks for the tools, and runs nothing.
    pub fn check_tools(self, submission: &Submission) -> Result<(), Mishap> {
        self.recipe(&Order {
            submission,
            folder: Path::new(""),
            companions: &[],
            has_call: false,
        })
        .map(drop)
    }

    pub(super) fn recipe(self, order: &Order<'_>) -> Result<Recipe, Mishap> {
        match self {
            Language::Python => python::recipe(order),
            Language::JavaScript => javascript::recipe(order),
            Language::Java => java::recipe(order),
            Language::C | Language::Cpp => c::recipe(order, self == Language::Cpp),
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

    /// A renamed Java file has a class that another student's file may be named after.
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
fn tool(candidates: &[&str]) -> Result<PathBuf, Mishap> {
    let found = candidates
        .iter()
        .find_map(|name| std::path::absolute(which::which(name).ok()?).ok());
    found.ok_or_else(|| Mishap::Missing(candidates[0].to_owned()))
}

fn names(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(|letter: char| !letter.is_alphanumeric() && letter != '_')
        .filter(|name| !name.is_empty())
}

/// Java or C without its comments and strings.
fn without_prose(text: &str) -> String {
    let (mut code, mut rest) = (String::new(), text);
    while let Some(letter) = rest.chars().next() {
        let after = |end: &str, skipped: usize| {
            rest[skipped..]
                .split_once(end)
                .map_or("", |(_, after)| after)
        };
        (rest, _) = match letter {
            '/' if rest.starts_with("//") => (after("\n", 2), code.push(' ')),
            '/' if rest.starts_with("/*") => (after("*/", 2), code.push(' ')),
            '"' | '\'' => {
                let mut is_escaped = false;
                let is_end = |next: char| {
                    let is_end = (next == letter && !is_escaped) || next == '\n';
                    is_escaped = next == '\\' && !is_escaped;
                    is_end
                };
                (
                    rest[1..].split_once(is_end).map_or("", |(_, after)| after),
                    code.push(' '),
                )
            }
            _ => (&rest[letter.len_utf8()..], code.push(letter)),
        };
    }
    code
}
