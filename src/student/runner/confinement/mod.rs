//! Keeps a student's program to its own files, and off the network.
//!
//! A [`Policy`] says what one process may do. `places.rs` decides which folders
//! go into it. On Linux the command is started by the *launcher*, which is this
//! same program: it restricts itself with Landlock and seccomp, and then
//! becomes the command. On macOS, `sandbox-exec` does that job.
//!
//! A [`Confinement`] can only be had from [`Confinement::prove`], which tries it
//! against decoys. Nothing can be started until the command line has [`choose`]n
//! that confinement, or none.

#[cfg(target_os = "linux")]
mod launcher;
mod places;
mod policy;
mod proof;
mod refusal;
#[cfg(not(target_os = "linux"))]
mod sandbox_exec;
#[cfg(target_os = "linux")]
mod system_calls;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::{Command, ExitCode, ExitStatus};
use std::sync::OnceLock;
use std::{env, io};

#[cfg(target_os = "linux")]
use launcher as system;
pub use places::{Places, home_folder, named_files, toolchain_of, toolchains_on_path};
pub use policy::{Policy, Role};
pub use proof::Unavailable;
pub(super) use refusal::explain;
#[cfg(not(target_os = "linux"))]
use sandbox_exec as system;

use super::RunFailure;

static CHOSEN: OnceLock<Option<Confinement>> = OnceLock::new();

/// A way of confining commands that has been seen to work on this machine.
pub struct Confinement {
    places: Places,
}

impl Confinement {
    /// `private` is the teacher's files and the students'. They stay out of
    /// reach even if they are inside a folder of the system's.
    pub fn prove(private: &[PathBuf]) -> Result<Confinement, Unavailable> {
        let confinement = Confinement {
            places: Places::new(private),
        };
        proof::try_decoys(&confinement)?;
        Ok(confinement)
    }

    pub(super) fn places(&self) -> &Places {
        &self.places
    }

    /// A command with an empty environment, which runs `words` under a policy.
    pub(super) fn command(&self, policy: &Policy, words: &[OsString]) -> io::Result<Command> {
        system::command(policy, words)
    }

    /// Why the command could not even be started, if that is how it ended.
    pub(super) fn start_failure(&self, status: ExitStatus, errors: &str) -> Option<RunFailure> {
        let (code, prefix) = system::START_FAILURE;
        let said = errors.strip_prefix(prefix)?;
        (status.code() == Some(code)).then(|| RunFailure::not_started(said))
    }
}

/// Decides how every later command is run. Only the first choice counts.
pub fn choose(confinement: Option<Confinement>) {
    _ = CHOSEN.set(confinement);
}

/// `None` if programs are to run with the user's own rights.
pub(super) fn chosen() -> Option<&'static Confinement> {
    let choice = CHOSEN.get();
    choice
        .expect("nothing is run before the confinement has been chosen")
        .as_ref()
}

/// Does the work of the launcher or of the proof, if that is what this process
/// was started for.
pub fn run_as_helper() -> Option<ExitCode> {
    let mut arguments = env::args_os().skip(1);
    let first = arguments.next()?;
    #[cfg(target_os = "linux")]
    if first == launcher::FLAG {
        return Some(launcher::run(arguments));
    }
    (first == proof::FLAG).then(|| proof::reach_for_decoys(arguments))
}
