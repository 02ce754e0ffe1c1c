//! A program that is ready to run.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use super::languages::{Order, Recipe, Words};
use super::process::{self, INPUT, Limits, OUTPUT};
use super::scratch::Scratch;
use super::{Complaint, Mishap, Submission, complaint};
use crate::puzzle::DiskCount;

const BUILDING: Limits = Limits {
    time: Duration::from_secs(60),
    allows_pauses: false,
    output: 16 << 20,
};

/// How the user wants programs to be run.
#[derive(Clone, Debug)]
pub struct Setup {
    /// An expression to evaluate after the file, in which `{n}` is the number of disks.
    pub call: Option<String>,
    /// A command in place of the language's own, with `{file}` and perhaps `{n}` in it.
    pub command: Option<Vec<String>>,
    /// In place of the number of disks.
    pub input: Option<Vec<u8>>,
    pub timeout: Duration,
    pub allows_pauses: bool,
}

pub struct Built<'a> {
    pub(super) setup: &'a Setup,
    pub(super) recipe: Recipe,
    is_cancelled: &'a AtomicBool,
    scratch: Scratch,
}

/// A run that is over. Its output lasts as long as the [`Built`] does.
pub struct Run {
    pub output: PathBuf,
    pub mishap: Option<Mishap>,
    /// It read its standard input.
    pub has_read: bool,
}

impl Run {
    pub fn open_output(&self) -> io::Result<File> {
        File::open(&self.output)
    }
}

impl Setup {
    /// The line that `--call` adds to a program.
    pub fn call_for(&self, submission: &Submission, disks: DiskCount) -> Option<String> {
        let call = self
            .call
            .as_ref()
            .filter(|_| submission.language.is_some_and(super::Language::takes_call))?;
        Some(with_disks(call, disks))
    }
}

fn with_disks(text: &str, disks: DiskCount) -> String {
    text.replace("{n}", &disks.to_string())
}

impl<'a> Built<'a> {
    pub fn new(
        submission: &Submission,
        setup: &'a Setup,
        is_cancelled: &'a AtomicBool,
    ) -> Result<Built<'a>, Mishap> {
        let scratch = Scratch::new()?;
        let mut companions: Vec<PathBuf> = Vec::new();
        for companion in submission.companions() {
            companions.push(
                scratch
                    .path()
                    .join(companion.path.file_name().unwrap_or_default()),
            );
            fs::write(&companions[companions.len() - 1], &companion.text)?;
        }
        let recipe = match &setup.command {
            Some(command) => given_recipe(command, submission, scratch.path())?,
            None => {
                let order = Order {
                    submission,
                    folder: scratch.path(),
                    companions: &companions,
                    has_call: setup.call.is_some(),
                };
                submission
                    .language
                    .ok_or(Mishap::UnknownLanguage)?
                    .recipe(&order)?
            }
        };
        recipe
            .files
            .iter()
            .try_for_each(|(name, bytes)| fs::write(scratch.path().join(name), bytes))?;
        let built = Built {
            setup,
            recipe,
            is_cancelled,
            scratch,
        };
        built.compile()?;
        Ok(built)
    }

    pub fn run(&self, disks: DiskCount) -> Result<Run, Mishap> {
        self.launch(
            &self.recipe.run,
            &self.folder(disks)?,
            disks,
            &[],
            self.limits(disks),
            &mut || Ok(()),
        )
    }

    fn compile(&self) -> Result<(), Mishap> {
        let Some(words) = &self.recipe.build else {
            return Ok(());
        };
        let folder = self.folder(DiskCount::ONE)?;
        let exit = process::run(words, &[], (&self.scratch, &folder), BUILDING, &mut || {
            self.go_on()
        })?;
        match exit.status?.success() {
            true => Ok(()),
            false => Err(Mishap::NoBuild(Complaint::of_compiler(
                &process::errors(&self.scratch, &folder)?,
                self.file(),
            ))),
        }
    }

    pub(super) fn limits(&self, disks: DiskCount) -> Limits {
        let output = (16 << 20) + 256 * disks.fewest_moves() as u64;
        Limits {
            time: self.setup.timeout,
            allows_pauses: self.setup.allows_pauses,
            output,
        }
    }

    /// A folder for one run, with its input.
    pub(super) fn folder(&self, disks: DiskCount) -> io::Result<PathBuf> {
        let folder = tempfile::Builder::new()
            .prefix("run-")
            .tempdir_in(self.scratch.path())?
            .keep();
        // Some programs wait for Enter after every move.
        let offer = || {
            format!(
                "{disks}\n{}",
                "\n".repeat(2 * disks.fewest_moves() as usize + 20)
            )
            .into_bytes()
        };
        fs::write(
            folder.join(INPUT),
            self.setup.input.clone().unwrap_or_else(offer),
        )?;
        Ok(folder)
    }

    pub(super) fn launch(
        &self,
        words: &Words,
        folder: &Path,
        disks: DiskCount,
        variables: &[(&str, &OsStr)],
        limits: Limits,
        watch: &mut dyn FnMut() -> Result<(), Mishap>,
    ) -> Result<Run, Mishap> {
        let mut words = words.clone();
        match &self.setup.command {
            // Some interpreters would take an argument for a file to read.
            Some(command) => {
                let has_disks = |given: &String| given.contains("{n}") && !given.contains("{file}");
                for (word, given) in words
                    .iter_mut()
                    .zip(command)
                    .filter(|(_, given)| has_disks(given))
                {
                    *word = with_disks(given, disks).into();
                }
            }
            None => words.extend(self.setup.input.is_none().then(|| disks.to_string().into())),
        }
        let call = self.setup.call.as_ref().map(|call| with_disks(call, disks));
        let variables = [
            variables,
            call.as_ref()
                .map(|call| ("HANOI_TUI_CALL", OsStr::new(call)))
                .as_slice(),
        ]
        .concat();
        let exit = process::run(
            &words,
            &variables,
            (&self.scratch, folder),
            limits,
            &mut || self.go_on().and_then(|()| watch()),
        )?;
        let mishap = match exit.status {
            Ok(status)
                if status.success()
                    || !(self.recipe.has_status || complaint::signal(status).is_some()) =>
            {
                None
            }
            Ok(status) => Some(complaint::of_run(
                &process::errors(&self.scratch, folder)?,
                self.file(),
                status,
            )),
            Err(Mishap::Cancelled) => return Err(Mishap::Cancelled),
            Err(mishap) => Some(mishap),
        };
        Ok(Run {
            output: folder.join(OUTPUT),
            mishap,
            has_read: exit.has_read,
        })
    }

    pub(super) fn file(&self) -> &str {
        &self.recipe.files[0].0
    }

    fn go_on(&self) -> Result<(), Mishap> {
        if self.is_cancelled.load(Ordering::Relaxed) {
            Err(Mishap::Cancelled)
        } else {
            Ok(())
        }
    }
}

/// The command runs in another folder, so the files that it names get their whole paths.
fn given_recipe(
    command: &[String],
    submission: &Submission,
    folder: &Path,
) -> Result<Recipe, Mishap> {
    let name = submission
        .path
        .file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned();
    let word = |(index, word): (usize, &String)| -> Result<OsString, Mishap> {
        Ok(match word {
            _ if word.contains("{file}") => word
                .replace("{file}", &folder.join(&name).to_string_lossy())
                .into(),
            _ if index == 0 => {
                std::path::absolute(which::which(word).map_err(|_| Mishap::Missing(word.clone()))?)?
                    .into()
            }
            _ if Path::new(word).is_file() => std::path::absolute(word)?.into(),
            _ => word.into(),
        })
    };
    let run = command
        .iter()
        .enumerate()
        .map(word)
        .collect::<Result<Words, Mishap>>()?;
    Ok(Recipe {
        files: vec![(name, submission.bytes.clone())],
        build: None,
        run,
        record: Err(""),
        has_status: true,
    })
}
