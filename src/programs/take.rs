//! Running a program under its recorder.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use super::process::{Limits, OUTPUT};
use super::{Built, Log, Mishap};
use crate::puzzle::DiskCount;

/// A debugger is a thousand times slower than the program, so the program's own limits say little
/// under it. After this long it is also run without one, and a limit that it meets there ends the
/// recording.
const SCOUT_AFTER: Duration = Duration::from_secs(1);
const LONGEST: Duration = Duration::from_secs(600);

/// All that is known of a run so far.
#[derive(Debug, Default)]
pub struct Take {
    pub log: Log,
    pub output: Vec<u8>,
    pub is_over: bool,
    pub mishap: Option<Mishap>,
    pub has_read: bool,
    /// What to install, if the program could only be run and not recorded.
    pub missing: Option<&'static str>,
}

impl Take {
    pub fn failed(mishap: Mishap) -> Take {
        Take {
            is_over: true,
            mishap: Some(mishap),
            ..Take::default()
        }
    }
}

impl Built<'_> {
    /// `progress` is shown the take as it grows.
    pub fn record(&self, disks: DiskCount, progress: impl FnMut(&Take)) -> Take {
        self.try_recording(disks, progress)
            .unwrap_or_else(Take::failed)
    }

    fn try_recording(
        &self,
        disks: DiskCount,
        mut progress: impl FnMut(&Take),
    ) -> Result<Take, Mishap> {
        let words = match &self.recipe.record {
            Ok(words) => words,
            Err(missing) => return self.unrecorded(disks, missing),
        };
        let folder = self.folder(disks)?;
        let (log, output) = (folder.join(".log"), folder.join(OUTPUT));
        let open = |path: &Path| File::create(path).and_then(|_| File::open(path));
        let mut files = [open(&log)?, open(&output)?];
        let variables = [
            ("HANOI_TUI_LOG", log.as_os_str()),
            ("HANOI_TUI_OUTPUT", output.as_os_str()),
            ("HANOI_TUI_FILE", self.file().as_ref()),
        ];
        let limits = Limits {
            time: LONGEST,
            ..self.limits(disks)
        };
        let (mut take, started) = (Take::default(), Instant::now());
        let (scouted, is_over): (OnceLock<Mishap>, AtomicBool) = Default::default();

        let run = thread::scope(|scope| {
            let mut scout = None;
            let run = self.launch(words, &folder, disks, &variables, limits, &mut || {
                take.catch_up(&mut files, limits)?;
                if started.elapsed() > SCOUT_AFTER || take.log.limit == Some(Mishap::Steps) {
                    scout.get_or_insert_with(|| {
                        scope.spawn(|| self.scout(disks, &is_over).map(|limit| scouted.set(limit)))
                    });
                }
                progress(&take);
                take.log
                    .limit
                    .as_ref()
                    .or(scouted.get())
                    .cloned()
                    .map_or(Ok(()), Err)
            });
            // Too many steps may be an endless loop, or a flood, or only a long run: the scout will
            // say.
            is_over.store(take.log.limit != Some(Mishap::Steps), Ordering::Relaxed);
            run
        })?;
        if take.log.events.is_empty() && !matches!(run.mishap, Some(Mishap::NoBuild(_))) {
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
        let mishap = if run.mishap == Some(Mishap::Steps) {
            scouted.into_inner().or(run.mishap)
        } else {
            run.mishap
        };
        Ok(Take {
            is_over: true,
            mishap,
            has_read: run.has_read,
            ..take
        })
    }

    fn scout(&self, disks: DiskCount, is_over: &AtomicBool) -> Option<Mishap> {
        let mut watch = || {
            if is_over.load(Ordering::Relaxed) {
                Err(Mishap::Cancelled)
            } else {
                Ok(())
            }
        };
        let run = self.launch(
            &self.recipe.run,
            &self.folder(disks).ok()?,
            disks,
            &[],
            self.limits(disks),
            &mut watch,
        );
        run.ok()?
            .mishap
            .filter(|mishap| matches!(mishap, Mishap::Time(_) | Mishap::Output(_) | Mishap::Memory))
    }

    fn unrecorded(&self, disks: DiskCount, missing: &'static str) -> Result<Take, Mishap> {
        let (run, mut output) = (self.run(disks)?, Vec::new());
        run.open_output()?
            .take(self.limits(disks).output)
            .read_to_end(&mut output)?;
        let (mishap, has_read) = (run.mishap, run.has_read);
        Ok(Take {
            output,
            is_over: true,
            mishap,
            has_read,
            missing: Some(missing),
            ..Take::default()
        })
    }
}

impl Take {
    /// The log first, so that the output has all that the log speaks of.
    fn catch_up(&mut self, [log, output]: &mut [File; 2], limits: Limits) -> io::Result<()> {
        self.log.catch_up(log)?;
        output
            .take(limits.output - self.output.len() as u64)
            .read_to_end(&mut self.output)?;
        Ok(())
    }
}
