//! Reads a list by its format. Each line is moves, a board, or other text.

use std::ops::Range;

use itertools::Itertools;

use super::boards::{BoardParser, PrintedBoard, without_board};
use super::error::{Cause, Unreadable};
use super::format::{ListFormat, MoveLayout};
use super::lexicon::TokenKind::{self, Arrow, Mark, Number, Prompt, Title};
use super::line::Line;
use super::move_sink::MoveSink;
use super::non_moves::NonMoveLines;
use super::options::Options;
use super::pattern::{Match, matches};
use super::remark::{is_title, prompt_length, remarks};
use super::text::TextWindow;
use super::token::{Token, tokens};

/// Where a move may take several lines, they are read this many at a time.
const BLOCK_LINES: usize = 512;

pub struct Reader<'a> {
    pub format: ListFormat,
    options: &'a Options,
    pub move_sink: MoveSink<'a>,
    pub non_moves: NonMoveLines,
    boards: BoardParser,
    /// The last text that was read ended in the middle of a long line, or of a
    /// block of lines.
    goes_on: bool,
}

impl<'a> Reader<'a> {
    pub fn new(format: ListFormat, options: &'a Options, move_sink: MoveSink<'a>) -> Reader<'a> {
        Reader {
            format,
            options,
            move_sink,
            non_moves: NonMoveLines::default(),
            boards: BoardParser::default(),
            goes_on: false,
        }
    }

    /// Reads to the end of the text, or to the first thing that cannot be read.
    pub fn read_all(&mut self, text: &mut TextWindow<'_>) -> Result<(), Unreadable> {
        let lines = if self.format.layout == MoveLayout::AcrossLines {
            BLOCK_LINES
        } else {
            1
        };
        loop {
            self.move_sink.expect_move_by(text.line - 1)?;
            let number = text.line;
            let (part, goes_on) = text.peek(lines)?;
            if part.is_empty() {
                return Ok(());
            }
            let tokens = tokens(part, self.options.peg_names());
            let end_of_moves = self.read_line(Line::new(number, part, &tokens), goes_on)?;
            // What follows the last move may be the first half of the next, so it is read
            // again.
            let used = match end_of_moves {
                Some(end) if goes_on => end,
                _ => part.len(),
            };
            text.consume(used);
        }
    }

    /// Returns the byte at which the line's last move ends, if it has any.
    fn read_line(&mut self, all: Line<'_>, goes_on: bool) -> Result<Option<usize>, Unreadable> {
        let ListFormat {
            naming,
            layout,
            is_given,
            ..
        } = self.format;
        let line = if layout == MoveLayout::OneToALine && !is_given {
            without_board(all, self.options)
        } else {
            all
        };
        let core = line.trimmed();
        let moves_before = self.move_sink.moves;
        let is_partial = self.goes_on || goes_on;
        self.goes_on = goes_on;

        let is_peg = |kind: TokenKind| naming.is_like(kind);
        let exact_match = self
            .format
            .patterns
            .iter()
            .filter_map(|pattern| pattern.match_at(core.tokens, 0, &is_peg))
            .find(|found| found.places.end == core.len());

        // Once the moves have begun, a line that is a move is searched for a board only
        // after the move.
        let may_be_board =
            exact_match.is_none() && (moves_before < 2 || layout == MoveLayout::Boards);
        let board_start = if may_be_board { 0 } else { line.len() };
        let boards = self
            .boards
            .feed(all.part(board_start..all.len()), self.options);
        for &board in &boards {
            self.add_board(board, all.quote())?;
        }

        if !goes_on && let Some(found) = exact_match {
            return self.add_move(&found, line).map(Some);
        }
        let has_board = !boards.is_empty() || (all.is_bare() && all.has(Mark(']')));
        let is_only_board = self.move_sink.moves > moves_before
            || (layout == MoveLayout::Boards && has_board)
            || (line.len() == 0 && all.len() > 0);
        if is_only_board || (!is_given && self.format.commentary.contains(&core.shape())) {
            return Ok(None);
        }
        self.read_among_text(line, is_partial)
    }

    fn add_board(&mut self, board: PrintedBoard, quote: (u64, &str)) -> Result<(), Unreadable> {
        // From here on, bit 0 stands for the smallest disk.
        let board = board.map(|stack| stack >> u8::from(!self.format.boards_from_zero));
        let source = self.options.tower.source();
        match self.format.layout {
            MoveLayout::Boards => self.move_sink.follow(board, source, quote)?,
            _ => self.move_sink.show(board, source, quote.0),
        }
        Ok(())
    }

    /// Reads a line that is not exactly one move. It may have several, or one
    /// with other text around it, or none.
    fn read_among_text(
        &mut self,
        line: Line<'_>,
        is_partial: bool,
    ) -> Result<Option<usize>, Unreadable> {
        let ListFormat {
            naming,
            layout,
            is_given,
            ..
        } = self.format;
        let is_peg = |kind: TokenKind| {
            naming.has(kind) || (is_given && kind.is_value() && kind.number() < Some(10))
        };
        let mut found = matches(&self.format.patterns, line.tokens, &is_peg);
        // A match at the very end of a partial line may have been cut short.
        found.pop_if(|last| self.goes_on && last.places.end == line.len());
        if !self.are_moves(&found, line, is_partial)? {
            if !is_partial && let Some(first) = self.move_after_prompt(line.trimmed())? {
                return self.add_move(&first, line).map(Some);
            }
            self.classify(Line {
                is_whole: !is_partial,
                ..line
            });
            return Ok(None);
        }

        let is_one_of_many = found.len() > 1 || is_partial || layout == MoveLayout::AcrossLines;
        let excerpt = |places: Range<usize>| Line {
            is_whole: false,
            ..line.part(places)
        };
        let mut end_of_moves = None;
        let mut next_token = 0;
        for one in found {
            if next_token == 0 || !is_given {
                self.classify(excerpt(next_token..one.places.start));
            }
            next_token = one.places.end;
            let quoted = if is_one_of_many {
                excerpt(one.places.clone())
            } else {
                line
            };
            end_of_moves = Some(self.add_move(&one, quoted)?);
        }
        if !self.goes_on && (!is_given || is_one_of_many) {
            self.classify(excerpt(next_token..line.len()));
        }
        Ok(end_of_moves)
    }

    /// The first move, if it ends a line that was not taken for a move. A list
    /// that lacks one move must not lose that line in silence.
    fn move_after_prompt(&self, line: Line<'_>) -> Result<Option<Match>, Unreadable> {
        let ListFormat {
            naming,
            found,
            layout,
            ..
        } = self.format;
        let is_whole_without_it = (found + 1).is_power_of_two();
        if self.move_sink.moves > 0
            || layout != MoveLayout::OneToALine
            || is_whole_without_it
            || line.has(Title)
            || self.is_heading(line)
        {
            return Ok(None);
        }
        let starts = (1..line.len()).cartesian_product(&self.format.patterns);
        let mut matches = starts.filter_map(|(start, pattern)| {
            pattern.match_at(line.tokens, start, &|kind| naming.has(kind))
        });
        match matches.find(|last| last.places.end == line.len()) {
            // As in `Disks->1->3`, where the prompt ends with an arrow too.
            Some(last) if line.tokens[last.places.start - 1].kind == Arrow => Ok(Some(last)),
            Some(_) if (found + 2).is_power_of_two() => Err(Cause::TitleOrMove.at(line.source())),
            _ => Ok(None),
        }
    }

    /// Whether the matches in a line are moves, and not a title or a footer
    /// that looks like one.
    fn are_moves(
        &self,
        found: &[Match],
        line: Line<'_>,
        is_partial: bool,
    ) -> Result<bool, Unreadable> {
        let are_adjacent = |two: &[Match]| {
            let between = line.part(two[0].places.end..two[1].places.start);
            between.trimmed().len() == 0
        };
        Ok(match found {
            [] => false,
            _ if self.format.is_given => true,
            _ if self.is_heading(line) => false,
            [only] if !is_partial => self.is_move(only, line)?,
            _ if self.format.layout != MoveLayout::OneToALine => true,
            _ => !self.format.patterns[0].is_bare() && found.windows(2).all(are_adjacent),
        })
    }

    /// Passes a move on, and returns the byte at which its text ends.
    fn add_move(&mut self, found: &Match, line: Line<'_>) -> Result<usize, Unreadable> {
        if let Some((_, fault)) = self.non_moves.suspect.take() {
            return Err(fault);
        }
        let peg = |token: Token| {
            let name = &line.text[token.start..token.end];
            self.format
                .naming
                .peg(token.kind)
                .ok_or_else(|| Cause::UnknownPeg(name.into()).at(line.source()))
        };
        let pegs = [peg(found.pegs[0])?, peg(found.pegs[1])?];
        let disk = found.disk.and_then(|disk| disk.kind.number());
        let Some(attempt) = self.format.attempt(pegs, disk) else {
            return Err(Cause::BadDisk.at(line.source()));
        };
        self.boards = BoardParser::default();
        self.move_sink.add(attempt, line.quote())?;
        Ok(line.bytes().end)
    }

    /// Whether a line is a title that each run has.
    fn is_heading(&self, line: Line<'_>) -> bool {
        self.format.headings.contains(&line.trimmed().shape()) && is_title(line, |_| false)
    }

    /// Whether one match among other text is a move: a prompt may be glued
    /// before it, and a footer after.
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
        // Other text before the match is taken for a prompt in words that we do not
        // know, unless the whole line is a title.
        let last = before
            .kinds()
            .rfind(|kind| !matches!(kind, Number(_) | Mark('[' | '(')));
        let is_label = matches!(last, Some(Mark(':' | '?' | '=') | Arrow));
        if line.part(found.places.clone()).is_detailed() && (is_label || found.disk.is_some()) {
            return Ok(self.move_sink.unbroken == 0);
        } else if !is_label || is_title(line, |token| token.kind.is_word() && token.kind != Title) {
            return Ok(false);
        }
        // The list has 2^n - 1 moves without this line, so it could equally be a title.
        match (self.move_sink.moves, self.format.found) {
            (0, found @ 2..) if (found + 1).is_power_of_two() => {
                Err(Cause::TitleOrMove.at(line.source()))
            }
            _ => Ok(self.move_sink.unbroken == 0),
        }
    }

    /// Passes on text that is not a move, unless it is only punctuation or a
    /// printed board.
    fn classify(&mut self, line: Line<'_>) {
        let is_blank = line.is_whole && line.len() == 0;
        let is_text = (line.is_whole || line.trimmed().len() > 0)
            && without_board(line, self.options).len() > 0;
        if is_blank || is_text {
            self.non_moves
                .classify(line, &self.format, &mut self.move_sink);
        }
    }
}
