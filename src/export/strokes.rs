//! The digits and the three pegs' letters as pen strokes, so that a picture
//! needs no font.

use super::figure::Point;

/// A character's strokes, on a grid 6 wide and 10 tall. A stroke is a list of
/// points, and `~` marks the control point of a quadratic curve.
fn outline(letter: char) -> &'static [&'static str] {
    match letter {
        '0' => &["3,0 ~6,0 6,5 ~6,10 3,10 ~0,10 0,5 ~0,0 3,0"],
        '1' => &["1,2 3.6,0 3.6,10"],
        '2' => &["0.3,2.2 ~0.7,0 3,0 ~5.7,0 5.7,2.7 ~5.7,4.3 3.5,6.4 0,10 6,10"],
        '3' => &[
            "0.4,1.6 ~1,0 3,0 ~5.6,0 5.6,2.4 ~5.6,4.7 2.4,4.7",
            "2.4,4.7 ~6,4.7 6,7.3 ~6,10 3,10 ~0.7,10 0,8.2",
        ],
        '4' => &["4.6,10 4.6,0 -0.2,7.2 6.3,7.2"],
        '5' => &["5.5,0 1,0 0.5,4.6 ~1.6,3.7 3,3.7 ~6,3.7 6,6.8 ~6,10 3,10 ~0.8,10 0,8.4"],
        '6' => &["5.3,0.8 ~4.5,0 3.4,0 ~0,0 0,6 ~0,10 3,10 ~6,10 6,7 ~6,4 3.1,4 ~0.6,4 0,6.4"],
        '7' => &["0,0 6,0 2,10"],
        '8' => &[
            "3,4.6 ~0.4,4.6 0.4,2.3 ~0.4,0 3,0 ~5.6,0 5.6,2.3 ~5.6,4.6 3,4.6 ~0,4.6 0,7.3 ~0,10 3,10 ~6,10 6,7.3 ~6,4.6 3,4.6",
        ],
        '9' => &["0.7,9.2 ~1.5,10 2.6,10 ~6,10 6,4 ~6,0 3,0 ~0,0 0,3 ~0,6 2.9,6 ~5.4,6 6,3.6"],
        'A' => &["-1,10 3,0 7,10", "0.4,6.8 5.6,6.8"],
        'B' => &[
            "0,4.7 3.2,4.7 ~5.9,4.7 5.9,2.3 ~5.9,0 3.2,0 0,0 0,10 3.5,10 ~6.5,10 6.5,7.3 ~6.5,4.7 3.2,4.7",
        ],
        'C' => &["6.8,1.6 ~5.7,0 3.7,0 ~-0.6,0 -0.6,5 ~-0.6,10 3.7,10 ~5.7,10 6.8,8.4"],
        _ => &[],
    }
}

/// A text as line segments, given its centre and font size. Also returns the
/// width of the pen.
pub fn of(text: &str, (x, y): Point, size: f32) -> (Vec<[Point; 2]>, f32) {
    const ADVANCE: f32 = 9.0;
    let unit = 0.062 * size;
    let count = text.chars().count() as f32;
    let mut pieces: Vec<[Point; 2]> = Vec::new();
    for (place, letter) in text.chars().enumerate() {
        let left = x + unit * (ADVANCE * (place as f32 - (count - 1.0) / 2.0) - 3.0);
        for stroke in outline(letter) {
            let points: Vec<Point> = flattened(stroke)
                .into_iter()
                .map(|(across, down)| (left + unit * across, y + unit * (down - 5.0)))
                .collect();
            pieces.extend(points.windows(2).map(|two| [two[0], two[1]]));
        }
    }
    (pieces, 2.0 * unit)
}

/// A stroke's points, with each curve replaced by short straight pieces.
fn flattened(stroke: &str) -> Vec<Point> {
    const STEPS: u8 = 6;
    let mut points: Vec<Point> = Vec::new();
    let mut bend: Option<Point> = None;
    for word in stroke.split(' ') {
        let (x, y) = word
            .trim_start_matches('~')
            .split_once(',')
            .unwrap_or_default();
        let end: Point = (x.parse().unwrap_or(0.0), y.parse().unwrap_or(0.0));
        match (
            word.starts_with('~'),
            bend.take().zip(points.last().copied()),
        ) {
            (true, _) => bend = Some(end),
            (false, None) => points.push(end),
            (false, Some((bend, start))) => points.extend((1..=STEPS).map(|step| {
                let share = f32::from(step) / f32::from(STEPS);
                let mix = |start: f32, bend: f32, end: f32| {
                    (1.0 - share) * ((1.0 - share) * start + 2.0 * share * bend)
                        + share * share * end
                };
                (mix(start.0, bend.0, end.0), mix(start.1, bend.1, end.1))
            })),
        }
    }
    points
}
