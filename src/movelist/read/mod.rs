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
//! 4. `rivals` chooses the group that is the moves, adds other wordings of them, and sets traces
//!    aside.
//! 5. `form` makes of that a `Pattern`, just as `--pattern` does.
//!
//! `sample` runs those steps, and `reader` matches the whole list with the result, but for what
//! `skim` can tell by its bytes. What does not match goes to `asides`. Output with no such group
//! may be boards, each a move away from the last. Nothing here knows the rules of the puzzle, so no
//! reading can be chosen for making the moves legal.

mod asides;
mod boards;
mod error;
mod form;
mod group;
mod lexicon;
mod line;
mod naming;
mod options;
mod pattern;
mod reader;
mod remark;
mod rivals;
mod sample;
mod slots;
mod tape;
mod template;
mod text;
mod token;
mod trouble;

use std::io::Read;

use asides::Likeness;
pub use error::{Cause, Unreadable};
pub use form::Form;
pub use options::Options;
pub use pattern::{Pattern, PatternError};
use reader::Reader;
pub use remark::Remark;
use tape::Tape;
pub use tape::{Entry, Event, MOST_LINES_WITHOUT_MOVE};
use text::Text;
pub use text::{Encoding, LONGEST_LINE, decode};

use super::{Attempt, Source};

pub const MOST_CHECKED: u64 = 1 << 25;

/// How a list was read.
#[derive(Debug)]
pub struct Reading {
    pub moves: u64,
    pub encoding: Encoding,
    pub form: Form,
    /// The names of A, B and C.
    pub peg_names: [String; 3],
    /// The first move, and what it was taken to mean.
    pub example: (Source, Attempt),
    /// The first line that read like a move but was taken for a title.
    pub title: Option<Source>,
    /// Why the moves stop before the program had finished: a crash, a limit, or a move cut short.
    pub interruption: Option<Unreadable>,
}

/// A list too short to show its own form can be given the one that a longer run of its program has.
pub fn read(
    input: impl Read,
    options: &Options,
    known: Option<&Form>,
    mut sink: impl FnMut(Event<'_>),
) -> Result<Reading, Unreadable> {
    let (mut text, tape) = (Text::new(input)?, Tape::new(options.most_moves, &mut sink));
    let form = known
        .cloned()
        .map_or_else(|| sample::settle(&mut text, options, &tape), Ok)?;
    let mut reader = Reader::new(form, options, tape);
    let fault = reader.read_all(&mut text).err();
    let Reader {
        form, tape, asides, ..
    } = reader;

    // After a broken move in the middle, nothing that was read can be trusted.
    let is_usable = fault.as_ref().is_none_or(|fault| fault.cause.is_limit());
    let cut_off = asides
        .suspect
        .filter(|&(likeness, _)| likeness > Likeness::Partly)
        .map(|(_, fault)| fault);
    // A crash explains whatever else went wrong.
    let interruption = asides
        .crash
        .map(|line| Cause::Crashed.at(line))
        .or(fault)
        .or(cut_off);
    let Some(example) = tape.first.filter(|_| is_usable) else {
        return Err(interruption.unwrap_or(Cause::NoMoves.into()));
    };
    let (peg_names, encoding) = (
        options.pegs.clone().unwrap_or_else(|| form.naming.names()),
        text.encoding,
    );
    Ok(Reading {
        moves: tape.moves,
        encoding,
        form,
        peg_names,
        example,
        title: asides.title,
        interruption,
    })
}
