use super::*;
use crate::puzzle::testing::{every_route, tower};
use crate::solver::{Procedure, Program};

fn textbook(tower: Tower) -> Timeline {
    Timeline::new(Recording::of(
        &Program::Recursion(Procedure::default()),
        tower,
    ))
}

/// All that the screen derives from the cursor.
fn state(timeline: &Timeline) -> (StopKind, usize, Vec<OpenCall>) {
    (
        timeline.stop().kind,
        timeline.position(),
        timeline.stack().collect(),
    )
}

#[test]
fn stepping_back_undoes_stepping_forward_exactly() {
    for tower in (1..=10).map(tower).chain(every_route(3)) {
        let mut timeline = textbook(tower);
        let mut states = vec![state(&timeline)];
        while timeline.next_line() {
            states.push(state(&timeline));
        }
        assert_eq!(
            states.last(),
            Some(&(StopKind::Finished, timeline.last(), Vec::new()))
        );
        for expected in states.iter().rev().skip(1) {
            timeline.previous_line();
            assert_eq!(&state(&timeline), expected);
        }
    }
}

#[test]
fn after_a_move_the_call_that_made_it_is_innermost() {
    let mut timeline = textbook(tower(10));
    for number in (1..=1023).rev() {
        timeline.seek(number);
        assert_eq!(timeline.stop().kind, StopKind::Moved);
        assert_eq!(
            Some(timeline.innermost().unwrap().tower().unwrap().own_move()),
            timeline.recording().history.numbered(number)
        );
    }
}
