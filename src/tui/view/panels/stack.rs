//! The open calls, and a count of the moves that they have made.

use itertools::Itertools;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use super::{colouring, spacing};
use crate::i18n::cells;
use crate::listing::Listing;
use crate::puzzle::DiskCount;
use crate::tui::app::Action;
use crate::tui::app::playback::{OpenCall, Timeline};
use crate::tui::view::areas::{indented, lowered, padded, row};
use crate::tui::view::canvas::{Canvas, Pane};

/// The width of `base case` and a space.
const STEP_WIDTH: u16 = 10;
/// The width of `511 + 1 moves so far`, and a margin.
const COUNT_WIDTH: u16 = 22;

pub fn draw(
    canvas: &mut Canvas<'_>,
    pane: Pane,
    timeline: &Timeline,
    listing: &Listing,
    may_count: bool,
) {
    let lang = canvas.lang;
    let palette = canvas.palette;
    let recording = timeline.recording();
    let counts = recording.is_sound() && may_count;
    let edge = padded(canvas.write(
        pane.top,
        &format!(" {} ", lang.call_stack()),
        palette.strong,
    ));
    let mut calls: Vec<OpenCall> = timeline.stack().collect();
    calls.reverse();

    // A student's call may have a helper on top of it, which the tree leaves out.
    let deepest = recording.calls[0].height + usize::from(recording.root.0 > 0);

    let spacing = spacing(deepest + 1, pane.inside);
    let inside = lowered(pane.inside, spacing as u16 - 1);
    // The innermost calls are shown, unless an outer one is selected.
    let selected = calls
        .iter()
        .position(|open| Some(open.id) == timeline.selected_call());
    let hidden = calls
        .len()
        .saturating_sub(inside.height.into())
        .min(selected.unwrap_or(usize::MAX));
    let shown = &calls[hidden..calls.len().min(hidden + usize::from(inside.height))];
    let more = [
        format!(" {} ", lang.stack_more(hidden)),
        format!(" +{hidden} "),
    ];
    if let Some(more) = more
        .into_iter()
        .find(|more| hidden > 0 && cells::width(more) <= edge.width)
    {
        canvas.line(edge, Line::styled(more, palette.quiet).right_aligned());
    }

    let room = inside.width.saturating_sub(2);
    let texts: Vec<String> = shown
        .iter()
        .map(|open| listing.call_within(recording.call(open.id), room))
        .collect();
    let widest = |texts: &[String]| {
        texts
            .iter()
            .map(|call| cells::width(call))
            .max()
            .unwrap_or(0)
    };

    let step_column = (widest(&texts) + 2).max(20.min(inside.width.saturating_sub(STEP_WIDTH - 1)));
    for (index, (open, call)) in shown.iter().zip(texts).enumerate() {
        let area = row(inside, index * spacing);
        let is_current = hidden + index == selected.unwrap_or(calls.len() - 1);
        let style = if is_current {
            palette.band
        } else {
            palette.page
        };
        canvas.fill(area, style);
        canvas.write(area, if is_current { " " } else { "" }, palette.selected);
        canvas.line(
            indented(area, 1),
            Line::from(colouring::of_call(
                &call,
                recording.call(open.id),
                listing,
                &palette,
            ))
            .style(style),
        );
        draw_step(canvas, indented(area, step_column), open, timeline, style);
        canvas.button(area, Action::SelectCall(open.id));
        if let Some((sum, is_whole)) = open
            .tower()
            .and_then(|tower| move_sum(tower.disks(), open.done))
            && counts
            && area.width > step_column + STEP_WIDTH + COUNT_WIDTH
        {
            canvas.write(
                indented(area, step_column + STEP_WIDTH + 1),
                &if is_whole {
                    lang.stack_moves(&sum)
                } else {
                    lang.stack_so_far(&sum)
                },
                style.not_bold(),
            );
        }
    }
    if calls.is_empty() {
        canvas.paragraph(indented(inside, 1), &lang.stack_empty(), palette.quiet);
    }

    if counts {
        draw_move_count(canvas, pane.bottom, counted_call(&calls, timeline));
    } else if !calls.is_empty() {
        canvas.write(
            pane.bottom,
            &format!(" {} ", lang.stack_depth(calls.len())),
            palette.accent,
        );
    }
}

fn draw_step(
    canvas: &mut Canvas<'_>,
    area: Rect,
    open: &OpenCall,
    timeline: &Timeline,
    style: Style,
) {
    let Some((procedure, job)) = timeline.recording().procedure.as_ref().zip(open.job) else {
        return;
    };
    let lang = canvas.lang;
    let names = match open.step {
        Some(step) => [lang.stack_step(step as u8), (step as u8).to_string()],
        None if procedure.stops_at == Some(job.count) => {
            [lang.stack_base_case(), lang.stack_base()]
        }
        // A student's call can be on a line that is none of the steps. It gets no label then.
        None if open.done > 0 || timeline.stop().call != open.id => return,
        None => [lang.stack_called(), String::new()],
    };
    if let Some(name) = names.iter().find(|name| cells::width(name) <= area.width) {
        canvas.write(area, name, style);
    }
}

/// The call whose moves are counted, as its disks and its moves so far. It is
/// the largest call that has just made its last move, or else the innermost one
/// with more than one disk.
fn counted_call(calls: &[OpenCall], timeline: &Timeline) -> (DiskCount, usize) {
    let mut recursive = calls
        .iter()
        .filter(|open| open.tower().is_some_and(|tower| tower.halves().is_some()));
    let counted = recursive
        .clone()
        .find(|open| open.is_complete)
        .or(recursive.next_back());
    counted
        .and_then(|open| Some((open.tower()?.disks(), open.done)))
        .unwrap_or((timeline.tower().disks(), timeline.made()))
}

/// Writes `3 disks: 3 + 1 moves so far` on the pane's edge, or as much of that as fits.
fn draw_move_count(canvas: &mut Canvas<'_>, edge: Rect, (disks, done): (DiskCount, usize)) {
    let lang = canvas.lang;
    let Some((sum, is_whole)) = move_sum(disks, done).filter(|_| disks > DiskCount::ONE) else {
        return;
    };
    let tight = sum.replace(' ', "");
    let wordings = match is_whole {
        true => [
            lang.stack_moves_of(disks, &format!("{sum} = {done}")),
            lang.stack_moves_of(disks, &format!("{tight} = {done}")),
            lang.stack_moves_of(disks, &tight),
            lang.stack_moves(&tight),
        ],
        false => [
            lang.stack_moves_so_far(disks, &sum),
            lang.stack_moves_so_far(disks, &tight),
            lang.stack_so_far(&sum),
            lang.stack_so_far(&tight),
        ],
    };
    if let Some(text) = wordings
        .iter()
        .find(|text| cells::width(text) + 2 <= edge.width)
    {
        canvas.write(edge, &format!(" {text} "), canvas.palette.accent);
    }
}

/// The moves of those of a call's steps that are done, such as `7 + 1`, and whether that is all of
/// them. `None` until the first is done.
fn move_sum(disks: DiskCount, done: usize) -> Option<(String, bool)> {
    let half = disks
        .fewer()
        .map_or(0, |fewer| fewer.fewest_moves() as usize);
    let steps = [(half, half), (1, half + 1), (half, 2 * half + 1)];
    let terms = steps
        .into_iter()
        .filter(|&(moves, end)| moves > 0 && done >= end);
    let sum = terms.map(|(moves, _)| moves).join(" + ");
    (!sum.is_empty()).then_some((sum, done > 2 * half))
}
