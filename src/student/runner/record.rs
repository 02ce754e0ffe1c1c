//! Running a program under its recorder.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, Read};
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::{Duration, Instant};

use super::languages::Debugger;
use super::limits::Limits;
use super::output_file::OutputFile;
use super::scratch::RunFolder;
use super::{BuiltProgram, Given, Language, Log, RunFailure};
use crate::i18n::Lang;
use crate::student::syntax::{SourceFile, Sources};

/// A program is a thousand times slower under a debugger, so its time limit
/// cannot apply there. If a recording takes longer than this, the program is
/// also run without the debugger, as a control. A limit that the control run
/// reaches ends the recording too.
const CONTROL_RUN_AFTER: Duration = Duration::from_secs(1);
/// A debugger's own start is not a part of that time. On a busy machine, the control could otherwise
/// end a recording that has not begun.
const DEBUGGER_START: Duration = Duration::from_secs(20);
const MAX_RECORDING_TIME: Duration = Duration::from_secs(600);

/// All that is known so far of a run under a recorder.
#[derive(Debug, Default)]
pub struct RecordedRun {
    pub log: Log,
    pub output: Vec<u8>,
    pub is_over: bool,
    pub failure: Option<RunFailure>,
    pub has_read: bool,
    /// Set if the program could be run but not recorded.
    pub missing: Option<NotRecorded>,
}

/// Why a program that ran has moves but no calls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotRecorded {
    /// The tool to install.
    Needs(&'static str),
    /// This debugger is installed, but does not work here.
    LeftOut(&'static str),
    /// A recorder measures the output in a file, which a program that opens
    /// `/dev/stdout` empties.
    ReopensOutput,
}

impl NotRecorded {
    pub fn sentence(self, lang: Lang) -> String {
        match self {
            NotRecorded::Needs(tool) => lang.no_debugger(tool),
            NotRecorded::LeftOut(tool) => lang.debugger_left_out(tool),
            NotRecorded::ReopensOutput => lang.reopens_output(),
        }
    }
}

impl RecordedRun {
    /// A run of these files that has not begun.
    pub fn new(sources: Arc<Sources>) -> RecordedRun {
        RecordedRun {
            log: Log::new(sources),
            ..RecordedRun::default()
        }
    }

    pub fn failed(sources: Arc<Sources>, failure: RunFailure) -> RecordedRun {
        RecordedRun {
            is_over: true,
            failure: Some(failure),
            ..RecordedRun::new(sources)
        }
    }
}

impl BuiltProgram<'_> {
    /// Runs the program under its recorder. `progress` is called with the
    /// recording as it grows. It may break the run off, which then counts
    /// as having too many steps.
    pub fn record(
        &self,
        given: &Given,
        progress: impl FnMut(&RecordedRun) -> ControlFlow<()>,
    ) -> RecordedRun {
        self.try_recording(given, progress)
            .unwrap_or_else(|failure| RecordedRun::failed(Arc::clone(&self.sources), failure))
    }

    fn try_recording(
        &self,
        given: &Given,
        progress: impl FnMut(&RecordedRun) -> ControlFlow<()>,
    ) -> Result<RecordedRun, RunFailure> {
        let Some(language) = self.language.filter(|language| !language.is_script()) else {
            return self.record_under(None, given, progress);
        };
        match Debugger::find(language, self.workspace.is_cancelled)? {
            Ok(debugger) => self.record_under(Some(&debugger), given, progress),
            Err(missing) => self.unrecorded(given, missing),
        }
    }

    /// A script needs no debugger, since its recorder runs inside it.
    pub(super) fn record_under(
        &self,
        debugger: Option<&Debugger>,
        given: &Given,
        mut progress: impl FnMut(&RecordedRun) -> ControlFlow<()>,
    ) -> Result<RecordedRun, RunFailure> {
        let folder = self.workspace.fresh_copy()?;
        let mut files: [File; 2] = [
            OutputFile::open(&folder.log())?.reader()?,
            OutputFile::open(&folder.output())?.reader()?,
        ];
        let plan = self.plan();
        let mut launch = self.launch(plan.record.as_ref().unwrap_or(&plan.run), &folder, given);
        match (debugger, self.language) {
            (Some(debugger), _) => debugger.wrap(&mut launch, &self.workspace)?,
            (None, Some(language)) => language.install_recorder(&self.workspace)?,
            (None, None) => {}
        }
        launch.variables.extend([
            ("HANOI_TUI_LOG", folder.log().into()),
            ("HANOI_TUI_OUTPUT", folder.output().into()),
            ("HANOI_TUI_FILES", self.source_paths(&folder)),
        ]);
        launch.limits.time = MAX_RECORDING_TIME;
        launch.limits.busy_time = Duration::MAX;

        let limits = launch.limits;

        let mut recorded = RecordedRun::new(Arc::clone(&self.sources));
        recorded.log.enough = given.enough;
        if self.options.has_call() && self.language == Some(Language::Java) {
            recorded.log.begin_at_call();
        }
        let events_before = recorded.log.events.len();
        let mut began = Instant::now() + debugger.map_or(Duration::ZERO, |_| DEBUGGER_START);
        let control_failure: OnceLock<RunFailure> = OnceLock::new();
        let is_over = AtomicBool::new(false);
        let run = thread::scope(|scope| {
            let mut control_run = None;
            let run = self.finish(launch, &folder, &mut || {
                // One line may print for ever, with no step. This is asked first, so that the log
                // then has every step that came before.
                let has_flooded = recorded.output.len() > given.enough.printed;
                recorded.catch_up(&mut files, limits)?;
                if recorded.log.events.len() > events_before {
                    began = began.min(Instant::now());
                }
                if began.elapsed() > CONTROL_RUN_AFTER
                    || recorded.log.limit == Some(RunFailure::Steps)
                {
                    control_run.get_or_insert_with(|| {
                        scope.spawn(|| {
                            self.control_run(given, &is_over)
                                .map(|limit| control_failure.set(limit))
                        })
                    });
                }
                if has_flooded || recorded.log.has_enough() || progress(&recorded).is_break() {
                    return Err(RunFailure::Steps);
                }
                match recorded.log.limit.as_ref().or(control_failure.get()) {
                    Some(limit) => Err(limit.clone()),
                    None => Ok(()),
                }
            });
            // Too many steps may mean an endless loop, a flood of output, or only a long
            // run. The control run is left to finish, to tell which.
            is_over.store(
                recorded.log.limit != Some(RunFailure::Steps),
                Ordering::Relaxed,
            );
            run
        })?;

        // A debugger that has passed its trial may still fail on one program.
        if let Some(debugger) = debugger
            && recorded.log.events.len() == events_before
        {
            return self.unrecorded(given, NotRecorded::LeftOut(debugger.name()));
        }
        if run.has_reopened_output {
            let plain = self.unrecorded(given, NotRecorded::ReopensOutput)?;
            if plain.output != recorded.output {
                return Ok(plain);
            }
        }
        let failure = if run.failure == Some(RunFailure::Steps) && !recorded.log.has_enough() {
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

    /// The path of each source in a run's copy, one on each line.
    fn source_paths(&self, folder: &RunFolder) -> OsString {
        let path = |file: &SourceFile| {
            folder
                .copy()
                .join(self.workspace.files.path_in_copy(&file.name))
                .into_os_string()
        };
        let paths: Vec<OsString> = self.sources.files.iter().map(path).collect();
        paths.join(OsStr::new("\n"))
    }

    /// Runs the program without a recorder, and returns the limit that it
    /// reached, if any.
    fn control_run(&self, given: &Given, is_over: &AtomicBool) -> Option<RunFailure> {
        let mut watch = |_: &OutputFile| {
            if is_over.load(Ordering::Relaxed) {
                Err(RunFailure::Cancelled)
            } else {
                Ok(())
            }
        };
        let run = self.run_watched(given, &mut watch);
        run.ok()?.failure.filter(RunFailure::may_be_endless)
    }

    fn unrecorded(&self, given: &Given, missing: NotRecorded) -> Result<RecordedRun, RunFailure> {
        let run = self.run(given)?;
        let mut output = Vec::new();
        run.output
            .reader()?
            .take(self.limits(given).output)
            .read_to_end(&mut output)?;
        let failure = run.failure;
        let has_read = run.has_read;
        Ok(RecordedRun {
            output,
            is_over: true,
            failure,
            has_read,
            missing: Some(missing),
            ..RecordedRun::new(Arc::clone(&self.sources))
        })
    }
}

impl RecordedRun {
    /// Reads what has been written since the last time. The log is read first,
    /// so that the output has everything that the log refers to.
    fn catch_up(&mut self, [log, output]: &mut [File; 2], limits: Limits) -> io::Result<()> {
        self.log.catch_up(log)?;
        output
            .take(limits.output - self.output.len() as u64)
            .read_to_end(&mut self.output)?;
        Ok(())
    }
}
