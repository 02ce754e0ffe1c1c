//! Divides the window into regions. The board gets its rows first, then the
//! caption, the footer, the timeline and last the panel.

use ratatui::layout::{Rect, Size};

use super::{big, board};
use crate::puzzle::DiskCount;
use crate::tui::app::Panel;

/// The smallest area for the lesson's charts and proof.
const EXHIBIT: Size = Size::new(60, 12);
const MIN_PANEL: Size = Size::new(46, 5);
/// From this width on, a window may have its panel beside the board.
pub const WIDE: u16 = 150;
/// From this size on, a program's code, stack and tree stand in a row, and the
/// moves are counted in large digits.
const LARGE: Size = Size::new(WIDE, 40);
/// The columns of the move counter: `1023` in large digits, and a margin.
pub const COUNTER: u16 = 24;

pub fn is_large(area: Rect) -> bool {
    area.width >= LARGE.width && area.height >= LARGE.height
}

/// What the screen's contents need room for.
#[derive(Clone, Copy)]
pub struct SpaceNeeds {
    /// The disks that the board has room for, if there is a board.
    pub disks: Option<DiskCount>,
    pub caption_rows: u16,
    pub panel: Option<Panel>,
    /// How many rows of content the panel has.
    pub content: u16,
    pub has_code: bool,
}

pub struct Regions {
    pub status: Rect,
    /// The board, or an exhibit in its place.
    pub stage: Rect,
    pub caption: Rect,
    pub panel: Option<Rect>,
    /// False if the panel has given up its bottom border, to show one more
    /// line.
    pub has_bottom_border: bool,
    pub timeline: Rect,
    pub footer: Rect,
}

impl Regions {
    /// If the window is too small, the error is the smallest size that would
    /// do.
    pub fn new(
        area: Rect,
        SpaceNeeds {
            disks,
            caption_rows,
            panel,
            content,
            has_code,
        }: SpaceNeeds,
    ) -> Result<Regions, Size> {
        let is_large = is_large(area);
        let caption_rows = if is_large {
            caption_rows.max(big::ROWS)
        } else {
            caption_rows
        };
        let least = disks.map_or(EXHIBIT, board::min_size);
        let needed = Size::new(least.width, least.height + 1);
        if area.width < needed.width || area.height < needed.height {
            return Err(needed);
        }
        let mut spare = area.height - needed.height;
        // The rows that the panel could have, after the caption, the footer and the
        // timeline.
        let for_panel = spare.saturating_sub(caption_rows + 2);
        // If the code is a row or two short, its bottom border gives way, and then the
        // timeline.
        let rows_short = (content.saturating_add(2)).saturating_sub(for_panel);
        let squeezes_code =
            panel == Some(Panel::Code) && area.width < WIDE && (1..=2).contains(&rows_short);
        // The timeline also gives way if it is all that keeps a panel out.
        let keeps_panel_out = panel.is_some() && for_panel + 1 == MIN_PANEL.height;
        let has_timeline = !(keeps_panel_out || (squeezes_code && rows_short == 2));
        let mut take = |rows: u16| {
            let rows = rows.min(spare);
            spare -= rows;
            rows
        };
        let caption = take(caption_rows);
        let footer = take(1);
        let timeline = take(has_timeline.into());
        // A tall window can afford a blank row above the caption.
        let gap = take(u16::from(area.height >= 30));
        let shared = least.height + spare;

        // The tree lines up with the timeline bar, so it always goes below the board.
        let is_beside = |panel: &Panel| match panel {
            Panel::Tree => false,
            _ if is_large && has_code && *panel != Panel::Graph => false,
            _ => area.width >= WIDE && area.width >= 3 * area.height,
        };
        let side = match panel.filter(is_beside) {
            Some(_) if area.width >= 190 => 66,
            Some(_) => 50,
            None => 0,
        };
        let below = match panel.zip(disks) {
            Some((panel, disks))
                if side == 0 && spare >= MIN_PANEL.height && area.width >= MIN_PANEL.width =>
            {
                let panel = if is_large && has_code && panel != Panel::Graph {
                    Panel::Code
                } else {
                    panel
                };
                panel_rows(panel, disks, Size::new(area.width, shared), content)
            }
            _ => 0,
        };

        let mut y = area.y;
        let mut band = |height: u16, width: u16| {
            y += height;
            Rect::new(area.x, y - height, width, height)
        };
        let status = band(1, area.width);
        let stage = band(shared - below, area.width - side);
        band(gap, area.width);
        let caption = band(caption, area.width - side);
        let panel = match band(below, area.width) {
            _ if side > 0 => Some(Rect::new(
                stage.right(),
                stage.y,
                side,
                caption.bottom() - stage.y,
            )),
            rows => Some(rows).filter(|rows| !rows.is_empty()),
        };
        Ok(Regions {
            status,
            stage,
            caption,
            panel,
            has_bottom_border: !squeezes_code,
            timeline: band(timeline, area.width),
            footer: band(footer, area.width),
        })
    }
}

/// The rows for a panel below the board. The panel first gets enough to be
/// useful. The board then grows by whole rows per disk, and the panel takes
/// what it can use of the rest.
fn panel_rows(panel: Panel, disks: DiskCount, shared: Size, content: u16) -> u16 {
    let n = u16::from(disks.get());
    let (useful, most) = match panel {
        Panel::Code if shared.width >= WIDE => (
            content
                .saturating_add(2)
                .clamp(11, (shared.height / 2).max(11)),
            content.saturating_add(2).max(18),
        ),
        Panel::Code => (
            content
                .saturating_add(2)
                .clamp(9, (shared.height * 2 / 3).max(9)),
            (n + 5).max(11).max(content.saturating_add(2)),
        ),
        Panel::Tree => ((content + 2).min(8).max(shared.height / 4), 2 * content + 1),
        Panel::Moves | Panel::Output | Panel::Variables => (8, 12),
        Panel::Binary => (8, 10),
        // Use the finer triangle if that still leaves each disk three rows.
        Panel::Graph if shared.height >= 18 + 3 * n + 5 => (18, 18),
        Panel::Graph => (10, 18),
    };
    let useful = useful
        .min(most)
        .max(MIN_PANEL.height)
        .min(shared.height - board::min_size(disks).height);
    let board = board::rows_used(disks, Size::new(shared.width, shared.height - useful));
    match (shared.height - board).min(most) {
        // The triangle doubles with each level, so rows short of the next level would stay empty.
        rows if panel == Panel::Graph && rows < most - 1 => useful,
        rows => rows.max(useful),
    }
}
