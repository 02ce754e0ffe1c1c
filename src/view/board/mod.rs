//! The pegs and the disks.

mod disk;
mod geometry;
mod letters;

use std::ops::RangeInclusive;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use disk::{Point, Sprite};
use geometry::Geometry;
pub use geometry::{least_size, rows_used};

use super::canvas::{Canvas, padded};
use super::hotspots::Target;
use super::text::{self, width_of};
use crate::app::Scene;
use crate::app::keys::Context;
use crate::app::playback::{Flight, Spot};
use crate::puzzle::{Board, Disk, Illegal, Peg};
use crate::recording::{Breach, Refusal};
use crate::solver::{Job, PegRole, Signature};

/// Above this speed the focus would only flicker.
const FASTEST_FOCUS: f64 = 3.0;

pub fn draw(canvas: &mut Canvas<'_>, area: Rect, scene: &Scene<'_>, context: Context, names: &Signature) {
    let board = scene.board();
    let geometry = Geometry::new(area, board.disks());
    let call = scene.run.and_then(|timeline| timeline.stack().find_map(|call| call.job));
    let airborne =
        scene.player.flight().map(|flight| flight.disks.clone()).or(scene.aloft.map(|(disk, _)| disk..=disk));
    let view = BoardView { geometry, board, airborne };

    view.draw_stand(canvas);
    for peg in Peg::ALL {
        view.draw_label(canvas, peg, scene, call.map(|job| (job, names)));
        if context.is_by_hand() {
            canvas.hotspots.add(view.geometry.column_of(peg), Target::Peg(peg));
        }
    }
    let is_racing = scene.player.is_playing() && scene.player.speed().get() > FASTEST_FOCUS;
    let focus = call
        .map(|job| job.count)
        .filter(|&count| count < board.disks().get().into() && !is_racing && !scene.is_solved());
    view.draw_resting(canvas, focus);
    match (scene.player.flight(), scene.aloft) {
        (Some(flight), _) => view.draw_airborne(canvas, view.place_of(flight)),
        (None, Some((_, peg))) => view.draw_airborne(canvas, view.point(Spot::Above(peg))),
        (None, None) => {}
    }
    if let Some(refusal) = scene.refusal.filter(|_| scene.player.flight().is_none()) {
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
        self.airborne.as_ref().is_some_and(|disks| disks.contains(&disk))
    }

    fn resting(&self, peg: Peg) -> impl Iterator<Item = Disk> {
        self.board.stack(peg).filter(|&disk| !self.is_airborne(disk))
    }

    /// The disks in the air, from the top down.
    fn load(&self) -> impl Iterator<Item = Disk> {
        self.board.disks().iter().filter(|&disk| self.is_airborne(disk))
    }

    fn draw_stand(&self, canvas: &mut Canvas<'_>) {
        let Geometry { area, thickness, peg_top, base, .. } = self.geometry;
        let wood = canvas.palette.wood;
        let symbol = if thickness > 2 && !canvas.look.ascii { '█' } else { '┃' };
        for peg in Peg::ALL {
            let height = self.geometry.top_of(self.resting(peg).count()) - peg_top;
            canvas.repeat(Rect::new(self.geometry.centre(peg), peg_top, 1, height), symbol, wood);
        }
        canvas.repeat(Rect { y: base, height: 1, ..padded(area) }, '▀', wood);
    }

    fn draw_label(
        &self,
        canvas: &mut Canvas<'_>,
        peg: Peg,
        scene: &Scene<'_>,
        call: Option<(Job, &Signature)>,
    ) {
        let (lang, palette) = (canvas.lang, canvas.palette);
        let role = match call {
            Some((job, names)) => roles(canvas, peg, job, names, self.geometry.column.saturating_sub(6)),
            None => (peg == scene.journey.goal()).then(|| (lang.role_goal(), palette.accent)),
        };
        if let Some(top) = self.geometry.letters.filter(|_| !canvas.look.ascii) {
            let style = role.as_ref().map_or(palette.quiet, |(_, style)| *style);
            letters::draw(canvas, peg, self.geometry.centre(peg), top, style);
        }
        let has_cursor = scene.cursor == Some(peg);
        let name = if has_cursor {
            Span::styled(format!("► {peg} ◄"), palette.selected)
        } else {
            Span::styled(format!(" {peg} "), palette.strong)
        };
        let mut label = Line::from(name);
        label.extend(role.map(|(role, style)| {
            Span::styled(format!("{}· {role} ", if has_cursor { " " } else { "" }), style)
        }));
        if width_of(&label) > self.geometry.column {
            label.spans.truncate(1);
        }
        let left = self.geometry.centre(peg) - (width_of(&label) - 1) / 2;
        canvas.line(Rect::new(left, self.geometry.labels, self.geometry.column, 1), label);
    }

    /// `focus` is how many disks the current call has, unless every disk is to be shown alike.
    fn draw_resting(&self, canvas: &mut Canvas<'_>, focus: Option<i32>) {
        for peg in Peg::ALL {
            for (below, disk) in self.resting(peg).enumerate() {
                let (x, y) = (self.geometry.centre(peg), self.geometry.top_of(below + 1));
                let in_focus = focus.is_none_or(|count| i32::from(disk.get()) <= count);
                let sprite =
                    Sprite { disk, at: Point::of_cell(x, y), in_focus, is_resting: true, above: None };
                Sprite::draw_all(&[sprite], canvas, &self.geometry);
                if in_focus && focus.is_some() {
                    self.flank(canvas, disk, (x, y), canvas.palette.strong);
                }
            }
        }
    }

    fn flank(&self, canvas: &mut Canvas<'_>, disk: Disk, (x, top): (u16, u16), style: Style) {
        let (reach, y) = (self.geometry.half_width(disk) + 1, top + self.geometry.thickness / 2);
        canvas.put(x.saturating_sub(reach), y, '►', style);
        canvas.put(x + reach, y, '◄', style);
    }

    /// Where the top of the load is at a spot. A tower too tall to clear the pegs rises as far as
    /// it can, which always clears the other disks.
    fn point(&self, spot: Spot) -> Point {
        let disks = self.load().count();
        let y = match spot {
            Spot::On(peg) => self.geometry.top_of(self.resting(peg).count() + disks),
            Spot::Above(_) => {
                let ceiling = self.geometry.area.y + u16::from(disks > 1);
                self.geometry.peg_top.saturating_sub(self.geometry.thickness * disks as u16).max(ceiling)
            }
        };
        Point::of_cell(self.geometry.centre(spot.peg()), y)
    }

    fn place_of(&self, flight: &Flight) -> Point {
        let above = [Some(flight.start.peg()), flight.via, Some(flight.end.peg())]
            .into_iter()
            .flatten()
            .map(Spot::Above);
        let corners: Vec<Point> = [flight.start]
            .into_iter()
            .chain(above)
            .chain([flight.end])
            .map(|spot| self.point(spot))
            .collect();
        // Cells are tall, and lifting reads better a little slower than crossing.
        let length = |leg: &[Point]| f64::from(leg[0].x.abs_diff(leg[1].x) + 3 * leg[0].y.abs_diff(leg[1].y));
        let mut ahead = flight.eased() * corners.windows(2).map(length).sum::<f64>();
        for leg in corners.windows(2) {
            if ahead < length(leg) {
                let along = |from: u32, to: u32| {
                    (f64::from(from) + (f64::from(to) - f64::from(from)) * ahead / length(leg)).round() as u32
                };
                return Point { x: along(leg[0].x, leg[1].x), y: along(leg[0].y, leg[1].y) };
            }
            ahead -= length(leg);
        }
        self.point(flight.end)
    }

    fn draw_airborne(&self, canvas: &mut Canvas<'_>, top: Point) {
        let mut sprites: Vec<Sprite> = Vec::new();
        for (disk, y) in self.load().zip((top.y..).step_by(usize::from(self.geometry.thickness) * 8)) {
            let above = sprites.last().map(|sprite| sprite.disk);
            sprites.push(Sprite { disk, at: Point { y, ..top }, in_focus: true, is_resting: false, above });
        }
        Sprite::draw_all(&sprites, canvas, &self.geometry);
        if let [_, .., Sprite { disk: largest, .. }] = sprites[..] {
            let label = Line::styled(
                format!(" {} ", canvas.lang.moves(largest.and_smaller().fewest_moves())),
                canvas.palette.selected,
            );
            let (x, y) = (top.nearest_cell().0.saturating_sub(width_of(&label) / 2), (top.y / 8) as u16);
            canvas.line(
                Rect::new(x, y.saturating_sub(1).max(self.geometry.area.y), width_of(&label), 1),
                label,
            );
        }
    }

    /// An arrow for the move that was tried, and marks on the disk that could not make it.
    fn draw_refusal(&self, canvas: &mut Canvas<'_>, refusal: Refusal) {
        let (bad, geometry) = (canvas.palette.bad, &self.geometry);
        let (from, to) = (geometry.centre(refusal.from), geometry.centre(refusal.to));
        let lane = geometry.peg_top - geometry.thickness;
        let y = lane + geometry.thickness / 2;
        let gap = self.load().next().map_or(0, |disk| geometry.half_width(disk) + 3);
        let head = if from < to { to - gap } else { to + gap };
        canvas.repeat(Rect::new(from.min(head), y, from.abs_diff(head) + 1, 1), '━', bad);
        canvas.put(head, y, if from < to { '►' } else { '◄' }, bad);
        canvas.write(Rect::new(from.midpoint(head) - 1, y, 3, 1), " X ", bad.reversed());
        let culprit = match refusal.breach {
            Breach::Rule(Illegal::LargerOnSmaller { disk, .. }) => Some((disk, (to, lane))),
            Breach::Rule(Illegal::Covered { disk, .. } | Illegal::Elsewhere { disk, .. }) => {
                self.board.peg_of(disk).map(|peg| {
                    let height = self.board.stack(peg).take_while(|&other| other >= disk).count();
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

/// What a peg is to a call. A wrong call may give it two roles, or none.
fn roles(
    canvas: &Canvas<'_>,
    peg: Peg,
    job: Job,
    names: &Signature,
    columns: u16,
) -> Option<(String, Style)> {
    let (lang, palette) = (canvas.lang, canvas.palette);
    let roles: Vec<PegRole> = PegRole::ALL.into_iter().filter(|&role| job.peg(role) == peg).collect();
    let bare = roles.iter().map(|&role| names.peg(role)).collect::<Vec<&str>>().join(", ");
    let (full, style) = match roles[..] {
        [] => return None,
        [PegRole::Source] => (lang.role_source(&bare), palette.strong),
        [PegRole::Dest] => (lang.role_dest(&bare), palette.accent),
        [PegRole::Aux] => (lang.role_aux(&bare), palette.quiet),
        _ => (bare.clone(), palette.bad),
    };
    Some((if text::width(&full) <= columns { full } else { text::shortened(&bare, columns.max(8)) }, style))
}
