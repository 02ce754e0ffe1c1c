//! The caption for whichever program the class is watching, or editing.

use ratatui::text::Span;

use super::{Voice, diagnosis, loops, narration};
use crate::app::modes::watch::{Story, Watch};
use crate::solver::Program;

/// With the rows to keep for them.
pub fn paragraphs(voice: Voice<'_>, watch: &Watch) -> (Vec<Span<'static>>, u16) {
    let (Voice { lang, palette, .. }, choice) = (voice, watch.choice());
    let rows = if choice.story == Story::Textbook {
        2
    } else {
        4
    };
    let paragraphs = match (watch.editor(), &choice.program, choice.story) {
        (Some(editor), ..) => {
            vec![
                Span::styled(lang.edit_question(editor.place.part), palette.strong),
                Span::styled(lang.edit_keys(), palette.quiet),
            ]
        }
        (_, Program::Loop(algorithm, _), _) => {
            loops::paragraphs(voice, watch.timeline(), *algorithm)
        }
        (_, _, Story::Textbook) => narration::paragraphs(voice, watch.timeline()),
        _ => experiment(voice, watch),
    };
    (paragraphs, rows)
}

fn experiment(voice: Voice<'_>, watch: &Watch) -> Vec<Span<'static>> {
    let (Voice { lang, palette, .. }, timeline, story) =
        (voice, watch.timeline(), watch.choice().story);
    let (recording, ending) = (timeline.recording(), diagnosis::ending(voice, timeline));
    let is_over = timeline.ending().is_some();
    let mut paragraphs = match ending.clone() {
        Some(ending) => vec![ending],
        None if timeline.cursor() == 0 => vec![Span::styled(opening(voice, watch), palette.strong)],
        None => narration::told(voice, timeline, narration::account(voice, timeline)),
    };
    // It may be right for this tower and no other, or have been edited in vain.
    let is_in_vain = matches!(
        story,
        Story::Hunt {
            has_tried: true,
            is_told: false
        }
    );
    let failure = watch
        .failure()
        .filter(|_| (is_over && ending.is_none()) || is_in_vain);
    paragraphs.extend(failure.map(|disks| Span::styled(lang.still_fails(disks), palette.bad)));

    let is_told = matches!(story, Story::Hunt { is_told: true, .. });
    let is_at_fault = ending.is_some() || recording.departure == Some(timeline.cursor());
    match story {
        Story::Hunt { .. } if watch.failure().is_none() => {
            paragraphs.push(Span::styled(lang.hunt_repaired(), palette.good))
        }
        _ if watch.is_secret() => paragraphs.push(Span::styled(lang.hunt_keys(), palette.accent)),
        _ if is_at_fault || is_told => {
            paragraphs.truncate(1);
            paragraphs.extend(diagnosis::blame(voice, recording));
            paragraphs.extend(diagnosis::departure(voice, timeline));
        }
        Story::WhatIf(_) if timeline.cursor() == 0 => {
            paragraphs.push(Span::styled(lang.what_if_keys(), palette.accent))
        }
        Story::Edited if timeline.cursor() == 0 || is_over => {
            paragraphs.push(Span::styled(lang.edited_keys(), palette.accent))
        }
        _ => {}
    }
    paragraphs
}

fn opening(Voice { lang, .. }: Voice<'_>, watch: &Watch) -> String {
    match watch.choice().story {
        Story::WhatIf(bug) => lang.what_if(bug),
        Story::Hunt {
            has_tried: false, ..
        } => lang.hunt_opening(),
        _ => lang.edited_opening(),
    }
}
