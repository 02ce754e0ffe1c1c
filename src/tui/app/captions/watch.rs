//! The caption for whichever program the class is watching, or editing.

use super::{CaptionContext, Paragraph, Tone, diagnosis, loops, narration};
use crate::solver::Program;
use crate::tui::app::modes::watch::{ProgramOrigin, Watch};

/// The paragraphs, and the number of rows to reserve for them.
pub fn paragraphs(context: CaptionContext<'_>, watch: &Watch) -> (Vec<Paragraph>, u16) {
    let lang = context.lang;
    let choice = watch.choice();
    let rows = if choice.origin == ProgramOrigin::Textbook {
        2
    } else {
        4
    };
    let paragraphs = match (watch.editor(), &choice.program, choice.origin) {
        (Some(editor), ..) => {
            vec![
                Paragraph::new(lang.edit_question(editor.place.part), Tone::Strong),
                Paragraph::new(lang.edit_keys(), Tone::Quiet),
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
fn experiment(context: CaptionContext<'_>, watch: &Watch) -> Vec<Paragraph> {
    let lang = context.lang;
    let timeline = watch.timeline();
    let origin = watch.choice().origin;
    let recording = timeline.recording();
    let ending = diagnosis::ending(context, timeline);
    let is_over = timeline.ending().is_some();
    let mut paragraphs = match ending.clone() {
        Some(ending) => vec![ending],
        None if timeline.cursor() == 0 => {
            vec![Paragraph::new(opening(context, watch), Tone::Strong)]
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
        paragraphs.push(Paragraph::new(lang.still_fails(disks), Tone::Bad));
    }

    let is_told = matches!(origin, ProgramOrigin::Hunt { is_told: true, .. });
    let is_at_fault = ending.is_some() || recording.first_violation == Some(timeline.cursor());
    match origin {
        ProgramOrigin::Hunt { .. } if watch.failure().is_none() => {
            paragraphs.push(Paragraph::new(lang.hunt_repaired(), Tone::Good))
        }
        _ if watch.is_secret() => paragraphs.push(Paragraph::new(lang.hunt_keys(), Tone::Accent)),
        _ if is_at_fault || is_told => {
            paragraphs.truncate(1);
            paragraphs.extend(diagnosis::blame(context, recording));
            paragraphs.extend(diagnosis::first_violation(context, timeline));
        }
        ProgramOrigin::WhatIf(_) if timeline.cursor() == 0 => {
            paragraphs.push(Paragraph::new(lang.what_if_keys(), Tone::Accent))
        }
        ProgramOrigin::Edited if timeline.cursor() == 0 || is_over => {
            paragraphs.push(Paragraph::new(lang.edited_keys(), Tone::Accent))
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
