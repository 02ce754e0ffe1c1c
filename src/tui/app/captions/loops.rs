//! What each line of a loop works out.

use super::{CaptionContext, Paragraph, Tone, narration};
use crate::i18n::Lang;
use crate::recording::StopKind;
use crate::solver::LoopAlgorithm;
use crate::tui::app::playback::Timeline;

pub fn paragraphs(
    context: CaptionContext<'_>,
    timeline: &Timeline,
    algorithm: LoopAlgorithm,
) -> Vec<Paragraph> {
    let lang = context.lang;
    if timeline.cursor() == 0 {
        let idea = if algorithm == LoopAlgorithm::Iterative {
            lang.iterative_idea()
        } else {
            lang.binary_idea()
        };
        return vec![
            Paragraph::new(idea, Tone::Strong),
            Paragraph::new(lang.press_to_play(), Tone::Accent),
        ];
    }
    narration::styled(context, timeline, (event(lang, timeline, algorithm), None))
}

fn event(lang: Lang, timeline: &Timeline, algorithm: LoopAlgorithm) -> String {
    let stop = timeline.stop();
    let tower = timeline.tower();
    let k = stop.tried + usize::from(stop.kind != StopKind::Moved);
    let Some(due) = timeline.recording().history.numbered(k) else {
        return lang.loop_finished();
    };
    match (algorithm, stop.line) {
        (_, LoopAlgorithm::RING | LoopAlgorithm::EVEN_RING) => {
            lang.loop_ring(tower.disks(), algorithm.ring(tower))
        }
        (_, LoopAlgorithm::NEXT_NUMBER) => lang.loop_number(k),
        (LoopAlgorithm::Iterative, _) if k % 2 == 1 => lang.iterative_odd(k, due),
        (LoopAlgorithm::Iterative, _) => lang.iterative_even(k, due),
        (LoopAlgorithm::Binary, LoopAlgorithm::DISK) => lang.binary_disk(k, due.disk),
        (LoopAlgorithm::Binary, LoopAlgorithm::START) => lang.binary_from(k & (k - 1), due.from),
        (LoopAlgorithm::Binary, LoopAlgorithm::GOAL) => lang.binary_to((k | (k - 1)) + 1, due.to),
        (LoopAlgorithm::Binary, _) => lang.binary_moved(k, due),
    }
}
