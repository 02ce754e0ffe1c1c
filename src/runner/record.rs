//! Running a program under its recorder.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use super::process::{Limits, OUTPUT};
use super::{BuiltProgram, Log, RunFailure};
use crate::puzzle::DiskCount;

/// A program is a thousand times slower under a debugger, so its time limit cannot apply there. If
/// a recording takes longer than this, the program is also run without the debugger, as a control.
/// A limit that the control run reaches ends the recording too.
const CONTROL_RUN_AFTER: Duration = Duration::from_secs(1);
const MAX_RECORDING_TIME: Duration = Duration::from_secs(600);

/// All that is known so far of a run under a recorder.
#[derive(Debug, Default)]
pub struct RecordedRun {
    pub log: Log,
    pub output: Vec<u8>,
    pub is_over: bool,
    pub failure: Option<RunFailure>,
    pub has_read: bool,
    /// The tool to install, if the program could be run but not recorded.
    pub missing: Option<&'static str>,
}

impl RecordedRun {
    pub fn failed(failure: RunFailure) -> RecordedRun {
        RecordedRun {
            is_over: true,
            failure: Some(failure),
            ..RecordedRun::default()
        }
    }
}

impl BuiltProgram<'_> {
    /// Runs the program under its recorder. `progress` is called with the recording as it grows.
    pub fn record(&self, disks: DiskCount, progress: impl FnMut(&RecordedRun)) -> RecordedRun {
        self.try_recording(disks, progress)
            .unwrap_or_else(RecordedRun::failed)
    }

    fn try_recording(
        &self,
        disks: DiskCount,
        mut progress: impl FnMut(&RecordedRun),
    ) -> Result<RecordedRun, RunFailure> {
        let words = match &self.build_plan.record {
            Ok(words) => words,
            Err(missing) => return self.unrecorded(disks, missing),
        };
        let folder = self.folder(disks)?;
        let log = folder.join(".log");
        let output = folder.join(OUTPUT);
        let open = |path: &Path| File::create(path).and_then(|_| File::open(path));
        let mut files = [open(&log)?, open(&output)?];
        let variables = [
            ("HANOI_TUI_LOG", log.as_os_str()),
            ("HANOI_TUI_OUTPUT", output.as_os_str()),
            ("HANOI_TUI_FILE", self.file().as_ref()),
        ];
        let limits = Limits {
            time: MAX_RECORDING_TIME,
            ..self.limits(disks)
        };
        let mut recorded = RecordedRun::default();
        let started = Instant::now();
        let control_failure: OnceLock<RunFailure> = OnceLock::new();
        let is_over: AtomicBool = AtomicBool::default();

        let run = thread::scope(|scope| {
            let mut control_run = None;
            let run = self.launch(words, &folder, disks, &variables, limits, &mut || {
                recorded.catch_up(&mut files, limits)?;
                if started.elapsed() > CONTROL_RUN_AFTER
                    || recorded.log.limit == Some(RunFailure::Steps)
                {
                    control_run.get_or_insert_with(|| {
                        scope.spawn(|| {
                            self.control_run(disks, &is_over)
                                .map(|limit| control_failure.set(limit))
                        })
                    });
                }
                progress(&recorded);
                recorded
                    .log
                    .limit
                    .as_ref()
                    .or(control_failure.get())
                    .cloned()
                    .map_or(Ok(()), Err)
            });
            // Too many steps may mean an endless loop, a flood of output, or only a long run. The
            // control run is left to finish, to tell which.
            is_over.store(
                recorded.log.limit != Some(RunFailure::Steps),
                Ordering::Relaxed,
            );
            run
        })?;
        if recorded.log.events.is_empty() && !matches!(run.failure, Some(RunFailure::NoBuild(_))) {
            // Some builds of gdb have no Python, and some systems forbid debugging.
            return self.unrecorded(
                disks,
                if self.file().ends_with(".java") {
                    "JDK 11+"
                } else {
                    "gdb (Python)"
                },
            );
        }
        let failure = if run.failure == Some(RunFailure::Steps) {
            control_failure.into_inner().or(run.failure)
        } else {
            run.failure
        };
        Ok(RecordedRun {
            is_over: true,
            failure,
            has_read: run.has_read,
            ..recorded
        })
    }

    /// Runs the program without a recorder, and returns the limit that it reached, if any.
    fn control_run(&self, disks: DiskCount, is_over: &AtomicBool) -> Option<RunFailure> {
        let mut watch = || {
            if is_over.load(Ordering::Relaxed) {
                Err(RunFailure::Cancelled)
            } else {
                Ok(())
            }
        };
        let run = self.launch(
            &self.build_plan.run,
            &self.folder(disks).ok()?,
            disks,
            &[],
            self.limits(disks),
            &mut watch,
        );
        run.ok()?.failure.filter(|failure| {
            matches!(
                failure,
                RunFailure::Time(_) | RunFailure::Output(_) | RunFailure::Memory
            )
        })
    }

    fn unrecorded(
        &self,
        disks: DiskCount,
        missing: &'static str,
    ) -> Result<RecordedRun, RunFailure> {
        let run = self.run(disks)?;
        let mut output = Vec::new();
        run.open_output()?
            .take(self.limits(disks).output)
            .read_to_end(&mut output)?;
        let failure = run.failure;
        let has_read = run.has_read;
        Ok(RecordedRun {
            output,
            is_over: true,
            failure,
            has_read,
            missing: Some(missing),
            ..RecordedRun::default()
        })
    }
}

impl RecordedRun {
    /// Reads what has been written since the last time. The log is read first, so that the output
    /// has everything that the log refers to.
    fn catch_up(&mut self, [log, output]: &mut [File; 2], limits: Limits) -> io::Result<()> {
        self.log.catch_up(log)?;
        output
            .take(limits.output - self.output.len() as u64)
            .read_to_end(&mut self.output)?;
        Ok(())
    }
}
