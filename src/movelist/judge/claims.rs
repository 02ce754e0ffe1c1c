//! What a run says about itself: its number of disks, and its number of moves.

use std::mem::discriminant;

use crate::movelist::read::{MAX_CHECKED_MOVES, Remark};
use crate::puzzle::DiskCount;

/// The most remarks that are kept from before the moves, or from after them.
const MAX_REMARKS: usize = 32;

/// Something that the text states, and the line that states it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim<T> {
    pub value: T,
    pub line: u64,
}

/// A stated number of moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StatedCount {
    pub moves: u64,
    /// It is written in exponent form, such as `1.048575e+06`.
    pub is_rounded: bool,
}

#[derive(Clone, Default)]
pub struct Claims {
    /// The remarks before the first move.
    before: Vec<Claim<Remark>>,
    /// The remarks since the latest move.
    after: Vec<Claim<Remark>>,
    /// The kinds of remark that have appeared between two moves, such as a
    /// running count. Those say nothing about the whole run, and are
    /// ignored wherever they appear.
    among: Vec<Remark>,
    /// The size of the first printed board, and of any board since the latest
    /// move.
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
    pub fn add_remark(&mut self, remark: Remark, line: u64, has_moved: bool) {
        let remarks_in = if has_moved {
            &mut self.after
        } else {
            &mut self.before
        };
        let value = match (remarks_in.last().map(|last| last.value), remark) {
            (_, Remark::Board(value)) if has_moved => {
                return self.next_board = Some(Claim { value, line });
            }
            (_, Remark::Board(value)) => {
                return self.board = self.board.or(Some(Claim { value, line }));
            }
            (Some(Remark::Question), Remark::Lone(answer)) => Remark::Answer(answer),
            _ => remark,
        };
        if remarks_in.len() < MAX_REMARKS {
            remarks_in.push(Claim { value, line });
        }
    }

    /// Whether there has been a remark or a board since the latest move. A
    /// blank line is neither.
    pub fn has_remarks_after(&self) -> bool {
        !self.after.is_empty() || self.next_board.is_some()
    }

    /// Whether the run began by stating a number of disks, and a different
    /// number has now been stated.
    pub fn has_new_heading(&self) -> bool {
        let first = self.before.iter().rev().find_map(disks_in);
        let new = self.after.iter().rev().find_map(disks_in);
        let boards = self
            .board
            .zip(self.next_board)
            .map(|(first, new)| first.value != new.value);
        first.zip(new).is_some_and(|(first, new)| first != new) || boards == Some(true)
    }

    /// Called when another move of this run follows a pause. The remarks in the
    /// pause were then only commentary.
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

    /// Called when a new run begins. Its headings were printed after this run's
    /// last move, so they are handed over: the last remark of each kind
    /// that this run also began with.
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

    /// The remarks of a stretch, without the kinds that are only commentary.
    fn remarks_in<'a>(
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

    /// The number of disks, if the run states exactly one. `listed` is its
    /// number of moves, and `is_bare` says that its moves have no words.
    pub fn disks(&self, listed: u64, is_bare: bool) -> Option<Claim<DiskCount>> {
        let has_lone = self
            .before
            .iter()
            .any(|claim| matches!(claim.value, Remark::Lone(_)));
        let stated = |(claim, is_before): (Claim<Remark>, bool)| match claim.value {
            // `7 disks moved` after seven moves counts moves, and `64 disks` is about the legend.
            // Neither is the size.
            Remark::Disks(disks)
                if (disks != listed || listed < 7) && disks <= MAX_CHECKED_MOVES.ilog2().into() =>
            {
                Some((disks, claim.line))
            }
            // The number after a prompt is usually the input, echoed. But redirected input is not
            // echoed, so it may be the count of moves that an online judge wants first. A prompt
            // after the last move belongs to another run.
            Remark::Answer(disks)
                if is_before && !(disks == listed && (listed >= 7 || (is_bare && !has_lone))) =>
            {
                Some((disks, claim.line))
            }
            _ => None,
        };
        let before = self.remarks_in(&self.before).map(|claim| (claim, true));
        let mut claims = before
            .chain(self.remarks_in(&self.after).map(|claim| (claim, false)))
            .filter_map(stated);
        let (first, line) = claims.next()?;
        let value = u8::try_from(first).ok().and_then(DiskCount::new)?;
        claims
            .all(|(disks, _)| disks == first)
            .then_some(Claim { value, line })
    }

    /// The number of moves that the run states. If it states several, a wrong
    /// one is preferred.
    pub fn count(
        &self,
        listed: u64,
        is_bare: bool,
        is_for_judge: bool,
    ) -> Option<Claim<StatedCount>> {
        // A number on a line of its own is not always a count. If it equals the number
        // of disks, it is the input echoed, except in a judge's format. Among
        // sentences, one that is far from the real count is something else,
        // such as a student's ID.
        let is_plausible = |moves: u64| {
            (is_bare || (listed / 2..=listed * 2 + 2).contains(&moves))
                && (is_for_judge || moves != u64::from((listed + 1).ilog2()))
        };
        let is_lone = |claim: &Claim<Remark>| matches!(claim.value, Remark::Lone(_));
        let lone = [&self.before, &self.after]
            .into_iter()
            .filter_map(|stretch| self.remarks_in(stretch).rfind(is_lone));
        let worded = self
            .remarks_in(&self.before)
            .chain(self.remarks_in(&self.after))
            .filter(|claim| !is_lone(claim));
        let count = |Claim { value, line }: Claim<Remark>| match value {
            Remark::Moves(moves) => Some(Claim {
                value: StatedCount {
                    moves,
                    is_rounded: false,
                },
                line,
            }),
            Remark::Lone(moves) if is_plausible(moves) => Some(Claim {
                value: StatedCount {
                    moves,
                    is_rounded: false,
                },
                line,
            }),
            Remark::Rounded(moves) => Some(Claim {
                value: StatedCount {
                    moves,
                    is_rounded: true,
                },
                line,
            }),
            _ => None,
        };
        let claims: Vec<Claim<StatedCount>> = worded.chain(lone).filter_map(count).collect();
        claims
            .iter()
            .find(|claim| !claim.value.is(listed))
            .or(claims.first())
            .copied()
    }
}

impl StatedCount {
    pub fn is(self, listed: u64) -> bool {
        self.moves == listed && !self.is_rounded
    }
}
