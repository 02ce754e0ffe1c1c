//! Picks the one line that matters from what a compiler or a crashed program wrote to standard
//! error.

use std::process::ExitStatus;

use super::{LineNumber, RunFailure};
use crate::i18n::{printable, shortened};

const OVERFLOWS: [&str; 4] = [
    "RecursionError",
    "StackOverflowError",
    "Maximum call stack size",
    "stack level too deep",
];
const SYNTAX_ERRORS: [&str; 3] = ["SyntaxError", "IndentationError", "TabError"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ErrorMessage {
    pub line: Option<LineNumber>,
    /// The message, made printable and short.
    pub message: String,
}

impl ErrorMessage {
    fn new(line: Option<LineNumber>, message: &str) -> ErrorMessage {
        ErrorMessage {
            line,
            message: shortened(&printable(&message.trim().replace(['‘', '’'], "'")), 150),
        }
    }

    /// The compiler's first error. `file` is the program's name in the scratch folder.
    pub(super) fn of_compiler(errors: &str, file: &str) -> ErrorMessage {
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
        ErrorMessage::new(lines_after(line, &format!("{file}:")).next(), message)
    }
}

/// Why a run failed. A syntax error counts as a failed build, although an interpreter reports it
/// only when it runs the file.
pub fn of_run(errors: &str, file: &str, status: ExitStatus) -> RunFailure {
    let names_error = |line: &&str| {
        let head = line.split([':', ' ']).next().unwrap_or_default();
        head.ends_with("Error") || head.ends_with("Exception")
    };
    // Java writes `Exception in thread "main"` before the exception's name, which is dropped here.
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
            let explanation = errors.lines().rfind(|line| {
                ["what():", "terminate called", "Assertion"]
                    .iter()
                    .any(|cue| line.contains(cue))
            });
            explanation.unwrap_or(signal).replace("what():", "")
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
    match ErrorMessage::new(line, &message) {
        _ if OVERFLOWS.iter().any(|name| message.contains(name)) => RunFailure::Overflow,
        error_message if !has_run && SYNTAX_ERRORS.iter().any(|name| message.starts_with(name)) => {
            RunFailure::NoBuild(error_message)
        }
        error_message => RunFailure::Crash(error_message),
    }
}

/// The numbers that follow each occurrence of `before` in a text.
fn lines_after<'a>(text: &'a str, before: &'a str) -> impl Iterator<Item = LineNumber> {
    let number = |rest: &str| {
        rest.split(|letter: char| !letter.is_ascii_digit())
            .next()?
            .parse()
            .ok()
    };
    text.split(before).skip(1).filter_map(number)
}

/// The usual name of the signal that ended a program, if one did.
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
