//! The variables of one of a student's calls, as `name=value`. A list of lists is a grid.

use itertools::Itertools;
use ratatui::text::{Line, Span};

use crate::i18n::cells::{shortened, width};
use crate::listing::Listing;
use crate::tui::app::playback::{Timeline, Variable};
use crate::tui::view::areas::{padded, row, scroll, width_of};
use crate::tui::view::canvas::{Canvas, Pane};

const GAP: u16 = 2;
/// Marks a variable that has just changed, also where there is no colour.
pub const CHANGED: &str = "►";

pub fn draw(canvas: &mut Canvas<'_>, pane: Pane, timeline: &Timeline, listing: &Listing) {
    let inside = padded(pane.inside);
    let height = usize::from(inside.height);
    let palette = canvas.palette;
    let variables = timeline.variables(listing);
    if variables.is_empty() {
        canvas.write(inside, &canvas.lang.no_variables(), palette.quiet);
    }
    // Each has a row of its own if they all can, and otherwise they share rows.
    let shares_rows = variables.len() > height;
    let mut spare_rows = height.saturating_sub(variables.len());
    let mut rows: Vec<Line<'_>> = Vec::new();
    let mut changed_row = 0;
    for Variable {
        name,
        value,
        has_changed,
    } in &variables
    {
        let start = format!("{}{name}=", if *has_changed { CHANGED } else { " " });
        let room = inside.width.saturating_sub(width(&start));
        let style = if *has_changed {
            palette.accent
        } else {
            palette.page
        };
        let fits = |grid: &Vec<String>| {
            grid.len() <= spare_rows + 1 && grid.iter().all(|row| width(row) <= room)
        };
        if let Some(grid) = grid(value).filter(fits) {
            spare_rows -= grid.len() - 1;
            let indent = " ".repeat(width(&start).into());
            let starts = [&start].into_iter().chain(std::iter::repeat(&indent));
            rows.extend(
                starts
                    .zip(grid)
                    .map(|(start, row)| Line::styled(format!("{start}{row}"), style)),
            );
            continue;
        }
        let pair = start + &shortened(value, room);
        let has_room = |line: &&mut Line<'_>| {
            shares_rows && width_of(line) + GAP + width(&pair) <= inside.width
        };
        match rows.last_mut().filter(has_room) {
            Some(line) => {
                line.extend([Span::raw(" ".repeat(GAP.into())), Span::styled(pair, style)])
            }
            None => rows.push(Span::styled(pair, style).into()),
        }
        if *has_changed {
            changed_row = rows.len() - 1;
        }
    }
    let hidden = rows.len().saturating_sub(height);
    let first = scroll(changed_row, rows.len(), height);
    for (index, line) in rows.into_iter().skip(first).take(height).enumerate() {
        canvas.line(row(inside, index), line);
    }
    let mut edge = pane.bottom;
    if let Some(waiting) = timeline.selected_call() {
        let call = listing.call_within(timeline.recording().call(waiting), edge.width / 2);
        edge = canvas.write(
            edge,
            &shortened(
                &format!(" {} ", canvas.lang.variables_of(&call)),
                edge.width,
            ),
            palette.accent,
        );
    }
    if hidden > 0 && edge.width > 5 {
        canvas.write(edge, &format!(" +{hidden} "), palette.quiet);
    }
}

/// The rows of a list of two or more lists, with their items in columns. `None` for any other value.
fn grid(value: &str) -> Option<Vec<String>> {
    let (open, close) = if value.starts_with('{') {
        ('{', '}')
    } else {
        ('[', ']')
    };
    let inside = value
        .strip_prefix(open)?
        .strip_prefix(open)?
        .strip_suffix(close)?
        .strip_suffix(close)?;
    let rows = inside
        .split(&format!("{close}, {open}"))
        .map(|row| row.split(", ").collect_vec())
        .collect_vec();
    // A comma or a bracket inside an item would cut it in two.
    let is_whole = |item: &&str| {
        !item.contains(['[', ']', '{', '}', '(', ')'])
            && item.matches(['\'', '"']).count().is_multiple_of(2)
    };
    let widest = rows.iter().flatten().map(|item| width(item)).max()?;
    let aligned = |item: &&str| " ".repeat((widest - width(item)).into()) + item;
    let line = |row: &Vec<&str>| {
        format!(
            "{open}{}{close}",
            row.iter().map(aligned).join(" ").trim_end()
        )
    };
    (rows.len() > 1 && rows.iter().flatten().all(is_whole)).then(|| rows.iter().map(line).collect())
}

#[test]
fn only_a_list_of_plain_lists_is_a_grid() {
    assert_eq!(
        grid("[[1, 10], [-2, 3], []]").unwrap(),
        ["[ 1 10]", "[-2  3]", "[]"]
    );
    for value in [
        "[[1, 2]]",
        "[1, 2]",
        "[[[1]], [[2]]]",
        "[['a, b'], ['c']]",
        "[[1], [2], ...]",
    ] {
        assert_eq!(grid(value), None, "{value}");
    }
}
