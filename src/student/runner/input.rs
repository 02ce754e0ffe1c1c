//! The ways of giving a program its number of disks.

use std::fs::{self, File};
use std::io::{self, Seek, Write};
use std::path::Path;
use std::process::Stdio;
use std::sync::{Arc, OnceLock};
use std::thread;

/// More than a pipe and a reader's buffer hold together.
const PADDING_BYTES: usize = 256 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InputStyle {
    /// The number is all of standard input.
    Alone,
    /// Blank lines follow it, for a program that waits for Enter.
    BlankLines,
    /// It is also the first argument, and blank lines follow it.
    Argument,
    /// Standard input stays open after it, for a menu that asks again. The run
    /// ends when the program asks.
    KeptOpen,
}

pub enum Input {
    File(Vec<u8>),
    KeptOpen(Vec<u8>),
}

impl InputStyle {
    pub(super) fn input(self, size: u8) -> Input {
        let number = format!("{size}\n");
        // Enough for a pause before and after every move.
        let blank_lines = || "\n".repeat((2 << size.min(20)) + 20);
        match self {
            InputStyle::Alone => Input::File(number.into()),
            InputStyle::BlankLines | InputStyle::Argument => {
                Input::File((number + &blank_lines()).into())
            }
            InputStyle::KeptOpen => Input::KeptOpen(number.into()),
        }
    }
}

/// Our end of a running program's standard input.
pub enum OpenInput {
    /// The position in this file is shared with the program.
    File(File),
    /// The pipe is put here, still open, once the program has read far past its
    /// number.
    KeptOpen(Arc<OnceLock<io::PipeWriter>>),
}

impl Input {
    /// Returns the program's end and ours. `path` is where a file may be
    /// written.
    pub fn open(self, path: &Path) -> io::Result<(Stdio, OpenInput)> {
        match self {
            Input::File(bytes) => {
                fs::write(path, bytes)?;
                let file = File::open(path)?;
                Ok((file.try_clone()?.into(), OpenInput::File(file)))
            }
            Input::KeptOpen(mut bytes) => {
                // Spaces are no answer, so a program that asks again reads them all and still
                // waits. One that does not ask leaves most of them in the pipe, and the write
                // never finishes.
                bytes.resize(bytes.len() + PADDING_BYTES, b' ');
                let (reader, mut writer) = io::pipe()?;
                let drained: Arc<OnceLock<io::PipeWriter>> = Arc::default();
                let ours = OpenInput::KeptOpen(Arc::clone(&drained));
                thread::spawn(move || {
                    if writer.write_all(&bytes).is_ok() {
                        _ = drained.set(writer);
                    }
                });
                Ok((reader.into(), ours))
            }
        }
    }
}

impl OpenInput {
    /// Whether a program that is still running has asked for more than its
    /// number.
    pub fn is_asked_for_more(&self) -> bool {
        matches!(self, OpenInput::KeptOpen(drained) if drained.get().is_some())
    }

    pub fn has_been_read(&mut self) -> io::Result<bool> {
        match self {
            OpenInput::File(file) => Ok(file.stream_position()? > 0),
            OpenInput::KeptOpen(_) => Ok(true),
        }
    }
}
