//! What is built once for all C or C++ programs: our own two files, and the library's large headers.

use std::path::PathBuf;

use super::shared::{HeadStart, SharedBuilds, make, with_shared_builds};
use super::{Asset, Language, words};
use crate::student::runner::RunFailure;
use crate::student::runner::process::CommandLine;
use crate::student::runner::workspace::Workspace;

/// gcc takes a header ready-made if it is the first thing in a file.
const LARGE_HEADERS: [&str; 2] = ["bits/stdc++.h", "iostream"];
const HEADER_FOLDER: &str = "headers";

/// The arguments that link these files of ours with a program, and let it find a ready-made header.
/// `options` are those that it is compiled with.
pub fn arguments(
    workspace: &mut Workspace<'_>,
    language: Language,
    sources: &[Asset],
    options: &CommandLine,
) -> Result<CommandLine, RunFailure> {
    let header = first_header(workspace).filter(|_| language == Language::Cpp);
    with_shared_builds(workspace, language, |shared| {
        let mut arguments = words!["-I", shared.workspace.own_path(HEADER_FOLDER), "-x", "none"];
        for source in sources {
            arguments.push(object(&shared.workspace, source, options)?.into());
        }
        if let Some(header) = header {
            ask_for_header(shared, header, options)?;
        }
        Ok(arguments)
    })
}

fn object(
    workspace: &Workspace<'_>,
    (name, text): &Asset,
    options: &CommandLine,
) -> Result<PathBuf, RunFailure> {
    let source = workspace.write_own(name, text)?;
    let object = source.with_extension("o");
    if !object.exists() {
        make(workspace, &object, |file| {
            [options.clone(), words!["-c", source, "-o", file]].concat()
        })?;
    }
    Ok(object)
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

fn ask_for_header(
    shared: &mut SharedBuilds,
    header: &str,
    options: &CommandLine,
) -> Result<(), RunFailure> {
    let workspace = &shared.workspace;
    let text = format!("#include <{header}>\n");
    let source = workspace.write_own(&format!("sources/{header}.h"), text)?;
    let wanted = HeadStart {
        path: workspace.own_path(&format!("{HEADER_FOLDER}/{header}.gch")),
        worthwhile_builds: 2,
    };
    let options = options.clone();
    shared.ask_for(wanted, |file| {
        let arguments = words!["-c", "-x", "c++-header", source, "-o", file];
        [options, arguments].concat()
    });
    Ok(())
}
