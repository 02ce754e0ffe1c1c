//! The programs that are running now, so that they can be suspended together
//! with us.
//!
//! Each is in a session of its own, so the terminal's Ctrl-Z does not reach it.
//! Left running, it would have nobody to enforce its limits.

use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, MutexGuard, PoisonError};

use sysinfo::Signal;

use super::process_group::ProcessGroup;
use super::process_tree::ProcessTree;

/// Each running program's folder and session.
static RUNNING: Mutex<Vec<(PathBuf, u32)>> = Mutex::new(Vec::new());

fn running() -> MutexGuard<'static, Vec<(PathBuf, u32)>> {
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(super) fn start(command: Command, folder: &Path) -> io::Result<ProcessGroup> {
    // Locked first, so that no program starts unnoticed just as the others are
    // stopped.
    let mut running = running();
    let group = ProcessGroup::start(command)?;
    running.push((folder.to_owned(), group.id()));
    Ok(group)
}

pub(super) fn forget(group: &ProcessGroup) {
    running().retain(|&(_, session)| session != group.id());
}

/// Stops every running program, calls `suspend`, and resumes them when that
/// returns.
pub fn while_paused(suspend: impl FnOnce()) {
    let running = running();
    let signal_all = |signal: Signal| {
        for (folder, session) in running.iter() {
            ProcessTree::of(folder, Some(*session)).signal(signal);
        }
    };
    signal_all(Signal::Stop);
    // Again, for a process that was started during the first round.
    signal_all(Signal::Stop);
    suspend();
    signal_all(Signal::Continue);
}
