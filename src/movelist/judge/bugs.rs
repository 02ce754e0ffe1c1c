//! Recognises classic bugs, by running each wrong procedure and comparing its
//! moves with the list's.

use std::ops::ControlFlow;

use crate::movelist::Attempt;
use crate::puzzle::{DiskCount, Tower};
use crate::solver::PegRole::{self, Aux, Dest, Source};
use crate::solver::{Bug, CountArgument, Procedure, Program, StatementKind, Step, Trace};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    /// `FirstCall` and `SecondCall` stand for any wrong order of that call's
    /// pegs.
    Classic(Bug),
    BothCalls,
    NumbersFromLargest,
    /// The list is a whole solution, but for this many disks.
    OtherSize(DiskCount),
}

const ORDERS: [[PegRole; 3]; 6] = [
    [Source, Dest, Aux],
    [Source, Aux, Dest],
    [Aux, Dest, Source],
    [Dest, Source, Aux],
    [Dest, Aux, Source],
    [Aux, Source, Dest],
];

/// `opening` is the start of a list that has `listed` moves in all.
/// `is_from_zero` says that the reader added 1 to each disk, because the list
/// had a disk 0.
pub fn recognise(
    opening: &[Attempt],
    listed: u64,
    tower: Tower,
    is_from_zero: bool,
) -> Option<Mistake> {
    let right = Procedure::default();
    let call = |pegs: [PegRole; 3]| StatementKind::Call {
        count: CountArgument::Fewer(1),
        pegs,
    };
    let calling = |first: StatementKind, third: StatementKind| {
        let mut wrong = right.clone();
        wrong.body[0].kind = first;
        wrong.body[2].kind = third;
        wrong
    };
    // With few disks, several bugs print the same list, so the simpler ones are
    // tried first.
    let mut suspects = vec![(Mistake::NumbersFromLargest, right.clone())];
    suspects.push((
        Mistake::Classic(Bug::MoveAtZero),
        right.other_textbook().with_bug(Bug::MoveAtZero),
    ));
    suspects.extend(
        Bug::ALL
            .as_slice()
            .iter()
            .map(|&bug| (Mistake::Classic(bug), right.with_bug(bug))),
    );
    suspects.extend(ORDERS.map(|pegs| {
        (
            Mistake::Classic(Bug::FirstCall),
            calling(call(pegs), Step::Third.kind()),
        )
    }));
    suspects.extend(ORDERS.map(|pegs| {
        (
            Mistake::Classic(Bug::SecondCall),
            calling(Step::First.kind(), call(pegs)),
        )
    }));
    suspects.extend(ORDERS.iter().flat_map(|&first| {
        ORDERS.map(|third| (Mistake::BothCalls, calling(call(first), call(third))))
    }));

    let n = i32::from(tower.disks().get());
    let is_guilty = |(mistake, procedure): &(Mistake, Procedure)| {
        let number = |disk: i32| match mistake {
            Mistake::NumbersFromLargest => n + 1 - disk,
            Mistake::Classic(Bug::MoveAtZero) => disk + i32::from(is_from_zero),
            _ => disk,
        };
        moves_made(procedure, n) == Some(listed.into())
            && begins_with(procedure, tower, opening, number)
    };
    suspects
        .into_iter()
        .find(is_guilty)
        .map(|(mistake, _)| mistake)
}

/// How many moves a procedure makes for `n` disks. `None` if it never ends.
fn moves_made(procedure: &Procedure, n: i32) -> Option<u128> {
    let base = procedure
        .stops_at
        .filter(|&base| base <= n && procedure.base_returns)?;
    let for_one_more = |smaller: u128, _| {
        let moves = procedure
            .body
            .iter()
            .filter(|statement| statement.is_present)
            .map(|statement| match statement.kind {
                StatementKind::Move { .. } => Some(1),
                StatementKind::Call { count, .. } => {
                    (count == CountArgument::Fewer(1)).then_some(smaller)
                }
            });
        moves.sum()
    };
    (base..n).try_fold(procedure.base_move.is_present.into(), for_one_more)
}

fn begins_with(
    procedure: &Procedure,
    tower: Tower,
    opening: &[Attempt],
    number: impl Fn(i32) -> i32,
) -> bool {
    let mut expected = opening.iter();
    let outcome = Program::Recursion(procedure.clone()).run(tower, |trace| {
        let Trace::Move { disk, from, to, .. } = trace else {
            return ControlFlow::Continue(());
        };
        let Some(attempt) = expected.next() else {
            return ControlFlow::Break(true);
        };
        let is_that_disk = attempt
            .disk
            .is_none_or(|named| Some(named.get().into()) == disk.map(&number));
        if is_that_disk && (attempt.from, attempt.to) == (from, to) {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(false)
        }
    });
    outcome.break_value().unwrap_or(true)
}
