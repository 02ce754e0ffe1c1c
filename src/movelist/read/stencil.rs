//! A short cut for long lists: the exact bytes of a move that has been read, with holes for its values.
//! Text that fits it would read the same way, and so need not be tokenised. All else takes the long way.

use std::ops::Range;

use super::line::Line;
use super::reader::Last;
use super::token::digits;
use crate::puzzle::Peg;

enum Hole {
    /// 0 is the source, and 1 the target.
    Peg(usize),
    Disk,
    Number,
    End,
}

/// The pegs and the disk of a move, and its bytes.
type Fit = ([Peg; 2], Option<u64>, Range<usize>);

#[derive(Default)]
pub struct Stencils {
    /// Of the last few moves that took the long way: each hole, with the bytes before it.
    newest: Vec<Vec<(Vec<u8>, Hole)>>,
    /// How the list spells each peg.
    spellings: [Option<Vec<u8>>; 3],
}

impl Stencils {
    pub fn cut(&mut self, line: Line<'_>, Last { bytes, found, attempt }: Last) {
        let (text, mut holes) = (line.text.as_bytes(), Vec::new());
        let mut next = bytes.start + indent(&text[bytes.clone()]);
        for (peg, token) in [attempt.from, attempt.to].into_iter().zip(found.pegs) {
            self.spellings[peg.index()] = Some(text[token.start..token.end].into());
        }
        for token in line.tokens.iter().filter(|token| bytes.contains(&token.start)) {
            let hole = match found.pegs.iter().position(|peg| peg == token) {
                Some(end) => Hole::Peg(end),
                None if found.disk == Some(*token) => Hole::Disk,
                None if token.kind.number().is_some() => Hole::Number,
                None => continue,
            };
            holes.push((text[std::mem::replace(&mut next, token.end)..token.start].into(), hole));
        }
        holes.push((text[next..bytes.end].into(), Hole::End));
        self.newest.insert(0, holes);
        self.newest.truncate(4);
    }

    /// The move that the text begins with.
    #[inline(always)]
    pub fn fit(&self, text: &[u8]) -> Option<Fit> {
        let start = &text[indent(text)..];
        self.newest.iter().find_map(|holes| {
            let (mut rest, mut pegs, mut disk) = (start, [None; 2], None);
            for (before, hole) in holes {
                rest = after(rest, before)?;
                let spelled =
                    |peg: Peg| Some((Some(peg), after(rest, self.spellings[peg.index()].as_ref()?)?));
                let runs_on = || before.is_empty() && rest.first().is_none_or(u8::is_ascii_alphanumeric);
                match *hole {
                    Hole::Peg(end) => (pegs[end], rest) = Peg::ALL.into_iter().find_map(spelled)?,
                    Hole::Disk => (disk, rest) = number(rest)?,
                    Hole::Number => rest = number(rest)?.1,
                    Hole::End if runs_on() => return None,
                    Hole::End => {}
                }
            }
            // In a long line, it has what parts it from the move before.
            let end = text.len() - rest.len();
            let is_gap = |byte: &&u8| byte.is_ascii_punctuation() || byte.is_ascii_whitespace();
            let start =
                if text[end - 1] == b'\n' { 0 } else { text[..end].iter().take_while(is_gap).count() };
            Some(([pegs[0]?, pegs[1]?], disk, start..end))
        })
    }
}

/// Moves may be indented to any depth.
#[inline(always)]
fn indent(text: &[u8]) -> usize {
    text.iter().take_while(|&&byte| byte == b' ').count()
}

#[inline(always)]
fn number(text: &[u8]) -> Option<(Option<u64>, &[u8])> {
    let (value, length) = digits(text);
    (length > 0).then_some((Some(value), &text[length..]))
}

/// For a few bytes, a plain loop beats the library's comparison.
#[inline(always)]
fn after<'a>(text: &'a [u8], start: &[u8]) -> Option<&'a [u8]> {
    let (head, rest) = text.split_at_checked(start.len())?;
    head.iter().zip(start).all(|(one, other)| one == other).then_some(rest)
}
