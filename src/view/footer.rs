//! The keys that matter now.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, indented, padded};
use super::text::width_of;
use crate::app::App;
use crate::app::keys::{Binding, When};

const GAP: u16 = 2;

pub fn draw(canvas: &mut Canvas<'_>, area: Rect, app: &App) {
    let now = match app.scene() {
        Some(scene) if scene.player.is_playing() => When::Playing,
        Some(scene) if scene.is_at_end() && !scene.player.is_frozen() => When::Finished,
        _ => When::Paused,
    };
    let hint = |binding: &Binding| -> Option<Line<'static>> {
        let words = binding.hint(now)?(canvas.lang);
        Some(Line::from_iter([
            Span::styled(
                binding.short_label(canvas.look.ascii),
                canvas.palette.accent,
            ),
            Span::styled(format!(" {words}"), canvas.palette.quiet),
        ]))
    };
    let help = app
        .context()
        .bindings()
        .find(|binding| binding.opens_help())
        .and_then(hint);
    let mut rest = padded(area);
    // The way to the other keys is always shown.
    let mut room = rest.width.saturating_sub(help.as_ref().map_or(0, width_of));
    let fits = |hint: &Line<'_>| {
        room.checked_sub(width_of(hint) + GAP)
            .map(|left| room = left)
            .is_some()
    };
    let others = app
        .context()
        .bindings()
        .filter(|binding| !binding.opens_help())
        .filter_map(hint);
    for hint in others
        .take_while(fits)
        .chain(help)
        .collect::<Vec<Line<'_>>>()
    {
        rest = indented(canvas.line(rest, hint), GAP);
    }
}
