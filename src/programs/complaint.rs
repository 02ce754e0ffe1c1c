//! What a compiler or a dying program wrote to standard error, as one line of it.

use std::process::ExitStatus;

use super::{LineNumber, Mishap};
use crate::words::{printable, shortened};

const OVERFLOWS: [&str; 4] = [
    "RecursionError",
    "StackOverflowError",
    "Maximum call stack size",
    "stack level too deep",
];
const SYNTAX_ERRORS: [&str; 3] = ["SyntaxError", "IndentationError", "TabError"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Complaint {
    pub line: Option<LineNumber>,
    /// Safe to show.
    pub message: String,
}

impl Complaint {
    fn new(line: Option<LineNumber>, message: &str) -> Complaint {
        Complaint {
            line,
            message: shortened(&printable(&message.trim().replace(['‘', '’'], "'")), 150),
        }
    }

    /// The compiler's first error. `file` is the program's name in the scratch folder.
    pub(super) fn of_compiler(errors: &str, file: &str) -> Complaint {
        let first = errors
            .lines()
            .find_map(|line| match line.split_once("error: ") {
                Some((_, message)) => Some((line, message)),
                None => Some((
                    line,
                    &line[line
                        .find("undefined reference")
                        .or(line.find("multiple definition"))?..],
                )),
            });
        let (line, message) = first.unwrap_or(("", errors.lines().next().unwrap_or_default()));
        Complaint::new(lines_after(line, &format!("{file}:")).next(), message)
    }
}

/// Why a run failed. An interpreter finds a syntax error only when it is asked to run the file.
pub fn of_run(errors: &str, file: &str, status: ExitStatus) -> Mishap {
    let names_error = |line: &&str| {
        let head = line.split([':', ' ']).next().unwrap_or_default();
        head.ends_with("Error") || head.ends_with("Exception")
    };
    // Java puts the thread before the exception, and C++ explains one on a line of its own.
    let mut said = errors
        .lines()
        .map(|line| match line.strip_prefix("Exception in thread \"") {
            Some(rest) => rest
                .split_once("\" ")
                .map_or(rest, |(_, exception)| exception),
            None => line,
        });
    let last = errors
        .lines()
        .rfind(|line| !line.trim().is_empty() && !line.starts_with("Node.js v"));
    let message = match (said.rfind(names_error), signal(status)) {
        (Some(error), _) => error.to_owned(),
        (None, Some(signal)) => {
            let excuse = errors.lines().rfind(|line| {
                ["what():", "terminate called", "Assertion"]
                    .iter()
                    .any(|cue| line.contains(cue))
            });
            excuse.unwrap_or(signal).replace("what():", "")
        }
        (None, None) => {
            last.map_or_else(|| status.to_string(), |last| format!("{last} ({status})"))
        }
    };
    // Python lists the innermost call last, and the others list it first.
    let line = lines_after(errors, &format!("{file}\", line "))
        .last()
        .or(lines_after(errors, &format!("{file}:")).next());
    let has_run = errors
        .lines()
        .any(|line| line.contains(file) && (line.contains(", in ") || line.starts_with("    at ")));
    match Complaint::new(line, &message) {
        _ if OVERFLOWS.iter().any(|name| message.contains(name)) => Mishap::Overflow,
        complaint if !has_run && SYNTAX_ERRORS.iter().any(|name| message.starts_with(name)) => {
            Mishap::NoBuild(complaint)
        }
        complaint => Mishap::Crash(complaint),
    }
}

fn lines_after<'a>(text: &'a str, before: &'a str) -> impl Iterator<Item = LineNumber> {
    let number = |rest: &str| {
        rest.split(|letter: char| !letter.is_ascii_digit())
            .next()?
            .parse()
            .ok()
    };
    text.split(before).skip(1).filter_map(number)
}

/// The usual name of whatever ended a program from outside.
#[cfg(unix)]
pub fn signal(status: ExitStatus) -> Option<&'static str> {
    use signal_hook::consts::{SIGABRT, SIGBUS, SIGFPE, SIGSEGV};
    Some(
        match std::os::unix::process::ExitStatusExt::signal(&status)? {
            SIGSEGV | SIGBUS => "Segmentation fault",
            SIGFPE => "Floating point exception",
            SIGABRT => "Aborted",
            other => signal_hook::low_level::signal_name(other).unwrap_or("Killed"),
        },
    )
}

#[cfg(not(unix))]
pub fn signal(status: ExitStatus) -> Option<&'static str> {
    match status.code()? as u32 {
        0xC000_0005 | 0xC000_00FD => Some("Segmentation fault"),
        0xC000_0094 => Some("Floating point exception"),
        0xC000_0000..=0xC000_FFFF => Some("Aborted"),
        _ => None,
    }
}
