//! The number of moves for each number of disks, as bars.

use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::puzzle::DiskCount;
use crate::tui::app::modes::lesson::{Chart, GUESSED_DISKS, Guess};
use crate::tui::view::areas::{centred, indented, lowered, row};
use crate::tui::view::big::{self, TextSize};
use crate::tui::view::canvas::Canvas;

/// The room after the longest bar: for ` 127 + 1 + 127`, and for the cells that
/// splitting a bar adds.
const SUM_WIDTH: u16 = 17;

pub fn draw(canvas: &mut Canvas<'_>, area: Rect, chart: Chart, guess: Guess) {
    let palette = canvas.palette;
    let bars = u16::from(GUESSED_DISKS.get());
    let pitch = (area.height / bars).max(1);
    let thickness = (pitch - 1).max(1);
    let area = centred(
        area,
        area.width - area.width / 16,
        bars * pitch - (pitch - thickness),
    );
    let text_size = TextSize::big_if(canvas, thickness >= big::ROWS && area.width >= 140);
    let label_width = text_size.width("S(8) = 255  ");
    let shown = match chart {
        Chart::UpTo(disks) => DiskCount::clamped(disks),
        Chart::Guess => DiskCount::clamped(GUESSED_DISKS.get() - 1),
        Chart::Split => GUESSED_DISKS,
    };
    // The first few bars are drawn to a larger scale. After them the scale is
    // fixed, so that pages can be compared.
    let longest = if shown.get() < 7 {
        shown
    } else {
        GUESSED_DISKS
    }
    .fewest_moves() as u32;
    let room = u32::from(area.width.saturating_sub(label_width + SUM_WIDTH)) * 8;
    let band = |index: usize| Rect {
        y: area.y + pitch * index as u16,
        height: thickness,
        ..area
    };
    let label_row = usize::from(thickness / 2);
    let label = |canvas: &mut Canvas<'_>, band: Rect, disks: DiskCount, count: Span<'_>| {
        let band = lowered(band, (thickness - text_size.rows()) / 2);
        let rest = text_size.write(
            canvas,
            band,
            &Span::styled(format!("S({disks}) = "), palette.strong),
        );
        let gap = text_size
            .width("255")
            .saturating_sub(text_size.width(&count.content));
        text_size.write(canvas, indented(rest, gap), &count);
    };

    for disk in shown.iter() {
        let moves = disk.and_smaller().fewest_moves() as u32;
        let band = band(disk.index());
        label(
            canvas,
            band,
            disk.and_smaller(),
            Span::styled(moves.to_string(), palette.strong),
        );
        let bar = indented(band, label_width);
        let eighths = (moves * room).div_ceil(longest);
        let (Chart::Split, Some(smaller)) = (chart, disk.and_smaller().fewer()) else {
            canvas.bar(bar, eighths, palette.in_colour_of(disk));
            continue;
        };
        // Two copies of the bar above, with the one move between them.
        let half = (moves / 2 * room).div_ceil(longest);
        let rest = canvas.bar(bar, half, palette.in_colour_of(smaller.largest()));
        canvas.repeat(Rect { width: 1, ..rest }, '┃', palette.strong);
        let rest = canvas.bar(
            indented(rest, 1),
            half,
            palette.in_colour_of(smaller.largest()),
        );
        canvas.write(
            row(rest, label_row),
            &format!(" {0} + 1 + {0}", moves / 2),
            palette.quiet,
        );
    }
    if chart == Chart::Guess {
        let typed = guess
            .number
            .map_or_else(|| "?".to_owned(), |number| number.to_string());
        label(
            canvas,
            band(shown.get().into()),
            GUESSED_DISKS,
            Span::styled(format!(" {typed} "), palette.selected),
        );
    }
}
