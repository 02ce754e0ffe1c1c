//! What a recorder tells, in the one protocol that they all speak.
//!
//! A recorder appends lines to the file named by `HANOI_TUI_LOG`, with tabs between the fields:
//!
//! ```text
//! call    PRINTED  LINE  FUNCTION  [PARAMETER  VALUE  IDENTITY]...
//! line    PRINTED  LINE
//! return  PRINTED
//! ```
//!
//! PRINTED is how many bytes the program has written so far, which ties its output to its lines.
//! `line` comes before the line runs. IDENTITY is a number for a list or an object, and otherwise
//! empty. The first call is the whole program, and never returns; it has no name if it is a file's
//! top level. Calls that an exception ends return only if the program goes on, so a crash keeps its
//! stack.

use std::io::{self, Read};

use super::RunFailure;
use crate::i18n::{printable, shortened};
use crate::recording::MAX_DEPTH;
use crate::solver::{Parameter, Signature};

pub const MAX_STEPS: usize = 500_000;
const MAX_VALUE_WIDTH: u16 = 40;

/// A line of the student's file, from 1.
pub type LineNumber = u32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LogEvent {
    Call {
        line: LineNumber,
        function: usize,
        arguments: Vec<Argument>,
    },
    Line(LineNumber),
    Return,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Argument {
    /// The value as text, made printable and short.
    pub text: Box<str>,
    /// A number that stays the same for one list or object, whatever is in it.
    pub identity: Option<u64>,
}

#[derive(Debug, Default)]
pub struct Log {
    pub functions: Vec<Signature>,
    /// Each event, with the number of bytes that had been printed before it.
    pub events: Vec<(usize, LogEvent)>,
    /// The limit that ended the log, if one did.
    pub limit: Option<RunFailure>,
    /// The line that each open call is on.
    open: Vec<Option<LineNumber>>,
    steps: usize,
    /// The start of a line whose end has not been written yet.
    unfinished: Vec<u8>,
}

impl Log {
    /// Reads the lines that have been written since the last time.
    pub(super) fn catch_up(&mut self, file: &mut impl Read) -> io::Result<()> {
        let mut bytes = std::mem::take(&mut self.unfinished);
        file.read_to_end(&mut bytes)?;
        self.unfinished = bytes.split_off(memchr::memrchr(b'\n', &bytes).map_or(0, |end| end + 1));
        for line in String::from_utf8_lossy(&bytes).split_terminator('\n') {
            if self.limit.is_none() {
                self.add(line);
            }
        }
        Ok(())
    }

    /// Adds one line of the log. A malformed line is ignored, since the student's program could
    /// have written it.
    fn add(&mut self, text: &str) -> Option<()> {
        self.steps += 1;
        self.limit = (self.steps >= MAX_STEPS).then_some(RunFailure::Steps);
        let mut fields = text.split('\t');
        let kind: &str = fields.next()?;
        let printed: usize = fields.next()?.parse().ok()?;
        let event = match kind {
            "call" => self.call(
                fields.next()?.parse().ok()?,
                fields.next()?,
                &fields.collect::<Vec<&str>>(),
            ),
            // Debuggers stop several times on some lines, so a repeat is dropped.
            "line" => {
                let line = fields.next()?.parse().ok()?;
                let previous = self.open.last_mut()?.replace(line);
                if previous == Some(line) {
                    return None;
                }
                LogEvent::Line(line)
            }
            "return" if self.open.len() > 1 => {
                self.open.pop();
                LogEvent::Return
            }
            _ => return None,
        };
        self.events.push((
            printed.max(self.events.last().map_or(0, |&(before, _)| before)),
            event,
        ));
        Some(())
    }

    fn call(&mut self, line: LineNumber, name: &str, fields: &[&str]) -> LogEvent {
        let safe = |text: &str| {
            if text.len() <= MAX_VALUE_WIDTH.into()
                && !text.contains(|letter| !(' '..='~').contains(&letter))
            {
                text.to_owned()
            } else {
                shortened(&printable(text), MAX_VALUE_WIDTH)
            }
        };
        let (triples, _) = fields.as_chunks::<3>();
        let parameters = triples
            .iter()
            .map(|[name, ..]| Parameter {
                name: safe(name),
                role: None,
            })
            .collect();
        let signature = Signature::new(safe(name), parameters);
        let function = self
            .functions
            .iter()
            .position(|known| *known == signature)
            .unwrap_or_else(|| {
                self.functions.push(signature);
                self.functions.len() - 1
            });
        self.open.push(None);
        if self.open.len() > MAX_DEPTH {
            self.limit = Some(RunFailure::Overflow);
        }
        let argument = |[_, text, identity]: &[&str; 3]| Argument {
            text: safe(text).into(),
            identity: identity.parse().ok(),
        };
        LogEvent::Call {
            line,
            function,
            arguments: triples.iter().map(argument).collect(),
        }
    }
}
