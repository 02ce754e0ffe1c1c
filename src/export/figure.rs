//! A drawing on white paper.

pub type Point = (f32, f32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Colour(pub [u8; 3]);

pub const PAPER: Colour = Colour([255, 255, 255]);
pub const INK: Colour = Colour([25, 25, 30]);
pub const GREY: Colour = Colour([125, 125, 130]);
pub const PALE: Colour = Colour([228, 228, 232]);
pub const BLUE: Colour = Colour([0, 85, 175]);

#[derive(Clone, Debug)]
pub enum Shape {
    /// A rectangle with round corners. `at` is its centre.
    RoundedRect {
        at: Point,
        size: Point,
        radius: f32,
        fill: Colour,
        edge: Option<Colour>,
    },
    Line {
        ends: [Point; 2],
        width: f32,
        colour: Colour,
    },
    /// `at` is the text's centre. Code is set in a monospaced font.
    Text {
        at: Point,
        size: f32,
        text: String,
        colour: Colour,
        is_code: bool,
    },
}

#[derive(Clone, Debug)]
pub struct Figure {
    pub size: Point,
    /// A description for screen readers.
    pub title: String,
    pub shapes: Vec<Shape>,
}

impl Figure {
    pub fn new(size: Point, title: String) -> Figure {
        Figure {
            size,
            title,
            shapes: Vec::new(),
        }
    }

    pub fn rounded_rect(
        &mut self,
        at: Point,
        size: Point,
        radius: f32,
        fill: Colour,
        edge: Option<Colour>,
    ) {
        self.shapes.push(Shape::RoundedRect {
            at,
            size,
            radius,
            fill,
            edge,
        });
    }

    pub fn line(&mut self, ends: [Point; 2], width: f32, colour: Colour) {
        self.shapes.push(Shape::Line {
            ends,
            width,
            colour,
        });
    }

    pub fn text(&mut self, at: Point, size: f32, text: impl ToString, colour: Colour) {
        self.shapes.push(Shape::Text {
            at,
            size,
            text: text.to_string(),
            colour,
            is_code: false,
        });
    }

    pub fn code(&mut self, at: Point, size: f32, text: impl ToString, colour: Colour) {
        self.shapes.push(Shape::Text {
            at,
            size,
            text: text.to_string(),
            colour,
            is_code: true,
        });
    }
}

impl Colour {
    /// A blend that is `share` of the way from this colour to another.
    pub fn towards(self, other: Colour, share: f32) -> Colour {
        Colour([0, 1, 2].map(|part| {
            (f32::from(self.0[part]) * (1.0 - share) + f32::from(other.0[part]) * share + 0.5) as u8
        }))
    }
}
