//! A short cut for long lists: the exact bytes from the end of one move to the end of the next, with holes for
//! their values. Text that fits them would read the same way, and so need not be tokenised.

use std::ops::Range;

use super::boards::{Picture, Stack, picture};
use super::form::Form;
use super::pattern::Match;
use super::reader::Taken;
use super::token::digits;
use crate::movelist::Attempt;
use crate::puzzle::Peg;

/// In bytes.
const LONGEST_STENCIL: usize = 4096;
const MOST_STENCILS: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Hole {
    /// 0 is the move's source, 1 its target, and 2 a peg in the text before it.
    Peg(usize),
    Disk,
    Number,
    /// With whether it may take several lines, as in indented JSON.
    Stack(Peg, bool),
    Indent,
    /// Where the move's own text begins.
    Quote,
    End,
}

pub struct Fit {
    pub attempt: Option<Attempt>,
    pub board: Option<Picture>,
    pub quote: Range<usize>,
}

#[derive(Default)]
pub struct Stencils {
    /// Each hole, with the bytes before it.
    kept: Vec<Vec<(Vec<u8>, Hole)>>,
    /// How the list spells each peg.
    spellings: [Option<Vec<u8>>; 3],
    /// The same for names of one byte, by that byte, since the shortest moves have the least time to spare.
    initials: Vec<Option<Peg>>,
    since_move: Vec<u8>,
}

impl Stencils {
    /// Notes text that has taken the long way. It `is_routine` if nothing has mattered in it or since the move
    /// before it, but for its moves.
    pub fn note(&mut self, text: &[u8], taken: &[Taken], is_routine: bool, form: &Form) {
        let mut done = 0;
        for one in taken {
            for (token, peg) in one
                .found
                .iter()
                .flat_map(|(found, made)| found.pegs.iter().zip([made.from, made.to]))
            {
                text[token.start..token.end]
                    .clone_into(self.spellings[peg.index()].get_or_insert_default());
                if let [only] = text[token.start..token.end] {
                    self.initials.resize(256, None);
                    self.initials[usize::from(only)] = Some(peg);
                }
            }
            let mut stretch = std::mem::take(&mut self.since_move);
            stretch.extend(&text[std::mem::replace(&mut done, one.quote.end)..done]);
            if is_routine && stretch.len() <= LONGEST_STENCIL && self.fit(&stretch, form).is_none()
            {
                self.cut(&stretch, one);
            }
        }
        if self.since_move.len() <= LONGEST_STENCIL {
            self.since_move.extend(&text[done..]);
        }
    }

    fn cut(&mut self, text: &[u8], last: &Taken) {
        let place = |in_line: usize| text.len() + in_line - last.quote.end;
        // The holes of the move itself, each with its place and its length.
        let mut known = vec![(place(last.quote.start), (Hole::Quote, 0))];
        if let Some((Match { pegs, disk, .. }, _)) = &last.found {
            known.extend(
                (0..)
                    .zip(pegs)
                    .map(|(end, peg)| (place(peg.start), (Hole::Peg(end), peg.end - peg.start))),
            );
            known.extend(
                disk.map(|disk| place(disk.start))
                    .map(|at| (at, (Hole::Disk, digits(&text[at..]).1))),
            );
        }
        let (mut holes, mut done, mut at) = (Vec::new(), 0, 0);
        while at < text.len() {
            let own = known
                .iter()
                .position(|&(start, _)| start == at)
                .map(|index| known.remove(index).1);
            match own.or_else(|| self.hole(text, at, at < place(last.quote.start), last.board)) {
                Some((Hole::Quote, _)) if at == 0 => {}
                Some((hole, length)) => {
                    holes.push((text[done..at].into(), hole));
                    (done, at) = (at + length, at + length);
                }
                None => at += digits(&text[at..]).1.max(1),
            }
        }
        holes.push((text[done..].into(), Hole::End));
        // Stacks are known by their disks, so each must have some, and be there only once.
        let is_there = |peg: Peg| {
            holes
                .iter()
                .filter(|(_, hole)| matches!(*hole, Hole::Stack(own, _) if own == peg))
                .count()
                == 1
        };
        if known.is_empty() && (last.board.is_none() || Peg::ALL.into_iter().all(is_there)) {
            self.kept.insert(0, holes);
            self.kept.truncate(MOST_STENCILS);
        }
    }

    /// A hole that is no part of the move, and its length. What may be a stack's label is none.
    fn hole(
        &self,
        text: &[u8],
        at: usize,
        is_aside: bool,
        board: Option<Picture>,
    ) -> Option<(Hole, usize)> {
        let (before, rest) = text.split_at(at);
        let begins_line = before
            .last()
            .map_or(text.ends_with(b"\n"), |&last| last == b'\n');
        let written = before.trim_ascii_end();
        let is_tall = written.ends_with(b"[") && before[written.len()..].contains(&b'\n');
        let on_board = |(stack, after): (Stack, _)| {
            Some((board?.iter().position(|&own| own == stack.disks)?, after))
        };
        let (hole, after) = match (
            stack(rest, is_tall).and_then(on_board),
            number(rest),
            self.peg(rest),
        ) {
            _ if begins_line && unindented(rest).len() < rest.len() => {
                (Hole::Indent, unindented(rest))
            }
            (Some((peg, after)), ..) => (Hole::Stack(Peg::ALL[peg], is_tall), after),
            (_, Some((value, after)), _) if board.is_none() || value > 3 => (Hole::Number, after),
            (.., Some((_, after)))
                if is_aside
                    && board.is_none()
                    && !before.last().is_some_and(u8::is_ascii_alphabetic) =>
            {
                (Hole::Peg(2), after)
            }
            _ => return None,
        };
        Some((hole, rest.len() - after.len()))
    }

    /// What the text has up to the end of its first move. Stencils that fit often come to be tried first.
    #[inline(always)]
    pub fn fit(&mut self, text: &[u8], form: &Form) -> Option<Fit> {
        for index in 0..self.kept.len() {
            if let fit @ Some(_) = self.fit_one(&self.kept[index], text, form) {
                if index > 0 {
                    self.kept.swap(index, index - 1);
                }
                return fit;
            }
        }
        None
    }

    #[inline(always)]
    fn fit_one(&self, holes: &[(Vec<u8>, Hole)], text: &[u8], form: &Form) -> Option<Fit> {
        let (mut rest, mut pegs, mut disk, mut start) = (text, [None; 3], None, 0);
        let mut stacks: Option<[Stack; 3]> = None;
        for (before, hole) in holes {
            rest = after(rest, before)?;
            let runs_on =
                || before.is_empty() && rest.first().is_some_and(u8::is_ascii_alphanumeric);
            match *hole {
                Hole::Peg(end) => {
                    (pegs[end], rest) = self.peg(rest).map(|(peg, rest)| (Some(peg), rest))?
                }
                Hole::Disk => (disk, rest) = number(rest).map(|(disk, rest)| (Some(disk), rest))?,
                Hole::Number => rest = number(rest)?.1,
                Hole::Stack(peg, is_tall) => {
                    (stacks.get_or_insert_default()[peg.index()], rest) = stack(rest, is_tall)?
                }
                Hole::Indent => rest = unindented(rest),
                Hole::Quote => start = text.len() - rest.len(),
                Hole::End if runs_on() => return None,
                Hole::End => {}
            }
        }
        let attempt = match pegs {
            [Some(from), Some(to), _] => Some(form.attempt([from, to], disk)?),
            _ => None,
        };
        let board = match stacks {
            Some(stacks) => {
                Some(picture(stacks).filter(|board| board.iter().all(|&stack| stack > 1))?)
            }
            None => None,
        };
        Some(Fit {
            attempt,
            board,
            quote: start..text.len() - rest.len(),
        })
    }

    #[inline(always)]
    fn peg<'a>(&self, text: &'a [u8]) -> Option<(Peg, &'a [u8])> {
        if let [first, rest @ ..] = text
            && let Some(&Some(peg)) = self.initials.get(usize::from(*first))
        {
            return Some((peg, rest));
        }
        let spelled = |peg: Peg| Some((peg, after(text, self.spellings[peg.index()].as_ref()?)?));
        Peg::ALL.into_iter().find_map(spelled)
    }
}

#[inline(always)]
fn unindented(text: &[u8]) -> &[u8] {
    &text[text
        .iter()
        .take_while(|byte| matches!(byte, b' ' | b'\t'))
        .count()..]
}

#[inline(always)]
fn number(text: &[u8]) -> Option<(u64, &[u8])> {
    let (value, length) = digits(text);
    (length > 0).then_some((value, &text[length..]))
}

/// `3 2 1`, or `3, 2, 1`.
#[inline(always)]
fn stack(text: &[u8], is_tall: bool) -> Option<(Stack, &[u8])> {
    let (mut stack, (mut disk, mut rest)) = (Stack::default(), number(text)?);
    loop {
        stack.put(disk);
        let gap = after(rest, b",").unwrap_or(rest);
        let gap = if is_tall {
            gap.trim_ascii_start()
        } else {
            unindented(gap)
        };
        let Some(next) = number(gap) else {
            return Some((stack, rest));
        };
        (disk, rest) = next;
    }
}

/// For a few bytes, a plain loop beats the library's comparison.
#[inline(always)]
fn after<'a>(text: &'a [u8], start: &[u8]) -> Option<&'a [u8]> {
    let (head, rest) = text.split_at_checked(start.len())?;
    head.iter()
        .zip(start)
        .all(|(one, other)| one == other)
        .then_some(rest)
}
