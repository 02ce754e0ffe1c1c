use std::collections::HashSet;

use crate::puzzle::Peg;
use crate::puzzle::testing::{neighbours, searched_distances};
use crate::recording::GraphNode;
use crate::tui::app::playback::OpenCall;
use crate::tui::app::testing::watch;

/// The running line's text, the moves made, and each open call with the step
/// that it is on.
type Stop = (&'static str, usize, Vec<(String, Option<u8>)>);

/// The pseudocode run by hand, sharing nothing with the solver or the timeline.
#[derive(Default)]
struct Debugger {
    stack: Vec<(String, Option<u8>)>,
    moves: usize,
    stops: Vec<Stop>,
}

impl Debugger {
    fn stop(&mut self, line: &'static str, step: Option<u8>) {
        self.stack.last_mut().unwrap().1 = step;
        self.stops.push((line, self.moves, self.stack.clone()));
    }

    fn hanoi(&mut self, n: u8, source: char, dest: char, aux: char) {
        self.stack
            .push((format!("hanoi({n}, {source}, {dest}, {aux})"), None));
        self.stop("hanoi(n, source, dest, aux):", None);
        self.stop("if n == 1:", None);
        if n == 1 {
            self.moves += 1;
            self.stop("move disk 1 from source to dest", None);
        } else {
            self.stop("hanoi(n - 1, source, aux, dest)", Some(1));
            self.hanoi(n - 1, source, aux, dest);
            self.stop("hanoi(n - 1, source, aux, dest)", Some(1));
            self.moves += 1;
            self.stop("move disk n from source to dest", Some(2));
            self.stop("hanoi(n - 1, aux, dest, source)", Some(3));
            self.hanoi(n - 1, aux, dest, source);
            self.stop("hanoi(n - 1, aux, dest, source)", Some(3));
        }
        self.stack.pop();
    }
}

#[test]
fn stack_and_line_agree_with_an_independent_trace_at_every_event() {
    for disks in 1..=10 {
        let mut debugger = Debugger::default();
        debugger.hanoi(disks, 'A', 'C', 'B');
        let mut app = watch(disks);
        let listing = app.listing().into_owned();
        for (line, moves, stack) in debugger.stops {
            let timeline = app.playback().unwrap().run.unwrap();
            let text = |open: OpenCall| {
                (
                    listing.call(timeline.recording().call(open.id)),
                    open.step.map(|step| step as u8),
                )
            };
            let mut shown: Vec<_> = timeline.stack().map(text).collect();
            shown.reverse();
            assert_eq!(
                listing.lines[listing.index_of(timeline.stop().line).unwrap()]
                    .text
                    .trim(),
                line
            );
            assert_eq!((timeline.made(), shown), (moves, stack));
            app.keys(".");
        }
        assert_eq!(app.playback().unwrap().run.unwrap().innermost(), None);
    }
}

#[test]
fn positions_are_neighbours_in_the_triangle_exactly_when_one_move_joins_them() {
    for disks in 1..=7 {
        let positions: Vec<_> = searched_distances(disks, Peg::C).into_keys().collect();
        let by_moves: HashSet<(GraphNode, GraphNode)> = positions
            .iter()
            .flat_map(|from| {
                neighbours(*from)
                    .into_iter()
                    .map(|to| (GraphNode::of(from), GraphNode::of(&to)))
            })
            .collect();
        let drawn: HashSet<(GraphNode, GraphNode)> = GraphNode::edges(disks)
            .flat_map(|[node, next]| [(node, next), (next, node)])
            .collect();
        assert_eq!(by_moves, drawn);
        assert_eq!(
            positions
                .iter()
                .map(GraphNode::of)
                .collect::<HashSet<_>>()
                .len(),
            3usize.pow(disks.into())
        );
    }
}
