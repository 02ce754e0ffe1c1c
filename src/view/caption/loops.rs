//! What each line of a loop works out.

use ratatui::text::Span;

use super::{Voice, narration};
use crate::app::playback::Timeline;
use crate::recording::Beat;
use crate::solver::Loop;
use crate::words::Lang;

pub fn paragraphs(voice: Voice<'_>, timeline: &Timeline, algorithm: Loop) -> Vec<Span<'static>> {
    let Voice { lang, palette, .. } = voice;
    if timeline.cursor() == 0 {
        let idea = if algorithm == Loop::Iterative {
            lang.iterative_idea()
        } else {
            lang.binary_idea()
        };
        return vec![
            Span::styled(idea, palette.strong),
            Span::styled(lang.press_to_play(), palette.accent),
        ];
    }
    narration::told(voice, timeline, (event(lang, timeline, algorithm), None))
}

fn event(lang: Lang, timeline: &Timeline, algorithm: Loop) -> String {
    let (stop, tower) = (timeline.stop(), timeline.tower());
    let k = stop.tried + usize::from(stop.beat != Beat::Moved);
    let Some(due) = timeline.recording().journey.numbered(k) else {
        return lang.loop_finished();
    };
    match (algorithm, stop.line) {
        (_, Loop::RING | Loop::EVEN_RING) => lang.loop_ring(tower.disks(), algorithm.ring(tower)),
        (_, Loop::NEXT_NUMBER) => lang.loop_number(k),
        (Loop::Iterative, _) if k % 2 == 1 => lang.iterative_odd(k, due),
        (Loop::Iterative, _) => lang.iterative_even(k, due),
        (Loop::Binary, Loop::DISK) => lang.binary_disk(k, due.disk),
        (Loop::Binary, Loop::START) => lang.binary_from(k & (k - 1), due.from),
        (Loop::Binary, Loop::GOAL) => lang.binary_to((k | (k - 1)) + 1, due.to),
        (Loop::Binary, _) => lang.binary_moved(k, due),
    }
}
