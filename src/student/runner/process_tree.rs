//! A program and every process that it has started, also those that have left
//! its process group.
//!
//! They are recognised by a variable in their environment, or on Unix by their
//! session.

use std::collections::{HashMap, HashSet};
use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use sysinfo::{
    Pid, Process, ProcessRefreshKind, ProcessStatus, ProcessesToUpdate, Signal, System, UpdateKind,
};

/// The environment variable that marks the processes. It holds the folder that
/// the program runs in.
pub const MARK: &str = "HANOI_TUI_FOLDER";

pub struct ProcessTree {
    system: System,
    mark: OsString,
    session: Option<Pid>,
    /// Each process's processor time in milliseconds. The times of processes
    /// that have ended are kept.
    processor_times: HashMap<Pid, u64>,
}

pub struct Usage {
    pub memory: u64,
    pub processor_time: Duration,
    /// Some thread is running, or is waiting for a processor.
    pub is_busy: bool,
}

impl ProcessTree {
    /// The processes that were started in this folder, or in one inside it.
    pub fn of(folder: &Path, session: Option<u32>) -> ProcessTree {
        let mut mark = OsString::from(format!("{MARK}="));
        mark.push(folder);
        ProcessTree {
            system: System::new(),
            mark,
            session: session.map(Pid::from_u32),
            processor_times: HashMap::new(),
        }
    }

    /// A desktop has thousands of threads, so only this program's are looked at.
    pub fn usage(&mut self) -> Usage {
        self.refresh();
        let members: Vec<Pid> = self.members().map(Process::pid).collect();
        let details = ProcessRefreshKind::nothing().with_cpu().with_memory();
        let which = ProcessesToUpdate::Some(&members);
        self.system
            .refresh_processes_specifics(which, true, details.with_tasks());
        let processes = || members.iter().filter_map(|&pid| self.system.process(pid));
        let is_busy = processes().any(is_busy);
        let memory = processes().map(Process::memory).sum();
        let times = processes().map(|process| (process.pid(), process.accumulated_cpu_time()));
        self.processor_times.extend(times);
        Usage {
            memory,
            processor_time: Duration::from_millis(self.processor_times.values().sum()),
            is_busy,
        }
    }

    pub fn end(&mut self) {
        // Repeat, since a process may start another just before it is killed.
        for _ in 0..100 {
            if !self.signal(Signal::Kill) {
                return;
            }
        }
    }

    /// Sends a signal to every process. Returns whether there was any.
    pub fn signal(&mut self, signal: Signal) -> bool {
        self.system = System::new();
        self.refresh();
        let mut has_sent = false;
        for member in self.members() {
            if member.status() != ProcessStatus::Zombie {
                has_sent |= member.kill_with(signal) == Some(true);
            }
        }
        has_sent
    }

    fn refresh(&mut self) {
        let details = ProcessRefreshKind::nothing().without_tasks();
        self.system.refresh_processes_specifics(
            ProcessesToUpdate::All,
            true,
            details.with_environ(UpdateKind::OnlyIfNotSet),
        );
    }

    fn members(&self) -> impl Iterator<Item = &Process> {
        let is_marked = |variable: &OsString| {
            variable
                .as_encoded_bytes()
                .starts_with(self.mark.as_encoded_bytes())
        };
        self.system.processes().values().filter(move |process| {
            process.environ().iter().any(is_marked)
                || (cfg!(unix) && self.session.is_some() && process.session_id() == self.session)
        })
    }
}

/// Linux gives a process the status of its first thread, so the others are looked at too. No other system lists them.
fn is_busy(process: &Process) -> bool {
    let is_running = |one: &Process| one.status() == ProcessStatus::Run;
    let has_running = |threads: &HashSet<Pid>| {
        let mut system = System::new();
        let threads = Vec::from_iter(threads.iter().copied());
        let details = ProcessRefreshKind::nothing().without_tasks();
        system.refresh_processes_specifics(ProcessesToUpdate::Some(&threads), true, details);
        system.processes().values().any(is_running)
    };
    is_running(process) || process.tasks().is_some_and(has_running)
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use std::io::{BufRead, BufReader};
    use std::process::{Command, Stdio};

    use super::*;
    use crate::student::runner::testing::has_tools_for;

    #[test]
    fn a_program_is_busy_while_any_of_its_threads_is() {
        if !has_tools_for("a.py") {
            return;
        }
        let script = "import sys, threading, time
def work():
    while sys.argv[1] == 'computes': pass
threading.Thread(target=work, daemon=True).start()
print(flush=True)
time.sleep(60)";
        for (argument, is_due_busy) in [("computes", true), ("sleeps", false)] {
            let folder = tempfile::tempdir().unwrap();
            let mut child = Command::new("python3")
                .args(["-c", script, argument])
                .env(MARK, folder.path())
                .stdout(Stdio::piped())
                .spawn()
                .unwrap();
            BufReader::new(child.stdout.take().unwrap()).lines().next();
            let mut tree = ProcessTree::of(folder.path(), None);
            let mut looks = Vec::new();
            // Its first thread may take a while to fall asleep.
            while looks.len() < 500 && !looks.ends_with(&[is_due_busy; 10]) {
                std::thread::sleep(Duration::from_millis(10));
                looks.push(tree.usage().is_busy);
            }
            let usage = tree.usage();
            child.kill().unwrap();
            child.wait().unwrap();
            assert!(looks.ends_with(&[is_due_busy; 10]), "{argument}: {looks:?}");
            assert!(usage.memory > 1 << 20);
        }
    }
}
