//! The `replay` command that shows a failed file, ready to paste into a shell.

use std::ffi::OsStr;
use std::path::Path;

use super::Checked;
use crate::app::MOST_DISKS;
use crate::app::modes::replay::MOST_REPLAYED;
use crate::commands::cli::Check;
use crate::commands::values::Goal;
use crate::commands::{file_names, lists};
use crate::movelist::judge::Verdict;
use crate::puzzle::Peg;
use crate::words::printable;

/// Nothing if there is no mistake, or if `replay` would refuse the list.
pub fn for_file(file: &Checked, arguments: &Check) -> Option<String> {
    let report = file.outcome.as_ref().ok()?;
    let last_shown = if let Verdict::Illegal(moment, _) = &report.verdict {
        moment.number
    } else {
        report.reading.moves - report.skipped
    };
    if report.verdict == Verdict::Optimal
        || report.tower.disks() > MOST_DISKS
        || report.skipped + last_shown > MOST_REPLAYED
    {
        return None;
    }
    let mut command = match lists::is_stdin(file.path.as_path()) {
        true => "... | hanoi-tui replay -".to_owned(),
        false => format!("hanoi-tui replay {}", file_word(&file.path)?),
    };
    let list = &arguments.list;
    let options = [
        ("disks", arguments.disks.map(|disks| disks.to_string())),
        ("from", (list.from != Peg::A).then(|| list.from.to_string())),
        (
            "to",
            match list.to {
                Goal::Peg(peg) => (peg != Peg::C).then(|| peg.to_string()),
                Goal::Any => Some("any".to_owned()),
            },
        ),
        ("pattern", list.pattern.clone()),
        ("pegs", list.pegs.as_ref().map(|names| names.join(","))),
    ];
    for (option, value) in options {
        command.extend(value.map(|value| format!(" --{option} {}", quoted(value.as_ref()))));
    }
    Some(command)
}

/// A student chooses the file's name, so it must stay one inert word in the teacher's shell.
fn file_word(path: &Path) -> Option<String> {
    let is_like_an_option = path.as_os_str().as_encoded_bytes().starts_with(b"-");
    let path = if is_like_an_option { Path::new(".").join(path) } else { path.to_owned() };
    if !cfg!(windows) {
        return Some(quoted(path.as_os_str()));
    }
    // No quoting disarms these in both cmd and PowerShell, so a wildcard stands in for each.
    let is_live =
        |letter: char| "$`%!“”„".contains(letter) || printable(&letter.to_string()).len() > letter.len_utf8();
    let pattern = path.to_string_lossy().replace(is_live, "?");
    (file_names::expanded(Path::new(&pattern)).len() == 1).then(|| quoted(pattern.as_ref()))
}

fn quoted(word: &OsStr) -> String {
    let plain_marks = if cfg!(windows) { r"_-./:\" } else { "_-./:,+@" };
    let is_plain = |letter: char| letter.is_alphanumeric() || plain_marks.contains(letter);
    match word.to_str().filter(|&text| printable(text) == text) {
        Some(text) if text.chars().all(is_plain) => text.to_owned(),
        _ if cfg!(windows) => format!("\"{}\"", printable(&word.to_string_lossy()).replace('"', "\"\"")),
        Some(text) => format!("'{}'", text.replace('\'', r"'\''")),
        None => {
            let spelled = |&byte: &u8| match byte {
                b'.' | b'/' | b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'z' => char::from(byte).to_string(),
                _ => format!("\\{byte:03o}"),
            };
            let octal: String = word.as_encoded_bytes().iter().map(spelled).collect();
            // Every shell has printf, but `$(...)` drops a final newline.
            if octal.ends_with(r"\012") { format!("$'{octal}'") } else { format!("\"$(printf '{octal}')\"") }
        }
    }
}
