//! What the program has just done and, if every call does its job, why.

use ratatui::text::Span;

use super::Voice;
use crate::app::playback::Timeline;
use crate::puzzle::Tower;
use crate::recording::{Beat, CallId, Ending};
use crate::solver::Step;
use crate::words::Lang;

/// What happened, and what follows from it.
pub type Account = (String, Option<String>);

pub fn paragraphs(voice: Voice<'_>, timeline: &Timeline) -> Vec<Span<'static>> {
    let (Voice { lang, palette, .. }, tower) = (voice, timeline.tower());
    if timeline.cursor() == 0 {
        let task = lang.task(tower.disks(), tower.source(), tower.dest());
        return vec![
            Span::styled(task, palette.strong),
            Span::styled(lang.press_to_play(), palette.accent),
        ];
    }
    told(voice, timeline, account(voice, timeline))
}

/// The news that the puzzle is solved takes the place of what follows.
pub fn told(
    Voice {
        lang,
        palette,
        knows_formula,
        ..
    }: Voice<'_>,
    timeline: &Timeline,
    (event, sequel): Account,
) -> Vec<Span<'static>> {
    let (disks, made) = (timeline.tower().disks(), timeline.made());
    let solved = (timeline.ending() == Some(Ending::Solved)).then(|| {
        match made as u128 == disks.fewest_moves() {
            true if !knows_formula => Span::styled(lang.solved_perfectly(made), palette.good),
            true => Span::styled(lang.solved(disks, disks.fewest_moves()), palette.good),
            false => Span::styled(
                lang.solved_with_detours(made, disks.fewest_moves() as usize),
                palette.accent,
            ),
        }
    });
    let second = solved.or(sequel.map(|sequel| Span::styled(sequel, palette.quiet)));
    [Span::styled(event, palette.strong)]
        .into_iter()
        .chain(second)
        .collect()
}

pub fn account(voice: Voice<'_>, timeline: &Timeline) -> Account {
    let reasoned = timeline
        .recording()
        .is_sound()
        .then(|| reason(voice, timeline))
        .flatten();
    reasoned.unwrap_or_else(|| (plain(voice, timeline), None))
}

fn plain(Voice { lang, listing, .. }: Voice<'_>, timeline: &Timeline) -> String {
    let (recording, stop) = (timeline.recording(), timeline.stop());
    let name = |id: CallId| listing.call(recording.call(id));
    let (call, line, inner) = (
        name(stop.call),
        listing.number_of(stop.line),
        recording.inner_at(timeline.cursor()),
    );
    match (stop.beat, inner, recording.journey.numbered(stop.tried)) {
        (Beat::Entered, ..) => lang.plain_entered(&call),
        (Beat::Tested { is_base: true }, ..) => lang.plain_base(line, &call),
        (Beat::Tested { is_base: false }, ..) => lang.plain_not_base(line, &call),
        (Beat::Calling, Some(inner), _) => lang.plain_calling(line, &name(inner)),
        (Beat::Resumed, Some(inner), _) => lang.plain_resumed(&name(inner), line),
        (Beat::Moved, _, Some(made)) => lang.plain_moved(line, made),
        (Beat::Finished, ..) => lang.finished(&call),
        _ => lang.plain_ran(line, &call),
    }
}

fn reason(Voice { lang, listing, .. }: Voice<'_>, timeline: &Timeline) -> Option<Account> {
    // A helper's move is its caller's.
    let open = if timeline.stop().beat == Beat::Moved {
        timeline.jobs().next()
    } else {
        timeline.innermost()
    }?;
    let (recording, n) = (timeline.recording(), listing.names().count());
    let call = listing.call(recording.call(open.id));
    let Some(tower) = open.tower() else {
        let is_entering = timeline.stop().beat == Beat::Entered;
        return open.job.map(|_| {
            (
                if is_entering {
                    lang.entered_empty(&call)
                } else {
                    lang.tested_zero(n)
                },
                None,
            )
        });
    };
    let disk = tower.disks().largest();
    let inner = || -> Option<(Step, Option<Tower>, String)> {
        let inner = recording.call(recording.inner_at(timeline.cursor())?);
        Some((open.step?, inner.job?.tower(), listing.call(inner)))
    };
    Some(match timeline.stop().beat {
        Beat::Entered => (lang.entered(&call, tower), None),
        Beat::Tested { is_base: true } => (lang.tested_one(n), None),
        Beat::Tested { is_base: false } => (
            lang.tested_more(n, tower.disks(), recording.procedure.as_ref()?.stops_at?),
            None,
        ),
        Beat::Calling => match inner()? {
            (step, None, inner) => (lang.calling_empty(step as u8, &inner), None),
            (Step::First, Some(smaller), inner) => {
                (lang.calling_first(disk, smaller, &inner), None)
            }
            (Step::Third, Some(smaller), inner) => {
                (lang.calling_third(disk, smaller, &inner), None)
            }
            (Step::Second, ..) => return None,
        },
        Beat::Resumed => {
            let (step, smaller, inner) = inner().filter(|(step, ..)| *step != Step::Second)?;
            let sequel = if step == Step::First {
                lang.resumes_with_move(&call, tower)
            } else {
                lang.resumes_to_return(&call)
            };
            let done = smaller.map_or_else(
                || lang.returned_empty(step as u8, &inner),
                |smaller| lang.returned(step as u8, smaller, &inner),
            );
            (done, Some(sequel))
        }
        Beat::Moved if recording.journey.numbered(timeline.made()) != Some(tower.own_move()) => {
            return None;
        }
        Beat::Moved => match (tower.halves(), open.step) {
            (Some((first, _)), _) => (
                lang.moved_largest(tower.own_move(), first.disks(), tower.aux()),
                None,
            ),
            (None, Some(_)) => (
                lang.moved_smallest(tower.source(), tower.dest()),
                purpose_of_smallest(lang, timeline),
            ),
            (None, None) => (
                lang.moved_base(tower.source(), tower.dest()),
                purpose_of_smallest(lang, timeline),
            ),
        },
        Beat::Ran | Beat::Finished => return None,
    })
}

/// Disk 1 either gets out of disk 2's way, or tops off a tower.
fn purpose_of_smallest(lang: Lang, timeline: &Timeline) -> Option<String> {
    match timeline
        .jobs()
        .skip(1)
        .take_while(|call| call.is_complete)
        .filter_map(|call| call.tower())
        .last()
    {
        Some(tower) => Some(lang.base_rebuilds(tower.disks(), tower.dest())),
        None => timeline
            .jobs()
            .nth(1)?
            .tower()
            .map(|caller| lang.base_clears(caller.disks().largest(), caller.dest())),
    }
}
