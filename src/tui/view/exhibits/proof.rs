//! The proof that S(n) = 2^n - 1, as far as it has come.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use crate::puzzle::DiskCount;
use crate::tui::app::modes::lesson::ProofLine::{self, *};
use crate::tui::view::areas::{centred, indented, lowered, row};
use crate::tui::view::big::TextSize;
use crate::tui::view::canvas::Canvas;
use crate::tui::view::powers;

/// The widest sides of any equation.
const LEFT: &str = "  S(n-2) + 1";
const RIGHT: &str = " = 2^(n-1) × (S(1) + 1)";
const LINES: u16 = 10;

/// The arguments of S on the left and right of each equation. `None` stands for
/// those left out.
const LADDER: [Option<(&str, &str)>; 6] = [
    Some(("n", "n-1")),
    Some(("n-1", "n-2")),
    Some(("n-2", "n-3")),
    None,
    Some(("3", "2")),
    Some(("2", "1")),
];

/// Lines whose equals signs are one above the other.
struct Equations {
    area: Rect,
    text_size: TextSize,
    pitch: u16,
}

impl Equations {
    fn line(&self, index: usize) -> Rect {
        Rect {
            height: self.text_size.rows(),
            ..lowered(self.area, index as u16 * self.pitch)
        }
        .intersection(self.area)
    }

    fn equation(&self, canvas: &mut Canvas<'_>, index: usize, left: Span<'_>, right: &[Span<'_>]) {
        let mut rest = indented(
            self.line(index),
            self.text_size.width(LEFT) - self.text_size.width(&left.content),
        );
        for span in [left, Span::styled(" = ", right[0].style)]
            .iter()
            .chain(right)
        {
            rest = self.text_size.write(
                canvas,
                rest,
                &Span::styled(powers::raised(&span.content, canvas.appearance), span.style),
            );
        }
    }
}

pub fn draw(canvas: &mut Canvas<'_>, area: Rect, reached: ProofLine) {
    let width = |text_size: TextSize| {
        text_size.width(LEFT) + text_size.width(&powers::raised(RIGHT, canvas.appearance)) + 14
    };
    let text_size = TextSize::big_if(
        canvas,
        area.height >= 3 * LINES && area.width >= width(TextSize::Big),
    );
    let pitch = (area.height / LINES).clamp(1, text_size.rows() + 1);
    let equations = Equations {
        area: centred(
            area,
            width(text_size),
            (LINES - 1) * pitch + text_size.rows(),
        ),
        text_size,
        pitch,
    };
    let palette = canvas.palette;
    let equation =
        |canvas: &mut Canvas<'_>, index: usize, stage: ProofLine, left: &str, right: &str| {
            let style = match stage {
                Result => palette.selected,
                _ if stage == reached => palette.accent,
                _ => palette.strong,
            };
            if stage <= reached {
                equations.equation(
                    canvas,
                    index,
                    Span::styled(left, style),
                    &[Span::styled(right, style)],
                );
            }
        };

    if reached <= Factor {
        equation(canvas, 2, Recurrence, "S(n)", "2S(n-1) + 1");
        equation(canvas, 4, AddOne, "S(n) + 1", "2S(n-1) + 2");
        equation(canvas, 6, Factor, "S(n) + 1", "2(S(n-1) + 1)");
        return;
    }
    let rungs = if reached == OneFewer { 2 } else { LADDER.len() };
    for (index, rung) in LADDER.into_iter().enumerate().take(rungs) {
        let is_new = (reached == OneFewer && index == 1) || (reached == DownToTwo && index > 1);
        let plain = if is_new {
            palette.accent
        } else {
            palette.strong
        };
        let Some((left, right)) = rung else {
            let rest = text_size.write(
                canvas,
                indented(equations.line(index), text_size.width(LEFT)),
                &Span::styled("...", plain),
            );
            canvas.write(
                indented(row(rest, usize::from(text_size.rows()) - 1), 16),
                &canvas.lang.proof_count(),
                palette.quiet,
            );
            continue;
        };
        // The first left side and the last right side have no partner to cancel with.
        let factor =
            |argument: &str, pair: Option<usize>| factor(canvas, argument, pair, reached, plain);
        let left = factor(left, index.checked_sub(1));
        let right = factor(right, (right != "1").then_some(index));
        equations.equation(
            canvas,
            index,
            left,
            &[Span::styled("2(", plain), right, Span::styled(")", plain)],
        );
    }
    if reached >= Multiply {
        let rest = text_size.write(
            canvas,
            equations.line(6),
            &Span::styled("× ", palette.accent),
        );
        canvas.repeat(
            row(
                Rect {
                    width: rest.width.saturating_sub(14),
                    ..rest
                },
                usize::from(text_size.rows() / 2),
            ),
            '─',
            palette.quiet,
        );
    }
    equation(canvas, 7, Cancel, "S(n) + 1", "2^(n-1) × (S(1) + 1)");
    equation(canvas, 8, BaseCase, "S(n) + 1", "2^(n-1) × 2 = 2^n");
    equation(canvas, 9, Result, " S(n)", "2^n - 1 ");
}

/// The term `S(argument) + 1`. The two terms of a pair first share a colour,
/// are then struck out, and at last turn grey. The grey also shows on terminals
/// that cannot strike text out.
fn factor(
    canvas: &Canvas<'_>,
    argument: &str,
    pair: Option<usize>,
    reached: ProofLine,
    plain: Style,
) -> Span<'static> {
    let text = format!("S({argument}) + 1");
    match (pair, reached) {
        (Some(pair), Multiply) => Span::styled(
            text,
            canvas
                .palette
                .on_disk(DiskCount::clamped(pair as u8 + 1).largest()),
        ),
        (Some(_), Strike) => Span::styled(text, canvas.palette.bad.crossed_out()),
        (Some(_), Cancel | BaseCase | Result) => {
            Span::styled(text, canvas.palette.faint.crossed_out())
        }
        _ => Span::styled(text, plain),
    }
}
