//! The solution as a looping GIF. Each frame holds only the pixels that have
//! changed.

use std::borrow::Cow;
use std::io;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::Figure;
use super::board::BoardLayout;
use super::figure::{Colour, Point};
use super::pixels::{Pixels, length};
use crate::recording::MoveHistory;

const FRAMES_A_MOVE: u8 = 20;
/// Times in hundredths of a second: one frame, the rest after a move, and the
/// rest at either end.
const FRAME: u16 = 3;
const REST: u16 = 20;
const LONG_REST: u16 = 150;
/// The palette index that is transparent, and so keeps the pixel of the frame
/// before.
const UNCHANGED: u8 = 0;

pub fn gif(history: &MoveHistory) -> io::Result<Vec<u8>> {
    let stand = BoardLayout::new(
        (0.0, 0.0),
        BoardLayout::WIDTH,
        history.board(0).disks(),
        1.6,
    );
    let blank = Pixels::new((BoardLayout::WIDTH, stand.height()), 1.0, 4);
    let painted = |under: &Pixels, draw: &dyn Fn(&mut Figure)| {
        let mut figure = Figure::new((0.0, 0.0), String::new());
        let mut pixels = under.clone();
        draw(&mut figure);
        for shape in figure.shapes.iter() {
            pixels.paint(shape);
        }
        pixels
    };
    let mut builder = GifBuilder {
        palette: vec![Colour([0; 3])],
        places: FxHashMap::default(),
        frames: Vec::new(),
        shown: None,
    };
    builder.add(
        painted(&blank, &|figure| {
            stand.draw(figure, &history.board(0), None)
        }),
        LONG_REST,
    );
    for (made, own) in history.moves().iter().enumerate() {
        let board = history.board(made);
        let still = painted(&blank, &|figure| stand.draw(figure, &board, Some(own.disk)));
        let start = stand.resting(own.from, board.stack(own.from).count() - 1);
        let end = stand.resting(own.to, board.stack(own.to).count());
        for step in 1..=FRAMES_A_MOVE {
            let time = f32::from(step) / f32::from(FRAMES_A_MOVE);
            let at = along(
                [start, stand.above(own.from), stand.above(own.to), end],
                0.25 * time + 0.75 * time * time * (3.0 - 2.0 * time),
            );
            let delay = match step == FRAMES_A_MOVE {
                true if made + 1 == history.moves().len() => LONG_REST,
                true => REST,
                false => FRAME,
            };
            builder.add(
                painted(&still, &|figure| stand.draw_disk(figure, own.disk, at)),
                delay,
            );
        }
    }
    builder.encode(&blank).map_err(io::Error::other)
}

/// The point at this share of the way along the path through the corners.
fn along(corners: [Point; 4], share: f32) -> Point {
    let legs = || {
        corners.windows(2).map(|leg| {
            (
                leg[0],
                leg[1],
                length((leg[1].0 - leg[0].0, leg[1].1 - leg[0].1)),
            )
        })
    };
    let mut ahead = share * legs().map(|(.., length)| length).sum::<f32>();
    for (from, to, length) in legs() {
        if ahead < length {
            return (
                from.0 + (to.0 - from.0) * ahead / length,
                from.1 + (to.1 - from.1) * ahead / length,
            );
        }
        ahead -= length;
    }
    corners[3]
}

/// The indices of the pixels that differ. Most of a frame is as it was, and is skipped a stretch at a time.
fn changed_pixels(before: &Pixels, after: &Pixels) -> Vec<usize> {
    const STRETCH: usize = 64;
    let (before, after) = (&before.colours, &after.colours);
    let stretches = before.chunks(STRETCH).zip(after.chunks(STRETCH));
    stretches
        .positions(|(old, new)| old != new)
        .flat_map(|stretch| stretch * STRETCH..after.len().min((stretch + 1) * STRETCH))
        .filter(|&index| before[index] != after[index])
        .collect()
}

struct GifBuilder {
    palette: Vec<Colour>,
    places: FxHashMap<Colour, u8>,
    frames: Vec<gif::Frame<'static>>,
    shown: Option<Pixels>,
}

impl GifBuilder {
    /// Adds a frame that holds the smallest rectangle around the pixels that
    /// changed.
    fn add(&mut self, pixels: Pixels, delay: u16) {
        let shown = self.shown.take();
        let width = pixels.width;
        let changed: Vec<usize> = match &shown {
            Some(shown) => changed_pixels(shown, &pixels),
            None => (0..pixels.colours.len()).collect(),
        };
        let span = |place: fn(usize, usize) -> usize| {
            let places = changed.iter().map(|&index| place(index, width));
            places.clone().min().unwrap_or(0)..places.max().unwrap_or(0) + 1
        };
        let columns = span(|index, width| index % width);
        let rows = span(|index, width| index / width);
        let mut buffer = vec![UNCHANGED; columns.len() * rows.len()];
        for &index in &changed {
            buffer[(index / width - rows.start) * columns.len() + index % width - columns.start] =
                self.place_of(Colour(pixels.colours[index]));
        }
        let [left, top, width, height] =
            [columns.start, rows.start, columns.len(), rows.len()].map(|number| number as u16);
        let transparent = Some(UNCHANGED);
        let dispose = gif::DisposalMethod::Keep;
        let buffer = Cow::Owned(buffer);
        let mut frame = gif::Frame {
            delay,
            dispose,
            transparent,
            left,
            top,
            width,
            height,
            buffer,
            ..gif::Frame::default()
        };
        frame.make_lzw_pre_encoded();
        self.frames.push(frame);
        self.shown = Some(pixels);
    }

    /// A colour's index in the palette. Once the palette is full, a new colour
    /// gets the nearest index. Only blends at edges are affected, since the
    /// first frame has every plain colour.
    fn place_of(&mut self, colour: Colour) -> u8 {
        *self.places.entry(colour).or_insert_with(|| {
            if self.palette.len() < 256 {
                self.palette.push(colour);
            }
            let distance = |&place: &usize| {
                (0..3)
                    .map(|part| {
                        u32::from(self.palette[place].0[part].abs_diff(colour.0[part])).pow(2)
                    })
                    .sum::<u32>()
            };
            (1..self.palette.len()).min_by_key(distance).unwrap_or(0) as u8
        })
    }

    fn encode(self, size: &Pixels) -> Result<Vec<u8>, gif::EncodingError> {
        let palette: Vec<u8> = self.palette.iter().flat_map(|colour| colour.0).collect();
        let mut encoder = gif::Encoder::new(
            Vec::new(),
            size.width as u16,
            size.height() as u16,
            &palette,
        )?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        self.frames
            .iter()
            .try_for_each(|frame| encoder.write_lzw_pre_encoded_frame(frame))?;
        encoder.into_inner()
    }
}
