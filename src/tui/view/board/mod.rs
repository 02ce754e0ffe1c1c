//! Draws the pegs and the disks.
//!
//! A [`Geometry`] says where everything goes in the board's area. A [`Sprite`]
//! is one disk at one place, and `placement.rs` finds that place. Bars are
//! painted on a [`Raster`], so that a flying disk can be between two rows. A
//! disk has the same colour at all times: anything that is said about it is a
//! mark on it or beside it.

mod disk;
mod geometry;
mod placement;
mod raster;
mod stand;

use disk::{Point, Sprite};
use geometry::Geometry;
pub use geometry::{min_size, rows_used};
use placement::Placement;
use raster::Raster;
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::canvas::Canvas;
use super::hotspots::Target;
use crate::puzzle::{Board, Disk, DiskCount, Illegal, Peg};
use crate::recording::{MoveError, RefusedMove, StopKind};
use crate::solver::{Job, Signature};
use crate::tui::app::{PlaybackState, Scene};
use crate::tui::view::areas::width_of;

/// Above this many moves a second, the mark on the disk that has just moved
/// would only flicker.
const MAX_MARKED_SPEED: f64 = 3.0;

/// Draws the scene's board, with room for `room_for` disks.
pub fn draw(
    canvas: &mut Canvas<'_>,
    area: Rect,
    room_for: DiskCount,
    scene: &Scene<'_>,
    names: &Signature,
) {
    let Some(playback) = &scene.playback else {
        return;
    };
    let job = match playback.run {
        Some(timeline) if scene.shown.roles => timeline.jobs().next().and_then(|call| call.job),
        _ => None,
    };
    let geometry = Geometry::new(area, room_for);
    let placement = Placement::new(&geometry, playback.board(), playback.airborne());
    let load_top = placement.load_top(playback);
    let sprites = placement.sprites(load_top);
    draw_disks(
        canvas,
        &geometry,
        &sprites,
        disks_of_call(playback, job),
        just_moved(playback),
    );

    for peg in Peg::ALL {
        stand::draw_label(
            canvas,
            &geometry,
            peg,
            playback,
            job.map(|job| (job, names)),
        );
        if scene.is_by_hand {
            canvas
                .hotspots
                .add(geometry.column_of(peg), Target::Peg(peg));
        }
    }
    if let Some(top) = load_top
        && let Some(largest) = placement.load().skip(1).last()
    {
        draw_move_count(canvas, &geometry, top, largest);
    }
    if let Some(refusal) = playback.refusal
        && playback.player.flight().is_none()
    {
        draw_refusal(canvas, &geometry, &sprites, refusal);
    }
}

/// Draws a board as a picture, with no labels. `area` is at least [`min_size`].
pub fn draw_still(canvas: &mut Canvas<'_>, area: Rect, board: Board, just_moved: Option<Disk>) {
    let geometry = Geometry::new(area, board.disks());
    let sprites = Placement::new(&geometry, board, None).sprites(None);
    draw_disks(canvas, &geometry, &sprites, None, just_moved);
    for peg in Peg::ALL {
        canvas.write(
            Rect::new(geometry.centre(peg), geometry.labels, 1, 1),
            &peg.to_string(),
            canvas.palette.strong,
        );
    }
}

/// The largest disk of the current call, if its disks are to be set apart. They
/// are only while the class is stepping through calls, and only if there are
/// other disks to set them apart from.
fn disks_of_call(playback: &PlaybackState<'_>, job: Option<Job>) -> Option<Disk> {
    if !playback.player.is_following_calls() || playback.refusal.is_some() || playback.is_solved() {
        return None;
    }
    let disks = job?.tower()?.disks();
    (disks < playback.board().disks()).then_some(disks.largest())
}

fn just_moved(playback: &PlaybackState<'_>) -> Option<Disk> {
    let player = playback.player;
    let is_fast = player.is_playing() && player.speed().get() > MAX_MARKED_SPEED;
    // After a step through the code that was not a move, no single disk has just
    // moved.
    let is_between_moves = playback
        .run
        .is_some_and(|run| run.stop().kind != StopKind::Moved);
    if is_fast || is_between_moves || playback.refusal.is_some() {
        return None;
    }
    Some(playback.history.numbered(playback.made)?.disk)
}

/// `call_disk` and the smaller disks are set apart as the current call's.
fn draw_disks(
    canvas: &mut Canvas<'_>,
    geometry: &Geometry,
    sprites: &[Sprite],
    call_disk: Option<Disk>,
    just_moved: Option<Disk>,
) {
    let in_call = || {
        sprites
            .iter()
            .filter(|sprite| sprite.is_resting && Some(sprite.disk) <= call_disk)
    };
    let mut raster = Raster::new(geometry.area);
    if let Some(largest) = call_disk {
        let half_width =
            (geometry.half_width(largest) + 2 + geometry.thickness).min(geometry.column / 2);
        for sprite in in_call() {
            sprite.paint_backdrop(&mut raster, canvas, geometry, half_width);
        }
    }
    stand::paint(&mut raster, canvas, geometry);
    if canvas.appearance.ascii {
        for sprite in sprites {
            sprite.draw_in_ascii(canvas, geometry);
        }
    } else {
        for sprite in sprites {
            sprite.paint(&mut raster, canvas, geometry);
        }
        raster.draw(canvas);
        for sprite in sprites {
            sprite.finish(canvas, geometry);
        }
    }
    if let Some(sprite) = sprites
        .iter()
        .find(|sprite| sprite.is_resting && Some(sprite.disk) == just_moved)
    {
        sprite.draw_dots(canvas, geometry);
    }
    for sprite in in_call() {
        sprite.draw_arrows(canvas, geometry, canvas.palette.strong);
    }
}

/// Says above a flying tower how many moves it stands for.
fn draw_move_count(canvas: &mut Canvas<'_>, geometry: &Geometry, top: Point, largest: Disk) {
    let moves = canvas.lang.moves(largest.and_smaller().fewest_moves());
    let label = Line::styled(format!(" {moves} "), canvas.palette.selected);
    let x = top.nearest_cell().0.saturating_sub(width_of(&label) / 2);
    let y = ((top.y / 8) as u16).saturating_sub(1).max(geometry.area.y);
    canvas.line(Rect::new(x, y, width_of(&label), 1), label);
}

/// Draws a crossed arrow for the move that was tried, and points at the disk
/// that could not make it.
fn draw_refusal(
    canvas: &mut Canvas<'_>,
    geometry: &Geometry,
    sprites: &[Sprite],
    refusal: RefusedMove,
) {
    let bad = canvas.palette.bad;
    let from = geometry.centre(refusal.from);
    let to = geometry.centre(refusal.to);
    let y = geometry.peg_top - geometry.thickness + geometry.thickness / 2;
    // The arrow stops short of a disk that hangs above the peg.
    let gap = refusal
        .lifted()
        .map_or(0, |disk| geometry.half_width(disk) + 3);
    let (head, symbol) = if from < to {
        (to - gap, '►')
    } else {
        (to + gap, '◄')
    };
    canvas.repeat(
        Rect::new(from.min(head), y, from.abs_diff(head) + 1, 1),
        '━',
        bad,
    );
    canvas.put(head, y, symbol, bad);
    canvas.write(
        Rect::new(from.midpoint(head) - 1, y, 3, 1),
        " X ",
        bad.reversed(),
    );
    if let MoveError::Rule(
        Illegal::LargerOnSmaller { disk, .. }
        | Illegal::Covered { disk, .. }
        | Illegal::Elsewhere { disk, .. },
    ) = refusal.error
        && let Some(sprite) = sprites.iter().find(|sprite| sprite.disk == disk)
    {
        sprite.draw_arrows(canvas, geometry, bad);
    }
}
