//! Every position as a point of the Sierpinski triangle, with the path so far.

use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};

use super::dots::{Dot, Dots};
use crate::i18n::cells;
use crate::i18n::grouped;
use crate::recording::GraphNode;
use crate::tui::app::PlaybackState;
use crate::tui::view::areas::{centred, indented, lowered, padded, row};
use crate::tui::view::canvas::{Canvas, Pane};
use crate::tui::view::powers;
use crate::tui::view::wrapping;

/// Room for a corner's peg letter on each side.
const MARGIN: u16 = 2;
const NOTE_WIDTH: u16 = 26;
const NOTE_HEIGHT: u16 = 4;
/// Finer triangles would be a blur at any size, and slow.
const MAX_LEVELS: u8 = 6;

/// How finely a triangle is drawn.
#[derive(Clone, Copy)]
struct Grid {
    levels: u8,
    /// The distance in dots between two rows of nodes. `across` is half the
    /// distance between two nodes of a row.
    down: u16,
    across: u16,
}

impl Grid {
    /// The finest triangle that fits this size.
    fn fitting(size: Size, most_levels: u8) -> Grid {
        let grid = |levels: u8| {
            let side: u16 = (1 << levels) - 1;
            let down = (size.height.saturating_mul(4).saturating_sub(1) / side)
                .min((size.width.saturating_sub(1) / side).saturating_mul(7) / 4)
                .min(32);
            // Dots are square, so 4 across to 7 down is close to an equilateral triangle.
            Grid {
                levels,
                down,
                across: (down * 4 + 3) / 7,
            }
        };
        (1..=most_levels.min(MAX_LEVELS))
            .rev()
            .map(grid)
            .find(|grid| grid.down > 0)
            .unwrap_or(Grid {
                levels: 1,
                down: 1,
                across: 1,
            })
    }

    fn side(self) -> u16 {
        (1 << self.levels) - 1
    }

    fn size(self) -> Size {
        Size::new(
            self.side() * self.across + 1,
            self.side() * self.down / 4 + 1,
        )
    }

    fn dot(self, node: GraphNode) -> Dot {
        (
            (self.side() + 2 * node.place - node.row) * self.across,
            node.row * self.down,
        )
    }

    fn draw(
        self,
        canvas: &mut Canvas<'_>,
        area: Rect,
        here: GraphNode,
        is_walked: impl Fn([GraphNode; 2]) -> bool,
    ) {
        let mut graph = Dots::new(area);
        let mut path = Dots::new(area);
        for edge in GraphNode::edges(self.levels) {
            let dots = if is_walked(edge) {
                &mut path
            } else {
                &mut graph
            };
            dots.line(self.dot(edge[0]), self.dot(edge[1]));
        }
        graph.draw(canvas, '.', canvas.palette.faint);
        path.draw(canvas, 'o', canvas.palette.accent);
        let (x, y) = self.dot(here);
        canvas.write(
            row(indented(area, x / 2), (y / 4).into()),
            "@",
            canvas.palette.selected,
        );
    }
}

pub fn draw(canvas: &mut Canvas<'_>, pane: Pane, playback: &PlaybackState<'_>) {
    let lang = canvas.lang;
    let palette = canvas.palette;
    let disks = playback.board().disks();
    let is_tall = pane.inside.height * 3 > pane.inside.width;
    let room = if is_tall {
        Size::new(
            pane.inside.width,
            pane.inside.height.saturating_sub(NOTE_HEIGHT + 2),
        )
    } else {
        Size::new(
            pane.inside
                .width
                .saturating_sub(NOTE_WIDTH + 2 * MARGIN + 4),
            pane.inside.height,
        )
    };
    let grid = Grid::fitting(room, disks.get());
    let here = GraphNode::of(&playback.board());
    let walked_edges = playback.history.walked_edges();
    let hidden = disks.get() - grid.levels;
    let positions = |levels: u8| grouped(3u128.pow(levels.into()));
    let note = match hidden {
        0 => lang.graph_all(disks, &positions(disks.get())),
        _ => lang.graph_coarse(disks, &positions(disks.get()), &positions(hidden)),
    };
    let note = powers::raised(&note, canvas.appearance);

    let Size { width, height } = grid.size();
    let (overview, mut rest) = if is_tall {
        let block = centred(pane.inside, pane.inside.width, height + 2 + NOTE_HEIGHT);
        (
            centred(Rect { height, ..block }, width, height),
            padded(lowered(block, height + 2)),
        )
    } else {
        let block = centred(
            pane.inside,
            (width + 2 * MARGIN + 2 + 3 * NOTE_WIDTH).max(2 * width),
            pane.inside.height,
        );
        let column = Rect {
            width: (width + 2 * MARGIN + 2).min(block.width),
            ..block
        };
        (
            centred(column, width, height),
            padded(indented(block, column.width + 1)),
        )
    };
    grid.draw(canvas, overview, here.coarser(hidden), |edge| {
        walked_edges.joins(hidden, edge, playback.made)
    });
    draw_corners(canvas, overview, pane.inside);

    if hidden > 0 && !is_tall && rest.width >= NOTE_WIDTH + 16 {
        let close = Grid::fitting(
            Size::new(rest.width - NOTE_WIDTH - 3, rest.height),
            hidden.clamp(2, 3),
        );
        let title = lang.graph_close_up();
        let column = Rect {
            width: close.size().width.max(cells::width(&title)),
            ..rest
        };
        let is_walked = |edge: [GraphNode; 2]| {
            walked_edges.joins(
                0,
                edge.map(|node| node.inside(here.coarser(close.levels), close.levels)),
                playback.made,
            )
        };
        close.draw(
            canvas,
            centred(column, close.size().width, close.size().height),
            here.within(close.levels),
            is_walked,
        );
        canvas.line(
            Rect {
                x: column.x - 1,
                width: column.width + 2,
                ..pane.bottom
            },
            Line::styled(format!(" {title} "), palette.quiet).centered(),
        );
        rest = indented(rest, column.width + 3);
    }
    let rows = wrapping::wrap(&note, rest.width).len() as u16 + 1;
    let below = canvas.paragraph(centred(rest, rest.width, rows), &note, palette.page);
    let legend = vec![
        Span::styled("@", palette.selected),
        Span::styled(format!(" {}  ", lang.graph_here()), palette.quiet),
        Span::styled(
            if canvas.appearance.ascii {
                "oo"
            } else {
                "⠒⠒"
            },
            palette.accent,
        ),
        Span::styled(format!(" {}", lang.graph_path()), palette.quiet),
    ];
    canvas.line(row(below, 0), legend);
}

/// Labels the three corners, which are the positions with the whole tower on
/// one peg.
fn draw_corners(canvas: &mut Canvas<'_>, triangle: Rect, inside: Rect) {
    let has_margins =
        triangle.x >= inside.x + MARGIN && triangle.right() + MARGIN <= inside.right();
    let (left, right, bottom) = if has_margins {
        (
            triangle.x - MARGIN,
            triangle.right() + 1,
            triangle.bottom().saturating_sub(1),
        )
    } else {
        (
            triangle.x,
            triangle.right().saturating_sub(1),
            triangle.bottom(),
        )
    };
    for (x, y, peg) in [
        (triangle.x + triangle.width / 2 + 2, triangle.y, "A"),
        (left, bottom, "B"),
        (right, bottom, "C"),
    ] {
        canvas.write(
            Rect::new(x, y, 1, 1).intersection(inside),
            peg,
            canvas.palette.strong,
        );
    }
}
