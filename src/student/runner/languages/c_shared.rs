//! What every C or C++ program of a class needs built, built once: our own two files, and the
//! library's large headers. The students' compilers can only read it.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};

use super::{Asset, Language, words};
use crate::student::runner::process::CommandLine;
use crate::student::runner::workspace::Workspace;
use crate::student::runner::{RunFailure, Submission};

/// gcc takes a header ready-made if it is the first thing in a file.
const LARGE_HEADERS: [&str; 2] = ["bits/stdc++.h", "iostream"];
/// Making one takes as long as three builds do, so it is not made for one right program.
const BUILDS_BEFORE_PRECOMPILING: usize = 1;

struct Shared {
    workspace: Workspace<'static>,
    /// Each object file, by its source's name.
    objects: HashMap<&'static str, PathBuf>,
    /// How many builds have begun with each header.
    uses: HashMap<&'static str, usize>,
    precompiling: Vec<JoinHandle<Option<()>>>,
}

/// Tells a header that is being made that it is no longer wanted.
static IS_CLOSING: AtomicBool = AtomicBool::new(false);
static SHARED: Mutex<Vec<(Language, Shared)>> = Mutex::new(Vec::new());

/// The arguments that link these files of ours with a program, and let it find a ready-made header.
/// `options` are those that it is compiled with.
pub fn arguments(
    workspace: &mut Workspace<'_>,
    language: Language,
    sources: &[Asset],
    options: &CommandLine,
) -> Result<CommandLine, RunFailure> {
    let mut all = SHARED.lock().unwrap_or_else(PoisonError::into_inner);
    if all.iter().all(|(own, _)| *own != language) {
        all.push((language, Shared::new(workspace)?));
    }
    let (_, shared) = all
        .iter_mut()
        .find(|(own, _)| *own == language)
        .expect("it was just added");
    let folder = shared.workspace.scratch.path().to_owned();
    let mut arguments = words!["-I", folder.join("headers"), "-x", "none"];
    for source in sources {
        arguments.push(shared.object(source, options)?.into());
    }
    if let Some(header) = first_header(workspace).filter(|_| language == Language::Cpp) {
        let uses = shared.uses.entry(header).or_default();
        *uses += 1;
        if *uses == BUILDS_BEFORE_PRECOMPILING + 1 {
            let (own, options) = (shared.workspace.copied(), options.clone());
            // The builds go on without it, until it is there.
            shared
                .precompiling
                .push(thread::spawn(move || precompile(&own, header, &options)));
        }
    }
    if !workspace.toolchain.readable.contains(&folder) {
        Arc::make_mut(&mut workspace.toolchain)
            .readable
            .push(folder);
    }
    Ok(arguments)
}

/// Removes it all, once no more programs are to be built.
pub fn remove_shared_builds() {
    let mut all = SHARED.lock().unwrap_or_else(PoisonError::into_inner);
    IS_CLOSING.store(true, Ordering::Relaxed);
    for (_, shared) in all.drain(..) {
        shared
            .precompiling
            .into_iter()
            .for_each(|thread| _ = thread.join());
    }
    IS_CLOSING.store(false, Ordering::Relaxed);
}

impl Shared {
    fn new(like: &Workspace<'_>) -> Result<Shared, RunFailure> {
        let nothing = Submission::of_ours("nothing.c", "");
        Ok(Shared {
            workspace: Workspace::new(&nothing, Arc::clone(&like.toolchain), &IS_CLOSING)?,
            objects: HashMap::new(),
            uses: HashMap::new(),
            precompiling: Vec::new(),
        })
    }

    fn object(
        &mut self,
        (name, text): &Asset,
        options: &CommandLine,
    ) -> Result<PathBuf, RunFailure> {
        if let Some(object) = self.objects.get(name) {
            return Ok(object.clone());
        }
        let source = self.workspace.write_own(name, text)?;
        let object = source.with_extension("o");
        let compilation = self
            .workspace
            .compile(|_| [options.clone(), words!["-c", &source, "-o", &object]].concat())?;
        if !compilation.succeeded {
            return Err(RunFailure::not_started(&compilation.messages));
        }
        self.objects.insert(name, object.clone());
        Ok(object)
    }
}

fn first_header(workspace: &Workspace<'_>) -> Option<&'static str> {
    let text = workspace.files.text(&workspace.files.entry);
    let first = text
        .lines()
        .find(|line| line.trim_start().starts_with('#'))?;
    LARGE_HEADERS
        .into_iter()
        .find(|header| first.contains(&format!("<{header}>")))
}

/// If this fails, the header is read as usual. It gets its name only once it is whole.
fn precompile(workspace: &Workspace<'_>, header: &str, options: &CommandLine) -> Option<()> {
    let source = workspace
        .write_own(
            &format!("sources/{header}.h"),
            format!("#include <{header}>\n"),
        )
        .ok()?;
    let made = source.with_extension("gch");
    let arguments = words!["-c", "-x", "c++-header", &source, "-o", &made];
    let compilation = workspace
        .compile(|_| [options.clone(), arguments].concat())
        .ok()?;
    let ready = workspace.own_path(&format!("headers/{header}.gch"));
    std::fs::create_dir_all(Path::parent(&ready)?).ok()?;
    compilation
        .succeeded
        .then(|| std::fs::rename(made, ready).ok())?
}

#[cfg(test)]
mod tests {
    use std::io::{self, Write};

    use super::*;
    use crate::student::runner::confinement;

    /// Nothing else would notice, as the builds only get slower without it.
    #[test]
    fn a_header_is_precompiled_by_a_compiler_that_would_also_link() {
        confinement::choose(None);
        let Ok(toolchain) = Language::Cpp.tool().find() else {
            _ = writeln!(io::stderr(), "skipped a header: g++ is not installed");
            return;
        };
        let options = words![&toolchain.program, "-x", "c++"];
        let is_cancelled = AtomicBool::new(false);
        let nothing = Submission::of_ours("nothing.c", "");
        let workspace = Workspace::new(&nothing, toolchain, &is_cancelled).unwrap();
        precompile(&workspace, "cstdio", &options);
        assert!(workspace.own_path("headers/cstdio.gch").is_file());
    }
}
