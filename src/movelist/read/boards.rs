//! Printed boards: three stacks in a row, as in `[3, 2] [] [1]`, `{'A': [3, 2], ...}` or `Rod A: 3 2`.

use super::lexicon::Cue;
use super::naming::Naming;
use super::options::Options;
use super::token::{Kind, Token};
use crate::puzzle::{Board, Peg};

#[derive(Default)]
struct Stack {
    label: Option<Kind>,
    disks: Vec<u64>,
}

/// Takes tokens as they come, since a board may be spread over lines.
#[derive(Default)]
pub struct Boards {
    /// The newest stacks, which are not a board yet.
    stacks: Vec<Stack>,
    open: Option<Stack>,
    label: Option<Kind>,
}

/// Whether a line holds part of a board, and so cannot be a move, whole or broken.
pub fn is_drawn_in(tokens: &[Token]) -> bool {
    let is_list = |four: &[Token]| {
        matches!([four[0].kind, four[1].kind], [Kind::Letter(_) | Kind::Name(_), Kind::Mark(':' | '=')])
            && matches!(four[2].kind, Kind::Mark('['))
    };
    let is_drawn = |token: &Token| {
        matches!(
            token.kind,
            Kind::Number(_)
                | Kind::Mark(_)
                | Kind::Letter(_)
                | Kind::Name(_)
                | Kind::Word(Cue::Unknown | Cue::Tower, _)
        )
    };
    let has_empty =
        tokens.windows(2).any(|two| [two[0].kind, two[1].kind] == [Kind::Mark('['), Kind::Mark(']')]);
    (has_empty || tokens.windows(4).any(is_list) || bare_stack(tokens).is_some())
        && tokens.iter().all(is_drawn)
}

/// `Rod A: 3 2`, or `B: -`.
fn bare_stack(tokens: &[Token]) -> Option<Stack> {
    let colon = tokens.iter().take(4).position(|token| matches!(token.kind, Kind::Mark(':' | '|')))?;
    let (label, rest) = (tokens[colon.checked_sub(1)?].kind, &tokens[colon + 1..]);
    let is_stack = matches!(label, Kind::Letter('a'..='c') | Kind::Name(_))
        && rest.iter().all(|token| matches!(token.kind, Kind::Number(_) | Kind::Mark(',' | '-')));
    is_stack.then(|| Stack {
        label: Some(label),
        disks: rest.iter().filter_map(|token| token.kind.number()).collect(),
    })
}

impl Boards {
    pub fn forget(&mut self) {
        *self = Boards::default();
    }

    /// Each board that these tokens complete goes to `found`.
    pub fn feed(&mut self, tokens: &[Token], options: &Options, mut found: impl FnMut(Board)) {
        if let Some(stack) = bare_stack(tokens) {
            return self.add(stack, options).into_iter().for_each(found);
        }
        for token in tokens {
            match (token.kind, &mut self.open) {
                (Kind::Mark('['), _) => {
                    self.open = Some(Stack { label: self.label.take(), disks: Vec::new() })
                }
                (Kind::Mark(']'), _) => self
                    .open
                    .take()
                    .and_then(|stack| self.add(stack, options))
                    .into_iter()
                    .for_each(&mut found),
                (Kind::Number(disk), Some(stack)) if stack.disks.len() <= 100 => stack.disks.push(disk),
                (Kind::Mark(_), _) => {}
                (kind, _) => {
                    (self.open, self.label) = (None, Some(kind).filter(|kind| kind.is_value()).or(self.label))
                }
            }
        }
    }

    fn add(&mut self, stack: Stack, options: &Options) -> Option<Board> {
        self.stacks.drain(..self.stacks.len().saturating_sub(2));
        self.stacks.push(stack);
        let board = board(self.stacks.as_slice().try_into().ok()?, options)?;
        self.stacks.clear();
        Some(board)
    }
}

/// Three stacks are a board if they have each disk once. A 0 is an empty place.
fn board(stacks: &[Stack; 3], options: &Options) -> Option<Board> {
    let labels: Vec<Kind> = stacks.iter().filter_map(|stack| stack.label).collect();
    let naming = (labels.len() == 3).then(|| Naming::choose(&labels, options));
    let named: Vec<Peg> = labels.iter().filter_map(|&label| naming.as_ref()?.peg(label)).collect();
    let pegs = if Peg::ALL.iter().all(|peg| named.contains(peg)) { &named[..] } else { &Peg::ALL };
    let disks = || {
        stacks.iter().zip(pegs).flat_map(|(stack, &peg)| {
            stack.disks.iter().filter(|&&disk| disk > 0).map(move |&disk| (disk, peg))
        })
    };
    let mut places: Vec<Option<Peg>> = vec![None; disks().count()];
    for (disk, peg) in disks() {
        *places.get_mut(usize::try_from(disk - 1).ok()?)? = Some(peg);
    }
    Board::from_pegs(&places.into_iter().collect::<Option<Vec<Peg>>>()?)
}
