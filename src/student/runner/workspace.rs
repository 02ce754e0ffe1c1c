//! A program's files, with the scratch folder that they are built and run in.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use super::confinement;
use super::files::{ProgramFiles, write_file};
use super::process::{CommandLine, Launch, Variables};
use super::scratch::{RunFolder, ScratchFolder};
use super::tools::Toolchain;
use super::{ErrorMessage, RunFailure, Submission};

pub struct Workspace<'a> {
    pub files: ProgramFiles,
    pub scratch: Arc<ScratchFolder>,
    pub toolchain: Arc<Toolchain>,
    pub needs: Needs,
    /// The text that stands in for the first file, if a call has been added to
    /// it.
    pub entry_with_call: Option<String>,
    /// Tells its products from those of the edited copies that share its
    /// scratch folder.
    number: usize,
    pub is_cancelled: &'a AtomicBool,
}

/// What the tools have asked for so far. An edited copy starts with all of it.
#[derive(Clone, Default)]
pub struct Needs {
    /// The source files besides the first that must be compiled.
    pub linked: Vec<PathBuf>,
    pub variables: Variables,
    /// It was written for a web page.
    pub is_for_browser: bool,
    pub had_void_main: bool,
    /// Where the archive of javac's classes is, or will be.
    pub class_archive: Option<PathBuf>,
}

/// What a compiler said.
pub struct Compilation {
    pub succeeded: bool,
    pub messages: String,
}

impl<'a> Workspace<'a> {
    pub fn new(
        submission: &Submission,
        toolchain: Arc<Toolchain>,
        is_cancelled: &'a AtomicBool,
    ) -> io::Result<Workspace<'a>> {
        Ok(Workspace {
            files: ProgramFiles::of(submission),
            scratch: Arc::new(ScratchFolder::new()?),
            toolchain,
            needs: Needs::default(),
            entry_with_call: None,
            number: 0,
            is_cancelled,
        })
    }

    /// A workspace with the same files, to be edited.
    pub fn copied(&self) -> Workspace<'a> {
        static COPIES: AtomicUsize = AtomicUsize::new(1);
        Workspace {
            files: self.files.clone(),
            scratch: Arc::clone(&self.scratch),
            toolchain: Arc::clone(&self.toolchain),
            needs: self.needs.clone(),
            entry_with_call: None,
            number: COPIES.fetch_add(1, Ordering::Relaxed),
            is_cancelled: self.is_cancelled,
        }
    }

    /// A path for what a compiler makes of these files.
    pub fn product_path(&self, name: &str) -> PathBuf {
        self.own_path(&format!("{}-{name}", self.number))
    }

    /// A path for a file of ours. It is outside the program's copy, so it can
    /// clash with no student's name.
    pub fn own_path(&self, name: &str) -> PathBuf {
        self.scratch.path().join(name)
    }

    /// Writes a file of ours, unless an earlier copy has.
    pub fn write_own(&self, name: &str, contents: impl AsRef<[u8]>) -> io::Result<PathBuf> {
        let path = self.own_path(name);
        if !path.exists() {
            write_file(&path, contents.as_ref())?;
        }
        Ok(path)
    }

    /// A folder for one run, with a new copy of the files in it.
    pub fn fresh_copy(&self) -> io::Result<RunFolder> {
        let folder = self.scratch.run_folder(self.files.entry_folder())?;
        self.files.write_to(&folder.copy())?;
        if let Some(text) = &self.entry_with_call {
            write_file(&folder.copy().join(&self.files.entry), text.as_bytes())?;
        }
        Ok(folder)
    }

    /// Runs a compiler in a new copy. `command` is given the copy's root.
    pub fn compile(
        &self,
        command: impl FnOnce(PathBuf) -> CommandLine,
    ) -> Result<Compilation, RunFailure> {
        let folder = self.fresh_copy()?;
        self.compile_in(&folder, command(folder.copy()))
    }

    pub fn compile_in(
        &self,
        folder: &RunFolder,
        command: CommandLine,
    ) -> Result<Compilation, RunFailure> {
        let launch = Launch::of_tool(command, Arc::clone(&self.toolchain));
        let exit = launch.run(&self.scratch, folder, &mut || self.check_cancelled())?;
        Ok(Compilation {
            succeeded: exit.status?.is_some_and(|status| status.success()),
            messages: exit.errors,
        })
    }

    pub fn build_failure(&self, compilation: &Compilation) -> RunFailure {
        let error = ErrorMessage::of_compiler(&compilation.messages, &self.files.entry_name());
        confinement::explain(RunFailure::NoBuild(error), &compilation.messages)
    }

    pub fn check_cancelled(&self) -> Result<(), RunFailure> {
        if self.is_cancelled.load(Ordering::Relaxed) {
            Err(RunFailure::Cancelled)
        } else {
            Ok(())
        }
    }
}
