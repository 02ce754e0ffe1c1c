//! What a recorder tells, in the one protocol that they all speak.
//!
//! A recorder appends lines to the file named by `HANOI_TUI_LOG`, with tabs
//! between the fields:
//!
//! ```text
//! call    PRINTED  FILE  LINE  FUNCTION  [PARAMETER  VALUE]...
//! line    PRINTED  FILE  LINE
//! return  PRINTED  [VALUE]
//! set     NAME  VALUE
//! unset   NAME
//! ```
//!
//! PRINTED is how many bytes the program has written so far, which ties its
//! output to its lines. FILE is an index into `HANOI_TUI_FILES`, which has the
//! path of one of the student's files on each line. `value.rs` describes a
//! VALUE. `line` comes before the line runs. `set` and `unset` tell how
//! the running call's variables have changed since the last of the other three.
//!
//! The first call is the whole program, and never returns; it has no name if it
//! is a file's top level. Calls that an exception ends return only if the
//! program goes on, so a crash keeps its stack.

use std::io::{self, Read};
use std::sync::Arc;

use super::{LineNumber, LoggedValue, RunFailure};
use crate::i18n::{printable, shortened};
use crate::recording::MAX_DEPTH;
use crate::solver::{Parameter, Signature};
use crate::student::syntax::Sources;

pub const MAX_STEPS: usize = 500_000;
/// A step may change several variables. Past this many changes, they count as
/// steps.
const FREE_CHANGES: usize = 500_000;
const MAX_NAME_WIDTH: u16 = 40;

/// Its lines are program lines: see [`Sources`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LogEvent {
    Call {
        line: LineNumber,
        function: usize,
        arguments: Vec<LoggedValue>,
    },
    Line(LineNumber),
    Return(Option<Box<LoggedValue>>),
}

/// A variable of the running call has a new value, or has gone.
#[derive(Debug)]
pub struct LoggedChange {
    /// The index of the last event before it.
    pub event: usize,
    pub name: Box<str>,
    pub value: Option<LoggedValue>,
}

/// Where a log is broken off. Only the log itself decides, so a busy machine records the same.
#[derive(Clone, Copy, Debug)]
pub struct Enough {
    pub steps: usize,
    pub depth: usize,
    pub printed: usize,
    /// It is enough that a function has called itself.
    pub self_call: bool,
}

impl Default for Enough {
    fn default() -> Enough {
        Enough {
            steps: usize::MAX,
            depth: usize::MAX,
            printed: usize::MAX,
            self_call: false,
        }
    }
}

#[derive(Debug, Default)]
pub struct Log {
    pub sources: Arc<Sources>,
    pub(super) enough: Enough,
    pub functions: Vec<Signature>,
    /// Each event, with the number of bytes that had been printed before it.
    pub events: Vec<(usize, LogEvent)>,
    pub changes: Vec<LoggedChange>,
    /// The limit that ended the log, if one did.
    pub limit: Option<RunFailure>,
    /// The most calls that have been open at once.
    pub deepest: usize,
    /// Some function has been called while a call of it was open.
    has_self_call: bool,
    /// Each open call's function with its first line, and the line that the call is on.
    open: Vec<((usize, LineNumber), Option<LineNumber>)>,
    /// A line that runs again and again counts each time, though it is one event.
    pub steps: usize,
    /// The bytes that had been printed at the last step.
    pub printed: usize,
    /// The start of a line whose end has not been written yet.
    unfinished: Vec<u8>,
}

impl Log {
    pub fn new(sources: Arc<Sources>) -> Log {
        Log {
            sources,
            ..Log::default()
        }
    }

    /// Each line that ran, in order.
    pub fn lines(&self) -> impl DoubleEndedIterator<Item = LineNumber> {
        self.events.iter().filter_map(|(_, event)| match event {
            LogEvent::Line(line) => Some(*line),
            _ => None,
        })
    }

    /// Begins the log at the call of `--call`, for a recorder that sees nothing
    /// of that line.
    pub(super) fn begin_at_call(&mut self) {
        let line = self.sources.files[0].line_count + 1;
        self.add(&format!("call\t0\t0\t{line}\t"));
    }

    /// Reads the lines that have been written since the last time.
    pub(super) fn catch_up(&mut self, file: &mut impl Read) -> io::Result<()> {
        let mut bytes = std::mem::take(&mut self.unfinished);
        file.read_to_end(&mut bytes)?;
        self.unfinished = bytes.split_off(memchr::memrchr(b'\n', &bytes).map_or(0, |end| end + 1));
        for line in String::from_utf8_lossy(&bytes).split_terminator('\n') {
            if self.limit.is_none() && !self.has_enough() {
                self.add(line);
            }
        }
        Ok(())
    }

    pub fn has_enough(&self) -> bool {
        self.steps > self.enough.steps
            || self.deepest > self.enough.depth
            || self.printed > self.enough.printed
            || (self.has_self_call && self.enough.self_call)
    }

    /// Adds one line of the log. A malformed line is ignored, since the
    /// student's program could have written it.
    fn add(&mut self, text: &str) -> Option<()> {
        let mut fields = text.split('\t');
        let kind: &str = fields.next()?;
        let is_change = matches!(kind, "set" | "unset");
        self.steps += usize::from(!is_change || self.changes.len() >= FREE_CHANGES);
        self.limit = (self.steps >= MAX_STEPS).then_some(RunFailure::Steps);
        if is_change {
            self.changes.push(LoggedChange {
                event: self.events.len().checked_sub(1)?,
                name: safe_name(fields.next()?).into(),
                value: fields.next().map(LoggedValue::parse),
            });
            return Some(());
        }
        self.printed = self.printed.max(fields.next()?.parse().ok()?);
        let event = match kind {
            "call" => {
                let line = self.program_line(&mut fields)?;
                self.call(line, fields.next()?, &fields.collect::<Vec<&str>>())
            }
            "line" => {
                let line = self.program_line(&mut fields)?;
                let previous = self.open.last_mut()?.1.replace(line);
                // Debuggers stop several times on some lines, so a repeat is dropped.
                if previous == Some(line) {
                    return None;
                }
                LogEvent::Line(line)
            }
            "return" if self.open.len() > 1 => {
                self.open.pop();
                LogEvent::Return(fields.next().map(LoggedValue::parse).map(Box::new))
            }
            _ => return None,
        };
        self.events.push((self.printed, event));
        Some(())
    }

    fn program_line<'a>(&self, fields: &mut impl Iterator<Item = &'a str>) -> Option<LineNumber> {
        let file = self
            .sources
            .files
            .get(fields.next()?.parse::<usize>().ok()?)?;
        let line: LineNumber = fields.next()?.parse().ok()?;
        Some(file.lines_before + line.min(file.line_count + 1))
    }

    fn call(&mut self, line: LineNumber, name: &str, fields: &[&str]) -> LogEvent {
        let (pairs, _) = fields.as_chunks::<2>();
        let parameters = pairs.iter().map(|[name, _]| Parameter {
            name: safe_name(name),
            role: None,
        });
        // A lambda goes by the name of the variable that it is put in.
        let is_lambda = ["operator", "<lambda>"].contains(&name);
        let written = self
            .sources
            .function_at(line)
            .filter(|(_, function)| is_lambda && function.line == line);
        let name = written.map_or(name, |(_, function)| &function.name);
        let signature = Signature::new(safe_name(name), parameters.collect());
        let known = self.functions.iter().position(|known| *known == signature);
        let function = known.unwrap_or_else(|| {
            self.functions.push(signature);
            self.functions.len() - 1
        });
        let is_open = || self.open.iter().any(|&(open, _)| open == (function, line));
        self.has_self_call = self.has_self_call || is_open();
        self.open.push(((function, line), None));
        self.deepest = self.deepest.max(self.open.len());
        if self.deepest > MAX_DEPTH {
            self.limit = Some(RunFailure::Overflow);
        }
        let arguments = pairs
            .iter()
            .map(|[_, value]| LoggedValue::parse(value))
            .collect();
        LogEvent::Call {
            line,
            function,
            arguments,
        }
    }
}

fn safe_name(name: &str) -> String {
    if name.len() <= MAX_NAME_WIDTH.into() && name.bytes().all(|byte| byte.is_ascii_graphic()) {
        name.to_owned()
    } else {
        shortened(&printable(name), MAX_NAME_WIDTH)
    }
}

#[test]
fn a_log_is_broken_off_at_the_same_step_however_it_arrives() {
    let mut sources = Sources::default();
    sources.add("a.py".into(), super::Language::Python, "f()\n".into());
    let sources = Arc::new(sources);
    // Each call is inside the last, and ten bytes are printed before it.
    let calls = (1..=50).map(|number| format!("call\t{}\t0\t1\tf\n", 10 * number));
    let text: String = calls.collect();
    let all = Enough::default();
    let cases = [
        (all, 50),
        (Enough { steps: 7, ..all }, 8),
        (Enough { depth: 20, ..all }, 21),
        (Enough { printed: 95, ..all }, 10),
        (
            Enough {
                self_call: true,
                ..all
            },
            2,
        ),
    ];
    for (enough, steps) in cases {
        for piece_length in [1, 40, text.len()] {
            let mut log = Log {
                enough,
                ..Log::new(Arc::clone(&sources))
            };
            for mut piece in text.as_bytes().chunks(piece_length) {
                log.catch_up(&mut piece).unwrap();
            }
            assert_eq!((log.events.len(), log.printed), (steps, 10 * steps));
        }
    }
}
