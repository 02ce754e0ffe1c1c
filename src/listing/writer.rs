//! Fills in a language's forms.
//!
//! A file in `assets/listings/` has a section for each form, headed `== NAME`.
//! In a form, `$n`, `$source`, `$dest` and `$aux` are the parameters, `$[` and
//! `$]` enclose the word that stands for a whole statement in the editor, and a
//! final ` @5` is the line's id. Any other `$word` is filled in by the caller,
//! or else is a name of the program's own, which gives way to the teacher's.

use std::ops::Range;

use super::CodeLine;
use crate::puzzle::Tower;
use crate::solver::{EditPart, Job, LineId, Role, Signature};

/// Text with the parts of it that can be edited.
#[derive(Clone, Default)]
pub struct EditableText {
    pub text: String,
    pub parts: Vec<(EditPart, Range<usize>)>,
}

impl EditableText {
    pub fn plain(text: impl Into<String>) -> EditableText {
        EditableText {
            text: text.into(),
            parts: Vec::new(),
        }
    }

    pub fn editable(part: EditPart, text: impl Into<String>) -> EditableText {
        let text: String = text.into();
        EditableText {
            parts: vec![(part, 0..text.len())],
            text,
        }
    }

    pub fn append(&mut self, more: &EditableText) {
        let offset = self.text.len();
        self.parts.extend(
            more.parts
                .iter()
                .map(|(part, bytes)| (*part, bytes.start + offset..bytes.end + offset)),
        );
        self.text += &more.text;
    }
}

pub struct FormWriter {
    forms: Vec<(&'static str, &'static str)>,
    pub names: Signature,
}

impl FormWriter {
    pub fn new(file: &'static str, signature: &Signature) -> FormWriter {
        let sections = file.trim_start_matches("== ").split("\n== ");
        let forms = sections
            .filter_map(|section| section.trim_end().split_once('\n'))
            .collect();
        let mut writer = FormWriter {
            forms,
            names: signature.clone(),
        };
        let reserved = writer.form("reserved");
        let is_reserved = |name: &str| reserved.split_ascii_whitespace().any(|word| word == name);
        if is_reserved(&signature.name) {
            writer.names.name = writer.local(&signature.name);
        }
        for (index, parameter) in signature
            .parameters
            .iter()
            .enumerate()
            .filter(|(_, parameter)| is_reserved(&parameter.name))
        {
            writer.names.parameters[index].name = writer.local(&parameter.name);
        }
        writer
    }

    /// The form with this name, or an empty string if the language has none.
    pub fn form(&self, name: &str) -> &'static str {
        self.forms
            .iter()
            .find(|(own, _)| *own == name)
            .map_or("", |(_, form)| form)
    }

    /// A name for one of the listing's own variables. Underscores are added
    /// until it differs from every name in the signature.
    pub fn local(&self, name: &str) -> String {
        let is_taken = name == self.names.name
            || self
                .names
                .parameters
                .iter()
                .any(|parameter| parameter.name == name);
        if is_taken {
            self.local(&format!("{name}_"))
        } else {
            name.to_owned()
        }
    }

    /// Replaces each `$word` of a form, taking it from `values` if it is there.
    pub fn fill(&self, form: &str, values: &[(&str, EditableText)]) -> EditableText {
        let mut pieces = form.split('$');
        let mut phrase = EditableText::plain(pieces.next().unwrap_or_default());
        let mut verb = 0;
        for piece in pieces {
            let length = piece
                .find(|letter: char| !letter.is_ascii_alphabetic())
                .unwrap_or(piece.len());
            let (word, rest) = piece.split_at(length.max(1));
            let value = values.iter().find(|(name, _)| *name == word);
            let role = Role::ALL.into_iter().find(|role| role.usual_name() == word);
            match (word, value, role) {
                ("[", ..) => verb = phrase.text.len(),
                ("]", ..) => phrase
                    .parts
                    .push((EditPart::Presence, verb..phrase.text.len())),
                (_, Some((_, value)), _) => phrase.append(value),
                (_, _, Some(role)) => phrase.text += self.names.name_of(role),
                _ => phrase.text += &self.local(word),
            }
            phrase.text += rest;
        }
        phrase
    }

    /// One level of indentation, copied from the second line of the language's
    /// binary loop.
    pub fn indent(&self) -> &'static str {
        let line = self.form("binary").lines().nth(1).unwrap_or_default();
        &line[..line.len() - line.trim_start().len()]
    }

    /// The function's name and parameters, with their types where the language
    /// has them.
    pub fn declaration(&self) -> EditableText {
        EditableText::plain(self.names.call(|role| {
            let kind = self.form(if role == Role::Count {
                "count type"
            } else {
                "peg type"
            });
            format!("{kind} {}", self.names.name_of(role))
                .trim_start()
                .to_owned()
        }))
    }

    /// The lines of a function that has a single form, as each loop does.
    pub fn whole_function(&self, name: &str) -> Vec<CodeLine> {
        let values = [("call", self.declaration())];
        let line = |form: &str| {
            let (form, id) = form.rsplit_once(" @").map_or((form, None), |(form, id)| {
                (form, id.parse().ok().map(LineId))
            });
            CodeLine {
                text: self.fill(form, &values).text,
                id,
                places: Vec::new(),
            }
        };
        self.form(name).lines().map(line).collect()
    }

    /// Surrounds a function with the lines that read the number of disks and
    /// make the first call.
    pub fn program(&self, mut function: Vec<CodeLine>, tower: Tower) -> Vec<CodeLine> {
        let first = self.names.call(|role| match role {
            Role::Count => self.fill(self.form("count"), &[]).text,
            Role::Peg(role) => self
                .form("peg")
                .replace("$letter", &Job::from(tower).peg(role).to_string()),
        });
        let values = [("first", EditableText::plain(first))];
        let mut lines = Vec::new();
        for form in self.form("program").lines() {
            match form.strip_suffix("$function") {
                Some(indent) => lines.extend(function.drain(..).map(|line| line.indented(indent))),
                None => lines.push(CodeLine {
                    text: self.fill(form, &values).text,
                    ..CodeLine::default()
                }),
            }
        }
        lines
    }
}

impl CodeLine {
    pub(super) fn indented(mut self, indent: &str) -> CodeLine {
        if !self.text.is_empty() {
            self.text.insert_str(0, indent);
            for (_, bytes) in self.places.iter_mut() {
                *bytes = bytes.start + indent.len()..bytes.end + indent.len();
            }
        }
        self
    }
}
