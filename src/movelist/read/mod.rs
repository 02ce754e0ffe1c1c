//! Reads what students' programs print, by its shape.
//!
//! A program prints its moves from one or two print statements, so the list
//! shows its own template:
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
//! 1. `group` cuts a sample into pieces, and groups those that differ only in
//!    their values.
//! 2. `slots` sees what each value does over the whole group.
//! 3. `candidate` takes two slots for the pegs, and perhaps one for the disk.
//! 4. `choose_moves` chooses the group that is the moves, adds other wordings
//!    of them, and sets traces aside.
//! 5. `format` turns that into a `Pattern`, just as `--pattern` does.
//!
//! `sample` runs those steps on the first lines. `reader` then matches the
//! whole list with the pattern. It passes each move to the `MoveSink`, and each
//! other line to `NonMoveLines`, which tells titles from broken moves. Output
//! that has no such group may be printed boards, each one move away from the
//! last.
//!
//! Nothing here knows the rules of the puzzle, so a reading is never chosen
//! because it makes the moves legal.

mod boards;
mod candidate;
mod choose_moves;
mod crashes;
mod error;
mod format;
mod group;
mod lexicon;
mod line;
mod move_sink;
mod naming;
mod non_moves;
mod options;
mod pattern;
mod reader;
mod remark;
mod sample;
mod second_names;
mod slots;
mod text;
mod token;

use std::io::Read;

pub use error::{Cause, Unreadable};
pub use format::ListFormat;
use move_sink::MoveSink;
pub use move_sink::{ListEvent, ListedMove, MAX_LINES_WITHOUT_MOVE};
use non_moves::Resemblance;
pub use options::{MAX_REPLAYED_MOVES, Options};
pub use pattern::{Pattern, PatternError};
use reader::Reader;
pub use remark::Remark;
pub use text::MAX_LINE_LENGTH;
use text::TextWindow;

use super::{Attempt, ListLine};

pub const MAX_CHECKED_MOVES: u64 = 1 << 25;

/// How a list was read.
#[derive(Debug)]
pub struct Reading {
    pub moves: u64,
    pub encoding: &'static encoding_rs::Encoding,
    pub format: ListFormat,
    /// The names of A, B and C.
    pub peg_names: [String; 3],
    /// The first move, and what it was taken to mean.
    pub example: (ListLine, Attempt),
    /// The first line that read like a move but was taken for a title.
    pub title: Option<ListLine>,
    /// Why the moves stop before the program had finished: a crash, a limit, or
    /// a move cut short.
    pub interruption: Option<Unreadable>,
}

/// Reads a list, and passes each move and pause to `sink`. A list that is too
/// short to show its own format can be given the `known` one of a longer run.
pub fn read(
    input: impl Read,
    options: &Options,
    known: Option<&ListFormat>,
    mut sink: impl FnMut(ListEvent<'_>),
) -> Result<Reading, Unreadable> {
    let mut text = TextWindow::new(input)?;
    let double_names = match known {
        Some(known) => known.double_names.clone(),
        None if options.pegs.is_some() || options.pattern.is_some() => None,
        None => second_names::find(text.peek(second_names::LINES)?.0),
    };
    let options = &Options {
        pegs: double_names.clone().or(options.pegs.clone()),
        ..options.clone()
    };
    let move_sink = MoveSink::new(options.max_moves, &mut sink);
    let format = known
        .cloned()
        .map_or_else(|| sample::find_format(&mut text, options, &move_sink), Ok)?;
    let mut reader = Reader::new(
        ListFormat {
            double_names,
            ..format
        },
        options,
        move_sink,
    );
    let fault = reader.read_all(&mut text).err();
    let Reader {
        format,
        move_sink,
        non_moves,
        ..
    } = reader;

    // A limit only cuts the list short. After any other fault, nothing that was
    // read can be trusted.
    let is_usable = fault.as_ref().is_none_or(|fault| fault.cause.is_limit());
    let cut_off = non_moves
        .suspect
        .filter(|&(resemblance, _)| resemblance > Resemblance::Partly)
        .map(|(_, fault)| fault);
    // A crash is reported first, since it explains whatever else went wrong.
    let interruption = non_moves
        .crash
        .map(|line| Cause::Crashed.at(line))
        .or(fault)
        .or(cut_off);
    let (Some(example), true) = (move_sink.first, is_usable) else {
        return Err(interruption.unwrap_or(Cause::NoMoves.into()));
    };
    let peg_names = options
        .pegs
        .clone()
        .unwrap_or_else(|| format.naming.names());
    let encoding = text.encoding;
    Ok(Reading {
        moves: move_sink.moves,
        encoding,
        format,
        peg_names,
        example,
        title: non_moves.title,
        interruption,
    })
}
