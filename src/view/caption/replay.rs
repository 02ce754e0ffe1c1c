//! The student's own line, and what it does.

use ratatui::text::Span;

use super::{Voice, practice};
use crate::app::Scene;
use crate::app::modes::replay::Replay;
use crate::view::text;
use crate::words::printable;

pub fn paragraphs(voice: Voice<'_>, replay: &Replay, scene: &Scene<'_>) -> Vec<Span<'static>> {
    let Voice { lang, palette, .. } = voice;
    let (journey, goal) = (scene.journey, scene.journey.goal());
    let Some(source) = replay.current_line() else {
        let invitation = scene.illegal_move.map_or_else(
            || lang.press_to_play(),
            |number| lang.replay_press_end(number),
        );
        let opening = lang.replay_opening(scene.total, &printable(&replay.origin().name));
        return vec![
            Span::styled(opening, palette.strong),
            Span::styled(invitation, palette.accent),
        ];
    };
    let mut paragraphs = vec![Span::styled(
        lang.quoted_line(source.line, &text::of_source(source)),
        palette.accent,
    )];
    if let Some(refusal) = scene.refusal {
        let due = lang.due(scene.board().best_move(goal));
        paragraphs.extend([
            Span::styled(lang.breach(refusal.breach), palette.bad),
            Span::styled(due, palette.quiet),
        ]);
        return paragraphs;
    }
    paragraphs.extend(journey.numbered(scene.made).map(|disk_move| {
        match journey.board(scene.made - 1).best_move(goal) {
            Some(best) if best == disk_move => {
                Span::styled(lang.practice_moved(disk_move), palette.strong)
            }
            Some(best) => Span::styled(lang.replay_wasted(best), palette.bad),
            None => Span::styled(lang.replay_after_solved(), palette.bad),
        }
    }));
    if scene.is_at_end() {
        paragraphs.push(
            match (scene.board().whole_on(), replay.origin().wrong_count) {
                (Some(peg), Some(stated)) if peg == goal => {
                    Span::styled(lang.verdict_wrong_count(stated, scene.total), palette.bad)
                }
                (Some(peg), None) if peg == goal => practice::result(voice, scene),
                (Some(peg), _) if journey.board(0).whole_on() != Some(peg) => {
                    Span::styled(lang.verdict_wrong_peg(peg, goal), palette.bad)
                }
                _ => Span::styled(
                    lang.replay_ends_short(journey.to_go(scene.made)),
                    palette.bad,
                ),
            },
        );
    }
    paragraphs
}
