//! The proof that S(n) = 2^n - 1, as far as it has come.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::app::modes::lesson::ProofLine::{self, *};
use crate::puzzle::DiskCount;
use crate::view::canvas::{Canvas, centred, indented, row};

/// The column of the equals signs.
const EQUALS: u16 = 13;
const WIDTH: u16 = 48;
const LINES: u16 = 11;

/// The arguments of S on the left and right of each equation. `None` stands for those left out.
const LADDER: [Option<(&str, &str)>; 6] = [
    Some(("n", "n-1")),
    Some(("n-1", "n-2")),
    Some(("n-2", "n-3")),
    None,
    Some(("3", "2")),
    Some(("2", "1")),
];

pub fn draw(canvas: &mut Canvas<'_>, area: Rect, reached: ProofLine) {
    let pitch = (area.height / LINES).clamp(1, 3);
    let area = centred(area, WIDTH, (LINES - 1) * pitch + 1);
    let line = |index: usize| row(area, index * usize::from(pitch));
    let palette = canvas.palette;
    let style_of = |stage: ProofLine| if stage == reached { palette.accent } else { palette.strong };
    let equation =
        |canvas: &mut Canvas<'_>, index: usize, stage: ProofLine, left: &'static str, right: &'static str| {
            if stage <= reached {
                draw_equation(
                    canvas,
                    line(index),
                    Span::styled(left, style_of(stage)),
                    &[Span::styled(right, style_of(stage))],
                );
            }
        };

    if reached <= Factor {
        equation(canvas, 3, Recurrence, "S(n)", "2S(n-1) + 1");
        equation(canvas, 5, AddOne, "S(n) + 1", "2S(n-1) + 2");
        equation(canvas, 7, Factor, "S(n) + 1", "2(S(n-1) + 1)");
        return;
    }
    let rungs = if reached == OneFewer { 2 } else { LADDER.len() };
    for (index, rung) in LADDER.into_iter().enumerate().take(rungs) {
        let is_new = (reached == OneFewer && index == 1) || (reached == DownToTwo && index > 1);
        let plain = if is_new { palette.accent } else { palette.strong };
        let Some((left, right)) = rung else {
            canvas.write(indented(line(index), EQUALS - 1), "...", plain);
            continue;
        };
        // The first left side and the last right side have no partner to cancel with.
        let factor = |argument: &str, pair: Option<usize>| factor(canvas, argument, pair, reached, plain);
        let (left, right) =
            (factor(left, index.checked_sub(1)), factor(right, Some(index).filter(|_| right != "1")));

        draw_equation(
            canvas,
            line(index),
            left,
            &[Span::styled("2(", plain), right, Span::styled(")", plain)],
        );
    }
    if reached >= DownToTwo {
        canvas.write(indented(line(3), 33), &canvas.lang.proof_count(), palette.quiet);
    }
    if reached >= Multiply {
        let rest = canvas.write(line(6), "× ", palette.accent);
        canvas.repeat(Rect { width: rest.width.min(30), ..rest }, '─', palette.quiet);
    }
    equation(canvas, 7, Cancel, "S(n) + 1", "2^(n-1) × (S(1) + 1)");
    equation(canvas, 8, BaseCase, "S(n) + 1", "2^(n-1) × 2 = 2^n");
    if reached == Result {
        canvas.write(indented(line(10), EQUALS - 6), " S(n) = 2^n - 1 ", palette.selected);
    }
}

fn draw_equation(canvas: &mut Canvas<'_>, line: Rect, left: Span<'static>, right: &[Span<'static>]) {
    canvas.line(Rect { width: (EQUALS - 1).min(line.width), ..line }, Line::from(left).right_aligned());
    let rest = canvas.write(indented(line, EQUALS), "= ", right[0].style);
    canvas.line(rest, right.to_vec());
}

/// `S(argument) + 1`. The two of a pair share a colour, are struck out, and then only the stroke is left,
/// which shows also on terminals that cannot strike text out.
fn factor(
    canvas: &Canvas<'_>,
    argument: &str,
    pair: Option<usize>,
    reached: ProofLine,
    plain: Style,
) -> Span<'static> {
    let text = format!("S({argument}) + 1");
    match (pair, reached) {
        (Some(pair), Multiply) => {
            Span::styled(text, canvas.palette.on_disk(DiskCount::clamped(pair as u8 + 1).largest(), true))
        }
        (Some(_), Strike) => Span::styled(text, canvas.palette.bad.crossed_out()),
        (Some(_), Cancel | BaseCase | Result) => Span::styled("─".repeat(text.len()), canvas.palette.faint),
        _ => Span::styled(text, plain),
    }
}
