//! The student's own line, and what it does.

use ratatui::text::Span;

use super::{CaptionContext, practice};
use crate::i18n::printable;
use crate::tui::app::PlaybackState;
use crate::tui::app::modes::replay::Replay;
use crate::tui::view::text;

pub fn paragraphs(
    context: CaptionContext<'_>,
    replay: &Replay,
    playback: &PlaybackState<'_>,
) -> Vec<Span<'static>> {
    let CaptionContext { lang, palette, .. } = context;
    let history = playback.history;
    let goal = playback.history.goal();
    let Some(source) = replay.current_line() else {
        let invitation = playback.illegal_move.map_or_else(
            || lang.press_to_play(),
            |number| lang.replay_press_end(number),
        );
        let opening = lang.replay_opening(playback.total, &printable(&replay.origin().name));
        return vec![
            Span::styled(opening, palette.strong),
            Span::styled(invitation, palette.accent),
        ];
    };
    let mut paragraphs = vec![Span::styled(
        lang.quoted_line(source.line, &text::of_source(source)),
        palette.accent,
    )];
    if let Some(refusal) = playback.refusal {
        let due = lang.due(playback.board().best_move(goal));
        paragraphs.extend([
            Span::styled(lang.move_error(refusal.error), palette.bad),
            Span::styled(due, palette.quiet),
        ]);
        return paragraphs;
    }
    paragraphs.extend(history.numbered(playback.made).map(|disk_move| {
        match history.board(playback.made - 1).best_move(goal) {
            Some(best) if best == disk_move => {
                Span::styled(lang.practice_moved(disk_move), palette.strong)
            }
            Some(best) => Span::styled(lang.replay_wasted(best), palette.bad),
            None => Span::styled(lang.replay_after_solved(), palette.bad),
        }
    }));
    if playback.is_at_end() {
        paragraphs.push(
            match (playback.board().whole_on(), replay.origin().wrong_count) {
                (Some(peg), Some(stated)) if peg == goal => Span::styled(
                    lang.verdict_wrong_count(stated, playback.total),
                    palette.bad,
                ),
                (Some(peg), None) if peg == goal => practice::result(context, playback),
                (Some(peg), _) if history.board(0).whole_on() != Some(peg) => {
                    Span::styled(lang.verdict_wrong_peg(peg, goal), palette.bad)
                }
                _ => Span::styled(
                    lang.replay_ends_short(history.to_go(playback.made)),
                    palette.bad,
                ),
            },
        );
    }
    paragraphs
}
