//! Real runs to test with.

use std::fs;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::{Study, Task};
use crate::movelist::read::Options;
use crate::movelist::testing::options;
use crate::programs::{Built, Setup, Submission, Take};
use crate::puzzle::DiskCount;

#[path = "../../tests/support/tools.rs"]
mod tools;
pub use tools::has_tools_for;

pub fn task(file: &str, text: &str, disks: u8) -> Task {
    let options = Options {
        any_goal: true,
        ..options()
    };
    Task {
        name: file.into(),
        text: text.into(),
        disks: DiskCount::clamped(disks),
        may_resize: true,
        options,
    }
}

pub fn take(file: &str, text: &str, disks: u8, call: Option<&str>) -> Take {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(file), text).unwrap();
    let (call, timeout) = (call.map(String::from), Duration::from_secs(20));
    let setup = Setup {
        call,
        command: None,
        input: None,
        timeout,
        allows_pauses: true,
    };
    match Built::new(
        &Submission::read(&folder.path().join(file)).unwrap(),
        &setup,
        &AtomicBool::new(false),
    ) {
        Ok(built) => built.record(DiskCount::clamped(disks), |_| {}),
        Err(mishap) => Take::failed(mishap),
    }
}

pub fn study(file: &str, text: &str, disks: u8) -> Study {
    Study::new(&task(file, text, disks), &take(file, text, disks, None))
}
