//! Real runs to test with.

use std::io::{self, Write};
use std::sync::atomic::AtomicBool;
use std::time::Duration;
use std::{env, fs};

use super::{Study, Task};
use crate::movelist::read::Options;
use crate::movelist::testing::options;
use crate::programs::{Built, Setup, Submission, Take};
use crate::puzzle::DiskCount;

/// Says so, past the test harness, if a test must be skipped.
pub fn has_tools_for(file: &str) -> bool {
    let tools: &[&str] = match file.rsplit('.').next().unwrap() {
        "py" => &[if cfg!(windows) { "py" } else { "python3" }],
        "js" | "mjs" => &["node"],
        "java" => &["javac", "java"],
        "c" => &["gcc", "gdb"],
        _ => &["g++", "gdb"],
    };
    let Some(missing) = tools.iter().find(|tool| which::which(tool).is_err()) else { return true };
    assert!(env::var_os("HANOI_TUI_SKIP_NONE").is_none(), "{missing} is not installed");
    writeln!(io::stderr(), "skipped {file}: {missing} is not installed").unwrap();
    false
}

pub fn task(file: &str, text: &str, disks: u8) -> Task {
    let options = Options { any_goal: true, ..options() };
    Task { name: file.into(), text: text.into(), disks: DiskCount::clamped(disks), may_resize: true, options }
}

pub fn take(file: &str, text: &str, disks: u8, call: Option<&str>) -> Take {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(file), text).unwrap();
    let (call, timeout) = (call.map(String::from), Duration::from_secs(20));
    let setup = Setup { call, command: None, input: None, timeout, allows_pauses: true };
    match Built::new(&Submission::read(&folder.path().join(file)).unwrap(), &setup, &AtomicBool::new(false)) {
        Ok(built) => built.record(DiskCount::clamped(disks), |_| {}),
        Err(mishap) => Take::failed(mishap),
    }
}

pub fn study(file: &str, text: &str, disks: u8) -> Study {
    Study::new(&task(file, text, disks), &take(file, text, disks, None))
}
