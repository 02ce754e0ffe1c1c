//! Feeds text to the reader, holding back the start of a move that may go on past its end.

use std::mem;

use super::differences::Differences;
use super::error::Unreadable;
use super::form::Spread;
use super::options::Options;
use super::reader::Reader;
use super::tape::Tape;
use super::token::{Line, Token, tokenise};
use crate::movelist::Attempt;

/// Text in which moves run across line ends is read in blocks of this size.
const BLOCK: usize = 16 << 10;
/// No move takes more bytes than this.
const LONGEST_MOVE: usize = 1024;

pub enum Method<'a> {
    Moves(Box<Reader<'a>>),
    Boards(Differences<'a>),
}

pub struct Stream<'a> {
    pub method: Method<'a>,
    options: &'a Options,
    flows: bool,
    /// With the line that it starts on.
    held: (String, u64),
    tokens: Vec<Token>,
}

impl<'a> Stream<'a> {
    pub fn new(method: Method<'a>, options: &'a Options) -> Stream<'a> {
        let flows = matches!(&method, Method::Moves(reader) if reader.form.spread == Spread::AcrossLines);
        Stream { method, options, flows, held: (String::new(), 0), tokens: Vec::new() }
    }

    /// Takes a line, or a part of one that `goes_on`.
    #[inline(always)]
    pub fn feed(
        &mut self,
        number: u64,
        text: &str,
        goes_on: bool,
        tape: &mut Tape<'_>,
    ) -> Result<(), Unreadable> {
        if self.held.0.is_empty() {
            tape.expect_move_by(number - 1)?;
            if !self.flows && !goes_on {
                return match self.skim(text, false) {
                    Some((attempt, _)) => tape.add(attempt, number, text),
                    None if matches!(&self.method, Method::Moves(reader) if reader.is_aside(text)) => Ok(()),
                    None => self.read(number, text, false, tape).map(drop),
                };
            }
            self.held.1 = number;
        }
        self.held.0.extend([text, if self.flows && !goes_on { "\n" } else { "" }]);
        if self.flows && self.held.0.len() < BLOCK {
            Ok(())
        } else {
            self.read_held(goes_on || self.flows, tape)
        }
    }

    pub fn read_held(&mut self, goes_on: bool, tape: &mut Tape<'_>) -> Result<(), Unreadable> {
        let (held, mut number) = mem::take(&mut self.held);
        let line_ends = |text: &str| text.bytes().filter(|&byte| byte == b'\n').count() as u64;
        let mut text = held.as_str();
        while let Some((attempt, length)) = self.skim(text, true) {
            number += line_ends(&text[..length]);
            tape.add(attempt, number, &text[..length])?;
            text = &text[length..];
        }
        let is_due = text.len() > if goes_on { LONGEST_MOVE } else { 0 };
        let (used, rest) = text.split_at(if is_due { self.read(number, text, goes_on, tape)? } else { 0 });
        self.held = (rest.to_owned(), number + line_ends(used));
        Ok(())
    }

    #[inline(always)]
    fn skim(&self, text: &str, is_part: bool) -> Option<(Attempt, usize)> {
        if let Method::Moves(reader) = &self.method { reader.skim(text, is_part) } else { None }
    }

    fn read(
        &mut self,
        number: u64,
        text: &str,
        goes_on: bool,
        tape: &mut Tape<'_>,
    ) -> Result<usize, Unreadable> {
        tokenise(text, self.options.peg_names(), &mut self.tokens);
        let line = Line { number, text, tokens: &self.tokens, is_whole: true };
        match &mut self.method {
            Method::Moves(reader) => reader.read(line, goes_on, tape),
            Method::Boards(differences) => differences.read(line, tape).map(|()| text.len()),
        }
    }
}
