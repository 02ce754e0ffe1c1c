//! Finds each language's tool, and tries it once before any student's program
//! depends on it.
//!
//! A program on PATH may be only a stub that offers to install the real one, as
//! on macOS and Windows, or be too old, or not work confined. Its failures would
//! then be taken for the students'.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use super::confinement::{self, Role, toolchain_of};
use super::process::{CommandLine, Launch, Variables};
use super::scratch::ScratchFolder;
use super::{ErrorMessage, RunFailure};

/// A major and a minor version.
pub type Version = (u32, u32);

pub struct Tool {
    /// What to tell the user to install.
    name: &'static str,
    /// The programs to look for on PATH. The first that works is used.
    programs: &'static [&'static str],
    /// Fails unless the program at this path works.
    trial: fn(&Tool, &Path) -> Result<Toolchain, RunFailure>,
    found: Mutex<Option<Result<Arc<Toolchain>, RunFailure>>>,
}

/// A tool as it is installed here.
#[derive(Clone, Debug, Default)]
pub struct Toolchain {
    pub program: PathBuf,
    /// The files and folders that it must be able to read.
    pub readable: Vec<PathBuf>,
    pub variables: Variables,
}

impl Toolchain {
    pub fn of(program: &Path) -> Toolchain {
        Toolchain {
            program: program.to_owned(),
            readable: toolchain_of(program),
            variables: Vec::new(),
        }
    }
}

impl Tool {
    pub const fn new(
        name: &'static str,
        programs: &'static [&'static str],
        trial: fn(&Tool, &Path) -> Result<Toolchain, RunFailure>,
    ) -> Tool {
        Tool {
            name,
            programs,
            trial,
            found: Mutex::new(None),
        }
    }

    /// Fails if nothing by any of its names is on PATH. This runs nothing, and
    /// so is quick.
    pub fn check_installed(&self) -> Result<(), RunFailure> {
        self.on_path()
            .next()
            .map(drop)
            .ok_or_else(|| self.missing())
    }

    /// The installation that works. It is looked for only the first time.
    pub fn find(&self) -> Result<Arc<Toolchain>, RunFailure> {
        let mut found = self.found.lock().unwrap_or_else(PoisonError::into_inner);
        let outcome = found.take().unwrap_or_else(|| self.search());
        // A full disk says nothing about the tool, and may pass.
        if !matches!(outcome, Err(RunFailure::DiskFull)) {
            *found = Some(outcome.clone());
        }
        outcome
    }

    /// Asks a program on PATH about itself, and returns all that it printed.
    /// This is not confined, since a version manager's shim needs the user's
    /// settings to find the real program. No student's file is involved.
    pub fn ask(&self, question: CommandLine) -> Result<String, RunFailure> {
        let launch = Launch {
            role: None,
            ..Launch::of_tool(question, Arc::default())
        };
        self.run(launch, &[])
    }

    /// Runs a command confined, in a scratch folder that holds these files.
    pub fn try_command(
        &self,
        toolchain: &Toolchain,
        role: Role,
        command: CommandLine,
        files: &[(&str, &str)],
    ) -> Result<(), RunFailure> {
        let launch = Launch {
            role: Some(role),
            ..Launch::of_tool(command, Arc::new(toolchain.clone()))
        };
        match self.run(launch, files) {
            Err(RunFailure::ToolBroken { tool, said }) if confinement::chosen().is_some() => {
                Err(RunFailure::ToolRefused { tool, said })
            }
            outcome => outcome.map(drop),
        }
    }

    /// Fails unless the first version in a tool's answer is at least `oldest`.
    pub fn check_version(&self, answer: &str, oldest: Version) -> Result<(), RunFailure> {
        match first_version(answer) {
            None => Err(self.broken(answer)),
            Some(found) if found < oldest => Err(RunFailure::ToolTooOld {
                tool: self.name,
                found,
                oldest,
            }),
            Some(_) => Ok(()),
        }
    }

    fn run(&self, launch: Launch, files: &[(&str, &str)]) -> Result<String, RunFailure> {
        let scratch = ScratchFolder::new()?;
        let folder = scratch.run_folder(Path::new(""))?;
        for (name, text) in files {
            fs::write(folder.current().join(name), text)?;
        }
        let exit = match launch.run(&scratch, &folder, &mut || Ok(())) {
            Ok(exit) => exit,
            Err(RunFailure::DiskFull) => return Err(RunFailure::DiskFull),
            Err(RunFailure::NotStarted(said)) => return Err(self.broken(&said)),
            Err(_) => return Err(self.broken("")),
        };
        let printed = String::from_utf8_lossy(&exit.output.read()?).into_owned() + &exit.errors;
        match exit.status {
            Ok(Some(status)) if status.success() => Ok(printed),
            _ => Err(self.broken(&printed)),
        }
    }

    fn search(&self) -> Result<Arc<Toolchain>, RunFailure> {
        let mut first_failure: Option<RunFailure> = None;
        for program in self.on_path() {
            match (self.trial)(self, &program) {
                Ok(toolchain) => return Ok(Arc::new(toolchain)),
                Err(failure) => first_failure = first_failure.or(Some(failure)),
            }
        }
        Err(first_failure.unwrap_or_else(|| self.missing()))
    }

    fn on_path(&self) -> impl Iterator<Item = PathBuf> {
        self.programs.iter().filter_map(|name| find_on_path(name))
    }

    fn missing(&self) -> RunFailure {
        RunFailure::Missing(self.name.to_owned())
    }

    fn broken(&self, printed: &str) -> RunFailure {
        RunFailure::ToolBroken {
            tool: self.name,
            said: ErrorMessage::of_compiler(printed.trim(), "").message,
        }
    }
}

pub fn find_on_path(name: &str) -> Option<PathBuf> {
    std::path::absolute(which::which(name).ok()?).ok()
}

/// The values in the lines of a tool's answer that read `name = value`.
pub fn values_in<'a>(answer: &'a str, name: &'a str) -> impl Iterator<Item = &'a str> {
    answer
        .lines()
        .filter_map(move |line| line.trim().strip_prefix(name)?.strip_prefix(" = "))
}

/// The version in a text such as `Python 3.11.2`, `v20.1.0` or `javac 21`.
fn first_version(text: &str) -> Option<Version> {
    let mut words = text
        .split_whitespace()
        .map(|word| word.trim_start_matches(['v', '"']));
    let version = words.find(|word| word.starts_with(|letter: char| letter.is_ascii_digit()))?;
    let mut numbers = version.split(|letter: char| !letter.is_ascii_digit());
    let major = numbers.next()?.parse().ok()?;
    let minor = numbers.next().and_then(|minor| minor.parse().ok());
    Some((major, minor.unwrap_or(0)))
}
