//! Holds the first items back until they have settled the layout, then turns items into moves.

use super::claims::Claims;
use super::layout::ListForm;
use super::naming::Naming;
use super::parse::item::{Item, Statement};
use super::parse::{self, Parser};
use super::shape::Meaning;
use super::{Cause, Encoding, Entry, MOST_LINES_WITHOUT_MOVE, Options, Reading, Unreadable};
use crate::movelist::{Attempt, Source};

/// The layout is settled from this many items.
const SAMPLE: usize = 4096;

/// What a line will mean whenever it comes again.
#[derive(Clone, Copy, Default)]
pub struct Repeatable {
    pub meaning: Option<Attempt>,
    /// It will also with any other first number.
    pub numbered: bool,
}

pub struct Reader<'a, S> {
    options: &'a Options,
    parser: &'a Parser<'a>,
    sink: S,
    sample: Vec<(Item, Source)>,
    layout: Option<ListForm>,
    claims: Claims,
    moves: u64,
    last_move_line: u64,
    example: Option<(Source, Attempt)>,
    title: Option<Source>,
    /// A lone number after a bare row: the count if it comes last, else half a move.
    suspect: Option<Source>,
}

impl<'a, S: FnMut(Entry<'_>)> Reader<'a, S> {
    pub fn new(options: &'a Options, parser: &'a Parser<'a>, sink: S) -> Self {
        let (sample, claims) = (Vec::new(), Claims::default());
        Reader {
            options,
            parser,
            sink,
            sample,
            layout: None,
            claims,
            moves: 0,
            last_move_line: 0,
            example: None,
            title: None,
            suspect: None,
        }
    }

    pub fn line(&mut self, number: u64, line: &str) -> Result<Option<Repeatable>, Unreadable> {
        let is_settled = self.moves > 0;
        let (mut repeatable, mut items) = (Some(Repeatable::default()), 0);
        self.parser.parse(number, line, |item| {
            let part = parse::part(&item);
            let text = part
                .clone()
                .map_or(line, |part| line[part].trim_start_matches([',', ';', '.', ')', ']', '}', '"']));
            items += 1;
            repeatable = match self.layout {
                Some(_) => self.interpret(&item, number, text)?.filter(|_| part.is_none()),
                None => self.add_to_sample(item, Source::new(number, text)).map(|()| None)?,
            };
            Ok(())
        })?;
        Ok(repeatable.filter(|_| is_settled && items <= 1))
    }

    fn add_to_sample(&mut self, item: Item, source: Source) -> Result<(), Unreadable> {
        if matches!(item, Item::Record(_)) {
            self.last_move_line = source.line;
        }
        self.sample.push((item, source));
        // A long preamble must not use up the sample, but it may not grow without end either.
        let is_full = self.sample.len().is_multiple_of(SAMPLE)
            && (self.last_move_line > 0 || self.sample.len() >= 16 * SAMPLE);
        if is_full { self.settle() } else { Ok(()) }
    }

    fn settle(&mut self) -> Result<(), Unreadable> {
        let given = self.options.pegs.as_ref().and_then(|names| {
            let [a, b, c] = names.each_ref().map(|name| self.parser.label(name));
            Some(Naming::new([a?, b?, c?], names.clone()))
        });
        self.layout = Some(ListForm::infer(&self.sample, given, self.options.tower)?);
        for (item, source) in std::mem::take(&mut self.sample) {
            self.interpret(&item, source.line, &source.text)?;
        }
        Ok(())
    }

    fn interpret(&mut self, item: &Item, line: u64, text: &str) -> Result<Option<Repeatable>, Unreadable> {
        let Some(layout) = &self.layout else { return Ok(None) };
        let (is_first, source) = (self.moves == 0, || Source::new(line, text));
        let record = match item {
            Item::Record(record) => record,
            Item::Header(_, Some(record)) if layout.shape.takes_header_as_move() => record,
            Item::Header(..) => return Ok(None),
            Item::Fragment(fragment) => {
                return layout
                    .shape
                    .fault(fragment, is_first)
                    .map_or(Ok(None), |cause| Err(cause.at(source())));
            }
            Item::Statement(statement) => {
                if matches!(statement, Statement::Lone(_)) && layout.shape.is_bare() && !is_first {
                    self.suspect.get_or_insert_with(source);
                }
                self.claims.hear(*statement, line, self.moves);
                return Ok(None);
            }
        };
        let numbered = layout.shape.ignores_first_number(record);
        match layout.read(record, is_first).map_err(|cause| cause.at(source()))? {
            Meaning::Move(attempt) => {
                self.example.get_or_insert_with(|| (source(), attempt));
                self.emit(Entry { attempt, line, text: text.as_bytes() })?;
                Ok(Some(Repeatable { meaning: Some(attempt), numbered }))
            }
            Meaning::Title => {
                self.title.get_or_insert_with(source);
                Ok(None)
            }
            Meaning::Nothing => Ok(Some(Repeatable::default())),
        }
    }

    #[inline]
    pub fn emit(&mut self, entry: Entry<'_>) -> Result<(), Unreadable> {
        if self.suspect.is_some() || self.moves == self.options.most_moves {
            return Err(match self.suspect.take() {
                Some(source) => Cause::NoTarget.at(source),
                None => Cause::TooManyMoves(self.moves).at(entry.source()),
            });
        }
        self.claims.note_move();
        (self.moves, self.last_move_line) = (self.moves + 1, entry.line);
        (self.sink)(entry);
        Ok(())
    }

    #[inline]
    pub fn expect_move_by(&mut self, line: u64) -> Result<(), Unreadable> {
        if line - self.last_move_line > MOST_LINES_WITHOUT_MOVE {
            Err(self.no_move_until(line))
        } else {
            Ok(())
        }
    }

    /// A fault on an earlier line explains more than the limit does, so it is reported first.
    #[cold]
    fn no_move_until(&mut self, line: u64) -> Unreadable {
        let earlier = if self.layout.is_none() { self.settle().err() } else { None };
        earlier
            .filter(|fault| fault.source.is_some())
            .unwrap_or(Cause::TooManyLinesWithoutMove.at(Source::new(line, "")))
    }

    pub fn finish(mut self, encoding: Encoding) -> Result<Reading, Unreadable> {
        if self.layout.is_none() {
            self.settle()?;
        }
        let is_a_peg =
            |source: &Source| matches!(source.text.parse(), Ok(number @ 0..=3) if number != self.moves);
        if let Some(source) = self.suspect.take().filter(is_a_peg) {
            return Err(Cause::NoTarget.at(source));
        }
        let (Some(layout), Some(example)) = (self.layout, self.example) else {
            return Err(Cause::NoMoves.into());
        };
        Ok(Reading {
            moves: self.moves,
            encoding,
            disks_from_zero: layout.disks_from_zero,
            example,
            title: self.title,
            stated_disks: self.claims.disks(self.moves, layout.shape.is_bare()),
            stated_count: self.claims.count(self.moves, layout.shape.is_bare()),
            peg_names: layout.naming.names,
        })
    }
}
