//! What Linux knows about a running process.

use std::fs;
use std::process::Child;
use std::time::Duration;

fn field(status: &str, name: &str) -> Option<u64> {
    status
        .lines()
        .find_map(|line| line.strip_prefix(name))?
        .split_whitespace()
        .next()?
        .parse()
        .ok()
}

fn sum_over_threads(child: &Child, file: &str, value: impl Fn(&str) -> Option<u64>) -> u64 {
    let threads = fs::read_dir(format!("/proc/{}/task", child.id())).unwrap();
    threads
        .filter_map(|thread| value(&fs::read_to_string(thread.ok()?.path().join(file)).ok()?))
        .sum()
}

pub fn cpu_time(child: &Child) -> Duration {
    Duration::from_nanos(sum_over_threads(child, "schedstat", |text| field(text, "")))
}

pub fn wake_ups(child: &Child) -> u64 {
    sum_over_threads(child, "status", |text| {
        field(text, "voluntary_ctxt_switches:")
    })
}

/// The peak resident size so far. `None` once the process has ended.
pub fn peak_mebibytes(child: &Child) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{}/status", child.id())).ok()?;
    Some(field(&status, "VmHWM:")? as f64 / 1024.0)
}
