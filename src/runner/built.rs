//! A program that is ready to run.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use super::languages::{BuildPlan, BuildRequest, CommandLine};
use super::options::{RunOptions, with_disks};
use super::process::{self, INPUT, Limits, OUTPUT};
use super::scratch::ScratchFolder;
use super::{ErrorMessage, RunFailure, Submission, error_message};
use crate::puzzle::DiskCount;

const BUILDING: Limits = Limits {
    time: Duration::from_secs(60),
    allows_pauses: false,
    output: 16 << 20,
};

pub struct BuiltProgram<'a> {
    pub(super) setup: &'a RunOptions,
    pub(super) build_plan: BuildPlan,
    is_cancelled: &'a AtomicBool,
    scratch: ScratchFolder,
}

/// A run that has ended. Its output file exists for as long as the [`BuiltProgram`] does.
pub struct FinishedRun {
    pub output: PathBuf,
    pub failure: Option<RunFailure>,
    /// The program read some of its standard input.
    pub has_read: bool,
}

impl FinishedRun {
    pub fn open_output(&self) -> io::Result<File> {
        File::open(&self.output)
    }
}

impl<'a> BuiltProgram<'a> {
    pub fn new(
        submission: &Submission,
        setup: &'a RunOptions,
        is_cancelled: &'a AtomicBool,
    ) -> Result<BuiltProgram<'a>, RunFailure> {
        let scratch = ScratchFolder::new()?;
        let mut companions: Vec<PathBuf> = Vec::new();
        for companion in submission.companions() {
            let copy = scratch
                .path()
                .join(companion.path.file_name().unwrap_or_default());
            fs::write(&copy, &companion.text)?;
            companions.push(copy);
        }
        let build_plan = match &setup.command {
            Some(command) => plan_for_command(command, submission, scratch.path())?,
            None => {
                let request = BuildRequest {
                    submission,
                    folder: scratch.path(),
                    companions: &companions,
                    has_call: setup.call.is_some(),
                };
                submission
                    .language
                    .ok_or(RunFailure::UnknownLanguage)?
                    .build_plan(&request)?
            }
        };
        build_plan
            .files
            .iter()
            .try_for_each(|(name, bytes)| fs::write(scratch.path().join(name), bytes))?;
        let built = BuiltProgram {
            setup,
            build_plan,
            is_cancelled,
            scratch,
        };
        built.compile()?;
        Ok(built)
    }

    pub fn run(&self, disks: DiskCount) -> Result<FinishedRun, RunFailure> {
        self.launch(
            &self.build_plan.run,
            &self.folder(disks)?,
            disks,
            &[],
            self.limits(disks),
            &mut || Ok(()),
        )
    }

    fn compile(&self) -> Result<(), RunFailure> {
        let Some(words) = &self.build_plan.build else {
            return Ok(());
        };
        let folder = self.folder(DiskCount::ONE)?;
        let exit = process::run(words, &[], (&self.scratch, &folder), BUILDING, &mut || {
            self.check_cancelled()
        })?;
        if exit.status?.success() {
            Ok(())
        } else {
            Err(RunFailure::NoBuild(ErrorMessage::of_compiler(
                &process::errors(&self.scratch, &folder)?,
                self.file(),
            )))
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

    /// Makes a folder for one run, with that run's input file in it.
    pub(super) fn folder(&self, disks: DiskCount) -> io::Result<PathBuf> {
        let folder = tempfile::Builder::new()
            .prefix("run-")
            .tempdir_in(self.scratch.path())?
            .keep();
        // Blank lines follow the number, since some programs wait for Enter after every move.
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
        words: &CommandLine,
        folder: &Path,
        disks: DiskCount,
        variables: &[(&str, &OsStr)],
        limits: Limits,
        watch: &mut dyn FnMut() -> Result<(), RunFailure>,
    ) -> Result<FinishedRun, RunFailure> {
        let mut words = words.clone();
        match &self.setup.command {
            // The teacher's command gets the number only where it says `{n}`. Some interpreters
            // would take an extra argument for a file to read.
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
            None => {
                if self.setup.input.is_none() {
                    words.push(disks.to_string().into());
                }
            }
        }
        let call = self.setup.call.as_ref().map(|call| with_disks(call, disks));
        let mut variables = variables.to_vec();
        if let Some(call) = &call {
            variables.push(("HANOI_TUI_CALL", OsStr::new(call)));
        }
        let exit = process::run(
            &words,
            &variables,
            (&self.scratch, folder),
            limits,
            &mut || self.check_cancelled().and_then(|()| watch()),
        )?;
        let failure = match exit.status {
            Ok(status)
                if status.success()
                    || !(self.build_plan.has_status || error_message::signal(status).is_some()) =>
            {
                None
            }
            Ok(status) => Some(error_message::of_run(
                &process::errors(&self.scratch, folder)?,
                self.file(),
                status,
            )),
            Err(RunFailure::Cancelled) => return Err(RunFailure::Cancelled),
            Err(failure) => Some(failure),
        };
        Ok(FinishedRun {
            output: folder.join(OUTPUT),
            failure,
            has_read: exit.has_read,
        })
    }

    /// The program's file name in the scratch folder.
    pub(super) fn file(&self) -> &str {
        &self.build_plan.files[0].0
    }

    /// Fails if the user has cancelled.
    fn check_cancelled(&self) -> Result<(), RunFailure> {
        if self.is_cancelled.load(Ordering::Relaxed) {
            Err(RunFailure::Cancelled)
        } else {
            Ok(())
        }
    }
}

/// The plan for `--run`. The command runs in another folder, so the files that it names are given
/// absolute paths.
fn plan_for_command(
    command: &[String],
    submission: &Submission,
    folder: &Path,
) -> Result<BuildPlan, RunFailure> {
    let name = submission
        .path
        .file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned();
    let word = |(index, word): (usize, &String)| -> Result<OsString, RunFailure> {
        Ok(match word {
            _ if word.contains("{file}") => word
                .replace("{file}", &folder.join(&name).to_string_lossy())
                .into(),
            _ if index == 0 => std::path::absolute(
                which::which(word).map_err(|_| RunFailure::Missing(word.clone()))?,
            )?
            .into(),
            _ if Path::new(word).is_file() => std::path::absolute(word)?.into(),
            _ => word.into(),
        })
    };
    let run = command
        .iter()
        .enumerate()
        .map(word)
        .collect::<Result<CommandLine, RunFailure>>()?;
    Ok(BuildPlan {
        files: vec![(name, submission.bytes.clone())],
        build: None,
        run,
        record: Err(""),
        has_status: true,
    })
}
