use super::*;
use crate::puzzle::testing::{every_route, tower};

/// All that the screen derives from the cursor.
fn state(timeline: &Timeline) -> (Beat, usize, Vec<OpenCall>) {
    (timeline.beat(), timeline.position(), timeline.stack().collect())
}

#[test]
fn stepping_back_undoes_stepping_forward_exactly() {
    for tower in (1..=10).map(tower).chain(every_route(3)) {
        let mut timeline = Timeline::new(tower);
        let mut states = vec![state(&timeline)];
        while timeline.next_line() {
            states.push(state(&timeline));
        }
        assert_eq!(states.last(), Some(&(Beat::Finished, timeline.last(), Vec::new())));
        for expected in states.iter().rev().skip(1) {
            timeline.previous_line();
            assert_eq!(&state(&timeline), expected);
        }
    }
}

#[test]
fn after_a_move_the_call_that_made_it_is_innermost() {
    let mut timeline = Timeline::new(tower(10));
    for number in (1..=1023).rev() {
        timeline.seek(number);
        assert_eq!(timeline.beat(), Beat::Moved);
        assert_eq!(Some(timeline.innermost().unwrap().tower.own_move()), timeline.journey().numbered(number));
    }
}

#[test]
fn events_are_taken_from_the_solver_only_as_they_are_needed() {
    let mut timeline = Timeline::new(tower(10));
    timeline.seek(100);
    assert_eq!(timeline.journey().moves().len(), 100 + LOOKAHEAD);
}
