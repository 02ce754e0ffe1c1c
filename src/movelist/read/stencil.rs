//! A short cut for long lists: the exact bytes of a line that has been read, with holes for its values.
//! Text that fits it would read the same way, and so need not be tokenised. All else takes the long way.

use std::ops::Range;

use super::pattern::Match;
use super::token::{Kind, Token};
use crate::puzzle::Peg;

/// How many stencils of each sort are tried.
const KEPT: usize = 4;

enum Hole {
    From,
    To,
    Disk,
    Peg,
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
    /// Of the newest lines of running commentary.
    asides: Vec<Stencil>,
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
    #[inline(always)]
    pub fn fit(&self, text: &[u8], is_part: bool) -> Option<Fit> {
        for stencil in &self.newest {
            if let Some(Filled { disk, from: Some(from), to: Some(to), length }) =
                stencil.fill(text, &self.spellings)
                && (length < text.len()) == is_part
            {
                return Some(Fit { disk, from, to, length });
            }
        }
        None
    }

    /// A trace may be indented to any depth.
    pub fn is_aside(&self, line: &[u8]) -> bool {
        let line = line.trim_ascii_start();
        let fills = |stencil: &Stencil| stencil.fill(line, &self.spellings);
        self.asides.iter().filter_map(fills).any(|filled| filled.length == line.len())
    }

    /// Of these `bytes` of a text, in which `found` matched.
    pub fn cut(&mut self, text: &str, bytes: Range<usize>, tokens: &[Token], found: &Match) {
        let hole = |token: &Token| match token.kind {
            _ if token.start == found.from.start => Some(Hole::From),
            _ if token.start == found.to.start => Some(Hole::To),
            _ if found.disk.is_some_and(|disk| disk.start == token.start) => Some(Hole::Disk),
            kind => kind.number().map(|_| Hole::Number),
        };
        self.newest.insert(0, Stencil::new(text.as_bytes(), bytes, &tokens[found.tokens.clone()], hole));
        self.newest.truncate(KEPT);
    }

    pub fn cut_aside(&mut self, line: &[u8], tokens: &[Token]) {
        let hole = |token: &Token| match token.kind {
            Kind::Number(_) => Some(Hole::Number),
            _ => self.spellings.iter().any(|name| name == &line[token.bytes()]).then_some(Hole::Peg),
        };
        let indent = line.len() - line.trim_ascii_start().len();
        self.asides.insert(0, Stencil::new(line, indent..line.len(), tokens, hole));
        self.asides.truncate(KEPT);
    }
}

#[derive(Default)]
struct Filled {
    disk: Option<u64>,
    from: Option<Peg>,
    to: Option<Peg>,
    length: usize,
}

impl Stencil {
    fn new(
        text: &[u8],
        bytes: Range<usize>,
        tokens: &[Token],
        hole: impl Fn(&Token) -> Option<Hole>,
    ) -> Stencil {
        let (mut holes, mut next) = (Vec::new(), bytes.start);
        for (token, hole) in tokens.iter().filter_map(|token| Some((token.bytes(), hole(token)?))) {
            holes.push((text[next..token.start].into(), hole));
            next = token.end;
        }
        Stencil { holes, tail: text[next..bytes.end].into() }
    }

    #[inline(always)]
    fn fill(&self, text: &[u8], spellings: &[Vec<u8>; 3]) -> Option<Filled> {
        let (mut rest, mut filled) = (text, Filled::default());
        for (before, hole) in &self.holes {
            rest = after(rest, before)?;
            match hole {
                Hole::From => (filled.from, rest) = peg(rest, spellings)?,
                Hole::To => (filled.to, rest) = peg(rest, spellings)?,
                Hole::Disk => (filled.disk, rest) = number(rest)?,
                Hole::Peg => rest = peg(rest, spellings)?.1,
                Hole::Number => rest = number(rest)?.1,
            }
        }
        let rest = after(rest, &self.tail)?;
        let runs_on = self.tail.is_empty() && rest.first().is_some_and(u8::is_ascii_alphanumeric);
        (!runs_on).then_some(Filled { length: text.len() - rest.len(), ..filled })
    }
}

#[inline(always)]
fn peg<'a>(text: &'a [u8], spellings: &[Vec<u8>; 3]) -> Option<(Option<Peg>, &'a [u8])> {
    // Pegs come in no order that a processor can predict, so short names are told without a branch.
    if let ([&[a], &[b], &[c]], [first, rest @ ..]) = (spellings.each_ref().map(Vec::as_slice), text) {
        let place = usize::from(*first == b) | usize::from(*first == c) << 1;
        return ([a, b, c].get(place)? == first).then(|| (Some(Peg::ALL[place]), rest));
    }
    let spelled = |peg: Peg| {
        let name = Some(&spellings[peg.index()]).filter(|name| !name.is_empty())?;
        Some((Some(peg), after(text, name)?))
    };
    Peg::ALL.into_iter().find_map(spelled)
}

#[inline(always)]
fn number(text: &[u8]) -> Option<(Option<u64>, &[u8])> {
    let length = text.iter().take(18).take_while(|byte| byte.is_ascii_digit()).count();
    let value = text[..length].iter().fold(0, |value, digit| value * 10 + u64::from(digit - b'0'));
    (length > 0).then_some((Some(value), &text[length..]))
}

/// For a few bytes, a plain loop beats the library's comparison.
#[inline(always)]
fn after<'a>(text: &'a [u8], start: &[u8]) -> Option<&'a [u8]> {
    let (head, rest) = text.split_at_checked(start.len())?;
    head.iter().zip(start).all(|(one, other)| one == other).then_some(rest)
}
