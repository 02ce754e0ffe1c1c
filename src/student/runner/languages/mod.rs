//! How each language is built, run and recorded.
//!
//! Each [`Language`] has a file whose `build` function answers with a
//! [`BuildPlan`]: the commands that run and record the program. A compiled
//! language builds as it is first, and then answers each thing that the
//! compiler asks for. An interpreter says what it needs only when the program
//! is run, so those languages have an `adapt` function too.

mod c;
mod c_drafts;
mod c_headers;
mod c_shared;
mod calls;
mod debuggers;
mod drafting;
mod java;
mod java_archive;
mod java_tools;
mod javascript;
mod python;
mod shared;

use std::path::Path;
use std::sync::atomic::AtomicBool;

pub(super) use debuggers::Debugger;
pub(super) use drafting::DraftPlan;
pub use shared::remove_shared_builds;

use super::process::CommandLine;
use super::tools::Tool;
use super::workspace::{Needs, Workspace};
use super::{BuiltProgram, Language, RunFailure};

/// Makes a [`CommandLine`] of strings and paths.
macro_rules! words { ($($word:expr),* $(,)?) => { vec![$(std::ffi::OsString::from($word)),*] }; }
use words;

/// A file of ours that goes into the scratch folder: its name there, and its
/// text.
type Asset = (&'static str, &'static str);

/// The commands are run in the folder of the program's first file.
#[derive(Clone)]
pub struct BuildPlan {
    pub run: CommandLine,
    /// The command that records a script. A compiled program is recorded by a
    /// [`Debugger`] instead.
    pub record: Option<CommandLine>,
    /// False for `void main`, whose exit status is arbitrary.
    pub has_status: bool,
}

impl BuildPlan {
    pub fn new(run: CommandLine, record: Option<CommandLine>) -> BuildPlan {
        BuildPlan {
            run,
            record,
            has_status: true,
        }
    }
}

impl Language {
    /// Checks that the language's tool is on PATH, without running anything.
    pub fn check_installed(self) -> Result<(), RunFailure> {
        self.tool().check_installed()
    }

    /// Tries the language's debugger now, so that the first recording need not
    /// wait for that.
    pub fn prepare_recorder(self, is_cancelled: &AtomicBool) {
        if !self.is_script() {
            _ = Debugger::find(self, is_cancelled);
        }
    }

    pub(super) fn tool(self) -> &'static Tool {
        match self {
            Language::Python => &python::PYTHON,
            Language::JavaScript => &javascript::NODE,
            Language::Java => &java::JDK,
            Language::C => &c::C_COMPILER,
            Language::Cpp => &c::CPP_COMPILER,
        }
    }

    /// Returns a plan for each way to start the program, likeliest first. Only
    /// Java can have several.
    pub(super) fn build(
        self,
        workspace: &mut Workspace<'_>,
        has_call: bool,
    ) -> Result<Vec<BuildPlan>, RunFailure> {
        match self {
            Language::Python => Ok(vec![python::build(workspace, has_call)?]),
            Language::JavaScript => Ok(vec![javascript::build(workspace, has_call)?]),
            Language::Java => java::build(workspace),
            Language::C | Language::Cpp => Ok(vec![c::build(workspace, self)?]),
        }
    }

    /// Builds edited copies of one program. Returns whether each of them
    /// compiles.
    pub(super) fn build_many(copies: &mut [BuiltProgram<'_>]) -> Result<Vec<bool>, RunFailure> {
        if copies.len() > 1
            && copies[0].language == Some(Language::Java)
            && let Some(built) = java::build_together(copies)?
        {
            return Ok(built);
        }
        let build = |copy: &mut BuiltProgram<'_>| match copy.build() {
            Ok(()) => Ok(true),
            Err(RunFailure::NoBuild(_) | RunFailure::NoProgram) => Ok(false),
            Err(failure) => Err(failure),
        };
        copies.iter_mut().map(build).collect()
    }

    /// Writes the files that the plan's recording command needs.
    pub(super) fn install_recorder(self, workspace: &Workspace<'_>) -> Result<(), RunFailure> {
        match self {
            Language::Python => install(workspace, &python::HELPERS),
            Language::JavaScript => install(workspace, &javascript::RECORDER),
            Language::Java | Language::C | Language::Cpp => Ok(()),
        }
    }

    /// All that the compiler says when it is asked for warnings. An interpreter
    /// has none.
    pub(super) fn warnings(self, workspace: &Workspace<'_>) -> Result<String, RunFailure> {
        match self {
            Language::Python | Language::JavaScript => Ok(String::new()),
            Language::Java => java::warnings(workspace),
            Language::C | Language::Cpp => c::warnings(workspace, self),
        }
    }

    /// Whether a file may be a part of a program in this language.
    pub(super) fn may_use(self, path: &Path, needs: &Needs) -> bool {
        match self {
            Language::C | Language::Cpp => {
                c::is_header(path) || needs.linked.iter().any(|linked| linked == path)
            }
            _ => Language::of(path) == Some(self),
        }
    }

    /// Gives a program what its failed run's `errors` ask for. Returns whether
    /// anything changed, so that it is worth running again.
    pub(super) fn adapt(self, errors: &str, workspace: &mut Workspace<'_>) -> bool {
        match self {
            Language::Python => python::adapt(errors, workspace),
            Language::JavaScript => javascript::adapt(errors, workspace),
            Language::Java | Language::C | Language::Cpp => false,
        }
    }
}

fn install(workspace: &Workspace<'_>, assets: &[Asset]) -> Result<(), RunFailure> {
    for (name, text) in assets {
        workspace.write_own(name, text)?;
    }
    Ok(())
}

fn extension(path: &Path) -> String {
    path.extension()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase()
}

/// Each piece of a tool's messages that stands between these two texts on one
/// line.
fn between<'a>(
    messages: &'a str,
    before: &'a str,
    after: &'a str,
) -> impl Iterator<Item = &'a str> {
    messages
        .lines()
        .filter_map(move |line| Some(line.split_once(before)?.1.split_once(after)?.0))
}
