//! The pegs and the disks.

mod disk;
mod geometry;
mod raster;
mod stand;

use std::ops::RangeInclusive;

use disk::{Point, Sprite};
use geometry::Geometry;
pub use geometry::{min_size, rows_used};
use raster::Raster;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use super::big;
use super::canvas::Canvas;
use super::hotspots::Target;
use super::text::width_of;
use crate::puzzle::{Board, Disk, DiskCount, Illegal, Peg};
use crate::recording::{MoveError, RefusedMove};
use crate::solver::Signature;
use crate::tui::app::playback::{Flight, FlightPoint};
use crate::tui::app::scene::Scene;

/// Above this speed the focus would only flicker.
const FASTEST_FOCUS: f64 = 3.0;

/// The board has room for `frame` disks. Without `names`, the pegs get no roles.
pub fn draw(
    canvas: &mut Canvas<'_>,
    area: Rect,
    frame: DiskCount,
    scene: &Scene<'_>,
    names: &Signature,
) {
    let Some(playback) = &scene.playback else {
        return;
    };
    let names = scene.shown.roles.then_some(names);
    let board = playback.board();
    let call = playback
        .run
        .and_then(|timeline| timeline.jobs().next()?.job)
        .zip(names);
    let airborne = playback
        .player
        .flight()
        .map(|flight| flight.disks.clone())
        .or(playback.aloft.map(|(disk, _)| disk..=disk));
    let view = BoardView {
        geometry: Geometry::new(area, frame),
        board,
        airborne,
    };
    let geometry = &view.geometry;

    let is_racing = playback.player.is_playing() && playback.player.speed().get() > FASTEST_FOCUS;
    let focus = call.map(|(job, _)| job.count).filter(|&count| {
        count < board.disks().get().into()
            && !is_racing
            && !playback.is_solved()
            && playback.refusal.is_none()
    });
    let load = playback
        .player
        .flight()
        .map(|flight| view.place_of(flight))
        .or(playback
            .aloft
            .map(|(_, peg)| view.point(FlightPoint::Above(peg))));
    let load = load.map(|top| view.steadied(top));
    let sprites: Vec<Sprite> = view
        .resting_sprites(focus)
        .chain(load.into_iter().flat_map(|top| view.flying_sprites(top)))
        .collect();

    let mut raster = Raster::new(area);
    stand::paint(&mut raster, canvas, geometry, call.map(|(job, _)| job));
    if canvas.appearance.ascii {
        for sprite in &sprites {
            sprite.draw_in_ascii(canvas, geometry);
            // Without colours or shades, only marks can tell a call's disks.
            if sprite.is_resting && sprite.in_focus && focus.is_some() {
                view.flank(
                    canvas,
                    sprite.disk,
                    sprite.at.nearest_cell(),
                    canvas.palette.strong,
                );
            }
        }
    } else {
        for sprite in sprites.iter() {
            sprite.paint(&mut raster, canvas, geometry);
        }
        raster.draw(canvas);
        for sprite in sprites.iter() {
            sprite.finish(canvas, geometry);
        }
    }
    for peg in Peg::ALL {
        stand::draw_label(canvas, geometry, peg, playback, call);
        if scene.is_by_hand {
            canvas
                .hotspots
                .add(geometry.column_of(peg), Target::Peg(peg));
        }
    }
    if let Some(top) = load {
        view.draw_tower_s_count(canvas, top);
    }
    if let Some(refusal) = playback
        .refusal
        .filter(|_| playback.player.flight().is_none())
    {
        view.draw_refusal(canvas, refusal);
    }
}

struct BoardView {
    geometry: Geometry,
    board: Board,
    airborne: Option<RangeInclusive<Disk>>,
}

impl BoardView {
    fn is_airborne(&self, disk: Disk) -> bool {
        self.airborne
            .as_ref()
            .is_some_and(|disks| disks.contains(&disk))
    }

    fn resting(&self, peg: Peg) -> impl Iterator<Item = Disk> {
        self.board
            .stack(peg)
            .filter(|&disk| !self.is_airborne(disk))
    }

    /// The disks in the air, from the top down.
    fn load(&self) -> impl Iterator<Item = Disk> {
        self.board
            .disks()
            .iter()
            .filter(|&disk| self.is_airborne(disk))
    }

    /// `focus` is how many disks the current call has, unless every disk is to be shown alike.
    fn resting_sprites(&self, focus: Option<i32>) -> impl Iterator<Item = Sprite> {
        Peg::ALL.into_iter().flat_map(move |peg| {
            self.resting(peg).enumerate().map(move |(below, disk)| {
                let at = Point::of_cell(self.geometry.centre(peg), self.geometry.top_of(below + 1));
                Sprite {
                    disk,
                    at,
                    in_focus: focus.is_none_or(|count| i32::from(disk.get()) <= count),
                    is_resting: true,
                }
            })
        })
    }

    fn flying_sprites(&self, top: Point) -> impl Iterator<Item = Sprite> {
        let heights = (top.y..).step_by(usize::from(self.geometry.thickness) * 8);
        self.load().zip(heights).map(move |(disk, y)| Sprite {
            disk,
            at: Point { y, ..top },
            in_focus: true,
            is_resting: false,
        })
    }

    /// A number needs whole rows inside its disk, so some loads rise a row at a time.
    fn steadied(&self, top: Point) -> Point {
        let is_tight = self.geometry.thickness == big::ROWS
            || (self.geometry.thickness < big::ROWS && self.load().count() > 1);
        Point {
            y: if is_tight { (top.y + 4) / 8 * 8 } else { top.y },
            ..top
        }
    }

    fn flank(&self, canvas: &mut Canvas<'_>, disk: Disk, (x, top): (u16, u16), style: Style) {
        let reach = self.geometry.half_width(disk) + 1;
        let y = top + self.geometry.thickness / 2;
        canvas.put(x.saturating_sub(reach), y, '►', style);
        canvas.put(x + reach, y, '◄', style);
    }

    /// Where the top of the load is at a spot. A tower too tall to clear the pegs rises as far as
    /// it can, which always clears the other disks.
    fn point(&self, spot: FlightPoint) -> Point {
        let disks = self.load().count();
        let y = match spot {
            FlightPoint::On(peg) => self.geometry.top_of(self.resting(peg).count() + disks),
            FlightPoint::Above(_) => {
                let ceiling = self.geometry.area.y + u16::from(disks > 1);
                self.geometry
                    .peg_top
                    .saturating_sub(self.geometry.thickness * disks as u16)
                    .max(ceiling)
            }
        };
        Point::of_cell(self.geometry.centre(spot.peg()), y)
    }

    fn place_of(&self, flight: &Flight) -> Point {
        let above = [Some(flight.start.peg()), flight.via, Some(flight.end.peg())]
            .into_iter()
            .flatten()
            .map(FlightPoint::Above);
        let corners: Vec<Point> = [flight.start]
            .into_iter()
            .chain(above)
            .chain([flight.end])
            .map(|spot| self.point(spot))
            .collect();
        // Cells are tall, and lifting reads better a little slower than crossing.
        let length = |leg: &[Point]| {
            f64::from(leg[0].x.abs_diff(leg[1].x) + 3 * leg[0].y.abs_diff(leg[1].y))
        };
        let mut ahead = flight.eased() * corners.windows(2).map(length).sum::<f64>();
        for leg in corners.windows(2) {
            if ahead < length(leg) {
                let along = |from: u32, to: u32| {
                    (f64::from(from) + (f64::from(to) - f64::from(from)) * ahead / length(leg))
                        .round() as u32
                };
                return Point {
                    x: along(leg[0].x, leg[1].x),
                    y: along(leg[0].y, leg[1].y),
                };
            }
            ahead -= length(leg);
        }
        self.point(flight.end)
    }

    fn draw_tower_s_count(&self, canvas: &mut Canvas<'_>, top: Point) {
        if let Some(largest) = self.load().skip(1).last() {
            let label = Line::styled(
                format!(
                    " {} ",
                    canvas.lang.moves(largest.and_smaller().fewest_moves())
                ),
                canvas.palette.selected,
            );
            let x = top.nearest_cell().0.saturating_sub(width_of(&label) / 2);
            let y = (top.y / 8) as u16;
            canvas.line(
                Rect::new(
                    x,
                    y.saturating_sub(1).max(self.geometry.area.y),
                    width_of(&label),
                    1,
                ),
                label,
            );
        }
    }

    /// An arrow for the move that was tried, and marks on the disk that could not make it.
    fn draw_refusal(&self, canvas: &mut Canvas<'_>, refusal: RefusedMove) {
        let bad = canvas.palette.bad;
        let geometry = &self.geometry;
        let from = geometry.centre(refusal.from);
        let to = geometry.centre(refusal.to);
        let lane = geometry.peg_top - geometry.thickness;
        let y = lane + geometry.thickness / 2;
        let gap = self
            .load()
            .next()
            .map_or(0, |disk| geometry.half_width(disk) + 3);
        let head = if from < to { to - gap } else { to + gap };
        canvas.repeat(
            Rect::new(from.min(head), y, from.abs_diff(head) + 1, 1),
            '━',
            bad,
        );
        canvas.put(head, y, if from < to { '►' } else { '◄' }, bad);
        canvas.write(
            Rect::new(from.midpoint(head) - 1, y, 3, 1),
            " X ",
            bad.reversed(),
        );
        let culprit = match refusal.error {
            MoveError::Rule(Illegal::LargerOnSmaller { disk, .. }) => Some((disk, (to, lane))),
            MoveError::Rule(Illegal::Covered { disk, .. } | Illegal::Elsewhere { disk, .. }) => {
                self.board.peg_of(disk).map(|peg| {
                    let height = self
                        .board
                        .stack(peg)
                        .take_while(|&other| other >= disk)
                        .count();
                    (disk, (geometry.centre(peg), geometry.top_of(height)))
                })
            }
            _ => None,
        };
        if let Some((disk, place)) = culprit {
            self.flank(canvas, disk, place, bad);
        }
    }
}
