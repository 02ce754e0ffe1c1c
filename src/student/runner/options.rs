//! How the user wants programs to be run.

use std::time::Duration;

use super::limits::MAX_MEMORY;

#[derive(Clone, Debug)]
pub struct RunOptions {
    /// `--call`: expressions to evaluate in place of the file's own start, in
    /// which `{n}` is the number of disks. Each run makes one of them.
    pub calls: Vec<String>,
    /// The lists that a call is given are to be looked at afterwards.
    pub keeps_lists: bool,
    /// `--run`: a command to use instead of the language's own, with `{file}`
    /// and perhaps `{n}` in it.
    pub command: Option<Vec<String>>,
    /// The standard input to give instead of the number of disks.
    pub input: Option<GivenInput>,
    pub timeout: Duration,
    pub allows_pauses: bool,
    /// In bytes.
    pub memory: u64,
}

impl RunOptions {
    /// The program starts by itself, and is given its number of disks.
    pub fn plain(timeout: Duration) -> RunOptions {
        RunOptions {
            calls: Vec::new(),
            keeps_lists: false,
            command: None,
            input: None,
            timeout,
            allows_pauses: false,
            memory: MAX_MEMORY,
        }
    }

    pub fn has_call(&self) -> bool {
        !self.calls.is_empty()
    }
}

#[derive(Clone, Debug)]
pub enum GivenInput {
    Bytes(Vec<u8>),
    /// A text in which `{n}` is the number of disks.
    Template(String),
}
