//! Reads a list by its form: each line is moves, a remark, a broken move, or nothing that matters.

use std::mem;

use super::boards::{self, Boards};
use super::error::{Cause, Unreadable};
use super::event::Event;
use super::form::{Form, Spread};
use super::group::LONGEST_MOVE;
use super::lexicon::Cue;
use super::options::Options;
use super::pattern::{self, Match, Pattern};
use super::remark::{self, Remark};
use super::tape::Tape;
use super::token::{Kind, Line, Token, has, shape, spanned, trimmed};
use super::trouble;
use crate::movelist::{Attempt, Source};
use crate::puzzle::Disk;

pub struct Reader<'a> {
    form: Form,
    options: &'a Options,
    boards: Boards,
    /// A line that is an error if a move follows it; and, if the flag is set, also if none does.
    suspect: Option<(Unreadable, bool)>,
    /// The last number on a line of its own, and the moves before it.
    lone: (Option<u64>, u64),
}

impl<'a> Reader<'a> {
    pub fn new(form: Form, options: &'a Options) -> Reader<'a> {
        Reader { form, options, boards: Boards::default(), suspect: None, lone: (None, 0) }
    }

    pub fn form(&self) -> &Form {
        &self.form
    }

    /// Its form, and the broken move that the list ends with, if it does.
    pub fn finish(self) -> (Option<Form>, Option<Unreadable>) {
        (Some(self.form), self.suspect.filter(|&(_, is_sure)| is_sure).map(|(fault, _)| fault))
    }

    /// Returns how many bytes it has dealt with: all of them, unless the line `goes_on`.
    #[inline]
    pub fn read(
        &mut self,
        line: Line<'_>,
        goes_on: bool,
        tape: &mut Tape<impl FnMut(Event<'_>)>,
    ) -> Result<usize, Unreadable> {
        let (tokens, naming) = (trimmed(line.tokens), &self.form.naming);
        let is_whole = |pattern: &Pattern| {
            (pattern.len() == tokens.len())
                .then(|| pattern.match_at(tokens, 0, |kind| naming.is_of_sort(kind)))
                .flatten()
        };
        match self.form.patterns.iter().find_map(is_whole).filter(|_| !goes_on) {
            Some(found) => {
                self.take(&found, line.number, line.text, line.text, tape).map(|()| line.text.len())
            }
            None => self.read_slowly(line, goes_on, tape),
        }
    }

    fn read_slowly(
        &mut self,
        line: Line<'_>,
        goes_on: bool,
        tape: &mut Tape<impl FnMut(Event<'_>)>,
    ) -> Result<usize, Unreadable> {
        let Line { text, tokens, .. } = line;
        if tape.moves < 2 {
            self.boards.feed(tokens, self.options, |board| tape.board(board.disks(), line.number));
        }
        let is_given = self.options.pattern.is_some();
        let undrawn = if self.form.spread == Spread::OneToALine {
            boards::undrawn(tokens, self.options)
        } else {
            tokens
        };
        if undrawn.len() < tokens.len() {
            return if trimmed(undrawn).is_empty() {
                Ok(text.len())
            } else {
                self.read(Line { tokens: undrawn, ..line }, goes_on, tape)
            };
        }
        if !is_given && tokens.len() <= LONGEST_MOVE && self.form.commentary.contains(&shape(trimmed(tokens)))
        {
            return Ok(text.len());
        }
        let naming = &self.form.naming;
        let is_peg = |kind: Kind| {
            if is_given {
                kind.is_value()
                    && kind.number().is_none_or(|number| number < 10 || naming.peg(kind).is_some())
            } else {
                naming.peg(kind).is_some()
            }
        };
        let mut found: Vec<Match> = pattern::matches(&self.form.patterns, tokens, is_peg).collect();
        found.pop_if(|last| goes_on && last.tokens.end == tokens.len());
        let is_moves = match &found[..] {
            [] => false,
            _ if self.form.spread != Spread::OneToALine => {
                is_given || found.len() > 1 || goes_on || self.is_alone(&found[0], line, tape)?
            }
            [only] => self.is_alone(only, line, tape)?,
            [..] => {
                !self.form.patterns[0].is_bare()
                    && found
                        .windows(2)
                        .all(|two| trimmed(&tokens[two[0].tokens.end..two[1].tokens.start]).is_empty())
            }
        };
        if !is_moves {
            self.hear(line, tape);
            return Ok(text.len());
        }

        let (mut next, mut number, mut counted) = (0, line.number, 0);
        let mut number_at = |token: &Token| {
            number +=
                memchr::memchr_iter(b'\n', &text.as_bytes()[counted..token.start as usize]).count() as u64;
            counted = token.start as usize;
            number
        };
        for one in &found {
            let (between, own) = (&tokens[next..one.tokens.start], &tokens[one.tokens.clone()]);
            if let Some(first) = trimmed(between).first().filter(|_| next == 0 || !is_given) {
                self.hear(Line { number: number_at(first), tokens: between, text }, tape);
            }
            let is_all = found.len() == 1 && self.form.spread != Spread::AcrossLines && !goes_on;
            self.take(one, number_at(&own[0]), text, if is_all { text } else { spanned(text, own) }, tape)?;
            next = one.tokens.end;
        }
        match trimmed(&tokens[next..]).first() {
            _ if goes_on => return Ok(tokens[next - 1].end as usize),
            Some(first) if !is_given || found.len() > 1 => {
                self.hear(Line { number: number_at(first), tokens: &tokens[next..], text }, tape)
            }
            _ => {}
        }
        Ok(text.len())
    }

    /// Whether one match among other text is a move: a prompt may be glued before it, and a footer after.
    fn is_alone(
        &self,
        found: &Match,
        line: Line<'_>,
        tape: &Tape<impl FnMut(Event<'_>)>,
    ) -> Result<bool, Unreadable> {
        let (before, after) = (&line.tokens[..found.tokens.start], trimmed(&line.tokens[found.tokens.end..]));
        let is_footer = after.first().is_none_or(|first| {
            !first.kind.is_value()
                && (has(after, Cue::Title)
                    || has(after, Cue::Prompt)
                    || !remark::remarks(line.text, after).is_empty())
        });
        let is_prompt =
            remark::prompt_length(before) > 0 || (has(before, Cue::Prompt) && !has(before, Cue::From));
        let is_worded = self.form.patterns.iter().any(|pattern| pattern.has_disk() && !pattern.is_bare());
        let last =
            before.iter().rfind(|token| !matches!(token.kind, Kind::Number(_) | Kind::Mark('[' | '(' | '{')));
        let is_label =
            last.is_some_and(|last| matches!(last.kind, Kind::Mark(':' | '?' | '=') | Kind::Arrow));
        if trimmed(before).is_empty() || is_prompt || !is_footer {
            return Ok(is_footer);
        }
        let is_title = remark::is_title(&line.tokens[..found.tokens.end], |kind| {
            kind.cue().is_some_and(|cue| matches!(cue, Cue::Trace | Cue::Tower | Cue::Disks | Cue::Pieces))
        });
        if tape.is_in_run() || !(is_worded || (is_label && !is_title)) {
            return Ok(false);
        }
        // The other moves are a whole list without it, so its label may be a title's.
        if !is_worded && tape.moves == 0 && self.form.found > 1 && (self.form.found + 1).is_power_of_two() {
            return Err(Cause::TitleOrMove.at(Source::new(line.number, line.text)));
        }
        Ok(true)
    }

    /// `shown` is the part of `text` to quote.
    #[inline]
    fn take(
        &mut self,
        found: &Match,
        number: u64,
        text: &str,
        shown: &str,
        tape: &mut Tape<impl FnMut(Event<'_>)>,
    ) -> Result<(), Unreadable> {
        if self.suspect.is_some()
            && let Some((fault, _)) = self.suspect.take()
        {
            return Err(fault);
        }
        let at = |cause: Cause| cause.at(Source::new(number, shown));
        let peg = |token: Token| {
            self.form
                .naming
                .peg(token.kind)
                .ok_or_else(|| at(Cause::UnknownPeg(text[token.bytes()].to_owned())))
        };
        let disk = |number: u64| {
            u8::try_from(number.saturating_add(self.form.disks_from_zero.into()))
                .ok()
                .and_then(Disk::new)
                .ok_or_else(|| at(Cause::BadDisk))
        };
        let attempt =
            Attempt { from: peg(found.from)?, to: peg(found.to)?, disk: found.disk.map(disk).transpose()? };
        if tape.moves < 2 {
            self.boards.forget();
        }
        tape.add(attempt, number, shown)
    }

    /// Text that is not a move.
    fn hear(&mut self, line: Line<'_>, tape: &mut Tape<impl FnMut(Event<'_>)>) {
        let tokens = trimmed(line.tokens);
        let is_line =
            spanned(line.text, line.tokens).len() + 8 >= line.text.trim().len() || line.tokens.is_empty();
        if (boards::undrawn(line.tokens, self.options).is_empty() && !tokens.is_empty())
            || tape.note_crash(line)
            || (self.options.pattern.is_some() && self.form.commentary.contains(&shape(tokens)))
        {
            return;
        }
        let mut remarks = remark::remarks(line.text, line.tokens);
        if let [Remark::Lone(number)] = remarks[..] {
            // A lone peg is half a move, unless it counts the moves before it or follows a run that was counted.
            let (stated, before) = mem::replace(&mut self.lone, (Some(number), tape.moves));
            let is_count =
                tape.moves == before || [Some(number), stated].contains(&Some(tape.moves - before));
            remarks.retain(|_| is_count || self.form.naming.peg(Kind::Number(number)).is_none());
        }
        let is_title = remark::is_title(tokens, |kind| {
            self.form.patterns.iter().any(|pattern| pattern.has_literal(kind))
        });
        let source =
            || Source::new(line.number, if is_line { line.text } else { spanned(line.text, tokens) });
        if remarks.is_empty()
            && !is_title
            && tokens.len() <= LONGEST_MOVE
            && self.suspect.is_none()
            && !trouble::is_part_of_crash(line.text, &[])
        {
            let likeness = self
                .form
                .patterns
                .iter()
                .map(|pattern| self.likeness(pattern, tokens))
                .max()
                .unwrap_or(Likeness::None);
            if likeness == Likeness::Broken || (likeness == Likeness::Partly && tape.moves > 0) {
                self.suspect = Some((self.cause(tokens).at(source()), likeness == Likeness::Broken));
            }
        }
        if tape.moves == 0
            && tokens.iter().filter(|token| self.form.naming.peg(token.kind).is_some()).count() == 2
            && (has(tokens, Cue::To) || tokens.iter().any(|token| token.kind == Kind::Arrow))
        {
            tape.title.get_or_insert_with(source);
        }
        if is_line || !remarks.is_empty() {
            tape.pause(&remarks, line.number);
        }
    }

    fn likeness(&self, pattern: &Pattern, tokens: &[Token]) -> Likeness {
        let (shared, own, its) =
            (pattern.overlap(tokens, |kind| self.form.naming.is_of_sort(kind)), tokens.len(), pattern.len());
        let pegs = tokens.iter().filter(|token| self.form.naming.peg(token.kind).is_some()).count();
        let has_peg = pegs > 0;
        let is_cut_short =
            pattern.begins_with(tokens, |kind| self.form.naming.is_of_sort(kind)) && (own > 1 || has_peg);
        let has_one_slip = shared + 1 >= its && its >= 5 && own <= its + 4;
        match shared {
            0 => Likeness::None,
            _ if is_cut_short || has_one_slip || has(tokens, Cue::Nothing) && has_peg => Likeness::Broken,
            _ if pegs > 1 || ((2 * shared >= own || shared == its) && (has_peg || shared > 1)) => {
                Likeness::Partly
            }
            _ => Likeness::None,
        }
    }

    fn cause(&self, tokens: &[Token]) -> Cause {
        let pegs: Vec<usize> =
            (0..tokens.len()).filter(|&place| self.form.naming.peg(tokens[place].kind).is_some()).collect();
        let is_target = |place: usize| {
            (place > 0 && matches!(tokens[place - 1].kind, Kind::Arrow | Kind::Word(Cue::To, _)))
                || has(&tokens[place..], Cue::ToAfter) && !has(tokens, Cue::FromAfter)
        };
        match pegs[..] {
            _ if self.options.pattern.is_some() => Cause::NotThePattern,
            [only] if is_target(only) => Cause::NoSource,
            [_] if !has(tokens, Cue::Nothing) => Cause::NoTarget,
            _ => Cause::UnlikeTheOthers,
        }
    }
}

/// How like a move a line is that is not one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    None,
    /// Between two moves it is a broken one. Before or after them all, it may be a title or a footer.
    Partly,
    Broken,
}
