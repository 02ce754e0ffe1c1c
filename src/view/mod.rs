//! Draws the app into a buffer of cells. Nothing here changes state.

mod ascii;
mod board;
mod canvas;
mod caption;
mod exhibits;
mod footer;
mod hotspots;
mod layout;
mod overlay;
mod palette;
mod panels;
mod scale;
mod status;
mod text;
mod timeline;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use canvas::Canvas;
pub use hotspots::{Hotspots, Mouse, Pointer};
use layout::Regions;

use crate::app::App;
use crate::app::modes::Mode;

/// Draws the whole screen, and returns where it can be clicked.
pub fn draw(app: &App, buffer: &mut Buffer) -> Hotspots {
    let area = buffer.area;
    let mut canvas = Canvas::new(buffer, app.look());
    paint(&mut canvas, area, app);
    canvas.finish()
}

fn paint(canvas: &mut Canvas<'_>, area: Rect, app: &App) {
    canvas.clear(area);
    let scene = app.scene();
    let listing = app.listing();
    let caption = caption::compose(app, &listing, &canvas.palette);
    let disks = scene.filter(|_| app.has_board()).map(|scene| scene.board().disks());
    match Regions::new(
        area,
        disks,
        caption.rows(area.width),
        app.panel().filter(|_| app.has_board()),
        panels::content_rows(app, &listing, area.width),
    ) {
        Ok(regions) => {
            status::draw(canvas, regions.status, app);
            match (&scene, app.mode()) {
                (Some(scene), _) if disks.is_none() => {
                    panels::draw(canvas, regions.stage, app, scene, &listing)
                }
                (Some(scene), _) => {
                    board::draw(canvas, regions.stage, scene, app.mode_context(), listing.names())
                }
                (None, Mode::Lesson(lesson)) => exhibits::draw(canvas, regions.stage, lesson),
                (None, _) => {}
            }
            caption.draw(canvas, regions.caption);
            if let (Some(area), Some(scene)) = (regions.panel, &scene) {
                panels::draw(canvas, area, app, scene, &listing);
            }
            timeline::draw(canvas, regions.timeline, app);
            footer::draw(canvas, regions.footer, app);
        }
        Err(needed) => overlay::draw_too_small(canvas, area, needed, app),
    }
    overlay::draw(canvas, area, app);
}

#[cfg(test)]
mod tests;
