//! Printed boards: three stacks in a row, as in `[3, 2] [] [1]`, `{'A': [3, 2], ...}` or `Rod A: 3 2`.

use super::lexicon::Cue;
use super::naming::Naming;
use super::options::Options;
use super::token::{Kind, Token};
use crate::puzzle::{DiskCount, Peg};

#[derive(Clone, Copy, Default)]
struct Stack {
    label: Option<Kind>,
    /// A bit for each disk, and how many were listed.
    disks: u128,
    listed: u32,
}

/// The disks on each peg, as bits. Their order is not kept: a wrong one shows as an illegal move.
pub type Picture = [u128; 3];

impl Stack {
    /// A 0 is an empty place.
    fn with(self, disk: u64) -> Stack {
        match disk {
            0 => self,
            _ => Stack {
                disks: self.disks | 1 << (disk - 1).min(127),
                listed: self.listed.saturating_add(1),
                ..self
            },
        }
    }
}

pub fn size(picture: Picture) -> DiskCount {
    DiskCount::clamped(picture.iter().map(|disks| disks.count_ones()).sum::<u32>() as u8)
}

/// Takes tokens as they come, since a board may be spread over lines.
#[derive(Default)]
pub struct Boards {
    /// The newest stacks, which are not a board yet.
    stacks: Vec<Stack>,
    open: Option<Stack>,
    label: Option<Kind>,
}

/// The part of a line that is not a picture of the board. A move may have the board printed after it.
pub fn undrawn<'a>(tokens: &'a [Token], options: &Options) -> &'a [Token] {
    let is_opening = |token: &Token| token.kind == Kind::Mark('[');
    let openings = || (0..tokens.len()).filter(|&place| is_opening(&tokens[place]));
    let is_labelled = |place: usize| {
        let label = tokens[..place]
            .iter()
            .rfind(|token| !matches!(token.kind, Kind::Mark(':' | '=') | Kind::Word(Cue::Unknown, _)));
        label.is_some_and(|label| {
            matches!(label.kind, Kind::Letter(_) | Kind::Name(_) | Kind::Word(Cue::Peg | Cue::Tower, _))
        })
    };
    let is_stack = |place: usize| {
        tokens.get(place + 1).is_some_and(|next| {
            next.kind == Kind::Mark(']') || (next.kind.number().is_some() && is_labelled(place))
        })
    };
    let is_move = |token: &Token| {
        matches!(
            token.kind,
            Kind::Arrow | Kind::BackArrow | Kind::Word(Cue::To | Cue::ToAfter | Cue::Move | Cue::Disk, _)
        )
    };
    if bare_stack(tokens).is_some() || (openings().any(is_stack) && !tokens.iter().any(is_move)) {
        return &[];
    }
    let Some(start) = openings().rev().nth(2).filter(|&start| !tokens[start..].iter().any(is_move)) else {
        return tokens;
    };
    let mut is_board = false;
    Boards::default().feed(&tokens[start..], options, |_| is_board = true);
    let has_label = start > 1
        && tokens[start - 2].kind.is_value()
        && matches!(tokens[start - 1].kind, Kind::Mark(':' | '='))
        && is_labelled(openings().next_back().unwrap_or(0));
    if is_board { &tokens[..start - 2 * usize::from(has_label)] } else { tokens }
}

/// `Rod A: 3 2`, `Peg 1: 3 2`, or `B: -`.
fn bare_stack(tokens: &[Token]) -> Option<Stack> {
    let colon = tokens.iter().take(4).position(|token| matches!(token.kind, Kind::Mark(':' | '|')))?;
    let (label, rest) = (tokens[colon.checked_sub(1)?].kind, &tokens[colon + 1..]);
    let is_peg = matches!(label, Kind::Letter('a'..='c') | Kind::Name(_))
        || (colon == 2 && matches!(tokens[0].kind.cue(), Some(Cue::Peg | Cue::Tower)));
    let is_stack =
        is_peg && rest.iter().all(|token| matches!(token.kind, Kind::Number(_) | Kind::Mark(',' | '-')));
    is_stack.then(|| {
        rest.iter()
            .filter_map(|token| token.kind.number())
            .fold(Stack { label: Some(label), ..Stack::default() }, Stack::with)
    })
}

impl Boards {
    pub fn forget(&mut self) {
        *self = Boards::default();
    }

    /// Each board that these tokens complete goes to `found`.
    pub fn feed(&mut self, tokens: &[Token], options: &Options, mut found: impl FnMut(Picture)) {
        if let Some(stack) = bare_stack(tokens) {
            return self.add(stack, options).into_iter().for_each(found);
        }
        for token in tokens {
            match (token.kind, &mut self.open) {
                (Kind::Mark('['), _) => {
                    self.open = Some(Stack { label: self.label.take(), ..Stack::default() })
                }
                (Kind::Mark(']'), _) => self
                    .open
                    .take()
                    .and_then(|stack| self.add(stack, options))
                    .into_iter()
                    .for_each(&mut found),
                (Kind::Number(disk), Some(stack)) => *stack = stack.with(disk),
                (Kind::Mark(_), _) => {}
                (kind, _) => {
                    (self.open, self.label) = (None, Some(kind).filter(|kind| kind.is_value()).or(self.label))
                }
            }
        }
    }

    fn add(&mut self, stack: Stack, options: &Options) -> Option<Picture> {
        self.stacks.drain(..self.stacks.len().saturating_sub(2));
        self.stacks.push(stack);
        let board = board(self.stacks.as_slice().try_into().ok()?, options)?;
        self.stacks.clear();
        Some(board)
    }
}

/// Three stacks are a board if they have each disk once.
fn board(stacks: &[Stack; 3], options: &Options) -> Option<Picture> {
    let (all, listed) = stacks
        .iter()
        .fold((0, 0u32), |(all, listed), stack| (all | stack.disks, listed.saturating_add(stack.listed)));
    if !(1..=100).contains(&listed) || all != (1 << listed) - 1 {
        return None;
    }
    let in_order = stacks.map(|stack| stack.disks);
    let [Some(a), Some(b), Some(c)] = stacks.map(|stack| stack.label) else { return Some(in_order) };
    if [a, b, c] == ['a', 'b', 'c'].map(Kind::Letter) {
        return Some(in_order);
    }
    let naming = Naming::choose(&[a, b, c], options);
    let on = |peg: Peg| {
        [a, b, c].iter().position(|&label| naming.peg(label) == Some(peg)).map(|place| in_order[place])
    };
    Some(if let [Some(a), Some(b), Some(c)] = Peg::ALL.map(on) { [a, b, c] } else { in_order })
}
