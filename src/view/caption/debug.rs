//! What a student's program has just printed and done, and how it ends.

use ratatui::text::Span;

use super::{Voice, diagnosis, narration};
use crate::app::modes::debug::Debug;
use crate::recording::{Beat, Ending};
use crate::student::Stage;
use crate::view::text;
use crate::words::printable;

/// The first is the latest line of the output.
pub fn paragraphs(voice: Voice<'_>, debug: &Debug) -> Vec<Span<'static>> {
    let (Voice { lang, palette, .. }, timeline, findings) =
        (voice, debug.timeline(), debug.findings());
    let blame = findings.blame.as_ref().filter(|_| debug.is_at_trouble());
    let latest = text::last_lines(debug.printed())
        .take(50)
        .find(|line| !line.is_empty())
        .filter(|_| blame.is_none());
    let mut paragraphs = vec![Span::styled(
        latest
            .map(|line| lang.printed(line.trim()))
            .unwrap_or_default(),
        palette.quiet,
    )];
    match ending(voice, debug) {
        Some(ending) => paragraphs.extend(ending),
        None if timeline.cursor() == 0 => paragraphs.extend(opening(voice, debug)),
        None if findings.missing.is_some() => {
            let made = timeline.recording().journey.numbered(timeline.made());
            paragraphs.extend(narration::told(
                voice,
                timeline,
                (
                    made.map(|made| lang.practice_moved(made))
                        .unwrap_or_default(),
                    None,
                ),
            ));
        }
        None => paragraphs.extend(narration::told(
            voice,
            timeline,
            narration::account(voice, timeline),
        )),
    }
    if let Some(blame) = blame {
        paragraphs.truncate(2);
        paragraphs.push(Span::styled(lang.blame(blame), palette.accent));
        paragraphs.extend(diagnosis::departure(voice, timeline));
    }
    paragraphs.extend(
        findings
            .missing
            .map(|tool| Span::styled(lang.no_debugger(tool), palette.accent)),
    );
    paragraphs
}

fn opening(
    Voice {
        lang,
        palette,
        listing,
        ..
    }: Voice<'_>,
    debug: &Debug,
) -> Vec<Span<'static>> {
    let (findings, tower) = (debug.findings(), debug.timeline().tower());
    let name = text::shortened(&listing.title, 36);
    let task = match &findings.stage {
        Stage::Board => lang.debug_task(&name, tower),
        Stage::NoMoves => lang.debug_no_moves(&name),
        Stage::TooManyDisks(disks) => lang.debug_too_many_disks(*disks),
        Stage::Unreadable(fault) => fault.reason(lang),
    };
    let own_names = findings
        .peg_names
        .as_ref()
        .map(|names| printable(&names.join(", ")))
        .filter(|names| names != "A, B, C");
    let invitation = match debug.trouble() {
        Some(_) => lang.debug_goes_wrong(),
        None if findings.is_over => lang.debug_keys(),
        None => lang.debug_recording(),
    };
    let own_names = own_names
        .filter(|_| debug.has_board())
        .map(|names| Span::styled(lang.debug_peg_names(&names), palette.quiet));
    [Span::styled(task, palette.strong)]
        .into_iter()
        .chain(own_names)
        .chain([Span::styled(invitation, palette.accent)])
        .collect()
}

/// Nothing unless playback has reached an ending that needs explaining.
fn ending(voice: Voice<'_>, debug: &Debug) -> Option<Vec<Span<'static>>> {
    let (Voice { lang, palette, .. }, timeline, findings) =
        (voice, debug.timeline(), debug.findings());
    let (ending, stop) = (timeline.ending()?, timeline.stop());
    let line = Some(stop.line.0).filter(|&line| line > 0);
    let (board, tower) = (
        timeline.recording().journey.board(usize::MAX),
        timeline.tower(),
    );
    let sentence = match (ending, &findings.mishap) {
        (Ending::Solved | Ending::Unknown, _) => return None,
        (Ending::Ended, _) if stop.beat != Beat::Finished => return None,
        (Ending::Ended, _) => match &findings.stage {
            Stage::Unreadable(fault) => fault.reason(lang),
            _ => return Some(vec![Span::styled(lang.debug_ended(), palette.strong)]),
        },
        (Ending::Illegal(refusal), _) if findings.blame.is_none() => {
            let tried = Span::styled(
                lang.debug_tried(line, stop.tried, refusal.from, refusal.to),
                palette.strong,
            );
            return Some(vec![
                tried,
                Span::styled(lang.breach(refusal.breach), palette.bad),
            ]);
        }
        (Ending::Illegal(refusal), _) => lang.breach(refusal.breach),
        (_, Some(mishap)) => mishap.sentence(line, lang),
        _ if board.whole_on() == Some(tower.aux()) => {
            lang.verdict_wrong_peg(tower.aux(), tower.dest())
        }
        _ => return Some(Vec::from_iter(diagnosis::ending(voice, timeline))),
    };
    Some(vec![Span::styled(sentence, palette.bad)])
}
