//! Where a command's result goes: standard output, or a file that appears whole
//! or not at all.

use std::fs::{self, File, OpenOptions};
use std::io::{self, StdoutLock, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use atomic_write_file::AtomicWriteFile;
use same_file::Handle;

use super::Failure;
use super::arguments::DestinationArgs;
use crate::grading::file_names;
use crate::i18n::{Lang, printable};

pub enum Output {
    Standard(StdoutLock<'static>),
    File(AtomicWriteFile),
    /// A device or a pipe, which cannot be replaced.
    Stream(File),
}

impl Output {
    /// `inputs` are the files that the command reads, with `-` for standard
    /// input. Writing over one of them is refused.
    pub fn open(
        destination: &DestinationArgs,
        inputs: &[PathBuf],
        lang: Lang,
    ) -> Result<Output, Failure> {
        let Some(path) = destination
            .output
            .as_deref()
            .filter(|path| *path != Path::new("-"))
        else {
            return Ok(Output::Standard(io::stdout().lock()));
        };
        let name = printable(&file_names::decoded(path));
        if path.is_file() && inputs.iter().any(|input| is_same_file(input, path)) {
            return Err(Failure::Usage(lang.output_is_input(&name)));
        }
        Output::to_path(path).map_err(|error| {
            Failure::Usage(lang.cannot_write_file(&name, &lang.system_error(&error)))
        })
    }

    fn to_path(path: &Path) -> io::Result<Output> {
        if !path.exists() {
            return AtomicWriteFile::open(end_of_links(path)?).map(Output::File);
        }
        // This also refuses a folder, and a file that is read-only.
        let existing = OpenOptions::new().append(true).open(path)?;
        // Follow a link first, so that the file is replaced and the link is kept.
        if path.is_file() {
            AtomicWriteFile::open(fs::canonicalize(path)?).map(Output::File)
        } else {
            Ok(Output::Stream(existing))
        }
    }

    /// What a CSV file begins with. Excel takes it for UTF-8 only if it has a
    /// byte-order mark.
    pub fn csv_start(&self) -> &'static [u8] {
        if matches!(self, Output::Standard(_)) {
            b""
        } else {
            "\u{FEFF}".as_bytes()
        }
    }

    /// Puts the file in place. If this is never called, an existing file stays
    /// as it was.
    pub fn finish(mut self) -> io::Result<()> {
        self.flush()?;
        if let Output::File(file) = self {
            file.commit()
        } else {
            Ok(())
        }
    }

    /// Finishes, and returns `status` even if the reader closed the pipe. A
    /// closed pipe must not turn a failing verdict into success.
    pub fn finish_with(self, written: io::Result<()>, status: u8) -> Result<ExitCode, Failure> {
        match written.and_then(|()| self.finish()) {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
            _ => Ok(ExitCode::from(status)),
        }
    }

    fn writer(&mut self) -> &mut dyn Write {
        match self {
            Output::Standard(out) => out,
            Output::File(file) => file,
            Output::Stream(stream) => stream,
        }
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer().flush()
    }
}

/// Writes a result that is all in memory.
pub fn print(bytes: &[u8], destination: &DestinationArgs, lang: Lang) -> Result<ExitCode, Failure> {
    let mut out = Output::open(destination, &[], lang)?;
    out.write_all(bytes)?;
    out.finish()?;
    Ok(ExitCode::SUCCESS)
}

fn is_same_file(input: &Path, output: &Path) -> bool {
    // Only regular files are opened to compare them. Opening a named pipe would
    // take its writer away from the real read.
    let input = if file_names::is_stdin(input) {
        Some(Handle::stdin())
    } else {
        input.is_file().then(|| Handle::from_path(input))
    };
    input
        .and_then(Result::ok)
        .is_some_and(|input| Handle::from_path(output).is_ok_and(|output| input == output))
}

/// The file that a path which does not exist would create. That is the path
/// itself, unless it is a dangling link.
fn end_of_links(path: &Path) -> io::Result<PathBuf> {
    const MAX_LINKS: usize = 40;
    let mut end = path.to_owned();
    for _ in 0..MAX_LINKS {
        let Ok(target) = fs::read_link(&end) else {
            return Ok(end);
        };
        end = end.parent().unwrap_or(Path::new("")).join(target);
    }
    // The links go round in a circle, and the system has the words for that.
    fs::canonicalize(path)
}
