//! A short cut for long lists: the exact bytes from the end of one move to the end of the next, with holes for
//! their values. Text that fits them would read the same way, and so need not be tokenised.

use std::ops::Range;

use super::boards::{Picture, Stack, picture};
use super::form::Form;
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
    Stack(Peg),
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
    newest: Vec<Vec<(Vec<u8>, Hole)>>,
    /// How the list spells each peg.
    spellings: [Option<Vec<u8>>; 3],
    since_move: Vec<u8>,
}

impl Stencils {
    /// Notes text that has taken the long way. It `is_routine` if nothing has mattered in it or since the move
    /// before it, but for its moves.
    pub fn note(&mut self, text: &[u8], taken: &[Taken], is_routine: bool, form: &Form) {
        let mut done = 0;
        for one in taken {
            for (token, peg) in
                one.found.iter().flat_map(|(found, made)| found.pegs.iter().zip([made.from, made.to]))
            {
                text[token.start..token.end].clone_into(self.spellings[peg.index()].get_or_insert_default());
            }
            self.since_move.extend(&text[std::mem::replace(&mut done, one.quote.end)..done]);
            if is_routine
                && self.since_move.len() <= LONGEST_STENCIL
                && self.fit(&self.since_move, form).is_none()
            {
                self.cut(one);
            }
            self.since_move.clear();
        }
        if self.since_move.len() <= LONGEST_STENCIL {
            self.since_move.extend(&text[done..]);
        }
    }

    fn cut(&mut self, last: &Taken) {
        let text = &self.since_move[..];
        let place = |in_line: usize| text.len() + in_line - last.quote.end;
        let mut known = vec![((place(last.quote.start), 0), Hole::Quote)];
        if let Some((found, _)) = &last.found {
            let [from, to] = found.pegs.map(|peg| (place(peg.start), peg.end - peg.start));
            // The `nd` of `2nd` is no part of the hole.
            let disk = found.disk.map(|disk| (place(disk.start), digits(&text[place(disk.start)..]).1));
            known.extend([from, to].into_iter().chain(disk).zip([Hole::Peg(0), Hole::Peg(1), Hole::Disk]));
        }
        let (mut holes, mut done, mut at) = (Vec::new(), 0, 0);
        while at < text.len() {
            let here = known.iter().position(|&((start, _), _)| start == at).map(|index| known.remove(index));
            let is_aside = at < place(last.quote.start);
            match here
                .map(|((_, length), hole)| (hole, length))
                .or_else(|| self.hole(text, at, is_aside, last.board))
            {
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
        let is_there = |peg: Peg| holes.iter().filter(|(_, hole)| *hole == Hole::Stack(peg)).count() == 1;
        if known.is_empty() && (last.board.is_none() || Peg::ALL.into_iter().all(is_there)) {
            self.newest.insert(0, holes);
            self.newest.truncate(MOST_STENCILS);
        }
    }

    /// A hole that is no part of the move, and its length. What may be a stack's label is none.
    fn hole(&self, text: &[u8], at: usize, is_aside: bool, board: Option<Picture>) -> Option<(Hole, usize)> {
        let (rest, before) = (&text[at..], text[..at].last().unwrap_or(&b'\n'));
        let holder = |stack: Stack| {
            Peg::ALL.into_iter().find(|peg| board.is_some_and(|board| board[peg.index()] == stack.disks))
        };
        let (hole, after) = match (stack(rest), self.peg(rest)) {
            _ if *before == b'\n' && unindented(rest).len() < rest.len() => (Hole::Indent, unindented(rest)),
            (Some((stack, after)), _) if holder(stack).is_some() => (Hole::Stack(holder(stack)?), after),
            (Some(_), _) => {
                (Hole::Number, number(rest).filter(|&(value, _)| board.is_none() || value > Some(3))?.1)
            }
            (_, Some((_, after))) if is_aside && board.is_none() && !before.is_ascii_alphabetic() => {
                (Hole::Peg(2), after)
            }
            _ => return None,
        };
        Some((hole, rest.len() - after.len()))
    }

    /// What the text has up to the end of its first move.
    #[inline(always)]
    pub fn fit(&self, text: &[u8], form: &Form) -> Option<Fit> {
        // `find_map` would not be inlined.
        for holes in &self.newest {
            if let fit @ Some(_) = self.fit_one(holes, text, form) {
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
            let runs_on = || before.is_empty() && rest.first().is_some_and(u8::is_ascii_alphanumeric);
            match *hole {
                Hole::Peg(end) => (pegs[end], rest) = self.peg(rest)?,
                Hole::Disk => (disk, rest) = number(rest)?,
                Hole::Number => rest = number(rest)?.1,
                Hole::Stack(peg) => (stacks.get_or_insert_default()[peg.index()], rest) = stack(rest)?,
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
            Some(stacks) => Some(picture(stacks).filter(|board| board.iter().all(|&stack| stack > 1))?),
            None => None,
        };
        Some(Fit { attempt, board, quote: start..text.len() - rest.len() })
    }

    #[inline(always)]
    fn peg<'a>(&self, text: &'a [u8]) -> Option<(Option<Peg>, &'a [u8])> {
        Peg::ALL
            .into_iter()
            .find_map(|peg| Some((Some(peg), after(text, self.spellings[peg.index()].as_ref()?)?)))
    }
}

#[inline(always)]
fn unindented(text: &[u8]) -> &[u8] {
    &text[text.iter().take_while(|byte| matches!(byte, b' ' | b'\t')).count()..]
}

#[inline(always)]
fn number(text: &[u8]) -> Option<(Option<u64>, &[u8])> {
    let (value, length) = digits(text);
    (length > 0).then_some((Some(value), &text[length..]))
}

/// `3 2 1`, or `3, 2, 1` with a line end after any comma.
#[inline(always)]
fn stack(text: &[u8]) -> Option<(Stack, &[u8])> {
    let (mut stack, (mut disk, mut rest)) = (Stack::default(), number(text)?);
    loop {
        stack.put(disk?);
        let gap = after(rest, b",").map_or_else(|| unindented(rest), <[u8]>::trim_ascii_start);
        let Some(next) = number(gap) else { return Some((stack, rest)) };
        (disk, rest) = next;
    }
}

/// For a few bytes, a plain loop beats the library's comparison.
#[inline(always)]
fn after<'a>(text: &'a [u8], start: &[u8]) -> Option<&'a [u8]> {
    let (head, rest) = text.split_at_checked(start.len())?;
    head.iter().zip(start).all(|(one, other)| one == other).then_some(rest)
}
