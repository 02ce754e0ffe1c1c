use std::sync::Arc;

use proptest::prelude::*;

use crate::blame::{first_failure, repairs};
use crate::puzzle::Illegal;
use crate::puzzle::Peg::{A, C};
use crate::puzzle::testing::{disk, iterative_solution, seeded, tower};
use crate::recording::{Ending, MoveError, Recording, RefusedMove};
use crate::solver::{BaseCase, Bug, EditPart, LineId, Procedure, Program};

fn textbooks() -> [Procedure; 2] {
    [BaseCase::One, BaseCase::Zero].map(|base| Procedure::textbook(Arc::default(), base))
}

fn record(procedure: &Procedure, disks: u8) -> Recording {
    Recording::of(&Program::Recursion(procedure.clone()), tower(disks))
}

/// Judged by its moves alone, against the independent solver.
fn is_right(procedure: &Procedure) -> bool {
    (1..=6).all(|disks| {
        let recording = record(procedure, disks);
        recording.ending == Ending::Solved
            && recording.history.moves() == iterative_solution(tower(disks))
    })
}

#[test]
fn each_classic_bug_ends_as_worked_out_by_tracing_it() {
    let ending = |bug| {
        let recording = record(&Procedure::default().with_bug(bug), 3);
        (recording.history.moves().len(), recording.ending)
    };
    let refused = |from, to, rule| {
        Ending::Illegal(RefusedMove {
            from,
            to,
            error: MoveError::Rule(rule),
        })
    };
    assert_eq!(ending(Bug::NoBaseCase), (0, Ending::Overflow));
    assert_eq!(ending(Bug::SameN), (0, Ending::Overflow));
    assert_eq!(ending(Bug::NoReturn), (1, Ending::Overflow));
    assert_eq!(
        ending(Bug::NoSecondCall),
        (
            2,
            refused(
                A,
                C,
                Illegal::LargerOnSmaller {
                    disk: disk(3),
                    onto: disk(1)
                }
            )
        )
    );
    assert_eq!(
        ending(Bug::FirstCall),
        (
            1,
            refused(
                A,
                C,
                Illegal::LargerOnSmaller {
                    disk: disk(2),
                    onto: disk(1)
                }
            )
        )
    );
    assert_eq!(
        ending(Bug::MoveFirst),
        (
            0,
            refused(
                A,
                C,
                Illegal::Covered {
                    disk: disk(3),
                    top: disk(1)
                }
            )
        )
    );
    assert_eq!(
        record(&Procedure::default().with_bug(Bug::NoSecondCall), 2).ending,
        Ending::Short
    );
    let at_zero = record(&textbooks()[1].with_bug(Bug::MoveAtZero), 1).ending;
    assert!(matches!(
        at_zero,
        Ending::Illegal(RefusedMove {
            error: MoveError::NoDisk(0),
            ..
        })
    ));
}

#[test]
fn with_no_base_case_the_count_goes_below_zero_until_the_stack_is_full() {
    let recording = record(&Procedure::default().with_bug(Bug::NoBaseCase), 2);
    assert!(
        recording
            .calls
            .iter()
            .map(|call| call.job.unwrap().count)
            .eq((-997..=2).rev())
    );
    assert_eq!(
        recording
            .call(recording.stops[recording.first_violation.unwrap()].call)
            .job
            .unwrap()
            .count,
        0
    );
}

#[test]
fn every_classic_bug_is_wrong_and_needs_one_repair() {
    for (textbook, &bug) in textbooks()
        .iter()
        .flat_map(|base_case| Bug::ALL.iter().map(move |bug| (base_case, bug)))
    {
        let wrong = textbook.with_bug(bug);
        let repairs = repairs(&wrong);
        assert!(
            !is_right(&wrong) && repairs.len() == 1 && wrong.has_changed(repairs[0].line),
            "{bug:?}: {repairs:?}"
        );
    }
}

#[test]
fn every_edit_of_one_place_is_diagnosed_on_its_line() {
    for (textbook, place) in textbooks().iter().flat_map(|base_case| {
        base_case
            .places()
            .into_iter()
            .map(move |place| (base_case, place))
    }) {
        for (up, presses) in [(true, 1), (true, 2), (false, 1)] {
            let mut edited = textbook.clone();
            let mut now = place;
            // A line that is moved twice has changed two places.
            for _ in 0..if place.part == EditPart::Order {
                1
            } else {
                presses
            } {
                now = edited.change(now, up);
            }
            let lines: Vec<LineId> = repairs(&edited).iter().map(|repair| repair.line).collect();
            let is_blamed = lines == [place.line] || lines == [now.line];
            assert!(
                if is_right(&edited) {
                    lines.is_empty()
                } else {
                    is_blamed
                },
                "{place:?}: {lines:?} in {edited:?}"
            );
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_procedure_is_blamed_exactly_when_it_is_wrong(
        base_case in 0..2usize,
        edits in prop::collection::vec((any::<prop::sample::Index>(), any::<bool>()), 0..6),
    ) {
        let mut edited = textbooks()[base_case].clone();
        edits.into_iter().for_each(|(place, up)| _ = edited.change(*place.get(&edited.places()), up));
        let is_right = is_right(&edited);
        prop_assert_eq!(repairs(&edited).is_empty(), is_right);
        prop_assert_eq!(first_failure(&edited).is_none(), is_right);
        prop_assert_eq!((1..=5).all(|disks| record(&edited, disks).first_violation.is_none()), is_right);
    }
}
