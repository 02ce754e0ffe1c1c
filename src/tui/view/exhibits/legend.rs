//! The count and the time for a tower, beside a lifetime and the age of the
//! universe.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::i18n::{Lang, grouped};
use crate::puzzle::DiskCount;
use crate::tui::app::modes::lesson::legend::{
    LIFETIME_SECONDS, Legend, SECONDS_IN_A_YEAR, UNIVERSE_SECONDS,
};
use crate::tui::view::areas::{centred, indented, lowered, row};
use crate::tui::view::big;
use crate::tui::view::canvas::Canvas;
use crate::tui::view::powers;

/// The rows for the figures above the bars, with the count in ordinary digits.
const FIGURE_ROWS: u16 = 5;

pub fn draw(canvas: &mut Canvas<'_>, area: Rect, legend: Legend) {
    let lang = canvas.lang;
    let palette = canvas.palette;
    let seconds = legend.seconds();
    let count = grouped(legend.disks.fewest_moves());
    let is_large = area.height >= 30 && area.width >= 120 && !canvas.appearance.ascii;
    let figure_rows = FIGURE_ROWS + if is_large { big::ROWS + 3 } else { 0 };
    let pitch = (area.height.saturating_sub(figure_rows + 1) / 3).clamp(2, 8);
    let area = centred(
        area,
        area.width - area.width / 32,
        figure_rows + 1 + 3 * pitch,
    );
    let time = if seconds < 1.0 {
        lang.time_instant()
    } else {
        lang.about(&duration(lang, seconds))
    };
    // All three bars have one scale. Its unit is the age of the universe if the
    // tower takes longer than that, and otherwise a lifetime.
    let unit = if seconds >= UNIVERSE_SECONDS {
        UNIVERSE_SECONDS
    } else {
        LIFETIME_SECONDS
    };
    let comparison = match seconds / unit {
        ..1.0 => String::new(),
        times if unit > LIFETIME_SECONDS => lang.legend_times_universe(&lang.roughly(times)),
        times => lang.legend_times_lifetime(&lang.roughly(times)),
    };
    let figures = [
        (
            0,
            Span::styled(
                lang.legend_dial(legend.disks, &grouped(legend.rate.into())),
                palette.quiet,
            ),
        ),
        (
            1,
            Span::styled(
                powers::raised(&lang.legend_moves(legend.disks, &count), canvas.appearance),
                palette.strong,
            ),
        ),
        (
            figure_rows - 2,
            Span::styled(format!("  {time}  "), palette.selected),
        ),
        (figure_rows - 1, Span::styled(comparison, palette.accent)),
    ];
    for (index, figure) in figures {
        canvas.line(row(area, index.into()), Line::from(figure).centered());
    }
    if is_large {
        big::write(
            canvas,
            centred(
                Rect {
                    height: big::ROWS,
                    ..lowered(area, 3)
                },
                big::width(&count),
                big::ROWS,
            ),
            &count,
            palette.strong,
        );
    }

    let room = f64::from(area.width);
    let exact = room / (seconds / unit).max(1.0);
    // A unit is a whole number of cells, so that the class can count the stripes.
    let unit_cells = if exact >= 1.0 { exact.floor() } else { exact };
    let bars = [
        (lang.legend_task(), seconds),
        (lang.legend_universe(), UNIVERSE_SECONDS),
        (lang.legend_lifetime(), LIFETIME_SECONDS),
    ];
    for (index, (name, seconds)) in (0..).zip(bars) {
        let band = Rect {
            height: pitch,
            ..lowered(area, figure_rows + 1 + pitch * index)
        }
        .intersection(area);
        canvas.line(
            band,
            vec![
                Span::styled(name + "  ", palette.strong),
                Span::styled(duration(lang, seconds), palette.page),
            ],
        );
        let bar = Rect {
            height: (pitch - 2).max(1),
            ..lowered(band, 1)
        }
        .intersection(band);
        let cells = seconds / unit * unit_cells;
        let colour = |number: u16| palette.in_colour_of(DiskCount::clamped(number as u8).largest());
        canvas.bar(
            bar,
            ((cells * 8.0).min(room * 8.0) as u32).max(1),
            colour(if index == 0 { 1 } else { 2 }),
        );
        let is_striped = |column: &Rect| {
            index == 0 && exact >= 1.0 && (f64::from(column.x - bar.x) / unit_cells) as u16 % 2 == 1
        };
        for column in bar.columns().take(cells as usize).filter(is_striped) {
            canvas.repeat(
                column,
                if palette.has_colour() { '█' } else { '▒' },
                colour(3),
            );
        }
        if cells > room {
            canvas.write(
                row(
                    indented(bar, bar.width.saturating_sub(3)),
                    usize::from(bar.height / 2),
                ),
                " ► ",
                palette.selected,
            );
        }
    }
}

/// A time in the largest unit that it reaches, such as `585 billion years`.
fn duration(lang: Lang, seconds: f64) -> String {
    type Unit = (f64, fn(Lang, &str) -> String);
    const UNITS: [Unit; 5] = [
        (SECONDS_IN_A_YEAR, Lang::time_years),
        (24.0 * 3600.0, Lang::time_days),
        (3600.0, Lang::time_hours),
        (60.0, Lang::time_minutes),
        (1.0, Lang::time_seconds),
    ];
    let unit = UNITS.into_iter().find(|&(length, _)| seconds >= length);
    unit.map_or_else(
        || lang.time_instant(),
        |(length, name)| name(lang, &lang.roughly(seconds / length)),
    )
}
