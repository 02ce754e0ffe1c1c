//! A program and every process that it has started, also those that have left
//! its process group.
//!
//! They are recognised by a variable in their environment, or on Unix by their
//! session.

use std::collections::HashMap;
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

    pub fn usage(&mut self) -> Usage {
        self.refresh(
            ProcessRefreshKind::nothing()
                .with_cpu()
                .with_memory()
                .with_tasks(),
        );
        let is_busy = self
            .members()
            .any(|member| member.status() == ProcessStatus::Run);
        let processes = || {
            self.members()
                .filter(|member| member.thread_kind().is_none())
        };
        let memory = processes().map(Process::memory).sum();
        let times: Vec<(Pid, u64)> = processes()
            .map(|process| (process.pid(), process.accumulated_cpu_time()))
            .collect();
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
        self.refresh(ProcessRefreshKind::nothing().without_tasks());
        let mut has_sent = false;
        for member in self.members() {
            if member.status() != ProcessStatus::Zombie {
                has_sent |= member.kill_with(signal) == Some(true);
            }
        }
        has_sent
    }

    fn refresh(&mut self, details: ProcessRefreshKind) {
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
