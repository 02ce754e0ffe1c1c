//! What a run says about itself: its number of disks, and its number of moves.

use std::mem::discriminant;

use crate::movelist::read::{MOST_CHECKED, Remark};
use crate::puzzle::DiskCount;

/// No more remarks than this are kept from one stretch of text.
const MOST_REMARKS: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim<T> {
    pub value: T,
    pub line: u64,
}

/// A stated number of moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Count {
    pub moves: u64,
    /// It is in exponent form.
    pub is_rounded: bool,
}

#[derive(Clone, Default)]
pub struct Claims {
    before: Vec<Claim<Remark>>,
    /// Since the last move.
    after: Vec<Claim<Remark>>,
    /// Remarks that stood between two moves. Their kinds are a running commentary.
    among: Vec<Remark>,
    /// The first board printed, and any since the last move.
    pub board: Option<Claim<DiskCount>>,
    pub next_board: Option<Claim<DiskCount>>,
}

fn is_same_kind(one: Remark, other: Remark) -> bool {
    discriminant(&one) == discriminant(&other)
}

fn disks_in(claim: &Claim<Remark>) -> Option<u64> {
    if let Remark::Disks(disks) | Remark::Answer(disks) = claim.value {
        Some(disks)
    } else {
        None
    }
}

impl Claims {
    pub fn hear(&mut self, remark: Remark, line: u64, has_moved: bool) {
        let heard = if has_moved {
            &mut self.after
        } else {
            &mut self.before
        };
        let value = match (heard.last().map(|last| last.value), remark) {
            (_, Remark::Board(value)) if has_moved => {
                return self.next_board = Some(Claim { value, line });
            }
            (_, Remark::Board(value)) => {
                return self.board = self.board.or(Some(Claim { value, line }));
            }
            (Some(Remark::Question), Remark::Lone(answer)) => Remark::Answer(answer),
            _ => remark,
        };
        heard.extend((heard.len() < MOST_REMARKS).then_some(Claim { value, line }));
    }

    /// Something has been said since the last move, and not just a line left blank.
    pub fn has_spoken(&self) -> bool {
        !self.after.is_empty() || self.next_board.is_some()
    }

    /// The run began with a number of disks, and now another is announced.
    pub fn has_new_heading(&self) -> bool {
        let (first, new) = (
            self.before.iter().rev().find_map(disks_in),
            self.after.iter().rev().find_map(disks_in),
        );
        let boards = self
            .board
            .zip(self.next_board)
            .map(|(first, new)| first.value != new.value);
        first.zip(new).is_some_and(|(first, new)| first != new) || boards == Some(true)
    }

    /// The run goes on after all.
    pub fn carry_on(&mut self) {
        for claim in self.after.drain(..) {
            if !self
                .among
                .iter()
                .any(|&known| is_same_kind(known, claim.value))
            {
                self.among.push(claim.value);
            }
        }
        self.board = self.board.or(self.next_board.take());
    }

    /// Hands the next run its headings: the last remark of each kind that this run also began with.
    pub fn hand_over(&mut self) -> Claims {
        let mut next = Claims {
            board: self.next_board.take(),
            ..Claims::default()
        };
        for heading in self.before.iter().rev() {
            let last = self
                .after
                .iter()
                .rposition(|claim| is_same_kind(claim.value, heading.value));
            next.before.extend(last.map(|last| self.after.remove(last)));
        }
        next.before.reverse();
        next
    }

    fn heard<'a>(
        &'a self,
        stretch: &'a [Claim<Remark>],
    ) -> impl DoubleEndedIterator<Item = Claim<Remark>> {
        stretch.iter().copied().filter(|claim| {
            !self
                .among
                .iter()
                .any(|&known| is_same_kind(known, claim.value))
        })
    }

    pub fn opening_disks(&self) -> Option<Claim<DiskCount>> {
        Claims {
            before: self.before.clone(),
            ..Claims::default()
        }
        .disks(0, false)
    }

    /// The number of disks, if the run states one and no other.
    pub fn disks(&self, listed: u64, is_bare: bool) -> Option<Claim<DiskCount>> {
        let has_lone = self
            .before
            .iter()
            .any(|claim| matches!(claim.value, Remark::Lone(_)));
        let stated = |(claim, is_before): (Claim<Remark>, bool)| match claim.value {
            // `7 disks moved` counts moves, and `64 disks` is the legend: no list here is that
            // long.
            Remark::Disks(disks)
                if (disks != listed || listed < 7) && disks <= MOST_CHECKED.ilog2().into() =>
            {
                Some((disks, claim.line))
            }
            // Redirected input is not echoed, so a judge's count lands after the prompt. A program
            // that asks again after its last move is starting another run.
            Remark::Answer(disks)
                if is_before && !(disks == listed && (listed >= 7 || (is_bare && !has_lone))) =>
            {
                Some((disks, claim.line))
            }
            _ => None,
        };
        let before = self.heard(&self.before).map(|claim| (claim, true));
        let mut claims = before
            .chain(self.heard(&self.after).map(|claim| (claim, false)))
            .filter_map(stated);
        let (first, line) = claims.next()?;
        let value = u8::try_from(first).ok().and_then(DiskCount::new)?;
        claims
            .all(|(disks, _)| disks == first)
            .then_some(Claim { value, line })
    }

    /// The number of moves that the run states, preferring one that is wrong.
    pub fn count(&self, listed: u64, is_bare: bool, is_for_judge: bool) -> Option<Claim<Count>> {
        // A small lone number on top is the input echoed, except in a judge's format. Among
        // sentences, a huge one is an ID.
        let is_plausible = |moves: u64| {
            (is_bare || (listed / 2..=listed * 2 + 2).contains(&moves))
                && (is_for_judge || moves != u64::from((listed + 1).ilog2()))
        };
        let is_lone = |claim: &Claim<Remark>| matches!(claim.value, Remark::Lone(_));
        let lone = [&self.before, &self.after]
            .into_iter()
            .filter_map(|stretch| self.heard(stretch).rfind(is_lone));
        let worded = self
            .heard(&self.before)
            .chain(self.heard(&self.after))
            .filter(|claim| !is_lone(claim));
        let count = |Claim { value, line }: Claim<Remark>| match value {
            Remark::Moves(moves) => Some(Claim {
                value: Count {
                    moves,
                    is_rounded: false,
                },
                line,
            }),
            Remark::Lone(moves) if is_plausible(moves) => Some(Claim {
                value: Count {
                    moves,
                    is_rounded: false,
                },
                line,
            }),
            Remark::Rounded(moves) => Some(Claim {
                value: Count {
                    moves,
                    is_rounded: true,
                },
                line,
            }),
            _ => None,
        };
        let claims: Vec<Claim<Count>> = worded.chain(lone).filter_map(count).collect();
        claims
            .iter()
            .find(|claim| !claim.value.is(listed))
            .or(claims.first())
            .copied()
    }
}

impl Count {
    pub fn is(self, listed: u64) -> bool {
        self.moves == listed && !self.is_rounded
    }
}
