//! An archive of javac's own classes, with which it starts a third sooner. JDK 13 is the first that can make one.
//!
//! Only the compiler is given it. A JVM that dislikes an archive says so on standard output, where a
//! student's moves would be.

use std::ffi::OsString;

use super::java::javac_command;
use super::java_tools::TRIAL;
use super::shared::{HeadStart, with_shared_builds};
use super::{Language, words};
use crate::student::runner::RunFailure;
use crate::student::runner::workspace::Workspace;

pub fn ask_for(workspace: &mut Workspace<'_>) -> Result<(), RunFailure> {
    let archive = with_shared_builds(workspace, Language::Java, |shared| {
        // The archive holds what javac loads to compile this.
        let source = shared.workspace.write_own(TRIAL.0, TRIAL.1)?;
        let javac = javac_command(&shared.workspace.toolchain.program);
        let path = shared.workspace.own_path("javac.jsa");
        let wanted = HeadStart {
            path: path.clone(),
            worthwhile_builds: 6,
        };
        shared.ask_for(wanted, |file| {
            let mut option = OsString::from("-J-XX:ArchiveClassesAtExit=");
            option.push(file);
            [javac, words![option, "-g", "-proc:none", source]].concat()
        });
        Ok(path)
    })?;
    workspace.needs.class_archive = Some(archive);
    Ok(())
}

/// The JVM's option for it, once it is there. javac wants `-J` as its `prefix`.
pub fn option(workspace: &Workspace<'_>, prefix: &str) -> Option<OsString> {
    let archive = workspace.needs.class_archive.as_ref()?;
    let mut option = OsString::from(format!("{prefix}-XX:SharedArchiveFile="));
    option.push(archive);
    archive.exists().then_some(option)
}
