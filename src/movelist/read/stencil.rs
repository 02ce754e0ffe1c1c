//! A short cut for long lists: the exact bytes of a move that has been read, with holes for its values.
//! Text that fits it would read the same way, and so need not be tokenised. All else takes the long way.

use std::ops::Range;

use super::pattern::Match;
use super::token::{Kind, Token};
use crate::puzzle::Peg;

enum Hole {
    From,
    To,
    Disk,
    Number,
}

struct Stencil {
    /// Each hole with the text before it, and the text after the last.
    holes: Vec<(Box<[u8]>, Hole)>,
    tail: Box<[u8]>,
}

#[derive(Default)]
pub struct Stencils {
    /// Of the newest moves: whole lines, or in a long line each move with what parts it from the one before.
    newest: Vec<Stencil>,
    /// How the list spells each peg.
    spellings: [Vec<u8>; 3],
}

pub struct Fit {
    pub disk: Option<u64>,
    pub from: Peg,
    pub to: Peg,
    pub length: usize,
}

impl Stencils {
    pub fn spell(&mut self, peg: Peg, spelling: &str) {
        spelling.as_bytes().clone_into(&mut self.spellings[peg.index()]);
    }

    /// The move that the text begins with. Unless `is_part`, it must be all of the text.
    #[inline]
    pub fn fit(&self, text: &[u8], is_part: bool) -> Option<Fit> {
        let fit = |stencil: &Stencil| {
            stencil.fit(text, &self.spellings).filter(|fit| (fit.length < text.len()) == is_part)
        };
        self.newest.iter().find_map(fit)
    }

    /// Of these `bytes` of a text, in which `found` matched.
    pub fn cut(&mut self, text: &str, bytes: Range<usize>, tokens: &[Token], found: &Match) {
        let (mut holes, mut next) = (Vec::new(), bytes.start);
        for token in &tokens[found.tokens.clone()] {
            let hole = match token.kind {
                _ if token.start == found.from.start => Hole::From,
                _ if token.start == found.to.start => Hole::To,
                _ if found.disk.is_some_and(|disk| disk.start == token.start) => Hole::Disk,
                Kind::Number(_) => Hole::Number,
                _ => continue,
            };
            holes.push((text.as_bytes()[next..token.start as usize].into(), hole));
            next = token.end as usize;
        }
        self.newest.insert(0, Stencil { holes, tail: text.as_bytes()[next..bytes.end].into() });
        self.newest.truncate(4);
    }
}

impl Stencil {
    #[inline]
    fn fit(&self, text: &[u8], spellings: &[Vec<u8>; 3]) -> Option<Fit> {
        let (mut rest, mut disk, mut pegs) = (text, None, [None; 2]);
        for (before, hole) in &self.holes {
            rest = after(rest, before)?;
            if let Hole::From | Hole::To = hole {
                let spelled = |peg: Peg| {
                    Some((peg, after(rest, Some(&spellings[peg.index()]).filter(|name| !name.is_empty())?)?))
                };
                let (peg, beyond) = Peg::ALL.into_iter().find_map(spelled)?;
                (pegs[usize::from(matches!(hole, Hole::To))], rest) = (Some(peg), beyond);
            } else {
                let (digits, beyond) =
                    rest.split_at(rest.iter().take(18).take_while(|byte| byte.is_ascii_digit()).count());
                let number = digits
                    .first()
                    .map(|_| digits.iter().fold(0, |number, digit| number * 10 + u64::from(digit - b'0')))?;
                (disk, rest) = (if matches!(hole, Hole::Disk) { Some(number) } else { disk }, beyond);
            }
        }
        let rest = after(rest, &self.tail)?;
        let runs_on = self.tail.is_empty() && rest.first().is_some_and(u8::is_ascii_alphanumeric);
        Some(Fit { disk, from: pegs[0]?, to: pegs[1]?, length: text.len() - rest.len() }).filter(|_| !runs_on)
    }
}

/// For a few bytes, a plain loop beats the library's comparison.
#[inline]
fn after<'a>(text: &'a [u8], start: &[u8]) -> Option<&'a [u8]> {
    let (head, rest) = text.split_at_checked(start.len())?;
    head.iter().zip(start).all(|(one, other)| one == other).then_some(rest)
}
