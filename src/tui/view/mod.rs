//! Draws the app into a buffer of cells. Nothing here changes state, or asks
//! which mode is active.
//!
//! The app's [`Scene`] says what to show. `layout.rs` divides the window into
//! [`Regions`], and one module draws each of them on the [`Canvas`]. Drawing
//! also collects the [`Hotspots`], which are the areas that can be clicked.

mod areas;
mod ascii;
mod big;
mod board;
mod canvas;
mod caption;
mod exhibits;
mod footer;
mod help;
mod hotspots;
mod layout;
mod overlay;
mod palette;
mod panels;
mod powers;
mod scale;
mod status;
mod timeline;
mod wrapping;

use canvas::Canvas;
use caption::StyledCaption;
pub use hotspots::{Hotspots, Mouse, Pointer};
use layout::{Regions, SpaceNeeds};
use panels::Panels;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::app::scene::{MainView, Scene};
use crate::puzzle::DiskCount;
use crate::tui::app::{App, Panel, Zoom};

/// Draws the whole screen, and returns where it can be clicked.
pub fn draw(app: &App, buffer: &mut Buffer) -> Hotspots {
    let area = buffer.area;
    let mut canvas = Canvas::new(buffer, app.appearance());
    paint(&mut canvas, area, app);
    canvas.finish()
}

fn paint(canvas: &mut Canvas<'_>, area: Rect, app: &App) {
    canvas.clear(area);
    let scene = app.scene();
    let listing = app.listing();
    let caption = StyledCaption::new(app.caption(&listing), &scene, canvas, area);
    let mut panels = Panels {
        scene: &scene,
        listing: &listing,
        chosen: app.panel(),
        offered: app.panels(),
        has_bottom_border: true,
    };
    let board_disks = board_disks(&scene, app);

    let mut needs = SpaceNeeds {
        disks: board_disks,
        caption_rows: caption.rows(area.width),
        panel: board_disks.and(panels.chosen),
        content: panels.content_rows(canvas.lang, area),
        has_code: scene
            .playback
            .is_some_and(|playback| playback.run.is_some()),
    };
    // In the lesson the tree gets the same rows as the code, so that the board
    // stays put from page to page.
    if scene.page.is_some() && needs.panel == Some(Panel::Tree) {
        needs.panel = Some(Panel::Code);
        needs.content = 0;
    }
    let regions = match Regions::new(area, needs) {
        Ok(regions) => regions,
        Err(needed) => {
            overlay::draw_too_small(canvas, area, needed, &scene);
            return overlay::draw(canvas, area, app);
        }
    };

    panels.has_bottom_border = regions.has_bottom_border;
    status::draw(canvas, regions.status, &scene);
    match (scene.main_view, board_disks) {
        (MainView::Exhibit(exhibit, guess, legend), _) => {
            exhibits::draw(canvas, regions.stage, exhibit, guess, legend)
        }
        (_, Some(disks)) => board::draw(canvas, regions.stage, disks, &scene, listing.names()),
        (_, None) => panels.draw(canvas, regions.stage),
    }
    let counter_columns = match &scene.playback {
        Some(playback) if layout::is_large(area) && scene.has_board() => {
            status::draw_counter(canvas, regions.caption, playback)
        }
        _ => 0,
    };
    caption.draw(canvas, regions.caption, counter_columns);
    if let Some(panel_area) = regions.panel {
        panels.draw(canvas, panel_area);
    }
    timeline::draw(canvas, regions.timeline, &scene);
    footer::draw(canvas, regions.footer, app.context(), &scene);
    overlay::draw(canvas, area, app);
}

/// The number of disks that the board needs room for. `None` if no board is
/// drawn.
fn board_disks(scene: &Scene<'_>, app: &App) -> Option<DiskCount> {
    let MainView::Board { room_for } = scene.main_view else {
        return None;
    };
    if app.appearance().zoom == Zoom::Panel && app.panel().is_some() {
        return None;
    }
    Some(scene.playback?.board().disks().max(room_for))
}

#[cfg(test)]
mod tests;
