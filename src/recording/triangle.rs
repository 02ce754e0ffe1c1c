//! Where each position lies in the Sierpinski triangle.

use std::collections::HashMap;
use std::iter::successors;

use crate::puzzle::{Board, Peg};

/// A cell of Pascal's triangle. The puzzle's positions correspond exactly to
/// its odd entries.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct GraphNode {
    pub row: u16,
    /// The position in the row, from 0 to `row`.
    pub place: u16,
}

impl GraphNode {
    /// The whole tower on A is at the top, on B at the bottom left, and on C at
    /// the bottom right.
    pub fn of(board: &Board) -> GraphNode {
        let mut corners = Peg::ALL;
        let mut node = GraphNode { row: 0, place: 0 };
        // From the largest disk down, each disk's peg picks one of three smaller
        // triangles. Inside that triangle, the other two pegs swap corners.
        for (_, peg) in board.places() {
            let corner = corners.iter().position(|&other| other == peg).unwrap_or(0);
            node = GraphNode {
                row: node.row * 2 + u16::from(corner > 0),
                place: node.place * 2 + u16::from(corner == 2),
            };
            corners.swap((corner + 1) % 3, (corner + 2) % 3);
        }
        node
    }

    /// Every edge of a triangle with this many levels.
    pub fn edges(levels: u8) -> impl Iterator<Item = [GraphNode; 2]> {
        // An entry is odd when every bit of its position is also set in its row's
        // number. This walks through those positions, from the largest down.
        let in_row = |row: u16| {
            successors(Some(row), move |&place| Some(place.checked_sub(1)? & row))
                .map(move |place| GraphNode { row, place })
        };
        (0..1 << levels)
            .flat_map(in_row)
            .flat_map(move |node| node.later_neighbours(levels).map(move |next| [node, next]))
    }

    /// The node's neighbours to the right and below. Leaving out the others
    /// lists each edge once.
    fn later_neighbours(self, levels: u8) -> impl Iterator<Item = GraphNode> {
        let GraphNode { row, place } = self;
        let around = [(row, place + 1), (row + 1, place), (row + 1, place + 1)];
        around
            .into_iter()
            .map(|(row, place)| GraphNode { row, place })
            .filter(move |node| node.exists() && node.row < 1 << levels)
    }

    /// The node that contains this one in a triangle drawn without its finest
    /// `levels`.
    pub fn coarser(self, levels: u8) -> GraphNode {
        GraphNode {
            row: self.row >> levels,
            place: self.place >> levels,
        }
    }

    /// This node's position within the small triangle of `levels` levels that
    /// contains it.
    pub fn within(self, levels: u8) -> GraphNode {
        GraphNode {
            row: self.row % (1 << levels),
            place: self.place % (1 << levels),
        }
    }

    /// The opposite of [`GraphNode::within`]: the position in the whole
    /// triangle, given the small triangle at `outer`.
    pub fn inside(self, outer: GraphNode, levels: u8) -> GraphNode {
        GraphNode {
            row: outer.row << levels | self.row,
            place: outer.place << levels | self.place,
        }
    }

    fn exists(self) -> bool {
        self.place & self.row == self.place
    }
}

/// The edges that a sequence of moves has walked, at every level of detail.
///
/// A key is the number of hidden levels and an edge's two nodes. Its value is
/// the number of the first move along that edge.
#[derive(Clone, Debug)]
pub struct WalkedEdges(HashMap<(u8, GraphNode, GraphNode), usize>);

impl WalkedEdges {
    pub fn of(boards: &[Board]) -> WalkedEdges {
        let nodes: Vec<GraphNode> = boards.iter().map(GraphNode::of).collect();
        let mut first_moves = HashMap::new();
        for (number, pair) in (1..).zip(nodes.windows(2)) {
            for hidden in 0u8.. {
                let one = pair[0].coarser(hidden);
                let other = pair[1].coarser(hidden);
                if one == other {
                    break;
                }
                first_moves
                    .entry((hidden, one.min(other), one.max(other)))
                    .or_insert(number);
            }
        }
        WalkedEdges(first_moves)
    }

    /// Whether the first `made` moves walk this edge of the triangle that has
    /// `hidden` levels left out.
    pub fn joins(&self, hidden: u8, [one, other]: [GraphNode; 2], made: usize) -> bool {
        self.0
            .get(&(hidden, one.min(other), one.max(other)))
            .is_some_and(|&first| first <= made)
    }
}
