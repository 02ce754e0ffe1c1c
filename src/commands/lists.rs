//! Opening move lists, for `check` and `replay`.

use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

use super::progress::Progress;
use super::values::Goal;
use super::{Failure, cli, file_names};
use crate::movelist::judge::{Report, judge};
use crate::movelist::read::{Cause, Entry, Options, Pattern, PatternError, Unreadable};
use crate::puzzle::{DiskCount, Peg};
use crate::words::{Lang, printable};

const HEAD_BYTES: usize = 1024;

pub fn options(list: &cli::List, most_moves: u64, lang: Lang) -> Result<Options, Failure> {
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
        tower: cli::Route {
            from: list.from,
            to,
        }
        .tower(DiskCount::ONE, lang)?,
        any_goal: list.to == Goal::Any,
        pattern,
        pegs: list.pegs.clone(),
        most_moves,
    })
}

pub fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// A list that has been judged.
pub struct Checked {
    pub path: PathBuf,
    pub outcome: Result<Report, Unreadable>,
    /// It looks as if its letters were turned into question marks on the way here.
    pub is_garbled: bool,
}

impl Checked {
    /// `observe` sees each move as it is read.
    pub fn new(
        path: PathBuf,
        options: &Options,
        disks: Option<DiskCount>,
        lang: Lang,
        observe: impl FnMut(Entry<'_>),
    ) -> Checked {
        let (outcome, is_garbled) = match Input::open(&path, lang) {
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

    /// Not yet made printable.
    pub fn name(&self) -> String {
        file_names::decoded(&self.path)
    }
}

fn is_garbled(head: &[u8]) -> bool {
    // Without its zero bytes, UTF-16 counts alike.
    let visible: Vec<u8> = head.iter().copied().filter(u8::is_ascii_graphic).collect();
    let runs = visible
        .chunk_by(|one, next| one == next)
        .filter(|run| run.starts_with(b"??"));
    let lost: usize = runs.map(<[u8]>::len).sum();
    lost >= 3 && 5 * lost >= visible.len()
}

/// Shows progress on standard error, if that is a terminal, and keeps the first bytes.
struct Input {
    bytes: Box<dyn Read>,
    head: Vec<u8>,
    progress: Option<Progress>,
}

impl Input {
    fn open(path: &Path, lang: Lang) -> io::Result<Input> {
        let is_typed = is_stdin(path) && io::stdin().is_terminal();
        if is_typed {
            _ = writeln!(io::stderr(), "{}", lang.waiting_for_input());
        }
        let (bytes, length): (Box<dyn Read>, Option<u64>) = if is_stdin(path) {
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
        Ok(Input {
            bytes,
            head: Vec::new(),
            progress,
        })
    }
}

impl Read for Input {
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
