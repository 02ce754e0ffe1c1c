//! Every position as a point of the Sierpinski triangle, with a path through it.

use super::Figure;
use super::figure::{BLUE, GREY, INK, PAPER, Point};
use crate::puzzle::{Board, Peg};
use crate::recording::{Journey, Node};
use crate::words::{Lang, grouped};

const SIDE: f32 = 840.0;
const MARGIN: f32 = 70.0;
/// The height of a triangle whose side is 1.
const HEIGHT: f32 = 0.866;
/// With more, there is no room to name each position.
const MOST_NAMED: u8 = 3;

/// The path is that of the first `made` moves.
pub fn graph(journey: &Journey, made: usize, lang: Lang) -> Figure {
    let disks = journey.board(0).disks();
    let (levels, positions) = (disks.get(), 3usize.pow(disks.get().into()));
    let step = SIDE / f32::from((1u16 << levels) - 1);
    let point = |node: Node| -> Point {
        (
            MARGIN + SIDE / 2.0 + step * (f32::from(node.place) - f32::from(node.row) / 2.0),
            MARGIN + step * HEIGHT * f32::from(node.row),
        )
    };
    let mut figure = Figure::new(
        (SIDE + 2.0 * MARGIN, SIDE * HEIGHT + 2.0 * MARGIN),
        lang.graph_all(disks, &grouped(positions as u128)),
    );
    let path: Vec<Node> = (0..=made)
        .map(|made| Node::of(&journey.board(made)))
        .collect();
    Node::edges(levels).for_each(|edge| figure.line(edge.map(point), (step / 12.0).min(2.0), GREY));
    path.windows(2)
        .for_each(|two| figure.line([point(two[0]), point(two[1])], (step / 3.0).min(8.0), BLUE));

    for number in 0..positions {
        let pegs: Vec<Peg> = (0..levels)
            .map(|disk| Peg::ALL[number / 3usize.pow(disk.into()) % 3])
            .collect();
        let Some(board) = Board::from_pegs(&pegs) else {
            continue;
        };
        let (at, is_passed) = (point(Node::of(&board)), path.contains(&Node::of(&board)));
        if levels <= MOST_NAMED {
            let (fill, ink) = if is_passed {
                (BLUE, PAPER)
            } else {
                (PAPER, INK)
            };
            figure.slab(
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
        figure.slab(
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
