//! Reads what students' programs print, by its shape.
//!
//! A program prints its moves from one or two print statements, so the list shows its own template:
//!
//! ```text
//! Torres de Hanoi, 2 discos            a shape that comes once: a title
//! [10:31] Paso 1: aro 1 de A a B       one shape three times, with seven slots:
//! [10:31] Paso 2: aro 2 de A a C
//! [10:32] Paso 3: aro 1 de B a C
//!  │  │        │      │    │ │ └── changes, among A B C ─┐ the pegs; no word says otherwise,
//!  │  │        │      │    └─│──── changes, among A B C ─┘ so the first is the source
//!  │  │        │      │      └──── never changes: wording
//!  │  │        │      └─────────── every other one is the smallest: the disk
//!  └──┴────────┴────────────────── any other number: noise
//!
//! {move}:{move}] Paso {move}: aro {disk} de {from} a {to}
//! ```
//!
//! 1. `token` and `group` cut a sample into pieces, and group those that differ only in their values.
//! 2. `slots` finds the two slots of a group that are pegs, and the one that is the disk.
//! 3. `form` chooses the group that is the moves, adds the base case's wording, and sets traces aside.
//! 4. The result is a `Pattern`, just as `--pattern` gives, and `reader` streams the list through it.
//!
//! Output with no such group may be boards, which `differences` reads. Nothing here knows the rules
//! of the puzzle, so no reading can be chosen for making the moves legal.

mod boards;
mod differences;
mod error;
mod event;
mod form;
mod group;
mod lexicon;
mod lines;
mod naming;
mod options;
mod pattern;
mod reader;
mod remark;
mod slots;
mod tape;
mod token;
mod trouble;

use std::io::Read;

use differences::Differences;
pub use error::{Cause, Unreadable};
pub use event::{Entry, Event};
use form::{Form, Spread};
use group::SampleLine;
use lines::Lines;
pub use lines::{Encoding, LONGEST_LINE, decode};
pub use options::Options;
pub use pattern::{Pattern, PatternError};
use reader::Reader;
pub use remark::Remark;
pub use tape::MOST_LINES_WITHOUT_MOVE;
use tape::Tape;
use token::{Line, Token, tokenise, tokens};

use super::{Attempt, Source};
use crate::puzzle::Peg;

pub const MOST_CHECKED: u64 = 1 << 25;
/// The form is settled from this many lines or bytes.
const SAMPLE: (usize, usize) = (4096, 128 << 10);
/// Text in which moves run across line ends is read in blocks of this size.
const BLOCK: usize = 16 << 10;

/// How a list was read.
#[derive(Debug)]
pub struct Reading {
    pub moves: u64,
    pub encoding: Encoding,
    /// What a move looks like; none for a list of boards.
    pub patterns: Vec<Pattern>,
    /// The names of A, B and C.
    pub peg_names: [String; 3],
    pub disks_from_zero: bool,
    /// The first move, and what it was taken to mean.
    pub example: (Source, Attempt),
    /// The first line that read like a move but was taken for a title.
    pub title: Option<Source>,
    /// Why the moves stop before the program had finished: a crash, a limit, or a move cut short.
    pub interruption: Option<Unreadable>,
}

enum Method<'a> {
    Moves(Reader<'a>),
    Boards(Differences<'a>),
}

pub fn read(input: impl Read, options: &Options, sink: impl FnMut(Event<'_>)) -> Result<Reading, Unreadable> {
    let (mut lines, mut tape) = (Lines::new(input)?, Tape::new(options.most_moves, sink));
    let (mut method, sample) = settle(&mut lines, options, &mut tape)?;
    let outcome = stream(&mut method, sample, &mut lines, options, &mut tape);
    let (form, cut_off) = match method {
        Method::Moves(reader) => reader.finish(),
        Method::Boards(_) => (None, None),
    };
    let crash = tape.crash.map(|line| Cause::Crashed.at(line));
    let interruption = match outcome {
        Err(fault) if !fault.cause.is_limit() => return Err(crash.unwrap_or(fault)),
        outcome => crash.or(outcome.err()).or(cut_off),
    };
    let Some(example) = tape.example else { return Err(interruption.unwrap_or(Cause::NoMoves.into())) };
    let usual_names = || Peg::ALL.map(|peg| peg.to_string());
    Ok(Reading {
        moves: tape.moves,
        encoding: lines.encoding,
        peg_names: options
            .pegs
            .clone()
            .unwrap_or_else(|| form.as_ref().map_or_else(usual_names, |form| form.naming.names())),
        disks_from_zero: form.as_ref().is_some_and(|form| form.disks_from_zero),
        patterns: form.map(|form| form.patterns).unwrap_or_default(),
        example,
        title: tape.title,
        interruption,
    })
}

/// Takes samples until one has moves or boards in it.
fn settle<'a>(
    lines: &mut Lines<'_>,
    options: &'a Options,
    tape: &mut Tape<impl FnMut(Event<'_>)>,
) -> Result<(Method<'a>, Vec<SampleLine>), Unreadable> {
    let mut refusal: Unreadable = Cause::NoMoves.into();
    loop {
        let (mut sample, mut bytes): (Vec<SampleLine>, usize) = (Vec::new(), 0);
        while sample.len() < SAMPLE.0
            && bytes < SAMPLE.1
            && let Some(part) = lines.next()?
        {
            bytes += part.text.len();
            sample.push(SampleLine {
                number: part.number,
                tokens: tokens(&part.text, options.peg_names()),
                text: part.text.into_owned(),
                goes_on: part.goes_on,
            });
        }
        if sample.is_empty() {
            return Err(tape.crash.take().map_or(refusal, |line| Cause::Crashed.at(line)));
        }
        let form = Form::of(&sample, options);
        let found = form.as_ref().ok().and_then(Option::as_ref);
        if options.pattern.is_none()
            && !found.is_some_and(|form| form.is_directed)
            && differences::suit(
                &sample,
                found.filter(|form| form.spread == Spread::OneToALine).map_or(0, |form| form.found),
                options,
            )
        {
            return Ok((Method::Boards(Differences::new(options)), sample));
        }
        let is_source = found.is_none_or(|form| form.found < 3)
            && trouble::is_source(sample.iter().map(|line| line.text.as_str()));
        match form {
            Ok(Some(form)) if !is_source => return Ok((Method::Moves(Reader::new(form, options)), sample)),
            Err(doubt) if !is_source => return Err(doubt),
            _ if is_source && !sample.iter().any(|line| line.text.starts_with("Traceback")) => {
                return Err(Cause::SourceCode.into());
            }
            _ => {}
        }
        for line in sample.iter().map(SampleLine::line) {
            tape.note_crash(line);
            tape.expect_move_by(line.number)
                .map_err(|limit| tape.crash.take().map_or(limit, |line| Cause::Crashed.at(line)))?;
            if refusal.source.is_none() && group::has_ungrouped_numbers(line.tokens) {
                refusal = Cause::UngroupedNumbers.at(Source::new(line.number, line.text));
            }
        }
    }
}

fn stream(
    method: &mut Method<'_>,
    sample: Vec<SampleLine>,
    lines: &mut Lines<'_>,
    options: &Options,
    tape: &mut Tape<impl FnMut(Event<'_>)>,
) -> Result<(), Unreadable> {
    let flows = matches!(method, Method::Moves(reader) if reader.form().spread == Spread::AcrossLines);
    // Text that has yet to be read, since a move may go on past its end, and the line that it starts on.
    let (mut held, mut held_line): (String, u64) = (String::new(), 0);
    let mut tokens: Vec<Token> = Vec::new();
    let mut feed = |number: u64, text: &str, goes_on: bool, is_last: bool| -> Result<(), Unreadable> {
        let is_held = flows || goes_on || !held.is_empty();
        if is_held {
            held_line = if held.is_empty() { number } else { held_line };
            held.extend([text, if flows && !goes_on { "\n" } else { "" }]);
            if flows && held.len() < BLOCK && !is_last {
                return Ok(());
            }
        }
        let (number, text) = if is_held { (held_line, held.as_str()) } else { (number, text) };
        tape.expect_move_by(number.saturating_sub(1))?;
        tokenise(text, options.peg_names(), &mut tokens);
        let line = Line { number, text, tokens: &tokens };
        let used = match method {
            Method::Moves(reader) => reader.read(line, goes_on || (flows && !is_last), tape)?,
            Method::Boards(differences) => differences.read(line, tape).map(|()| text.len())?,
        };
        if is_held {
            held_line += held.drain(..used).filter(|&letter| letter == '\n').count() as u64;
        }
        Ok(())
    };
    sample.into_iter().try_for_each(|line| feed(line.number, &line.text, line.goes_on, false))?;
    while let Some(part) = lines.next()? {
        feed(part.number, &part.text, part.goes_on, false)?;
    }
    feed(lines.count() + 1, "", false, true)
}
