//! Figures for slides, and a worksheet. Nothing here touches the terminal.
//!
//! Each kind of figure is laid out as a [`Figure`] of plain shapes, which `svg` or `pixels` then
//! writes.

mod animation;
mod board;
mod figure;
mod graph;
mod pixels;
mod strokes;
mod svg;
mod tree;
mod worksheet;

pub use animation::gif;
pub use board::{board, strip};
pub use figure::Figure;
pub use graph::graph;
pub use tree::tree;
pub use worksheet::Worksheet;

#[cfg(test)]
mod tests;
