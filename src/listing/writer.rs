//! Fills in a language's forms.
//!
//! A file in `assets/listings/` has a section for each form, headed `== NAME`. In a form, `$n`,
//! `$source`, `$dest` and `$aux` are the parameters, `$[` and `$]` enclose the word that stands for
//! a whole statement in the editor, and a final ` @5` is the line's id. Any other `$word` is filled
//! in by the caller, or else is a name of the program's own, which gives way to the teacher's.

use std::ops::Range;

use super::CodeLine;
use crate::puzzle::Tower;
use crate::solver::{Job, LineId, Part, PegRole, Role, Signature};

/// Text with the parts of it that can be edited.
#[derive(Clone, Default)]
pub struct Phrase {
    pub text: String,
    pub parts: Vec<(Part, Range<usize>)>,
}

impl Phrase {
    pub fn plain(text: impl Into<String>) -> Phrase {
        Phrase {
            text: text.into(),
            parts: Vec::new(),
        }
    }

    pub fn editable(part: Part, text: impl Into<String>) -> Phrase {
        let text: String = text.into();
        Phrase {
            parts: vec![(part, 0..text.len())],
            text,
        }
    }

    pub fn append(&mut self, more: &Phrase) {
        let offset = self.text.len();
        self.parts.extend(
            more.parts
                .iter()
                .map(|(part, bytes)| (*part, bytes.start + offset..bytes.end + offset)),
        );
        self.text += &more.text;
    }
}

pub struct Writer {
    forms: Vec<(&'static str, &'static str)>,
    pub names: Signature,
}

impl Writer {
    pub fn new(file: &'static str, signature: &Signature) -> Writer {
        let sections = file.trim_start_matches("== ").split("\n== ");
        let forms = sections
            .filter_map(|section| section.trim_end().split_once('\n'))
            .collect();
        let mut writer = Writer {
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

    /// Empty if the language has no such form.
    pub fn form(&self, name: &str) -> &'static str {
        self.forms
            .iter()
            .find(|(own, _)| *own == name)
            .map_or("", |(_, form)| form)
    }

    /// The name with as many underscores after it as make it differ from the signature's.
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

    pub fn fill(&self, form: &str, values: &[(&str, Phrase)]) -> Phrase {
        let mut pieces = form.split('$');
        let (mut phrase, mut verb) = (Phrase::plain(pieces.next().unwrap_or_default()), 0);
        for piece in pieces {
            let length = piece
                .find(|letter: char| !letter.is_ascii_alphabetic())
                .unwrap_or(piece.len());
            let (word, rest) = piece.split_at(length.max(1));
            let mut roles = PegRole::ALL.map(Role::Peg).into_iter().chain([Role::Count]);
            match (
                word,
                values.iter().find(|(name, _)| *name == word),
                roles.find(|role| role.usual_name() == word),
            ) {
                ("[", ..) => verb = phrase.text.len(),
                ("]", ..) => phrase.parts.push((Part::Presence, verb..phrase.text.len())),
                (_, Some((_, value)), _) => phrase.append(value),
                (_, _, Some(role)) => phrase.text += self.names.name_of(role),
                _ => phrase.text += &self.local(word),
            }
            phrase.text += rest;
        }
        phrase
    }

    /// One level of indentation, as the language's loops have it.
    pub fn indent(&self) -> &'static str {
        let line = self.form("binary").lines().nth(1).unwrap_or_default();
        &line[..line.len() - line.trim_start().len()]
    }

    /// The function's name and parameters, with their types where the language has them.
    pub fn declaration(&self) -> Phrase {
        Phrase::plain(self.names.call(|role| {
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

    pub fn program(&self, mut function: Vec<CodeLine>, tower: Tower) -> Vec<CodeLine> {
        let first = self.names.call(|role| match role {
            Role::Count => self.fill(self.form("count"), &[]).text,
            Role::Peg(role) => self
                .form("peg")
                .replace("$letter", &Job::from(tower).peg(role).to_string()),
        });
        let (values, mut lines) = ([("first", Phrase::plain(first))], Vec::new());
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
            self.places.iter_mut().for_each(|(_, bytes)| {
                *bytes = bytes.start + indent.len()..bytes.end + indent.len()
            });
        }
        self
    }
}
