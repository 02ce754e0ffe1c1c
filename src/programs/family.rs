//! A program with every process that it has started, also those that have left its process group.
//!
//! They are known by a variable in their environment, or on Unix by their session.

use std::collections::HashMap;
use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use sysinfo::{
    Pid, Process, ProcessRefreshKind, ProcessStatus, ProcessesToUpdate, System, UpdateKind,
};

/// Holds the folder that the program runs in.
pub const MARK: &str = "HANOI_TUI_FOLDER";

pub struct Family {
    system: System,
    mark: OsString,
    session: Option<Pid>,
    /// Milliseconds, kept for processes that have ended too.
    processor_times: HashMap<Pid, u64>,
}

pub struct Usage {
    pub memory: u64,
    pub processor_time: Duration,
    /// Some thread is running, or waiting for its turn to.
    pub is_busy: bool,
}

impl Family {
    /// The processes that were started in this folder, or in one inside it.
    pub fn of(folder: &Path, session: Option<u32>) -> Family {
        let mut mark = OsString::from(format!("{MARK}="));
        mark.push(folder);
        Family {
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
        // One may start another just before it is ended.
        for _ in 0..100 {
            self.system = System::new();
            self.refresh(ProcessRefreshKind::nothing().without_tasks());
            if self
                .members()
                .filter(|member| member.status() != ProcessStatus::Zombie && member.kill())
                .count()
                == 0
            {
                return;
            }
        }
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
