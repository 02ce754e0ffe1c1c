//! A figure as SVG, which stands alone or inside HTML.

use std::fmt;

use html_escape::encode_text;

use super::Figure;
use super::figure::{Colour, Shape};

pub const EDGE: f32 = 1.5;

impl fmt::Display for Colour {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(formatter, "#{red:02x}{green:02x}{blue:02x}")
    }
}

impl Figure {
    pub fn svg(&self) -> String {
        let (width, height) = self.size;
        let shapes = self.shapes.iter().map(element).collect::<String>();
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width:.0}\" height=\"{height:.0}\" viewBox=\"0 0 {width:.0} {height:.0}\" \
             role=\"img\" font-family=\"Helvetica, Arial, sans-serif\" text-anchor=\"middle\" stroke-linecap=\"round\">\n\
             <title>{}</title>\n<rect width=\"{width:.0}\" height=\"{height:.0}\" fill=\"#ffffff\"/>\n{shapes}</svg>\n",
            encode_text(&self.title)
        )
    }
}

fn element(shape: &Shape) -> String {
    match shape {
        Shape::RoundedRect {
            at,
            size: (width, height),
            radius,
            fill,
            edge,
        } => {
            let x = at.0 - width / 2.0;
            let y = at.1 - height / 2.0;
            let edge = edge
                .map(|edge| format!(" stroke=\"{edge}\" stroke-width=\"{EDGE}\""))
                .unwrap_or_default();
            format!(
                "<rect x=\"{x:.1}\" y=\"{y:.1}\" width=\"{width:.1}\" height=\"{height:.1}\" rx=\"{radius:.1}\" fill=\"{fill}\"{edge}/>\n"
            )
        }
        Shape::Line {
            ends: [(x1, y1), (x2, y2)],
            width,
            colour,
        } => {
            format!(
                "<line x1=\"{x1:.1}\" y1=\"{y1:.1}\" x2=\"{x2:.1}\" y2=\"{y2:.1}\" stroke=\"{colour}\" stroke-width=\"{width:.1}\"/>\n"
            )
        }
        Shape::Text {
            at: (x, y),
            size,
            text,
            colour,
            is_code,
        } => {
            // Slide programs ignore `dominant-baseline`, so the text is lowered by half a
            // capital.
            let y = y + 0.36 * size;
            let face = if *is_code {
                "font-family=\"Consolas, Menlo, 'DejaVu Sans Mono', monospace\""
            } else {
                "font-weight=\"bold\""
            };
            format!(
                "<text x=\"{x:.1}\" y=\"{y:.1}\" font-size=\"{size:.1}\" fill=\"{colour}\" {face}>{}</text>\n",
                encode_text(text)
            )
        }
    }
}
