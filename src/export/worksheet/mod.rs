//! Six questions that a seed chooses, with answers that are taken from real runs.

mod html;

use clap::ValueEnum;
use fastrand::Rng;

use crate::listing::{Gaps, Listing, Syntax};
use crate::puzzle::{Disk, DiskCount, Peg, Tower};
use crate::recording::{self, Beat, Blame, Recording};
use crate::solver::{Base, Bug, Procedure, Program};
use crate::words::Lang;

pub struct Worksheet {
    pub(super) seed: u64,
    pub(super) lang: Lang,
    pub(super) listing: Listing,
    pub(super) traced: Recording,
    pub(super) tree: Recording,
    /// Which of the tree's calls are given.
    pub(super) given: Vec<bool>,
    /// Each with the number of the move that is asked about.
    pub(super) board: (Recording, usize),
    pub(super) stack: (Recording, usize),
    pub(super) counted: (Recording, Disk),
    pub(super) bug: (Listing, Option<Blame>),
}

impl Worksheet {
    /// `disks` are for the board and the stack.
    pub fn new(
        textbook: &Procedure,
        syntax: Syntax,
        disks: DiskCount,
        seed: u64,
        lang: Lang,
    ) -> Worksheet {
        let (mut random, program) = (Rng::with_seed(seed), Program::Recursion(textbook.clone()));
        let mut routes: Vec<Tower> = Peg::ALL
            .iter()
            .flat_map(|&from| Peg::ALL.map(|to| Tower::new(disks, from, to)))
            .flatten()
            .collect();
        random.shuffle(&mut routes);
        // Each question has a route of its own, so that none gives another's answer away.
        let run = |question: usize, disks: u8| {
            Recording::of(
                &program,
                routes[question].with_disks(DiskCount::clamped(disks)),
            )
        };
        // Seven calls either way.
        let small = if textbook.book == Base::Zero { 2 } else { 3 };
        let (shown, moves) = (random.usize(1..7), disks.fewest_moves() as usize);
        let counted = run(4, random.u8(5..=10));
        let disk = DiskCount::clamped(random.u8(1..counted.tower.disks().get())).largest();

        let bugs = Bug::value_variants();
        let wrong = textbook.with_bug(bugs[random.usize(..bugs.len())]);
        let listing = |procedure: &Procedure| {
            Listing::new(
                &Program::Recursion(procedure.clone()),
                routes[0],
                syntax,
                lang,
                Gaps::Blank,
            )
        };
        let buggy = listing(&wrong);
        // The sheet shows only the function, and numbers its lines from 1.
        let blame = Blame::new(&recording::repairs(&wrong), buggy.names(), |line| {
            buggy.number_of(line) - buggy.focus.start
        });
        Worksheet {
            seed,
            lang,
            listing: listing(textbook),
            traced: run(0, small),
            tree: run(1, small),
            given: (0..7).map(|call| call == 0 || call == shown).collect(),
            board: (run(2, disks.get()), random.usize(2..moves)),
            stack: (run(3, disks.get()), random.usize(2..=moves)),
            counted: (counted, disk),
            bug: (buggy, blame),
        }
    }

    pub(super) fn calls(&self) -> Vec<String> {
        self.traced
            .calls
            .iter()
            .map(|call| self.listing.call(call))
            .collect()
    }

    /// From the outermost call in.
    pub(super) fn open_calls(&self) -> Vec<String> {
        let (recording, made) = &self.stack;
        let innermost = recording
            .stops
            .iter()
            .find(|stop| stop.beat == Beat::Moved && stop.tried == *made)
            .map(|stop| stop.call);
        let calls = std::iter::successors(innermost, |&call| Some(recording.call(call).caller?.0));
        let mut calls: Vec<String> = calls
            .map(|call| self.listing.call(recording.call(call)))
            .collect();
        calls.reverse();
        calls
    }

    /// All the moves, and those of the one disk.
    pub(super) fn counts(&self) -> (usize, usize) {
        let (recording, disk) = &self.counted;
        (
            recording.tried(),
            recording.journey.moves_of(*disk, usize::MAX),
        )
    }
}
