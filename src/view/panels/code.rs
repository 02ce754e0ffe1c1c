//! The procedure, with the running line marked.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::spacing;
use crate::app::Listing;
use crate::app::playback::{Beat, OpenCall, Step, Timeline};
use crate::puzzle::Tower;
use crate::view::canvas::{Canvas, Pane, indented, lowered, padded, row};
use crate::view::text;
use crate::words::{Lang, call};

const PYTHON: &str = include_str!("../../../assets/listings/hanoi.py");
const JAVASCRIPT: &str = include_str!("../../../assets/listings/hanoi.js");
/// The call on the last line of both programs.
const EXAMPLE_CALL: &str = r#"hanoi(3, "A", "C", "B")"#;

/// The program that makes this run.
pub fn source(listing: Listing, lang: Lang, tower: Tower) -> String {
    let this_call = || {
        format!(r#"hanoi({}, "{}", "{}", "{}")"#, tower.disks(), tower.source(), tower.dest(), tower.aux())
    };
    match listing {
        Listing::Pseudocode => lang.pseudocode_listing(),
        Listing::Python => PYTHON.replace(EXAMPLE_CALL, &this_call()),
        Listing::JavaScript => JAVASCRIPT.replace(EXAMPLE_CALL, &this_call()),
    }
}

/// The index of the running line, which is the same in every listing.
pub fn running_line(timeline: &Timeline) -> Option<usize> {
    Some(match (timeline.beat(), timeline.innermost()?.step) {
        (Beat::Entered, _) => 0,
        (Beat::Tested, _) => 1,
        (_, None) => 2,
        (_, Some(Step::First)) => 4,
        (_, Some(Step::Second)) => 5,
        (_, Some(Step::Third)) => 6,
    })
}

pub fn draw(canvas: &mut Canvas<'_>, pane: Pane, timeline: &Timeline) {
    let (lang, palette) = (canvas.lang, canvas.palette);
    let source = source(canvas.look.listing, lang, timeline.tower());
    let (running, lines) = (running_line(timeline), source.lines().count());
    let spacing = spacing(lines, pane.inside);
    let inside =
        lowered(pane.inside, pane.inside.height.saturating_sub(((lines - 1) * spacing + 1) as u16) / 2);
    // The procedure's seven lines stay still if they fit, whatever follows them.
    let first = text::scroll(running.unwrap_or(0), 7, inside.height.into());
    for (index, line) in source.lines().enumerate().skip(first) {
        let area = row(inside, (index - first) * spacing);
        match timeline.innermost().filter(|_| running == Some(index)) {
            Some(call) => draw_running(canvas, area, line, timeline.beat(), call),
            None => _ = canvas.write(indented(area, 3), line, palette.page),
        }
    }
    let name = match canvas.look.listing {
        Listing::Pseudocode => lang.pseudocode(),
        Listing::Python => "Python".to_owned(),
        Listing::JavaScript => "JavaScript".to_owned(),
    };
    canvas.line(padded(pane.bottom), Line::styled(format!(" {name} "), palette.quiet).right_aligned());
    if let Some(OpenCall { tower, .. }) = timeline.innermost() {
        let values = format!(
            " n={} source={} dest={} aux={} ",
            tower.disks(),
            tower.source(),
            tower.dest(),
            tower.aux()
        );
        canvas.write(pane.bottom, &values, palette.accent);
    }
}

/// With room to spare, the line is repeated with its values filled in.
fn draw_running(
    canvas: &mut Canvas<'_>,
    area: Rect,
    line: &str,
    beat: Beat,
    OpenCall { tower, step, .. }: OpenCall,
) {
    let style = canvas.palette.selected;
    canvas.fill(area, style);
    let rest = padded(canvas.write(area, &format!(" ► {line}"), style));
    let values = match (beat, step, tower.halves()) {
        (Beat::Entered, ..) => call(tower),
        (Beat::Tested, ..) => format!("n = {}", tower.disks()),
        (_, Some(Step::First), Some((inner, _))) | (_, Some(Step::Third), Some((_, inner))) => call(inner),
        _ => format!("{}: {} {} {}", tower.disks(), tower.source(), canvas.arrow(), tower.dest()),
    };
    // A call that is yet to be made keeps its arguments back, for the class to work out.
    if text::width(&values) < rest.width && !matches!(beat, Beat::Calling(_)) {
        canvas.line(rest, Line::styled(values, style.not_bold()).right_aligned());
    }
}
