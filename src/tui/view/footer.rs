//! The keys that matter now.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::areas::{indented, padded};
use super::canvas::Canvas;
use super::text::width_of;
use crate::tui::app::keys::{Binding, HintCondition, KeyContext};
use crate::tui::app::scene::Scene;

const GAP: u16 = 2;

pub fn draw(canvas: &mut Canvas<'_>, area: Rect, context: KeyContext, scene: &Scene<'_>) {
    let now = match scene.playback {
        Some(playback) if playback.player.is_playing() => HintCondition::Playing,
        Some(playback) if playback.is_at_end() && !playback.player.is_frozen() => {
            HintCondition::Finished
        }
        _ => HintCondition::Paused,
    };
    let hint = |binding: &Binding| -> Option<Line<'static>> {
        let words = binding.hint(now)?(canvas.lang);
        Some(Line::from_iter([
            Span::styled(
                binding.short_label(canvas.appearance.ascii),
                canvas.palette.accent,
            ),
            Span::styled(format!(" {words}"), canvas.palette.quiet),
        ]))
    };
    let help = context
        .bindings()
        .find(|binding| binding.opens_help())
        .and_then(hint);
    let mut rest = padded(area);
    // The hint for the help is always shown, since it leads to all the other keys.
    let mut room = rest.width.saturating_sub(help.as_ref().map_or(0, width_of));
    let fits = |hint: &Line<'_>| {
        room.checked_sub(width_of(hint) + GAP)
            .map(|left| room = left)
            .is_some()
    };
    let others = context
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
