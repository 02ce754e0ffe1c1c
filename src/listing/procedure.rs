//! Writes the lines of a `Procedure`.
//!
//! A procedure that stops at 1 is written with `if` and `else`. One that stops
//! at 0 returns early.

use super::writer::{EditableText, FormWriter};
use super::{CodeLine, MissingLines};
use crate::i18n::{Lang, Sentence, korean_ro};
use crate::solver::{
    BaseCase, EditPart, EditPlace, LineId, PegRole, Procedure, Role, Statement, StatementKind,
};

pub fn lines(
    writer: &FormWriter,
    procedure: &Procedure,
    lang: Lang,
    missing_lines: MissingLines,
) -> Vec<CodeLine> {
    let mut page = ProcedureLines {
        writer,
        lang,
        missing_lines,
        lines: Vec::new(),
    };
    page.add(
        0,
        Procedure::HEADER,
        writer.fill(writer.form("header"), &[("call", writer.declaration())]),
    );
    match procedure.stops_at {
        Some(count) => page.base_case(procedure, count),
        None => page.add(
            1,
            Procedure::TEST,
            page.gap(EditPart::StopsAt, Lang::missing_base_case),
        ),
    }
    let is_in_else = procedure.base_case == BaseCase::One
        && procedure.stops_at.is_some()
        && procedure.base_returns;
    let depth = 1 + usize::from(is_in_else);
    let names = &writer.names;
    for (statement, line) in procedure.body.into_iter().zip(Procedure::BODY) {
        let mut phrase = page.statement(statement, names.count());
        phrase.parts.push((EditPart::Order, 0..phrase.text.len()));
        page.add(depth, line, phrase);
    }
    if procedure.body.iter().all(|statement| !statement.is_present) {
        page.add_plain(depth, "nothing");
    }
    for depth in (0..depth).rev() {
        page.add_plain(depth, "end");
    }
    page.lines
}

/// Collects the lines of one procedure.
struct ProcedureLines<'a> {
    writer: &'a FormWriter,
    lang: Lang,
    missing_lines: MissingLines,
    lines: Vec<CodeLine>,
}

impl ProcedureLines<'_> {
    fn base_case(&mut self, procedure: &Procedure, count: i32) {
        let writer = self.writer;
        let n = self.writer.names.count();
        let has_else = procedure.base_case == BaseCase::One;
        let equals = Some(writer.form("equals"))
            .filter(|sign| !sign.is_empty())
            .unwrap_or("==");
        let stop = EditableText::editable(EditPart::StopsAt, format!("{n} {equals} {count}"));
        self.add(
            1,
            Procedure::TEST,
            writer.fill(writer.form("test"), &[("stop", stop)]),
        );

        if has_else
            || procedure.base_move.is_present
            || self.missing_lines == MissingLines::Editable
        {
            let mut phrase = self.statement(procedure.base_move, if has_else { "1" } else { n });
            if has_else && !procedure.base_move.is_present {
                phrase = self.doing_nothing(phrase);
            }
            self.add(2, Procedure::BASE_MOVE, phrase);
        }
        let word = |form: &str| EditableText::editable(EditPart::Presence, writer.form(form));
        match (has_else, procedure.base_returns) {
            (true, true) => return self.add(1, Procedure::BASE_RETURN, word("else")),
            (false, true) => self.add(2, Procedure::BASE_RETURN, word("return")),
            (true, false) => self.add(
                2,
                Procedure::BASE_RETURN,
                self.gap(EditPart::Presence, Lang::missing_else),
            ),
            (false, false) => {
                self.add(
                    2,
                    Procedure::BASE_RETURN,
                    self.doing_nothing(self.gap(EditPart::Presence, Lang::missing_return)),
                );
            }
        }
        self.add_plain(1, "end");
    }

    fn statement(&self, statement: Statement, disk: &str) -> EditableText {
        let writer = self.writer;
        let names = &self.writer.names;
        match statement.kind {
            StatementKind::Move { .. } if !statement.is_present => {
                self.gap(EditPart::Presence, Lang::missing_move)
            }
            StatementKind::Call { .. } if !statement.is_present => {
                self.gap(EditPart::Presence, Lang::missing_call)
            }
            StatementKind::Move { from, to } => {
                let peg = |place: PegRole, role: PegRole| {
                    EditableText::editable(EditPart::Argument(Role::Peg(place)), names.peg(role))
                };
                let values = [
                    ("moved", EditableText::plain(disk)),
                    ("from", peg(PegRole::Source, from)),
                    ("to", peg(PegRole::Dest, to)),
                    ("ro", EditableText::plain(korean_ro(names.peg(to)))),
                ];
                writer.fill(writer.form("move"), &values)
            }
            StatementKind::Call { .. } => {
                let mut call = EditableText::editable(EditPart::Presence, &names.name);
                for (index, role) in names.roles().enumerate() {
                    call.text += if index == 0 { "(" } else { ", " };
                    call.append(&EditableText::editable(
                        EditPart::Argument(role),
                        statement.kind.argument(role, names),
                    ));
                }
                call.text += ")";
                writer.fill(writer.form("call"), &[("call", call)])
            }
        }
    }

    /// The text that stands where a statement was left out.
    fn gap(&self, part: EditPart, note: Sentence) -> EditableText {
        match self.missing_lines {
            MissingLines::Blank => EditableText::default(),
            MissingLines::Noted | MissingLines::Editable => EditableText::editable(
                part,
                self.writer
                    .form("comment")
                    .replace("$note", &note(self.lang)),
            ),
        }
    }

    /// Puts the language's empty statement, such as `pass`, before a gap.
    /// Python allows no empty block.
    fn doing_nothing(&self, gap: EditableText) -> EditableText {
        EditableText::editable(
            EditPart::Presence,
            format!("{} {}", self.writer.form("nothing"), gap.text).trim(),
        )
    }

    fn add(&mut self, depth: usize, line: LineId, phrase: EditableText) {
        let places = phrase
            .parts
            .into_iter()
            .map(|(part, bytes)| (EditPlace { line, part }, bytes))
            .collect();
        self.lines.push(
            CodeLine {
                text: phrase.text,
                id: Some(line),
                places,
            }
            .indented(&self.writer.indent().repeat(depth)),
        );
    }

    /// Adds a line that is not a statement, such as a closing brace, if the
    /// language has it.
    fn add_plain(&mut self, depth: usize, form: &str) {
        if !self.writer.form(form).is_empty() {
            let text = self.writer.indent().repeat(depth) + self.writer.form(form);
            self.lines.push(CodeLine {
                text,
                ..CodeLine::default()
            });
        }
    }
}
