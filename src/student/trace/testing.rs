//! Real runs to test with.

use std::fs;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::{Analysis, AnalysisRequest};
use crate::movelist::read::Options;
use crate::movelist::testing::options;
use crate::puzzle::DiskCount;
use crate::student::lab::{Prepared, Trial};
use crate::student::runner::{BuiltProgram, RecordedRun, RunOptions, confinement};
use crate::student::syntax::{Edit, Sources};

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

/// Finds and builds a program as `debug` does, and hands it to `work`.
fn with_prepared<T>(
    file: &str,
    text: &str,
    call: Option<&str>,
    work: impl FnOnce(Prepared<'_>) -> T,
) -> T {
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
    work(trial.prepare(&folder.path().join(file)).unwrap())
}

fn record(program: &BuiltProgram<'_>, disks: u8) -> RecordedRun {
    program.record(&DiskCount::clamped(disks).into(), |_| {
        ControlFlow::Continue(())
    })
}

pub fn take(file: &str, text: &str, disks: u8, call: Option<&str>) -> RecordedRun {
    with_prepared(file, text, call, |prepared| match prepared.built {
        Ok(built) => record(&built, disks),
        Err(failure) => {
            RecordedRun::failed(Arc::new(Sources::of_entry(&prepared.submission)), failure)
        }
    })
}

/// Each program with its number of disks. They are built together, and all are started as the first is.
pub fn analyses(file: &str, programs: &[(String, u8)]) -> Vec<Analysis> {
    with_prepared(file, &programs[0].0, None, |prepared| {
        let first = prepared.built.unwrap();
        let replaced_by = |(text, _): &(String, u8)| {
            vec![Edit {
                file: 0,
                span: 0..first.sources.files[0].text.len(),
                text: text.clone(),
            }]
        };
        let edit_sets: Vec<Vec<Edit>> = programs.iter().map(replaced_by).collect();
        let copies = first.edited_in_each_way(&edit_sets).unwrap();
        let analysed = |(copy, (text, disks)): (Option<BuiltProgram<'_>>, &(String, u8))| {
            let copy = copy.unwrap_or_else(|| panic!("this does not compile:\n{text}"));
            let recorded = record(&copy, *disks);
            Analysis::new(&task(*disks), &recorded)
        };
        copies.into_iter().zip(programs).map(analysed).collect()
    })
}

pub fn analysis(file: &str, text: &str, disks: u8) -> Analysis {
    Analysis::new(&task(disks), &take(file, text, disks, None))
}
