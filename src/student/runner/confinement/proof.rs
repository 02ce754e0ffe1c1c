//! Proves that the confinement works here, before any student's code depends on
//! it.
//!
//! A copy of this program is confined as a student's would be, and reaches for
//! some decoys: a file, a listener, and the process that started it.

use std::ffi::OsString;
use std::net::{Ipv4Addr, SocketAddr, TcpListener, TcpStream};
use std::path::{Path, PathBuf};
use std::process::{ExitCode, Stdio};
use std::time::Duration;
use std::{env, fs, io};

use super::{Confinement, Policy, Role, system};
use crate::i18n::{Lang, quotable};
use crate::student::runner::RunFailure;
use crate::student::runner::scratch::ScratchFolder;

/// The first argument that makes this program reach for the decoys.
pub const FLAG: &str = "--reach-for-decoys";
const DECOY_TEXT: &str = "decoy";
/// The copy writes this file in its own folder, to show that it ran and got nowhere.
const ALL_REFUSED: &str = "all-refused";

/// Why programs cannot be confined here.
#[derive(Debug)]
pub enum Unavailable {
    /// There is no way to do it on this kind of system.
    NotOnThisSystem,
    /// With what the launcher said.
    DidNotStart(String),
    /// A decoy was reached.
    DidNotHold,
    /// The proof could not be set up, so neither could a program's run.
    NoScratchFolder(RunFailure),
}

impl From<io::Error> for Unavailable {
    fn from(error: io::Error) -> Unavailable {
        Unavailable::NoScratchFolder(error.into())
    }
}

impl Unavailable {
    pub fn sentence(&self, lang: Lang) -> String {
        match self {
            Unavailable::NotOnThisSystem => lang.no_confinement_on_system(),
            Unavailable::DidNotStart(said) => lang.confinement_did_not_start(&quotable(said)),
            Unavailable::DidNotHold => lang.confinement_did_not_hold(),
            Unavailable::NoScratchFolder(failure) => failure.sentence(None, lang),
        }
    }
}

pub fn try_decoys(confinement: &Confinement) -> Result<(), Unavailable> {
    if !cfg!(any(target_os = "linux", target_os = "macos")) {
        return Err(Unavailable::NotOnThisSystem);
    }
    let scratch = ScratchFolder::new()?;
    let folder = scratch.run_folder(Path::new(""))?;
    let decoy = tempfile::NamedTempFile::with_prefix("hanoi-tui-")?;
    fs::write(&decoy, DECOY_TEXT)?;
    // A machine with no loopback address has no listener to reach.
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).ok();

    let own_program: PathBuf = env::current_exe()?.canonicalize()?;
    let mut words: Vec<OsString> = vec![own_program.clone().into(), FLAG.into()];
    words.push(decoy.path().into());
    if let Some(listener) = &listener {
        words.push(listener.local_addr()?.to_string().into());
    }
    let places = &confinement.places;
    let policy = Policy::new(
        Role::Program,
        places,
        &[own_program],
        scratch.path(),
        &folder,
    );
    let mut command = confinement.command(&policy, &words)?;
    let ended = command.stdin(Stdio::null()).output();
    let ended = ended.map_err(|error| Unavailable::DidNotStart(error.to_string()))?;

    if !ended.status.success() {
        let errors = String::from_utf8_lossy(&ended.stderr);
        let said = errors.trim().trim_start_matches(system::START_FAILURE.1);
        let said = said.lines().next().map(str::to_owned);
        return Err(Unavailable::DidNotStart(
            said.unwrap_or_else(|| ended.status.to_string()),
        ));
    }
    let is_intact = fs::read(&decoy).is_ok_and(|bytes| bytes == DECOY_TEXT.as_bytes());
    if is_intact && folder.current().join(ALL_REFUSED).exists() {
        Ok(())
    } else {
        Err(Unavailable::DidNotHold)
    }
}

/// The confined half. Its arguments are the decoy file and the listener's address.
pub fn reach_for_decoys(mut arguments: impl Iterator<Item = OsString>) -> ExitCode {
    let Some(file) = arguments.next() else {
        return ExitCode::FAILURE;
    };
    let address: Option<SocketAddr> = arguments
        .next()
        .and_then(|address| address.to_str()?.parse().ok());
    let connects = |address| TcpStream::connect_timeout(&address, Duration::from_secs(1)).is_ok();
    let reached = [
        fs::read(&file).is_ok(),
        fs::OpenOptions::new().append(true).open(&file).is_ok(),
        address.is_some_and(connects),
        may_signal_parent(),
    ];
    if reached.contains(&true) || fs::File::create_new(ALL_REFUSED).is_ok() {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    }
}

/// This only asks whether a signal would be allowed, and sends none.
#[cfg(unix)]
fn may_signal_parent() -> bool {
    use rustix::process::{getppid, test_kill_process};
    getppid().is_some_and(|parent| test_kill_process(parent).is_ok())
}

#[cfg(not(unix))]
fn may_signal_parent() -> bool {
    true
}
