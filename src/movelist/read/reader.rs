//! Reads a list by its form: each line is moves, a remark, a broken move, or nothing that matters.

use std::mem;

use super::boards::{self, Boards};
use super::broken::Likeness;
use super::error::{Cause, Unreadable};
use super::form::{Form, Spread};
use super::lexicon::Cue;
use super::options::Options;
use super::pattern::{self, Match, Pattern};
use super::remark::{self, Remark};
use super::stencil::Stencils;
use super::tape::Tape;
use super::token::{Kind, Line, Token, has, shape, spanned, trimmed};
use super::trouble;
use crate::movelist::{Attempt, Source};
use crate::puzzle::Disk;

pub struct Reader<'a> {
    pub form: Form,
    options: &'a Options,
    boards: Boards,
    stencils: Stencils,
    /// A line that is an error if a move follows it.
    pub suspect: Option<(Likeness, Unreadable)>,
    /// The last number on a line of its own, and the moves before it.
    lone: (Option<u64>, u64),
}

impl<'a> Reader<'a> {
    pub fn new(form: Form, options: &'a Options) -> Reader<'a> {
        let (boards, stencils) = Default::default();
        Reader { form, options, boards, stencils, suspect: None, lone: (None, 0) }
    }

    /// The move that a text begins with, and its length, if it is written just as one before it was.
    #[inline(always)]
    pub fn skim(&self, text: &str, is_part: bool) -> Option<(Attempt, usize)> {
        let fit = self.stencils.fit(text.as_bytes(), is_part).filter(|_| self.suspect.is_none())?;
        let disk = fit.disk.map_or(Some(None), |number| self.disk(number).map(Some))?;
        Some((Attempt { disk, from: fit.from, to: fit.to }, fit.length))
    }

    /// Whether a line is written just as some running commentary before it was.
    pub fn is_aside(&self, line: &str) -> bool {
        self.stencils.is_aside(line.as_bytes())
    }

    /// Returns how many bytes it has dealt with: all of them, unless the line `goes_on`.
    pub fn read(&mut self, line: Line<'_>, goes_on: bool, tape: &mut Tape<'_>) -> Result<usize, Unreadable> {
        let (all, is_opening) = (line.tokens, tape.moves < 2);
        let is_by_line = self.form.spread == Spread::OneToALine;
        let line = Line {
            tokens: if is_by_line { boards::undrawn(line.tokens, self.options) } else { line.tokens },
            ..line
        };
        let (tokens, naming) = (trimmed(line.tokens), &self.form.naming);
        let is_all = |pattern: &Pattern| {
            pattern
                .match_at(tokens, 0, |kind| naming.is_of_sort(kind))
                .filter(|found| found.tokens.end == tokens.len())
        };
        let whole = self.form.patterns.iter().find_map(is_all).filter(|_| !goes_on);
        if is_opening {
            let drawn = &all[whole.as_ref().map_or(0, |_| line.tokens.len())..];
            self.boards.feed(drawn, self.options, |board| tape.board(boards::size(board), line.number));
        }
        if let Some(found) = whole {
            self.take(&found, line, line.text, tape)?;
            self.stencils.cut(line.text, 0..line.text.len(), tokens, &found);
        } else if self.options.pattern.is_some() || !self.form.commentary.contains(&shape(tokens)) {
            return self.read_among_text(line, goes_on, tape);
        } else if is_by_line && !is_opening && !goes_on && all.len() == line.tokens.len() {
            self.stencils.cut_aside(line.text.as_bytes(), all);
        }
        Ok(line.text.len())
    }

    fn read_among_text(
        &mut self,
        line: Line<'_>,
        goes_on: bool,
        tape: &mut Tape<'_>,
    ) -> Result<usize, Unreadable> {
        let (Line { text, tokens, .. }, is_given) = (line, self.options.pattern.is_some());
        let is_peg = |kind: Kind| {
            self.form.naming.peg(kind).is_some() || (is_given && kind.is_value() && kind.number() < Some(10))
        };
        let mut found: Vec<Match> = pattern::matches(&self.form.patterns, tokens, is_peg).collect();
        found.pop_if(|last| goes_on && last.tokens.end == tokens.len());
        let between = |one: &Match, next: &Match| trimmed(&tokens[one.tokens.end..next.tokens.start]);
        let are_moves = match &found[..] {
            [] => false,
            [only] if !is_given && !goes_on => self.is_move(only, line, tape)?,
            _ if self.form.spread != Spread::OneToALine => true,
            _ => {
                !self.form.patterns[0].is_bare()
                    && found.windows(2).all(|two| between(&two[0], &two[1]).is_empty())
            }
        };
        if !are_moves {
            self.hear(line, tape);
            return Ok(text.len());
        }

        let (mut next, mut part) = (0, line);
        let is_one_of_many = found.len() > 1 || goes_on || self.form.spread == Spread::AcrossLines;
        for one in &found {
            if next < one.tokens.start && (next == 0 || !is_given) {
                part = part.on_to(&tokens[next..one.tokens.start]);
                self.hear(part, tape);
            }
            part = part.on_to(&tokens[one.tokens.clone()]);
            self.take(one, part, if is_one_of_many { spanned(text, part.tokens) } else { text }, tape)?;
            next = one.tokens.end;
        }
        let end = |found: &Match| tokens[found.tokens.end - 1].bytes().end;
        match &found[..] {
            [.., before, last] if goes_on && between(before, last).is_empty() => {
                self.stencils.cut(text, end(before)..end(last), tokens, last)
            }
            _ if !goes_on && (!is_given || is_one_of_many) => self.hear(part.on_to(&tokens[next..]), tape),
            _ => {}
        }
        Ok(if goes_on { tokens[next - 1].bytes().end } else { text.len() })
    }

    /// Whether one match among other text is a move: a prompt may be glued before it, and a footer after.
    fn is_move(&self, found: &Match, line: Line<'_>, tape: &Tape<'_>) -> Result<bool, Unreadable> {
        let (before, after) = (&line.tokens[..found.tokens.start], trimmed(&line.tokens[found.tokens.end..]));
        let is_footer = has(after, Cue::Title)
            || has(after, Cue::Prompt)
            || !remark::remarks(line.text, after).is_empty();
        if after.first().is_some_and(|first| first.kind.is_value() || !is_footer) {
            return Ok(false);
        }
        if trimmed(before).is_empty() || remark::prompt_length(before) > 0 || has(before, Cue::Prompt) {
            return Ok(true);
        }
        // Other text before it is a prompt that we do not know, unless the whole line is a title.
        let names_disk = found.disk.is_some() && !self.form.patterns[0].is_bare();
        let last =
            before.iter().rfind(|token| !matches!(token.kind, Kind::Number(_) | Kind::Mark('[' | '(' | '{')));
        let is_label =
            last.is_some_and(|last| matches!(last.kind, Kind::Mark(':' | '?' | '=') | Kind::Arrow));
        let is_title = remark::is_title(line.tokens, |kind| kind.cue().is_some_and(|cue| cue != Cue::Title));
        let is_whole_without_it =
            tape.moves == 0 && self.form.found > 1 && (self.form.found + 1).is_power_of_two();
        match names_disk || (is_label && !is_title) {
            true if !names_disk && is_whole_without_it => {
                Err(Cause::TitleOrMove.at(Source::new(line.number, line.text)))
            }
            is_move => Ok(is_move && !tape.is_in_run()),
        }
    }

    fn take(
        &mut self,
        found: &Match,
        line: Line<'_>,
        quote: &str,
        tape: &mut Tape<'_>,
    ) -> Result<(), Unreadable> {
        if let Some((_, fault)) = self.suspect.take() {
            return Err(fault);
        }
        let at = |cause: Cause| cause.at(Source::new(line.number, quote));
        let unknown = |token: Token| at(Cause::UnknownPeg(line.text[token.bytes()].to_owned()));
        let [from, to] = [found.from, found.to]
            .map(|token| self.form.naming.peg(token.kind).ok_or_else(|| unknown(token)));
        let disk = found.disk.map(|token| {
            token.kind.number().and_then(|number| self.disk(number)).ok_or_else(|| at(Cause::BadDisk))
        });
        let attempt = Attempt { from: from?, to: to?, disk: disk.transpose()? };
        self.stencils.spell(attempt.from, &line.text[found.from.bytes()]);
        self.stencils.spell(attempt.to, &line.text[found.to.bytes()]);
        self.boards.forget();
        tape.add(attempt, line.number, quote)
    }

    fn disk(&self, number: u64) -> Option<Disk> {
        u8::try_from(number.saturating_add(self.form.disks_from_zero.into())).ok().and_then(Disk::new)
    }

    /// Text that is not a move.
    fn hear(&mut self, line: Line<'_>, tape: &mut Tape<'_>) {
        let tokens = trimmed(line.tokens);
        let is_board = if tokens.is_empty() {
            !line.is_whole || line.text.contains(char::is_alphanumeric)
        } else {
            boards::undrawn(line.tokens, self.options).is_empty()
        };
        if is_board
            || tape.note_crash(line)
            || trouble::is_frame(line.text)
            || self.form.commentary.contains(&shape(tokens))
        {
            return;
        }
        let (remarks, mut likeness) = (remark::remarks(line.text, line.tokens), self.form.likeness(tokens));
        match remarks[..] {
            // A lone peg is half a move, unless it counts the moves before it or follows a run that was counted.
            [Remark::Lone(number)] => {
                let (stated, before) = mem::replace(&mut self.lone, (Some(number), tape.moves));
                let is_count = [Some(0), Some(number), stated].contains(&Some(tape.moves - before));
                likeness =
                    if is_count || self.form.pegs_in(tokens).is_empty() { Likeness::None } else { likeness };
            }
            [_, ..] if likeness < Likeness::CutShort => likeness = Likeness::None,
            _ => {}
        }
        let source =
            || Source::new(line.number, if line.is_whole { line.text } else { spanned(line.text, tokens) });
        let has_direction =
            || tokens.iter().any(|token| matches!(token.kind, Kind::Arrow | Kind::Word(Cue::To, _)));
        if likeness > Likeness::Partly || (likeness == Likeness::Partly && tape.moves > 0) {
            let cause =
                if self.options.pattern.is_some() { Cause::NotThePattern } else { self.form.lack(tokens) };
            self.suspect.get_or_insert_with(|| (likeness, cause.at(source())));
        } else if tape.moves == 0 && self.form.pegs_in(tokens).len() == 2 && has_direction() {
            tape.title.get_or_insert_with(source);
        }
        if line.is_whole || !remarks.is_empty() {
            tape.pause(&remarks, line.number);
        }
    }
}
