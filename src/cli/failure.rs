use std::io::{self, ErrorKind};

use crate::i18n::Lang;

/// Why a command could not do its work.
#[derive(Debug)]
pub enum Failure {
    Usage(String),
    Output(io::Error),
    Terminal(io::Error),
}

impl Failure {
    /// The error to print. `None` for a closed pipe, whose reader has had all
    /// that it wanted.
    pub fn message(self, lang: Lang) -> Option<String> {
        match self {
            Failure::Usage(message) => Some(message),
            Failure::Output(error) if error.kind() == ErrorKind::BrokenPipe => None,
            Failure::Output(error) => Some(lang.cannot_write(&lang.system_error(&error))),
            Failure::Terminal(error) => Some(lang.terminal_failed(&lang.system_error(&error))),
        }
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        Failure::Output(error)
    }
}
