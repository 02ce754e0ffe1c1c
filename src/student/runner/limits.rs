//! The limits on a run, and the measuring of a running program against them.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use walkdir::WalkDir;

use super::RunFailure;
use super::process_tree::ProcessTree;

pub const MAX_MEMORY: u64 = 1 << 30;
/// How much a program may write to files of its own, in one run.
pub const MAX_FILE_BYTES: u64 = 64 << 20;

/// How often a program's memory and time are measured. Most runs end before the
/// first measurement.
const MEASURE_INTERVAL: Duration = Duration::from_millis(100);
/// A program can fill a disk quickly, so its files are measured more often.
const FILES_INTERVAL: Duration = Duration::from_millis(15);

/// By the clock, a run may take this many times its time limit, and
/// [`CLOCK_ALLOWANCE`] more. Only Linux tells a program that sleeps from one
/// that waits for a busy processor. Elsewhere this is what stops a sleeping
/// program.
const CLOCK_FACTOR: u32 = if cfg!(target_os = "linux") { 30 } else { 3 };
const CLOCK_ALLOWANCE: Duration =
    Duration::from_secs(if cfg!(target_os = "linux") { 30 } else { 3 });

#[derive(Clone, Copy)]
pub struct Limits {
    /// Time spent computing or sleeping. Time spent waiting for a busy
    /// processor does not count.
    pub time: Duration,
    /// Time spent computing.
    pub busy_time: Duration,
    /// Time spent sleeping does not count for as long as the program keeps
    /// printing, as an animated one does.
    pub allows_pauses: bool,
    pub memory: u64,
    pub output: u64,
    /// The most that its working folder may hold, including the copy of the
    /// program.
    pub files: u64,
}

impl Limits {
    /// For compilers, and for trying a tool.
    pub const FOR_A_TOOL: Limits = Limits {
        time: Duration::from_secs(60),
        busy_time: Duration::MAX,
        allows_pauses: false,
        memory: MAX_MEMORY,
        output: 16 << 20,
        files: 4 * MAX_FILE_BYTES,
    };
}

/// Measures a running program against its limits.
pub struct UsageMonitor {
    pub process_tree: ProcessTree,
    limits: Limits,
    working_folder: PathBuf,
    started_at: Instant,
    measured_at: Instant,
    files_due_at: Instant,
    clock_time: Duration,
    idle_time: Duration,
    printed: u64,
}

impl UsageMonitor {
    pub fn new(process_tree: ProcessTree, working_folder: &Path, limits: Limits) -> UsageMonitor {
        let now = Instant::now();
        UsageMonitor {
            process_tree,
            limits,
            working_folder: working_folder.to_owned(),
            started_at: now,
            measured_at: now,
            files_due_at: now + FILES_INTERVAL,
            clock_time: Duration::ZERO,
            idle_time: Duration::ZERO,
            printed: 0,
        }
    }

    /// Takes the measurements that are due. `printed` is the length of the
    /// output so far.
    pub fn check(&mut self, printed: u64) -> Result<(), RunFailure> {
        if Instant::now() >= self.files_due_at {
            self.check_files()?;
        }
        if self.measured_at.elapsed() >= MEASURE_INTERVAL {
            self.check_time_and_memory(printed)?;
        }
        Ok(())
    }

    pub fn check_files(&mut self) -> Result<(), RunFailure> {
        // Even an empty file takes room, so that very many of them reach the limit too.
        const LEAST_SIZE: u64 = 1024;
        let began = Instant::now();
        let entries = WalkDir::new(&self.working_folder).follow_root_links(false);
        let entries = entries.into_iter().flatten();
        let total: u64 = entries
            .filter_map(|entry| entry.metadata().ok())
            .map(|file| file.len().max(LEAST_SIZE))
            .sum();
        self.files_due_at = Instant::now() + FILES_INTERVAL.max(5 * began.elapsed());
        if total > self.limits.files {
            Err(RunFailure::Files)
        } else {
            Ok(())
        }
    }

    fn check_time_and_memory(&mut self, printed: u64) -> Result<(), RunFailure> {
        // A longer gap means that we were suspended or starved ourselves, so it is not
        // held against the program.
        let passed = self.measured_at.elapsed().min(2 * MEASURE_INTERVAL);
        self.measured_at = Instant::now();
        let usage = self.process_tree.usage();
        self.clock_time += passed;
        if !usage.is_busy {
            self.idle_time += passed;
        }
        if self.limits.allows_pauses && printed > self.printed {
            self.clock_time = Duration::ZERO;
            self.idle_time = Duration::ZERO;
        }
        self.printed = printed;

        if usage.memory > self.limits.memory {
            return Err(RunFailure::Memory(self.limits.memory));
        }
        if usage.processor_time.min(self.started_at.elapsed()) > self.limits.busy_time {
            return Err(RunFailure::Time(self.limits.busy_time));
        }
        let time = self.limits.time;
        // Threads that run at once use processor time faster than the clock goes. The
        // student is told that so many seconds have passed, so they must have.
        let spent = (usage.processor_time + self.idle_time).min(self.started_at.elapsed());
        if spent > time || self.clock_time > time * CLOCK_FACTOR + CLOCK_ALLOWANCE {
            return Err(RunFailure::Time(time));
        }
        Ok(())
    }
}
