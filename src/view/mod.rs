//! Draws the app into a buffer of cells. Nothing here changes state.

mod ascii;
mod big;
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

use canvas::Canvas;
pub use hotspots::{Hotspots, Mouse, Pointer};
use layout::{Needs, Regions};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::app::modes::lesson::Idea;
use crate::app::{App, Panel, Zoom};

/// Draws the whole screen, and returns where it can be clicked.
pub fn draw(app: &App, buffer: &mut Buffer) -> Hotspots {
    let area = buffer.area;
    let mut canvas = Canvas::new(buffer, app.look());
    paint(&mut canvas, area, app);
    canvas.finish()
}

fn paint(canvas: &mut Canvas<'_>, area: Rect, app: &App) {
    canvas.clear(area);
    let (scene, listing) = (app.scene(), app.listing());
    let caption = caption::compose(app, &listing, &canvas.palette, area);
    let shows_board = app.has_board() && !(app.look().zoom == Zoom::Panel && app.panel().is_some());
    let disks = scene
        .filter(|_| shows_board)
        .map(|scene| scene.board().disks());
    let (mut panel, mut content) = (
        app.panel().filter(|_| shows_board),
        panels::content_rows(app, &listing, area),
    );
    // So that the lesson's board stays put, its pages share their room for disks, and the code's
    // for a panel.
    let frame = disks.map(|disks| {
        app.lesson()
            .map_or(disks, |lesson| disks.max(lesson.frame()))
    });
    if app.lesson().is_some() && panel == Some(Panel::Tree) {
        (panel, content) = (Some(Panel::Code), 0);
    }
    let has_code = scene.is_some_and(|scene| scene.run.is_some());
    let needs = Needs {
        disks: frame,
        caption_rows: caption.rows(area.width),
        panel,
        content,
        has_code,
    };
    match Regions::new(area, needs) {
        Ok(regions) => {
            status::draw(canvas, regions.status, app);
            match (&scene, frame, app.lesson()) {
                (Some(scene), Some(frame), _) => {
                    let names = Some(listing.names()).filter(|_| app.has_taught(Idea::Roles));
                    board::draw(
                        canvas,
                        regions.stage,
                        frame,
                        scene,
                        app.mode_context(),
                        names,
                    );
                }
                (Some(scene), None, _) => panels::draw(canvas, regions.stage, app, scene, &listing),
                (None, _, lesson) => lesson
                    .into_iter()
                    .for_each(|lesson| exhibits::draw(canvas, regions.stage, lesson)),
            }
            let counted = scene.filter(|_| layout::is_large(area) && app.has_board());
            let margin = counted.map_or(0, |scene| {
                status::draw_counter(canvas, regions.caption, &scene)
            });
            caption.draw(canvas, regions.caption, margin);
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
