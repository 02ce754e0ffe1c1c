//! Text that is no move list at all: a crash report, or a program's source.

use super::lexicon::Cue;
use super::token::{Token, has};

const CRASHES: [&str; 18] = [
    "execution halted",
    "abort trap",
    "double free",
    "stack smashing",
    "stack level too deep",
    "traceback (most recent call last)",
    "exception in thread",
    "segmentation fault",
    "core dumped",
    "panicked at",
    "stack overflow",
    "overflowed its stack",
    "terminate called",
    "unhandled exception",
    "fatal error",
    "runtime error",
    "bus error",
    "floating point exception",
];

/// Whether a line says that the program has crashed.
pub fn is_crash(text: &str, tokens: &[Token]) -> bool {
    if !has(tokens, Cue::Crash) {
        // A frame gives a place in a file, as in `a.js:9`.
        let is_place = |two: &[u8]| two[0] == b':' && two[1].is_ascii_digit();
        return is_frame(text) && text.contains('.') && text.as_bytes().windows(2).any(is_place);
    }
    let lower = text.trim().to_lowercase();
    let is_bad_status =
        lower.split_once("with exit code ").is_some_and(|(_, status)| !status.starts_with('0'));
    names_error(text)
        || is_bad_status
        || ["killed", "aborted"].contains(&lower.as_str())
        || ["panic: ", "error in "].iter().any(|start| lower.starts_with(start))
        || CRASHES.iter().any(|crash| lower.contains(crash))
}

/// As `RecursionError: ...` and `java.lang.NullPointerException` do.
pub fn names_error(text: &str) -> bool {
    let is_error =
        |word: &str| ["Error", "Exception"].iter().any(|end| word.len() > end.len() && word.ends_with(end));
    text.split(|letter: char| !letter.is_ascii_alphabetic()).any(is_error)
}

/// A line of a stack trace.
pub fn is_frame(text: &str) -> bool {
    text.starts_with(char::is_whitespace)
        && ["at ", "File \""].iter().any(|start| text.trim_start().starts_with(start))
}

/// A program has a line that nothing else has, or defines a function and has some other line of code.
pub fn is_source<'a>(lines: impl Iterator<Item = &'a str> + Clone) -> bool {
    const DEFINITIONS: [&str; 13] = [
        "def ",
        "function ",
        "void ",
        "int ",
        "static ",
        "public ",
        "private ",
        "fn ",
        "func ",
        "fun ",
        "sub ",
        "const ",
        "procedure ",
    ];
    let defines = |line: &str| {
        line.contains('(') && DEFINITIONS.iter().any(|start| line.trim_start().starts_with(start))
    };
    let is_code = |line: &str| {
        !defines(line)
            && (line.replace(' ', "").contains("-1,")
                || line.contains("return")
                || line.trim_end().ends_with(");")
                || line.contains("print("))
    };
    let is_telling = |line: &str| {
        ["#include", "import java.", "using System", "#!/"].iter().any(|start| line.starts_with(start))
            || line.contains("(input(")
    };
    // A stack trace quotes code too.
    !lines.clone().any(is_frame)
        && (lines.clone().any(is_telling) || (lines.clone().any(defines) && lines.into_iter().any(is_code)))
}
