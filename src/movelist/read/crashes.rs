//! Recognises text that is not a move list at all: a crash report, or a
//! program's source.

use super::lexicon::TokenKind;
use super::line::Line;

/// Phrases that report a crash. Each contains a [`TokenKind::Crash`] word, so a
/// line without such a word need not be searched.
const CRASHES: &str = "execution halted|abort trap|double free|stack smashing|stack level too deep|\
    traceback (most recent call last)|exception in thread|segmentation fault|core dumped|panicked at|\
    stack overflow|overflowed its stack|terminate called|unhandled exception|fatal error|runtime error|\
    bus error|floating point exception";
const DEFINITIONS: &str =
    "def |function |void |int |static |public |private |fn |func |fun |sub |const |procedure ";

fn starts_with_any(text: &str, starts: &str) -> bool {
    starts.split('|').any(|start| text.starts_with(start))
}

/// Whether a line says that the program has crashed.
pub fn is_crash(line @ Line { text, .. }: Line<'_>) -> bool {
    if !line.has(TokenKind::Crash) {
        // A line of a stack trace counts if it gives a place in a file, as in `a.js:9`.
        let has_place = || {
            text.split(':')
                .skip(1)
                .any(|rest| rest.starts_with(char::is_numeric))
        };
        return is_frame(text) && text.contains('.') && has_place();
    }
    let lower = text.trim().to_lowercase();
    names_error(text)
        || lower
            .split_once("with exit code ")
            .is_some_and(|(_, status)| !status.starts_with('0'))
        || matches!(lower.as_str(), "killed" | "aborted")
        || starts_with_any(&lower, "panic: |error in ")
        || CRASHES.split('|').any(|crash| lower.contains(crash))
}

/// Whether a text names an error's class, such as `RecursionError` or
/// `java.lang.NullPointerException`.
pub fn names_error(text: &str) -> bool {
    let is_error = |word: &str| {
        ["Error", "Exception"]
            .iter()
            .any(|end| word != *end && word.ends_with(end))
    };
    text.split(|letter: char| !letter.is_ascii_alphabetic())
        .any(is_error)
}

/// Whether this is a line of a stack trace.
pub fn is_frame(text: &str) -> bool {
    text.starts_with(char::is_whitespace) && starts_with_any(text.trim_start(), "at |File \"")
}

/// Whether a text is source code. It is if it has a line that only programs
/// have, such as `#include`, or if it defines a function and has some other
/// code too.
pub fn is_source(text: &str) -> bool {
    let opens = |line: &str| starts_with_any(line, "#include|import java.|using System|#!/");
    let defines =
        |line: &str| line.contains('(') && starts_with_any(line.trim_start(), DEFINITIONS);
    let body: String = text
        .lines()
        .filter(|line| !defines(line))
        .flat_map(|line| [line, "\n"])
        .collect();
    let has_code = ["-1,", "return", "print(", ");\n"]
        .iter()
        .any(|code| body.replace(' ', "").contains(code));
    let has = |is_wanted: fn(&str) -> bool| text.lines().any(is_wanted);
    // A stack trace quotes code too, so text that has one is not source.
    !has(is_frame) && (has(opens) || text.contains("(input(") || (has(defines) && has_code))
}
