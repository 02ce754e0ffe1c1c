//! The open calls, and a count of the moves that they have made.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use super::{colouring, spacing};
use crate::listing::Listing;
use crate::puzzle::DiskCount;
use crate::tui::app::playback::{OpenCall, Timeline};
use crate::tui::view::areas::{indented, lowered, padded, row};
use crate::tui::view::canvas::{Canvas, Pane};
use crate::tui::view::text;

/// The width of `base case` and a space.
const STEP_WIDTH: u16 = 10;
/// The width of `511 + 1 + 511 moves`, and a margin.
const COUNT_WIDTH: u16 = 21;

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
    let hidden = calls.len().saturating_sub(inside.height.into());
    let more = [
        format!(" {} ", lang.stack_more(hidden)),
        format!(" +{hidden} "),
    ];
    if let Some(more) = more
        .into_iter()
        .find(|more| hidden > 0 && text::width(more) <= edge.width)
    {
        canvas.line(edge, Line::styled(more, palette.quiet).right_aligned());
    }

    let room = inside.width.saturating_sub(2);
    let texts: Vec<String> = calls[hidden..]
        .iter()
        .map(|open| listing.call_within(recording.call(open.id), room))
        .collect();
    let widest = |texts: &[String]| {
        texts
            .iter()
            .map(|call| text::width(call))
            .max()
            .unwrap_or(0)
    };

    let step_column = (widest(&texts) + 2).max(20.min(inside.width.saturating_sub(STEP_WIDTH - 1)));
    for (index, (open, call)) in calls[hidden..].iter().zip(texts).enumerate() {
        let area = row(inside, index * spacing);
        let is_running = hidden + index + 1 == calls.len();
        let style = if is_running {
            palette.band
        } else {
            palette.page
        };
        canvas.fill(area, style);
        canvas.write(area, if is_running { " " } else { "" }, palette.selected);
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
        if let Some(job) = open.job
            && counts
            && area.width > step_column + STEP_WIDTH + COUNT_WIDTH
        {
            canvas.write(
                indented(area, step_column + STEP_WIDTH + 1),
                &lang.stack_moves(&move_sum(job.count, open.done)),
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
    if let Some(name) = names.iter().find(|name| text::width(name) <= area.width) {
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

/// Writes `3 disks: 3 + 1 + ? moves` on the pane's edge, or as much of that as
/// fits.
fn draw_move_count(canvas: &mut Canvas<'_>, edge: Rect, (disks, done): (DiskCount, usize)) {
    let lang = canvas.lang;
    let sum = move_sum(disks.get().into(), done);
    let tight_sum = sum.replace(' ', "");
    let is_complete = done as u128 == disks.fewest_moves() && disks > DiskCount::ONE;
    let with_total = if is_complete {
        format!("{sum} = {done}")
    } else {
        sum.clone()
    };
    let wordings = [
        lang.stack_moves_of(disks, &with_total),
        lang.stack_moves_of(disks, &sum),
        lang.stack_moves_of(disks, &tight_sum),
        lang.stack_moves(&tight_sum),
    ];
    if let Some(text) = wordings
        .iter()
        .find(|text| text::width(text) + 2 <= edge.width)
    {
        canvas.write(edge, &format!(" {text} "), canvas.palette.accent);
    }
}

/// The moves of a call's three steps, such as `7 + 1 + ?`. A term is filled in
/// once its moves have been made.
fn move_sum(n: i32, done: usize) -> String {
    let term = |moves: usize, due: usize| {
        if done >= due {
            moves.to_string()
        } else {
            "?".to_owned()
        }
    };
    match n {
        ..=0 => "0".to_owned(),
        1 => term(1, 1),
        _ => {
            let half: usize = (1 << (n - 1).min(30)) - 1;
            format!(
                "{} + {} + {}",
                term(half, half),
                term(1, half + 1),
                term(half, 2 * half + 1)
            )
        }
    }
}
