//! Picks the one line that matters from what a compiler or a crashed program
//! wrote to standard error.

use std::process::ExitStatus;

use itertools::Itertools;

use super::{LineNumber, RunFailure};
use crate::i18n::{printable, shortened};

const OVERFLOWS: [&str; 4] = [
    "RecursionError",
    "StackOverflowError",
    "Maximum call stack size",
    "stack level too deep",
];
const SYNTAX_ERRORS: [&str; 3] = ["SyntaxError", "IndentationError", "TabError"];

/// What Python 3 says of the statements and functions that only Python 2 has.
const PYTHON_2_ERRORS: [&str; 3] = [
    "Missing parentheses in call to",
    "name 'raw_input' is not defined",
    "name 'xrange' is not defined",
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ErrorMessage {
    pub line: Option<LineNumber>,
    /// The message, made printable and short.
    pub message: String,
}

impl ErrorMessage {
    pub(super) fn new(line: Option<LineNumber>, message: &str) -> ErrorMessage {
        ErrorMessage {
            line,
            message: shortened(&printable(&message.trim().replace(['‘', '’'], "'")), 150),
        }
    }

    /// Whether Python or Java says that the input had run out.
    pub fn is_end_of_input(&self) -> bool {
        self.message.starts_with("EOFError") || self.message.ends_with("No line found")
    }

    /// The compiler's warnings about the lines of one file.
    pub(super) fn warnings(messages: &str, file: &str) -> Vec<ErrorMessage> {
        let warning = |text: &str| {
            let (place, message) = text.split_once(": warning: ")?;
            let line = lines_after(place, &format!("{file}:")).next()?;
            // The name of the compiler's option means nothing to a student.
            let message = message.split(" [-W").next().unwrap_or(message);
            Some(ErrorMessage::new(Some(line), message))
        };
        messages.lines().filter_map(warning).collect()
    }

    /// The compiler's first error. `file` is the name of the file that the
    /// program starts in.
    pub(super) fn of_compiler(errors: &str, file: &str) -> ErrorMessage {
        let Some((place, message)) = errors.lines().find_map(split_error) else {
            return ErrorMessage::new(None, errors.lines().next().unwrap_or_default());
        };
        if let Some(line) = lines_after(place, &format!("{file}:")).next() {
            return ErrorMessage::new(Some(line), message);
        }
        // An error in another file keeps its place, so that its line is not looked for
        // in this one.
        match place.split(':').take(2).collect::<Vec<&str>>()[..] {
            [other, line] if line.parse::<LineNumber>().is_ok() => ErrorMessage::new(
                None,
                &format!("{}:{line}: {message}", other.trim_start_matches("./")),
            ),
            _ => ErrorMessage::new(None, message),
        }
    }
}

/// Splits a compiler's or a linker's error into its place and its message.
pub(super) fn split_error(line: &str) -> Option<(&str, &str)> {
    // A compiler also quotes the source, where `error: ` may be in a string.
    if let Some((place, message)) = line.split_once("error: ")
        && !place.contains(['"', '|'])
    {
        return Some((place, message));
    }
    let start = line
        .find("undefined reference")
        .or(line.find("multiple definition"))?;
    Some(line.split_at(start))
}

/// Why a run failed. A syntax error counts as a failed build, although an
/// interpreter reports it only when it runs the file.
pub fn of_run(errors: &str, file: &str, status: ExitStatus) -> RunFailure {
    let names_error = |line: &&str| {
        let head = line.split([':', ' ']).next().unwrap_or_default();
        head.ends_with("Error") || head.ends_with("Exception")
    };
    // Java writes `Exception in thread "main"` before the exception's name, which
    // is dropped here.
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
        // A message that ends in a colon goes on in the next line.
        (Some(error), _) if error.ends_with(':') => {
            let from_error = errors.lines().skip_while(|line| !line.ends_with(error));
            from_error.take(2).map(str::trim).join(" ")
        }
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
        error_message if PYTHON_2_ERRORS.iter().any(|cue| message.contains(cue)) => {
            RunFailure::Python2(error_message)
        }
        error_message if !has_run && SYNTAX_ERRORS.iter().any(|name| message.starts_with(name)) => {
            RunFailure::NoBuild(error_message)
        }
        error_message => RunFailure::Crash(error_message),
    }
}

/// The numbers that follow each `before`, which begins with a file's name. The
/// end of a longer name or path does not count.
fn lines_after<'a>(text: &'a str, before: &'a str) -> impl Iterator<Item = LineNumber> {
    text.match_indices(before).filter_map(|(start, _)| {
        let earlier = text[..start].trim_end_matches("./").trim_end_matches(".\\");
        if earlier.ends_with(|letter: char| letter.is_alphanumeric() || "_-./\\".contains(letter)) {
            return None;
        }
        let rest = &text[start + before.len()..];
        rest.split(|letter: char| !letter.is_ascii_digit())
            .next()?
            .parse()
            .ok()
    })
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
