//! Where each disk is drawn: resting on its peg, or in the air.
//!
//! The disks in the air are called the *load*. That is one disk, or a whole
//! tower when a call is run as a block.

use std::ops::RangeInclusive;

use super::disk::{Point, Sprite};
use super::geometry::Geometry;
use crate::puzzle::{Board, Disk, Peg};
use crate::tui::app::playback::{Flight, FlightPoint, PlaybackState};
use crate::tui::view::big;

pub struct Placement<'a> {
    geometry: &'a Geometry,
    board: Board,
    airborne: Option<RangeInclusive<Disk>>,
}

impl<'a> Placement<'a> {
    pub fn new(
        geometry: &'a Geometry,
        board: Board,
        airborne: Option<RangeInclusive<Disk>>,
    ) -> Placement<'a> {
        Placement {
            geometry,
            board,
            airborne,
        }
    }

    /// The disks in the air, from the top down.
    pub fn load(&self) -> impl Iterator<Item = Disk> {
        self.board
            .disks()
            .iter()
            .filter(|&disk| self.is_airborne(disk))
    }

    /// Where the top of the load is, if there is one.
    pub fn load_top(&self, playback: &PlaybackState<'_>) -> Option<Point> {
        let mut top = match (playback.player.flight(), playback.aloft) {
            (Some(flight), _) => self.along(flight),
            (None, Some((_, peg))) => self.point(FlightPoint::Above(peg)),
            (None, None) => return None,
        };
        // A number needs whole rows inside its disk, so a load with no rows to spare
        // rises a row at a time.
        let thickness = self.geometry.thickness;
        if thickness == big::ROWS || (thickness < big::ROWS && self.load().count() > 1) {
            top.y = (top.y + 4) / 8 * 8;
        }
        Some(top)
    }

    /// Every disk. The load comes last, so that it is drawn in front.
    pub fn sprites(&self, load_top: Option<Point>) -> Vec<Sprite> {
        let mut sprites: Vec<Sprite> = Vec::new();
        for peg in Peg::ALL {
            for (below, disk) in self.resting(peg).enumerate() {
                let at = Point::of_cell(self.geometry.centre(peg), self.geometry.top_of(below + 1));
                sprites.push(Sprite {
                    disk,
                    at,
                    is_resting: true,
                });
            }
        }
        if let Some(mut at) = load_top {
            for disk in self.load() {
                sprites.push(Sprite {
                    disk,
                    at,
                    is_resting: false,
                });
                at.y += u32::from(self.geometry.thickness) * 8;
            }
        }
        sprites
    }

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

    /// Where the top of the load is at one point of its flight. A tower that is
    /// too tall to clear the pegs rises as far as it can, which always
    /// clears the other disks.
    fn point(&self, point: FlightPoint) -> Point {
        let disks = self.load().count();
        let y = match point {
            FlightPoint::On(peg) => self.geometry.top_of(self.resting(peg).count() + disks),
            FlightPoint::Above(_) => {
                let ceiling = self.geometry.area.y + u16::from(disks > 1);
                self.geometry
                    .peg_top
                    .saturating_sub(self.geometry.thickness * disks as u16)
                    .max(ceiling)
            }
        };
        Point::of_cell(self.geometry.centre(point.peg()), y)
    }

    /// The load's place on its way up, across and down.
    fn along(&self, flight: &Flight) -> Point {
        let mut route = vec![flight.start, FlightPoint::Above(flight.start.peg())];
        route.extend(flight.via.map(FlightPoint::Above));
        route.extend([FlightPoint::Above(flight.end.peg()), flight.end]);
        let corners: Vec<Point> = route.into_iter().map(|point| self.point(point)).collect();
        // A row counts as three columns: cells are tall, and a lift is easier to follow
        // when it is a little slow.
        let length = |leg: &[Point]| {
            f64::from(leg[0].x.abs_diff(leg[1].x) + 3 * leg[0].y.abs_diff(leg[1].y))
        };
        let mut ahead = flight.eased() * corners.windows(2).map(length).sum::<f64>();
        for leg in corners.windows(2) {
            if ahead < length(leg) {
                let share = ahead / length(leg);
                let between = |from: u32, to: u32| {
                    (f64::from(from) + (f64::from(to) - f64::from(from)) * share).round() as u32
                };
                return Point {
                    x: between(leg[0].x, leg[1].x),
                    y: between(leg[0].y, leg[1].y),
                };
            }
            ahead -= length(leg);
        }
        self.point(flight.end)
    }
}
