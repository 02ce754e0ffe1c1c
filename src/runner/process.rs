//! Runs one command to its end, or to a limit.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};
use std::{env, thread};

use super::RunFailure;
use super::languages::CommandLine;
use super::process_group::ProcessGroup;
use super::process_tree::{MARK, ProcessTree};
use super::scratch::ScratchFolder;

pub const MAX_MEMORY: u64 = 1 << 30;
/// The environment variables that are passed on, since tools need them to find their own files.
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
const SET_VARIABLES: [(&str, &str); 4] = [
    ("LANG", "C.UTF-8"),
    ("PYTHONUTF8", "1"),
    ("PYTHONUNBUFFERED", "1"),
    ("PYTHONDONTWRITEBYTECODE", "1"),
];
/// How often a program's memory and time are measured. Most runs end before the first measurement.
const MEASURE_INTERVAL: Duration = Duration::from_millis(100);

pub const INPUT: &str = ".input";
pub const OUTPUT: &str = ".output";
const ERRORS: &str = ".errors";

#[derive(Clone, Copy)]
pub struct Limits {
    /// Time spent computing or waiting. Time spent in the queue for a processor does not count.
    pub time: Duration,
    /// Time spent waiting does not count for as long as the program keeps printing, as an animated
    /// one does.
    pub allows_pauses: bool,
    pub output: u64,
}

pub struct Exit {
    pub status: Result<ExitStatus, RunFailure>,
    pub has_read: bool,
}

/// Runs a command in `folder`, which has its input file. `watch` is called every few milliseconds,
/// and can end the run.
pub fn run(
    words: &CommandLine,
    variables: &[(&str, &OsStr)],
    (scratch, folder): (&ScratchFolder, &Path),
    limits: Limits,
    watch: &mut dyn FnMut() -> Result<(), RunFailure>,
) -> io::Result<Exit> {
    let mut input = File::open(folder.join(INPUT))?;
    let output = File::create(folder.join(OUTPUT))?;
    let errors = File::create(folder.join(ERRORS))?;
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).current_dir(folder).env_clear();
    command
        .envs(
            KEPT_VARIABLES
                .iter()
                .filter_map(|name| Some((name, env::var_os(name)?))),
        )
        .envs(SET_VARIABLES);
    command
        .envs([MARK, "TMPDIR", "TEMP", "TMP"].map(|name| (name, folder)))
        .envs(variables.iter().copied());
    command
        .stdin(Stdio::from(input.try_clone()?))
        .stdout(output.try_clone()?)
        .stderr(errors.try_clone()?);

    let mut group = ProcessGroup::start(command)?;
    scratch.note_group(group.id(), true);
    let started = Instant::now();
    let mut monitor = UsageMonitor::new(ProcessTree::of(folder, Some(group.id())));
    let mut wait = || -> Result<ExitStatus, RunFailure> {
        loop {
            let status = group.try_wait()?;
            watch()?;
            let printed = output.metadata()?.len() + errors.metadata()?.len();
            if printed > limits.output {
                return Err(RunFailure::Output(limits.output));
            } else if let Some(status) = status {
                return Ok(status);
            }
            monitor.check(limits, printed)?;
            thread::sleep(
                (started.elapsed() / 50)
                    .clamp(Duration::from_micros(500), Duration::from_millis(10)),
            );
        }
    };
    let status = wait();
    group.end();
    if status.is_err() {
        monitor.process_tree.end();
    }
    scratch.note_group(group.id(), false);
    Ok(Exit {
        status,
        has_read: input.stream_position()? > 0,
    })
}

/// The first and last parts of standard error, with the scratch folder removed from its paths.
pub fn errors(scratch: &ScratchFolder, folder: &Path) -> io::Result<String> {
    const PART: u64 = 32 << 10;
    let mut file = File::open(folder.join(ERRORS))?;
    let mut bytes = Vec::new();
    file.by_ref().take(PART).read_to_end(&mut bytes)?;
    file.seek(SeekFrom::Start(
        file.metadata()?.len().saturating_sub(PART).max(PART),
    ))?;
    file.take(PART).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).replace(&*scratch.path().join("").to_string_lossy(), ""))
}

/// Measures a running program against its limits.
struct UsageMonitor {
    process_tree: ProcessTree,
    measured_at: Instant,
    idle: Duration,
    printed: u64,
}

impl UsageMonitor {
    fn new(process_tree: ProcessTree) -> UsageMonitor {
        UsageMonitor {
            process_tree,
            measured_at: Instant::now(),
            idle: Duration::ZERO,
            printed: 0,
        }
    }

    fn check(&mut self, limits: Limits, printed: u64) -> Result<(), RunFailure> {
        if self.measured_at.elapsed() < MEASURE_INTERVAL {
            return Ok(());
        }
        // A longer gap means that we were suspended or starved ourselves, so it is not held against
        // the program.
        let passed = std::mem::replace(&mut self.measured_at, Instant::now())
            .elapsed()
            .min(2 * MEASURE_INTERVAL);
        let usage = self.process_tree.usage();
        let has_printed = printed > self.printed;
        self.printed = printed;
        if limits.allows_pauses && has_printed {
            self.idle = Duration::ZERO;
        } else if !usage.is_busy {
            self.idle += passed;
        }
        if usage.memory > MAX_MEMORY {
            return Err(RunFailure::Memory);
        }
        if usage.processor_time + self.idle > limits.time {
            return Err(RunFailure::Time(limits.time));
        }
        Ok(())
    }
}
