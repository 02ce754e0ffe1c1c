//! Commands that are printed to be pasted into a shell.

use std::ffi::OsStr;
use std::path::Path;

use crate::grading::file_names;
use crate::i18n::printable;
use crate::puzzle::Peg;

/// ` --NAME VALUE` with the value quoted, or nothing if there is no value.
pub fn option(name: &str, value: Option<impl ToString>) -> String {
    value
        .map(|value| format!(" --{name} {}", quoted(value.to_string().as_ref())))
        .unwrap_or_default()
}

/// The options that say how to read moves. `--to` is left out if it is `usual`,
/// the command's default.
pub fn list_options(list: &ReadingFlags, usual: Goal) -> String {
    let to = match list.to {
        Goal::Peg(peg) => peg.to_string(),
        Goal::Any => "any".to_owned(),
    };
    [
        option("from", Some(list.from).filter(|&from| from != Peg::A)),
        option("to", (list.to != usual).then_some(to)),
        option("pattern", list.pattern.as_ref()),
        option("pegs", list.pegs.as_ref().map(|names| names.join(","))),
    ]
    .concat()
}

/// A file's name as one word that no shell will act on. A student chooses the
/// name, and the teacher pastes it.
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
    // No quoting makes these characters harmless in both cmd and PowerShell, so the
    // wildcard `?` stands in for each.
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
            // `printf` works in every shell. But `$(...)` drops a final newline, so such a
            // name needs `$'...'`.
            if octal.ends_with(r"\012") {
                format!("$'{octal}'")
            } else {
                format!("\"$(printf '{octal}')\"")
            }
        }
    }
}

/// The options that say how to read a program's moves, as the user gave them.
pub struct ReadingFlags {
    pub pattern: Option<String>,
    pub pegs: Option<[String; 3]>,
    pub from: Peg,
    pub to: Goal,
}

/// The value of `--to`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    Peg(Peg),
    Any,
}
