//! What every program of a class needs built, built once. The students' processes can only read it.

use std::collections::HashMap;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};

use super::Language;
use crate::student::runner::process::CommandLine;
use crate::student::runner::workspace::Workspace;
use crate::student::runner::{RunFailure, Submission};

/// One language's folder.
pub struct SharedBuilds {
    pub workspace: Workspace<'static>,
    /// How many builds have asked for each head start.
    uses: HashMap<PathBuf, usize>,
    makers: Vec<JoinHandle<Option<()>>>,
}

/// A file that only makes later builds quicker, such as a precompiled header.
pub struct HeadStart {
    /// Where it is, once it is whole.
    pub path: PathBuf,
    /// It takes some builds' time to make, so it is not made for fewer than this.
    pub worthwhile_builds: usize,
}

/// Tells a head start that is being made that it is no longer wanted.
static IS_CLOSING: AtomicBool = AtomicBool::new(false);
static ALL: Mutex<Vec<(Language, SharedBuilds)>> = Mutex::new(Vec::new());

/// Lets a workspace read its language's folder, and does some work there.
pub fn with_shared_builds<T>(
    workspace: &mut Workspace<'_>,
    language: Language,
    work: impl FnOnce(&mut SharedBuilds) -> Result<T, RunFailure>,
) -> Result<T, RunFailure> {
    let mut all = ALL.lock().unwrap_or_else(PoisonError::into_inner);
    let index = match all.iter().position(|(own, _)| *own == language) {
        Some(index) => index,
        None => {
            all.push((language, SharedBuilds::new(workspace)?));
            all.len() - 1
        }
    };
    let shared = &mut all[index].1;
    let folder = shared.workspace.scratch.path().to_owned();
    if !workspace.toolchain.readable.contains(&folder) {
        Arc::make_mut(&mut workspace.toolchain)
            .readable
            .push(folder);
    }
    work(shared)
}

/// Removes it all, once no more programs are to be built.
pub fn remove_shared_builds() {
    let mut all = ALL.lock().unwrap_or_else(PoisonError::into_inner);
    IS_CLOSING.store(true, Ordering::Relaxed);
    for (_, shared) in all.drain(..) {
        for maker in shared.makers {
            _ = maker.join();
        }
    }
    IS_CLOSING.store(false, Ordering::Relaxed);
}

impl SharedBuilds {
    fn new(like: &Workspace<'_>) -> Result<SharedBuilds, RunFailure> {
        let nothing = Submission::of_ours("nothing.c", "");
        Ok(SharedBuilds {
            workspace: Workspace::new(&nothing, Arc::clone(&like.toolchain), &IS_CLOSING)?,
            uses: HashMap::new(),
            makers: Vec::new(),
        })
    }

    /// Counts a build that could use a head start, and has that made once it is worthwhile.
    /// The builds go on without it until it is there. `command` is told which file to write.
    pub fn ask_for(
        &mut self,
        wanted: HeadStart,
        command: impl FnOnce(OsString) -> CommandLine + Send + 'static,
    ) {
        let uses = self.uses.entry(wanted.path.clone()).or_default();
        *uses += 1;
        if *uses == wanted.worthwhile_builds {
            let workspace = self.workspace.copied();
            // If this fails, the builds are only slower.
            let maker = move || make(&workspace, &wanted.path, command).ok();
            self.makers.push(thread::spawn(maker));
        }
    }

    /// Whether every head start that was begun has been made.
    #[cfg(test)]
    pub fn finish(&mut self) -> bool {
        let mut made = self.makers.drain(..).map(|maker| maker.join().unwrap());
        made.all(|made| made.is_some())
    }
}

/// Has a compiler make a file, which gets its name only once it is whole. `command` is told which file to write.
pub fn make(
    workspace: &Workspace<'_>,
    path: &Path,
    command: impl FnOnce(OsString) -> CommandLine,
) -> Result<(), RunFailure> {
    let unfinished = workspace.product_path("unfinished");
    let compilation = workspace.compile(|_| command(unfinished.clone().into()))?;
    if !compilation.succeeded {
        return Err(RunFailure::not_started(&compilation.messages));
    }
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    Ok(fs::rename(unfinished, path)?)
}

#[cfg(test)]
mod tests {
    use std::process::Command;
    use std::time::Duration;

    use super::*;
    use crate::student::runner::testing::{has_tools_for, report_skipped};
    use crate::student::runner::{BuiltProgram, RunOptions, confinement};

    /// Nothing else would notice, as the builds only get slower without it.
    fn assert_builds_make(head_start: &str, file: &str, text: &str, builds: usize) {
        confinement::choose(None);
        let (submission, is_cancelled) = (Submission::of_ours(file, text), AtomicBool::new(false));
        let options = RunOptions::plain(Duration::from_secs(20));
        let build = || BuiltProgram::new(&submission, &options, &is_cancelled).unwrap();
        let mut program = build();
        for _ in 1..builds {
            program = build();
        }
        let is_made = |shared: &mut SharedBuilds| {
            Ok(shared.finish() && shared.workspace.own_path(head_start).is_file())
        };
        let language = submission.language.unwrap();
        let made = with_shared_builds(&mut program.workspace, language, is_made);
        assert_eq!(made, Ok(true));
        let printed = build().run(&crate::puzzle::DiskCount::ONE.into()).unwrap();
        assert_eq!(printed.output.read().unwrap(), b"7");
    }

    #[test]
    fn a_large_header_is_precompiled() {
        let text = "#include <iostream>\nint main() { std::cout << 7; }";
        if has_tools_for("a.cpp") {
            assert_builds_make("headers/iostream.gch", "a.cpp", text, 2);
        }
    }

    #[test]
    fn javac_s_own_classes_are_archived() {
        let text = "class A { public static void main(String[] a) { System.out.print(7); } }";
        if has_tools_for("A.java") && can_archive() {
            assert_builds_make("javac.jsa", "A.java", text, 6);
        }
    }

    /// It takes JDK 13, with an archive of the library to add to.
    fn can_archive() -> bool {
        let question = ["-J-XX:+PrintFlagsFinal", "-J-Xshare:on", "-version"];
        let answer = Command::new("javac").args(question).output().unwrap();
        let can = String::from_utf8_lossy(&answer.stdout).contains("ArchiveClassesAtExit")
            && answer.status.success();
        if !can {
            report_skipped("an archive", "this JDK cannot make one");
        }
        can
    }

    #[cfg(unix)]
    #[test]
    fn half_a_file_is_never_taken_for_a_whole_one() {
        confinement::choose(None);
        let (nothing, is_cancelled) = (Submission::of_ours("a.c", ""), AtomicBool::new(false));
        let workspace = Workspace::new(&nothing, Arc::default(), &is_cancelled).unwrap();
        let path = workspace.own_path("a.o");
        for (script, is_whole) in [("echo half > $0; exit 1", false), ("echo all > $0", true)] {
            let command = |file| vec!["/bin/sh".into(), "-c".into(), script.into(), file];
            assert_eq!(make(&workspace, &path, command).is_ok(), is_whole);
            assert_eq!(path.exists(), is_whole);
        }
    }
}
