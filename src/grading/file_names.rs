//! File arguments: showing them, and expanding wildcards where the shell does
//! not.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use glob::MatchOptions;
use itertools::Itertools;

use crate::i18n::encoding::decode;

/// A path as text. A name from an archive made on Korean Windows is in CP949,
/// though its folder's name may be in UTF-8.
pub fn decoded(name: impl AsRef<OsStr>) -> String {
    let parts = name.as_ref().as_encoded_bytes().split(|&byte| byte == b'/');
    parts.map(decode).join("/")
}

/// The files that an argument stands for. On Unix the shell has expanded
/// wildcards already.
pub fn expanded(argument: &Path) -> Vec<PathBuf> {
    if cfg!(windows) {
        matching(argument)
    } else {
        vec![argument.to_owned()]
    }
}

/// The files that match a wildcard pattern, or the path itself if it exists or
/// matches nothing. Brackets are common in names, so they are read as a set of
/// letters only as a last resort.
fn matching(argument: &Path) -> Vec<PathBuf> {
    let options = MatchOptions {
        case_sensitive: false,
        ..MatchOptions::new()
    };
    let found = |pattern: &str| -> Option<Vec<PathBuf>> {
        Some(glob::glob_with(pattern, options).ok()?.flatten().collect())
            .filter(|paths: &Vec<PathBuf>| !paths.is_empty())
    };
    if argument.exists() {
        return vec![argument.to_owned()];
    }
    let paths = argument
        .to_str()
        .and_then(|pattern| found(&pattern.replace('[', "[[]")).or_else(|| found(pattern)));
    paths.unwrap_or_else(|| vec![argument.to_owned()])
}

pub fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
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
        for name in &["hw[1].txt", "hw1.txt", "notes.md"] {
            fs::write(class.join(name), "").unwrap();
        }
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
