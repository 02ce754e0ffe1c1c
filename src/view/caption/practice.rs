//! Coaching for a game played by hand.

use ratatui::text::Span;

use super::Voice;
use crate::app::Scene;
use crate::app::modes::practice::{Notice, Practice};
use crate::puzzle::Move;
use crate::words::Lang;

pub fn paragraphs(voice: Voice<'_>, practice: &Practice, scene: &Scene<'_>) -> Vec<Span<'static>> {
    let Voice { lang, palette, .. } = voice;
    let needed: Vec<Move> = scene.board().needed_moves(scene.journey.goal()).collect();
    let lead = |sentence: String| Span::styled(sentence, palette.strong);
    let aside = |sentence: String| Span::styled(sentence, palette.quiet);
    match (
        practice.notice(),
        practice.held(),
        scene.journey.numbered(scene.made),
    ) {
        (Some(Notice::Refused(rule)), ..) => {
            vec![
                Span::styled(lang.rule(rule), palette.bad),
                aside(lang.practice_not_counted()),
            ]
        }
        (Some(notice), ..) if !needed.is_empty() => {
            let second = match notice {
                Notice::BestMove => Span::styled(best_move(lang, &needed), palette.accent),
                _ => aside(lang.hint_press_again()),
            };
            vec![lead(subgoal(lang, &needed)), second]
        }
        (_, Some(held), _) => vec![lead(lang.practice_holding(held.disk, held.from))],
        _ if needed.is_empty() => vec![result(voice, scene)],
        (_, _, None) if practice.has_earlier_game() => {
            vec![
                lead(lang.practice_goal(scene.journey.goal())),
                aside(lang.practice_earlier_game()),
            ]
        }
        (_, _, None) => vec![
            lead(lang.practice_goal(scene.journey.goal())),
            aside(lang.practice_how()),
        ],
        (_, _, Some(disk_move)) if practice.is_solver_playing() => {
            vec![
                lead(lang.practice_moved(disk_move)),
                aside(lang.practice_solver()),
            ]
        }
        (_, _, Some(disk_move)) if scene.journey.is_wasted(scene.made) => {
            vec![
                lead(lang.practice_moved(disk_move)),
                aside(lang.practice_wasted()),
            ]
        }
        (_, _, Some(disk_move)) => vec![lead(lang.practice_moved(disk_move))],
    }
}

/// The count of a solved game against the minimum.
pub fn result(Voice { lang, palette, .. }: Voice<'_>, scene: &Scene<'_>) -> Span<'static> {
    match scene.journey.to_go(0) {
        minimum if minimum == scene.made => {
            Span::styled(lang.solved_perfectly(minimum), palette.good)
        }
        minimum => Span::styled(
            lang.solved_with_detours(scene.made, minimum),
            palette.accent,
        ),
    }
}

fn subgoal(lang: Lang, needed: &[Move]) -> String {
    let largest = needed[0];
    match largest
        .disk
        .and_smaller()
        .fewer()
        .filter(|_| needed.len() > 1)
    {
        Some(smaller) => lang.hint_subgoal(largest, smaller, largest.from.third(largest.to)),
        None => lang.hint_clear(largest),
    }
}

/// Where the first hint stops short of the move, the last link of the chain leads to it.
fn best_move(lang: Lang, needed: &[Move]) -> String {
    match *needed {
        [_, .., blocked, next] => {
            format!("{} {}", lang.hint_link(blocked, next), lang.hint_move(next))
        }
        _ => lang.hint_move(needed[needed.len() - 1]),
    }
}
