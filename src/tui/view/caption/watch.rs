//! The caption for whichever program the class is watching, or editing.

use ratatui::text::Span;

use super::{CaptionContext, diagnosis, loops, narration};
use crate::solver::Program;
use crate::tui::app::modes::watch::{ProgramOrigin, Watch};

/// The paragraphs, and the number of rows to reserve for them.
pub fn paragraphs(context: CaptionContext<'_>, watch: &Watch) -> (Vec<Span<'static>>, u16) {
    let CaptionContext { lang, palette, .. } = context;
    let choice = watch.choice();
    let rows = if choice.origin == ProgramOrigin::Textbook {
        2
    } else {
        4
    };
    let paragraphs = match (watch.editor(), &choice.program, choice.origin) {
        (Some(editor), ..) => {
            vec![
                Span::styled(lang.edit_question(editor.place.part), palette.strong),
                Span::styled(lang.edit_keys(), palette.quiet),
            ]
        }
        (_, Program::Loop(algorithm, _), _) => {
            loops::paragraphs(context, watch.timeline(), *algorithm)
        }
        (_, _, ProgramOrigin::Textbook) => narration::paragraphs(context, watch.timeline()),
        _ => experiment(context, watch),
    };
    (paragraphs, rows)
}

/// The caption for a procedure that has a bug, or that has been edited.
fn experiment(context: CaptionContext<'_>, watch: &Watch) -> Vec<Span<'static>> {
    let CaptionContext { lang, palette, .. } = context;
    let timeline = watch.timeline();
    let origin = watch.choice().origin;
    let recording = timeline.recording();
    let ending = diagnosis::ending(context, timeline);
    let is_over = timeline.ending().is_some();
    let mut paragraphs = match ending.clone() {
        Some(ending) => vec![ending],
        None if timeline.cursor() == 0 => {
            vec![Span::styled(opening(context, watch), palette.strong)]
        }
        None => narration::styled(context, timeline, narration::narrate(context, timeline)),
    };
    // A wrong procedure may happen to solve this tower, or an attempt at a repair
    // may have failed. Either way, name a tower that it does not solve.
    let is_in_vain = matches!(
        origin,
        ProgramOrigin::Hunt {
            has_tried: true,
            is_told: false
        }
    );
    let looks_right = is_over && ending.is_none();
    if let Some(disks) = watch.failure()
        && (looks_right || is_in_vain)
    {
        paragraphs.push(Span::styled(lang.still_fails(disks), palette.bad));
    }

    let is_told = matches!(origin, ProgramOrigin::Hunt { is_told: true, .. });
    let is_at_fault = ending.is_some() || recording.first_violation == Some(timeline.cursor());
    match origin {
        ProgramOrigin::Hunt { .. } if watch.failure().is_none() => {
            paragraphs.push(Span::styled(lang.hunt_repaired(), palette.good))
        }
        _ if watch.is_secret() => paragraphs.push(Span::styled(lang.hunt_keys(), palette.accent)),
        _ if is_at_fault || is_told => {
            paragraphs.truncate(1);
            paragraphs.extend(diagnosis::blame(context, recording));
            paragraphs.extend(diagnosis::first_violation(context, timeline));
        }
        ProgramOrigin::WhatIf(_) if timeline.cursor() == 0 => {
            paragraphs.push(Span::styled(lang.what_if_keys(), palette.accent))
        }
        ProgramOrigin::Edited if timeline.cursor() == 0 || is_over => {
            paragraphs.push(Span::styled(lang.edited_keys(), palette.accent))
        }
        _ => {}
    }
    paragraphs
}

fn opening(CaptionContext { lang, .. }: CaptionContext<'_>, watch: &Watch) -> String {
    match watch.choice().origin {
        ProgramOrigin::WhatIf(bug) => lang.what_if(bug),
        ProgramOrigin::Hunt {
            has_tried: false, ..
        } => lang.hunt_opening(),
        _ => lang.edited_opening(),
    }
}
