//! What a student's program has just printed and done, and how it ends.

use ratatui::text::Span;

use super::{CaptionContext, diagnosis, narration};
use crate::grading::SizeFailure;
use crate::i18n::printable;
use crate::recording::{Ending, MAX_DISKS, StopKind};
use crate::student::facts::{CaseFailure, DiffLine};
use crate::student::trace::BoardStatus;
use crate::tui::app::modes::debug::DebugMode;
use crate::tui::view::text;

/// The first paragraph is the latest line of output. It is empty if there is
/// none, or if the diagnosis needs its row.
pub fn paragraphs(context: CaptionContext<'_>, debug: &DebugMode) -> Vec<Span<'static>> {
    let CaptionContext { lang, palette, .. } = context;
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
    let latest = text::last_lines(debug.printed())
        .take(50)
        .find(|line| !line.is_empty());
    let quote = match latest {
        Some(line) if !has_fix => lang.printed(line.trim()),
        _ => String::new(),
    };
    let mut paragraphs = vec![Span::styled(quote, palette.quiet)];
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
        paragraphs.push(Span::styled(no_problem(context, debug), palette.accent));
    }
    paragraphs.extend(
        findings
            .missing
            .map(|reason| Span::styled(reason.sentence(lang), palette.accent)),
    );
    if let Some(preface) = &debug.run.preface {
        paragraphs.insert(
            1,
            Span::styled(preface.get(lang).to_owned(), palette.accent),
        );
    }
    paragraphs
}

/// The first call to go wrong or, without one, how the teacher's own case fails.
fn failed_case(
    CaptionContext { lang, palette, .. }: CaptionContext<'_>,
    debug: &DebugMode,
) -> Option<Span<'static>> {
    let is_at_end = debug.timeline().ending().is_some();
    let of_call = debug
        .failed_job()
        .filter(|job| !job.is_the_case_s())
        .and_then(|job| job.finding(lang));
    let of_case = debug
        .difference()
        .map(|difference| difference.sentence(None, lang));
    let sentence = if is_at_end {
        of_case.or(of_call)
    } else {
        of_call.or(of_case)
    };
    Some(Span::styled(sentence?, palette.bad))
}

/// The confirmed fix or, without one, what else is known.
fn advice(
    CaptionContext { lang, palette, .. }: CaptionContext<'_>,
    debug: &DebugMode,
) -> Vec<Span<'static>> {
    let Some(grade) = &debug.grade else {
        let is_seeking =
            (debug.findings().is_wrong || debug.run.case.is_some()) && debug.findings().is_over;
        return Vec::from_iter(
            is_seeking.then(|| Span::styled(lang.debug_seeking_fix(), palette.quiet)),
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
                DiffLine::Removed(_, text) => Some(Span::styled(
                    format!("- {}", printable(text.trim())),
                    palette.bad,
                )),
                DiffLine::Added(text) => Some(Span::styled(
                    format!("+ {}", printable(text.trim())),
                    palette.good,
                )),
            });
        return [Span::styled(bug, palette.accent)]
            .into_iter()
            .chain(changed)
            .collect();
    }
    let sentences = match grade.failure() {
        Some((Some(case), SizeFailure::Case(CaseFailure::Unmet(shortfall)))) => {
            return vec![Span::styled(
                case.tell(&shortfall.sentence(lang), lang),
                palette.bad,
            )];
        }
        Some((_, SizeFailure::NotRecursive)) => {
            return vec![Span::styled(lang.short_not_recursive(), palette.bad)];
        }
        Some((_, SizeFailure::SameMoves(same))) => vec![same.sentence(lang)],
        // Its call has been told of already.
        _ if debug.failed_job().is_some() => Vec::new(),
        _ => facts.where_to_look(debug.hints, lang),
    };
    Vec::from_iter(
        (!sentences.is_empty()).then(|| Span::styled(sentences.join(" "), palette.accent)),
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
        (BoardStatus::NoMoves | BoardStatus::NotHanoi, _) => lang.grade_no_moves(),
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
    CaptionContext {
        lang,
        palette,
        listing,
        ..
    }: CaptionContext<'_>,
    debug: &DebugMode,
) -> Vec<Span<'static>> {
    let findings = debug.findings();
    let tower = debug.timeline().tower();
    let name = text::shortened(&listing.title, 36);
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
        Some(_) => lang.debug_goes_wrong(),
        None if findings.is_over && matches!(findings.stage, BoardStatus::NotHanoi) => {
            lang.trace_keys()
        }
        None if findings.is_over => lang.debug_keys(),
        None => lang.debug_recording(),
    };
    let mut paragraphs = vec![Span::styled(task, palette.strong)];
    if let Some(names) = own_names
        && debug.has_board()
    {
        paragraphs.push(Span::styled(lang.debug_peg_names(&names), palette.quiet));
    }
    paragraphs.push(Span::styled(invitation, palette.accent));
    paragraphs
}

/// Explains the ending, once playback has reached it. `None` before that, and
/// for a solution.
fn ending(context: CaptionContext<'_>, debug: &DebugMode) -> Option<Vec<Span<'static>>> {
    let CaptionContext { lang, palette, .. } = context;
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
            _ => return Some(vec![Span::styled(lang.debug_ended(), palette.strong)]),
        },
        (Ending::Illegal(refusal), _) => {
            let tried = Span::styled(
                lang.debug_tried(line, stop.tried, refusal.from, refusal.to),
                palette.strong,
            );
            return Some(vec![
                tried,
                Span::styled(lang.move_error(refusal.error), palette.bad),
            ]);
        }

        (_, Some(failure)) => failure.sentence(line, lang),
        _ if board.whole_on() == Some(tower.aux()) => {
            lang.grade_wrong_peg(&tower.aux().to_string(), &tower.dest().to_string())
        }
        _ => return Some(Vec::from_iter(diagnosis::ending(context, timeline))),
    };
    Some(vec![Span::styled(sentence, palette.bad)])
}
