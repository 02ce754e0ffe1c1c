//! File arguments: showing them, and expanding wildcards where the shell does not.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use glob::MatchOptions;

use super::Failure;
use crate::movelist::read::decode;
use crate::words::{Lang, printable};

/// A name from an archive made on Korean Windows is in CP949, though its folder may be in UTF-8.
pub fn decoded(name: impl AsRef<OsStr>) -> String {
    let part = |bytes: &[u8]| {
        String::from_utf8(bytes.to_vec()).unwrap_or_else(|_| decode(bytes).0.into_owned())
    };
    name.as_ref()
        .as_encoded_bytes()
        .split(|&byte| byte == b'/')
        .map(part)
        .collect::<Vec<String>>()
        .join("/")
}

/// The files that an argument stands for. A Unix shell has expanded it already.
pub fn expanded(argument: &Path) -> Vec<PathBuf> {
    if cfg!(windows) {
        matching(argument)
    } else {
        vec![argument.to_owned()]
    }
}

/// The same for a command that shows one file.
pub fn only(argument: &Path, lang: Lang) -> Result<PathBuf, Failure> {
    let many = |paths: Vec<PathBuf>| {
        Failure::Usage(lang.needs_one_file(&printable(&decoded(argument)), paths.len()))
    };
    expanded(argument)
        .try_into()
        .map(|[path]: [PathBuf; 1]| path)
        .map_err(many)
}

/// The path itself if it exists or matches nothing. Brackets are common in names, so they are taken
/// for a set of letters only as a last resort.
fn matching(argument: &Path) -> Vec<PathBuf> {
    let options = MatchOptions {
        case_sensitive: false,
        ..MatchOptions::new()
    };
    let found = |pattern: &str| -> Option<Vec<PathBuf>> {
        Some(glob::glob_with(pattern, options).ok()?.flatten().collect())
            .filter(|paths: &Vec<PathBuf>| !paths.is_empty())
    };
    let pattern = argument.to_str().filter(|_| !argument.exists());
    let paths =
        pattern.and_then(|pattern| found(&pattern.replace('[', "[[]")).or_else(|| found(pattern)));
    paths.unwrap_or_else(|| vec![argument.to_owned()])
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn an_existing_path_is_literal_and_any_other_is_a_pattern() {
        let root = tempfile::tempdir().unwrap();
        let class = root.path().join("My Class [2]");
        fs::create_dir(&class).unwrap();
        ["hw[1].txt", "hw1.txt", "notes.md"]
            .iter()
            .for_each(|name| fs::write(class.join(name), "").unwrap());
        assert_eq!(
            matching(&class.join("hw[1].txt")),
            [class.join("hw[1].txt")]
        );
        assert_eq!(
            matching(&class.join("*.TXT")),
            [class.join("hw1.txt"), class.join("hw[1].txt")]
        );
        assert_eq!(
            matching(&root.path().join("*").join("hw[12].txt")),
            [class.join("hw1.txt")]
        );
        assert_eq!(matching(&class.join("*.py")), [class.join("*.py")]);
    }
}
