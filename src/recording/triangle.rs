//! Where each position lies in the Sierpinski triangle.

use std::collections::HashMap;
use std::iter::successors;

use crate::puzzle::{Board, Peg};

/// A place in Pascal's triangle. The positions are exactly its odd entries.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Node {
    pub row: u16,
    /// From 0 to `row`.
    pub place: u16,
}

impl Node {
    /// The whole tower on A is at the top, on B at the bottom left, and on C at the bottom right.
    pub fn of(board: &Board) -> Node {
        let mut corners = Peg::ALL;
        let mut node = Node { row: 0, place: 0 };
        // Each disk picks one of three smaller triangles, in which the other two corners are
        // swapped.
        for (_, peg) in board.places() {
            let corner = corners.iter().position(|&other| other == peg).unwrap_or(0);
            node = Node {
                row: node.row * 2 + u16::from(corner > 0),
                place: node.place * 2 + u16::from(corner == 2),
            };
            corners.swap((corner + 1) % 3, (corner + 2) % 3);
        }
        node
    }

    /// Every edge of a triangle with this many levels.
    pub fn edges(levels: u8) -> impl Iterator<Item = [Node; 2]> {
        // The odd entries of a row are those whose bits are among the row's.
        let in_row = |row: u16| {
            successors(Some(row), move |&place| Some(place.checked_sub(1)? & row))
                .map(move |place| Node { row, place })
        };
        (0..1 << levels)
            .flat_map(in_row)
            .flat_map(move |node| node.later_neighbours(levels).map(move |next| [node, next]))
    }

    /// Its neighbours to the right and below, so that each edge comes once.
    fn later_neighbours(self, levels: u8) -> impl Iterator<Item = Node> {
        let Node { row, place } = self;
        let around = [(row, place + 1), (row + 1, place), (row + 1, place + 1)];
        around
            .into_iter()
            .map(|(row, place)| Node { row, place })
            .filter(move |node| node.exists() && node.row < 1 << levels)
    }

    /// The node that holds this one when the finest levels are left out.
    pub fn coarser(self, levels: u8) -> Node {
        Node {
            row: self.row >> levels,
            place: self.place >> levels,
        }
    }

    /// This node within the triangle of the finest levels.
    pub fn within(self, levels: u8) -> Node {
        Node {
            row: self.row % (1 << levels),
            place: self.place % (1 << levels),
        }
    }

    /// The node of the whole triangle that is this one within the part at `outer`.
    pub fn inside(self, outer: Node, levels: u8) -> Node {
        Node {
            row: outer.row << levels | self.row,
            place: outer.place << levels | self.place,
        }
    }

    fn exists(self) -> bool {
        self.place & self.row == self.place
    }
}

/// The edges that a path takes, in the triangle and in each coarser one, with the first move that
/// takes each.
#[derive(Clone, Debug)]
pub struct Trail(HashMap<(u8, Node, Node), usize>);

impl Trail {
    pub fn of(boards: &[Board]) -> Trail {
        let (nodes, mut firsts) = (
            boards.iter().map(Node::of).collect::<Vec<Node>>(),
            HashMap::new(),
        );
        for (number, two) in (1..).zip(nodes.windows(2)) {
            let coarsened =
                (0..).map(|hidden: u8| (hidden, two[0].coarser(hidden), two[1].coarser(hidden)));
            for (hidden, one, other) in coarsened.take_while(|(_, one, other)| one != other) {
                firsts
                    .entry((hidden, one.min(other), one.max(other)))
                    .or_insert(number);
            }
        }
        Trail(firsts)
    }

    /// Whether the first `made` moves go between two nodes of the triangle without its `hidden`
    /// finest levels.
    pub fn joins(&self, hidden: u8, [one, other]: [Node; 2], made: usize) -> bool {
        self.0
            .get(&(hidden, one.min(other), one.max(other)))
            .is_some_and(|&first| first <= made)
    }
}
