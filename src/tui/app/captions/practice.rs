//! Coaching for a game played by hand.

use super::{CaptionContext, Paragraph, Tone};
use crate::i18n::Lang;
use crate::puzzle::Move;
use crate::tui::app::PlaybackState;
use crate::tui::app::modes::practice::{Notice, Practice};

pub fn paragraphs(
    context: CaptionContext<'_>,
    practice: &Practice,
    playback: &PlaybackState<'_>,
) -> Vec<Paragraph> {
    let lang = context.lang;
    let needed: Vec<Move> = playback
        .board()
        .needed_moves(playback.history.goal())
        .collect();
    let lead = |sentence: String| Paragraph::new(sentence, Tone::Strong);
    let aside = |sentence: String| Paragraph::new(sentence, Tone::Quiet);
    match (
        practice.notice(),
        practice.held(),
        playback.history.numbered(playback.made),
    ) {
        (Some(Notice::Refused(rule)), ..) => {
            vec![
                Paragraph::new(lang.rule(rule), Tone::Bad),
                aside(lang.practice_not_counted()),
            ]
        }
        (Some(notice), ..) if !needed.is_empty() => {
            let second = match notice {
                Notice::BestMove => Paragraph::new(best_move(lang, &needed), Tone::Accent),
                _ => aside(lang.hint_press_again()),
            };
            vec![lead(subgoal(lang, &needed)), second]
        }
        (_, Some(held), _) => vec![lead(lang.practice_holding(held.disk, held.from))],
        _ if needed.is_empty() => vec![result(context, playback)],
        (_, _, None) if practice.has_earlier_game() => {
            vec![
                lead(lang.practice_goal(playback.history.goal())),
                aside(lang.practice_earlier_game()),
            ]
        }
        (_, _, None) => vec![
            lead(lang.practice_goal(playback.history.goal())),
            aside(lang.practice_how()),
        ],
        (_, _, Some(disk_move)) if practice.is_solver_playing() => {
            vec![
                lead(lang.practice_moved(disk_move)),
                aside(lang.practice_solver()),
            ]
        }
        (_, _, Some(disk_move)) if playback.history.is_wasted(playback.made) => {
            vec![
                lead(lang.practice_moved(disk_move)),
                aside(lang.practice_wasted()),
            ]
        }
        (_, _, Some(disk_move)) => vec![lead(lang.practice_moved(disk_move))],
    }
}

/// Compares a solved game's number of moves with the fewest possible.
pub fn result(
    CaptionContext { lang, .. }: CaptionContext<'_>,
    playback: &PlaybackState<'_>,
) -> Paragraph {
    match playback.history.to_go(0) {
        minimum if minimum == playback.made => {
            Paragraph::new(lang.solved_perfectly(minimum), Tone::Good)
        }
        minimum => Paragraph::new(
            lang.solved_with_detours(playback.made, minimum),
            Tone::Accent,
        ),
    }
}

/// The first hint: what the largest misplaced disk needs.
fn subgoal(lang: Lang, needed: &[Move]) -> String {
    let largest = needed[0];
    match largest.disk.and_smaller().fewer() {
        Some(smaller) if needed.len() > 1 => {
            lang.hint_subgoal(largest, smaller, largest.from.third(largest.to))
        }
        _ => lang.hint_clear(largest),
    }
}

/// The second hint: the move itself. If the first hint was several steps away
/// from it, this also says which move it clears the way for.
fn best_move(lang: Lang, needed: &[Move]) -> String {
    match *needed {
        [_, .., blocked, next] => {
            format!("{} {}", lang.hint_link(blocked, next), lang.hint_move(next))
        }
        _ => lang.hint_move(needed[needed.len() - 1]),
    }
}
