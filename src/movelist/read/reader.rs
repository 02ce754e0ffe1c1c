//! Reads a list by its form: each line is moves, a board, or an aside.

use std::ops::Range;

use super::asides::Asides;
use super::boards::{Boards, Picture, undrawn};
use super::error::{Cause, Unreadable};
use super::form::{Form, Spread};
use super::lexicon::Kind::{self, Arrow, Mark, Number, Prompt, Title};
use super::line::Line;
use super::options::Options;
use super::pattern::{Match, Pattern, matches};
use super::remark::{is_title, prompt_length, remarks};
use super::tape::Tape;
use super::token::Token;
use crate::movelist::Attempt;

pub struct Reader<'a> {
    pub form: Form,
    pub options: &'a Options,
    pub tape: Tape<'a>,
    pub asides: Asides,
    pub boards: Boards,
    /// A board that has been shown since the last move.
    pub shown: Option<Picture>,
    /// The last line that was read goes on.
    pub goes_on: bool,
}

/// A move that a line had in it.
pub struct Taken {
    /// Its own bytes in the line.
    pub quote: Range<usize>,
    /// Nothing in a list of boards.
    pub found: Option<(Match, Attempt)>,
    pub board: Option<Picture>,
}

impl Reader<'_> {
    /// Of a line that `goes_on`, what follows the last move is left unread.
    pub fn read(&mut self, all: Line<'_>, goes_on: bool) -> Result<Vec<Taken>, Unreadable> {
        let Form {
            naming,
            spread,
            is_given,
            ..
        } = self.form;
        let line = if spread == Spread::OneToALine && !is_given {
            undrawn(all, self.options)
        } else {
            all
        };
        let (core, before) = (line.trimmed(), self.tape.moves);
        let is_part = std::mem::replace(&mut self.goes_on, goes_on) || goes_on;
        let start =
            |pattern: &Pattern| pattern.match_at(core.tokens, 0, &|kind| naming.is_like(kind));
        let whole = self
            .form
            .patterns
            .iter()
            .filter_map(start)
            .find(|found| found.places.end == core.len());
        let may_be_board = whole.is_none() && (before < 2 || spread == Spread::Boards);
        let boards = self.boards.feed(
            all.part(if may_be_board { 0 } else { line.len() }..all.len()),
            self.options,
        );
        for &board in &boards {
            self.see(board, all.quote())?;
        }
        let is_drawn = || !boards.is_empty() || (all.is_bare() && all.has(Mark(']')));
        match whole.filter(|_| !goes_on) {
            Some(found) => Ok(vec![self.take(found, line)?]),
            None if self.tape.moves > before => Ok(vec![Taken {
                quote: 0..all.text.len(),
                found: None,
                board: self.shown.take(),
            }]),
            None if spread == Spread::Boards && is_drawn() => Ok(Vec::new()),
            None if line.len() == 0 && all.len() > 0 => Ok(Vec::new()),
            None if !is_given && self.form.commentary.contains(&core.shape()) => Ok(Vec::new()),
            None => self.read_among_text(line, is_part),
        }
    }

    pub fn see(&mut self, board: Picture, quote: (u64, &str)) -> Result<(), Unreadable> {
        self.shown = Some(board);
        let board = board.map(|stack| stack >> u8::from(!self.form.boards_from_zero));
        match self.form.spread {
            Spread::Boards => self
                .tape
                .follow(board, self.options.tower.source(), quote)?,
            _ => self.tape.show(board, self.options.tower.source(), quote.0),
        }
        Ok(())
    }

    fn read_among_text(&mut self, line: Line<'_>, is_part: bool) -> Result<Vec<Taken>, Unreadable> {
        let Reader {
            form:
                Form {
                    naming,
                    spread,
                    is_given,
                    ..
                },
            goes_on,
            ..
        } = *self;
        let is_peg = |kind: Kind| {
            naming.has(kind) || (is_given && kind.is_value() && kind.number() < Some(10))
        };
        let mut found = matches(&self.form.patterns, line.tokens, &is_peg);
        found.pop_if(|last| goes_on && last.places.end == line.len());
        let touch = |two: &[Match]| {
            line.part(two[0].places.end..two[1].places.start)
                .trimmed()
                .len()
                == 0
        };
        let are_moves = match &found[..] {
            [] => false,
            _ if !is_given && self.is_heading(line) => false,
            [only] if !is_given && !is_part => self.is_move(only, line)?,
            _ if is_given || spread != Spread::OneToALine => true,
            _ => !self.form.patterns[0].is_bare() && found.windows(2).all(touch),
        };
        if !are_moves {
            self.hear(Line {
                is_whole: !is_part,
                ..line
            });
            return Ok(Vec::new());
        }
        let is_one_of_many = found.len() > 1 || is_part || spread == Spread::AcrossLines;
        let excerpt = |places: Range<usize>| Line {
            is_whole: false,
            ..line.part(places)
        };
        let (mut taken, mut next): (Vec<Taken>, usize) = (Vec::new(), 0);
        for one in found {
            let (gap, own) = (excerpt(next..one.places.start), excerpt(one.places.clone()));
            if next == 0 || !is_given {
                self.hear(gap);
            }
            next = one.places.end;
            taken.push(self.take(one, if is_one_of_many { own } else { line })?);
        }
        if !goes_on && (!is_given || is_one_of_many) {
            self.hear(excerpt(next..line.len()));
        }
        Ok(taken)
    }

    /// A title that each run has.
    fn is_heading(&self, line: Line<'_>) -> bool {
        self.form.headings.contains(&line.trimmed().shape()) && is_title(line, |_| false)
    }

    /// Whether one match among other text is a move: a prompt may be glued before it, and a footer after.
    fn is_move(&self, found: &Match, line: Line<'_>) -> Result<bool, Unreadable> {
        let before = line.part(0..found.places.start);
        let after = line.part(found.places.end..line.len()).trimmed();
        let is_footer = after.has(Title) || after.has(Prompt) || !remarks(after).is_empty();
        if after
            .kinds()
            .next()
            .is_some_and(|first| first.is_value() || !is_footer)
        {
            return Ok(false);
        } else if before.trimmed().len() == 0 || prompt_length(before) > 0 || before.has(Prompt) {
            return Ok(true);
        }
        // Other text before it is a prompt that we do not know, unless the whole line is a title.
        let last = before
            .kinds()
            .rfind(|kind| !matches!(kind, Number(_) | Mark('[' | '(')));
        let is_label = matches!(last, Some(Mark(':' | '?' | '=') | Arrow));
        if line.part(found.places.clone()).is_detailed() && (is_label || found.disk.is_some()) {
            return Ok(self.tape.unbroken == 0);
        } else if !is_label || is_title(line, |token| token.kind.is_word() && token.kind != Title) {
            return Ok(false);
        }
        // The list may be whole without it.
        match (self.tape.moves, self.form.found) {
            (0, found @ 2..) if (found + 1).is_power_of_two() => {
                Err(Cause::TitleOrMove.at(line.source()))
            }
            _ => Ok(self.tape.unbroken == 0),
        }
    }

    fn take(&mut self, found: Match, line: Line<'_>) -> Result<Taken, Unreadable> {
        if let Some((_, fault)) = self.asides.suspect.take() {
            return Err(fault);
        }
        let unknown =
            |peg: Token| Cause::UnknownPeg(line.text[peg.start..peg.end].into()).at(line.source());
        let [from, to] = found
            .pegs
            .map(|peg| self.form.naming.peg(peg.kind).ok_or_else(|| unknown(peg)));
        let attempt = self
            .form
            .attempt([from?, to?], found.disk.and_then(|disk| disk.kind.number()));
        let attempt = attempt.ok_or_else(|| Cause::BadDisk.at(line.source()))?;
        self.boards = Boards::default();
        self.tape.add(attempt, line.quote())?;
        Ok(Taken {
            quote: line.bytes(),
            found: Some((found, attempt)),
            board: self.shown.take(),
        })
    }

    fn hear(&mut self, line: Line<'_>) {
        let is_blank = line.is_whole && line.len() == 0;
        let is_text =
            (line.is_whole || line.trimmed().len() > 0) && undrawn(line, self.options).len() > 0;
        if is_blank || is_text {
            self.asides.hear(line, &self.form, &mut self.tape);
        }
    }
}
