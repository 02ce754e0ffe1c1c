//! The count and the time for a tower, beside a lifetime and the age of the universe.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::app::modes::lesson::legend::{LIFETIME_SECONDS, Legend, SECONDS_IN_A_YEAR, UNIVERSE_SECONDS};
use crate::puzzle::DiskCount;
use crate::view::canvas::{Canvas, centred, indented, row};
use crate::words::{Lang, grouped};

const NAME_WIDTH: u16 = 21;
const TIME_WIDTH: u16 = 20;
/// The rows for the figures above the bars and the note below them.
const OTHER_ROWS: u16 = 7;

pub fn draw(canvas: &mut Canvas<'_>, area: Rect, legend: Legend) {
    let (lang, palette, seconds) = (canvas.lang, canvas.palette, legend.seconds());
    let pitch = (area.height.saturating_sub(OTHER_ROWS + 2) / 3).clamp(1, 6);
    let area = centred(area, area.width - area.width / 32, OTHER_ROWS + 3 * pitch);
    let time = if seconds < 1.0 { lang.time_instant() } else { lang.about(&duration(lang, seconds)) };
    let comparison = match (seconds / UNIVERSE_SECONDS, seconds / LIFETIME_SECONDS) {
        (times @ 1.0.., _) => lang.legend_times_universe(&lang.roughly(times)),
        (_, times @ 1.0..) => lang.legend_times_lifetime(&lang.roughly(times)),
        _ => String::new(),
    };
    let figures = [
        (0, Span::styled(lang.legend_dial(legend.disks, &grouped(legend.rate.into())), palette.quiet)),
        (
            1,
            Span::styled(
                lang.legend_moves(legend.disks, &grouped(legend.disks.fewest_moves())),
                palette.strong,
            ),
        ),
        (3, Span::styled(format!("  {time}  "), palette.selected)),
        (4, Span::styled(comparison, palette.accent)),
        (area.height.saturating_sub(1), Span::styled(lang.legend_scale(), palette.faint)),
    ];
    for (index, figure) in figures {
        canvas.line(row(area, index.into()), Line::from(figure).centered());
    }

    let longest = libm::log10(Legend::default().seconds());
    let room = f64::from(area.width.saturating_sub(NAME_WIDTH + TIME_WIDTH)) * 8.0;
    let bars = [
        (lang.legend_task(), seconds),
        (lang.legend_lifetime(), LIFETIME_SECONDS),
        (lang.legend_universe(), UNIVERSE_SECONDS),
    ];
    for (colour, (name, seconds)) in DiskCount::MAX.iter().zip(bars) {
        let band = Rect { y: area.y + 6 + pitch * colour.index() as u16, height: (pitch - 1).max(1), ..area };
        let middle = usize::from(band.height / 2);
        canvas.write(row(band, middle), &name, palette.strong);
        let eighths = (libm::log10(seconds) / longest * room).max(1.0) as u32;
        let rest = canvas.bar(indented(band, NAME_WIDTH), eighths, palette.in_colour_of(colour));
        canvas.write(indented(row(rest, middle), 1), &duration(lang, seconds), palette.page);
    }
}

/// In the largest unit that it fills.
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
    unit.map_or_else(|| lang.time_instant(), |(length, name)| name(lang, &lang.roughly(seconds / length)))
}
