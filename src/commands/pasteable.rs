//! Commands that are printed to be pasted into a shell.

use std::ffi::OsStr;
use std::path::Path;

use super::values::Goal;
use super::{cli, file_names};
use crate::puzzle::Peg;
use crate::words::printable;

/// ` --NAME VALUE`, or nothing.
pub fn option(name: &str, value: Option<impl ToString>) -> String {
    value
        .map(|value| format!(" --{name} {}", quoted(value.to_string().as_ref())))
        .unwrap_or_default()
}

/// The options that say how to read moves. `--to` is left out if it is `usual`.
pub fn list_options(list: &cli::List, usual: Goal) -> String {
    let to = match list.to {
        Goal::Peg(peg) => peg.to_string(),
        Goal::Any => "any".to_owned(),
    };
    [
        option("from", Some(list.from).filter(|&from| from != Peg::A)),
        option("to", Some(to).filter(|_| list.to != usual)),
        option("pattern", list.pattern.as_ref()),
        option("pegs", list.pegs.as_ref().map(|names| names.join(","))),
    ]
    .concat()
}

/// A student chooses the file's name, so it must stay one inert word in the teacher's shell.
pub fn file_word(path: &Path) -> Option<String> {
    let is_like_an_option = path.as_os_str().as_encoded_bytes().starts_with(b"-");
    let path = if is_like_an_option {
        Path::new(".").join(path)
    } else {
        path.to_owned()
    };
    if !cfg!(windows) {
        return Some(quoted(path.as_os_str()));
    }
    // No quoting disarms these in both cmd and PowerShell, so a wildcard stands in for each.
    let is_live = |letter: char| {
        "$`%!“”„".contains(letter) || printable(&letter.to_string()).len() > letter.len_utf8()
    };
    let pattern = path.to_string_lossy().replace(is_live, "?");
    (file_names::expanded(Path::new(&pattern)).len() == 1).then(|| quoted(pattern.as_ref()))
}

fn quoted(word: &OsStr) -> String {
    let plain_marks = if cfg!(windows) { r"_-./:\" } else { "_-./:,+@" };
    let is_plain = |letter: char| letter.is_alphanumeric() || plain_marks.contains(letter);
    match word.to_str().filter(|&text| printable(text) == text) {
        Some(text) if text.chars().all(is_plain) => text.to_owned(),
        _ if cfg!(windows) => format!(
            "\"{}\"",
            printable(&word.to_string_lossy()).replace('"', "\"\"")
        ),
        Some(text) => format!("'{}'", text.replace('\'', r"'\''")),
        None => {
            let spelled = |&byte: &u8| match byte {
                b'.' | b'/' | b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'z' => {
                    char::from(byte).to_string()
                }
                _ => format!("\\{byte:03o}"),
            };
            let octal: String = word.as_encoded_bytes().iter().map(spelled).collect();
            // Every shell has printf, but `$(...)` drops a final newline.
            if octal.ends_with(r"\012") {
                format!("$'{octal}'")
            } else {
                format!("\"$(printf '{octal}')\"")
            }
        }
    }
}
