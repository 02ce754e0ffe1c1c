//! Every position as a point of the Sierpinski triangle, with the path so far.

use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};

use super::triangle::{Node, Trail};
use crate::app::Scene;
use crate::view::canvas::{Canvas, Pane, centred, indented, lowered, padded, row};
use crate::view::text;
use crate::words::grouped;

/// Room for a corner's peg letter on each side.
const MARGIN: u16 = 2;
const NOTE_WIDTH: u16 = 26;
const NOTE_HEIGHT: u16 = 3;

/// How finely a triangle is drawn.
#[derive(Clone, Copy)]
struct Grid {
    levels: u8,
    /// Rows from one node to the next. From 2 up, the edges are drawn.
    pitch: u16,
}

impl Grid {
    fn fitting(size: Size, most_levels: u8) -> Grid {
        let grids =
            (1..=most_levels).rev().flat_map(|levels| [4, 3, 2, 1].map(|pitch| Grid { levels, pitch }));
        let fits = |grid: &Grid| grid.size().width <= size.width && grid.size().height <= size.height;
        grids.into_iter().find(fits).unwrap_or(Grid { levels: 1, pitch: 1 })
    }

    fn size(self) -> Size {
        let side = ((1 << self.levels) - 1) * self.pitch;
        Size::new(2 * side + 1, side + 1)
    }

    fn cell(self, area: Rect, node: Node) -> (u16, u16) {
        let middle = area.x + self.size().width / 2;
        (middle + 2 * node.place * self.pitch - node.row * self.pitch, area.y + node.row * self.pitch)
    }
}

pub fn draw(canvas: &mut Canvas<'_>, pane: Pane, scene: &Scene<'_>) {
    let (lang, palette, disks) = (canvas.lang, canvas.palette, scene.board().disks());
    let is_tall = pane.inside.height * 3 > pane.inside.width;
    let room = match is_tall {
        true => Size::new(pane.inside.width, pane.inside.height.saturating_sub(NOTE_HEIGHT + 2)),
        false => Size::new(pane.inside.width.saturating_sub(NOTE_WIDTH + 2 * MARGIN), pane.inside.height),
    };
    let grid = Grid::fitting(room, disks.get());
    let hidden = disks.get() - grid.levels;
    let path: Vec<Node> = (0..=scene.made).map(|made| Node::of(&scene.journey.board(made))).collect();
    let positions = |levels: u8| grouped(3u128.pow(levels.into()));
    let note = match hidden {
        0 => lang.graph_all(disks, &positions(disks.get())),
        _ => lang.graph_coarse(disks, &positions(disks.get()), "△", &positions(hidden)),
    };

    let Size { width, height } = grid.size();
    let (overview, mut rest) = if is_tall {
        let block = centred(pane.inside, pane.inside.width, height + 2 + NOTE_HEIGHT);
        (centred(Rect { height, ..block }, width, height), padded(lowered(block, height + 2)))
    } else {
        let column = Rect { width: width + 2 * MARGIN + 2, ..pane.inside };
        (centred(column, width, height), padded(indented(pane.inside, column.width + 1)))
    };
    draw_triangle(
        canvas,
        overview,
        grid,
        &Trail::of(grid.levels, path.iter().map(|node| Some(node.coarser(hidden)))),
        hidden > 0,
    );
    draw_corners(canvas, overview, pane.inside);

    if hidden > 0 && !is_tall && rest.width >= NOTE_WIDTH + 16 {
        let close = Grid::fitting(
            Size::new(rest.width - NOTE_WIDTH - 3, rest.height),
            grid.levels.min(hidden.max(2)),
        );
        let around = path[scene.made].coarser(close.levels);
        let inside =
            path.iter().map(|node| (node.coarser(close.levels) == around).then(|| node.within(close.levels)));
        let title = lang.graph_close_up();
        let column = Rect { width: close.size().width.max(text::width(&title)), ..rest };
        draw_triangle(
            canvas,
            centred(column, close.size().width, close.size().height),
            close,
            &Trail::of(close.levels, inside),
            false,
        );
        canvas.line(
            Rect { x: column.x - 1, width: column.width + 2, ..pane.bottom },
            Line::styled(format!(" {title} "), palette.quiet).centered(),
        );
        rest = indented(rest, column.width + 3);
    }
    let rows = text::wrap(&note, rest.width).len() as u16 + 1;
    let below = canvas.paragraph(centred(rest, rest.width, rows), &note, palette.page);
    let legend = vec![
        Span::styled("@", palette.selected),
        Span::styled(format!(" {}  ", lang.graph_here()), palette.quiet),
        Span::styled(if hidden > 0 { "▲" } else { "●" }, palette.good),
        Span::styled(format!(" {}", lang.graph_path()), palette.quiet),
    ];
    canvas.line(row(below, 0), legend);
}

fn draw_triangle(canvas: &mut Canvas<'_>, area: Rect, grid: Grid, trail: &Trail, is_coarse: bool) {
    let palette = canvas.palette;
    for node in Node::all(grid.levels) {
        let (x, y) = grid.cell(area, node);
        for next in node.later_neighbours(grid.levels).filter(|_| grid.pitch > 1) {
            let is_walked = trail.joins(node, next);
            let style = if is_walked { palette.good } else { palette.faint };
            if next.row == node.row {
                canvas.repeat(
                    Rect::new(x + 1, y, 2 * grid.pitch - 1, 1),
                    if is_walked { '━' } else { '─' },
                    style,
                );
            } else if next.place == node.place {
                (1..grid.pitch).for_each(|offset| canvas.put(x - offset, y + offset, '/', style));
            } else {
                (1..grid.pitch).for_each(|offset| canvas.put(x + offset, y + offset, '\\', style));
            }
        }
        let (symbol, style) = match (trail.here == Some(node), trail.visits(node)) {
            (true, _) => ('@', palette.selected),
            (_, true) => (if is_coarse { '▲' } else { '●' }, palette.good),
            (_, false) => (if is_coarse { '△' } else { '○' }, palette.faint),
        };
        canvas.put(x, y, symbol, style);
    }
}

/// The corners are the whole tower on each peg.
fn draw_corners(canvas: &mut Canvas<'_>, triangle: Rect, inside: Rect) {
    let has_margins = triangle.x >= inside.x + MARGIN && triangle.right() + MARGIN <= inside.right();
    let (left, right, bottom) = match has_margins {
        true => (triangle.x - MARGIN, triangle.right() + 1, triangle.bottom() - 1),
        false => (triangle.x, triangle.right() - 1, triangle.bottom()),
    };
    for (x, y, peg) in
        [(triangle.x + triangle.width / 2 + 2, triangle.y, 'A'), (left, bottom, 'B'), (right, bottom, 'C')]
    {
        canvas.put(x, y, peg, canvas.palette.strong);
    }
}
