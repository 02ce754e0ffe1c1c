//! Every position as a point of the Sierpinski triangle, with a path through
//! it.

use super::Figure;
use super::figure::{BLUE, GREY, INK, PAPER, Point};
use crate::i18n::{Lang, grouped};
use crate::puzzle::{Board, Peg};
use crate::recording::{GraphNode, MoveHistory};

const SIDE: f32 = 840.0;
const MARGIN: f32 = 70.0;
/// The height of a triangle whose side is 1.
const HEIGHT: f32 = 0.866;
/// With more disks than this, there is no room to label each position.
const MAX_LABELLED_DISKS: u8 = 3;

/// The path is that of the first `made` moves.
pub fn graph(history: &MoveHistory, made: usize, lang: Lang) -> Figure {
    let disks = history.board(0).disks();
    let levels = disks.get();
    let positions = 3usize.pow(disks.get().into());
    let step = SIDE / f32::from((1u16 << levels) - 1);
    let point = |node: GraphNode| -> Point {
        (
            MARGIN + SIDE / 2.0 + step * (f32::from(node.place) - f32::from(node.row) / 2.0),
            MARGIN + step * HEIGHT * f32::from(node.row),
        )
    };
    let mut figure = Figure::new(
        (SIDE + 2.0 * MARGIN, SIDE * HEIGHT + 2.0 * MARGIN),
        lang.graph_all(disks, &grouped(positions as u128)),
    );
    let path: Vec<GraphNode> = (0..=made)
        .map(|made| GraphNode::of(&history.board(made)))
        .collect();
    for edge in GraphNode::edges(levels) {
        figure.line(edge.map(point), (step / 12.0).min(2.0), GREY);
    }
    for two in path.windows(2) {
        figure.line([point(two[0]), point(two[1])], (step / 3.0).min(8.0), BLUE);
    }

    for number in 0..positions {
        let pegs: Vec<Peg> = (0..levels)
            .map(|disk| Peg::ALL[number / 3usize.pow(disk.into()) % 3])
            .collect();
        let Some(board) = Board::from_pegs(&pegs) else {
            continue;
        };
        let at = point(GraphNode::of(&board));
        let is_passed = path.contains(&GraphNode::of(&board));
        if levels <= MAX_LABELLED_DISKS {
            let (fill, ink) = if is_passed {
                (BLUE, PAPER)
            } else {
                (PAPER, INK)
            };
            figure.rounded_rect(
                at,
                (70.0, 38.0),
                19.0,
                fill,
                Some(if is_passed { BLUE } else { GREY }),
            );
            figure.text(
                at,
                21.0,
                pegs.iter().map(|peg| peg.letter()).collect::<String>(),
                ink,
            );
            continue;
        }
        let size = step * if is_passed { 0.45 } else { 0.28 };
        figure.rounded_rect(
            at,
            (size, size),
            size / 2.0,
            if is_passed { BLUE } else { INK },
            None,
        );
        if let Some(peg) = board.whole_on() {
            figure.text(
                (at.0, at.1 + if peg == Peg::A { -36.0 } else { 38.0 }),
                32.0,
                peg,
                INK,
            );
        }
    }
    figure
}
