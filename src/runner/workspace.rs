//! A program's files, with the scratch folder that they are built and run in.

use std::io;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};

use super::files::{ProgramFiles, write_file};
use super::process::{CommandLine, Launch};
use super::scratch::{RunFolder, ScratchFolder};
use super::{ErrorMessage, RunFailure, Submission};

pub struct Workspace<'a> {
    pub files: ProgramFiles,
    pub scratch: ScratchFolder,
    is_cancelled: &'a AtomicBool,
}

/// What a compiler said.
pub struct Compilation {
    pub succeeded: bool,
    pub messages: String,
}

impl<'a> Workspace<'a> {
    pub fn new(submission: &Submission, is_cancelled: &'a AtomicBool) -> io::Result<Workspace<'a>> {
        Ok(Workspace {
            files: ProgramFiles::of(submission),
            scratch: ScratchFolder::new()?,
            is_cancelled,
        })
    }

    /// A path for a file of ours. It is outside the program's copy, so it can clash with no
    /// student's name.
    pub fn own_path(&self, name: &str) -> PathBuf {
        self.scratch.path().join(name)
    }

    pub fn write_own(&self, name: &str, text: &str) -> io::Result<PathBuf> {
        let path = self.own_path(name);
        write_file(&path, text.as_bytes())?;
        Ok(path)
    }

    /// A folder for one run, with a new copy of the files in it.
    pub fn fresh_copy(&self) -> io::Result<RunFolder> {
        let folder = self.scratch.run_folder(self.files.entry_folder())?;
        self.files.write_to(&folder.copy())?;
        Ok(folder)
    }

    /// Runs a compiler in a new copy. `command` is given the copy's root.
    pub fn compile(
        &self,
        command: impl FnOnce(PathBuf) -> CommandLine,
    ) -> Result<Compilation, RunFailure> {
        let folder = self.fresh_copy()?;
        let exit =
            Launch::of_tool(command(folder.copy()))
                .run(&self.scratch, &folder, &mut || self.check_cancelled())?;
        Ok(Compilation {
            succeeded: exit.status?.is_some_and(|status| status.success()),
            messages: exit.errors,
        })
    }

    pub fn build_failure(&self, compilation: &Compilation) -> RunFailure {
        RunFailure::NoBuild(ErrorMessage::of_compiler(
            &compilation.messages,
            &self.files.entry_name(),
        ))
    }

    pub fn check_cancelled(&self) -> Result<(), RunFailure> {
        if self.is_cancelled.load(Ordering::Relaxed) {
            Err(RunFailure::Cancelled)
        } else {
            Ok(())
        }
    }
}
