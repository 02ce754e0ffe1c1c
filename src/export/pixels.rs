//! Paints a figure as pixels. A pixel on a shape's edge gets a blend, by how
//! far inside the shape it lies.

use std::io;

use super::figure::{Colour, PAPER, Point, Shape};
use super::svg::EDGE;
use super::{Figure, strokes};

#[derive(Clone)]
pub struct Pixels {
    pub width: usize,
    /// Plain bytes, so that long stretches are compared and copied at once.
    pub colours: Vec<[u8; 3]>,
    scale: f32,
    /// How many blends an edge may use between two colours. A GIF's palette has
    /// room for few.
    steps: f32,
}

impl Figure {
    pub fn png(&self) -> io::Result<Vec<u8>> {
        let mut pixels = Pixels::new(self.size, 2.0, 32);
        for shape in self.shapes.iter() {
            pixels.paint(shape);
        }
        let mut file: Vec<u8> = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, pixels.width as u32, pixels.height() as u32);
        encoder.set_color(png::ColorType::Rgb);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(pixels.colours.as_flattened())?;
        writer.finish()?;
        Ok(file)
    }
}

impl Pixels {
    pub fn new(size: Point, scale: f32, steps: u8) -> Pixels {
        let width = (size.0 * scale) as usize;
        let height = (size.1 * scale) as usize;
        Pixels {
            width,
            colours: vec![PAPER.0; width * height],
            scale,
            steps: steps.into(),
        }
    }

    pub fn height(&self) -> usize {
        self.colours.len() / self.width
    }

    pub fn paint(&mut self, shape: &Shape) {
        match *shape {
            Shape::RoundedRect {
                at,
                size,
                radius,
                fill,
                edge,
            } => {
                let outside = |(x, y): Point| {
                    let across = (x - at.0).abs() - size.0 / 2.0 + radius;
                    let down = (y - at.1).abs() - size.1 / 2.0 + radius;
                    length((across.max(0.0), down.max(0.0))) + across.max(down).min(0.0) - radius
                };
                let margin = edge.map_or(0.0, |_| EDGE / 2.0);
                if let Some(edge) = edge {
                    self.fill(at, size, edge, |point| outside(point) - margin);
                }
                self.fill(at, size, fill, |point| outside(point) + margin);
            }
            Shape::Line {
                ends: [start, end],
                width,
                colour,
            } => {
                let at = (start.0.midpoint(end.0), start.1.midpoint(end.1));
                let size = (
                    (start.0 - end.0).abs() + width,
                    (start.1 - end.1).abs() + width,
                );
                self.fill(at, size, colour, |point| {
                    distance(point, [start, end]) - width / 2.0
                });
            }
            Shape::Text {
                at,
                size,
                ref text,
                colour,
                ..
            } => {
                let (pieces, pen) = strokes::of(text, at, size);
                let nearest = |point: Point| {
                    pieces
                        .iter()
                        .map(|&piece| distance(point, piece))
                        .fold(f32::MAX, f32::min)
                };
                self.fill(
                    at,
                    (size * 0.65 * text.len() as f32, size * 0.8),
                    colour,
                    |point| nearest(point) - pen / 2.0,
                );
            }
        }
    }

    /// Fills a shape within the box at `at`. `outside` gives a point's distance
    /// from the shape, which is negative inside it.
    fn fill(&mut self, at: Point, size: Point, colour: Colour, outside: impl Fn(Point) -> f32) {
        let span = |middle: f32, size: f32, most: usize| {
            ((middle - size / 2.0 - 2.0) * self.scale) as usize
                ..(((middle + size / 2.0 + 3.0) * self.scale) as usize).min(most)
        };
        let columns = span(at.0, size.0, self.width);
        let rows = span(at.1, size.1, self.height());
        for (x, y) in rows.flat_map(|y| columns.clone().map(move |x| (x, y))) {
            let covered = 0.5
                - outside(((x as f32 + 0.5) / self.scale, (y as f32 + 0.5) / self.scale))
                    * self.scale;
            let pixel = &mut self.colours[y * self.width + x];
            let share = f32::from((covered.clamp(0.0, 1.0) * self.steps + 0.5) as u8) / self.steps;
            *pixel = Colour(*pixel).towards(colour, share).0;
        }
    }
}

pub fn length((x, y): Point) -> f32 {
    (x * x + y * y).sqrt()
}

/// The distance from a point to a line segment.
fn distance((x, y): Point, [start, end]: [Point; 2]) -> f32 {
    let along = (end.0 - start.0, end.1 - start.1);
    let from = (x - start.0, y - start.1);
    let share = ((from.0 * along.0 + from.1 * along.1)
        / (along.0 * along.0 + along.1 * along.1).max(1e-6))
    .clamp(0.0, 1.0);
    length((from.0 - share * along.0, from.1 - share * along.1))
}
