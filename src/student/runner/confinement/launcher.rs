//! Linux: a process that restricts itself, and then becomes the command.
//!
//! Restricting a thread of the main process would be quicker. But the command
//! could then read that thread's environment, and signal it.

use std::convert::Infallible;
use std::env;
use std::error::Error;
use std::ffi::OsString;
use std::io::{self, Write};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use landlock::{
    ABI, Access, AccessFs, AccessNet, LandlockStatus, NetPort, Ruleset, RulesetAttr,
    RulesetCreatedAttr, Scope, path_beneath_rules,
};
use rustix::fs::Mode;
use rustix::thread::{CapabilitySet, CapabilitySets, set_capabilities};

use super::{Policy, Role, system_calls};

/// The first argument that makes this program the launcher. The command follows.
pub const FLAG: &str = "--confined-launch";
/// The exit status and the first words of a launcher that has failed.
pub const START_FAILURE: (i32, &str) = (125, "hanoi-tui could not confine it: ");

const POLICY_VARIABLE: &str = "HANOI_TUI_POLICY";
/// Tells a debugger's recorder to start its program with the launcher at this path.
const LAUNCHER_VARIABLE: &str = "HANOI_TUI_LAUNCHER";
/// Lets the tests ask for no more than an older kernel has.
const VERSION_VARIABLE: &str = "HANOI_TUI_LANDLOCK";

const DEVICES: [&str; 5] = [
    "/dev/null",
    "/dev/zero",
    "/dev/full",
    "/dev/random",
    "/dev/urandom",
];
/// What a runtime reads to size its heap and its pools of threads.
const MACHINE_FACTS: [&str; 7] = [
    "/proc/self",
    "/proc/cpuinfo",
    "/proc/meminfo",
    "/proc/stat",
    "/proc/cgroups",
    "/sys/devices/system/cpu",
    "/sys/fs/cgroup",
];

pub fn command(policy: &Policy, words: &[OsString]) -> io::Result<Command> {
    let mut command = Command::new(env::current_exe()?);
    command.arg(FLAG).args(words).env_clear();
    command.env(POLICY_VARIABLE, serde_json::to_string(policy)?);
    if let Some(version) = env::var_os(VERSION_VARIABLE) {
        command.env(VERSION_VARIABLE, version);
    }
    Ok(command)
}

/// This returns only if the command could not be started.
pub fn run(words: impl Iterator<Item = OsString>) -> ExitCode {
    let Err(error) = become_command(words);
    let (status, prefix) = START_FAILURE;
    _ = writeln!(io::stderr(), "{prefix}{error}");
    ExitCode::from(status as u8)
}

fn become_command(mut words: impl Iterator<Item = OsString>) -> Result<Infallible, Box<dyn Error>> {
    let mut policy: Policy = serde_json::from_str(&env::var(POLICY_VARIABLE)?)?;
    let mut command = Command::new(words.next().ok_or("no command")?);
    command.args(words);
    if let Some(debugged) = &policy.debugged {
        let launcher: PathBuf = env::current_exe()?;
        command.env(POLICY_VARIABLE, serde_json::to_string(debugged)?);
        command.env(LAUNCHER_VARIABLE, &launcher);
        // lldb imports modules from where it starts, so that must not be among the student's files.
        command.current_dir("/");
        policy.readable.push(launcher.into());
    } else {
        command.env_remove(POLICY_VARIABLE);
        command.env_remove(LAUNCHER_VARIABLE);
        command.current_dir(&policy.directory);
    }

    // A file that the user's shell left open would be open to the command too.
    close_fds::set_fds_cloexec(3, &[]);
    rustix::process::umask(Mode::RWXG | Mode::RWXO);
    let version = restrict_paths(&policy)?;
    drop_capabilities()?;
    system_calls::restrict(policy.role, version)?;
    Err(command.exec().into())
}

/// Applies Landlock, and returns the version of it that is in force.
fn restrict_paths(policy: &Policy) -> Result<ABI, Box<dyn Error>> {
    let wanted = match env::var(VERSION_VARIABLE) {
        Ok(version) => ABI::from(version.parse::<i32>()?).min(ABI::V6),
        Err(_) => ABI::V6,
    };
    let read = AccessFs::from_read(wanted);
    let write = AccessFs::from_all(wanted);
    let mut ruleset = Ruleset::default().handle_access(write)?;
    if wanted >= ABI::V6 {
        ruleset = ruleset.scope(Scope::from_all(wanted))?;
    }
    let own_port = match policy.role {
        Role::DebuggedJava { port } if wanted >= ABI::V4 => Some(port),
        _ => None,
    };
    if own_port.is_some() {
        ruleset = ruleset.handle_access(AccessNet::BindTcp)?;
    }

    // A program may open its own output again by name. A pipe needs no rule.
    let streams = ["/dev/stdout", "/dev/stderr"].map(Path::new);
    let stream_files = streams.into_iter().filter(|stream| stream.is_file());
    let mut rules = ruleset
        .create()?
        .add_rules(path_beneath_rules(&policy.readable, read))?
        .add_rules(path_beneath_rules(MACHINE_FACTS, read))?
        .add_rules(path_beneath_rules(&policy.writable, write))?
        .add_rules(path_beneath_rules(DEVICES, write))?
        .add_rules(path_beneath_rules(stream_files, write))?;
    if policy.debugged.is_some() {
        // gdb sets its breakpoints by writing to /proc/PID/mem.
        let access = if policy.role == Role::Gdb {
            write
        } else {
            read
        };
        rules = rules.add_rules(path_beneath_rules(["/proc"], access))?;
    }
    if let Some(port) = own_port {
        rules = rules.add_rule(NetPort::new(port, AccessNet::BindTcp))?;
    }
    match rules.restrict_self()?.landlock {
        LandlockStatus::Available { effective_abi, .. } => Ok(effective_abi.min(wanted)),
        _ => Err("this kernel has no Landlock, or has it switched off".into()),
    }
}

/// Root's special rights would get around much of the rest.
fn drop_capabilities() -> io::Result<()> {
    let none = CapabilitySets {
        effective: CapabilitySet::empty(),
        permitted: CapabilitySet::empty(),
        inheritable: CapabilitySet::empty(),
    };
    Ok(set_capabilities(None, none)?)
}
