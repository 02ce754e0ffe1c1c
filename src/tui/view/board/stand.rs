//! The pegs, the base, and the labels that say what each peg is to the current
//! call.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::disk::lowering;
use super::geometry::Geometry;
use super::raster::Raster;
use crate::i18n::cells;
use crate::puzzle::Peg;
use crate::solver::{Job, PegRole, Signature};
use crate::tui::app::PlaybackState;
use crate::tui::view::areas;
use crate::tui::view::areas::{indented, padded};
use crate::tui::view::big;
use crate::tui::view::canvas::Canvas;

/// Paints the pegs and the base, which have one neutral colour.
pub fn paint(raster: &mut Raster, canvas: &mut Canvas<'_>, geometry: &Geometry) {
    let wood = canvas.palette.wood;
    let Geometry {
        area,
        peg_top,
        base,
        ..
    } = *geometry;
    let floor = u32::from(base) * 8 + lowering(canvas, geometry);
    for peg in Peg::ALL {
        let x = geometry.centre(peg);
        let plate = Rect {
            y: base,
            height: 1,
            ..padded(area).intersection(geometry.column_of(peg))
        };
        if canvas.appearance.ascii {
            canvas.repeat(Rect::new(x, peg_top, 1, base - peg_top), '|', wood);
            canvas.repeat(plate, '=', wood);
        }
        raster.paint(x, u32::from(peg_top) * 8..floor, wood.fg);
        for column in plate.columns() {
            raster.paint(column.x, floor..floor + 4, wood.fg);
        }
    }
}

pub fn draw_label(
    canvas: &mut Canvas<'_>,
    geometry: &Geometry,
    peg: Peg,
    playback: &PlaybackState<'_>,
    call: Option<(Job, &Signature)>,
) {
    let lang = canvas.lang;
    let palette = canvas.palette;
    let centre = geometry.centre(peg);
    let is_goal = peg == playback.history.goal();
    // What is left of the column beside a large letter, or after `goal C · `.
    let room = match geometry.letters {
        Some(_) => (geometry.column / 2).saturating_sub(5),
        None => geometry
            .column
            .saturating_sub(cells::width(&lang.role_goal()) + 4),
    };
    let role = match call {
        Some((job, names)) => roles(canvas, peg, job, names, room),
        None => is_goal.then(|| (lang.role_goal(), palette.accent)),
    };
    // A peg's role changes from call to call, and the goal stays.
    let goal = (is_goal && call.is_some()).then(|| Span::styled(lang.role_goal(), palette.accent));
    let has_cursor = playback.cursor == Some(peg);
    let letter = peg.to_string();
    if let Some(top) = geometry.letters
        && !canvas.appearance.ascii
    {
        let column = geometry.column_of(peg);
        let place = Rect {
            y: top,
            height: big::ROWS,
            ..indented(column, centre - big::width(&letter) / 2 - column.x)
        };
        let style = role.as_ref().map_or(palette.quiet, |(_, style)| *style);
        let rest = big::write(canvas, place, &letter, style);
        let (name, _) = role.unwrap_or_default();
        canvas.write(
            Rect {
                y: top + 1,
                ..indented(rest, 1)
            },
            &cells::shortened(&name, rest.width.saturating_sub(1)),
            style,
        );
        if let Some(goal) = goal {
            let width = cells::width(&goal.content);
            canvas.line(
                Rect::new(place.x.saturating_sub(width + 2), top + 1, width, 1),
                goal,
            );
        }
        if has_cursor {
            canvas.write(
                Rect::new(place.x - 5, top + 1, 3, 1),
                " ► ",
                palette.selected,
            );
        }
        return;
    }
    let name = if has_cursor {
        Span::styled(format!("► {peg} ◄"), palette.selected)
    } else {
        Span::styled(format!(" {peg} "), palette.strong)
    };
    let has_goal = goal.is_some();
    let mut label = Line::from_iter(goal.into_iter().chain([name]));
    let bare = label.spans.len();
    if let Some((role, style)) = role {
        label.extend([
            Span::styled(if has_cursor { " · " } else { "· " }, palette.quiet),
            Span::styled(role, style),
        ]);
        label.extend((!has_goal).then(|| Span::raw(" ")));
    }
    // Only one label has the goal's word, so it may have a column of its neighbour's.
    if areas::width_of(&label) > geometry.column + u16::from(has_goal) {
        label.spans.truncate(bare);
    }
    let width = areas::width_of(&label);
    let left = centre
        .saturating_sub((width - 1) / 2)
        .min(geometry.area.right().saturating_sub(width));
    canvas.line(Rect::new(left, geometry.labels, width, 1), label);
}

/// A peg's label and its style. A wrong call may give a peg two roles, or none.
fn roles(
    canvas: &Canvas<'_>,
    peg: Peg,
    job: Job,
    names: &Signature,
    columns: u16,
) -> Option<(String, Style)> {
    let lang = canvas.lang;
    let palette = canvas.palette;
    let roles: Vec<PegRole> = PegRole::ALL
        .into_iter()
        .filter(|&role| job.peg(role) == peg)
        .collect();
    let bare = roles
        .iter()
        .map(|&role| names.peg(role))
        .collect::<Vec<&str>>()
        .join(", ");
    let (full, style) = match roles[..] {
        [] => return None,
        [role @ PegRole::Source] => (lang.role_source(&bare), palette.role(role)),
        [role @ PegRole::Dest] => (lang.role_dest(&bare), palette.role(role)),
        [role @ PegRole::Aux] => (lang.role_aux(&bare), palette.role(role)),
        _ => (bare.clone(), palette.bad),
    };
    // All three pegs are worded alike, as the longest of them allows.
    let longest = PegRole::ALL
        .map(|role| cells::width(names.peg(role)))
        .into_iter()
        .max()
        .unwrap_or(0);
    let fits =
        |text: &String| cells::width(text) + longest.saturating_sub(cells::width(&bare)) <= columns;
    let wordings = [lang.role_of_call(&full), lang.role_of_call(&bare), full];
    Some((
        wordings
            .into_iter()
            .find(fits)
            .unwrap_or_else(|| cells::shortened(&bare, columns.max(8))),
        style,
    ))
}
