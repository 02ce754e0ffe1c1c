//! Runs one command to its end, or to a limit.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};
use std::{env, thread};

use super::Mishap;
use super::family::{Family, MARK};
use super::languages::Words;
use super::scratch::Scratch;

pub const MOST_MEMORY: u64 = 1 << 30;
/// What tools need to find their own parts.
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
/// Most runs are over before their processes are first looked at.
const SURVEY: Duration = Duration::from_millis(100);

pub const INPUT: &str = ".input";
pub const OUTPUT: &str = ".output";
const ERRORS: &str = ".errors";

#[derive(Clone, Copy)]
pub struct Limits {
    /// Time spent computing or waiting. Time spent in the queue for a processor does not count.
    pub time: Duration,
    /// A program may wait between its moves for as long as it keeps printing them.
    pub allows_pauses: bool,
    pub output: u64,
}

pub struct Exit {
    pub status: Result<ExitStatus, Mishap>,
    pub has_read: bool,
}

/// `folder` has the input. `watch` is called all the while, and can end the run.
pub fn run(
    words: &Words,
    variables: &[(&str, &OsStr)],
    (scratch, folder): (&Scratch, &Path),
    limits: Limits,
    watch: &mut dyn FnMut() -> Result<(), Mishap>,
) -> io::Result<Exit> {
    let mut input = File::open(folder.join(INPUT))?;
    let (output, errors) = (
        File::create(folder.join(OUTPUT))?,
        File::create(folder.join(ERRORS))?,
    );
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

    let mut group = Group::start(command)?;
    scratch.note_group(group.id(), true);
    let (started, mut meter) = (
        Instant::now(),
        Meter::new(Family::of(folder, Some(group.id()))),
    );
    let mut wait = || -> Result<ExitStatus, Mishap> {
        loop {
            let status = group.try_wait()?;
            watch()?;
            let printed = output.metadata()?.len() + errors.metadata()?.len();
            if printed > limits.output {
                return Err(Mishap::Output(limits.output));
            } else if let Some(status) = status {
                return Ok(status);
            }
            meter.check(limits, printed)?;
            thread::sleep(
                (started.elapsed() / 50)
                    .clamp(Duration::from_micros(500), Duration::from_millis(10)),
            );
        }
    };
    let status = wait();
    group.end();
    if status.is_err() {
        meter.family.end();
    }
    scratch.note_group(group.id(), false);
    Ok(Exit {
        status,
        has_read: input.stream_position()? > 0,
    })
}

/// The beginning and the end of standard error, with the scratch folder left out of its paths.
pub fn errors(scratch: &Scratch, folder: &Path) -> io::Result<String> {
    const PART: u64 = 32 << 10;
    let (mut file, mut bytes) = (File::open(folder.join(ERRORS))?, Vec::new());
    file.by_ref().take(PART).read_to_end(&mut bytes)?;
    file.seek(SeekFrom::Start(
        file.metadata()?.len().saturating_sub(PART).max(PART),
    ))?;
    file.take(PART).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).replace(&*scratch.path().join("").to_string_lossy(), ""))
}

struct Meter {
    family: Family,
    surveyed: Instant,
    idle: Duration,
    printed: u64,
}

impl Meter {
    fn new(family: Family) -> Meter {
        Meter {
            family,
            surveyed: Instant::now(),
            idle: Duration::ZERO,
            printed: 0,
        }
    }

    fn check(&mut self, limits: Limits, printed: u64) -> Result<(), Mishap> {
        if self.surveyed.elapsed() < SURVEY {
            return Ok(());
        }
        // A longer gap means that we were stopped or starved ourselves, and know nothing of it.
        let passed = std::mem::replace(&mut self.surveyed, Instant::now())
            .elapsed()
            .min(2 * SURVEY);
        let usage = self.family.usage();
        if limits.allows_pauses && std::mem::replace(&mut self.printed, printed) < printed {
            self.idle = Duration::ZERO;
        } else if !usage.is_busy {
            self.idle += passed;
        }
        match usage {
            _ if usage.memory > MOST_MEMORY => Err(Mishap::Memory),
            _ if usage.processor_time + self.idle > limits.time => Err(Mishap::Time(limits.time)),
            _ => Ok(()),
        }
    }
}

/// A process in a session of its own, which has no terminal.
#[cfg(unix)]
struct Group(Box<dyn process_wrap::std::ChildWrapper>);

#[cfg(unix)]
impl Group {
    fn start(command: Command) -> io::Result<Group> {
        process_wrap::std::CommandWrap::from(command)
            .wrap(process_wrap::std::ProcessSession)
            .spawn()
            .map(Group)
    }

    fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        self.0.inner_mut().try_wait()
    }

    fn end(&mut self) {
        if let Some(group) = rustix::process::Pid::from_raw(self.id() as i32) {
            _ = rustix::process::kill_process_group(group, rustix::process::Signal::KILL);
        }
        _ = self.0.inner_mut().wait();
    }
}

/// A process with no console, in a job that ends when its handle is closed.
#[cfg(windows)]
struct Group(std::process::Child, Option<win32job::Job>);

#[cfg(windows)]
impl Group {
    fn start(mut command: Command) -> io::Result<Group> {
        use std::os::windows::io::AsRawHandle;
        use std::os::windows::process::CommandExt;
        const CREATE_NO_WINDOW: u32 = 0x0800_0000;
        let job = win32job::Job::create_with_limit_info(
            win32job::ExtendedLimitInfo::new().limit_kill_on_job_close(),
        )?;
        let child = command.creation_flags(CREATE_NO_WINDOW).spawn()?;
        // It may have ended already.
        _ = job.assign_process(child.as_raw_handle() as isize);
        Ok(Group(child, Some(job)))
    }

    fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        self.0.try_wait()
    }

    fn end(&mut self) {
        self.1 = None;
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

impl Group {
    fn id(&self) -> u32 {
        self.0.id()
    }
}
