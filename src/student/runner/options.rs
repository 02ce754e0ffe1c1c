//! How the user wants programs to be run.

use std::time::Duration;

use super::limits::MAX_MEMORY;
use crate::puzzle::DiskCount;

#[derive(Clone, Debug)]
pub struct RunOptions {
    /// `--call`: an expression to evaluate in place of the file's own start, in
    /// which `{n}` is the number of disks.
    pub call: Option<String>,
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
            call: None,
            command: None,
            input: None,
            timeout,
            allows_pauses: false,
            memory: MAX_MEMORY,
        }
    }
}

#[derive(Clone, Debug)]
pub enum GivenInput {
    Bytes(Vec<u8>),
    /// A text in which `{n}` is the number of disks.
    Template(String),
}

pub fn with_disks(text: &str, disks: DiskCount) -> String {
    text.replace("{n}", &disks.to_string())
}
