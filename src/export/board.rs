//! The board, alone or in a strip.

use super::Figure;
use super::figure::{Colour, GREY, INK, PAPER, Point};
use crate::i18n::Lang;
use crate::puzzle::{Board, Disk, DiskCount, Peg};
use crate::recording::MoveHistory;

/// Where the parts of one board go.
#[derive(Clone, Copy)]
pub struct BoardLayout {
    corner: Point,
    width: f32,
    disks: DiskCount,
    thickness: f32,
    /// The room above the pegs.
    sky: f32,
}

impl BoardLayout {
    pub const WIDTH: f32 = 960.0;

    /// `sky` is the room above the pegs, in disk thicknesses.
    pub fn new(corner: Point, width: f32, disks: DiskCount, sky: f32) -> BoardLayout {
        let thickness = width * (0.36 / f32::from(disks.get())).min(0.046);
        BoardLayout {
            corner,
            width,
            disks,
            thickness,
            sky: sky * thickness,
        }
    }

    pub fn height(self) -> f32 {
        self.floor() - self.corner.1 + 0.085 * self.width
    }

    fn floor(self) -> f32 {
        self.corner.1 + self.sky + (f32::from(self.disks.get().max(2)) + 0.8) * self.thickness
    }

    fn middle(self, peg: Peg) -> f32 {
        self.corner.0 + self.width * (0.18 + 0.32 * peg.index() as f32)
    }

    /// The middle of a disk with this many below it.
    pub fn resting(self, peg: Peg, below: usize) -> Point {
        (
            self.middle(peg),
            self.floor() - (below as f32 + 0.5) * self.thickness,
        )
    }

    pub fn above(self, peg: Peg) -> Point {
        (
            self.middle(peg),
            self.corner.1 + self.sky - 0.65 * self.thickness,
        )
    }

    pub fn draw_pegs(self, figure: &mut Figure) {
        let pole = 0.012 * self.width;
        let top = self.corner.1 + self.sky;
        for peg in Peg::ALL {
            figure.rounded_rect(
                (self.middle(peg), top.midpoint(self.floor() + pole)),
                (pole, self.floor() + pole - top),
                0.0,
                GREY,
                None,
            );
            figure.text(
                (self.middle(peg), self.floor() + 0.048 * self.width),
                0.042 * self.width,
                peg,
                INK,
            );
        }
        figure.rounded_rect(
            (self.middle(Peg::B), self.floor() + 0.6 * pole),
            (0.97 * self.width, 1.2 * pole),
            0.0,
            GREY,
            None,
        );
    }

    pub fn draw_disk(self, figure: &mut Figure, disk: Disk, at: Point) {
        let colour = Colour(DISK_COLOURS[disk.index() % DISK_COLOURS.len()]);
        let step = (0.2 / f32::from(self.disks.get().max(2) - 1)).min(0.08);
        let width = self.width * (0.295 - step * f32::from(self.disks.get() - disk.get()));
        let height = 0.94 * self.thickness;
        figure.rounded_rect(at, (width, height), 0.0, colour, None);
        figure.text(
            at,
            0.72 * self.thickness,
            disk,
            if disk.get() % 2 == 1 { INK } else { PAPER },
        );
    }

    /// Draws the pegs and every disk except the one that is `lifted`.
    pub fn draw(self, figure: &mut Figure, board: &Board, lifted: Option<Disk>) {
        self.draw_pegs(figure);
        for peg in Peg::ALL {
            let resting = board
                .stack(peg)
                .enumerate()
                .filter(|&(_, disk)| Some(disk) != lifted);
            for (below, disk) in resting {
                self.draw_disk(figure, disk, self.resting(peg, below));
            }
        }
    }
}

/// A board in words, such as `A: 3 2; B: -; C: 1`.
pub fn description(board: &Board) -> String {
    let stack = |peg: Peg| {
        board
            .stack(peg)
            .map(|disk| format!(" {disk}"))
            .collect::<String>()
    };
    Peg::ALL
        .map(|peg| {
            format!(
                "{peg}:{}",
                if board.top(peg).is_some() {
                    stack(peg)
                } else {
                    " -".to_owned()
                }
            )
        })
        .join("; ")
}

pub fn board(board: &Board) -> Figure {
    let stand = BoardLayout::new((0.0, 0.0), BoardLayout::WIDTH, board.disks(), 0.5);
    let mut figure = Figure::new((BoardLayout::WIDTH, stand.height()), description(board));
    stand.draw(&mut figure, board, None);
    figure
}

/// The start, and the board after each move.
pub fn strip(history: &MoveHistory, lang: Lang) -> Figure {
    const WIDTH: f32 = 400.0;
    const HEADING: f32 = 44.0;
    const GAP: f32 = 20.0;
    let disks = history.board(0).disks();
    let boards = history.moves().len() + 1;
    let columns = boards.min(4);
    let cell = (
        WIDTH + GAP,
        HEADING + BoardLayout::new((0.0, 0.0), WIDTH, disks, 0.0).height() + GAP / 2.0,
    );
    let size = (
        cell.0 * columns as f32 + GAP,
        cell.1 * boards.div_ceil(columns) as f32 + GAP,
    );
    let mut figure = Figure::new(size, lang.figure_moves(disks));
    for made in 0..boards {
        let left = GAP + cell.0 * (made % columns) as f32;
        let top = GAP + cell.1 * (made / columns) as f32;
        let heading = history
            .numbered(made)
            .map_or_else(|| lang.figure_start(), |own| lang.figure_move(made, own));
        figure.text(
            (left + WIDTH / 2.0, top + 0.4 * HEADING),
            20.0,
            heading,
            INK,
        );
        BoardLayout::new((left, top + HEADING), WIDTH, disks, 0.0).draw(
            &mut figure,
            &history.board(made),
            None,
        );
    }
    figure
}

/// The light theme's colours. Disks that touch in the solution differ in
/// lightness, so they differ in greyscale too.
pub const DISK_COLOURS: [[u8; 3]; 10] = [
    [255, 215, 0],
    [0, 95, 215],
    [255, 135, 0],
    [0, 135, 135],
    [255, 175, 215],
    [95, 0, 215],
    [135, 215, 0],
    [215, 0, 95],
    [135, 215, 255],
    [135, 0, 135],
];
