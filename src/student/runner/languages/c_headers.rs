//! Supplies a header that a C or C++ compiler has said is missing.

use std::io;
use std::path::{Path, PathBuf};

use super::between;
use crate::student::runner::files::{inner_path, write_file};
use crate::student::runner::workspace::Workspace;

/// The folder, among our own files, that the compiler also searches.
pub const INCLUDE_FOLDER: &str = "include";

/// Our own versions of the headers that only some compilers have, by their
/// names in lower case.
const STAND_INS: [(&[&str], &str); 4] = [
    (
        &["conio.h"],
        include_str!("../../../../assets/compat/conio.h"),
    ),
    (
        &["windows.h"],
        include_str!("../../../../assets/compat/windows.h"),
    ),
    (
        &[
            "stdafx.h",
            "pch.h",
            "framework.h",
            "targetver.h",
            "sdkddkver.h",
            "tchar.h",
            "process.h",
        ],
        include_str!("../../../../assets/compat/stdafx.h"),
    ),
    (
        &["bits/stdc++.h"],
        include_str!("../../../../assets/compat/bits/stdc++.h"),
    ),
];

/// Returns whether a missing header was supplied. The student's own is
/// preferred to a stand-in.
pub fn supply_missing(messages: &str, workspace: &mut Workspace<'_>) -> io::Result<bool> {
    let from_gcc = between(messages, "fatal error: ", ": No such file").next();
    let from_clang = between(messages, "fatal error: '", "' file not found").next();
    let Some(name) = from_gcc.or(from_clang) else {
        return Ok(false);
    };
    let Some(asked) = inner_path(name) else {
        return Ok(false);
    };
    if workspace.files.bring_in(name) {
        workspace.files.convert_to_utf_8(|path| path == asked);
        return Ok(true);
    }

    // Windows takes either slash and either case, and an IDE finds a header in any
    // folder of the project.
    let plain = name.replace('\\', "/").to_lowercase();
    let is_match =
        |path: &&PathBuf| Path::new(&path.to_string_lossy().to_lowercase()).ends_with(&plain);
    let own = workspace
        .files
        .paths()
        .iter()
        .find(is_match)
        .map(|path| workspace.files.text(path));
    let stand_in = STAND_INS
        .iter()
        .find(|(names, _)| names.contains(&plain.as_str()));
    let Some(text) = own.as_deref().or(stand_in.map(|&(_, text)| text)) else {
        return Ok(false);
    };
    let path = workspace.own_path(INCLUDE_FOLDER).join(asked);
    if path.exists() {
        return Ok(false);
    }
    write_file(&path, text.as_bytes())?;
    Ok(true)
}
