//! Classic bugs, recognised by running each buggy program and comparing what it prints.

use crate::movelist::Attempt;
use crate::puzzle::{Disk, Move, Peg, Tower};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bug {
    /// A recursive call passes the pegs in the wrong order.
    FirstCallArguments,
    SecondCallArguments,
    BothCallsArguments,
    PrintsBeforeRecursing,
    PrintsAfterRecursing,
    MissingBaseMove,
    NumbersFromLargest,
}

/// Places in `[source, dest, aux]`.
type Order = [usize; 3];
const FIRST_CALL: Order = [0, 2, 1];
const SECOND_CALL: Order = [2, 1, 0];
const ORDERS: [Order; 6] = [[0, 1, 2], FIRST_CALL, SECOND_CALL, [1, 0, 2], [1, 2, 0], [2, 0, 1]];

#[derive(Clone, Copy)]
struct Program {
    calls: [Order; 2],
    /// How many of the two calls come before the print.
    print_after: usize,
    base_case_prints: bool,
    numbers_from_largest: bool,
}

const CORRECT: Program = Program {
    calls: [FIRST_CALL, SECOND_CALL],
    print_after: 1,
    base_case_prints: true,
    numbers_from_largest: false,
};

/// `opening` is how a list of `listed` moves begins.
pub fn recognise(opening: &[Attempt], listed: u64, tower: Tower) -> Option<Bug> {
    let mut programs = vec![
        (Bug::PrintsBeforeRecursing, Program { print_after: 0, ..CORRECT }),
        (Bug::PrintsAfterRecursing, Program { print_after: 2, ..CORRECT }),
        (Bug::MissingBaseMove, Program { base_case_prints: false, ..CORRECT }),
        (Bug::NumbersFromLargest, Program { numbers_from_largest: true, ..CORRECT }),
    ];
    // With few disks several orders print the same list, so the smaller faults are tried first.
    programs.extend(
        ORDERS.map(|order| (Bug::FirstCallArguments, Program { calls: [order, SECOND_CALL], ..CORRECT })),
    );
    programs.extend(
        ORDERS.map(|order| (Bug::SecondCallArguments, Program { calls: [FIRST_CALL, order], ..CORRECT })),
    );
    programs.extend(ORDERS.iter().flat_map(|&first| {
        ORDERS.map(|second| (Bug::BothCallsArguments, Program { calls: [first, second], ..CORRECT }))
    }));
    programs.into_iter().find(|(_, program)| program.prints(opening, listed, tower)).map(|(bug, _)| bug)
}

impl Program {
    fn prints(&self, opening: &[Attempt], listed: u64, tower: Tower) -> bool {
        let all = tower.disks().fewest_moves();
        let pegs = [tower.source(), tower.dest(), tower.aux()];
        u128::from(listed) == if self.base_case_prints { all } else { all / 2 }
            && self.matches(tower.disks().get(), pegs, tower.disks().get(), &mut { opening })
    }

    /// Runs one call, using up the moves that it should print.
    fn matches(&self, n: u8, pegs: [Peg; 3], disks: u8, expected: &mut &[Attempt]) -> bool {
        let print = |expected: &mut &[Attempt]| {
            let disk = Disk::new(if self.numbers_from_largest { disks + 1 - n } else { n });
            let printed = disk.map(|disk| Move { disk, from: pegs[0], to: pegs[1] });
            expected
                .split_off_first()
                .is_none_or(|attempt| printed.is_some_and(|disk_move| attempt.is(disk_move)))
        };
        if n == 1 || expected.is_empty() {
            return !self.base_case_prints || print(expected);
        }
        (0..=2).all(|calls_made| {
            (calls_made != self.print_after || print(expected))
                && self
                    .calls
                    .get(calls_made)
                    .is_none_or(|order| self.matches(n - 1, order.map(|place| pegs[place]), disks, expected))
        })
    }
}
