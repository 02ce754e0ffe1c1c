//! Puts the marks in, and tells the teacher of every cell that was left.

use std::ptr;

use itertools::Itertools;

use super::Gradebook;
use super::column::Content;
use super::matching::Claim;
use crate::grading::{Graded, SubmissionEntry};
use crate::i18n::{Lang, printable, quotable};
use crate::report::grade::{entry_name, rounded};

pub struct FilledGradebook {
    pub bytes: Vec<u8>,
    /// How many cells were filled, and who was left out.
    pub notes: Vec<String>,
}

/// The people and submissions that each note is about.
#[derive(Default)]
struct Lists {
    replaced: Vec<String>,
    other_marks: Vec<String>,
    remarks: Vec<String>,
    to_look_at: Vec<String>,
    may_earn_more: Vec<String>,
    several: Vec<String>,
    doubtful: Vec<String>,
    not_found: Vec<String>,
    sent_nothing: Vec<String>,
    late: Vec<String>,
    two_programs: Vec<String>,
}

impl Gradebook<'_> {
    /// `most` is what a perfect program gets. With `replaces`, other marks give way.
    pub fn fill(
        &self,
        class: &[Graded<'_>],
        most: f64,
        replaces: bool,
        lang: Lang,
    ) -> FilledGradebook {
        let mut lists = self.lists_of_submissions(class);
        let decimal_mark = if self.sheet.has_decimal_commas() {
            ","
        } else {
            "."
        };
        let mut cells: Vec<(usize, String)> = Vec::new();
        let mut unchanged = 0;
        for (index, person) in self.roster.people.iter().enumerate() {
            let name = printable(&person.label);
            let Some(entry) = self.owner(index) else {
                match &self
                    .claimants(index)
                    .map(|(entry, _)| entry_name(entry))
                    .collect_vec()[..]
                {
                    [] => lists.sent_nothing.push(name),
                    [_] => {}
                    all => lists.several.push(format!("{name} ({})", all.join(", "))),
                }
                continue;
            };
            // Grading may have been interrupted before it came to her.
            let Some(graded) = class.iter().find(|graded| ptr::eq(graded.entry, entry)) else {
                continue;
            };
            let Some(points) = graded.grade.points(most).map(rounded) else {
                let verdict = graded.grade.verdict().label(lang);
                lists
                    .to_look_at
                    .push(format!("{} ({verdict})", entry_name(entry)));
                continue;
            };
            if !graded.grade.verdict().is_judged() {
                lists.may_earn_more.push(entry_name(entry));
            }
            let old = self.sheet.cell(person.row, self.column);
            let new = points.to_string().replace('.', decimal_mark);
            let both = lang.gradebook_old_and_new(&name, &quotable(old), &new);
            match Content::of(old) {
                Content::Nothing => cells.push((person.row, new)),
                Content::Mark(Some(mark)) if mark == points => unchanged += 1,
                Content::Mark(_) if replaces => {
                    lists.replaced.push(both);
                    cells.push((person.row, new));
                }
                Content::Mark(_) => lists.other_marks.push(both),
                Content::Remark => lists.remarks.push(both),
            }
        }
        let mut notes = vec![lang.gradebook_filled(cells.len() + unchanged, most)];
        notes.extend(lists.notes(lang));
        FilledGradebook {
            bytes: self.sheet.with_cells(self.column, cells),
            notes,
        }
    }

    /// The submission whose mark goes in a person's row.
    pub(super) fn owner(&self, person: usize) -> Option<&SubmissionEntry> {
        let (entry, claim) = self.claimants(person).exactly_one().ok()?;
        matches!(claim, Claim::Sure(_)).then_some(*entry)
    }

    fn claimants(&self, person: usize) -> impl Iterator<Item = &(&SubmissionEntry, Claim)> {
        self.claims
            .iter()
            .filter(move |(_, claim)| claim.people().contains(&person))
    }

    fn lists_of_submissions(&self, class: &[Graded<'_>]) -> Lists {
        let mut lists = Lists::default();
        for (entry, claim) in &self.claims {
            let Some(graded) = class.iter().find(|graded| ptr::eq(graded.entry, *entry)) else {
                continue;
            };
            match claim {
                Claim::Doubtful(people) if people.is_empty() => {
                    lists.not_found.push(entry_name(entry))
                }
                Claim::Doubtful(_) => lists.doubtful.push(entry_name(entry)),
                Claim::Sure(_) => {}
            }
            if entry
                .student
                .as_ref()
                .is_some_and(|student| student.is_late == Some(true))
            {
                lists.late.push(entry_name(entry));
            }
            if !graded.grade.files.other_programs.is_empty() {
                lists.two_programs.push(entry_name(entry));
            }
        }
        lists
    }
}

impl Lists {
    fn notes(self, lang: Lang) -> impl Iterator<Item = String> {
        // A name may have a comma in it.
        let note = |names: Vec<String>, sentence: fn(Lang, &str) -> String| {
            (!names.is_empty()).then(|| sentence(lang, &names.join("; ")))
        };
        let notes = [
            note(self.replaced, Lang::gradebook_replaced),
            note(self.other_marks, Lang::gradebook_other_marks),
            note(self.remarks, Lang::gradebook_remarks),
            note(self.to_look_at, Lang::gradebook_to_look_at),
            note(self.may_earn_more, Lang::gradebook_may_earn_more),
            note(self.several, Lang::gradebook_several),
            note(self.doubtful, Lang::gradebook_ambiguous),
            note(self.not_found, Lang::gradebook_no_match),
            note(self.sent_nothing, Lang::gradebook_sent_nothing),
            note(self.late, Lang::gradebook_late),
            note(self.two_programs, Lang::gradebook_two_programs),
        ];
        notes.into_iter().flatten()
    }
}
