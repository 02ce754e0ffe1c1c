//! The footer: the keys that matter now. The main keys come first, then quit
//! and help, and then others while there is room.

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
    let is_kept = |binding: &&Binding| binding.quits() || binding.opens_help();
    let main: Vec<Line<'_>> = context
        .main_bindings()
        .filter(|binding| !is_kept(binding))
        .filter_map(hint)
        .collect();
    let kept: Vec<Line<'_>> = context
        .main_bindings()
        .filter(is_kept)
        .filter_map(hint)
        .collect();
    let others = context
        .bindings()
        .filter(|binding| !binding.is_main)
        .filter_map(hint);

    // Quit and help have their room first, so they show however narrow the window
    // is.
    let mut rest = padded(area);
    let mut used: u16 = kept.iter().map(|hint| width_of(hint) + GAP).sum();
    let mut fits = |hint: &Line<'_>| {
        used += width_of(hint) + GAP;
        used <= rest.width + GAP
    };
    let mut shown: Vec<Line<'_>> = main.into_iter().take_while(&mut fits).collect();
    shown.extend(kept);
    shown.extend(others.take_while(fits));
    for hint in shown {
        rest = indented(canvas.line(rest, hint), GAP);
    }
}
