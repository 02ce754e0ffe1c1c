//! A bad ending, and the line to blame for it.

use ratatui::text::Span;

use super::Voice;
use crate::app::playback::Timeline;
use crate::recording::{self, Blame, DEEPEST, Ending, Recording};

/// Nothing until playback has reached a bad ending.
pub fn ending(
    Voice { lang, palette, .. }: Voice<'_>,
    timeline: &Timeline,
) -> Option<Span<'static>> {
    let sentence = match timeline.ending()? {
        Ending::Solved | Ending::Cut | Ending::Ended | Ending::Unknown => return None,
        Ending::Short => lang.ended_short(timeline.recording().journey.to_go(timeline.made())),
        Ending::Illegal(refusal) => lang.breach(refusal.breach),
        Ending::Overflow => lang.ended_overflow(DEEPEST),
    };
    Some(Span::styled(sentence, palette.bad))
}

pub fn blame(
    Voice {
        lang,
        palette,
        listing,
        ..
    }: Voice<'_>,
    recording: &Recording,
) -> Option<Span<'static>> {
    let repairs = recording::repairs(recording.procedure.as_ref()?);
    let blame = Blame::new(&repairs, listing.names(), |line| listing.number_of(line))?;
    Some(Span::styled(lang.blame(&blame), palette.accent))
}

/// The call that first strays from its job.
pub fn departure(
    Voice {
        lang,
        palette,
        listing,
        ..
    }: Voice<'_>,
    timeline: &Timeline,
) -> Option<Span<'static>> {
    let recording = timeline.recording();
    let sentence = match recording.departure? {
        stop if stop == timeline.cursor() => lang.goes_wrong_here(),
        stop => lang.first_went_wrong(&listing.call(recording.call(recording.stops[stop].call))),
    };
    Some(Span::styled(sentence, palette.quiet))
}
