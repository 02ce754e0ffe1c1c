//! Opens and judges move lists, for `check` and `replay`.

use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

use super::Failure;
use super::arguments::{ReadingArgs, RouteArgs};
use super::progress::Progress;
use crate::grading::file_names;
use crate::i18n::{Lang, printable};
use crate::movelist::judge::judge;
use crate::movelist::read::{Cause, ListedMove, Options, Pattern, PatternError};
use crate::puzzle::{DiskCount, Peg};
use crate::report::Goal;
use crate::report::check::Checked;

const HEAD_BYTES: usize = 1024;

pub fn options(list: &ReadingArgs, max_moves: u64, lang: Lang) -> Result<Options, Failure> {
    let names: &[String] = list.pegs.as_ref().map_or(&[], |names| names);
    let pattern = list
        .pattern
        .as_deref()
        .map(|template| Pattern::new(template, names))
        .transpose()
        .map_err(|error| {
            Failure::Usage(match error {
                PatternError::Placeholders => lang.pattern_placeholders(),
                PatternError::Unknown(name) => lang.pattern_unknown(&name),
            })
        })?;
    let to = match list.to {
        Goal::Peg(peg) => peg,
        Goal::Any if list.from == Peg::C => Peg::A,
        Goal::Any => Peg::C,
    };
    Ok(Options {
        tower: RouteArgs {
            from: list.from,
            to,
        }
        .tower(DiskCount::ONE, lang)?,
        any_goal: list.to == Goal::Any,
        pattern,
        pegs: list.pegs.clone(),
        max_moves,
    })
}

/// Whether a list's letters seem to have been turned into question marks, as
/// PowerShell does to Korean in a pipe.
fn is_garbled(head: &[u8]) -> bool {
    // Only visible ASCII is counted, so that UTF-16, with its zero bytes, gives the
    // same answer.
    let visible: Vec<u8> = head.iter().copied().filter(u8::is_ascii_graphic).collect();
    let runs = visible
        .chunk_by(|one, next| one == next)
        .filter(|run| run.starts_with(b"??"));
    let lost: usize = runs.map(<[u8]>::len).sum();
    lost >= 3 && 5 * lost >= visible.len()
}

/// A list's bytes. Reading them shows progress on standard error, if that is a
/// terminal, and keeps the first few.
struct ListInput {
    bytes: Box<dyn Read>,
    head: Vec<u8>,
    progress: Option<Progress>,
}

impl ListInput {
    fn open(path: &Path, lang: Lang) -> io::Result<ListInput> {
        let is_typed = file_names::is_stdin(path) && io::stdin().is_terminal();
        if is_typed {
            _ = writeln!(io::stderr(), "{}", lang.waiting_for_input());
        }
        let (bytes, length): (Box<dyn Read>, Option<u64>) = if file_names::is_stdin(path) {
            (Box::new(io::stdin().lock()), None)
        } else {
            let file = File::open(path)?;
            let length = file
                .metadata()
                .ok()
                .filter(|metadata| metadata.is_file())
                .map(|metadata| metadata.len());
            (Box::new(file), length)
        };
        let is_watched = !is_typed && io::stderr().is_terminal();
        let progress =
            is_watched.then(|| Progress::new(printable(&file_names::decoded(path)), length));
        Ok(ListInput {
            bytes,
            head: Vec::new(),
            progress,
        })
    }
}

impl Read for ListInput {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.bytes.read(buffer)?;
        self.head
            .extend(buffer[..count].iter().take(HEAD_BYTES - self.head.len()));
        if let Some(progress) = &mut self.progress {
            progress.advance(count as u64);
        }
        Ok(count)
    }
}

/// The one file that an argument stands for, or an error if its wildcards match
/// several.
pub fn only_file(argument: &Path, lang: Lang) -> Result<PathBuf, Failure> {
    let many = |paths: Vec<PathBuf>| {
        Failure::Usage(lang.needs_one_file(&printable(&file_names::decoded(argument)), paths.len()))
    };
    file_names::expanded(argument)
        .try_into()
        .map(|[path]: [PathBuf; 1]| path)
        .map_err(many)
}

/// Reads and judges one list. `observe` sees each move as it is read.
pub fn check_file(
    path: PathBuf,
    options: &Options,
    disks: Option<DiskCount>,
    lang: Lang,
    observe: impl FnMut(ListedMove<'_>),
) -> Checked {
    let (outcome, is_garbled) = match ListInput::open(&path, lang) {
        Ok(mut input) => (
            judge(&mut input, options, disks, observe),
            is_garbled(&input.head),
        ),
        Err(error) => (Err(Cause::Io(error).into()), false),
    };
    Checked {
        path,
        outcome,
        is_garbled,
    }
}
