//! Real runs to test with.

use std::fs;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::{Analysis, AnalysisRequest};
use crate::movelist::read::Options;
use crate::movelist::testing::options;
use crate::puzzle::DiskCount;
use crate::student::lab::Trial;
use crate::student::runner::{RecordedRun, RunOptions, confinement};
use crate::student::syntax::Sources;

pub use crate::student::runner::testing::has_tools_for;

pub fn task(disks: u8) -> AnalysisRequest {
    let options = Options {
        any_goal: true,
        ..options()
    };
    AnalysisRequest {
        call: None,
        disks: DiskCount::clamped(disks),
        may_resize: true,
        options,
        moves_from: Default::default(),
        judged_by: super::JudgedBy::Rules,
    }
}

pub fn take(file: &str, text: &str, disks: u8, call: Option<&str>) -> RecordedRun {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(file), text).unwrap();
    // The launcher is a part of the real program, which a unit test does not have.
    confinement::choose(None);
    let setup = RunOptions {
        calls: Vec::from_iter(call.map(String::from)),
        allows_pauses: true,
        ..RunOptions::plain(Duration::from_secs(20))
    };
    let trial = Trial {
        case: crate::student::runner::TRIAL_DISKS.into(),
        options: &setup,
        reading: &options(),
        is_cancelled: &AtomicBool::new(false),
    };
    let prepared = trial.prepare(&folder.path().join(file)).unwrap();
    match prepared.built {
        Ok(built) => built.record(&DiskCount::clamped(disks).into(), |_| {
            std::ops::ControlFlow::Continue(())
        }),
        Err(failure) => {
            RecordedRun::failed(Arc::new(Sources::of_entry(&prepared.submission)), failure)
        }
    }
}

pub fn analysis(file: &str, text: &str, disks: u8) -> Analysis {
    Analysis::new(&task(disks), &take(file, text, disks, None))
}
