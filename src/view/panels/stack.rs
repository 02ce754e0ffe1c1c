//! The open calls, and the recurrence that counts their moves.

use ratatui::text::Line;

use super::spacing;
use crate::app::playback::{OpenCall, Timeline, Track};
use crate::view::canvas::{Canvas, Pane, indented, lowered, padded, row};
use crate::words::{Lang, call};

const STEP_COLUMN: u16 = 20;
const COUNT_COLUMN: u16 = 30;
/// `S(10) = 511 + 1 + 511`
const COUNT_WIDTH: u16 = 22;

pub fn draw(canvas: &mut Canvas<'_>, pane: Pane, timeline: &Timeline) {
    let (lang, palette) = (canvas.lang, canvas.palette);
    canvas.write(pane.top, &format!(" {} ", lang.call_stack()), palette.strong);
    let mut calls: Vec<OpenCall> = timeline.stack().collect();
    calls.reverse();

    // The recurrence has two rows of its own only if the deepest stack leaves them free.
    let deepest = usize::from(timeline.tower().disks().get());
    let is_roomy = deepest + 2 <= pane.inside.height.into();
    let spacing = spacing(deepest + 2, pane.inside);
    let inside = lowered(pane.inside, spacing as u16 - 1);
    let hidden = calls.len().saturating_sub(inside.height.into());
    if hidden > 0 {
        canvas.line(
            padded(pane.top),
            Line::styled(format!(" {} ", lang.stack_more(hidden)), palette.quiet).right_aligned(),
        );
    }
    for (index, open) in calls.iter().enumerate().skip(hidden) {
        let area = row(inside, (index - hidden) * spacing);
        let style = if index + 1 == calls.len() { palette.selected } else { palette.page };
        canvas.fill(area, style);
        canvas.write(indented(area, 1), &call(open.tower), style);
        canvas.write(indented(area, STEP_COLUMN), &step(lang, open), style);
        if area.width >= COUNT_COLUMN + COUNT_WIDTH {
            canvas.write(indented(area, COUNT_COLUMN), &recurrence(open), style.not_bold());
        }
    }
    if calls.is_empty() {
        canvas.write(indented(inside, 1), &lang.stack_empty(), palette.quiet);
    }

    let counted = counted_call(&calls, timeline);
    let n = counted.tower.disks().get();
    let total = if counted.is_complete() && n > 1 { format!(" = {}", counted.done) } else { String::new() };
    let values = format!(" {}{total} ", recurrence(&counted));
    if is_roomy && n > 1 {
        let last = usize::from(pane.inside.height) - 1;
        canvas.write(
            row(pane.inside, last - 1),
            &format!(" S({n}) = S({0}) + 1 + S({0})", n - 1),
            palette.quiet,
        );
        canvas.write(row(pane.inside, last), &values, palette.accent);
    } else {
        canvas.write(pane.bottom, &values, palette.accent);
    }
}

fn step(lang: Lang, open: &OpenCall) -> String {
    match (open.step, open.tower.halves()) {
        (Some(step), _) => lang.stack_step(step as u8),
        (None, None) => lang.stack_base_case(),
        (None, Some(_)) => lang.stack_called(),
    }
}

/// The largest call that has just made its last move, or else the innermost with three steps.
fn counted_call(calls: &[OpenCall], timeline: &Timeline) -> OpenCall {
    let mut recursive = calls.iter().copied().filter(|open| open.tower.halves().is_some());
    let whole = OpenCall { tower: timeline.tower(), step: None, done: timeline.position() };
    recursive.clone().find(OpenCall::is_complete).or(recursive.next_back()).unwrap_or(whole)
}

/// `S(4) = 7 + 1 + ?`: a term is filled in once its moves have been made.
fn recurrence(open: &OpenCall) -> String {
    let half = open.tower.disks().fewest_moves() as usize / 2;
    let term = |moves: usize, due: usize| if open.done >= due { moves.to_string() } else { "?".to_owned() };
    match half {
        0 => format!("S(1) = {}", term(1, 1)),
        _ => format!(
            "S({}) = {} + {} + {}",
            open.tower.disks(),
            term(half, half),
            term(1, half + 1),
            term(half, 2 * half + 1)
        ),
    }
}
