//! Why a program did not run to its end, and that in words.

use std::io::{self, ErrorKind};
use std::time::Duration;

use super::folder::{MAX_FOLDER_BYTES, MAX_FOLDER_FILES};
use super::limits::MAX_FILE_BYTES;
use super::log::MAX_STEPS;
use super::tools::Version;
use super::{ErrorMessage, LineNumber};
use crate::i18n::{Lang, printable};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RunFailure {
    // The program could not be tried, so nothing is known of it.
    UnknownLanguage,
    NoProgram,
    FolderTooLarge,
    /// A tool is not installed. This is its name.
    Missing(String),
    ToolBroken {
        tool: &'static str,
        said: String,
    },
    /// It does not work confined.
    ToolRefused {
        tool: &'static str,
        said: String,
    },
    /// It could not be started in its confinement. This is why.
    NotStarted(String),
    /// It failed because its confinement refused it something. It may be right.
    Refused(ErrorMessage),
    /// It needs this file from beside it, which is somebody's answer.
    Borrowed(String),
    ToolTooOld {
        tool: &'static str,
        found: Version,
        oldest: Version,
    },
    /// Python 3 refused something that only Python 2 has.
    Python2(ErrorMessage),
    DiskFull,
    System(SystemError),
    Cancelled,

    // The program failed.
    NoBuild(ErrorMessage),
    Crash(ErrorMessage),
    Overflow,

    // The program reached a limit.
    Time(Duration),
    /// It printed more than this many bytes.
    Output(u64),
    /// It made more than this many moves.
    Moves(u64),
    Files,
    /// It used more than this many bytes.
    Memory(u64),
    Steps,
}

/// What is needed of an `io::Error`, which cannot be cloned.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SystemError {
    kind: ErrorKind,
    code: Option<i32>,
}

impl From<io::Error> for RunFailure {
    fn from(error: io::Error) -> RunFailure {
        match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => RunFailure::DiskFull,
            kind => RunFailure::System(SystemError {
                kind,
                code: error.raw_os_error(),
            }),
        }
    }
}

impl RunFailure {
    /// The limits that an endless loop runs into, by what it does each time round.
    pub fn may_be_endless(&self) -> bool {
        matches!(
            self,
            RunFailure::Time(_) | RunFailure::Output(_) | RunFailure::Memory(_)
        )
    }

    pub(super) fn not_started(said: &str) -> RunFailure {
        RunFailure::NotStarted(ErrorMessage::new(None, said).message)
    }

    /// Whether it keeps the program from being judged at any size, so that no
    /// other way of running it is worth trying.
    pub fn is_obstacle(&self) -> bool {
        matches!(
            self,
            RunFailure::NoBuild(_) | RunFailure::Python2(_) | RunFailure::Refused(_)
        )
    }

    /// Whether the fault is the grading machine's, and not in what was handed in.
    pub fn is_the_machine_s(&self) -> bool {
        matches!(
            self,
            RunFailure::Missing(_)
                | RunFailure::ToolBroken { .. }
                | RunFailure::ToolRefused { .. }
                | RunFailure::ToolTooOld { .. }
                | RunFailure::NotStarted(_)
                | RunFailure::DiskFull
                | RunFailure::System(_)
                | RunFailure::Cancelled
        )
    }

    /// The line that the compiler or the program itself names.
    pub fn line(&self) -> Option<LineNumber> {
        match self {
            RunFailure::NoBuild(error)
            | RunFailure::Crash(error)
            | RunFailure::Python2(error)
            | RunFailure::Refused(error) => error.line,
            _ => None,
        }
    }

    /// The same failure, but naming no line if it named this one.
    pub(super) fn without_line(mut self, line: Option<LineNumber>) -> RunFailure {
        if let RunFailure::NoBuild(error) | RunFailure::Crash(error) | RunFailure::Refused(error) =
            &mut self
        {
            error.line = error.line.filter(|&named| Some(named) != line);
        }
        self
    }

    /// `line` is the last line that was seen to run. It is used if the error
    /// names none.
    pub fn sentence(&self, line: Option<LineNumber>, lang: Lang) -> String {
        let place = &self
            .line()
            .or(line)
            .map(|line| lang.on_line(line))
            .unwrap_or_default();
        let dotted = |&(major, minor): &Version| format!("{major}.{minor}");
        let quoting = |sentence: String, said: &str| match said {
            "" => sentence,
            said => format!("{sentence} {}", lang.failure_tool_said(said)),
        };
        match self {
            RunFailure::UnknownLanguage => lang.failure_unknown_language(),
            RunFailure::NoProgram => lang.failure_no_program(),
            RunFailure::FolderTooLarge => {
                lang.failure_folder_too_large(MAX_FOLDER_BYTES >> 20, MAX_FOLDER_FILES)
            }
            RunFailure::Missing(tool) => lang.failure_missing(&printable(tool)),
            RunFailure::ToolBroken { tool, said } => quoting(lang.failure_tool_broken(tool), said),
            RunFailure::ToolRefused { tool, said } => {
                quoting(lang.failure_tool_refused(tool), said)
            }
            RunFailure::NotStarted(said) => lang.failure_system(said),
            RunFailure::Refused(error) => lang.failure_refused(place, &error.message),
            RunFailure::Borrowed(file) => lang.failure_borrowed(&printable(file)),
            RunFailure::ToolTooOld {
                tool,
                found,
                oldest,
            } => lang.failure_tool_too_old(tool, &dotted(found), &dotted(oldest)),
            RunFailure::Python2(error) => lang.failure_python_2(place, &error.message),
            RunFailure::DiskFull => {
                lang.failure_disk_full(if cfg!(windows) { "TMP" } else { "TMPDIR" })
            }
            RunFailure::System(SystemError { kind, code }) => {
                let error = code.map_or_else(|| (*kind).into(), io::Error::from_raw_os_error);
                lang.failure_system(&lang.system_error(&error))
            }
            RunFailure::Cancelled => lang.failure_cancelled(),
            RunFailure::NoBuild(error) => lang.failure_no_build(place, &error.message),
            RunFailure::Crash(error) if error.is_end_of_input() => lang.failure_wants_input(place),
            RunFailure::Crash(error) => lang.failure_crash(place, &error.message),
            RunFailure::Overflow => lang.failure_overflow(place),
            RunFailure::Time(limit) => lang.failure_time(place, limit.as_secs_f64()),
            RunFailure::Output(bytes) => lang.failure_output(place, bytes >> 20),
            RunFailure::Moves(most) => lang.failure_moves(*most),
            RunFailure::Files => lang.failure_files(place, MAX_FILE_BYTES >> 20),
            RunFailure::Memory(bytes) => lang.failure_memory(place, bytes >> 20),
            RunFailure::Steps => lang.failure_steps(place, MAX_STEPS),
        }
    }
}
