//! The reason for what the recursion has just done.

use ratatui::text::Span;

use super::Voice;
use crate::app::playback::{Beat, OpenCall, Step, Timeline, Track};
use crate::words::Lang;

pub fn paragraphs(Voice { lang, palette }: Voice<'_>, timeline: &Timeline) -> Vec<Span<'static>> {
    let tower = timeline.tower();
    if timeline.is_at_start() {
        let task = lang.task(tower.disks(), tower.source(), tower.dest());
        return vec![Span::styled(task, palette.strong), Span::styled(lang.press_to_play(), palette.accent)];
    }
    let (reason, sequel) = reason(lang, timeline);
    let solved = (timeline.position() == timeline.last())
        .then(|| Span::styled(lang.solved(tower.disks(), tower.disks().fewest_moves()), palette.good));
    [Span::styled(reason, palette.strong)]
        .into_iter()
        .chain(solved.or(sequel.map(|sequel| Span::styled(sequel, palette.quiet))))
        .collect()
}

/// What happened and why, and what follows from it.
pub fn reason(lang: Lang, timeline: &Timeline) -> (String, Option<String>) {
    let Some(OpenCall { tower, .. }) = timeline.innermost() else {
        return (lang.finished(timeline.tower()), None);
    };
    let disk = tower.disks().largest();
    match (timeline.beat(), tower.halves()) {
        (Beat::Entered, _) => (lang.entered(tower), None),
        (Beat::Tested, None) => (lang.tested_base(), None),
        (Beat::Tested, Some(_)) => (lang.tested_more(tower.disks()), None),
        (Beat::Calling(Step::First), Some((first, _))) => (lang.calling_first(disk, first), None),
        (Beat::Calling(_), Some((_, third))) => (lang.calling_third(disk, third), None),
        (Beat::Resumed(Step::First), Some((first, _))) => {
            (lang.returned(1, first), Some(lang.resumes_with_move(tower)))
        }
        (Beat::Resumed(_), Some((_, third))) => {
            (lang.returned(3, third), Some(lang.resumes_to_return(tower)))
        }
        (_, Some((first, _))) => (lang.moved_largest(tower.own_move(), first.disks(), tower.aux()), None),
        (_, None) => (lang.moved_base(tower.source(), tower.dest()), purpose_of_base_move(lang, timeline)),
    }
}

/// Disk 1 either gets out of disk 2's way, or tops off a tower.
fn purpose_of_base_move(lang: Lang, timeline: &Timeline) -> Option<String> {
    match timeline.stack().skip(1).take_while(OpenCall::is_complete).last() {
        Some(OpenCall { tower, .. }) => Some(lang.base_rebuilds(tower.disks(), tower.dest())),
        None => timeline
            .stack()
            .nth(1)
            .map(|caller| lang.base_clears(caller.tower.disks().largest(), caller.tower.dest())),
    }
}
