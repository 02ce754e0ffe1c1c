//! The program, with its running line, its three steps, and what was changed in
//! it.

mod wrapping;

use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use wrapping::Row;

use super::{colouring, locals, spacing};
use crate::i18n::Lang;
use crate::i18n::cells;
use crate::listing::{CodeLine, Listing};
use crate::recording::StopKind;
use crate::solver::{LineId, Procedure, Step};
use crate::tui::app::Action;
use crate::tui::app::playback::{Timeline, Variable};
use crate::tui::app::scene::CodeMarks;
use crate::tui::view::areas;
use crate::tui::view::areas::{indented, lowered, padded, row};
use crate::tui::view::canvas::{Canvas, Pane};

/// A listing, with all that is to be marked on it.
pub struct Code<'a> {
    listing: &'a Listing,
    timeline: &'a Timeline,
    lang: Lang,
    marks: CodeMarks<'a>,
}

impl<'a> Code<'a> {
    pub fn new(
        listing: &'a Listing,
        timeline: &'a Timeline,
        marks: CodeMarks<'a>,
        lang: Lang,
    ) -> Code<'a> {
        Code {
            listing,
            timeline,
            lang,
            marks,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, pane: Pane) {
        let focus = &self.listing.focus;
        let height = usize::from(pane.inside.height);
        let current = self
            .current()
            .and_then(|id| self.listing.index_of(id))
            .unwrap_or(focus.start);
        let file = self.listing.file_at(current);
        let near = current.saturating_sub(height + 16).max(file.lines.start)
            ..file.lines.end.min(current + height + 16);
        let rows = self.rows(near, pane.inside.width);
        let row_of = |line: usize| rows.partition_point(|row| row.line < line);
        // Scroll only within the function, so that it stays still whenever it fits.
        let (top, bottom) = if rows.len() > height && focus.contains(&current) {
            (row_of(focus.start), row_of(focus.end))
        } else {
            (0, rows.len())
        };
        let first = top + areas::scroll(row_of(current).saturating_sub(top), bottom - top, height);
        let first = if self.marks.procedure.is_none() {
            first.min(rows.len().saturating_sub(height))
        } else {
            first
        };
        let shown = &rows[first..rows.len().min(first + height)];
        // A student's source keeps the look that it has in her editor.
        let spacing = if self.listing.files.is_empty() {
            spacing(rows.len(), pane.inside)
        } else {
            1
        };
        let inside = lowered(
            pane.inside,
            (height.saturating_sub(shown.len().saturating_sub(1) * spacing + 1) / 2) as u16,
        );
        for (index, part) in shown.iter().enumerate() {
            self.draw_row(canvas, row(inside, index * spacing), part);
        }
        self.draw_edge(canvas, pane.bottom, &file.name);
    }

    /// The line that is being edited, or else the running one.
    fn current(&self) -> Option<LineId> {
        self.marks
            .editing
            .map(|place| place.line)
            .or_else(|| Some(self.timeline.innermost()?.line))
    }

    fn has_changed(&self, line: &CodeLine) -> bool {
        let differs = self
            .marks
            .procedure
            .zip(line.id)
            .is_some_and(|(procedure, id)| procedure.has_changed(id));
        (self.marks.shows_changes && differs)
            || (self.marks.blamed.is_some() && line.id == self.marks.blamed)
    }

    /// The words at the right of a line, such as `step 1` or `changed`.
    fn label(&self, line: &CodeLine) -> Option<String> {
        let step = || match self.marks.procedure {
            Some(_) if line.text.is_empty() => None,
            Some(procedure) => procedure.step_on(line.id?),
            None => self.timeline.recording().step_on(line.id?),
        };
        if self.has_changed(line) {
            Some(if self.marks.blamed.is_some() {
                self.lang.mark_bug()
            } else {
                self.lang.mark_changed()
            })
        } else if self.marks.is_induction && matches!(line.id, Some(Procedure::TEST)) {
            Some(self.lang.stack_base_case())
        } else if self.marks.is_induction {
            step()
                .filter(|&step| step != Step::Second)
                .map(|_| self.lang.mark_hypothesis())
        } else {
            step().map(|step| self.lang.stack_step(step as u8))
        }
    }

    fn draw_row(&self, canvas: &mut Canvas<'_>, area: Rect, part: &Row) {
        let palette = canvas.palette;
        let line = &self.listing.lines[part.line];
        let is_current = line.id.is_some() && line.id == self.current();
        let has_changed = self.has_changed(line);
        let is_running = is_current && self.marks.editing.is_none();
        let under = if is_running {
            palette.band
        } else {
            palette.page
        };
        // The style of the line's number and label. They are marked strongly, so that
        // the code between them can keep its colours.
        let aside = |own: Style| match (is_running, has_changed) {
            (true, true) => Style {
                bg: palette.bad.fg,
                ..palette.selected
            },
            (true, false) => palette.selected,
            (false, true) => palette.bad,
            (false, false) => own,
        };
        canvas.fill(area, under);
        let body = indented(area, self.gutter() + part.indent);
        let word = |bytes: &Range<usize>| {
            let start = bytes.start.max(part.bytes.start);
            let end = bytes.end.min(part.bytes.end);
            (start < end).then(|| {
                (
                    indented(body, cells::width(&line.text[part.bytes.start..start])),
                    &line.text[start..end],
                )
            })
        };
        let mut rest = canvas.write(
            body,
            &line.text[part.bytes.clone()],
            if has_changed {
                under.patch(palette.bad)
            } else {
                under
            },
        );
        for (bytes, style) in colouring::of_line(
            &line.text,
            self.listing,
            self.listing.focus.contains(&part.line),
            &palette,
        ) {
            let style = if has_changed && line.text[bytes.clone()].starts_with(self.listing.comment)
            {
                palette.bad
            } else {
                style
            };
            if let Some((place, text)) = word(&bytes) {
                canvas.write(place, text, under.patch(style));
            }
        }
        if part.is_first {
            let digits = usize::from(self.gutter()) - 2;
            let mark = canvas.write(
                area,
                &format!("{:>digits$}", self.listing.number_at(part.line)),
                aside(palette.faint),
            );
            canvas.write(
                mark,
                if is_current { "►" } else { "" },
                aside(palette.accent),
            );
            canvas.line(
                padded(rest),
                Line::styled(self.label(line).unwrap_or_default(), aside(palette.faint))
                    .right_aligned(),
            );
            rest.width = rest.width.saturating_sub(self.label_width(line));
        }
        let values = self
            .values(canvas.arrow())
            .filter(|values| is_running && part.is_first && cells::width(values) + 3 < rest.width);
        canvas.line(
            padded(rest),
            Line::styled(
                values.unwrap_or_default(),
                under.patch(palette.quiet).not_bold(),
            )
            .right_aligned(),
        );

        if self.marks.editing.is_none() {
            return;
        }
        // The whole line is a place too. It is listed last, and added first so that its
        // words are clicked before it.
        for (place, bytes) in line.places.iter().rev() {
            let Some((area, text)) = word(bytes) else {
                continue;
            };
            canvas.button(
                Rect {
                    width: cells::width(text).min(area.width),
                    ..area
                },
                Action::Choose(*place),
            );
            if self.marks.editing == Some(*place) {
                canvas.write(area, text, palette.selected);
            }
        }
    }

    /// The values on the running line, to show at its right. A call that is yet
    /// to be made shows none, so that the class can work them out.
    fn values(&self, arrow: &str) -> Option<String> {
        let recording = self.timeline.recording();
        let stop = self.timeline.stop();
        match stop.kind {
            StopKind::Entered => Some(self.listing.call(recording.call(stop.call))),
            StopKind::Tested { .. } => Some(format!(
                "{} = {}",
                self.listing.names().count(),
                recording.call(stop.call).job?.count
            )),
            StopKind::Resumed => {
                let inner = recording.call(recording.inner_at(self.timeline.cursor())?);
                let call = self.listing.call(inner);
                Some(
                    inner
                        .value()
                        .map_or(call, |value| format!("{arrow} {value}")),
                )
            }
            StopKind::Moved => recording
                .history
                .numbered(stop.tried)
                .map(|made| format!("{}: {} {arrow} {}", made.disk, made.from, made.to)),
            StopKind::Calling | StopKind::Ran | StopKind::Finished => None,
        }
    }

    /// Writes the running call's variables on the pane's edge, and the
    /// listing's title if there is still room.
    fn draw_edge(&self, canvas: &mut Canvas<'_>, edge: Rect, title: &str) {
        let mut rest = edge;
        if let Some(open) = self.timeline.innermost()
            && self.marks.editing.is_none()
        {
            let call = self.timeline.recording().call(open.id);
            let parameters = &self.listing.functions[call.function].parameters;
            let mut variables = self.timeline.variables(self.listing);
            // What has just changed must not be the one that there is no room for.
            variables.sort_by_key(|variable| !variable.has_changed);
            let mut values: Line<'_> = Line::default();
            for Variable {
                name,
                value,
                has_changed,
            } in variables
            {
                let parameter = parameters.iter().find(|parameter| parameter.name == name);
                let role =
                    parameter.and_then(|parameter| colouring::of_role(parameter, &canvas.palette));
                let (mark, style) = if has_changed {
                    (locals::CHANGED, canvas.palette.accent)
                } else {
                    ("", role.unwrap_or(canvas.palette.strong))
                };
                let pair = cells::shortened(&format!("{mark}{name}={value}"), 30);
                if areas::width_of(&values) + cells::width(&pair) + 2 <= edge.width {
                    values.extend([Span::raw(" "), Span::styled(pair, style)]);
                }
            }
            if values.width() > 0 {
                values.push_span(Span::raw(" "));
            }
            rest = canvas.line(edge, values);
        }
        let title = Span::styled(format!(" {title} "), canvas.palette.quiet);
        if title.width() + 2 <= rest.width.into() {
            canvas.line(padded(rest), Line::from(title).right_aligned());
        }
    }
}
