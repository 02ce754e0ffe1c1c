//! The student's own line, and what it does.

use super::{CaptionContext, Paragraph, Tone, practice};
use crate::i18n::printable;
use crate::tui::app::PlaybackState;
use crate::tui::app::modes::replay::Replay;
use crate::tui::app::quoting;

pub fn paragraphs(
    context: CaptionContext<'_>,
    replay: &Replay,
    playback: &PlaybackState<'_>,
) -> Vec<Paragraph> {
    let lang = context.lang;
    let history = playback.history;
    let goal = playback.history.goal();
    let Some(source) = replay.current_line() else {
        let invitation = playback.illegal_move.map_or_else(
            || lang.press_to_play(),
            |number| lang.replay_press_end(number),
        );
        let opening = lang.replay_opening(playback.total, &printable(&replay.origin().name));
        return vec![
            Paragraph::new(opening, Tone::Strong),
            Paragraph::new(invitation, Tone::Accent),
        ];
    };
    let mut paragraphs = vec![Paragraph::new(
        lang.quoted_line(source.line, &quoting::of_source(source)),
        Tone::Accent,
    )];
    if let Some(refusal) = playback.refusal {
        let due = lang.due(playback.board().best_move(goal));
        paragraphs.extend([
            Paragraph::new(lang.move_error(refusal.error), Tone::Bad),
            Paragraph::new(due, Tone::Quiet),
        ]);
        return paragraphs;
    }
    paragraphs.extend(history.numbered(playback.made).map(|disk_move| {
        match history.board(playback.made - 1).best_move(goal) {
            Some(best) if best == disk_move => {
                Paragraph::new(lang.practice_moved(disk_move), Tone::Strong)
            }
            Some(best) => Paragraph::new(lang.replay_wasted(best), Tone::Bad),
            None => Paragraph::new(lang.replay_after_solved(), Tone::Bad),
        }
    }));
    if playback.is_at_end() {
        paragraphs.push(
            match (playback.board().whole_on(), replay.origin().wrong_count) {
                (Some(peg), Some(stated)) if peg == goal => {
                    Paragraph::new(lang.verdict_wrong_count(stated, playback.total), Tone::Bad)
                }
                (Some(peg), None) if peg == goal => practice::result(context, playback),
                (Some(peg), _) if history.board(0).whole_on() != Some(peg) => {
                    Paragraph::new(lang.verdict_wrong_peg(peg, goal), Tone::Bad)
                }
                _ => Paragraph::new(
                    lang.replay_ends_short(history.to_go(playback.made)),
                    Tone::Bad,
                ),
            },
        );
    }
    paragraphs
}
