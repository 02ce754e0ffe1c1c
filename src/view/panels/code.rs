//! The program, with its running line, its three steps, and what was changed in it.

use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthChar;

use super::{colouring, spacing};
use crate::app::modes::lesson::Lesson;
use crate::app::modes::watch::Watch;
use crate::app::playback::Timeline;
use crate::app::{Action, App};
use crate::listing::{CodeLine, Listing};
use crate::recording::Beat;
use crate::solver::{LineId, Place, Procedure, Step};
use crate::view::canvas::{Canvas, Pane, indented, lowered, padded, row};
use crate::view::text;
use crate::words::Lang;

const CONTINUATION_INDENT: u16 = 4;

/// A listing, with all that is to be marked on it.
pub struct Code<'a> {
    listing: &'a Listing,
    timeline: &'a Timeline,
    lang: Lang,
    /// Ours, as it is shown: a student's has other lines.
    procedure: Option<&'a Procedure>,
    shows_changes: bool,
    /// The lines are labelled as the parts of a proof.
    is_induction: bool,
    blamed: Option<LineId>,
    editing: Option<Place>,
}

/// As much of a line as fits one row.
struct Row {
    line: usize,
    indent: u16,
    bytes: Range<usize>,
    is_first: bool,
}

impl<'a> Code<'a> {
    pub fn new(app: &'a App, listing: &'a Listing, timeline: &'a Timeline) -> Code<'a> {
        let editor = app.watch().and_then(Watch::editor);
        let blame = app
            .debug()
            .filter(|debug| debug.is_at_trouble())
            .and_then(|debug| debug.findings().blame.as_ref());
        Code {
            listing,
            timeline,
            lang: app.look().lang,
            procedure: editor.map(|editor| &editor.draft).or(timeline
                .recording()
                .procedure
                .as_ref()
                .filter(|_| app.debug().is_none())),
            blamed: blame.map(|blame| LineId(blame.line as u32)),
            shows_changes: app.watch().is_some_and(|watch| !watch.is_secret()),
            is_induction: app.lesson().is_some_and(Lesson::is_at_induction),
            editing: editor.map(|editor| editor.place),
        }
    }

    /// The columns in which the function's body needs no second rows.
    pub fn width(&self) -> u16 {
        self.listing
            .focus
            .clone()
            .skip(1)
            .map(|index| self.width_of(index, true))
            .max()
            .unwrap_or(0)
    }

    /// The rows that the function takes in this many columns.
    pub fn height(&self, columns: u16) -> u16 {
        self.rows(self.listing.focus.clone(), columns)
            .len()
            .try_into()
            .unwrap_or(u16::MAX)
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, pane: Pane) {
        let (focus, height) = (&self.listing.focus, usize::from(pane.inside.height));
        let current = self
            .current()
            .and_then(|id| self.listing.index_of(id))
            .unwrap_or(focus.start);
        let near = current.saturating_sub(height + 16)
            ..self.listing.lines.len().min(current + height + 16);
        let rows = self.rows(near, pane.inside.width);
        let row_of = |line: usize| rows.partition_point(|row| row.line < line);
        // The function stays still if it fits, whatever is around it.
        let (top, bottom) = match rows.len() > height && focus.contains(&current) {
            true => (row_of(focus.start), row_of(focus.end)),
            false => (0, rows.len()),
        };
        let first = top + text::scroll(row_of(current).saturating_sub(top), bottom - top, height);
        let first = if self.procedure.is_none() {
            first.min(rows.len().saturating_sub(height))
        } else {
            first
        };
        let (shown, spacing) = (
            &rows[first..rows.len().min(first + height)],
            spacing(rows.len(), pane.inside),
        );
        let inside = lowered(
            pane.inside,
            (height.saturating_sub(shown.len().saturating_sub(1) * spacing + 1) / 2) as u16,
        );
        for (index, part) in shown.iter().enumerate() {
            self.draw_row(canvas, row(inside, index * spacing), part);
        }
        self.draw_edge(canvas, pane.bottom);
    }

    /// The line that is being edited, or else the running one.
    fn current(&self) -> Option<LineId> {
        self.editing
            .map(|place| place.line)
            .or_else(|| Some(self.timeline.innermost()?.line))
    }

    fn has_changed(&self, line: &CodeLine) -> bool {
        let differs = self
            .procedure
            .zip(line.id)
            .is_some_and(|(procedure, id)| procedure.has_changed(id));
        (self.shows_changes && differs) || (self.blamed.is_some() && line.id == self.blamed)
    }

    fn label(&self, line: &CodeLine) -> Option<String> {
        let step = || match self.procedure {
            Some(procedure) => procedure
                .step_on(line.id?)
                .filter(|_| !line.text.is_empty()),
            None => self.timeline.recording().step_on(line.id?),
        };
        if self.has_changed(line) {
            Some(if self.blamed.is_some() {
                self.lang.mark_bug()
            } else {
                self.lang.mark_changed()
            })
        } else if self.is_induction && matches!(line.id, Some(Procedure::TEST)) {
            Some(self.lang.stack_base_case())
        } else if self.is_induction {
            step()
                .filter(|&step| step != Step::Second)
                .map(|_| self.lang.mark_hypothesis())
        } else {
            step().map(|step| self.lang.stack_step(step as u8))
        }
    }

    /// The line's number, a mark and a space.
    fn gutter(&self) -> u16 {
        self.listing.lines.len().max(1).ilog10() as u16 + 3
    }

    /// In a tight spot the function starts at the margin, and four spaces become two.
    fn indent_of(&self, index: usize, is_tight: bool) -> u16 {
        let spaces = |index: usize| {
            self.listing
                .lines
                .get(index)
                .map_or(0, |line| {
                    line.text.len() - line.text.trim_start_matches(' ').len()
                })
                .min(200) as u16
        };
        let (own, outer) = (spaces(index), spaces(self.listing.focus.start));
        let is_by_fours = self
            .listing
            .focus
            .clone()
            .take(8)
            .all(|index| spaces(index) % 4 == 0);
        if is_tight {
            own.saturating_sub(outer) / if is_by_fours { 2 } else { 1 }
        } else {
            own
        }
    }

    fn label_width(&self, line: &CodeLine) -> u16 {
        self.label(line).map_or(0, |label| text::width(&label) + 2)
    }

    fn width_of(&self, index: usize, is_tight: bool) -> u16 {
        let line = &self.listing.lines[index];
        text::width(line.text.trim_start()).saturating_add(
            self.gutter() + self.indent_of(index, is_tight) + self.label_width(line),
        )
    }

    fn rows(&self, lines: Range<usize>, columns: u16) -> Vec<Row> {
        let is_tight = self
            .listing
            .focus
            .clone()
            .take(100)
            .any(|index| self.width_of(index, false) > columns);
        let mut rows: Vec<Row> = Vec::new();
        for index in lines {
            let line = &self.listing.lines[index];
            let (mut rest, mut indent, mut is_first) = (
                line.text.trim_start(),
                self.indent_of(index, is_tight).min(columns / 3),
                true,
            );
            while is_first || !rest.is_empty() {
                let room = columns.saturating_sub(
                    self.gutter() + indent + if is_first { self.label_width(line) } else { 0 },
                );
                let (start, length) = (line.text.len() - rest.len(), fitting(rest, room.max(4)));
                rows.push(Row {
                    line: index,
                    indent,
                    bytes: start..start + length,
                    is_first,
                });
                indent += if is_first { CONTINUATION_INDENT } else { 0 };
                (rest, is_first) = (rest[length..].trim_start(), false);
            }
        }
        rows
    }

    fn draw_row(&self, canvas: &mut Canvas<'_>, area: Rect, part: &Row) {
        let (palette, line) = (canvas.palette, &self.listing.lines[part.line]);
        let (is_current, has_changed) = (
            line.id.is_some() && line.id == self.current(),
            self.has_changed(line),
        );
        let is_running = is_current && self.editing.is_none();
        let under = if is_running {
            palette.band
        } else {
            palette.page
        };
        // The margin and the label are marked strongly, so that the words between can keep their
        // colours.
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
            let (start, end) = (
                bytes.start.max(part.bytes.start),
                bytes.end.min(part.bytes.end),
            );
            (start < end).then(|| {
                (
                    indented(body, text::width(&line.text[part.bytes.start..start])),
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
            word(&bytes)
                .into_iter()
                .for_each(|(place, text)| _ = canvas.write(place, text, under.patch(style)));
        }
        if part.is_first {
            let digits = usize::from(self.gutter()) - 2;
            let mark = canvas.write(
                area,
                &format!("{:>digits$}", part.line + 1),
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
            .filter(|values| is_running && part.is_first && text::width(values) + 3 < rest.width);
        canvas.line(
            padded(rest),
            Line::styled(
                values.unwrap_or_default(),
                under.patch(palette.quiet).not_bold(),
            )
            .right_aligned(),
        );

        // The whole line is a place too, and must lie under its words.
        for (place, bytes) in line.places.iter().rev().filter(|_| self.editing.is_some()) {
            let Some((area, text)) = word(bytes) else {
                continue;
            };
            canvas.button(
                Rect {
                    width: text::width(text).min(area.width),
                    ..area
                },
                Action::Choose(*place),
            );
            if self.editing == Some(*place) {
                canvas.write(area, text, palette.selected);
            }
        }
    }

    /// The running line with its values filled in. A call that is yet to be made keeps its
    /// arguments back, for the class to work out.
    fn values(&self, arrow: &str) -> Option<String> {
        let (recording, stop) = (self.timeline.recording(), self.timeline.stop());
        match stop.beat {
            Beat::Entered => Some(self.listing.call(recording.call(stop.call))),
            Beat::Tested { .. } => Some(format!(
                "{} = {}",
                self.listing.names().count(),
                recording.call(stop.call).job?.count
            )),
            Beat::Resumed => Some(
                self.listing
                    .call(recording.call(recording.inner_at(self.timeline.cursor())?)),
            ),
            Beat::Moved => recording
                .journey
                .numbered(stop.tried)
                .map(|made| format!("{}: {} {arrow} {}", made.disk, made.from, made.to)),
            Beat::Calling | Beat::Ran | Beat::Finished => None,
        }
    }

    /// The running call's arguments by name, and the listing's title if there is still room.
    fn draw_edge(&self, canvas: &mut Canvas<'_>, edge: Rect) {
        let mut rest = edge;
        if let Some(open) = self.timeline.innermost().filter(|_| self.editing.is_none()) {
            let call = self.timeline.recording().call(open.id);
            let named = self.listing.functions[call.function]
                .parameters
                .iter()
                .zip(&call.arguments);
            let mut values: Line<'_> = Line::default();
            for (parameter, value) in named {
                let style =
                    colouring::of_role(parameter, &canvas.palette).unwrap_or(canvas.palette.strong);
                let pair = text::shortened(&format!("{}={value}", parameter.name), 30);
                if text::width_of(&values) + text::width(&pair) + 2 <= edge.width {
                    values.extend([Span::raw(" "), Span::styled(pair, style)]);
                }
            }
            values.extend((values.width() > 0).then(|| Span::raw(" ")));
            rest = canvas.line(edge, values);
        }
        let title = Span::styled(format!(" {} ", self.listing.title), canvas.palette.quiet);
        if title.width() + 2 <= rest.width.into() {
            canvas.line(padded(rest), Line::from(title).right_aligned());
        }
    }
}

/// How many bytes fit, up to a space if there is one.
fn fitting(text: &str, columns: u16) -> usize {
    let mut used: usize = 0;
    let overflow = text.char_indices().find(|(_, letter)| {
        used += letter.width().unwrap_or(0);
        used > columns.into()
    });
    overflow.map_or(text.len(), |(end, letter)| {
        if letter == ' ' {
            end
        } else {
            text[..end].rfind(' ').unwrap_or(end)
        }
    })
}
