//! Real runs to test with.

use std::fs;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::trial::Trial;
use super::{Analysis, AnalysisRequest};
use crate::movelist::read::Options;
use crate::movelist::testing::options;
use crate::puzzle::DiskCount;
use crate::runner::{RecordedRun, RunOptions};

#[path = "../../tests/support/tools.rs"]
mod tools;
pub use tools::has_tools_for;

pub fn task(file: &str, text: &str, disks: u8) -> AnalysisRequest {
    let options = Options {
        any_goal: true,
        ..options()
    };
    AnalysisRequest {
        name: file.into(),
        text: text.into(),
        disks: DiskCount::clamped(disks),
        may_resize: true,
        options,
    }
}

pub fn take(file: &str, text: &str, disks: u8, call: Option<&str>) -> RecordedRun {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(file), text).unwrap();
    let call = call.map(String::from);
    let timeout = Duration::from_secs(20);
    let setup = RunOptions {
        call,
        command: None,
        input: None,
        timeout,
        allows_pauses: true,
    };
    let trial = Trial {
        options: &setup,
        reading: &options(),
        is_cancelled: &AtomicBool::new(false),
    };
    match trial.prepare(&folder.path().join(file)).unwrap().built {
        Ok(built) => built.record(DiskCount::clamped(disks), |_| {}),
        Err(failure) => RecordedRun::failed(failure),
    }
}

pub fn analysis(file: &str, text: &str, disks: u8) -> Analysis {
    Analysis::new(&task(file, text, disks), &take(file, text, disks, None))
}
