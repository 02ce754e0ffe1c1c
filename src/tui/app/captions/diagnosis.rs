//! A bad ending, and the line to blame for it.

use super::{CaptionContext, Paragraph, Tone};
use crate::blame::{Blame, repairs};
use crate::recording::{Ending, MAX_DEPTH, Recording};
use crate::tui::app::playback::Timeline;

/// Says how the run ended, once playback has reached a bad ending.
pub fn ending(
    CaptionContext { lang, .. }: CaptionContext<'_>,
    timeline: &Timeline,
) -> Option<Paragraph> {
    let sentence = match timeline.ending()? {
        Ending::Solved | Ending::Cut | Ending::Ended | Ending::Unknown => return None,
        Ending::Short => lang.ended_short(timeline.recording().history.to_go(timeline.made())),
        Ending::Illegal(refusal) => lang.move_error(refusal.error),
        Ending::Overflow => lang.ended_overflow(MAX_DEPTH),
    };
    Some(Paragraph::new(sentence, Tone::Bad))
}

pub fn blame(
    CaptionContext { lang, listing, .. }: CaptionContext<'_>,
    recording: &Recording,
) -> Option<Paragraph> {
    let repairs = repairs(recording.procedure.as_ref()?);
    let blame = Blame::new(&repairs, listing.names(), |line| listing.number_of(line))?;
    Some(Paragraph::new(blame.sentence(lang), Tone::Accent))
}

/// Names the call that first goes wrong.
pub fn first_violation(
    CaptionContext { lang, listing, .. }: CaptionContext<'_>,
    timeline: &Timeline,
) -> Option<Paragraph> {
    let recording = timeline.recording();
    let sentence = match recording.first_violation? {
        stop if stop == timeline.cursor() => lang.goes_wrong_here(),
        stop => lang.first_went_wrong(&listing.call(recording.call(recording.stops[stop].call))),
    };
    Some(Paragraph::new(sentence, Tone::Quiet))
}
