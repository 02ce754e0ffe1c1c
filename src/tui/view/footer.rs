//! The footer: the keys that matter now. The main keys come first, then those
//! that are always there, and then others while there is room.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::areas::{indented, padded};
use super::canvas::Canvas;
use crate::tui::app::keys::{Binding, HintCondition, KeyContext};
use crate::tui::app::scene::Scene;
use crate::tui::view::areas::width_of;

const GAP: u16 = 2;
const NARROW: u16 = 58;

pub fn draw(canvas: &mut Canvas<'_>, area: Rect, context: KeyContext, scene: &Scene<'_>) {
    let now = match scene.playback {
        Some(playback) if playback.player.is_playing() => HintCondition::Playing,
        Some(playback) if playback.would_restart() => HintCondition::Finished,
        _ => HintCondition::Paused,
    };
    let hint = |binding: &Binding| -> Option<Line<'static>> {
        let words = binding
            .hint(now)
            .filter(|_| scene.takes_number || !binding.chooses_number())?(
            canvas.lang
        );
        Some(Line::from_iter([
            Span::styled(
                binding.short_label(canvas.appearance.ascii),
                canvas.palette.accent,
            ),
            Span::styled(format!(" {words}"), canvas.palette.quiet),
        ]))
    };
    let is_kept = |binding: &&Binding| binding.is_always_hinted();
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

    // The kept ones have their room first. In a very narrow window, quit and help are the last of them.
    let mut rest = padded(area);
    let room = |hints: &[Line<'_>]| hints.iter().map(|hint| width_of(hint) + GAP).sum::<u16>();
    let kept = &kept[if rest.width < NARROW {
        kept.len().saturating_sub(2)
    } else {
        0
    }..];
    let mut used = room(kept);
    let mut fits = |hint: &Line<'_>| {
        used += width_of(hint) + GAP;
        used <= rest.width + GAP
    };
    let mut shown: Vec<Line<'_>> = main.into_iter().take_while(&mut fits).collect();
    shown.extend_from_slice(kept);
    shown.extend(others.take_while(fits));
    for hint in shown {
        rest = indented(canvas.line(rest, hint), GAP);
    }
}
