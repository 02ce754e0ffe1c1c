//! Our own Java programs: the recorder, and those that build and run many copies.
//!
//! They are compiled by the user's JDK when they are first needed, and kept in
//! memory.

use std::fs;
use std::sync::{Mutex, PoisonError};

use super::java::{PLAIN_CONCATENATION, java_command, javac_command};
use super::{Asset, words};
use crate::student::runner::RunFailure;
use crate::student::runner::process::CommandLine;
use crate::student::runner::workspace::Workspace;

const FOLDER: &str = "java-tools";
/// The program that the recorder is tried on.
pub const TRIAL: Asset = (
    "Trial.java",
    include_str!("../../../../assets/recorders/Trial.java"),
);
const SOURCES: [Asset; 7] = [
    TRIAL,
    (
        "Recorder.java",
        include_str!("../../../../assets/recorders/Recorder.java"),
    ),
    (
        "Values.java",
        include_str!("../../../../assets/recorders/Values.java"),
    ),
    (
        "Contents.java",
        include_str!("../../../../assets/recorders/Contents.java"),
    ),
    (
        "Bytecode.java",
        include_str!("../../../../assets/recorders/Bytecode.java"),
    ),
    (
        "Builder.java",
        include_str!("../../../../assets/drivers/Builder.java"),
    ),
    (
        "Drafts.java",
        include_str!("../../../../assets/drivers/Drafts.java"),
    ),
];

/// Each class file's name and bytes.
type Classes = Vec<(String, Vec<u8>)>;

/// Puts the classes into the scratch folder, and returns the command that runs one. With
/// JDK 8 there are none, since it keeps its debugger elsewhere.
pub fn command(workspace: &Workspace<'_>, class: &str) -> Result<CommandLine, RunFailure> {
    static COMPILED: Mutex<Option<Classes>> = Mutex::new(None);
    let mut compiled = COMPILED.lock().unwrap_or_else(PoisonError::into_inner);
    let classes = match &*compiled {
        Some(classes) => classes,
        None => compiled.insert(compile(workspace)?),
    };
    for (name, bytes) in classes {
        workspace.write_own(&format!("{FOLDER}/{name}"), bytes)?;
    }
    let java = java_command(&workspace.toolchain);
    Ok([java, words!["-cp", workspace.own_path(FOLDER), class]].concat())
}

fn compile(workspace: &Workspace<'_>) -> Result<Classes, RunFailure> {
    let folder = workspace.own_path(FOLDER);
    fs::create_dir_all(&folder)?;
    let mut command = javac_command(&workspace.toolchain.program);
    command.extend(words![
        "-proc:none",
        PLAIN_CONCATENATION,
        "-cp",
        &folder,
        "-d",
        &folder
    ]);
    for (name, text) in SOURCES {
        command.push(workspace.write_own(name, text)?.into());
    }
    workspace.compile(|_| command)?;
    let mut classes: Classes = Vec::new();
    for entry in fs::read_dir(folder)?.flatten() {
        classes.push((
            entry.file_name().to_string_lossy().into_owned(),
            fs::read(entry.path())?,
        ));
    }
    Ok(classes)
}
