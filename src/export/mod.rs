//! Figures for slides, and a worksheet. Nothing here touches the terminal.
//!
//! A [`Figure`] is a list of plain shapes. The board, the tree and the graph
//! each have a file that lays them out as one. `svg.rs` writes a figure as SVG,
//! and `pixels.rs` paints it for a PNG or a GIF's frame. A [`Worksheet`] is an
//! HTML page of questions, with figures in it.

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
#[cfg(test)]
pub use board::DISK_COLOURS;
pub use board::{board, strip};
pub use figure::Figure;
pub use graph::graph;
pub use tree::{program_tree, tree};
pub use worksheet::Worksheet;

#[cfg(test)]
mod tests;
