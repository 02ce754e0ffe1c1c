//! Printed boards: three stacks in a row, as in `[3, 2] [] [1]`, `{'A': [3, 2],
//! ...}` or `Rod A: 3 2`.

use itertools::Itertools;

use super::lexicon::TokenKind::{self, *};
use super::line::Line;
use super::naming::PegNames;
use super::options::Options;
use super::remark::prompt_length;
use crate::puzzle::Peg;

/// The disks on each peg, as one bit for each disk. Their order is not kept: a
/// wrong order shows up as an illegal move.
pub type PrintedBoard = [u128; 3];

#[derive(Clone, Copy, Default)]
struct Stack {
    label: Option<TokenKind>,
    /// One bit for each number. `listed` counts them, except 0, which some
    /// programs print for an empty place.
    disks: u128,
    listed: u64,
}

impl Stack {
    fn put(&mut self, disk: u64) {
        self.disks |= 1 << disk.min(127);
        self.listed += u64::from(disk > 0);
    }
}

/// The board that three stacks make, if together they have each disk exactly
/// once.
fn picture([a, b, c]: [Stack; 3]) -> Option<PrintedBoard> {
    let listed = a.listed + b.listed + c.listed;
    let is_board =
        (1..=100).contains(&listed) && (a.disks | b.disks | c.disks) >> 1 == (1 << listed) - 1;
    is_board.then_some([a.disks, b.disks, c.disks])
}

/// Finds boards in lines as they come. It keeps state, since one board may be
/// spread over several lines.
#[derive(Default)]
pub struct BoardParser {
    /// The latest stacks, which do not make a board yet.
    stacks: Vec<Stack>,
    /// The stack whose `[` has been seen, but not its `]`.
    open: Option<Stack>,
    label: Option<TokenKind>,
}

impl BoardParser {
    /// The boards that this line completes.
    pub fn feed(&mut self, line: Line<'_>, options: &Options) -> Vec<PrintedBoard> {
        let mut found: Vec<PrintedBoard> = Vec::new();
        if let Some(stack) = bare_stack(line) {
            return self.add(stack, options).into_iter().collect();
        }
        for kind in line.kinds() {
            match (kind, &mut self.open) {
                (Mark('['), _) => {
                    self.open = Some(Stack {
                        label: self.label.take(),
                        ..Stack::default()
                    })
                }
                (Mark(']'), &mut Some(stack)) => found.extend(self.add(stack, options)),
                (Number(disk), Some(stack)) => stack.put(disk),
                (Mark(_), _) => {}
                _ => {
                    self.open = None;
                    self.label = if kind.is_value() {
                        Some(kind)
                    } else {
                        self.label
                    };
                }
            }
        }
        found
    }

    /// Adds a stack, and returns the board if it completes one. The stacks'
    /// labels may put them in another order than A, B, C.
    fn add(&mut self, stack: Stack, options: &Options) -> Option<PrintedBoard> {
        self.open = None;
        self.stacks.push(stack);
        let [a, b, c]: [Stack; 3] = self.stacks[..].try_into().ok()?;
        let in_order = picture([a, b, c]);
        self.stacks.drain(..if in_order.is_some() { 3 } else { 1 });
        let in_order = in_order?;
        let labels = match [a.label, b.label, c.label] {
            [Some(a), Some(b), Some(c)] if [a, b, c] != ['a', 'b', 'c'].map(Letter) => [a, b, c],
            _ => return Some(in_order),
        };
        let naming = PegNames::choose(&labels, options).0;
        let on = |peg: Peg| {
            labels
                .iter()
                .position(|&label| naming.peg(label) == Some(peg))
        };
        Peg::ALL
            .into_iter()
            .filter_map(on)
            .map(|place| in_order[place])
            .collect_array()
            .or(Some(in_order))
    }
}

/// The line without any printed board in it. Some programs print the board
/// after the move, on the same line.
pub fn without_board<'a>(line: Line<'a>, options: &Options) -> Line<'a> {
    let is_move = |kind: TokenKind| {
        matches!(
            kind,
            Arrow | BackArrow | Onto | OntoAfter | MoveWord | DiskWord
        )
    };
    let openings = || line.kinds().positions(|kind| kind == Mark('['));
    let is_labelled = |place: usize| {
        let label = line
            .part(place.saturating_sub(3)..place)
            .kinds()
            .rfind(|kind| !matches!(kind, Mark(':' | '=') | Word | Number(..=3)));
        label.is_some_and(|label| {
            matches!(label, Letter(_) | PegWord | TowerWord) || label.is_name()
        })
    };
    let is_stack = |place: usize| match line.tokens.get(place + 1).map(|next| next.kind) {
        Some(Number(_)) => is_labelled(place),
        next => next == Some(Mark(']')),
    };
    if bare_stack(line).is_some() || (!line.kinds().any(is_move) && openings().any(is_stack)) {
        return line.part(0..0);
    }
    let Some(start) = openings().nth_back(2) else {
        return line;
    };
    let before = line.part(0..start);
    let drawn = line.part(start..line.len());
    let are_labelled = openings().next_back().is_some_and(is_labelled);
    match before.kinds().rev().next_array() {
        _ if drawn.kinds().any(is_move)
            || BoardParser::default().feed(drawn, options).is_empty() =>
        {
            line
        }
        // The board's first label goes too, as the `A=` of `A -> C: A=[3, 2] B=[] C=[1]`.
        Some([Mark(':' | '='), label]) if label.is_value() && are_labelled => {
            line.part(0..start - 2)
        }
        _ => before,
    }
}

/// Reads a stack that has no brackets: `Rod A: 3 2`, `Peg 1: 3 2`, or `B: -`.
fn bare_stack(line: Line<'_>) -> Option<Stack> {
    let line = line.part(prompt_length(line)..line.len());
    let colon = line
        .kinds()
        .take(4)
        .position(|kind| matches!(kind, Mark(':' | '|')))?;
    let label = line.tokens[colon.checked_sub(1)?].kind;
    let is_after_noun = colon == 2 && matches!(line.tokens[0].kind, PegWord | TowerWord);
    let is_peg = is_after_noun || label.is_name() || matches!(label, Letter('a'..='c'));
    let mut stack = is_peg.then_some(Stack {
        label: Some(label),
        ..Stack::default()
    })?;
    let rest = line.part(colon + 1..line.len());
    for disk in rest.kinds().filter_map(TokenKind::number) {
        stack.put(disk);
    }
    rest.kinds()
        .all(|kind| matches!(kind, Number(_) | Mark(',' | '-')))
        .then_some(stack)
}
