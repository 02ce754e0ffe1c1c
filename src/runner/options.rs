//! How the user wants programs to be run.

use std::time::Duration;

use super::Submission;
use crate::puzzle::DiskCount;

/// How the user wants programs to be run.
#[derive(Clone, Debug)]
pub struct RunOptions {
    /// `--call`: an expression to evaluate after the file, in which `{n}` is the number of disks.
    pub call: Option<String>,
    /// `--run`: a command to use instead of the language's own, with `{file}` and perhaps `{n}` in
    /// it.
    pub command: Option<Vec<String>>,
    /// `--input`: the standard input to give instead of the number of disks.
    pub input: Option<Vec<u8>>,
    pub timeout: Duration,
    pub allows_pauses: bool,
}

impl RunOptions {
    /// The line that `--call` adds to a program.
    pub fn call_for(&self, submission: &Submission, disks: DiskCount) -> Option<String> {
        if !submission.language?.is_script() {
            return None;
        }
        Some(with_disks(self.call.as_ref()?, disks))
    }
}

pub(super) fn with_disks(text: &str, disks: DiskCount) -> String {
    text.replace("{n}", &disks.to_string())
}
