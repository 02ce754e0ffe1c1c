//! What a student's program has just printed and done, and how it ends.

use super::{CaptionContext, Paragraph, Tone, diagnosis, narration};
use crate::grading::SizeFailure;
use crate::i18n::cells;
use crate::i18n::printable;
use crate::recording::{Ending, MAX_DISKS, StopKind};
use crate::student::facts::{CaseFailure, DiffLine};
use crate::student::trace::BoardStatus;
use crate::tui::app::modes::debug::DebugMode;
use crate::tui::app::quoting;

/// The first paragraph is the latest line of output. It is empty if there is
/// none, or if the diagnosis needs its row.
pub fn paragraphs(context: CaptionContext<'_>, debug: &DebugMode) -> Vec<Paragraph> {
    let lang = context.lang;
    let timeline = debug.timeline();
    let findings = debug.findings();
    let advice = if debug.is_at_problem() {
        advice(context, debug)
    } else {
        Vec::new()
    };
    let has_fix = debug.is_at_problem()
        && debug
            .grade
            .as_ref()
            .is_some_and(|grade| !grade.facts.diff_lines(debug.hints).is_empty());
    let latest = quoting::last_lines(debug.printed())
        .take(50)
        .find(|line| !line.is_empty());
    let quote = match latest {
        Some(line) if !has_fix => lang.printed(line.trim()),
        _ => String::new(),
    };
    let mut paragraphs = vec![Paragraph::new(quote, Tone::Quiet)];
    match ending(context, debug) {
        Some(ending) => paragraphs.extend(ending),
        None if timeline.cursor() == 0 => paragraphs.extend(opening(context, debug)),
        None if findings.missing.is_some() => {
            let made = timeline.recording().history.numbered(timeline.made());
            paragraphs.extend(narration::styled(
                context,
                timeline,
                (
                    made.map(|made| lang.practice_moved(made))
                        .unwrap_or_default(),
                    None,
                ),
            ));
        }
        None => paragraphs.extend(narration::styled(
            context,
            timeline,
            narration::narrate(context, timeline),
        )),
    }
    if has_fix {
        // What has just happened makes room for its cause.
        let kept = paragraphs.pop().filter(|_| timeline.ending().is_some());
        paragraphs.truncate(if kept.is_some() { 1 } else { 2 });
        paragraphs.extend(kept);
    }
    if debug.is_at_problem() {
        paragraphs.extend(failed_case(context, debug));
    }
    paragraphs.extend(advice);
    if debug.is_at_problem() && findings.is_wrong {
        paragraphs.extend(diagnosis::first_violation(context, timeline));
    }
    if debug.has_found_no_problem() {
        paragraphs.truncate(2);
        paragraphs.push(Paragraph::new(no_problem(context, debug), Tone::Accent));
    }
    paragraphs.extend(
        findings
            .missing
            .map(|reason| Paragraph::new(reason.sentence(lang), Tone::Accent)),
    );
    if let Some(preface) = &debug.run.preface {
        paragraphs.insert(
            1,
            Paragraph::new(preface.get(lang).to_owned(), Tone::Accent),
        );
    }
    paragraphs
}

/// The first call to go wrong or, without one, how the teacher's own case fails.
fn failed_case(
    CaptionContext { lang, .. }: CaptionContext<'_>,
    debug: &DebugMode,
) -> Option<Paragraph> {
    let is_at_call = debug.problem_stop() == Some(debug.timeline().cursor());
    let of_call = debug
        .failed_job()
        .filter(|job| !job.is_the_case_s())
        .and_then(|job| job.finding(lang));
    let of_case = debug
        .difference()
        .map(|difference| difference.sentence(None, lang));
    let sentence = if !is_at_call {
        of_case.or(of_call)
    } else {
        of_call.or(of_case)
    };
    Some(Paragraph::new(sentence?, Tone::Bad))
}

/// The confirmed fix or, without one, what else is known.
fn advice(CaptionContext { lang, .. }: CaptionContext<'_>, debug: &DebugMode) -> Vec<Paragraph> {
    let Some(grade) = &debug.grade else {
        let is_seeking =
            (debug.findings().is_wrong || debug.run.case.is_some()) && debug.findings().is_over;
        return Vec::from_iter(
            is_seeking.then(|| Paragraph::new(lang.debug_seeking_fix(), Tone::Quiet)),
        );
    };
    let facts = &grade.facts;
    if let Some(bug) = facts
        .mended
        .as_ref()
        .and_then(|mended| mended.sentence(debug.hints, lang))
    {
        let changed = facts
            .diff_lines(debug.hints)
            .iter()
            .filter_map(|line| match line {
                DiffLine::Kept(..) => None,
                DiffLine::Removed(_, text) => Some(Paragraph::new(
                    format!("- {}", printable(text.trim())),
                    Tone::Bad,
                )),
                DiffLine::Added(text) => Some(Paragraph::new(
                    format!("+ {}", printable(text.trim())),
                    Tone::Good,
                )),
            });
        return [Paragraph::new(bug, Tone::Accent)]
            .into_iter()
            .chain(changed)
            .collect();
    }
    let sentences = match grade.failure() {
        Some((Some(case), SizeFailure::Case(CaseFailure::Unmet(shortfall)))) => {
            return vec![Paragraph::new(
                case.tell(&shortfall.sentence(lang), lang),
                Tone::Bad,
            )];
        }
        Some((_, SizeFailure::NotRecursive)) => {
            return vec![Paragraph::new(lang.short_not_recursive(), Tone::Bad)];
        }
        Some((_, SizeFailure::SameMoves(same))) => vec![same.sentence(lang)],
        // Its call has been told of already.
        _ if debug.failed_job().is_some() => Vec::new(),
        _ => facts.where_to_look(debug.hints, lang),
    };
    Vec::from_iter(
        (!sentences.is_empty()).then(|| Paragraph::new(sentences.join(" "), Tone::Accent)),
    )
}

/// Why `d` has nowhere to go.
fn no_problem(CaptionContext { lang, .. }: CaptionContext<'_>, debug: &DebugMode) -> String {
    let findings = debug.findings();
    let disks = debug.timeline().tower().disks();
    let failure = debug.grade.as_ref().and_then(|grade| grade.failure());
    let failing = failure
        .and_then(|(case, failure)| case.filter(|_| matches!(failure, SizeFailure::Case(_))))
        .map(|case| case.disks());
    match (&findings.stage, failing) {
        _ if !findings.is_over => lang.debug_no_problem_yet(),
        _ if debug.run.case.is_some() && debug.grade.is_none() => lang.debug_seeking_fix(),
        _ if debug.run.case.is_some() => lang.debug_case_passes(),
        (BoardStatus::Unreadable(fault), _) => fault.reason(lang),
        (BoardStatus::TooManyDisks(disks), _) => lang.debug_too_many_disks(*disks),
        (BoardStatus::NoMoves, _) => lang.grade_no_moves(),
        (BoardStatus::NotHanoi, _) => lang.trace_runs_to_end(),
        (_, Some(failing))
            if failing != disks && failing <= MAX_DISKS && debug.run.preface.is_none() =>
        {
            format!(
                "{} {}",
                lang.debug_nothing_wrong(disks),
                lang.debug_wrong_with(failing)
            )
        }
        _ => lang.debug_nothing_wrong(disks),
    }
}

fn opening(
    CaptionContext { lang, listing, .. }: CaptionContext<'_>,
    debug: &DebugMode,
) -> Vec<Paragraph> {
    let findings = debug.findings();
    let tower = debug.timeline().tower();
    let name = cells::shortened(&listing.title, 36);
    let task = match &findings.stage {
        BoardStatus::Board => lang.debug_task(&name, tower),
        BoardStatus::NotHanoi => lang.trace_opening(&name),
        BoardStatus::NoMoves => lang.debug_no_moves(&name),
        BoardStatus::TooManyDisks(disks) => lang.debug_too_many_disks(*disks),
        BoardStatus::Unreadable(fault) => fault.reason(lang),
    };
    let own_names = findings
        .peg_names
        .as_ref()
        .map(|names| printable(&names.join(", ")))
        .filter(|names| names != "A, B, C");
    let invitation = match debug.problem_stop() {
        Some(_) if debug.run.case.is_some() => lang.debug_case_fails(),
        Some(_) if !debug.is_of_puzzle() => lang.trace_stops_early(),
        Some(_) => lang.debug_goes_wrong(),
        None if findings.is_over && matches!(findings.stage, BoardStatus::NotHanoi) => {
            lang.trace_keys()
        }
        None if findings.is_over => lang.debug_keys(),
        None => lang.debug_recording(),
    };
    let mut paragraphs = vec![Paragraph::new(task, Tone::Strong)];
    if let Some(names) = own_names
        && debug.has_board()
    {
        paragraphs.push(Paragraph::new(lang.debug_peg_names(&names), Tone::Quiet));
    }
    paragraphs.push(Paragraph::new(invitation, Tone::Accent));
    paragraphs
}

/// Explains the ending, once playback has reached it. `None` before that, and
/// for a solution.
fn ending(context: CaptionContext<'_>, debug: &DebugMode) -> Option<Vec<Paragraph>> {
    let lang = context.lang;
    let timeline = debug.timeline();
    let findings = debug.findings();
    let ending = timeline.ending()?;
    let stop = timeline.stop();
    let line = (stop.line.0 > 0).then(|| context.listing.number_of(stop.line) as u32);
    let board = timeline.recording().history.board(usize::MAX);
    let tower = timeline.tower();
    let sentence = match (ending, &findings.failure) {
        (Ending::Solved | Ending::Unknown, _) => return None,
        (Ending::Ended, _) if stop.kind != StopKind::Finished => return None,
        (Ending::Ended, _) => match &findings.stage {
            BoardStatus::Unreadable(fault) => fault.reason(lang),
            _ => return Some(vec![Paragraph::new(lang.debug_ended(), Tone::Strong)]),
        },
        (Ending::Illegal(refusal), _) => {
            let tried = Paragraph::new(
                lang.debug_tried(line, stop.tried, refusal.from, refusal.to),
                Tone::Strong,
            );
            return Some(vec![
                tried,
                Paragraph::new(lang.move_error(refusal.error), Tone::Bad),
            ]);
        }

        (_, Some(failure)) => failure.sentence(line, lang),
        _ if board.whole_on() == Some(tower.aux()) => {
            lang.grade_wrong_peg(&tower.aux().to_string(), &tower.dest().to_string())
        }
        _ => return Some(Vec::from_iter(diagnosis::ending(context, timeline))),
    };
    Some(vec![Paragraph::new(sentence, Tone::Bad)])
}
