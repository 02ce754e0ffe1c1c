//! The class's commonest mistakes.

use std::io::{self, Write};

use super::describe;
use crate::grading::{Grade, Graded, Verdict};
use crate::i18n::Lang;
use crate::report::rows;
use crate::solver::Bug;
use crate::student::lab::MistakeKind;

/// Writes nothing if no mistake has a name.
pub fn write(out: &mut impl Write, class: &[Graded<'_>], lang: Lang) -> io::Result<()> {
    let mistakes = commonest(class, lang);
    if mistakes.is_empty() {
        return Ok(());
    }
    writeln!(out, "\n{}", lang.commonest_mistakes())?;
    rows::write_table(out, &mistakes)
}

/// A table row for each mistake: its count, its name, and for a classic bug the
/// command that shows it to the class.
fn commonest(class: &[Graded<'_>], lang: Lang) -> Vec<[String; 3]> {
    let mut counted: Vec<(usize, (String, Option<Bug>))> = Vec::new();
    for mistake in class
        .iter()
        .filter_map(|graded| mistake(&graded.grade, lang))
    {
        match counted.iter_mut().find(|(_, known)| known.0 == mistake.0) {
            Some((count, _)) => *count += 1,
            None => counted.push((1, mistake)),
        }
    }
    counted.sort_by_key(|&(count, _)| std::cmp::Reverse(count));
    let command = |bug: Option<Bug>| Some(format!("hanoi-tui --bug {}", bug?.name()));
    counted
        .into_iter()
        .map(|(count, (name, bug))| {
            [
                format!("{count:>4}"),
                name,
                command(bug).unwrap_or_default(),
            ]
        })
        .collect()
}

/// The name of a program's mistake, and the classic bug if it is one. Only what
/// was confirmed or seen has a name.
fn mistake(grade: &Grade, lang: Lang) -> Option<(String, Option<Bug>)> {
    if let Some(fix) = describe::fix(grade) {
        let bug = if let MistakeKind::Classic(bug) = fix.mistake() {
            Some(bug)
        } else {
            None
        };
        return Some((fix.mistake().name(lang), bug));
    }
    let verdict = grade.verdict();
    let names_no_mistake = matches!(
        verdict,
        Verdict::Optimal
            | Verdict::Correct
            | Verdict::WrongAnswer
            | Verdict::Longer
            | Verdict::Illegal
            | Verdict::Unfinished
    );
    (verdict.is_judged() && !names_no_mistake).then(|| (verdict.headline(lang), None))
}
