//! Runs one command to its end, or to a limit.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};
use std::{env, thread};

use percent_encoding::percent_decode_str;

use super::confinement::{self, Policy, Role};
use super::input::{Input, OpenInput};
use super::limits::{Limits, UsageMonitor};
use super::output_file::OutputFile;
use super::process_group::ProcessGroup;
use super::process_tree::{MARK, ProcessTree};
use super::scratch::{RunFolder, ScratchFolder};
use super::tools::Toolchain;
use super::{RunFailure, running};

/// The environment variables that are passed on, since tools need them to find
/// their own files.
const KEPT_VARIABLES: [&str; 9] = [
    "PATH",
    "HOME",
    "JAVA_HOME",
    "PYENV_VERSION",
    "SystemRoot",
    "PATHEXT",
    "USERPROFILE",
    "LOCALAPPDATA",
    "ComSpec",
];
const SET_VARIABLES: [(&str, &str); 6] = [
    // Without this option, clang does not tell a debugger what is in a `std::string`.
    // gcc would reject it on the command line, and a Mac's `gcc` is clang.
    ("CCC_OVERRIDE_OPTIONS", "# +-fstandalone-debug"),
    ("LANG", "C.UTF-8"),
    // A set of strings is then in the same order on every run.
    ("PYTHONHASHSEED", "0"),
    ("PYTHONUTF8", "1"),
    ("PYTHONUNBUFFERED", "1"),
    ("PYTHONDONTWRITEBYTECODE", "1"),
];

/// A program and its arguments. No shell ever sees them.
pub type CommandLine = Vec<OsString>;

pub type Variables = Vec<(&'static str, OsString)>;

/// Everything about one run of a command.
pub struct Launch {
    pub command: CommandLine,
    /// What it is confined as. `None` is only for asking a tool where it is.
    pub role: Option<Role>,
    pub toolchain: Arc<Toolchain>,
    pub variables: Variables,
    pub input: Input,
    pub limits: Limits,
    /// Standard output goes through a pipe. A program that opens `/dev/stdout`
    /// needs that, since it would empty a file.
    pub pipes_output: bool,
}

pub struct Exit {
    /// `Ok(None)` if the program was stopped because it asked for more input.
    pub status: Result<Option<ExitStatus>, RunFailure>,
    pub output: OutputFile,
    /// The first and last parts of standard error, with paths as the student
    /// would see them.
    pub errors: String,
    pub has_read: bool,
    /// It wrote to its output file without the handle that it was given, so
    /// some output may be lost.
    pub has_reopened_output: bool,
}

impl Launch {
    /// A compiler or another tool, which reads nothing.
    pub fn of_tool(command: CommandLine, toolchain: Arc<Toolchain>) -> Launch {
        Launch {
            command,
            role: Some(Role::Compiler),
            toolchain,
            variables: Vec::new(),
            input: Input::File(Vec::new()),
            limits: Limits::FOR_A_TOOL,
            pipes_output: false,
        }
    }

    /// `watch` is called every few milliseconds, and can end the run.
    pub fn run(
        self,
        scratch: &ScratchFolder,
        folder: &RunFolder,
        watch: &mut dyn FnMut() -> Result<(), RunFailure>,
    ) -> Result<Exit, RunFailure> {
        let mut command = self.prepared_command(scratch, folder)?;
        let (stdin, mut input) = self.input.open(&folder.input())?;
        let mut output = File::create(folder.output())?;
        let errors = File::create(folder.errors())?;
        let our_output = OutputFile::open(&folder.output())?;
        let our_errors = OutputFile::open(&folder.errors())?;
        command.stdin(stdin).stderr(errors.try_clone()?);
        let mut copied: Option<Receiver<()>> = None;
        if self.pipes_output {
            let (stdout, done) = pipe_into(output.try_clone()?, self.limits.output)?;
            command.stdout(stdout);
            copied = Some(done);
        } else {
            command.stdout(output.try_clone()?);
        }

        let mut group = running::start(command, folder.path())?;
        scratch.note_group(group.id(), true);
        let process_tree = ProcessTree::of(folder.path(), Some(group.id()));
        let mut monitor = UsageMonitor::new(process_tree, &folder.work(), self.limits);
        let printed = || Ok(output.metadata()?.len() + errors.metadata()?.len());
        let status = wait(
            &mut group,
            &mut monitor,
            &input,
            &printed,
            self.limits,
            watch,
        );
        group.end();
        if !matches!(status, Ok(Some(_))) {
            monitor.process_tree.end();
        }
        running::forget(&group);
        scratch.note_group(group.id(), false);
        if let Some(done) = copied {
            // A child that has escaped could keep the pipe open, so this wait has an end.
            _ = done.recv_timeout(Duration::from_secs(2));
        }

        let errors = read_errors(&our_errors, scratch, folder)?;
        // A full disk makes any program or compiler fail, or lose its output without a
        // word.
        if errors.contains("No space left on device") || !scratch.has_room() {
            return Err(RunFailure::DiskFull);
        }
        if let (Some(confinement), Ok(Some(status))) = (confinement::chosen(), &status)
            && let Some(failure) = confinement.start_failure(*status, &errors)
        {
            return Err(failure);
        }
        Ok(Exit {
            status,
            output: our_output,
            errors,
            has_read: input.has_been_read()?,
            has_reopened_output: cfg!(unix)
                && output.stream_position()? != output.metadata()?.len(),
        })
    }

    fn prepared_command(&self, scratch: &ScratchFolder, folder: &RunFolder) -> io::Result<Command> {
        let confined = confinement::chosen().zip(self.role);
        let mut command = match confined {
            Some((confinement, role)) => {
                let (places, toolchain) = (confinement.places(), &self.toolchain.readable);
                let policy = Policy::new(role, places, toolchain, scratch.path(), folder);
                confinement.command(&policy, &self.command)?
            }
            None => {
                let mut command = Command::new(&self.command[0]);
                command
                    .args(&self.command[1..])
                    .current_dir(folder.current())
                    .env_clear();
                command
            }
        };
        command.envs(
            KEPT_VARIABLES
                .iter()
                .filter_map(|name| Some((name, env::var_os(name)?))),
        );
        if confined.is_some() {
            command.env("HOME", folder.work());
        }
        command.envs(SET_VARIABLES);
        command.env(MARK, folder.path());
        command.envs(["TMPDIR", "TEMP", "TMP"].map(|name| (name, folder.work())));
        command.envs(
            self.toolchain
                .variables
                .iter()
                .chain(&self.variables)
                .cloned(),
        );
        Ok(command)
    }
}

fn wait(
    group: &mut ProcessGroup,
    monitor: &mut UsageMonitor,
    input: &OpenInput,
    printed: &dyn Fn() -> io::Result<u64>,
    limits: Limits,
    watch: &mut dyn FnMut() -> Result<(), RunFailure>,
) -> Result<Option<ExitStatus>, RunFailure> {
    let started = Instant::now();
    loop {
        // These are read first, so that `watch` sees all that the program did before it
        // ended.
        let status = group.try_wait()?;
        let asks_for_more = input.is_asked_for_more();
        watch()?;
        let printed = printed()?;
        if printed > limits.output {
            return Err(RunFailure::Output(limits.output));
        }
        if status.is_some() || asks_for_more {
            monitor.check_files()?;
            return Ok(status);
        }
        monitor.check(printed)?;
        // A short run is looked at often, so that its end is seen at once.
        thread::sleep(
            (started.elapsed() / 50).clamp(Duration::from_micros(500), Duration::from_millis(10)),
        );
    }
}

/// A pipe that is copied to a file, up to just past the limit. The channel
/// closes when the copying is done.
fn pipe_into(mut file: File, limit: u64) -> io::Result<(Stdio, Receiver<()>)> {
    let (reader, writer) = io::pipe()?;
    let (sender, done) = mpsc::channel();
    thread::spawn(move || {
        _ = io::copy(&mut reader.take(limit + 1), &mut file);
        drop(sender);
    });
    Ok((writer.into(), done))
}

fn read_errors(
    errors: &OutputFile,
    scratch: &ScratchFolder,
    folder: &RunFolder,
) -> io::Result<String> {
    const PART: u64 = 32 << 10;
    let mut file = errors.reader()?;
    let mut bytes: Vec<u8> = Vec::new();
    (&mut file).take(PART).read_to_end(&mut bytes)?;
    file.seek(SeekFrom::Start(
        file.metadata()?.len().saturating_sub(PART).max(PART),
    ))?;
    file.take(PART).read_to_end(&mut bytes)?;
    let mut text = String::from_utf8_lossy(&bytes).into_owned();
    // Node.js names a module by its URL.
    if text.contains("file://") {
        text = percent_decode_str(&text)
            .decode_utf8_lossy()
            .replace("file://", "");
    }
    let ours: [&Path; 3] = [folder.current(), &folder.copy(), scratch.path()];
    for path in ours {
        text = text.replace(&*path.join("").to_string_lossy(), "");
    }
    Ok(text)
}
