//! Six questions that a seed chooses, with answers that are taken from real
//! runs.

mod buggy;
mod html;

use fastrand::Rng;

use crate::blame::{Blame, repairs};
use crate::i18n::Lang;
use crate::listing::{Listing, MissingLines, Syntax};
use crate::puzzle::{Disk, DiskCount, Peg, Tower};
use crate::recording::{Recording, StopKind};
use crate::solver::{BaseCase, Procedure, Program};

pub struct Worksheet {
    pub(super) seed: u64,
    pub(super) lang: Lang,
    pub(super) listing: Listing,
    pub(super) traced: Recording,
    pub(super) tree: Recording,
    /// Which of the tree's calls are filled in already.
    pub(super) given: Vec<bool>,
    /// The runs for the board and stack questions, each with the number of the
    /// move that is asked about.
    pub(super) board: (Recording, usize),
    pub(super) stack: (Recording, usize),
    pub(super) counted: (Recording, Disk),
    pub(super) bug: (Listing, Option<Blame>),
}

impl Worksheet {
    /// `disks` is the size of the board and stack questions.
    pub fn new(
        textbook: &Procedure,
        syntax: Syntax,
        disks: DiskCount,
        seed: u64,
        lang: Lang,
    ) -> Worksheet {
        let mut random = Rng::with_seed(seed);
        let program = Program::Recursion(textbook.clone());
        let mut routes: Vec<Tower> = Peg::ALL
            .iter()
            .flat_map(|&from| Peg::ALL.map(|to| Tower::new(disks, from, to)))
            .flatten()
            .collect();
        random.shuffle(&mut routes);
        // Each question has its own source and dest, so that none gives another's
        // answer away.
        let run = |question: usize, disks: u8| {
            Recording::of(
                &program,
                routes[question].with_disks(DiskCount::clamped(disks)),
            )
        };
        // Either size makes seven calls.
        let small = if textbook.base_case == BaseCase::Zero {
            2
        } else {
            3
        };
        let shown = random.usize(1..7);
        let moves = disks.fewest_moves() as usize;
        let counted = run(4, random.u8(5..=10));
        let disk = DiskCount::clamped(random.u8(1..counted.tower.disks().get())).largest();

        let wrong = buggy::procedure(textbook, &mut random);
        let listing = |procedure: &Procedure| {
            Listing::new(
                &Program::Recursion(procedure.clone()),
                routes[0],
                syntax,
                lang,
                MissingLines::Blank,
            )
        };
        let buggy = listing(&wrong);
        // The sheet shows only the function, and numbers its lines from 1.
        let blame = Blame::new(&repairs(&wrong), buggy.names(), |line| {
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

    /// The calls that are open at the stack question's move, outermost first.
    pub(super) fn open_calls(&self) -> Vec<String> {
        let (recording, made) = &self.stack;
        let innermost = recording
            .stops
            .iter()
            .find(|stop| stop.kind == StopKind::Moved && stop.tried == *made)
            .map(|stop| stop.call);
        let calls = std::iter::successors(innermost, |&call| Some(recording.call(call).caller?.0));
        let mut calls: Vec<String> = calls
            .map(|call| self.listing.call(recording.call(call)))
            .collect();
        calls.reverse();
        calls
    }

    /// The number of moves in the counting question, and how many of them its
    /// one disk makes.
    pub(super) fn counts(&self) -> (usize, usize) {
        let (recording, disk) = &self.counted;
        (
            recording.tried(),
            recording.history.moves_of(*disk, usize::MAX),
        )
    }
}
