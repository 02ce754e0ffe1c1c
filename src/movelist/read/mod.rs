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
//! 1. `group` cuts a sample into pieces, and groups those that differ only in their values.
//! 2. `slots` sees what each value does over the whole group.
//! 3. `template` takes two slots for the pegs, and perhaps one for the disk.
//! 4. `rivals` chooses the group that is the moves, adds other wordings of them, and sets traces aside.
//! 5. `form` makes of that a `Pattern`, just as `--pattern` does, and `reader` matches the list with it.
//!
//! Output with no such group may be boards, which `differences` reads. Nothing here knows the rules
//! of the puzzle, so no reading can be chosen for making the moves legal.

mod boards;
mod broken;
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
mod rivals;
mod slots;
mod stencil;
mod stream;
mod tape;
mod template;
mod token;
mod trouble;

use std::io::Read;

use broken::Likeness;
use differences::Differences;
pub use error::{Cause, Unreadable};
pub use event::{Entry, Event};
pub use form::Form;
use group::SampleLine;
use lines::Lines;
pub use lines::{Encoding, LONGEST_LINE, decode};
pub use options::Options;
pub use pattern::{Pattern, PatternError};
use reader::Reader;
pub use remark::Remark;
use stream::{Method, Stream};
pub use tape::MOST_LINES_WITHOUT_MOVE;
use tape::Tape;

use super::{Attempt, Source};
use crate::puzzle::Peg;

pub const MOST_CHECKED: u64 = 1 << 25;
/// The form is settled from this many lines or bytes.
const SAMPLE: (usize, usize) = (4096, 128 << 10);

/// How a list was read.
#[derive(Debug)]
pub struct Reading {
    pub moves: u64,
    pub encoding: Encoding,
    /// None for a list of boards.
    pub form: Option<Form>,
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

impl Reading {
    /// What a move looks like.
    pub fn patterns(&self) -> &[Pattern] {
        self.form.as_ref().map_or(&[], |form| &form.patterns)
    }
}

/// A list too short to show its own form can be given the one that a longer run of its program has.
pub fn read(
    input: impl Read,
    options: &Options,
    known: Option<&Form>,
    mut sink: impl FnMut(Event<'_>),
) -> Result<Reading, Unreadable> {
    let (mut lines, mut tape) = (Lines::new(input)?, Tape::new(options.most_moves, &mut sink));
    let (method, sample) = match known {
        Some(form) => (Method::Moves(Box::new(Reader::new(form.clone(), options))), Vec::new()),
        None => {
            settle(&mut lines, options, &mut tape).map_err(|fault| tape.crash_or(None).unwrap_or(fault))?
        }
    };
    let mut stream = Stream::new(method, options);
    let read_all = || {
        sample
            .into_iter()
            .try_for_each(|line| stream.feed(line.number, &line.text, line.goes_on, &mut tape))?;
        while let Some(part) = lines.next()? {
            stream.feed(part.number, &part.text, part.goes_on, &mut tape)?;
        }
        stream.read_held(false, &mut tape)?;
        tape.expect_move_by(lines.count())
    };
    let fault = read_all().err();
    let (form, suspect) = match stream.method {
        Method::Moves(reader) => (Some(reader.form), reader.suspect),
        Method::Boards(_) => (None, None),
    };
    // After a broken move in the middle, nothing that was read can be trusted.
    let is_usable = fault.as_ref().is_none_or(|fault| fault.cause.is_limit());
    let cut_off = suspect.filter(|&(likeness, _)| likeness > Likeness::Partly).map(|(_, fault)| fault);
    let interruption = tape.crash_or(fault.or(cut_off));
    let Some(example) = tape.example.filter(|_| is_usable) else {
        return Err(interruption.unwrap_or(Cause::NoMoves.into()));
    };
    let peg_names = options.pegs.clone().or(form.as_ref().map(|form| form.naming.names()));
    Ok(Reading {
        moves: tape.moves,
        encoding: lines.encoding,
        peg_names: peg_names.unwrap_or_else(|| Peg::ALL.map(|peg| peg.to_string())),
        disks_from_zero: form.as_ref().is_some_and(|form| form.disks_from_zero),
        form,
        example,
        title: tape.title,
        interruption,
    })
}

/// Takes samples until one has moves or boards in it.
fn settle<'a>(
    lines: &mut Lines<'_>,
    options: &'a Options,
    tape: &mut Tape<'_>,
) -> Result<(Method<'a>, Vec<SampleLine>), Unreadable> {
    let mut refusal: Unreadable = Cause::NoMoves.into();
    loop {
        let (mut sample, mut bytes): (Vec<SampleLine>, usize) = (Vec::new(), 0);
        while sample.len() < SAMPLE.0
            && bytes < SAMPLE.1
            && let Some(part) = lines.next()?
        {
            bytes += part.text.len();
            sample.push(SampleLine::new(part.number, part.text.into_owned(), part.goes_on, options));
        }
        let form = Form::of(&sample, options);
        let found = form.as_ref().ok().and_then(Option::as_ref);
        if options.pattern.is_none() && differences::suit(&sample, found, options) {
            return Ok((Method::Boards(Differences::new(options)), sample));
        }
        // A print statement can pass for a move or two.
        if found.is_none_or(|form| form.found < 3)
            && trouble::is_source(sample.iter().map(|line| line.text.as_str()))
        {
            return Err(Cause::SourceCode.into());
        } else if let Some(form) = form? {
            return Ok((Method::Moves(Box::new(Reader::new(form, options))), sample));
        } else if sample.is_empty() {
            return Err(refusal);
        }
        for line in sample.iter().map(SampleLine::line) {
            tape.note_crash(line);
            tape.expect_move_by(line.number)?;
            if matches!(refusal.cause, Cause::NoMoves) && group::has_ungrouped_numbers(line.tokens) {
                refusal = Cause::UngroupedNumbers.at(Source::new(line.number, line.text));
            }
        }
    }
}
