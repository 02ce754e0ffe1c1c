//! Writes many edits of a C or C++ program as one file. Each edited function gets a copy of its
//! body for each draft, and chooses among them as it is called.

use std::fmt::Write;
use std::ops::Range;

use itertools::Itertools;

use super::between;
use crate::student::syntax::{Edit, SourceFile, StatementKind};

/// Each copy of a body is said to be in a file with this name and its draft's number.
const NAME: &str = "hanoi_tui_draft_";

pub struct DraftText<'a> {
    file: &'a SourceFile,
    edit_sets: &'a [Vec<Edit>],
    /// The bytes between each function's braces.
    bodies: Vec<Range<usize>>,
    /// The names that a draft has used outside their blocks.
    undeclared: Vec<(usize, String)>,
}

impl<'a> DraftText<'a> {
    /// The first set has the edits that all the others have too.
    pub fn new(file: &'a SourceFile, edit_sets: &'a [Vec<Edit>]) -> DraftText<'a> {
        let brace = |statement: usize, kind: StatementKind| {
            let statement = file
                .statements
                .get(statement)
                .filter(|statement| statement.kind == kind)?;
            Some(file.span(&statement.tokens))
        };
        let mut bodies: Vec<Range<usize>> = Vec::new();
        for function in &file.functions {
            let open = brace(function.header + 1, StatementKind::Open);
            if let Some((open, close)) = open.zip(brace(function.body.end, StatementKind::Close)) {
                // A lambda is copied with the function around it.
                if bodies.last().is_none_or(|outer| outer.end < open.start) {
                    bodies.push(open.end..close.start);
                }
            }
        }
        DraftText {
            file,
            edit_sets,
            bodies,
            undeclared: Vec::new(),
        }
    }

    fn own_edits(&self, draft: usize) -> impl Iterator<Item = &Edit> {
        self.edit_sets[draft]
            .iter()
            .filter(|edit| !self.edit_sets[0].contains(edit))
    }

    pub fn can_hold(&self, draft: usize) -> bool {
        self.own_edits(draft)
            .all(|edit| self.bodies.iter().any(|body| is_inside(edit, body)))
    }

    /// The edits that make the one file.
    pub fn edits(&self, drafts: &[usize]) -> Vec<Edit> {
        let insertion = |at: usize, text: String| Edit {
            file: 0,
            span: at..at,
            text,
        };
        // A ready-made header is used only if nothing comes before it.
        let first_line_end = self
            .file
            .tokens
            .first()
            .filter(|_| self.file.word(0) == "#include")
            .and_then(|token| {
                Some(token.span.start + self.file.text[token.span.start..].find('\n')? + 1)
            });
        let mut openings = vec![insertion(
            first_line_end.unwrap_or(0),
            "extern int hanoi_tui_draft;\n".to_owned(),
        )];
        let mut closings: Vec<Edit> = Vec::new();
        for body in &self.bodies {
            // gcc tells of an unknown name only once in a function. It refuses a type's name every time.
            let is_here = |(draft, _): &&(usize, String)| {
                self.own_edits(*draft).all(|edit| is_inside(edit, body))
            };
            let names = self
                .undeclared
                .iter()
                .filter(is_here)
                .map(|(_, name)| name)
                .unique();
            let mut copies: String = names.map(|name| format!(" typedef void {name};")).collect();
            copies += "\nswitch (hanoi_tui_draft) {";
            for &draft in drafts {
                if self.own_edits(draft).any(|edit| is_inside(edit, body)) {
                    let text = self.edited_body(draft, body);
                    _ = write!(
                        copies,
                        "\ncase {draft}:\n#line 1 \"{NAME}{draft}_\"\n{{{text}}} break;"
                    );
                }
            }
            openings.push(insertion(
                body.start,
                copies + "\n#line 1 \"own\"\ndefault: {",
            ));
            closings.push(insertion(body.end, "}}".to_owned()));
        }
        [openings, self.edit_sets[0].clone(), closings].concat()
    }

    /// The drafts that a compiler's errors name.
    pub fn take_errors(&mut self, messages: &str) -> Vec<usize> {
        let mut failed: Vec<usize> = Vec::new();
        for line in messages.replace(['‘', '’'], "'").lines() {
            if let Some(draft) = between(line, NAME, "_").find_map(|number| number.parse().ok()) {
                failed.push(draft);
                let names = between(line, "error: '", "' undeclared");
                self.undeclared
                    .extend(names.map(|name| (draft, name.to_owned())));
            }
        }
        failed
    }

    fn edited_body(&self, draft: usize, body: &Range<usize>) -> String {
        let text = self.file.edited(
            self.edit_sets[draft]
                .iter()
                .filter(|edit| is_inside(edit, body)),
        );
        text[body.start..text.len() - (self.file.text.len() - body.end)].to_owned()
    }
}

fn is_inside(edit: &Edit, body: &Range<usize>) -> bool {
    edit.file == 0 && body.start <= edit.span.start && edit.span.end <= body.end
}
