//! The teacher's `--run` command.

use std::ffi::OsString;
use std::path::Path;

use super::RunFailure;
use super::confinement::{named_files, toolchain_of, toolchains_on_path};
use super::process::CommandLine;
use super::tools::{Toolchain, find_on_path};
use super::with_size;

/// It may read the programs on PATH, and the files that it names.
pub fn toolchain(command: &[String]) -> Result<Toolchain, RunFailure> {
    let mut readable = toolchains_on_path();
    for word in with_whole_paths(command)? {
        readable.extend(named_files(Path::new(&word)));
    }
    // Any word may be a tool, as in `sh -c 'go run {file}'`.
    let words = command.iter().flat_map(|word| word.split_whitespace());
    for program in words.filter_map(find_on_path) {
        readable.extend(toolchain_of(&program));
    }
    Ok(Toolchain {
        readable,
        ..Toolchain::default()
    })
}

/// It runs in another folder, so the files that it names get absolute paths.
pub fn with_whole_paths(command: &[String]) -> Result<CommandLine, RunFailure> {
    let mut words = CommandLine::new();
    for word in command {
        if word.contains("{file}") {
            words.push(word.into());
        } else if words.is_empty() {
            let program = find_on_path(word).ok_or_else(|| RunFailure::Missing(word.clone()))?;
            words.push(program.into());
        } else if Path::new(word).is_file() {
            words.push(std::path::absolute(word)?.into());
        } else {
            words.push(word.into());
        }
    }
    Ok(words)
}

/// Fills in a word of the teacher's command. The file goes in last, so that a
/// `{n}` in its name stays.
pub fn filled_in(word: &OsString, file: &Path, size: u8) -> OsString {
    let Some(word) = word.to_str() else {
        return word.clone();
    };
    let mut filled = OsString::new();
    for (index, part) in with_size(word, size).split("{file}").enumerate() {
        if index > 0 {
            filled.push(file);
        }
        filled.push(part);
    }
    filled
}
