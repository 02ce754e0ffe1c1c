//! A bad ending, and the line to blame for it.

use ratatui::text::Span;

use super::Voice;
use crate::app::playback::Timeline;
use crate::recording::{self, DEEPEST, Ending, Fix, Recording};
use crate::solver::PegRole::{Aux, Dest, Source};
use crate::solver::Step;

/// Nothing until playback has reached a bad ending.
pub fn ending(Voice { lang, palette, .. }: Voice<'_>, timeline: &Timeline) -> Option<Span<'static>> {
    let sentence = match timeline.ending()? {
        Ending::Solved => return None,
        Ending::Short => lang.ended_short(timeline.recording().journey.to_go(timeline.made())),
        Ending::Illegal(refusal) => lang.breach(refusal.breach),
        Ending::Overflow => lang.ended_overflow(DEEPEST),
    };
    Some(Span::styled(sentence, palette.bad))
}

pub fn blame(Voice { lang, palette, listing }: Voice<'_>, recording: &Recording) -> Option<Span<'static>> {
    let (repairs, names) = (recording::repairs(recording.procedure.as_ref()?), listing.names());
    let (first, n) = (repairs.first()?, names.count());
    let fix = match first.fix {
        Fix::AddBaseCase(count) => lang.fix_add_base(n, count),
        Fix::StopAt(count) => lang.fix_stop_at(n, count),
        Fix::BaseMoves => lang.fix_base_moves(names),
        Fix::BaseMovesNothing => lang.fix_base_moves_nothing(n),
        Fix::BaseReturns => lang.fix_base_returns(),
        Fix::Do(Step::First) => lang.fix_call(Step::First.deed(), names.peg(Source), names.peg(Aux), names),
        Fix::Do(Step::Second) => lang.fix_move(names),
        Fix::Do(Step::Third) => lang.fix_call(Step::Third.deed(), names.peg(Aux), names.peg(Dest), names),
        Fix::MoveBetweenCalls => lang.fix_move_between(names),
        Fix::ExchangeCalls(other) => {
            lang.fix_exchange(listing.number_of(other), &names.call_of(Step::First.deed()))
        }
    };
    let line = listing.number_of(first.line);
    let sentence = if repairs.len() == 1 {
        lang.bug_is_on(line, &fix)
    } else {
        lang.first_bug_is_on(repairs.len(), line, &fix)
    };
    Some(Span::styled(sentence, palette.accent))
}

/// The call that first strays from its job.
pub fn departure(Voice { lang, palette, listing }: Voice<'_>, timeline: &Timeline) -> Option<Span<'static>> {
    let recording = timeline.recording();
    let sentence = match recording.departure? {
        stop if stop == timeline.cursor() => lang.goes_wrong_here(),
        stop => lang.first_went_wrong(&listing.call(recording.call(recording.stops[stop].call))),
    };
    Some(Span::styled(sentence, palette.quiet))
}
