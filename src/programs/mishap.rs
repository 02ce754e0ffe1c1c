use std::io;
use std::time::Duration;

use super::log::MOST_STEPS;
use super::process::MOST_MEMORY;
use super::{Complaint, LineNumber};
use crate::words::{Lang, printable};

/// Why a program did not run to its end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mishap {
    // Not the program's fault
    UnknownLanguage,
    NoProgram,
    /// With the tool to install.
    Missing(String),
    System(SystemError),
    Cancelled,

    NoBuild(Complaint),
    Crash(Complaint),
    Overflow,

    // Limits
    Time(Duration),
    /// With the bytes allowed.
    Output(u64),
    Memory,
    Steps,
}

/// An `io::Error` that can be copied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SystemError {
    kind: io::ErrorKind,
    code: Option<i32>,
}

impl From<io::Error> for Mishap {
    fn from(error: io::Error) -> Mishap {
        Mishap::System(SystemError {
            kind: error.kind(),
            code: error.raw_os_error(),
        })
    }
}

impl Mishap {
    /// The line that the compiler or the program itself names.
    pub fn line(&self) -> Option<LineNumber> {
        if let Mishap::NoBuild(complaint) | Mishap::Crash(complaint) = self {
            complaint.line
        } else {
            None
        }
    }

    /// `line` is the last one that was seen to run.
    pub fn sentence(&self, line: Option<LineNumber>, lang: Lang) -> String {
        let place = &self
            .line()
            .or(line)
            .map(|line| lang.on_line(line))
            .unwrap_or_default();
        match self {
            Mishap::UnknownLanguage => lang.mishap_unknown_language(),
            Mishap::NoProgram => lang.mishap_no_program(),
            Mishap::Missing(tool) => lang.mishap_missing(&printable(tool)),
            Mishap::System(SystemError { kind, code }) => {
                lang.mishap_system(&lang.system_error(
                    &code.map_or_else(|| (*kind).into(), io::Error::from_raw_os_error),
                ))
            }
            Mishap::Cancelled => lang.mishap_cancelled(),
            Mishap::NoBuild(complaint) => lang.mishap_no_build(place, &complaint.message),
            Mishap::Crash(complaint) => lang.mishap_crash(place, &complaint.message),
            Mishap::Overflow => lang.mishap_overflow(place),
            Mishap::Time(limit) => lang.mishap_time(place, limit.as_secs_f64()),
            Mishap::Output(bytes) => lang.mishap_output(place, bytes >> 20),
            Mishap::Memory => lang.mishap_memory(place, MOST_MEMORY >> 20),
            Mishap::Steps => lang.mishap_steps(place, MOST_STEPS),
        }
    }
}
