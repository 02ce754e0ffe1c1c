//! What the program has just done and, if every call does its job, why.

use super::{CaptionContext, Paragraph, Tone};
use crate::i18n::Lang;
use crate::i18n::cells;
use crate::puzzle::Tower;
use crate::recording::{CallId, Ending, StopKind};
use crate::solver::Step;
use crate::tui::app::playback::Timeline;

/// The room for a call or a value in a sentence.
const SAID_WIDTH: u16 = 52;

/// A sentence on what happened, and perhaps a second on what follows from it.
pub type Narration = (String, Option<String>);

pub fn paragraphs(context: CaptionContext<'_>, timeline: &Timeline) -> Vec<Paragraph> {
    let lang = context.lang;
    let tower = timeline.tower();
    if timeline.cursor() == 0 {
        let task = lang.task(tower.disks(), tower.source(), tower.dest());
        return vec![
            Paragraph::new(task, Tone::Strong),
            Paragraph::new(
                if tower.halves().is_some() {
                    lang.press_to_play_or_step()
                } else {
                    lang.press_to_play()
                },
                Tone::Accent,
            ),
        ];
    }
    styled(context, timeline, narrate(context, timeline))
}

/// Styles a narration as paragraphs. Once the puzzle is solved, that news
/// replaces the second sentence.
pub fn styled(
    CaptionContext {
        lang,
        knows_formula,
        ..
    }: CaptionContext<'_>,
    timeline: &Timeline,
    (event, sequel): Narration,
) -> Vec<Paragraph> {
    let disks = timeline.tower().disks();
    let made = timeline.made();
    let solved = (timeline.ending() == Some(Ending::Solved)).then(|| {
        match made as u128 == disks.fewest_moves() {
            true if !knows_formula => Paragraph::new(lang.solved_perfectly(made), Tone::Good),
            true => Paragraph::new(lang.solved(disks, disks.fewest_moves()), Tone::Good),
            false => Paragraph::new(
                lang.solved_with_detours(made, disks.fewest_moves() as usize),
                Tone::Accent,
            ),
        }
    });
    let second = solved.or(sequel.map(|sequel| Paragraph::new(sequel, Tone::Quiet)));
    [Paragraph::new(event, Tone::Strong)]
        .into_iter()
        .chain(second)
        .collect()
}

/// Gives the reason for a stop where one is known, and otherwise only says what
/// happened.
pub fn narrate(context: CaptionContext<'_>, timeline: &Timeline) -> Narration {
    let reasoned = timeline
        .recording()
        .is_sound()
        .then(|| reason(context, timeline))
        .flatten();
    reasoned.unwrap_or_else(|| (plain(context, timeline), None))
}

/// Says what happened, which is true of any program.
fn plain(CaptionContext { lang, listing, .. }: CaptionContext<'_>, timeline: &Timeline) -> String {
    let recording = timeline.recording();
    let stop = timeline.stop();
    let name = |id: CallId| listing.call_within(recording.call(id), SAID_WIDTH);
    let call = name(stop.call);
    let line = listing.number_of(stop.line);
    let inner = recording.inner_at(timeline.cursor());
    match (stop.kind, inner, recording.history.numbered(stop.tried)) {
        (StopKind::Entered, ..) => lang.plain_entered(&call),
        (StopKind::Tested { is_base: true }, ..) => lang.plain_base(line, &call),
        (StopKind::Tested { is_base: false }, ..) => lang.plain_not_base(line, &call),
        (StopKind::Calling, Some(inner), _) => lang.plain_calling(line, &name(inner)),
        (StopKind::Resumed, Some(inner), _) => match &recording.call(inner).returned {
            Some(value) => {
                lang.plain_returned(&name(inner), &cells::shortened(value, SAID_WIDTH), line)
            }
            None => lang.plain_resumed(&name(inner), line),
        },
        (StopKind::Moved, _, Some(made)) => lang.plain_moved(line, made),
        (StopKind::Finished, ..) => lang.finished(&call),
        _ => lang.plain_ran(line, &call),
    }
}

/// Says why it happened. This holds only if every call does its job.
fn reason(
    CaptionContext { lang, listing, .. }: CaptionContext<'_>,
    timeline: &Timeline,
) -> Option<Narration> {
    // A move that a helper function prints belongs to the call that it is helping.
    let open = if timeline.stop().kind == StopKind::Moved {
        timeline.jobs().next()
    } else {
        timeline.innermost()
    }?;
    let recording = timeline.recording();
    let n = listing.names().count();
    let call = listing.call(recording.call(open.id));
    let Some(tower) = open.tower() else {
        let is_entering = timeline.stop().kind == StopKind::Entered;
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
    Some(match timeline.stop().kind {
        StopKind::Entered => (lang.entered(&call, tower), None),
        StopKind::Tested { is_base: true } => (lang.tested_one(n), None),
        StopKind::Tested { is_base: false } => (
            lang.tested_more(n, tower.disks(), recording.procedure.as_ref()?.stops_at?),
            None,
        ),
        StopKind::Calling => match inner()? {
            (step, None, inner) => (lang.calling_empty(step as u8, &inner), None),
            (Step::First, Some(smaller), inner) => {
                (lang.calling_first(disk, smaller, &inner), None)
            }
            (Step::Third, Some(smaller), inner) => {
                (lang.calling_third(disk, smaller, &inner), None)
            }
            (Step::Second, ..) => return None,
        },
        StopKind::Resumed => {
            let (step, smaller, inner) = inner().filter(|(step, ..)| *step != Step::Second)?;
            let returned = recording
                .call(recording.inner_at(timeline.cursor())?)
                .value();
            let sequel = if let Some(value) = returned {
                lang.returned_value(&inner, &cells::shortened(value, SAID_WIDTH))
            } else if step == Step::First {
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
        StopKind::Moved
            if recording.history.numbered(timeline.made()) != Some(tower.own_move()) =>
        {
            return None;
        }
        StopKind::Moved => match (tower.halves(), open.step) {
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
        StopKind::Ran | StopKind::Finished => return None,
    })
}

/// Why disk 1 moves: either to get out of disk 2's way, or to complete a tower.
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
