use std::io;
use std::time::Duration;

use super::log::MAX_STEPS;
use super::process::MAX_MEMORY;
use super::{ErrorMessage, LineNumber};
use crate::i18n::{Lang, printable};

/// Why a program did not run to its end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RunFailure {
    // These are not the program's fault.
    UnknownLanguage,
    NoProgram,
    /// A tool is not installed. This is its name.
    Missing(String),
    System(SystemError),
    Cancelled,

    NoBuild(ErrorMessage),
    Crash(ErrorMessage),
    Overflow,

    // The program reached a limit.
    Time(Duration),
    /// It printed more than this many bytes.
    Output(u64),
    Memory,
    Steps,
}

/// What is needed of an `io::Error`, which cannot be cloned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SystemError {
    kind: io::ErrorKind,
    code: Option<i32>,
}

impl From<io::Error> for RunFailure {
    fn from(error: io::Error) -> RunFailure {
        RunFailure::System(SystemError {
            kind: error.kind(),
            code: error.raw_os_error(),
        })
    }
}

impl RunFailure {
    /// The line that the compiler or the program itself names.
    pub fn line(&self) -> Option<LineNumber> {
        if let RunFailure::NoBuild(error_message) | RunFailure::Crash(error_message) = self {
            error_message.line
        } else {
            None
        }
    }

    /// `line` is the last line that was seen to run. It is used if the error names none.
    pub fn sentence(&self, line: Option<LineNumber>, lang: Lang) -> String {
        let place = &self
            .line()
            .or(line)
            .map(|line| lang.on_line(line))
            .unwrap_or_default();
        match self {
            RunFailure::UnknownLanguage => lang.mishap_unknown_language(),
            RunFailure::NoProgram => lang.mishap_no_program(),
            RunFailure::Missing(tool) => lang.mishap_missing(&printable(tool)),
            RunFailure::System(SystemError { kind, code }) => {
                lang.mishap_system(&lang.system_error(
                    &code.map_or_else(|| (*kind).into(), io::Error::from_raw_os_error),
                ))
            }
            RunFailure::Cancelled => lang.mishap_cancelled(),
            RunFailure::NoBuild(error_message) => {
                lang.mishap_no_build(place, &error_message.message)
            }
            RunFailure::Crash(error_message) => lang.mishap_crash(place, &error_message.message),
            RunFailure::Overflow => lang.mishap_overflow(place),
            RunFailure::Time(limit) => lang.mishap_time(place, limit.as_secs_f64()),
            RunFailure::Output(bytes) => lang.mishap_output(place, bytes >> 20),
            RunFailure::Memory => lang.mishap_memory(place, MAX_MEMORY >> 20),
            RunFailure::Steps => lang.mishap_steps(place, MAX_STEPS),
        }
    }
}
