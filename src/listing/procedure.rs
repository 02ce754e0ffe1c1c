//! The lines of a procedure. A book that stops at 1 writes `if` and `else`, and one that stops at 0
//! returns early.

use super::writer::{Phrase, Writer};
use super::{CodeLine, Gaps};
use crate::solver::{Base, Deed, LineId, Part, PegRole, Place, Procedure, Role, Statement};
use crate::words::{Lang, Sentence, korean_ro};

pub fn lines(writer: &Writer, procedure: &Procedure, lang: Lang, gaps: Gaps) -> Vec<CodeLine> {
    let mut page = Page {
        writer,
        lang,
        gaps,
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
            page.gap(Part::StopsAt, Lang::missing_base_case),
        ),
    }
    let is_in_else =
        procedure.book == Base::One && procedure.stops_at.is_some() && procedure.base_returns;
    let (depth, names) = (1 + usize::from(is_in_else), &writer.names);
    for (statement, line) in procedure.body.into_iter().zip(Procedure::BODY) {
        let mut phrase = page.statement(statement, names.count());
        phrase.parts.push((Part::Order, 0..phrase.text.len()));
        page.add(depth, line, phrase);
    }
    if procedure.body.iter().all(|statement| !statement.is_present) {
        page.add_plain(depth, "nothing");
    }
    (0..depth)
        .rev()
        .for_each(|depth| page.add_plain(depth, "end"));
    page.lines
}

struct Page<'a> {
    writer: &'a Writer,
    lang: Lang,
    gaps: Gaps,
    lines: Vec<CodeLine>,
}

impl Page<'_> {
    fn base_case(&mut self, procedure: &Procedure, count: i32) {
        let (writer, n, has_else) = (
            self.writer,
            self.writer.names.count(),
            procedure.book == Base::One,
        );
        let equals = Some(writer.form("equals"))
            .filter(|sign| !sign.is_empty())
            .unwrap_or("==");
        let stop = Phrase::editable(Part::StopsAt, format!("{n} {equals} {count}"));
        self.add(
            1,
            Procedure::TEST,
            writer.fill(writer.form("test"), &[("stop", stop)]),
        );

        if has_else || procedure.base_move.is_present || self.gaps == Gaps::Editable {
            let mut phrase = self.statement(procedure.base_move, if has_else { "1" } else { n });
            if has_else && !procedure.base_move.is_present {
                phrase = self.doing_nothing(phrase);
            }
            self.add(2, Procedure::BASE_MOVE, phrase);
        }
        let word = |form: &str| Phrase::editable(Part::Presence, writer.form(form));
        match (has_else, procedure.base_returns) {
            (true, true) => return self.add(1, Procedure::BASE_RETURN, word("else")),
            (false, true) => self.add(2, Procedure::BASE_RETURN, word("return")),
            (true, false) => self.add(
                2,
                Procedure::BASE_RETURN,
                self.gap(Part::Presence, Lang::missing_else),
            ),
            (false, false) => {
                self.add(
                    2,
                    Procedure::BASE_RETURN,
                    self.doing_nothing(self.gap(Part::Presence, Lang::missing_return)),
                );
            }
        }
        self.add_plain(1, "end");
    }

    fn statement(&self, statement: Statement, disk: &str) -> Phrase {
        let (writer, names) = (self.writer, &self.writer.names);
        match statement.deed {
            Deed::Move { .. } if !statement.is_present => {
                self.gap(Part::Presence, Lang::missing_move)
            }
            Deed::Call { .. } if !statement.is_present => {
                self.gap(Part::Presence, Lang::missing_call)
            }
            Deed::Move { from, to } => {
                let peg = |place: PegRole, role: PegRole| {
                    Phrase::editable(Part::Argument(Role::Peg(place)), names.peg(role))
                };
                let values = [
                    ("moved", Phrase::plain(disk)),
                    ("from", peg(PegRole::Source, from)),
                    ("to", peg(PegRole::Dest, to)),
                    ("ro", Phrase::plain(korean_ro(names.peg(to)))),
                ];
                writer.fill(writer.form("move"), &values)
            }
            Deed::Call { .. } => {
                let mut call = Phrase::editable(Part::Presence, &names.name);
                for (index, role) in names.roles().enumerate() {
                    call.text += if index == 0 { "(" } else { ", " };
                    call.append(&Phrase::editable(
                        Part::Argument(role),
                        statement.deed.argument(role, names),
                    ));
                }
                call.text += ")";
                writer.fill(writer.form("call"), &[("call", call)])
            }
        }
    }

    fn gap(&self, part: Part, note: Sentence) -> Phrase {
        match self.gaps {
            Gaps::Blank => Phrase::default(),
            Gaps::Noted | Gaps::Editable => Phrase::editable(
                part,
                self.writer
                    .form("comment")
                    .replace("$note", &note(self.lang)),
            ),
        }
    }

    /// A gap that may be all that a block has, which Python does not allow.
    fn doing_nothing(&self, gap: Phrase) -> Phrase {
        Phrase::editable(
            Part::Presence,
            format!("{} {}", self.writer.form("nothing"), gap.text).trim(),
        )
    }

    fn add(&mut self, depth: usize, line: LineId, phrase: Phrase) {
        let places = phrase
            .parts
            .into_iter()
            .map(|(part, bytes)| (Place { line, part }, bytes))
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
